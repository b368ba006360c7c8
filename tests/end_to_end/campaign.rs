//! Making a whole campaign in the window alone.

use gambade_content::Picture;
use serde_json::{Value, json};

use crate::desktop::{Desktop, sample, until};
use crate::session::Session;

const CYAN: u32 = 0xff00_ffff;

trait Making {
    fn choose(&mut self, id: &str) -> &mut Self;
    fn open(&mut self, id: &str) -> &mut Self;
    fn answer(&mut self, text: &str) -> &mut Self;
    fn click(&mut self, place: (u32, u32)) -> &mut Self;
    fn drag(&mut self, places: &[(u32, u32)]) -> &mut Self;
}

impl Making for Session<'_> {
    #[track_caller]
    fn choose(&mut self, id: &str) -> &mut Self {
        self.go_to(id).key("Return")
    }

    /// Chooses a control, and waits for the focus on the page that it opens.
    #[track_caller]
    fn open(&mut self, id: &str) -> &mut Self {
        self.choose(id).wait_for("the next page", |line| line["topic"] == "ui:focus");
        self
    }

    #[track_caller]
    fn answer(&mut self, text: &str) -> &mut Self {
        self.wait("ui:focus", json!({"id": "editor/field"}));
        self.key("ctrl+a").xdotool(&format!("type {text}")).key("Return")
    }

    fn click(&mut self, place: (u32, u32)) -> &mut Self {
        self.drag(&[place])
    }

    fn drag(&mut self, places: &[(u32, u32)]) -> &mut Self {
        self.point(places[0].0, places[0].1).xdotool("mousedown 1");
        places.iter().for_each(|&(x, y)| _ = self.point(x, y));
        self.xdotool("mouseup 1").wait("input:mouse:button", json!({"pressed": false}));
        self
    }
}

/// Where the editor shows a cell of a new level.
fn cell(column: u32, row: u32) -> (u32, u32) {
    (120 + 24 * column, 24 * row - 54)
}

fn painted(level: &Value) -> Vec<(usize, usize)> {
    let cells = level["layers"][2]["data"].as_array().unwrap().iter().enumerate().take(60 * 19);
    cells.filter(|(_, id)| **id != 0).map(|(index, _)| (index % 60, index / 60)).collect()
}

#[test]
fn a_drag_under_a_panel_paints_only_the_cells_that_show() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&["--screen", "editor"]);
    game.drag(&[cell(24, 8), cell(33, 8), cell(33, 12), cell(25, 12)])
        .key("ctrl+s")
        .answer("Edge")
        .wait("editor:saved", json!({}));
    assert_eq!(painted(&desktop.read("Levels/Edge.tmj")), [(24, 8), (25, 8), (26, 8), (27, 8), (25, 12)]);
}

#[test]
fn a_pack_of_two_chapters_with_its_own_tiles_and_monster_is_made_exported_and_played() {
    let desktop = Desktop::new();
    let tiles = desktop.home.path().join("ice.png");
    std::fs::write(&tiles, Picture::from_fn(48, 16, |x, _| if x < 32 { CYAN } else { 0xffff_0000 }).to_png())
        .unwrap();
    let mut game = desktop.start(&["--screen", "editor"]);
    game.click((830, 26)).screen("campaigns").choose("campaigns/new").answer("Moons").screen("campaign");

    game.choose("campaign/add-monster")
        .answer(&sample("packs/three-moons/art/grumpkin.png"))
        .screen("campaign-monster");
    game.wait_for("the odds", |line| line["win_rates"] == json!([1.0, 1.0, 1.0]));
    game.go_to("campaign/dice")
        .key(&["Right"; 11].join(" "))
        .go_to("campaign/health")
        .key(&["Right"; 30].join(" "));
    game.wait_for("worse odds", |line| line["win_rates"][0].as_f64().is_some_and(|rate| rate < 0.5));
    game.key(&["ctrl+z"; 41].join(" "))
        .wait_for("the first odds", |line| line["win_rates"] == json!([1.0, 1.0, 1.0]));
    game.key("Escape").screen("campaign");

    game.choose("campaign/chapter/1")
        .screen("campaign-chapter")
        .choose("campaign/edit-level")
        .screen("editor");
    game.click((100, 218)).answer(tiles.to_str().unwrap()).answer("16").screen("tileset");
    game.click((552, 222))
        .click((590, 462))
        .screen("tileset")
        .drag(&[(408, 222), (480, 222)])
        .click((200, 498))
        .screen("editor");
    game.drag(&[cell(10, 19), cell(20, 19)]);
    game.walk_to("editor/palette/encounter", |game| game.key("Tab")).key("Return").click(cell(22, 18));
    // The campaign's own battle is the last of the list, and so just before the first.
    game.click((778, 120)).key("ctrl+s").wait("editor:saved", json!({}));
    game.key("Escape Escape").screen("campaign-chapter");
    game.choose("campaign/closing")
        .screen("campaign-scene")
        .choose("campaign/add-line")
        .answer("Onward")
        .key("Escape Escape")
        .screen("campaign");

    game.open("campaign/add-chapter")
        .choose("campaign/new-level")
        .answer("Second")
        .screen("campaign-chapter");
    game.key("Escape")
        .screen("campaign")
        .choose("campaign/spots")
        .screen("campaign-map")
        .click((300, 300))
        .key("Escape");
    game.screen("campaign")
        .go_to("campaign/undo")
        .walk_to("campaign/export", |game| game.key("Right"))
        .key("Return");
    game.wait("ui:focus", json!({"id": "editor/field"}));
    let zip = game.key("Return").wait("campaign:exported", json!({}))["file"].as_str().unwrap().to_owned();
    assert_eq!(desktop.read("Packs/moons/pack.json")["chapters"][0]["spot"], json!([200, 200]));
    assert_eq!(
        desktop.read("Packs/moons/levels/first-steps.tmj")["tilesets"][2]["tiles"],
        json!([{"id": 2, "type": "spikes"}])
    );
    drop(game);

    let friend = Desktop::new();
    friend.write("Settings/options.json", r#"{"battleSpeed": "instant"}"#);
    let mut game = friend.start(&["--pack", &zip]);
    game.key("Return").screen("game");
    until("the tiles", || friend.ask_x11(&format!("row {} 610", friend.active_window())).contains("00ffff"));
    game.xdotool("keydown Right").wait("battle:start", json!({"encounter": "grumpkin"}));
    game.xdotool("keyup Right");
    crate::battles::attack_until_won(&mut game);
    game.screen("game")
        .xdotool("keydown Right")
        .screen("finish")
        .xdotool("keyup Right")
        .key("Return")
        .screen("story");
    game.key("Return").screen("map").key("Return").screen("game");
    game.xdotool("keydown Right").screen("finish").xdotool("keyup Right").key("Return").screen("story");
}
