//! A program that was written against the first release, with a window that has no controls of its own.

#![allow(deprecated)]

use std::time::Duration;

use gambade_game::{Game, Launch, Screen, Tab, UserFolder, Window};
use gambade_hmi::*;

/// A window in which the pointer is over one control.
struct Over(&'static str);

impl Window for Over {
    fn control_at(&self, _: f32, _: f32) -> Option<String> {
        Some(self.0.to_owned()).filter(|id| !id.is_empty())
    }

    fn pixel_at(&self, x: f32, y: f32) -> (f32, f32) {
        (x, y)
    }
}

fn launch(screen: Screen) -> (Game, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let mut launch = Launch::new(UserFolder(folder.path().to_owned()));
    launch.screen = Some(screen);
    (Game::new(launch), folder)
}

fn click(game: &mut Game, id: &'static str) {
    let button = |pressed| InputEvent::MouseButton { button: MouseButton::Left, pressed, x: 300.0, y: 100.0 };
    game.feed().send_all(&[button(true), button(false)]);
    game.tick(Duration::ZERO, &Over(id));
}

#[test]
fn raw_clicks_work_controls_and_their_parts() {
    let (mut game, _folder) = launch(Screen::Options(Tab::General));
    ["options/vsync", "options/frame-cap/less", "options/language", "outside"]
        .into_iter()
        .for_each(|id| click(&mut game, id));
    assert_eq!((game.wishes().vsync, game.wishes().frame_cap), (false, 60));
    assert!(game.view().page.contains(r#""list":null"#));
    ["tab/options-game-keys", "jeu/sauter/1", "capture/cancel"]
        .into_iter()
        .for_each(|id| click(&mut game, id));
    assert!(game.view().page.contains(&game.words().get("capture-cancelled")));
}

#[test]
fn raw_clicks_paint_and_raw_keys_type() {
    let (mut game, folder) = launch(Screen::Editor);
    click(&mut game, "");
    assert!(game.view().scene.contains("not saved"));
    click(&mut game, "editor/sauvegarder");
    let tap = |key| [true, false].map(|pressed| InputEvent::key(key, pressed));
    game.feed().send_all(&['M', 'n', 'e', 'x'].map(InputEvent::Text));
    game.feed().send_all(&[tap(Key::BACKSPACE), tap(Key::HOME), tap(Key::RIGHT)].concat());
    game.feed().send(InputEvent::Text('i'));
    game.feed().send_all(&tap(Key::ENTER));
    game.tick(Duration::ZERO, &Over(""));
    assert!(folder.path().join("Levels/Mine.tmj").exists());
}
