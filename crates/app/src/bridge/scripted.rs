//! Gives the events of `--script` to the window's controls, as the desktop would have.

use std::pin::Pin;

use gambade_hmi::{InputEvent, Key, KeyStroke, MouseButton};

use super::shell::qobject::GameWindow;

/// `Qt::MouseButton` of each button.
pub const QT_BUTTONS: [(MouseButton, i32); 5] = [
    (MouseButton::Left, 0x01),
    (MouseButton::Right, 0x02),
    (MouseButton::Middle, 0x04),
    (MouseButton::Back, 0x08),
    (MouseButton::Forward, 0x10),
];

/// `Qt::Key` of the keys that edit text. Those of letters and digits are their own codes.
const QT_KEYS: [(Key, i32); 11] = [
    (Key::ESCAPE, 0x0100_0000),
    (Key::TAB, 0x0100_0001),
    (Key::BACKSPACE, 0x0100_0003),
    (Key::ENTER, 0x0100_0004),
    (Key::DELETE, 0x0100_0007),
    (Key::HOME, 0x0100_0010),
    (Key::END, 0x0100_0011),
    (Key::LEFT, 0x0100_0012),
    (Key::UP, 0x0100_0013),
    (Key::RIGHT, 0x0100_0014),
    (Key::DOWN, 0x0100_0015),
];

pub fn replay(event: InputEvent, window: Pin<&mut GameWindow>) {
    match event {
        InputEvent::MouseMove { x, y } => window.replay_mouse(0, false, x, y),
        InputEvent::MouseButton { button, pressed, x, y } => {
            let qt_button = QT_BUTTONS.iter().find(|(ours, _)| *ours == button).map_or(0, |(_, qt)| *qt);
            window.replay_mouse(qt_button, pressed, x, y);
        }
        InputEvent::Wheel(notches) => window.replay_wheel((notches * 120.0).round().clamp(-1e6, 1e6) as i32),
        InputEvent::Text(character) => window.replay_key(0, false, false, &character.to_string().into()),
        InputEvent::Key(KeyStroke { key, pressed: true, modifiers, .. }) => {
            let code = QT_KEYS.iter().find(|(ours, _)| *ours == key).map_or(key.0.into(), |(_, qt)| *qt);
            window.replay_key(code, modifiers.shift, modifiers.ctrl, &"".into());
        }
        _ => {}
    }
}
