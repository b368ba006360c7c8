//! A game on a made-up clock, and a hand on its devices.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use gambade_core::Point;
use gambade_game::ui::{CanvasEvent, Part, UiEvent};
use gambade_game::{Game, Launch, Pace, ScreenName, UserFolder};
use gambade_hmi::*;
use gambade_sound::Effect;
use serde_json::Value;
use tempfile::TempDir;

pub struct Player {
    pub game: Game,
    pub folder: TempDir,
    pub pace: Pace,
    /// What the last frame sounded.
    pub effects: Vec<Effect>,
    pub now: Duration,
}

impl Player {
    pub fn on(screen: ScreenName) -> Self {
        Self::with(&[], |launch| launch.screen = Some(screen))
    }

    /// With these files in the user folder.
    pub fn with(files: &[(&str, &str)], adjust: impl FnOnce(&mut Launch)) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            gambade_files::write_atomic(&folder.path().join(name), text.as_bytes()).unwrap();
        }
        Self::in_folder(folder, adjust)
    }

    /// Ends as a crash would, and starts again on the same files.
    pub fn relaunched(self) -> Self {
        drop(self.game);
        Self::in_folder(self.folder, |_| {})
    }

    pub fn in_folder(folder: TempDir, adjust: impl FnOnce(&mut Launch)) -> Self {
        let mut launch = Launch::new(UserFolder(folder.path().to_owned()));
        launch.trace = Some(Box::new(fs::File::create(folder.path().join("trace")).unwrap()));
        adjust(&mut launch);
        let started = launch.started;
        let game = Game::new(launch);
        let mut player =
            Self { game, folder, pace: Pace::Resting, effects: Vec::new(), now: started.elapsed() };
        player.update().game.window_settled(true);
        player
    }

    /// No time passes while files are read and written.
    fn update(&mut self) -> &mut Self {
        self.effects.clear();
        loop {
            self.pace = self.game.update(self.now);
            self.effects.extend(self.game.sounds().effects);
            if !self.game.wait_for_files() {
                return self;
            }
        }
    }

    /// One update, which does not wait for files.
    pub fn update_at_once(&mut self) -> &mut Self {
        self.pace = self.game.update(self.now);
        self
    }

    pub fn handle(&mut self, event: UiEvent) -> &mut Self {
        self.game.handle(self.now, event);
        self.update()
    }

    /// Lets this many sixtieths of a second pass.
    pub fn wait(&mut self, frames: u32) -> &mut Self {
        self.wait_at(60, frames)
    }

    pub fn wait_at(&mut self, frames_a_second: u32, frames: u32) -> &mut Self {
        for _ in 0..frames {
            self.now += Duration::from_secs(1) / frames_a_second;
            self.update();
        }
        self
    }

    pub fn send(&mut self, event: InputEvent) -> &mut Self {
        self.game.feed().send(event);
        self.wait(1)
    }

    pub fn hold(&mut self, key: Key, pressed: bool) -> &mut Self {
        self.send(InputEvent::key(key, pressed))
    }

    pub fn tap(&mut self, keys: &[Key]) -> &mut Self {
        keys.iter().fold(self, |player, &key| player.hold(key, true).hold(key, false))
    }

    pub fn plug(&mut self, device: u8, family: PadFamily) -> &mut Self {
        self.send(InputEvent::PadConnected(
            Device(device),
            Intern::new(PadInfo { family, ..PadInfo::default() }),
        ))
    }

    pub fn push(&mut self, device: u8, buttons: &[PadButton]) -> &mut Self {
        let edges = buttons.iter().flat_map(|&button| [(button, true), (button, false)]);
        edges.fold(self, |player, (button, pressed)| {
            player.send(InputEvent::PadButton { device: Device(device), button, pressed })
        })
    }

    pub fn hover(&mut self, id: &str) -> &mut Self {
        self.game.feed().send(InputEvent::MouseMove { x: 0.0, y: 0.0 });
        self.handle(UiEvent::Hover(Some(id.into())))
    }

    pub fn click(&mut self, id: &str) -> &mut Self {
        self.click_part(id, Part::Press)
    }

    pub fn click_part(&mut self, id: &str, part: Part) -> &mut Self {
        for pressed in [true, false] {
            self.game.feed().send(InputEvent::MouseButton {
                button: MouseButton::Left,
                pressed,
                x: 0.0,
                y: 0.0,
            });
        }
        self.handle(UiEvent::Use(id.into(), part))
    }

    /// Drags the left button between two pixels of the canvas.
    pub fn drag(&mut self, from: (f32, f32), to: (f32, f32)) -> &mut Self {
        let at = |(x, y): (f32, f32)| CanvasEvent::Moved(Point::new(x as i64, y as i64));
        [at(from), CanvasEvent::Pressed(MouseButton::Left), at(to), CanvasEvent::Released(MouseButton::Left)]
            .into_iter()
            .fold(self, |player, event| player.handle(UiEvent::Canvas(event)).wait(1))
    }

    /// Replaces the text of the field.
    pub fn write(&mut self, text: &str) -> &mut Self {
        text.chars().for_each(|letter| self.game.feed().send(InputEvent::Text(letter)));
        self.handle(UiEvent::Edited(text.into()))
    }

    /// Lets the game's other threads work until `is_done`.
    #[track_caller]
    pub fn until_that(&mut self, is_done: impl Fn(&Self) -> bool) -> &mut Self {
        for _ in 0..8000 {
            if is_done(self.wait(10)) {
                return self;
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        panic!("it never came about");
    }

    #[track_caller]
    pub fn until_traced(&mut self, topic: &str) -> &mut Self {
        self.until_that(|player| !player.traced(topic, "ms").is_empty())
    }

    #[track_caller]
    pub fn until(&mut self, screen: &str) -> &mut Self {
        assert!((0..6000).any(|_| self.wait(1).screen() == screen), "{screen} never came: {}", self.screen());
        self
    }

    pub fn screen(&self) -> &str {
        self.game.view().screen
    }

    pub fn page(&self) -> Value {
        serde_json::from_str(&self.game.view().page).unwrap()
    }

    pub fn scene(&self) -> Value {
        serde_json::from_str(&self.game.view().scene).unwrap()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn file(&self, name: &str) -> Value {
        serde_json::from_slice(&fs::read(self.path(name)).unwrap()).unwrap()
    }

    /// One field of each line of a topic.
    pub fn traced(&self, topic: &str, field: &str) -> Vec<Value> {
        let trace = fs::read_to_string(self.path("trace")).unwrap();
        let lines = trace.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        lines.filter(|line| line["topic"] == topic).map(|line| line[field].clone()).collect()
    }
}

/// A caption as plain text, with its key caps in brackets.
pub fn plain(caption: &Value) -> String {
    let piece = |piece: &Value| match (piece["text"].as_str().unwrap(), piece["cap"] == true) {
        (text, true) => format!("[{text}]"),
        (text, false) => text.to_owned(),
    };
    let words = caption
        .as_array()
        .unwrap()
        .iter()
        .map(|word| word.as_array().unwrap().iter().map(piece).collect::<String>());
    words.collect::<Vec<_>>().join(" ")
}
