//! The Qt back end, with X11's key codes.

#![cfg(target_os = "linux")]

use gambade_hmi::backend::{QtBackend, QtKey};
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
