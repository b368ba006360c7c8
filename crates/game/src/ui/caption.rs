//! Text with key caps in it.

use gambade_render::has_picture;
use unicode_bidi::{Direction, get_base_direction_full};

/// Stands on both sides of a key's label inside a text. It is a private-use character.
const KEY_MARK: char = '\u{e000}';
/// Parts a glyph's picture from its label.
const GLYPH_MARK: char = '\u{e001}';
/// Enough for any sign, and few enough to lay out within a frame.
const MOST_CHARACTERS: usize = 600;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Caption(pub Vec<Piece>);

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Piece {
    Text(String),
    Key(String),
    /// A pad's button, which is drawn as this picture of the art.
    Glyph {
        picture: String,
        label: String,
    },
}

impl Piece {
    pub fn text(&self) -> &str {
        let (Self::Text(text) | Self::Key(text) | Self::Glyph { label: text, .. }) = self;
        text
    }
}

impl Caption {
    /// Marks a label, so that it is a key cap in the caption of any text that it is put in.
    pub(crate) fn key(label: &str) -> String {
        format!("{KEY_MARK}{}{KEY_MARK}", label.replace(' ', "\u{a0}"))
    }

    /// The same for a pad's button.
    pub(crate) fn glyph(picture: &str, label: &str) -> String {
        Self::key(&format!("{picture}{GLYPH_MARK}{label}"))
    }

    pub(crate) fn new(text: &str) -> Self {
        let text: String = text.trim().chars().take(MOST_CHARACTERS).collect();
        let piece = |(index, text): (usize, &str)| match text.split_once(GLYPH_MARK) {
            _ if index % 2 == 0 => Piece::Text(text.to_owned()),
            Some((picture, label))
                if picture.strip_prefix("pad/").is_some_and(|name| has_picture("pad", name)) =>
            {
                Piece::Glyph { picture: picture.to_owned(), label: label.to_owned() }
            }
            _ => Piece::Key(text.to_owned()),
        };
        Self(text.split(KEY_MARK).enumerate().filter(|(_, text)| !text.is_empty()).map(piece).collect())
    }

    /// As a screen reader says it.
    pub fn plain(&self) -> String {
        self.0.iter().map(Piece::text).collect()
    }

    /// Its words decide this. A key's label does not, as it is in the keyboard's script.
    pub fn is_right_to_left(&self) -> bool {
        let direction = |piece: &Piece| match piece {
            Piece::Text(text) => get_base_direction_full(text.as_str()),
            Piece::Key(_) | Piece::Glyph { .. } => Direction::Mixed,
        };
        self.0.iter().map(direction).find(|direction| *direction != Direction::Mixed) == Some(Direction::Rtl)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_at_the_start_does_not_turn_a_hebrew_sign_round() {
        let is_right_to_left =
            |words| Caption::new(&format!("{} {words}", Caption::key("Space"))).is_right_to_left();
        assert_eq!(["כדי לקפוץ", "to jump", "!"].map(is_right_to_left), [true, false, false]);
    }
}
