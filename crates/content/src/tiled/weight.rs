//! What a map, a tileset or a template will weigh in memory, known before any of it is kept.

use std::path::Path;

use gambade_files::{Budget, Problem};
use quick_xml::events::{BytesStart, Event};

/// One item of an attribute that is a list in the JSON model. The heaviest are points.
const LISTED: usize = Budget::OBJECT + 2 * Budget::FIELD + Budget::ITEM;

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
    budget.spend_on_text(path, text)?;
    let mut reader = quick_xml::Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    // For each open element, whether its children are cells, which are kept as text.
    let mut holds_cells = Vec::new();
    loop {
        match reader.read_event() {
            Ok(Event::Start(tag)) => {
                let name = tag.name().into_inner();
                if !(holds_cells.last() == Some(&true) && name == b"tile" && tag.len() < 32) {
                    budget.spend(path, element(&tag))?;
                }
                holds_cells.push(matches!(name, b"data" | b"chunk"));
            }
            Ok(Event::End(_)) => _ = holds_cells.pop(),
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
            b"points" | b"wangid" | b"terrain" => {
                Budget::FIELD + LISTED * field.value.iter().filter(|byte| **byte == b',').count()
            }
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
