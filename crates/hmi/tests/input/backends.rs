//! The Qt and script back ends. Real pads are covered by the end-to-end tests.

use std::path::Path;
use std::time::Instant;

use gambade_files::Place;
use gambade_hmi::backend::{QtBackend, QtKey, Script};
use gambade_hmi::*;

use crate::desk::Desk;

/// Key code, scan code and repeat of each press.
fn presses(desk: &mut Desk) -> Vec<(u8, u16, bool)> {
    let press = |notice| match notice {
        Notice::Key(KeyStroke { key, scancode, repeat, pressed: true, .. }) => {
            Some((key.0, scancode, repeat))
        }
        _ => None,
    };
    desk.notices().into_iter().filter_map(press).collect()
}

fn down(native: u32, text: &str) -> QtKey<'_> {
    QtKey {
        native,
        text,
        pressed: true,
        key: text.to_uppercase().chars().next().map_or(0, |key| key as i32),
        ..QtKey::default()
    }
}

#[test]
#[cfg(target_os = "linux")]
fn x11_key_codes_become_keys_by_the_layout_or_else_by_their_text() {
    let mut desk = Desk::with_pads(0);
    let mut qt = QtBackend::new(desk.input.feed().clone());
    let (space, us_w, us_1, us_bracket, numpad_4, play) = (65, 25, 10, 34, 83, 172);
    [down(space, " "), down(us_w, "z"), down(us_1, "&"), down(numpad_4, ""), down(play, "")]
        .into_iter()
        .for_each(|key| qt.key(key));
    assert_eq!(
        presses(&mut desk),
        [(32, 44, false), (90, 26, false), (49, 30, false), (100, 92, false), (0, 428, false)]
    );
    qt.set_layout([(us_bracket, 0xfe52)]);
    assert_eq!(qt.layout().label(Key(219)), gambade_files::message!("key-printed", text = "^"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_key_held_while_focus_was_away_comes_back_as_a_repeat() {
    let mut desk = Desk::with_pads(0);
    let mut qt = QtBackend::new(desk.input.feed().clone());
    let keys = [down(65, " "), down(26, "e")];
    keys.into_iter().for_each(|key| qt.key(key));
    qt.focus(false, |_| true);
    qt.focus(true, |native| native == 65);
    keys.into_iter().for_each(|key| qt.key(key));
    assert_eq!(presses(&mut desk)[2..], [(32, 44, true), (69, 8, false)]);
    assert!(!desk.step().jump_held);
}

fn play(desk: &Desk, script: &str) -> Vec<Place> {
    let mut faults = Vec::new();
    Script::new(desk.input.feed().clone(), Instant::now())
        .play(Path::new("a"), script.as_bytes(), |fault| faults.push(fault.place));
    faults
}

#[test]
fn a_trace_played_as_a_script_gives_the_same_trace() {
    let trace = |desk: &mut Desk| -> String {
        let line = |notice: Notice| {
            let mut line = notice.payload();
            line["topic"] = notice.topic().name().into();
            format!("{line}\n")
        };
        desk.notices().into_iter().map(line).collect()
    };
    let mut desk = Desk::with_pads(0);
    desk.plug(0, "One").plug(1, "Two").axis(1, PadAxis::LeftX, 0.575).axis(1, PadAxis::LeftY, -0.3).unplug(0);
    desk.button(1, PadButton::X, true).stroke(
        Key(83),
        22,
        true,
        Modifiers { ctrl: true, ..Modifiers::default() },
    );
    desk.send(InputEvent::MouseButton { button: MouseButton::Middle, pressed: true, x: 1.5, y: 2.0 });
    desk.send(InputEvent::MouseMove { x: 9.0, y: 8.0 })
        .send(InputEvent::Wheel(-1.0))
        .send(InputEvent::Text('ê'));
    let original = trace(desk.send(InputEvent::Focus(false)));
    let mut second = Desk::with_pads(0);
    assert_eq!(play(&second, &original), []);
    assert_eq!(trace(&mut second), original);
}

#[test]
fn a_bad_line_is_named_and_the_rest_plays() {
    let mut desk = Desk::with_pads(0);
    let script = "\u{feff}{\"topic\": \"app:frame\"}\r\n\n{oops\n{\"topic\": \"input:mouse:mov\"}\n\
        {\"topic\": \"input:gamepad:button\", \"id\": 9, \"button\": 0, \"pressed\": true}\n\
        {\"ms\": 1, \"topic\": \"input:gamepad:button\", \"id\": 2, \"button\": 0, \"pressed\": true}";
    assert_eq!(play(&desk, script), [3, 4, 5].map(|line| Place::Text(line, 1)));
    assert_eq!(desk.jumps(1), "J");
}
