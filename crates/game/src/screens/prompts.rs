//! Key caps that follow the live bindings and the device used last.

use gambade_files::{Argument, Message, message};
use gambade_hmi::gambade::GameAction;
use gambade_hmi::{Action, Key, LastUsed, PadControl, PadFamily, PadId};

use super::Context;
use crate::words::{Caption, cap};

/// What signs call each action, in the actions' order.
const NAMES: [&str; 7] = ["left", "right", "up", "down", "jump", "dash", "interact"];

impl Context<'_> {
    /// The family of the pad used last, unless the keyboard or the mouse was used since.
    fn pad_in_hand(&self) -> Option<PadFamily> {
        let LastUsed::Pad(id) = self.input.state().last_used() else { return None };
        Some(self.input.pad(id)?.info().family)
    }

    /// Whose labels to show where a pad's must be.
    pub fn family(&self) -> PadFamily {
        let first = || PadId::ALL.into_iter().find_map(|id| Some(self.input.pad(id)?.info().family));
        self.pad_in_hand().or_else(first).unwrap_or_default()
    }

    pub fn action_cap(&self, action: GameAction) -> String {
        let Some(family) = self.pad_in_hand() else {
            return cap(&self.say(self.layout.label(self.bindings.game.of(action)[0])));
        };
        let controls = self.bindings.gamepad.of(action);
        let suits = |control: &&PadControl| control.number().is_some() == (family == PadFamily::Joystick);
        cap(&self.say(controls.iter().find(suits).unwrap_or(&controls[0]).label(family)))
    }

    fn menu_cap(&self, key: Key, control: PadControl) -> String {
        cap(&self
            .say(self.pad_in_hand().map_or_else(|| self.layout.label(key), |family| control.label(family))))
    }

    /// A message that may name `$confirm`, `$back`, `$clear`, `$previous` and `$next`.
    pub fn hints(&self, id: &str) -> Caption {
        let joystick = self.pad_in_hand() == Some(PadFamily::Joystick);
        Caption::of(&self.say(message!(
            id,
            confirm = self.menu_cap(Key::ENTER, PadControl::A),
            back = self.menu_cap(Key::ESCAPE, PadControl::B),
            clear =
                self.menu_cap(
                    Key::DELETE,
                    PadControl::numbered(3).filter(|_| joystick).unwrap_or(PadControl::X)
                ),
            previous = self.menu_cap(Key::PAGE_UP, PadControl::LEFT_BUMPER),
            next = self.menu_cap(Key::PAGE_DOWN, PadControl::RIGHT_BUMPER),
            bumpers = if joystick { "no" } else { "yes" },
        )))
    }

    /// A sign's text, which is the id of a message, or a maker's own words with names such as `{jump}`.
    pub fn sign(&self, text: &str) -> Caption {
        let caps =
            NAMES.into_iter().zip(GameAction::ALL).map(|(name, &action)| (name, self.action_cap(action)));
        Caption::of(&if text.starts_with("sign-") && self.words.has(text) {
            self.say(Message {
                id: text.to_owned(),
                arguments: caps.map(|(name, cap)| (name, Argument::from(cap))).collect(),
            })
        } else {
            caps.fold(text.to_owned(), |text, (name, cap)| text.replace(&format!("{{{name}}}"), &cap))
        })
    }
}
