//! From a map's objects to the start and the things.

use std::collections::HashMap;
use std::path::Path;

use gambade_core::{Hero, Kind, Level, Patrol, Point, Rect, STEPS_PER_SECOND, TILE, Terrain, Thing, ThingId};
use gambade_files::settings::{boolean, number, whole_number};
use gambade_files::{Message, Problem, message};
use serde_json::Value;

use super::format::{MapFile, ObjectFile, class};
use super::tilesets::Tilesets;

/// No position, size or trip is larger than this many tiles, so that no sum overflows.
const FARTHEST: f64 = 5_000_000.0;
const CLASSES: &str =
    "start, exit, checkpoint, sign, spring, platform, crumble, refill, switch, door, key, chest, encounter";

pub fn place(
    path: &Path,
    map: &MapFile,
    terrain: Terrain,
    objects: &[&ObjectFile],
    tilesets: &Tilesets,
) -> Result<(Level, Vec<Problem>), Problem> {
    let (mut start, mut things, mut warnings) = (None, Vec::new(), Vec::new());
    let (mut doors, mut links) = (HashMap::new(), Vec::new());
    for object in objects {
        let mut class = class(&object.kind, &object.class);
        if let Some(id) = object.gid.filter(|_| class.is_empty()) {
            class = tilesets.class_of(id);
        }
        let fault = |cause| Problem::in_field(path, format!("{class} #{}", object.id), cause);
        let area = area(object, map).ok_or_else(|| fault(message!("level-object-far")))?;
        let kind = kind(&class, object).map_err(fault)?;
        if matches!(class.as_str(), "start" | "checkpoint") {
            check_room(&terrain, area.feet()).map_err(fault)?;
        }
        match kind {
            Some(Kind::Door | Kind::LockedDoor) => _ = doors.insert(object.id, ThingId(things.len() as u32)),
            Some(Kind::Switch(_)) => {
                links.push((things.len(), object.properties.get("door"), fault(message!("level-no-door"))))
            }
            Some(_) => {}
            None if class.is_empty() => {}
            None if class != "start" => warnings.push(fault(message!("entry-unknown", known = CLASSES))),
            None if start.is_some() => warnings.push(fault(message!("level-second-start"))),
            None => start = Some(area.feet()),
        }
        things.extend(kind.map(|kind| Thing { area, kind }));
    }
    for (switch, link, broken) in links {
        let door = link.and_then(|link| doors.get(&whole_number(link, 0..=u32::MAX).ok()?).copied());
        things[switch].kind = Kind::Switch(door);
        warnings.extend(door.is_none().then_some(broken));
    }
    let start = start.ok_or_else(|| Problem::new(path, message!("level-no-start")))?;
    if !things.iter().any(|thing| thing.kind == Kind::Exit) {
        warnings.push(Problem::new(path, message!("level-no-exit")));
    }
    Ok((Level::new(terrain, start, things), warnings))
}

fn check_room(terrain: &Terrain, feet: Point) -> Result<(), Message> {
    let (column, row) = (feet - Point::new(0, 1)).cell();
    if !(0..terrain.width()).contains(&column) || !(0..terrain.height()).contains(&row) {
        Err(message!("level-outside"))
    } else if terrain.blocks(Rect::standing(feet, Hero::WIDTH, Hero::HEIGHT)) {
        Err(message!("level-in-wall", column = column, row = row))
    } else {
        Ok(())
    }
}

/// A tile object hangs from its bottom left corner. A point stands for one tile with its feet there.
fn area(object: &ObjectFile, map: &MapFile) -> Option<Rect> {
    let scale = |pixels: f64, cell: u32| {
        let tiles = pixels / f64::from(cell);
        (tiles.abs() <= FARTHEST).then(|| sub_pixels(tiles))
    };
    let (left, y) = (scale(object.x, map.tilewidth)?, scale(object.y, map.tileheight)?);
    let (width, height) = (scale(object.width, map.tilewidth)?, scale(object.height, map.tileheight)?);
    let top = if object.gid.is_some() { y - height } else { y };
    Some(match width.min(height) {
        ..=0 => Rect::standing(Point::new(left, y), TILE, TILE),
        _ => Rect { left, top, right: left + width, bottom: top + height },
    })
}

fn sub_pixels(tiles: f64) -> i64 {
    (tiles * TILE as f64).round() as i64
}

fn kind(class: &str, object: &ObjectFile) -> Result<Option<Kind>, Message> {
    let required =
        |name| object.properties.text(name).ok_or_else(|| message!("level-property-missing", name = name));
    Ok(Some(match class {
        "exit" => Kind::Exit,
        "checkpoint" => Kind::Checkpoint,
        "sign" => Kind::Sign(object.properties.text("text").unwrap_or_default()),
        "spring" => Kind::Spring,
        "platform" => Kind::Platform(patrol(object)?),
        "crumble" => Kind::Crumble,
        "refill" => Kind::Refill,
        "switch" => Kind::Switch(None),
        "door" if property(object, "locked", false, boolean)? => Kind::LockedDoor,
        "door" => Kind::Door,
        "key" => Kind::Key,
        "chest" => {
            let count = property(object, "count", 1, |value| whole_number(value, 1..=99))?;
            Kind::Chest { item: required("item")?, count: count as u16 }
        }
        "encounter" => Kind::Monster { encounter: required("encounter")?, patrol: patrol(object)? },
        _ => return Ok(None),
    }))
}

fn patrol(object: &ObjectFile) -> Result<Patrol, Message> {
    let tiles = |name| property(object, name, 0.0, |value| number(value, -1000.0..=1000.0));
    let (dx, dy) = (tiles("dx")?, tiles("dy")?);
    // At most 30 tiles a second, which is as fast as a dash.
    let least = (dx.abs().max(dy.abs()) / 3.0).ceil().max(1.0) / 10.0;
    let seconds = property(object, "seconds", least.max(2.0), |value| number(value, least..=600.0))?;
    let steps = (seconds * f64::from(STEPS_PER_SECOND)).round() as u32;
    Ok(Patrol { travel: Point::new(sub_pixels(dx), sub_pixels(dy)), steps })
}

fn property<T>(
    object: &ObjectFile,
    name: &str,
    default: T,
    read: impl FnOnce(&Value) -> Result<T, Message>,
) -> Result<T, Message> {
    let value = object.properties.get(name).map_or(Ok(default), read);
    value.map_err(|cause| message!("level-property", name = name, cause = cause))
}
