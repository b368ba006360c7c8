//! A button's name in a file, and its label for a player.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use gambade_files::{Message, message};

use super::{Button, Direction};
use crate::layout::english_name;
use crate::{BindingError, Key, Layout, PadButton, PadControl, PadFamily};

const DIRECTIONS: [&str; 4] = ["left", "right", "up", "down"];
const PAD_BUTTONS: [&str; 11] =
    ["a", "b", "x", "y", "back", "guide", "start", "l3", "r3", "left-bumper", "right-bumper"];
const OTHERS: [(Button, &str); 13] = [
    (Button::NONE, "none"),
    (Button::LEFT_SHIFT, "left-shift"),
    (Button::RIGHT_SHIFT, "right-shift"),
    (Button::LEFT_CTRL, "left-ctrl"),
    (Button::RIGHT_CTRL, "right-ctrl"),
    (Button::LEFT_ALT, "left-alt"),
    (Button::RIGHT_ALT, "right-alt"),
    (Button::WHEEL_UP, "wheel:up"),
    (Button::WHEEL_DOWN, "wheel:down"),
    (Button::LEFT_TRIGGER, "pad:left-trigger"),
    (Button::RIGHT_TRIGGER, "pad:right-trigger"),
    (Button::PAD_CONFIRM, "pad:confirm"),
    (Button::PAD_CANCEL, "pad:cancel"),
];

/// By index. `None` for a code that no button has.
static NAMES: LazyLock<Vec<Option<String>>> =
    LazyLock::new(|| (0..Button::COUNT as u16).map(|code| name(Button(code))).collect());

fn name(button: Button) -> Option<String> {
    if let Some((_, name)) = OTHERS.iter().find(|(other, _)| *other == button) {
        return Some((*name).to_owned());
    }
    if let Some(key) = button.as_key() {
        return Some(english_name(key).unwrap_or_else(|| format!("key:{}", key.0)));
    }
    if let Some(usage) = button.as_position() {
        let key_at = |usage| Layout::default().key_at(usage);
        let is_first = |key: &Key| (0..usage).all(|earlier| key_at(earlier) != *key);
        let name = Some(key_at(usage)).filter(is_first).and_then(english_name);
        return Some(format!("at:{}", name.unwrap_or_else(|| format!("usb-{usage}"))));
    }
    if let Some(direction) = button.direction() {
        let group = match button {
            _ if button == Button::dpad(direction) => "dpad",
            _ if button == Button::left_stick(direction) => "left-stick",
            _ if button == Button::right_stick(direction) => "right-stick",
            _ => "dpad-or-stick",
        };
        return Some(format!("{group}:{}", DIRECTIONS[direction as usize]));
    }
    let button = button.as_pad_button()?;
    match PAD_BUTTONS.get(usize::from(button.0)) {
        Some(name) => Some(format!("pad:{name}")),
        None => Some(format!("pad:{}", button.control()?.number()?)),
    }
}

impl Button {
    pub(crate) fn named(name: &str) -> Result<Self, Message> {
        let word = name.trim().to_lowercase();
        let code = NAMES.iter().position(|known| known.as_ref() == Some(&word));
        let unknown = || message!("binding-no-such-button", name = name.chars().take(60).collect::<String>());
        code.map(|code| Self(code as u16)).ok_or_else(unknown)
    }

    /// What is printed on it, on this keyboard or this family of pads. A [`Localizer`](crate::Localizer) turns the
    /// message into text.
    pub fn label(self, layout: &Layout, family: PadFamily) -> Message {
        let (confirm, cancel) = family.confirm_and_cancel();
        let control = match self {
            Self::LEFT_TRIGGER => Some(PadControl::LEFT_TRIGGER),
            Self::RIGHT_TRIGGER => Some(PadControl::RIGHT_TRIGGER),
            Self::PAD_CONFIRM => confirm.control(),
            Self::PAD_CANCEL => cancel.control(),
            _ => self.as_pad_button().and_then(PadButton::control),
        };
        if let Some(control) = control {
            control.label(family)
        } else if let Some(direction) = self.direction() {
            self.direction_label(direction, layout, family)
        } else if let Some(key) = self.as_key().filter(|_| self != Self::NONE) {
            layout.label(key)
        } else if let Some(usage) = self.as_position().filter(|_| self.modifier().is_none()) {
            layout.label(layout.key_at(usage))
        } else {
            message!(format!("key-{}", self.to_string().replace(':', "-")))
        }
    }

    fn direction_label(self, direction: Direction, layout: &Layout, family: PadFamily) -> Message {
        let way = Self::dpad(direction).label(layout, family);
        match self {
            _ if self == Self::left_stick(direction) => message!("pad-left-stick", way = way),
            _ if self == Self::right_stick(direction) => message!("pad-right-stick", way = way),
            _ => way,
        }
    }
}

impl fmt::Display for Button {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(NAMES[self.index()].as_deref().unwrap_or("none"))
    }
}

impl fmt::Debug for Button {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl FromStr for Button {
    type Err = BindingError;

    fn from_str(name: &str) -> Result<Self, BindingError> {
        Self::named(name).map_err(BindingError)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Localizer;

    fn all() -> impl Iterator<Item = Button> {
        (0..Button::COUNT as u16).map(Button).filter(|button| NAMES[button.index()].is_some())
    }

    #[test]
    fn each_button_has_a_name_of_its_own_that_a_chord_can_hold() {
        for button in all() {
            assert_eq!(button.to_string().to_uppercase().parse(), Ok(button));
            assert!(!button.to_string().contains('+'), "{button}");
        }
    }

    #[test]
    fn each_button_has_a_label_in_each_language() {
        for tag in ["en", "fr"] {
            let texts = Localizer::for_input(tag);
            for button in all() {
                assert!(texts.has(&button.label(&Layout::default(), PadFamily::Xbox).id), "{button}");
            }
        }
    }
}
