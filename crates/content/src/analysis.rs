//! Reads a level file's objects: where each is, what the rules make of it, and what is wrong.

mod links;
mod traps;
mod unlike_tiled;

use std::collections::BTreeSet;

use gambade_core::battle::{Rules, School};
use gambade_core::{Hero, Object, ObjectId, ObjectKind, Patrol, Point, Rect, STEPS_PER_SECOND, TILE, Tile};
use gambade_files::settings::{JsonObject, boolean, choice, number, quote};
use gambade_files::{Message, Problem, message};
use serde_json::Value;

use crate::shape::Shape;
use crate::{COLLIDES, Class, Content, FileLayer, LevelFile, Tilesets, built_in, classes, property};
use links::Links;

/// No position, size or trip is larger than this many tiles, so that no sum overflows.
const FARTHEST: f64 = 5_000_000.0;

/// How much a fault matters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The level cannot be played.
    Fatal,
    /// It can be played, but not as its maker meant.
    Flaw,
    /// Something is ignored, or drawn otherwise.
    Remark,
}

/// Something wrong with a level.
#[derive(Debug, Clone, PartialEq)]
#[allow(missing_docs)]
pub struct Fault {
    pub severity: Severity,
    pub problem: Problem,
    /// The index in [`LevelAnalysis::placed`] of the object at fault.
    pub object: Option<usize>,
}

/// Where an object is, in the level file and in the world.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Placed {
    pub layer: usize,
    /// In its layer.
    pub rank: usize,
    pub id: u32,
    pub class: String,
    pub area: Rect,
    /// What the rules make of it.
    pub thing: Option<ObjectId>,
}

/// All that a level file holds besides its cells.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct LevelAnalysis {
    pub name: String,
    #[deprecated = "use `LevelFile::theme`"]
    #[allow(deprecated)]
    pub theme: crate::Theme,
    pub start: Option<Point>,
    pub things: Vec<Object>,
    /// The property `talents`.
    pub has_talents: bool,
    /// The corners of each path, where they are in the level.
    pub paths: Vec<Vec<Point>>,
    /// Every object, known or not.
    pub placed: Vec<Placed>,
    /// The worst first.
    pub faults: Vec<Fault>,
}

/// The ids that a level's objects may name.
pub(crate) struct KnownIds<'a> {
    pub encounters: Vec<&'a str>,
    pub items: Vec<&'a str>,
}

impl<'a> KnownIds<'a> {
    fn of(rules: &'a Rules) -> Self {
        let items = rules.skills.iter().filter(|skill| skill.school == School::Item);
        Self {
            encounters: rules.encounters.iter().map(|encounter| encounter.id.as_str()).collect(),
            items: items.map(|item| item.id.as_str()).collect(),
        }
    }
}

impl LevelAnalysis {
    /// With `rules`, encounters and items that do not exist are faults too.
    pub fn of(level_file: &LevelFile, tilesets: &Tilesets, rules: Option<&Rules>) -> Self {
        Self::among(level_file, tilesets, rules.map(KnownIds::of).as_ref())
    }

    pub(crate) fn among(level_file: &LevelFile, tilesets: &Tilesets, ids: Option<&KnownIds<'_>>) -> Self {
        let file_name = || level_file.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let mut analysis =
            Self { name: text(&level_file.fields, "name").unwrap_or_else(file_name), ..Self::default() };
        let (mut links, mut said) = (Links::default(), BTreeSet::new());
        for (layer, (content, _, offset)) in level_file.placed_layers().enumerate() {
            let Content::Objects(objects) = &content.content else { continue };
            for (index, object) in objects.iter().enumerate() {
                let object = tilesets.completed(level_file.resolved(object));
                let mut class = tilesets.class_of_object(&object);
                if level_file.moves.is_none() && classes::is_later(&class) {
                    class.clear();
                }
                // A path is held by its origin.
                let shape = match level_file.moves.filter(|_| class != "path") {
                    Some(_) => Shape::of(&object, offset, tilesets),
                    None => Shape::plain(&object, offset),
                };
                let area = shape.and_then(|shape| area(shape, level_file.cell));
                let id = object.get("id").and_then(Value::as_u64).map_or(0, |id| id as u32);
                let difference =
                    unlike_tiled::in_object(&object, &class).filter(|it| said.insert(it.id.clone()));
                analysis.placed.push(Placed {
                    layer,
                    rank: index,
                    id,
                    class,
                    area: area.unwrap_or(Rect::of_cell(0, 0)),
                    thing: None,
                });
                let outcome = area
                    .ok_or((Severity::Fatal, message!("level-object-far")))
                    .and_then(|area| analysis.take(&object, area, level_file, tilesets, ids));
                let noted =
                    links.note(&object, &mut analysis, level_file).map_err(|cause| (Severity::Flaw, cause));
                if let Some((severity, cause)) =
                    outcome.and(noted).err().or(difference.map(|it| (Severity::Remark, it)))
                {
                    analysis.blame(level_file, Some(analysis.placed.len() - 1), severity, cause);
                }
            }
        }
        links.tie(&mut analysis, level_file);
        for (object, cause) in traps::find(&analysis, level_file, tilesets) {
            analysis.blame(level_file, Some(object), Severity::Flaw, cause);
        }
        analysis.check_whole(level_file, tilesets);
        analysis.faults.sort_by_key(|fault| fault.severity);
        analysis
    }

    fn blame(&mut self, level_file: &LevelFile, object: Option<usize>, severity: Severity, cause: Message) {
        let problem = match object.map(|index| &self.placed[index]) {
            Some(placed) => {
                Problem::in_field(&level_file.path, format!("{} #{}", placed.class, placed.id), cause)
            }
            None => Problem::new(&level_file.path, cause),
        };
        self.faults.push(Fault { severity, problem, object });
    }

    /// Makes the start or a thing of the object that was placed last.
    fn take(
        &mut self,
        object: &JsonObject,
        area: Rect,
        level_file: &LevelFile,
        tilesets: &Tilesets,
        ids: Option<&KnownIds<'_>>,
    ) -> Result<(), (Severity, Message)> {
        let Some(placed) = self.placed.last_mut() else { return Ok(()) };
        // An older level may have used one of the later names for something of its own, and must still open.
        let severity = if classes::is_later(&placed.class) { Severity::Flaw } else { Severity::Fatal };
        let kind = classes::read(&placed.class, object).map_err(|cause| (severity, cause))?;
        placed.thing = kind.is_some().then_some(ObjectId(self.things.len() as u32));
        self.things.extend(kind.clone().map(|kind| Object { area, kind }));
        match (placed.class.as_str(), kind, ids) {
            ("start", ..) if self.start.is_some() => Err((Severity::Remark, message!("level-second-start"))),
            (class @ ("start" | "checkpoint"), ..) => {
                self.start = self.start.or((class == "start").then_some(area.feet()));
                tilesets.check_room(level_file, area.feet()).map_err(|cause| (Severity::Fatal, cause))
            }
            (_, Some(ObjectKind::Monster { encounter, .. }), Some(ids))
                if !ids.encounters.contains(&&*encounter) =>
            {
                let cause = message!("level-unknown-encounter", id = &encounter);
                Err((Severity::Flaw, cause.suggesting(&encounter, ids.encounters.iter().copied())))
            }
            (_, Some(ObjectKind::Chest { item, .. }), Some(ids)) if !ids.items.contains(&&*item) => {
                let charms = level_file.charms.clone().unwrap_or_else(built_in::charms);
                let known = ids.items.iter().copied().chain(charms.iter().map(String::as_str));
                let cause = message!("level-unknown-item", id = &item).suggesting(&item, known);
                if charms.contains(&item) { Ok(()) } else { Err((Severity::Flaw, cause)) }
            }
            (class, None, _) if !["", "path"].contains(&class) => {
                let known: Vec<&str> = Class::all().map(|class| class.name).collect();
                Err((
                    Severity::Remark,
                    message!("entry-unknown", known = known.join(", ")).suggesting(class, known),
                ))
            }
            _ => Ok(()),
        }
    }

    fn check_whole(&mut self, level_file: &LevelFile, tilesets: &Tilesets) {
        let is_terrain = |layer: &&FileLayer| layer.collides() && property(&layer.fields, COLLIDES).is_none();
        let terrains = level_file.layers.iter().filter(is_terrain).count();
        let collides = level_file.layers.iter().any(FileLayer::collides);
        let offer = level_file.likely_ground().map(|index| quote(&level_file.layers[index].name().into()));
        let nothing_collides = match &offer {
            Some(layer) => message!("level-nothing-collides", layer = layer, property = COLLIDES),
            None => message!("level-no-terrain"),
        };
        let checks = [
            (
                !collides || offer.is_some(),
                if collides { Severity::Remark } else { Severity::Fatal },
                nothing_collides,
            ),
            (terrains > 1, Severity::Fatal, message!("level-two-terrains")),
            (self.start.is_none(), Severity::Fatal, message!("level-no-start")),
            (
                !self.things.iter().any(|thing| thing.kind == ObjectKind::Exit),
                Severity::Flaw,
                message!("level-no-exit"),
            ),
        ];
        checks
            .into_iter()
            .filter(|(fails, ..)| *fails)
            .for_each(|(_, severity, cause)| self.blame(level_file, None, severity, cause));
        unlike_tiled::in_layers(level_file)
            .into_iter()
            .for_each(|it| self.blame(level_file, None, Severity::Remark, it));
        self.check_theme(level_file);
        match typed(&level_file.fields, "talents", false, boolean) {
            Ok(has_talents) => self.has_talents = has_talents,
            Err(cause) => self.blame(level_file, None, Severity::Flaw, cause),
        }
        self.faults.extend(tilesets.faults.iter().cloned());
    }

    fn check_theme(&mut self, level_file: &LevelFile) {
        let Some(theme) = property(&level_file.fields, "theme") else { return };
        let known = level_file.themes.clone().unwrap_or_else(built_in::themes);
        if let Err(cause) = choice(theme, &known.iter().map(|name| (name.as_str(), ())).collect::<Vec<_>>()) {
            let cause = message!("entry-default-used", cause = cause);
            let severity = if level_file.themes.is_some() { Severity::Flaw } else { Severity::Remark };
            self.blame(level_file, None, severity, message!("level-property", name = "theme", cause = cause));
        }
        #[allow(deprecated)]
        {
            self.theme = crate::Theme::named(&level_file.theme()).unwrap_or_default();
        }
    }
}

impl Tilesets {
    /// How a cell collides. Empty outside the map.
    pub fn tile_at(&self, level_file: &LevelFile, (column, row): (i64, i64)) -> Tile {
        let width = i64::from(level_file.size.0);
        let index =
            (0..width).contains(&column).then(|| usize::try_from(row * width + column).ok()).flatten();
        let ids = level_file
            .layers
            .iter()
            .filter(|layer| layer.collides())
            .filter_map(|layer| layer.cells().get(index?));
        ids.map(|&id| self.tile(id)).rfind(|tile| *tile != Tile::Empty).unwrap_or_default()
    }

    /// Whether a hero can stand with their feet there.
    pub fn check_room(&self, level_file: &LevelFile, feet: Point) -> Result<(), Message> {
        let (width, height, (column, row)) =
            (i64::from(level_file.size.0), i64::from(level_file.size.1), feet.standing_cell());
        let is_solid =
            |(x, y): (i64, i64)| !(0..width).contains(&x) || self.tile_at(level_file, (x, y)) == Tile::Solid;
        if !(0..width).contains(&column) || !(0..height).contains(&row) {
            Err(message!("level-outside"))
        } else if Rect::standing(feet, Hero::WIDTH, Hero::HEIGHT).cells().any(is_solid) {
            Err(message!("level-in-wall", column = column, row = row))
        } else {
            Ok(())
        }
    }
}

/// A point stands for one tile with its feet there.
fn area(shape: Shape, cell: (u32, u32)) -> Option<Rect> {
    let scale = |pixels: f64, cell: u32| {
        Some(pixels / f64::from(cell)).filter(|it| it.abs() <= FARTHEST).map(sub_pixels)
    };
    // Each is rounded by itself, as the replays of the first release had it.
    let Shape { origin, corner, size, .. } = if shape.degrees == 0.0 { shape } else { shape.bounds() };
    let (x, y) = (scale(origin.0, cell.0)?, scale(origin.1, cell.1)?);
    let (left, top) = (x + scale(corner.0, cell.0)?, y + scale(corner.1, cell.1)?);
    let (width, height) = (scale(size.0, cell.0)?, scale(size.1, cell.1)?);
    Some(match width.min(height) {
        ..=0 => Rect::standing(Point::new(x, y), TILE, TILE),
        _ => Rect { left, top, right: left + width, bottom: top + height },
    })
}

pub(crate) fn steps(seconds: f64) -> u32 {
    (seconds * f64::from(STEPS_PER_SECOND)).round() as u32
}

pub(crate) fn sub_pixels(tiles: f64) -> i64 {
    (tiles * TILE as f64).round() as i64
}

/// `None` if it is missing or blank.
pub(crate) fn text(owner: &JsonObject, name: &str) -> Option<String> {
    let text = property(owner, name)
        .map(|value| value.as_str().map_or_else(|| value.to_string(), |text| text.trim().into()));
    text.filter(|text| !text.is_empty())
}

pub(crate) fn patrol(object: &JsonObject) -> Result<Patrol, Message> {
    let tiles = |name| typed(object, name, 0.0, |value| number(value, -1000.0..=1000.0));
    let (dx, dy) = (tiles("dx")?, tiles("dy")?);
    // At most 30 tiles a second, which is as fast as a dash.
    let least = (dx.abs().max(dy.abs()) / 3.0).ceil().max(1.0) / 10.0;
    let seconds = typed(object, "seconds", least.max(2.0), |value| number(value, least..=600.0))?;
    Ok(Patrol { travel: Point::new(sub_pixels(dx), sub_pixels(dy)), steps: steps(seconds) })
}

pub(crate) fn typed<T>(
    object: &JsonObject,
    name: &str,
    default: T,
    read: impl FnOnce(&Value) -> Result<T, Message>,
) -> Result<T, Message> {
    property(object, name)
        .map_or(Ok(default), read)
        .map_err(|cause| message!("level-property", name = name, cause = cause))
}
