//! The game as a screen reader has it, through AT-SPI. Keys are sent only to type.

use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdout, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::desktop::{Desktop, PATIENCE, Process, root};
use crate::session::Session;

struct Reader {
    script: Process,
    answers: BufReader<ChildStdout>,
    address: String,
    _bus: Process,
}

impl Reader {
    fn new(desktop: &Desktop) -> Self {
        let (bus, address) = desktop.session_bus();
        // Debian's own Python has the bindings.
        let mut script = desktop.command("/usr/bin/python3");
        script
            .arg(root().join("tests/end_to_end/screen_reader.py"))
            .env("DBUS_SESSION_BUS_ADDRESS", &address);
        let mut script = Process(
            script.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap(),
        );
        let mut reader =
            Self { answers: BufReader::new(script.0.stdout.take().unwrap()), script, address, _bus: bus };
        // This starts the accessibility bus.
        reader.ask(json!([]));
        reader
    }

    fn start<'a>(&self, desktop: &'a Desktop, arguments: &[&str]) -> Session<'a> {
        desktop.start_with(&[], arguments, |command| {
            command
                .env("DBUS_SESSION_BUS_ADDRESS", &self.address)
                .env("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1");
        })
    }

    fn ask(&mut self, command: Value) -> Value {
        writeln!(self.script.0.stdin.as_mut().unwrap(), "{command}").unwrap();
        let mut answer = String::new();
        self.answers.read_line(&mut answer).unwrap();
        serde_json::from_str(&answer).unwrap()
    }

    #[track_caller]
    fn ask_until(&mut self, command: Value, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let started = Instant::now();
        loop {
            let answer = self.ask(command.clone());
            if is_wanted(&answer) {
                return answer;
            }
            assert!(started.elapsed() < PATIENCE, "{command}: {answer:#}");
            std::thread::sleep(Duration::from_millis(50));
        }
    }

    /// All that shows, once something among it is as wanted.
    #[track_caller]
    fn read(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Vec<Value> {
        let has_it = |nodes: &Value| nodes.as_array().is_some_and(|nodes| nodes.iter().any(&is_wanted));
        self.ask_until(json!([]), has_it).as_array().unwrap().clone()
    }

    #[track_caller]
    fn hear(&mut self, text: &str) -> &mut Self {
        self.read(|node| node["name"].as_str().unwrap().contains(text));
        self
    }

    #[track_caller]
    fn act(&mut self, name: &str, action: &str, value: Value) -> &mut Self {
        self.ask_until(json!([name, action, value]), |answer| *answer == true);
        self
    }

    #[track_caller]
    fn press(&mut self, name: &str) -> &mut Self {
        self.act(name, "Press", Value::Null)
    }
}

#[test]
fn a_screen_reader_works_the_menus_and_every_kind_of_option() {
    let desktop = Desktop::new();
    let mut reader = Reader::new(&desktop);
    let mut game = reader.start(&desktop, &[]);
    reader.read(|node| node["name"] == "Play" && node["focused"] == true);
    reader.act("Options", "SetFocus", Value::Null);
    game.wait("ui:focus", json!({"id": "menu/options"}));
    reader.press("Options").act("Screen shake, On", "Toggle", Value::Null);
    reader.read(|node| {
        let description = node["description"].as_str().unwrap();
        node["name"] == "Screen shake, Off"
            && node["role"] == "check box"
            && node["checked"] == false
            && description.starts_with("Jolts")
    });
    reader
        .press("Sound")
        .act("Music", "value", json!(2))
        .act("Music, 20%", "Increase", Value::Null)
        .hear("Music, 30%");
    reader.press("Controls").press("Left with right, Neutral").hear("Newest wins");
    reader
        .press("Game keys")
        .press("Jump, Space")
        .hear("Press a key")
        .press("Cancel")
        .hear("Nothing has changed");
    reader.press("Display").press("Language").press("Français").press("Retour").hear("Jouer");
    let options = desktop.read("Settings/options.json");
    assert_eq!(
        options,
        json!({"version": 1, "screenShake": false, "musicVolume": 30, "opposites": "newest", "language": "fr"})
    );
}

#[test]
fn a_screen_reader_follows_the_story_crosses_the_map_and_trades() {
    let desktop = Desktop::new();
    let party = json!({"members": [{"hero": "scout", "health": 1, "mana": 0}], "experience": 0, "coins": 50, "bag": {}});
    let save = json!({"cleared": 1, "told": 0, "gems": [], "steps": 0, "deaths": 0, "party": party});
    desktop.write("Saves/slot-1.json", &save.to_string());
    let mut reader = Reader::new(&desktop);
    let mut game = reader.start(&desktop, &[]);
    reader.press("Saves").press("Slot 1, 2. Windfall Orchard").hear("Orla").press("Skip");
    reader.press("Pedlar").press("Potion, 12 coins").hear("38 coins").press("Leave");
    reader
        .press("Party")
        .hear("Health 1/")
        .hear("Venom Dart")
        .press("Potion")
        .press("Pip, Health 1/")
        .press("Back");
    reader
        .press("Players")
        .hear("Keyboard, Player 1")
        .press("Back")
        .press("1. Buttercup Meadow")
        .hear("Run with Left and Right");
    reader
        .press("Pause")
        .press("Quit to menu")
        .press("Levels")
        .press("Back")
        .press("Editor")
        .press("Name, Untitled");
    reader.read(|node| node["name"] == "Rename" && node["role"] == "text" && node["focused"] == true);
    game.xdotool("type Spoken").wait("ui:focus", json!({"text": "Spoken"}));
    reader.press("OK").hear("Name, Spoken");
    game.ever("ui:action", json!({"id": "party/hero/0"}));
}

#[test]
fn a_screen_reader_fights_a_whole_battle() {
    let desktop = Desktop::new();
    desktop.write("Settings/options.json", r#"{"battleSpeed": "instant"}"#);
    let mut reader = Reader::new(&desktop);
    let mut game = reader.start(&desktop, &["--encounter", "slime-pair"]);
    reader.hear("Round 1").hear("Slime A, Health").press("Attack");
    reader.read(|node| node["focused"] == true && node["description"].as_str().unwrap().contains("to hit"));
    game.wait("ui:focus", json!({"id": "battle/target/2"}));
    while game.count("battle:state", json!({"name": "victory"})) == 0 {
        let text = game.seen.iter().rfind(|line| line["topic"] == "ui:focus").unwrap()["text"].clone();
        reader.press(text.as_str().unwrap());
        game.wait("ui:action", json!({}));
        game.wait("ui:focus", json!({}));
    }
    reader.hear("Victory!").hear("experience").hear("falls.").press("Continue");
    game.wait("ui:screen", json!({"name": "menu"}));
}

#[test]
fn every_control_has_a_name_and_lies_inside_the_smallest_window_in_french_with_large_text() {
    let desktop = Desktop::new();
    desktop
        .write("Settings/options.json", r#"{"largeText": true, "language": "fr", "battleSpeed": "instant"}"#);
    let mut reader = Reader::new(&desktop);
    for screen in "menu pause battle editor levels packs monitor saves players options-general options-game-keys options-assists".split(' ') {
        let mut game = reader.start(&desktop, &["--screen", screen]);
        game.xdotool(&format!("windowsize --sync {} 640 360", desktop.active_window()));
        let nodes = reader.read(|node| node["role"] == "panel" && node["box"] == json!([0, 0, 640, 360]));
        let roles = ["push button", "page tab", "check box", "slider"];
        let controls: Vec<&Value> = nodes.iter().filter(|node| roles.iter().any(|role| node["role"] == *role)).collect();
        let is_sound = |node: &&Value| {
            let [x, y, width, height] = [0, 1, 2, 3].map(|index| node["box"][index].as_i64().unwrap());
            // These have a list that is longer than fits, and scrolls.
            let is_in_reach = y + height <= 360 || ["levels", "battle", "editor", "options-game-keys"].contains(&screen);
            node["name"] != "" && x >= 0 && y >= 0 && x + width <= 640 && is_in_reach && width.min(height) >= 12
        };
        assert_eq!(controls.iter().copied().find(|node| !is_sound(node)), None, "on {screen}");
        assert!(!controls.is_empty(), "on {screen}");
    }
}
