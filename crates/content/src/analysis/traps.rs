//! What spoils a level and shows with no search. Such a level still opens and plays.

use std::collections::HashSet;

use gambade_core::{Hero, ObjectId, ObjectKind, Rect, TILE, Tile};
use gambade_files::{Message, message};

use super::{LevelAnalysis, Placed};
use crate::{LevelFile, Tilesets};

/// Each cause comes with the index of the placed object at fault.
pub fn find(analysis: &LevelAnalysis, file: &LevelFile, tilesets: &Tilesets) -> Vec<(usize, Message)> {
    let has_key = analysis.things.iter().any(|thing| thing.kind == ObjectKind::Key);
    let opened: HashSet<ObjectId> = analysis.things.iter().filter_map(|thing| door_of(&thing.kind)).collect();
    let hero = analysis.start.map(|feet| Rect::standing(feet, Hero::WIDTH, Hero::HEIGHT));
    let cause = |placed: &Placed| {
        let kind = placed.thing.map(|ObjectId(index)| &analysis.things[index as usize].kind);
        match (placed.class.as_str(), kind) {
            ("start" | "checkpoint", _) => {
                let (column, row) = placed.area.feet().standing_cell();
                (tilesets.tile_at(file, (column, row)) == Tile::Spikes)
                    .then(|| message!("level-on-spikes", column = column, row = row))
            }
            ("exit", _) => is_off_the_map(placed.area, file).then(|| message!("level-exit-outside")),
            ("encounter", _) => hero?.overlaps(placed.area).then(|| message!("level-monster-on-start")),
            (_, Some(ObjectKind::LockedDoor)) => {
                (!has_key && !opened.contains(&placed.thing?)).then(|| message!("level-no-key"))
            }
            _ => None,
        }
    };
    analysis.placed.iter().enumerate().filter_map(|(index, placed)| Some((index, cause(placed)?))).collect()
}

fn door_of(kind: &ObjectKind) -> Option<ObjectId> {
    match kind {
        ObjectKind::Switch(door) => *door,
        ObjectKind::Brazier(brazier) => brazier.door,
        _ => None,
    }
}

/// The top is open, so an exit above the map may be in reach.
fn is_off_the_map(area: Rect, file: &LevelFile) -> bool {
    let (width, height) = (i64::from(file.size.0) * TILE, i64::from(file.size.1) * TILE);
    area.right <= 0 || area.left >= width || area.top >= height
}
