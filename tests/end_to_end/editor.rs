//! Making a level in the real window.

use serde_json::{Value, json};

use crate::command_line::gambade;
use crate::desktop::{Desktop, root};
use crate::session::Session;

/// None of these is an action's default, as each is held with Alt and Ctrl.
const KEYS: &str = "abcdefghijklmnopqrstuvwxyz012345";

struct Maker<'a> {
    game: Session<'a>,
    actions: Vec<String>,
}

impl Maker<'_> {
    #[track_caller]
    fn does(&mut self, actions: &str) -> &mut Self {
        for action in actions.split(' ') {
            let key = KEYS.chars().nth(self.actions.iter().position(|name| name == action).unwrap()).unwrap();
            self.game.key(&format!("ctrl+alt+{key}")).wait("editor:action", json!({"name": action}));
        }
        self
    }

    /// Over a cell of a new level, in the view that it opens with.
    fn over(&mut self, (column, row): (u32, u32)) -> &mut Self {
        self.game.point(ORIGIN.0 + column * 24 + 12, row * 24 + 12 - ORIGIN.1);
        self
    }

    fn drags(&mut self, from: (u32, u32), to: (u32, u32)) -> &mut Self {
        self.over(from).game.xdotool("mousedown 1");
        self.over(to).game.xdotool("mouseup 1").wait("input:mouse:button", json!({"pressed": false}));
        self
    }

    fn types(&mut self, text: &str) -> &mut Self {
        self.game.wait("ui:focus", json!({"id": "editor/field"}));
        self.game.key(&["BackSpace"; 10].join(" ")).xdotool(&format!("type {text}")).key("Return");
        self
    }
}

/// How far right of the window's left edge a new level starts, and how far above its top.
const ORIGIN: (u32, u32) = (108, 66);

fn terrain_row(level: &Value, row: usize) -> String {
    let terrain =
        level["layers"].as_array().unwrap().iter().find(|layer| layer["name"] == "terrain").unwrap();
    let cells = &terrain["data"].as_array().unwrap()[row * level["width"].as_u64().unwrap() as usize..][..26];
    cells.iter().map(|cell| if *cell == 0 { '.' } else { '#' }).collect()
}

#[test]
fn a_level_is_drawn_with_remapped_shortcuts_survives_a_kill_and_is_played_from_the_menu() {
    let desktop = Desktop::new();
    let defaults: Value =
        serde_json::from_slice(&std::fs::read(root().join("Settings/keybindings.json")).unwrap()).unwrap();
    let actions: Vec<String> = defaults["editeur"].as_object().unwrap().keys().cloned().collect();
    let chord = |key: char| json!({"touche": key.to_ascii_uppercase() as u32, "ctrl": true, "alt": true, "maj": false});
    let chords: Value = actions.iter().cloned().zip(KEYS.chars().map(chord)).collect();
    desktop.write("Settings/keybindings.json", &json!({"editeur": chords}).to_string());

    let mut maker = Maker { game: desktop.start(&[]), actions: actions.clone() };
    maker.game.go_to("menu/editor").key("Return").screen("editor");
    maker.does(
        "nouveau zoomAvant zoomArriere vueDroite vueGauche vueHaut vueBas grille calque calque nouveau",
    );
    maker.does("pinceau").drags((5, 8), (12, 8)).does("gomme").drags((6, 8), (6, 8));
    maker.does("rectangle").drags((5, 10), (7, 12)).does("gomme").drags((6, 11), (6, 11));
    maker.does("pipette").drags((5, 8), (5, 8)).does("remplir").drags((6, 11), (6, 11));
    maker
        .does("selection")
        .drags((5, 8), (8, 9))
        .does("copier miroirHorizontal coller")
        .drags((16, 8), (16, 8));
    maker.does("miroirVertical").drags((22, 12), (22, 12)).drags((11, 8), (12, 7)).does("couper");
    maker.drags((22, 12), (22, 12)).drags((5, 10), (7, 10)).does("supprimer annuler refaire");
    maker
        .does("renommer")
        .types("Steps")
        .does("redimensionner")
        .types("50x23")
        .does("aide")
        .game
        .key("Escape");
    maker.does("resoudre").game.wait("editor:solved", json!({"found": true}));
    assert_eq!(maker.over((9, 7)).does("testIci").game.steps(2)["y"], 8.0);
    maker.game.key("Escape").screen("editor");
    maker.does("testRapide").game.key("space").event("jump").key("Escape").screen("editor");
    maker.does("sauvegarderSous").types("Steps").game.wait("editor:saved", json!({}));
    maker.does("ouvrir").game.key("Return").wait("editor:opened", json!({}));
    maker.does("pinceau").drags((20, 11), (21, 11)).does("sauvegarder").game.wait("editor:saved", json!({}));
    assert_eq!(
        actions.iter().find(|name| maker.game.count("editor:action", json!({"name": name})) == 0),
        None
    );
    maker.drags((23, 11), (23, 11)).game.wait("editor:autosaved", json!({}));
    maker.game.game.0.kill().unwrap();
    drop(maker);

    let mut maker = Maker { game: desktop.start(&["--screen", "editor"]), actions };
    maker.game.go_to("editor/recover").key("Return");
    maker.does("sauvegarder").game.wait("editor:saved", json!({}));
    let level = desktop.read("Levels/Steps.tmj");
    assert_eq!(
        [8, 9, 10, 11, 12].map(|row| terrain_row(&level, row)),
        [
            ".....##.###...............",
            "................#.##......",
            "..........................",
            ".....###............##.#..",
            ".....###..................",
        ]
    );
    assert_eq!(
        (&level["width"], gambade(&["check", desktop.file("Levels/Steps.tmj").to_str().unwrap()]).0),
        (&json!(50), 0)
    );
    maker
        .game
        .key("Escape")
        .screen("menu")
        .go_to("menu/levels")
        .key("Return")
        .screen("levels")
        .key("Return")
        .screen("game");
    maker.game.xdotool("keydown Right").event("exit").screen("finish");
}
