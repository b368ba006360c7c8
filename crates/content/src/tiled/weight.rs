//! What a map, a tileset or a template will weigh in memory, known before any of it is kept.

use std::path::Path;

use gambade_files::{Budget, Problem};
use quick_xml::events::{BytesStart, Event};

/// A text that is a list in the JSON model weighs up to this for each of its bytes.
const LIST_BYTE: usize = (Budget::OBJECT + 2 * Budget::FIELD + Budget::ITEM) / "0,0 ".len();

/// Whether these keys lead to the tile ids of a layer, or of one of its chunks.
pub fn is_cells(keys: &[&str]) -> bool {
    match keys {
        [layers @ .., "chunks", "", "data"] | [layers @ .., "data"] => {
            (1..=4 * super::LAYER_LIMIT).contains(&layers.len())
                && layers.chunks(2).all(|pair| pair == ["layers", ""])
        }
        _ => false,
    }
}

/// It stops at a fault of syntax, as the reading will.
pub fn spend_on_xml(budget: &mut Budget, path: &Path, text: &str) -> Result<(), Problem> {
    budget.spend(path, text.len())?;
    let (mut reader, mut in_cells) = (quick_xml::Reader::from_str(text), false);
    loop {
        match reader.read_event() {
            Ok(Event::Empty(tag)) if in_cells && tag.name().as_ref() == b"tile" && tag.len() < 32 => {}
            Ok(Event::Empty(tag)) => budget.spend(path, element(&tag))?,
            Ok(Event::Start(tag)) => {
                in_cells = matches!(tag.name().as_ref(), b"data" | b"chunk");
                budget.spend(path, element(&tag))?;
            }
            Ok(Event::End(_)) => in_cells = false,
            Ok(Event::Eof) | Err(_) => return Ok(()),
            Ok(_) => {}
        }
    }
}

fn element(tag: &BytesStart<'_>) -> usize {
    let fields = tag
        .attributes()
        .with_checks(false)
        .map_while(Result::ok)
        .map(|field| match field.key.as_ref() {
            b"points" | b"wangid" | b"terrain" => Budget::FIELD + LIST_BYTE * field.value.len(),
            _ => Budget::FIELD,
        })
        .sum::<usize>();
    // These are given their defaults.
    let least = match tag.name().as_ref() {
        b"object" | b"layer" | b"objectgroup" | b"imagelayer" | b"group" => 7,
        _ => 2,
    };
    Budget::OBJECT + Budget::ITEM + fields.max(least * Budget::FIELD)
}
