//! Ties switches and braziers to their doors, and what moves to its path.

use std::collections::HashMap;

use gambade_core::{ObjectId, ObjectKind, Path, Point, TILE};
use gambade_files::settings::{JsonObject, boolean, number, whole_number};
use gambade_files::{Message, message};
use serde_json::Value;

use super::{LevelAnalysis, Severity, steps, sub_pixels, typed};
use crate::{Class, LevelFile, property};

const MOST_CORNERS: usize = 256;
/// No corner is further from its path's origin than this many tiles.
const FARTHEST: f64 = 1000.0;

#[derive(Default)]
pub struct Links {
    /// Each object that names another, by its index, with the property and its value.
    wanted: Vec<(usize, &'static str, Option<Value>)>,
    /// By the id of their objects.
    paths: HashMap<u32, Path>,
}

impl Links {
    /// Takes note of the object that was placed last.
    pub fn note(
        &mut self,
        object: &JsonObject,
        analysis: &mut LevelAnalysis,
        file: &LevelFile,
    ) -> Result<(), Message> {
        let (index, placed) = (analysis.placed.len() - 1, &analysis.placed[analysis.placed.len() - 1]);
        let Some(class) = Class::named(&placed.class) else { return Ok(()) };
        for name in ["door", "path"].into_iter().filter(|name| class.has(name)) {
            let link = property(object, name).filter(|id| whole_number(id, 0..=0).is_err());
            if class.name == "switch" || (link.is_some() && file.moves.is_some()) {
                self.wanted.push((index, name, link.cloned()));
            }
        }
        if class.name == "path" {
            let (mut corners, is_closed) = corners(object, file.cell)?;
            let loops = is_closed || typed(object, "loop", false, boolean)?;
            self.paths.insert(placed.id, path(object, &corners, loops)?);
            corners.extend(loops.then(|| corners[0]));
            analysis.paths.push(corners.into_iter().map(|corner| corner + placed.area.feet()).collect());
        }
        Ok(())
    }

    pub fn tie(self, analysis: &mut LevelAnalysis, file: &LevelFile) {
        let doors = analysis.placed.iter().filter(|placed| placed.class == "door" && placed.id != 0);
        let doors: HashMap<u32, ObjectId> = doors.filter_map(|door| Some((door.id, door.thing?))).collect();
        for (index, name, link) in self.wanted {
            let id = link.and_then(|link| whole_number(&link, 1..=u32::MAX).ok());
            let Some(ObjectId(thing)) = analysis.placed[index].thing else { continue };
            let kind = &mut analysis.things[thing as usize].kind;
            match (name, id.and_then(|id| doors.get(&id)), id.and_then(|id| self.paths.get(&id))) {
                ("door", Some(&door), _) => open(kind, door),
                ("door", ..) => analysis.blame(file, Some(index), Severity::Flaw, message!("level-no-door")),
                (_, _, Some(path)) => follow(kind, path.clone()),
                _ => analysis.blame(file, Some(index), Severity::Flaw, message!("level-no-path")),
            }
        }
    }
}

fn open(kind: &mut ObjectKind, door: ObjectId) {
    match kind {
        ObjectKind::Brazier(brazier) => brazier.door = Some(door),
        _ => *kind = ObjectKind::Switch(Some(door)),
    }
}

fn follow(kind: &mut ObjectKind, path: Path) {
    *kind = match kind {
        ObjectKind::Monster { encounter, .. } => {
            ObjectKind::PathMonster { encounter: encounter.clone(), path }
        }
        ObjectKind::Saw(_) => ObjectKind::Saw(path),
        _ => ObjectKind::PathPlatform(path),
    };
}

/// From the object's origin, turned as it is. Says too whether it is a polygon.
fn corners(object: &JsonObject, cell: (u32, u32)) -> Result<(Vec<Point>, bool), Message> {
    let (sine, cosine) = object.get("rotation").and_then(Value::as_f64).unwrap_or(0.0).to_radians().sin_cos();
    let corner = |point: &Value| {
        let (x, y) = (point["x"].as_f64()?, point["y"].as_f64()?);
        let tiles =
            [(x * cosine - y * sine) / f64::from(cell.0), (x * sine + y * cosine) / f64::from(cell.1)];
        tiles
            .iter()
            .all(|it| it.abs() <= FARTHEST)
            .then(|| Point::new(sub_pixels(tiles[0]), sub_pixels(tiles[1])))
    };
    let points = object.get("polygon").or(object.get("polyline")).and_then(Value::as_array);
    let points = points.filter(|points| (2..=MOST_CORNERS).contains(&points.len()));
    let corners = points.and_then(|points| points.iter().map(corner).collect());
    let corners = corners.ok_or_else(|| message!("level-bad-path", most = MOST_CORNERS, tiles = FARTHEST))?;
    Ok((corners, object.contains_key("polygon")))
}

fn path(object: &JsonObject, corners: &[Point], loops: bool) -> Result<Path, Message> {
    let tiles = Path::new(corners, loops, 1, 0).length() as f64 / TILE as f64;
    // At most 30 tiles a second, which is as fast as a dash.
    let least = (tiles / 3.0).ceil().max(1.0) / 10.0;
    let seconds = typed(object, "seconds", least.max(2.0), |value| number(value, least..=least.max(600.0)))?;
    let rest = typed(object, "rest", 0.0, |value| number(value, 0.0..=60.0))?;
    Ok(Path::new(corners, loops, steps(seconds), steps(rest)))
}
