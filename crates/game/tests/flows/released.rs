//! The screen names, control ids and trace topics that scripts rely on. A tour of the game must still meet each.

use std::collections::BTreeSet;
use std::fs;

use gambade_game::ScreenName;
use gambade_hmi::*;
use serde_json::{Value, json};

use crate::maker::Maker;
use crate::player::Player;
use crate::watching::{corridor, fight, in_corridor};

const RELEASED: &str = include_str!("../../../../tests/samples/stored/1-names.txt");

/// Names as the list has them.
#[derive(Default)]
struct Met(BTreeSet<String>);

impl Met {
    fn trace(&mut self, player: &mut Player) {
        player.game.frame_shown();
        for line in fs::read_to_string(player.path("trace")).unwrap().lines() {
            let line: Value = serde_json::from_str(line).unwrap();
            let (topic, text) = (line["topic"].as_str().unwrap(), |field| line[field].as_str().unwrap());
            let fields =
                line.as_object().unwrap().keys().filter(|field| !["ms", "topic"].contains(&field.as_str()));
            self.0.extend(
                fields.map(|field| format!("topic {topic} {field}")).chain([format!("topic {topic}")]),
            );
            match topic {
                "ui:screen" => self.0.insert(format!("screen {}", text("name"))),
                "ui:focus" | "ui:action" if !text("id").contains('.') => {
                    self.0.insert(format!("control {}", text("id")))
                }
                _ => false,
            };
        }
    }

    fn first_screens(&mut self) {
        for &screen in ScreenName::FIRST {
            let mut player = Player::on(screen);
            tour(player.plug(0, PadFamily::Xbox));
            self.trace(&mut player);
        }
    }

    fn options_and_devices(&mut self) {
        let mut player = Player::on(ScreenName::Menu);
        player.hover("menu/options").click("menu/options").click("options/language").tap(&[
            Key::DOWN,
            Key::UP,
            Key::ESCAPE,
        ]);
        player.click("tab/options-game-keys").tap(&[Key::ENTER, Key::letter('q')]).write("q");
        player.plug(0, PadFamily::Xbox).push(0, &[PadButton::Y]).send(InputEvent::Wheel(1.0));
        player.send(InputEvent::PadAxis { device: Device(0), axis: PadAxis::RightX, raw: 1.0 });
        player.send(InputEvent::Focus(false)).send(InputEvent::Focus(true));
        fs::write(player.path("Settings/input.json"), r#"{"gamepad": {"deadzone": 0.5}, "odd": 1}"#).unwrap();
        player.until_traced("app:reload");
        self.trace(&mut player);
    }

    fn adventure(&mut self) {
        let members = [json!({"hero": "scout", "health": 1, "mana": 0})];
        let party = json!({"members": members, "experience": 0, "coins": 50, "bag": {"potion": 1}});
        let save = json!({"cleared": 11, "told": 10, "gems": [], "steps": 0, "deaths": 0, "party": party})
            .to_string();
        let files = [("Saves/slot-1.json", &*save), ("Saves/slot-2.backup.json", &save)];
        let mut player = Player::with(&files, |launch| launch.screen = Some(ScreenName::Saves));
        tour(&mut player).click("saves/1/load");
        tour(&mut player).click("story/skip");
        tour(&mut player).click("map/shop");
        tour(&mut player).click("shop/back").click("map/party");
        tour(&mut player).click("party/item/potion").tap(&[Key::ESCAPE, Key::ESCAPE]);
        tour(player.click("map/meadow").click("game/pause")).click("pause/quit");
        self.trace(&mut player);

        let mut player = Player::with(&[("Settings/options.json", r#"{"battleSpeed": "instant"}"#)], |_| {});
        crate::watching::steer(player.tap(&[Key::ENTER]), "meadow");
        tour(&mut player).click("finish/menu");
        tour(&mut player).click("menu/levels").click("levels/meadow");
        self.trace(tour(&mut player));

        let maker = Maker::new();
        let mut player = Player::in_pack(&maker.folder());
        self.trace(tour(player.click("menu/levels").click("levels/three-moons/one").finish_level()));
    }

    fn battles(&mut self) {
        let mut player = in_corridor(true);
        player
            .tap(&[Key::SPACE])
            .wait(30)
            .hold(Key::RIGHT, true)
            .until("battle")
            .hold(Key::RIGHT, false)
            .wait(1);
        tour(&mut player);
        for list in ["battle/magic", "battle/items", "battle/attack"] {
            tour(player.click(list)).click("battle/back");
        }
        fight(&mut player);
        tour(player.hold(Key::RIGHT, true).until("finish"));
        self.trace(&mut player);

        let golem = json!({"art": "golem", "health": 99, "armour": 0, "agility": 99, "attack": "1", "magic": 99, "habits": {"use": "wildfire"}});
        let rules =
            json!({"enemies": {"doom": golem}, "encounters": {"doom": {"enemies": "doom"}}}).to_string();
        let files = [("Rules/a.json", &*rules), ("Settings/options.json", r#"{"battleSpeed": "instant"}"#)];
        let mut player = Player::with(&files, |launch| launch.encounter = Some("doom".into()));
        tour(player.wait(2));
        self.trace(&mut player);
    }

    fn editor(&mut self) {
        let files = [("Levels/hall.tmj", &*corridor(10, true).replace("slimes", "slims"))];
        let mut player = Player::with(&files, |launch| {
            (launch.screen, launch.level) =
                (Some(ScreenName::Editor), Some(launch.folder.0.join("Levels/hall.tmj")))
        });
        player.click("editor/resoudre").until_traced("editor:solved");
        tour(&mut player).click("editor/sauvegarder");
        for dialog in ["editor/aide", "editor/problems", "editor/renommer", "editor/ouvrir"] {
            tour(player.click(dialog)).tap(&[Key::ESCAPE]);
        }
        tour(player.click("editor/testRapide").send(InputEvent::Focus(false)).send(InputEvent::Focus(true)));
        player.click("pause/editor").click("editor/nouveau");
        for (class, x) in
            ["sign", "platform", "switch", "door", "chest", "encounter"].into_iter().zip((260..).step_by(48))
        {
            let at = (x as f32, 100.0);
            tour(player.click(&format!("editor/palette/{class}")).drag(at, at));
        }
        tour(player.click("editor/selection").drag((200.0, 200.0), (260.0, 240.0)));
        player.until_traced("editor:autosaved");
        tour(player.click("editor/leave")).click("editor/save-first").write("hall").tap(&[Key::ENTER]);
        tour(&mut player);
        self.trace(&mut player);
        let mut player = player.relaunched();
        tour(player.click("menu/editor"));
        self.trace(&mut player);
    }
}

/// Takes the focus round the page, so that the trace has each of its controls.
fn tour(player: &mut Player) -> &mut Player {
    let mut seen = BTreeSet::new();
    while seen.insert(player.page()["focus"].to_string()) {
        player.tap(&[Key::TAB]);
    }
    player
}

#[test]
fn every_released_screen_control_and_trace_topic_is_still_there() {
    let mut met = Met::default();
    met.first_screens();
    met.options_and_devices();
    met.adventure();
    met.battles();
    met.editor();
    let ours = |line: &&str| ["screen ", "control ", "topic "].iter().any(|kind| line.starts_with(kind));
    let lost: Vec<&str> = RELEASED.lines().filter(ours).filter(|name| !met.0.contains(*name)).collect();
    assert_eq!(lost, [""; 0]);
}
