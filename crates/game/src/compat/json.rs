//! The released JSON of a view. Every row is in it, as lists now scroll in the window.

use serde_json::{Value, json};

use super::View;
use crate::Gallery;
use crate::ui::{Caption, Control, ControlKind, Page, Piece, Region, Row};
use crate::view::{
    BattleScene, Fact, GameView, Gauge, HeroCard, LevelScene, Line, MonitorScene, Scene, Stick, Tone,
};

pub fn view(view: &GameView, gallery: &Gallery) -> View {
    let toasts: Value =
        view.toasts.iter().map(|toast| json!({"text": toast.text, "on": toast.is_warning})).collect();
    View {
        screen: view.name,
        page: page(view, gallery).to_string(),
        scene: scene(&view.screen.scene, gallery).to_string(),
        toasts: toasts.to_string(),
    }
}

fn page(view: &GameView, gallery: &Gallery) -> Value {
    let (row, control) = (|it| row(it, gallery), |it| control(it, gallery));
    let (page, owner) = (&*view.screen.page, &view.screen.focus);
    let scroll = |page: &Page| json!({"first": 0, "shown": page.rows.len(), "total": page.rows.len()});
    let rows = |page: &Page| {
        let rows = page.rows.iter().filter(|row| !row.controls.is_empty());
        rows.map(|it| self::row(it, gallery)).collect::<Value>()
    };
    let help = page.row_of(owner).map(|row| format!("{}\n{}", row.help_title, row.help).trim().to_owned());
    let mut json = json!({
        "title": page.title, "lines": page.lines, "rows": rows(page), "footer": row(&page.footer),
        "tabs": row(&page.tabs), "corner": page.corner.as_ref().map(control), "hints": caption(&page.hints),
        "focus": owner.as_str(), "help": help.unwrap_or_default(), "status": page.status, "scroll": scroll(page),
        "list": null, "capture": null,
    });
    let Some(dialog) = &view.dialog else { return json };
    let page = &*dialog.page;
    if let Scene::Countdown(seconds) = dialog.scene {
        json["capture"] = json!({"title": page.title, "ask": page.lines[0], "seconds": seconds, "hints": caption(&page.hints)});
        return json;
    }
    let mut lines = page.lines.clone();
    if let Scene::Shortcuts(shortcuts) = &dialog.scene {
        lines.extend(shortcuts.iter().map(|Fact { name, value }| format!("{name}\t{value}")));
    }
    json["focus"] = dialog.focus.as_str().into();
    json["status"] = page.status.as_str().into();
    json["list"] = json!({
        "owner": owner.as_str(), "title": page.title, "lines": lines, "rows": rows(page),
        "footer": row(&page.footer), "scroll": scroll(page),
    });
    json
}

fn row(row: &Row, gallery: &Gallery) -> Value {
    let label = match row.region {
        Region::Main | Region::Properties => &row.label,
        Region::Toolbar => "bar",
        Region::Tools => "tools",
        Region::Palette => "palette",
        Region::Actions => "checks",
        Region::PanelTabs | Region::Layers | Region::LayerButtons => "layers",
    };
    let bound = row.controls.iter().filter(|control| control.clear.is_some() && !control.is_faint).count();
    let with_clearable = |it: &Control| {
        let mut json = control(it, gallery);
        json["clearable"] = (bound > 1 && !it.is_faint).into();
        json
    };
    json!({"label": label, "controls": row.controls.iter().map(with_clearable).collect::<Value>()})
}

fn control(control: &Control, gallery: &Gallery) -> Value {
    let kind = match control.kind {
        ControlKind::Button => "button",
        ControlKind::Tab => "tab",
        ControlKind::Switch => "toggle",
        ControlKind::Stepper | ControlKind::Slider => "stepper",
        ControlKind::DropDown => "list",
        ControlKind::Field | ControlKind::TextArea => "field",
        ControlKind::Binding => "slot",
    };
    let fill = control.stops.len().checked_sub(1).map(|last| control.position as f32 / last.max(1) as f32);
    let picture = if control.id.as_str().starts_with("editor/palette/") {
        address(&control.icon, gallery)
    } else {
        String::new()
    };
    json!({
        "id": control.id.as_str(), "text": control.text, "kind": kind, "on": control.is_checked,
        "faint": control.is_faint, "fill": fill, "clearable": false, "note": control.note, "picture": picture,
    })
}

fn address(picture: &str, gallery: &Gallery) -> String {
    gallery.picture(picture).map(|picture| picture.to_url()).unwrap_or_default()
}

/// As words, each made of plain pieces and key caps.
fn caption(caption: &Caption) -> Value {
    let mut words = vec![Vec::new()];
    for piece in &caption.0 {
        let text = piece.text();
        for (index, part) in text.split(|letter: char| letter.is_ascii_whitespace()).enumerate() {
            if index > 0 {
                words.push(Vec::new());
            }
            if let Some(word) = words.last_mut().filter(|_| !part.is_empty()) {
                word.push(json!({"text": part, "cap": !matches!(piece, Piece::Text(_))}));
            }
        }
    }
    words.into_iter().filter(|word| !word.is_empty()).collect()
}

fn lines(lines: &[Line]) -> Value {
    lines.iter().map(|line| json!({"text": line.text, "on": line.is_lit})).collect()
}

fn gauge(gauge: Gauge) -> [u16; 2] {
    [gauge.value, gauge.most]
}

fn sticks(sticks: &[Stick]) -> Value {
    sticks
        .iter()
        .map(|stick| json!({"raw": stick.raw, "value": stick.value, "deadzone": stick.deadzone}))
        .collect()
}

fn scene(scene: &Scene, gallery: &Gallery) -> Value {
    match scene {
        Scene::Level(scene) => level(scene, gallery),
        Scene::Battle(scene) => battle(scene),
        Scene::Log(log) if !log.is_empty() => lines(log),
        Scene::Map(spots) => spots.iter().map(|spot| json!({"x": spot.x, "y": spot.y})).collect(),
        Scene::Portrait(portrait) => address(portrait, gallery).into(),
        Scene::Party(cards) => cards.iter().map(|it| card(it, gallery)).collect(),
        Scene::Options(scene) => {
            let pads: Value =
                scene.pads.iter().map(|pad| json!({"name": pad.text, "on": pad.is_lit})).collect();
            json!({"heading": scene.heading, "pads": pads, "sticks": sticks(&scene.sticks)})
        }
        Scene::Monitor(scene) => monitor(scene),
        Scene::Editor(scene) => json!({"status": scene.status, "advice": scene.advice}),
        _ => Value::Null,
    }
}

fn level(scene: &LevelScene, gallery: &Gallery) -> Value {
    let tally: Vec<&str> = [&*scene.name, &scene.tally].into_iter().filter(|part| !part.is_empty()).collect();
    let banter = scene
        .speech
        .as_ref()
        .map(|it| json!({"name": it.speaker, "face": address(&it.portrait, gallery), "text": it.text}));
    json!({"caption": caption(&scene.caption), "tally": tally.join(" · "), "banter": banter, "presses": lines(&scene.presses)})
}

fn battle(scene: &BattleScene) -> Value {
    let fighters = scene.fighters.iter().map(|it| {
        json!({
            "id": it.control.as_str(), "name": it.name, "hero": it.is_hero, "acts": it.is_acting,
            "letter": it.letter.map(String::from).unwrap_or_default(), "x": it.x, "y": it.y, "height": it.height,
            "health": gauge(it.health), "mana": gauge(it.mana), "charge": gauge(it.charge),
        })
    });
    let floats = scene.floats.iter().map(|it| {
        let tone = match it.tone {
            Tone::Harm => "harm",
            Tone::Heal => "heal",
            Tone::Mana => "mana",
            Tone::Word => "word",
            Tone::Alert => "above",
            Tone::Die => "die",
        };
        json!({"x": it.x, "y": it.y, "text": it.text, "tone": tone})
    });
    let order = scene.turns.iter().map(|turn| json!({"rank": turn.fighter, "past": turn.is_past}));
    json!({
        "shown": scene.is_shown, "round": scene.round,
        "headings": [scene.level, scene.health_label, scene.mana_label, scene.charge_label],
        "fighters": fighters.collect::<Value>(), "order": order.collect::<Value>(), "log": lines(&scene.log),
        "floats": floats.collect::<Value>(),
    })
}

fn card(card: &HeroCard, gallery: &Gallery) -> Value {
    let stats: Value = card.stats.iter().map(|stat| json!([stat.name, stat.value])).collect();
    json!({
        "name": card.name, "face": address(&card.portrait, gallery), "health": gauge(card.health), "mana": gauge(card.mana),
        "headings": [card.health_label, card.mana_label], "stats": stats, "skills": lines(&card.skills),
    })
}

fn monitor(scene: &MonitorScene) -> Value {
    let pads = scene.pads.iter().map(|pad| {
        json!({
            "name": pad.name, "on": pad.is_present, "sticks": sticks(&pad.sticks), "triggers": pad.triggers,
            "buttons": pad.buttons, "held": pad.held,
        })
    });
    json!({
        "headings": [scene.keyboard_title, scene.intent_title, scene.health_title, scene.events_title, scene.presses_title],
        "keyboard": scene.keys.iter().map(|row| lines(row)).collect::<Value>(),
        "mouse": {"buttons": scene.mouse_buttons, "place": scene.pointer, "held": scene.held_keys},
        "pads": pads.collect::<Value>(), "intent": lines(&scene.intent), "health": lines(&scene.health),
        "events": lines(&scene.events), "presses": lines(&scene.presses),
    })
}
