//! Reads a `.sprites` file, whose format is in `docs/makers/art.md`.

use std::path::Path;
use std::sync::LazyLock;

use gambade_files::{Place, Problem, message};
use indexmap::IndexMap;

use crate::{Picture, built_in};

/// By the character that stands for it. Any other character is see-through.
static PALETTE: LazyLock<[u32; 256]> = LazyLock::new(|| {
    let mut palette = [0; 256];
    for line in built_in::PALETTE.lines().filter(|line| !line.starts_with('#')) {
        let value = line.split(' ').nth(1).and_then(|hex| u32::from_str_radix(hex, 16).ok());
        palette[usize::from(line.as_bytes()[0])] = 0xff00_0000 | value.expect("the shipped palette is valid");
    }
    palette
});

/// The colour that a character of `palette.txt` stands for.
pub fn colour(letter: char) -> u32 {
    PALETTE.get(letter as usize).copied().unwrap_or(0)
}

/// The frames of each sprite, by its subject and name.
pub fn read<'a>(path: &Path, text: &'a str) -> Result<IndexMap<(&'a str, &'a str), Vec<Picture>>, Problem> {
    let lines = (1..).zip(text.lines().map(str::trim));
    let mut lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')).peekable();
    let fault = |line, cause| Problem { place: Place::Text(line, 1), ..Problem::new(path, cause) };
    let (mut sprites, palette) = (IndexMap::<_, Vec<Picture>>::new(), &*PALETTE);
    while let Some((first, header)) = lines.next() {
        let name = header.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')?.split_once('/'));
        let name = name.ok_or_else(|| fault(first, message!("sheet-no-header")))?;
        let mut picture = Picture::default();
        while let Some((line, row)) = lines.next_if(|(_, line)| !line.starts_with('[')) {
            if picture.width != 0 && row.len() != picture.width {
                return Err(fault(
                    line,
                    message!("sheet-uneven", found = row.len(), expected = picture.width),
                ));
            }
            picture.width = row.len();
            picture.pixels.extend(row.bytes().map(|letter| palette[usize::from(letter)]));
        }
        let (width, height) = Picture::SCREEN;
        if !(1..=width).contains(&picture.width) || picture.height() > height {
            return Err(fault(first, message!("sheet-size", width = width, height = height)));
        }
        sprites.entry(name).or_default().push(picture);
    }
    Ok(sprites)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sheet_reads_the_same_with_any_line_ends_and_a_fault_names_its_line() {
        let read = |text| read(Path::new(""), text).map_err(|problem| (problem.place, problem.cause.id));
        let spark = read("[object/spark]\r\n.t \r\n# Glow\r\nt.\r\n\r\n[object/spark]\r\nt").unwrap();
        assert_eq!(spark[&("object", "spark")][0].pixels, [0, colour('t'), colour('t'), 0]);
        assert_eq!(spark[0].len(), 2);
        assert_eq!(read("tt\n"), Err((Place::Text(1, 1), "sheet-no-header".into())));
        assert_eq!(read("[a/b]\ntt\nt"), Err((Place::Text(3, 1), "sheet-uneven".into())));
        assert_eq!(read("\n[a/b]\n[a/c]\nt"), Err((Place::Text(2, 1), "sheet-size".into())));
    }
}
