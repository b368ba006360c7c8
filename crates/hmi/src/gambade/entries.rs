//! What `keybindings.json` can bind in a level, and which controls Gambade keeps for its menus.

use gambade_files::settings::{quote, whole_number, word};
use gambade_files::{Message, message};
use serde_json::Value;

use crate::{Button, Control, Direction, Key, PadButton, PadControl};

/// Each with its Windows code. The left one of a pair comes first.
const SIDED: [(Button, u8); 6] = [
    (Button::LEFT_SHIFT, 160),
    (Button::RIGHT_SHIFT, 161),
    (Button::LEFT_CTRL, 162),
    (Button::RIGHT_CTRL, 163),
    (Button::LEFT_ALT, 164),
    (Button::RIGHT_ALT, 165),
];
const WHEEL: [(Button, &str); 2] = [(Button::WHEEL_UP, "molette-haut"), (Button::WHEEL_DOWN, "molette-bas")];
const RIGHT_STICK: [(Button, &str); 4] = [
    (Button::right_stick(Direction::Up), "stick-droit-haut"),
    (Button::right_stick(Direction::Down), "stick-droit-bas"),
    (Button::right_stick(Direction::Left), "stick-droit-gauche"),
    (Button::right_stick(Direction::Right), "stick-droit-droite"),
];

fn by_name<T: PartialEq<U>, U>(table: &[(Button, T)], wanted: U) -> Option<Button> {
    table.iter().find(|(_, name)| *name == wanted).map(|(button, _)| *button)
}

fn name_of<T: Into<Value> + Copy>(table: &[(Button, T)], wanted: Button) -> Option<Value> {
    table.iter().find(|(button, _)| *button == wanted).map(|(_, name)| (*name).into())
}

/// A key, a key's place, a mouse button or a turn of the wheel.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct KeyEntry(pub Button);

impl KeyEntry {
    /// Whether this USB usage is a character's, which differs from one layout to another.
    pub fn is_of_the_layout(usage: u16) -> bool {
        matches!(usage, 4..=39 | 45..=49 | 51..=56 | 100)
    }

    /// If it is one Shift, Ctrl or Alt, the one on the other side.
    pub(super) fn twin(self) -> Option<Self> {
        SIDED.iter().position(|(button, _)| *button == self.0).map(|index| Self(SIDED[index ^ 1].0))
    }
}

impl Control for KeyEntry {
    fn is_reserved(self) -> bool {
        self.0.as_key().is_some_and(Key::is_reserved)
    }

    fn read(value: &Value, _: Option<Self>) -> Result<Self, Message> {
        let name = word(value).unwrap_or_default();
        let usage = name.strip_prefix("place-").and_then(|usage| usage.parse().ok());
        let place = usage.filter(|&usage| Self::is_of_the_layout(usage)).map(Button::position);
        let sided = whole_number(value, 1..=254).ok().and_then(|code| by_name(&SIDED, code as u8));
        match place.or(sided).or(by_name(&WHEEL, name.as_str())) {
            Some(button) => Ok(Self(button)),
            None => Key::read(value, None).map(|key| Self(key.into())),
        }
    }

    fn write(self, _: Option<Self>) -> Value {
        let place = || self.0.as_position().map(|usage| format!("place-{usage}").into());
        let named = name_of(&SIDED, self.0).or(name_of(&WHEEL, self.0)).or_else(place);
        named.unwrap_or_else(|| self.0.as_key().unwrap_or(Key::UNKNOWN).0.into())
    }
}

/// A pad's button or trigger, a direction of the D-pad and the left stick together, or one of the right stick.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PadEntry(pub Button);

impl Control for PadEntry {
    /// Start pauses, and Guide belongs to the system.
    fn is_reserved(self) -> bool {
        matches!(self.0.as_pad_button(), Some(PadButton::START | PadButton::GUIDE))
    }

    fn read(value: &Value, _: Option<Self>) -> Result<Self, Message> {
        let of_the_stick = by_name(&RIGHT_STICK, word(value).unwrap_or_default().as_str());
        of_the_stick.or_else(|| PadControl::read(value, None).ok().map(Button::from)).map(Self).ok_or_else(
            || {
                let free =
                    PadControl::NAMED.iter().filter(|(control, _)| !Self((*control).into()).is_reserved());
                let names = free.map(|(_, name)| *name).chain(RIGHT_STICK.map(|(_, name)| name));
                let choices: Vec<&str> = names.chain(["bouton-N"]).collect();
                message!("value-not-a-choice", value = quote(value), choices = choices.join(", "))
            },
        )
    }

    fn write(self, _: Option<Self>) -> Value {
        let named = PadControl::NAMED.into_iter().map(|(control, _)| control);
        let mut controls = named.chain((3..=PadButton::MOST_NUMBERED).filter_map(PadControl::numbered));
        let control = controls.find(|&control| Button::from(control) == self.0);
        control.map(|control| control.name().into()).or(name_of(&RIGHT_STICK, self.0)).unwrap_or_default()
    }
}
