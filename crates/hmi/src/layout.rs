//! The keyboard's layout: which [`Key`] each position is, and what is printed on it.

use std::collections::BTreeMap;

use gambade_files::{Message, message};

use crate::{Chord, Key};

/// USB usages of the keys that carry a character, each with its code and character on a US keyboard.
fn character_keys() -> impl Iterator<Item = (u16, Key, char)> {
    const OTHERS: [(u16, u8, char); 15] = [
        (45, 189, '-'),
        (46, 187, '='),
        (47, 219, '['),
        (48, 221, ']'),
        (49, 220, '\\'),
        (51, 186, ';'),
        (52, 222, '\''),
        (53, 192, '`'),
        (54, 188, ','),
        (55, 190, '.'),
        (56, 191, '/'),
        (100, 226, '<'),
        (133, 108, ','),
        (135, 223, '\\'),
        (137, 225, '¥'),
    ];
    let plain = (4..).zip("abcdefghijklmnopqrstuvwxyz1234567890".chars());
    let plain = plain.map(|(position, us)| (position, Key::letter(us), us));
    plain.chain(OTHERS.map(|(position, code, us)| (position, Key(code), us)))
}

/// Keys that are the same on every layout: USB usage, code, and the end of their message's id.
const NAMED_KEYS: [(u16, u8, &str); 35] = [
    (40, 13, "enter"),
    (88, 13, "enter"),
    (41, 27, "escape"),
    (42, 8, "backspace"),
    (43, 9, "tab"),
    (44, 32, "space"),
    (57, 20, "caps-lock"),
    (70, 44, "print"),
    (71, 145, "scroll-lock"),
    (72, 19, "pause"),
    (73, 45, "insert"),
    (74, 36, "home"),
    (75, 33, "page-up"),
    (76, 46, "delete"),
    (77, 35, "end"),
    (78, 34, "page-down"),
    (79, 39, "right"),
    (80, 37, "left"),
    (81, 40, "down"),
    (82, 38, "up"),
    (83, 144, "num-lock"),
    (101, 93, "menu"),
    (127, 173, "mute"),
    (128, 175, "volume-up"),
    (129, 174, "volume-down"),
    (138, 28, "convert"),
    (139, 29, "no-convert"),
    (224, 17, "ctrl"),
    (228, 17, "ctrl"),
    (225, 16, "shift"),
    (229, 16, "shift"),
    (226, 18, "alt"),
    (230, 18, "alt"),
    (227, 91, "meta"),
    (231, 92, "right-meta"),
];

/// USB usage, code and character of each key of the numpad.
fn numpad_keys() -> impl Iterator<Item = (u16, Key, char)> {
    let signs =
        [(84, 111, '/'), (85, 106, '*'), (86, 109, '-'), (87, 107, '+'), (98, 96, '0'), (99, 110, '.')];
    let digits = (1..=9).map(|digit| (88 + u16::from(digit), 96 + digit, char::from(b'0' + digit)));
    signs.into_iter().chain(digits).map(|(position, code, sign)| (position, Key(code), sign))
}

/// Punctuation on the position of the US letter A gets this code, and so on to Z.
const FIRST_SPARE: u8 = 193;
const F1: u8 = 112;

/// The character that each position gives without modifiers. The default is a US keyboard.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Layout {
    characters: BTreeMap<u16, char>,
}

impl FromIterator<(u16, char)> for Layout {
    /// Takes USB usages with their characters.
    fn from_iter<T: IntoIterator<Item = (u16, char)>>(characters: T) -> Self {
        let mut layout = Self::default();
        characters.into_iter().for_each(|(position, character)| layout.learn(position, character));
        layout
    }
}

impl Layout {
    /// Records the character at the USB usage `position`.
    pub fn learn(&mut self, position: u16, character: char) {
        if !character.is_control() && !character.is_whitespace() {
            self.characters.insert(position, character);
        }
    }

    /// The key at the USB usage `position`: a letter from A to Z by its label, any other by its place.
    pub fn key_at(&self, position: u16) -> Key {
        let Some((_, us_key, us)) = character_keys().find(|key| key.0 == position) else {
            return fixed_key_at(position);
        };
        match self.character(position, us) {
            letter if letter.is_ascii_alphabetic() => Key::letter(letter),
            other if us.is_ascii_alphabetic() && !is_of_another_script(other) => {
                Key(FIRST_SPARE + (us_key.0 - b'A'))
            }
            _ => us_key,
        }
    }

    fn character(&self, position: u16, us: char) -> char {
        self.characters.get(&position).copied().unwrap_or(us)
    }

    /// What is printed on the key, as a message to translate.
    pub fn label(&self, key: Key) -> Message {
        let printed = character_keys().find(|&(position, ..)| self.key_at(position) == key);
        if let Some((position, _, us)) = printed {
            let character = self.character(position, us);
            // Keycaps show Latin and Cyrillic letters as capitals, but é and ù as they are typed.
            let capital = character.is_ascii() || is_of_another_script(character);
            let text = if capital { character.to_uppercase().collect() } else { character.to_string() };
            message!("key-printed", text = text)
        } else if let Some(button) = key.mouse_button() {
            message!(format!("key-mouse-{}", MOUSE_BUTTONS[button as usize]))
        } else if let Some((.., name)) = NAMED_KEYS.iter().find(|named| named.1 == key.0) {
            message!(format!("key-{name}"))
        } else if let Some((.., sign)) = numpad_keys().find(|numpad| numpad.1 == key) {
            message!("key-numpad", text = sign.to_string())
        } else if (F1..F1 + 24).contains(&key.0) {
            message!("key-printed", text = format!("F{}", key.0 - F1 + 1))
        } else {
            message!("key-elsewhere", code = key.0)
        }
    }

    /// The label of a shortcut, such as Ctrl+S.
    pub fn chord_label(&self, chord: Chord) -> Message {
        let held = chord.modifiers;
        let modifiers = [(held.shift, Key::SHIFT), (held.alt, Key::ALT), (held.ctrl, Key::CTRL)];
        modifiers.into_iter().filter(|(held, _)| *held).fold(self.label(chord.key), |rest, (_, modifier)| {
            message!("key-chord", modifier = self.label(modifier), rest = rest)
        })
    }

    /// Whether some layout has this key, so that a binding to it can work.
    pub(crate) fn could_have(key: Key) -> bool {
        (FIRST_SPARE..FIRST_SPARE + 26).contains(&key.0)
            || key.mouse_button().is_some()
            || (key != Key::UNKNOWN && (0..=255).any(|position| Self::default().key_at(position) == key))
    }
}

const MOUSE_BUTTONS: [&str; 5] = ["left", "middle", "right", "back", "forward"];

/// What a file of bindings calls the key: what a US keyboard has on it.
pub(crate) fn english_name(key: Key) -> Option<String> {
    // Brazilian and Japanese keyboards have these, and two repeat the sign of another key.
    const EXTRA: [Key; 3] = [Key(108), Key(223), Key(225)];
    if let Some(button) = key.mouse_button() {
        Some(format!("mouse:{}", MOUSE_BUTTONS[button as usize]))
    } else if let Some((.., name)) = NAMED_KEYS.iter().find(|named| named.1 == key.0) {
        Some((*name).to_owned())
    } else if let Some((.., sign)) = numpad_keys().find(|numpad| numpad.1 == key) {
        Some(if sign == '+' { "numpad:plus".to_owned() } else { format!("numpad:{sign}") })
    } else if (F1..F1 + 24).contains(&key.0) {
        Some(format!("f{}", key.0 - F1 + 1))
    } else {
        character_keys().find(|known| known.1 == key && !EXTRA.contains(&key)).map(|(.., us)| us.to_string())
    }
}

fn fixed_key_at(position: u16) -> Key {
    let named = || NAMED_KEYS.iter().find(|named| named.0 == position).map(|named| Key(named.1));
    let numpad = || numpad_keys().find(|numpad| numpad.0 == position).map(|numpad| numpad.1);
    match position {
        58..=69 => Key(F1 + position as u8 - 58),
        104..=115 => Key(F1 + 12 + position as u8 - 104),
        _ => named().or_else(numpad).unwrap_or(Key::UNKNOWN),
    }
}

/// Past the Latin blocks and their accents, and outside the general punctuation and symbols.
fn is_of_another_script(character: char) -> bool {
    character >= '\u{370}' && !('\u{1e00}'..='\u{2bff}').contains(&character)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// Positions in reading order, with the extra key of ISO keyboards before the last row.
    const POSITIONS: [u16; 48] = [
        53, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 45, 46, 20, 26, 8, 21, 23, 28, 24, 12, 18, 19, 47, 48, 4,
        22, 7, 9, 10, 11, 13, 14, 15, 51, 52, 49, 100, 29, 27, 6, 25, 5, 17, 16, 54, 55, 56,
    ];
    const US: &str = "`1234567890-=qwertyuiop[]asdfghjkl;'\\<zxcvbnm,./";
    const FR: &str = "²&é\"'(-è_çà)=azertyuiop^$qsdfghjklmù*<wxcvbn,;:!";
    const DE: &str = "^1234567890ß´qwertzuiopü+asdfghjklöä#<yxcvbnm,.-";
    const DVORAK: &str = "`1234567890[]',.pyfgcrl/=aoeuidhtns-\\<;qjkxbmwvz";
    const RU: &str = "ё1234567890-=йцукенгшщзхъфывапролджэ\\/ячсмитьбю.";

    fn layout(characters: &str) -> Layout {
        POSITIONS.into_iter().zip(characters.chars()).collect()
    }

    #[test]
    fn every_character_key_has_its_own_code_and_its_own_label() {
        for characters in [US, FR, DE, DVORAK, RU] {
            let layout = layout(characters);
            let keys = POSITIONS.map(|position| layout.key_at(position));
            assert_eq!(BTreeSet::from(keys).len(), characters.chars().count(), "{characters}");
            for (key, character) in keys.into_iter().zip(characters.chars()) {
                assert!(Layout::could_have(key), "{character}");
                let labels = [character.to_string(), character.to_uppercase().collect()];
                assert!(labels.map(|text| message!("key-printed", text = text)).contains(&layout.label(key)));
            }
        }
    }

    #[test]
    fn latin_letters_go_by_label_and_all_else_by_position() {
        let (us_w, us_m, us_1) = (26, 16, 30);
        assert_eq!(layout(FR).key_at(us_w), Key::letter('Z'));
        assert_eq!(layout(RU).key_at(us_w), Key::letter('W'));
        assert_eq!(layout(FR).key_at(us_1), Key(49));
        assert_eq!(layout(FR).key_at(us_m), Key(205));
        assert_eq!(layout(FR).label(Key(222)), message!("key-printed", text = "ù"));
    }

    #[test]
    fn other_keys_have_the_codes_of_windows() {
        let keys =
            [44, 58, 67, 80, 92, 98, 225, 229, 300].map(|position| Layout::default().key_at(position).0);
        assert_eq!(keys, [32, 112, 121, 37, 100, 96, 16, 16, 0]);
    }

    #[test]
    fn a_key_of_another_layout_does_not_borrow_a_wrong_label() {
        assert_eq!(layout(US).label(Key(205)).id, "key-elsewhere");
        assert_eq!(layout(FR).label(Key(186)).id, "key-elsewhere");
    }
}
