//! A mapping as a line of text.

use std::fmt;

use gambade_files::{Message, message};

use super::{Element, Guid, Mapping, Source, Span, Target};
use crate::{PadAxis, PadButton};

/// SDL's name for this system.
const PLATFORM: &str = cfg_select! {
    windows => "Windows",
    target_os = "macos" => "Mac OS X",
    _ => "Linux",
};

/// By their numbers. 15 has no name, as a joystick's third button clears a binding in a menu.
const BUTTONS: [&str; 27] = [
    "a",
    "b",
    "x",
    "y",
    "back",
    "guide",
    "start",
    "leftstick",
    "rightstick",
    "leftshoulder",
    "rightshoulder",
    "dpup",
    "dpdown",
    "dpleft",
    "dpright",
    "",
    "misc1",
    "paddle1",
    "paddle2",
    "paddle3",
    "paddle4",
    "touchpad",
    "misc2",
    "misc3",
    "misc4",
    "misc5",
    "misc6",
];
const AXES: [&str; 6] = ["leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger"];
/// A direction of a hat: its bit, the hat's axis and the side.
type HatDirection = (u16, fn(u16) -> Element, Span);
const HAT: [HatDirection; 4] = [
    (1, Element::HatY, Span::Negative),
    (2, Element::HatX, Span::Positive),
    (4, Element::HatY, Span::Positive),
    (8, Element::HatX, Span::Negative),
];
/// Marks a line that names a Nintendo pad's buttons by their letters, not by their places.
const BY_LETTER: &str = "SDL_GAMECONTROLLER_USE_BUTTON_LABELS";

impl Mapping {
    /// `None` for a blank line, a comment, and a line for another system or for one of SDL's own drivers.
    pub fn parse(line: &str) -> Result<Option<Self>, Message> {
        Self::parse_for(PLATFORM, line)
    }

    /// As [`Self::parse`], on the system that SDL calls `platform`.
    pub fn parse_for(platform: &str, line: &str) -> Result<Option<Self>, Message> {
        let mut fields = line.split(',').map(str::trim);
        let id = fields.next().unwrap_or_default();
        let is_foreign = |field: &str| {
            field.strip_prefix("platform:").is_some_and(|other| !other.trim().eq_ignore_ascii_case(platform))
        };
        if line.trim().is_empty()
            || id.starts_with('#')
            || ["xinput", "hidapi", "default"].contains(&id)
            || fields.clone().any(is_foreign)
        {
            return Ok(None);
        }
        let guid = Guid::parse(id).ok_or_else(|| message!("mapping-bad-id", text = excerpt(id)))?;
        let mut mapping =
            Self { guid, name: fields.next().unwrap_or_default().to_owned(), entries: Vec::new() };
        let mut is_by_letter = false;
        for field in fields.filter(|field| !field.is_empty()) {
            let bad_field = || message!("mapping-bad-field", text = excerpt(field));
            let (key, value) = field.split_once(':').ok_or_else(bad_field)?;
            match (key.trim().to_ascii_lowercase().as_str(), value.trim()) {
                ("platform" | "type" | "face" | "sdk>=" | "sdk<=", _) | (_, "") => {}
                ("hint", hint) => is_by_letter = hint.starts_with(BY_LETTER),
                ("crc", digits) => {
                    mapping.guid =
                        guid.with_checksum(u16::from_str_radix(digits, 16).map_err(|_| bad_field())?);
                }
                (key, value) => {
                    let target =
                        target(key).ok_or_else(|| message!("mapping-bad-control", text = excerpt(key)))?;
                    let sources = sources(value).ok_or_else(bad_field)?;
                    mapping.entries.extend(sources.into_iter().map(|source| (target, source)));
                }
            }
        }
        if is_by_letter {
            mapping.swap_face_buttons();
        }
        if mapping.entries.is_empty() { Err(message!("mapping-empty")) } else { Ok(Some(mapping)) }
    }

    /// A with B, and X with Y.
    fn swap_face_buttons(&mut self) {
        for (target, _) in &mut self.entries {
            if let Target::Button(PadButton(number @ 0..4)) = target {
                *number ^= 1;
            }
        }
    }
}

fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}

fn split_sign(text: &str) -> (Span, &str) {
    match text.split_at_checked(1) {
        Some(("+", rest)) => (Span::Positive, rest),
        Some(("-", rest)) => (Span::Negative, rest),
        _ => (Span::Whole, text),
    }
}

fn target(text: &str) -> Option<Target> {
    let (span, name) = split_sign(text);
    if let Some(number) = BUTTONS.iter().position(|known| *known == name && !name.is_empty()) {
        return Some(Target::Button(PadButton(number as u8)));
    }
    let axis = PadAxis::ALL[AXES.iter().position(|known| *known == name)?];
    Some(if axis.is_trigger() { Target::axis(axis) } else { Target::Axis(axis, span) })
}

/// A hat's mask can name several directions.
fn sources(text: &str) -> Option<Vec<Source>> {
    let (span, text) = split_sign(text);
    let (kind, number) = text.strip_suffix('~').unwrap_or(text).split_at_checked(1)?;
    Some(match kind {
        "a" => vec![Source {
            element: Element::Axis(number.parse().ok()?),
            span,
            is_inverted: text.ends_with('~'),
        }],
        "b" => vec![Source::new(Element::Button(number.parse().ok()?), Span::Positive)],
        "h" => {
            let (hat, mask) = number.split_once('.')?;
            let (hat, mask) = (hat.parse().ok()?, mask.parse::<u16>().ok().filter(|mask| *mask < 16)?);
            let directions = HAT.into_iter().filter(|(bit, ..)| mask & bit != 0);
            directions.map(|(_, axis, span)| Source::new(axis(hat), span)).collect()
        }
        _ => return None,
    })
}

impl Span {
    fn sign(self) -> &'static str {
        match self {
            Self::Whole => "",
            Self::Positive => "+",
            Self::Negative => "-",
        }
    }
}

/// As a mapping names it, such as `dpup` or `-leftx`.
impl fmt::Display for Target {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Button(PadButton(number)) => match BUTTONS.get(usize::from(number)) {
                Some(&"") | None => write!(out, "button{number}"),
                Some(name) => write!(out, "{name}"),
            },
            Self::Axis(axis, _) if axis.is_trigger() => write!(out, "{}", AXES[axis as usize]),
            Self::Axis(axis, span) => write!(out, "{}{}", span.sign(), AXES[axis as usize]),
        }
    }
}

/// As a mapping names it, such as `b3` or `+a1`.
impl fmt::Display for Source {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.element {
            Element::Button(number) => write!(out, "b{number}"),
            Element::Axis(number) => {
                write!(out, "{}a{number}{}", self.span.sign(), if self.is_inverted { "~" } else { "" })
            }
            Element::HatX(hat) | Element::HatY(hat) => {
                let direction =
                    HAT.iter().find(|(_, axis, span)| (axis(hat), *span) == (self.element, self.span));
                write!(out, "h{hat}.{}", direction.map_or(0, |(bit, ..)| *bit))
            }
        }
    }
}

impl fmt::Display for Mapping {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "{},{},",
            self.guid,
            self.name.replace(|letter: char| letter == ',' || letter.is_control(), " ")
        )?;
        for (target, source) in &self.entries {
            write!(out, "{target}:{source},")?;
        }
        write!(out, "platform:{PLATFORM},")
    }
}
