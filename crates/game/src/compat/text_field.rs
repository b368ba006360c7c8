//! Makes the edits of a text field out of raw key events.

use gambade_hmi::{Key, KeyStroke, Notice};

use crate::ui::{ControlKind, Page, UiEvent};

#[derive(Default)]
pub struct Typing {
    /// Of the dialog that is being typed in.
    serial: u64,
    /// In characters. `None` while all the text is selected.
    caret: Option<usize>,
}

impl Typing {
    pub fn read(&mut self, notice: &Notice, serial: u64, page: &Page) -> Option<UiEvent> {
        let field = page.controls().find(|control| control.takes_text())?;
        let mut text: Vec<char> = field.text.chars().collect();
        if std::mem::replace(&mut self.serial, serial) != serial {
            self.caret = (field.kind == ControlKind::TextArea).then_some(text.len());
        }
        let caret = self.caret.unwrap_or(text.len()).min(text.len());
        let (removed, typed) = match *notice {
            Notice::Text(character) => (caret..caret, Some(character)),
            Notice::Key(KeyStroke { key, pressed: true, modifiers, .. }) => match key {
                Key::BACKSPACE if modifiers.ctrl => (0..caret, None),
                Key::BACKSPACE => (caret.saturating_sub(1)..caret, None),
                Key::DELETE => (caret..text.len().min(caret + 1), None),
                _ => {
                    self.caret = match key {
                        Key::LEFT => Some(caret.saturating_sub(1)),
                        Key::RIGHT => Some(caret + 1),
                        Key::HOME => Some(0),
                        Key::END => Some(text.len()),
                        Key(b'A') if modifiers.ctrl && !modifiers.alt => None,
                        _ => self.caret,
                    };
                    return None;
                }
            },
            _ => return None,
        };
        let removed = if self.caret.is_some() { removed } else { 0..text.len() };
        self.caret = Some(removed.start + usize::from(typed.is_some()));
        text.splice(removed, typed);
        Some(UiEvent::Edited(text.into_iter().collect()))
    }
}
