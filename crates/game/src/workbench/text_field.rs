//! One line of text being typed.

use gambade_hmi::{Key, KeyStroke, Notice};

const MOST_CHARACTERS: usize = 400;

/// The text before the caret, and the text after it.
#[derive(Debug, Default)]
pub struct TextField(pub String, pub String);

impl TextField {
    pub fn text(&self) -> String {
        format!("{}{}", self.0, self.1).trim().to_owned()
    }

    /// Says whether the notice was typing. Enter, Escape, Tab, Up and Down are left to the dialog.
    pub fn read(&mut self, notice: &Notice) -> bool {
        let Self(before, after) = self;
        match *notice {
            Notice::Text(character) => before
                .extend((before.chars().chain(after.chars()).count() < MOST_CHARACTERS).then_some(character)),
            Notice::Key(KeyStroke { key, pressed: true, modifiers, .. }) => match key {
                Key::ENTER | Key::ESCAPE | Key::TAB | Key::UP | Key::DOWN => return false,
                Key::BACKSPACE if modifiers.ctrl => before.clear(),
                Key::BACKSPACE => _ = before.pop(),
                Key::LEFT => before.pop().into_iter().for_each(|character| after.insert(0, character)),
                Key::RIGHT if !after.is_empty() => before.push(after.remove(0)),
                Key::DELETE if !after.is_empty() => _ = after.remove(0),
                Key::HOME => after.insert_str(0, &std::mem::take(before)),
                Key::END => before.push_str(&std::mem::take(after)),
                _ => {}
            },
            _ => return false,
        }
        true
    }
}
