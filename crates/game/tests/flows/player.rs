//! A game on a made-up clock, and a hand on its devices.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use gambade_game::{Game, Launch, Pace, Screen, UserFolder, Window};
use gambade_hmi::*;
use serde_json::Value;
use tempfile::TempDir;

/// A window in which the pointer is over one control.
struct Over<'a>(&'a str);

impl Window for Over<'_> {
    fn control_at(&self, _: f32, _: f32) -> Option<String> {
        Some(self.0.to_owned()).filter(|id| !id.is_empty())
    }

    fn pixel_at(&self, x: f32, y: f32) -> (f32, f32) {
        (x, y)
    }
}

pub struct Player {
    pub game: Game,
    pub folder: TempDir,
    pub pace: Pace,
    now: Duration,
}

impl Player {
    pub fn on(screen: Screen) -> Self {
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

    /// Quits, and starts again on the same files.
    pub fn relaunched(self) -> Self {
        drop(self.game);
        Self::in_folder(self.folder, |_| {})
    }

    fn in_folder(folder: TempDir, adjust: impl FnOnce(&mut Launch)) -> Self {
        let mut launch = Launch::new(UserFolder(folder.path().to_owned()));
        launch.trace = Some(Box::new(fs::File::create(folder.path().join("trace")).unwrap()));
        adjust(&mut launch);
        let started = launch.started;
        let game = Game::new(launch);
        let mut player = Self { game, folder, pace: Pace::Resting, now: started.elapsed() };
        player.tick("").game.window_settled(true);
        player
    }

    fn tick(&mut self, under_pointer: &str) -> &mut Self {
        self.pace = self.game.tick(self.now, &Over(under_pointer));
        self
    }

    /// Lets this many sixtieths of a second pass.
    pub fn wait(&mut self, frames: u32) -> &mut Self {
        self.wait_at(60, frames)
    }

    pub fn wait_at(&mut self, frames_a_second: u32, frames: u32) -> &mut Self {
        for _ in 0..frames {
            self.now += Duration::from_secs(1) / frames_a_second;
            self.tick("");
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

    pub fn click(&mut self, id: &str) -> &mut Self {
        for pressed in [true, false] {
            self.game.feed().send(InputEvent::MouseButton {
                button: MouseButton::Left,
                pressed,
                x: 0.0,
                y: 0.0,
            });
        }
        self.tick(id)
    }

    /// Drags the left button between two pixels of the canvas.
    pub fn drag(&mut self, from: (f32, f32), to: (f32, f32)) -> &mut Self {
        [(true, from), (false, to)].into_iter().fold(self, |player, (pressed, (x, y))| {
            player.send(InputEvent::MouseMove { x, y }).send(InputEvent::MouseButton {
                button: MouseButton::Left,
                pressed,
                x,
                y,
            })
        })
    }

    pub fn write(&mut self, text: &str) -> &mut Self {
        text.chars().fold(self, |player, letter| player.send(InputEvent::Text(letter)))
    }

    #[track_caller]
    pub fn until(&mut self, screen: &str) -> &mut Self {
        assert!((0..3000).any(|_| self.wait(1).screen() == screen), "{screen} never came: {}", self.screen());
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
