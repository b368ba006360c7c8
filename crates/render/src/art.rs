//! The built-in sprites, read from their text the first time that one is drawn.

use std::collections::HashMap;
use std::sync::LazyLock;

use gambade_content::{Class, Picture, TILE_CLASSES, Theme, built_in};

/// By the character that stands for it. Any other character is see-through.
static PALETTE: LazyLock<[u32; 256]> = LazyLock::new(|| {
    let mut palette = [0; 256];
    for line in built_in::PALETTE.lines().filter(|line| !line.starts_with('#')) {
        let value = line.split(' ').nth(1).and_then(|hex| u32::from_str_radix(hex, 16).ok());
        palette[usize::from(line.as_bytes()[0])] = 0xff00_0000 | value.expect("the shipped palette is valid");
    }
    palette
});

/// Frames by subject, then by name: `[scout/run]` is the subject `scout`.
type Sprites = HashMap<&'static str, HashMap<&'static str, Vec<Picture>>>;

static SPRITES: LazyLock<Sprites> = LazyLock::new(|| {
    let (mut sprites, palette) = (Sprites::new(), &*PALETTE);
    for frame in built_in::SPRITES.iter().flat_map(|(_, sheet)| sheet.split("\n[").skip(1)) {
        let (header, rows) = frame.split_once("]\n").expect("a frame has a header");
        let (subject, name) = header.split_once('/').expect("a frame has a subject");
        let mut picture = Picture::default();
        for row in rows.lines().filter(|row| !row.is_empty() && !row.starts_with('#')) {
            picture.width = row.len();
            picture.pixels.extend(row.bytes().map(|letter| palette[usize::from(letter)]));
        }
        sprites.entry(subject).or_default().entry(name).or_default().push(picture);
    }
    sprites
});

/// The colour that a character of `palette.txt` stands for.
pub fn colour(letter: char) -> u32 {
    PALETTE[letter as usize]
}

/// Empty if there is no such sprite.
pub fn frames(subject: &str, name: &str) -> &'static [Picture] {
    SPRITES.get(subject).and_then(|named| named.get(name)).map_or(&[], Vec::as_slice)
}

/// A picture for a user interface: `SUBJECT/NAME`, `SUBJECT/NAME/FRAME`, `palette/THEME/CLASS` for the editor's,
/// or `diagram/CONTROL` for a pad with that control lit.
pub fn named_picture(id: &str) -> Option<Picture> {
    let frame = |subject, name, frame: usize| {
        let frames = frames(subject, name);
        frames.get(frame % frames.len().max(1)).cloned()
    };
    match id.split('/').collect::<Vec<_>>()[..] {
        ["palette", theme, class] if TILE_CLASSES.contains(&class) || Class::named(class).is_some() => {
            Some(crate::icon(Theme::named(theme)?, class))
        }
        ["diagram", control] => crate::pad_diagram::pad_diagram(control),
        [subject, name] => frame(subject, name, 0),
        [subject, name, number] => frame(subject, name, number.parse().ok()?),
        _ => None,
    }
}

/// Whether the art has such a sprite.
pub fn has_picture(subject: &str, name: &str) -> bool {
    !frames(subject, name).is_empty()
}

/// One frame of a sprite that loops. A sprite that does not exist is an empty picture.
pub fn sprite(subject: &str, name: &str, frame: u32) -> &'static Picture {
    static NOTHING: Picture = Picture { width: 0, pixels: Vec::new() };
    let frames = frames(subject, name);
    debug_assert!(!frames.is_empty(), "no sprite {subject}/{name}");
    frames.get(frame as usize % frames.len().max(1)).unwrap_or(&NOTHING)
}

/// A number that looks random but depends on the cell alone.
pub fn scatter(x: i64, y: i64) -> u32 {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca6b);
    (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 12
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sprite_is_a_rectangle_in_the_palette_of_32_colours() {
        assert_eq!(PALETTE.iter().filter(|colour| **colour != 0).count(), 32);
        for (sheet, text) in built_in::SPRITES {
            for frame in text.split("\n[").skip(1) {
                let rows: Vec<&str> =
                    frame.lines().skip(1).filter(|row| !row.is_empty() && !row.starts_with('#')).collect();
                let is_sound = |row: &&str| {
                    row.len() == rows[0].len() && row.chars().all(|dot| dot == '.' || colour(dot) != 0)
                };
                assert!(rows.iter().all(is_sound), "{sheet}: {:?}", frame.lines().next());
            }
        }
    }
}
