//! The options' tabs, and the list of languages.

use gambade_hmi::gambade::{Preset, Section};
use gambade_hmi::{Language, PadId};
use serde_json::{Value, json};

use super::dial::{Dial, labelled};
use super::{Context, bindings, monitor};
use crate::game::Command;
use crate::menu::{Control, Kind, Page, Row};
use crate::options::Setting;
use crate::{Screen, Tab};

const COMFORT: [Setting; 7] = [
    Setting::Music,
    Setting::Effects,
    Setting::Shake,
    Setting::Flashes,
    Setting::LargeText,
    Setting::ExtraDashes,
    Setting::NoHazards,
];

pub fn page(context: Context<'_>, tab: Tab, languages: &[Language]) -> Page {
    let tab_control = |other: Tab| {
        let name = Screen::Options(other).name();
        let control = Control::new(
            Kind::Tab,
            format!("tab/{name}"),
            context.words.get(name),
            Command::Open(Screen::Options(other)),
        );
        Control { on: other == tab, ..control }
    };
    let reset =
        |section| labelled(context, "reset", vec![context.button("options/reset", Command::Reset(section))]);
    let (rows, more) = match tab {
        Tab::General => (general(context, languages), vec![]),
        Tab::Comfort => (COMFORT.map(|setting| Dial::Option(setting).row(context)).into(), vec![]),
        Tab::GameKeys => {
            (bindings::rows(context, Section::Game), vec![presets(context), reset(Section::Game)])
        }
        Tab::EditorKeys => (bindings::rows(context, Section::Editor), vec![reset(Section::Editor)]),
        Tab::Gamepad => {
            let dials = [Dial::Deadzone, Dial::Option(Setting::Rumble), Dial::Option(Setting::OwnHeroes)]
                .map(|dial| dial.row(context));
            (
                bindings::rows(context, Section::Gamepad),
                dials.into_iter().chain([reset(Section::Gamepad)]).collect(),
            )
        }
    };
    Page {
        title: context.words.get("options-title"),
        rows: [rows, more].concat(),
        footer: context.button("options/back", Command::Back).into(),
        tabs: Row { controls: Tab::ALL.map(tab_control).into(), ..Row::default() },
        hints: context.hints(if matches!(tab, Tab::General | Tab::Comfort) {
            "hints-options"
        } else {
            "hints-bindings"
        }),
        ..Page::default()
    }
}

fn general(context: Context<'_>, languages: &[Language]) -> Vec<Row> {
    let dials = [
        Setting::VSync,
        Setting::FrameCap,
        Setting::FullScreen,
        Setting::Opposites,
        Setting::WiderWindows,
        Setting::GameSpeed,
        Setting::FullJumps,
        Setting::PressOverlay,
        Setting::BattleSpeed,
    ];
    let mut rows: Vec<Row> = dials.map(|setting| Dial::Option(setting).row(context)).into();
    let current = languages.iter().find(|language| language.tag == context.words.tag());
    let name = current.map_or(context.words.tag(), |language| &language.name).to_owned();
    let list = Control::new(Kind::List, "options/language", name, Command::ListLanguages);
    rows.insert(1, labelled(context, "language", vec![list]));
    rows.push(labelled(
        context,
        "monitor",
        vec![context.button("options/monitor", Command::Open(Screen::Monitor))],
    ));
    rows
}

fn presets(context: Context<'_>) -> Row {
    // The US positions of W, A, S and D.
    let letters =
        [26, 4, 22, 7].map(|position| context.say(context.layout.label(context.layout.key_at(position))));
    let control = |(preset, name): (Preset, &str)| {
        let id = format!("options/preset/{name}");
        let text = if preset == Preset::Letters {
            letters.concat()
        } else {
            context.words.get(&id.replace('/', "-"))
        };
        let on = preset.bindings(context.layout) == context.bindings.game;
        Control { on, ..Control::new(Kind::Button, id, text, Command::Preset(preset)) }
    };
    labelled(
        context,
        "preset",
        Preset::ALL.into_iter().zip(["arrows", "letters", "one-hand"]).map(control).collect(),
    )
}

pub fn language_list(context: Context<'_>, languages: &[Language]) -> Page {
    let choice = |Language { tag, name }: &Language| {
        let control = Control::new(
            Kind::Button,
            format!("options/language/{tag}"),
            name.clone(),
            Command::Language(tag.clone()),
        );
        Row::from(Control { on: tag == context.words.tag(), ..control })
    };
    Page { rows: languages.iter().map(choice).collect(), bounded: true, ..Page::default() }
}

/// The panel beside the rows: which pads are there and, on their own tab, where a stick is.
pub fn scene(context: Context<'_>, tab: Tab) -> Value {
    let in_hand = match context.input.state().last_used() {
        gambade_hmi::LastUsed::Pad(id) => Some(id),
        gambade_hmi::LastUsed::Keyboard => None,
    };
    let pad = in_hand.into_iter().chain(PadId::ALL).find_map(|id| context.input.pad(id));
    let pads = PadId::ALL
        .map(|id| json!({"name": monitor::pad_name(context, id), "on": context.input.pad(id).is_some()}));
    match tab {
        Tab::General => json!({"heading": context.words.get("options-pads"), "pads": pads, "sticks": []}),
        Tab::Gamepad => {
            json!({"heading": context.words.get("options-sticks"), "pads": [], "sticks": monitor::sticks(context, pad)})
        }
        _ => json!({"heading": "", "pads": [], "sticks": []}),
    }
}
