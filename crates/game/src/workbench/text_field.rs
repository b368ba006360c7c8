//! One line of text being typed.

use gambade_hmi::{Key, KeyStroke, Notice};

const MOST_CHARACTERS: usize = 500;

#[derive(Debug, Default)]
pub struct TextField {
    /// The caret is between these two.
    pub before: String,
    pub after: String,
    /// Whether all of it is selected, so that typing replaces it.
    pub is_selected: bool,
}

impl TextField {
    pub fn holding(text: String, is_selected: bool) -> Self {
        Self { is_selected: is_selected && !text.is_empty(), before: text, after: String::new() }
    }
    pub fn text(&self) -> String {
        format!("{}{}", self.before, self.after).trim().to_owned()
    }

    /// Says whether the notice was typing. Enter, Escape, Tab, Up and Down are left to the dialog.
    pub fn read(&mut self, notice: &Notice) -> bool {
        let Self { before, after, is_selected } = self;
        match *notice {
            Notice::Text(_)
            | Notice::Key(KeyStroke { key: Key::BACKSPACE | Key::DELETE, pressed: true, .. })
                if std::mem::take(is_selected) =>
            {
                before.clear()
            }
            Notice::Key(KeyStroke {
                key: Key::LEFT | Key::RIGHT | Key::HOME | Key::END,
                pressed: true,
                ..
            }) => *is_selected = false,
            _ => {}
        }
        match *notice {
            Notice::Text(character) => before
                .extend((before.chars().chain(after.chars()).count() < MOST_CHARACTERS).then_some(character)),
            Notice::Key(KeyStroke { key, pressed: true, modifiers, .. }) => match key {
                Key::ENTER | Key::ESCAPE | Key::TAB | Key::UP | Key::DOWN => return false,
                Key(b'A') if modifiers.ctrl && !modifiers.alt => {
                    *self = Self::holding(format!("{before}{after}"), true)
                }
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
