//! The art that a frame is drawn with: a pack's, in one of its themes.

use std::sync::Arc;

pub use gambade_content::colour;
use gambade_content::{Art, Decor, Pack, Picture, Sprite};

/// A pack's art, and the theme in use.
#[derive(Debug, Clone, Copy)]
pub struct Scenery<'a> {
    pub(crate) art: &'a Art,
    theme: &'a str,
    /// In sixteenths.
    pub(crate) frost: u32,
}

impl<'a> Scenery<'a> {
    /// A theme that the pack lacks is its default one.
    pub fn new(pack: &'a Pack, theme: &str) -> Self {
        Self { art: &pack.art, theme: &pack.theme(theme).id, frost: 0 }
    }

    /// The same, under from 0 to 16 sixteenths of frost.
    pub fn frozen(self, frost: u32) -> Self {
        Self { frost: frost.min(16), ..self }
    }

    /// One frame of an object, which a theme may have its own picture for.
    pub(crate) fn object(self, name: &str, frame: u32) -> &'a Picture {
        self.art
            .get(self.theme, name)
            .map_or_else(|| self.art.frame("object", name, frame), |own| own.frame(frame))
    }

    /// One frame of a sprite of the theme.
    pub(crate) fn sprite(self, name: &str, frame: u32) -> &'a Picture {
        self.art.frame(self.theme, name, frame)
    }

    /// The one picture that some themes have in place of a sky.
    pub(crate) fn backdrop(self) -> Option<&'a Picture> {
        Some(self.art.get(self.theme, "backdrop")?.frame(0))
    }

    /// The sprite that stands for a class of tile or of object, and which of its frames.
    pub fn icon(self, class: &str) -> Option<(&'a Arc<Sprite>, u32)> {
        let is_a_tile =
            ["solid", "spikes"].contains(&class) || Decor::ALL.iter().any(|decor| decor.0 == class);
        let (subject, name, frame) = match class {
            "one-way" => (self.theme, "ledge", 1),
            "platform" => ("object", class, 1),
            _ if is_a_tile => (self.theme, class, 0),
            _ => ("object", class, 0),
        };
        Some((self.art.get(subject, name)?, frame))
    }
}

/// A number that looks random but depends on the cell alone.
pub fn scatter(x: i64, y: i64) -> u32 {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca6b);
    (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 12
}

#[cfg(test)]
mod tests {
    use gambade_content::{Class, TILE_CLASSES, built_in};

    use super::*;

    #[test]
    fn every_sprite_is_in_the_palette_of_32_colours() {
        assert_eq!(('!'..='~').filter(|letter| colour(*letter) != 0).count(), 32);
        let pack = Pack::built_in();
        let sheets = pack.files.under("art").map(|file| (&*file.path, str::from_utf8(&file.bytes).unwrap()));
        let mut sheets: Vec<_> = sheets.collect();
        for sheet in built_in::interface_sheets() {
            sheets.push(sheet);
        }
        for (path, text) in sheets {
            let rows = text.lines().filter(|row| !row.starts_with(['#', '[']));
            assert!(
                rows.flat_map(str::chars).all(|dot| dot == '.' || colour(dot) != 0),
                "{}",
                path.display()
            );
        }
    }

    #[test]
    fn every_class_has_an_icon_in_every_theme() {
        let pack = Pack::built_in();
        for theme in &pack.themes {
            for class in Class::all().map(|class| class.name).chain(TILE_CLASSES) {
                assert!(Scenery::new(&pack, &theme.id).icon(class).is_some(), "{}: {class}", theme.id);
            }
        }
    }
}
