//! Menu actions from the keyboard and the pads' fixed track.

use std::time::Duration;

use crate::{InputState, Key, KeyStroke, MenuAction, Notice, PadControl};

const FIRST_REPEAT: Duration = Duration::from_millis(400);
const NEXT_REPEATS: Duration = Duration::from_millis(80);

/// Turns notices into menu actions, one for each press, and repeats a held direction.
///
/// Its controls are fixed. A [`Context`](crate::Context) makes a menu of any.
#[derive(Debug, Clone, Default)]
pub struct MenuInput {
    repeating: Option<Repeating>,
}

#[derive(Debug, Clone)]
struct Repeating {
    action: MenuAction,
    key: Key,
    due: Duration,
}

impl MenuInput {
    /// The action that a notice asks for, if any.
    pub fn read(&mut self, notice: &Notice, now: Duration) -> Option<MenuAction> {
        let (key, shift) = match *notice {
            Notice::Key(KeyStroke { key, pressed: true, repeat: false, modifiers, .. }) => {
                (key, modifiers.shift)
            }
            Notice::PadButton { fixed, .. } | Notice::PadAxis { fixed, .. } => (stand_in(fixed?)?, false),
            _ => return None,
        };
        let action = match key {
            Key::UP => MenuAction::Up,
            Key::DOWN => MenuAction::Down,
            Key::LEFT => MenuAction::Left,
            Key::RIGHT => MenuAction::Right,
            Key::TAB if shift => MenuAction::Previous,
            Key::TAB => MenuAction::Next,
            Key::ENTER | Key::SPACE => MenuAction::Confirm,
            Key::ESCAPE => MenuAction::Back,
            Key::PAGE_UP => MenuAction::PreviousTab,
            Key::PAGE_DOWN => MenuAction::NextTab,
            Key::DELETE | Key::BACKSPACE => MenuAction::Clear,
            _ => return None,
        };
        let repeats = matches!(key, Key::UP | Key::DOWN | Key::LEFT | Key::RIGHT | Key::TAB);
        self.repeating = repeats.then_some(Repeating { action, key, due: now + FIRST_REPEAT });
        Some(action)
    }

    /// The held direction, if its repeat is due. It asks the state, so a lost notice cannot leave it stuck.
    pub fn repeat(&mut self, state: &InputState, now: Duration) -> Option<MenuAction> {
        self.repeating.take_if(|held| !state.key(held.key).down && !state.fixed(held.key).down);
        let held = self.repeating.as_mut().filter(|held| held.due <= now)?;
        // Keeps the pace when called a little late, and does not catch up after a stall.
        held.due = (held.due + NEXT_REPEATS).max(now + NEXT_REPEATS / 2);
        Some(held.action)
    }

    /// When [`Self::repeat`] next has something to say, so that a program at rest can sleep until then.
    pub fn next_repeat(&self) -> Option<Duration> {
        self.repeating.as_ref().map(|held| held.due)
    }
}

fn stand_in(control: PadControl) -> Option<Key> {
    Some(match control {
        PadControl::UP => Key::UP,
        PadControl::DOWN => Key::DOWN,
        PadControl::LEFT => Key::LEFT,
        PadControl::RIGHT => Key::RIGHT,
        PadControl::A => Key::ENTER,
        PadControl::B | PadControl::START => Key::ESCAPE,
        PadControl::LEFT_BUMPER => Key::PAGE_UP,
        PadControl::RIGHT_BUMPER => Key::PAGE_DOWN,
        _ if control == PadControl::X || control.number() == Some(3) => Key::DELETE,
        _ => return None,
    })
}
