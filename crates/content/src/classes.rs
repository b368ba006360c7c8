//! The classes of tiles and objects that the game knows.

mod for_tiled;
mod later;

use gambade_core::ObjectKind;
use gambade_files::Message;
use gambade_files::settings::{JsonObject, boolean, whole_number};
use serde_json::{Value, json};

use crate::analysis::{patrol, text, typed};
pub(crate) use for_tiled::{
    OBJECT_TILESET, built_in_tileset, is_built_in_tileset, object_tileset, write_for_tiled,
};

/// The tiles of the built-in tileset, in order.
pub const TILE_CLASSES: [&str; 11] = [
    "solid", "one-way", "spikes", "backwall", "bush", "rock", "flowers", "fence", "vine", "mushroom", "tree",
];

/// The type of an object's property.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Property {
    /// Words.
    Text,
    /// With its default.
    Number(f64),
    /// From 1.
    Count,
    /// On or off.
    Flag,
    /// An item's id.
    Item,
    /// An encounter's id.
    Encounter,
    /// A door's object id, or a path's.
    Door,
}

impl Property {
    /// Its type's name in Tiled, and the value that a new object gets.
    pub fn in_tiled(self) -> (&'static str, Value) {
        match self {
            Self::Text => ("string", "".into()),
            Self::Number(default) => ("float", default.into()),
            Self::Count => ("int", 1.into()),
            Self::Flag => ("bool", false.into()),
            Self::Item => ("string", "potion".into()),
            Self::Encounter => ("string", "slimes".into()),
            Self::Door => ("object", 0.into()),
        }
    }
}

/// A kind of object.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Class {
    /// In a file.
    pub name: &'static str,
    /// A new one's width and height, in tiles.
    pub size: (f64, f64),
    /// By name.
    pub properties: &'static [(&'static str, Property)],
}

/// Makes an object of the rules from one of a file.
type Reader = fn(&JsonObject) -> Result<Option<ObjectKind>, Message>;

const TILE: (f64, f64) = (1.0, 1.0);

/// Every class of object, in the order of the palette, to whose end a new one goes.
///
/// The editor, Tiled's types and the reader all follow from this.
pub(crate) const CLASSES: &[(Class, Reader)] = &[
    // The start is a place, and no object of the rules.
    (Class::new("start", TILE, &[]), |_| Ok(None)),
    (Class::new("exit", (1.0, 2.0), &[]), |_| Ok(Some(ObjectKind::Exit))),
    (Class::new("checkpoint", (1.0, 2.0), &[]), |_| Ok(Some(ObjectKind::Checkpoint))),
    (Class::new("sign", TILE, &[("text", Property::Text)]), |object| {
        Ok(Some(ObjectKind::Sign(text(object, "text").unwrap_or_default())))
    }),
    (Class::new("spring", TILE, &[]), |_| Ok(Some(ObjectKind::Spring))),
    (Class::new("platform", (3.0, 0.5), &[("dx", Property::Number(4.0)), DY, SECONDS, PATH]), |object| {
        Ok(Some(ObjectKind::Platform(patrol(object)?)))
    }),
    (Class::new("crumble", TILE, &[]), |_| Ok(Some(ObjectKind::Crumble))),
    (Class::new("refill", TILE, &[]), |_| Ok(Some(ObjectKind::Refill))),
    (Class::new("switch", TILE, &[("door", Property::Door)]), |_| Ok(Some(ObjectKind::Switch(None)))),
    (Class::new("door", (1.0, 3.0), &[("locked", Property::Flag)]), |object| {
        Ok(Some(if typed(object, "locked", false, boolean)? {
            ObjectKind::LockedDoor
        } else {
            ObjectKind::Door
        }))
    }),
    (Class::new("key", TILE, &[]), |_| Ok(Some(ObjectKind::Key))),
    (Class::new("coin", TILE, &[]), |_| Ok(Some(ObjectKind::Coin))),
    (Class::new("gem", TILE, &[]), |_| Ok(Some(ObjectKind::Gem))),
    (Class::new("shop", TILE, &[]), |_| Ok(Some(ObjectKind::Shop))),
    (Class::new("chest", TILE, &[("item", Property::Item), ("count", Property::Count)]), |object| {
        let item = id(object, "item", Property::Item);
        let count = typed(object, "count", 1, |value| whole_number(value, 1..=99))? as u16;
        Ok(Some(ObjectKind::Chest { item, count }))
    }),
    (
        Class::new(
            "encounter",
            TILE,
            &[("encounter", Property::Encounter), ("dx", Property::Number(0.0)), DY, SECONDS, PATH],
        ),
        |object| {
            Ok(Some(ObjectKind::Monster {
                encounter: id(object, "encounter", Property::Encounter),
                patrol: patrol(object)?,
            }))
        },
    ),
    (Class::new("wind", ZONE, &[("vx", Property::Number(-5.0)), VY]), later::wind),
    (Class::new("current", ZONE, &[("vx", Property::Number(5.0)), VY]), later::current),
    (
        Class::new("water", ZONE, &[("sink", Property::Number(3.0)), ("swim", Property::Number(8.0))]),
        later::water,
    ),
    (Class::new("faller", TILE, &[("warning", Property::Number(0.5))]), later::faller),
    (
        Class::new(
            "shooter",
            TILE,
            &[("vx", Property::Number(-9.0)), VY, ("every", Property::Number(2.0)), DELAY],
        ),
        later::shooter,
    ),
    (Class::new("saw", TILE, &[("dx", Property::Number(4.0)), DY, SECONDS, PATH]), later::saw),
    // A path is a line for others to follow, and no object of the rules.
    (
        Class::new("path", (0.0, 0.0), &[SECONDS, ("rest", Property::Number(0.0)), ("loop", Property::Flag)]),
        |_| Ok(None),
    ),
    (Class::new("chaser", (16.0, 8.0), &[("vx", Property::Number(7.0)), LEAD, BOSS]), later::chaser),
    (Class::new("flood", (8.0, 12.0), &[("vy", Property::Number(-2.0)), LEAD, BOSS]), later::flood),
    (Class::new("darkness", (12.0, 8.0), &[]), |_| Ok(Some(ObjectKind::Darkness))),
    (Class::new("light", TILE, &[("radius", Property::Number(4.0))]), later::light),
    (Class::new("cracked", TILE, &[]), |_| Ok(Some(ObjectKind::Cracked))),
    (Class::new("brazier", TILE, &[("door", Property::Door), ("lit", Property::Flag)]), later::brazier),
    (Class::new("false-wall", (2.0, 2.0), &[]), |_| Ok(Some(ObjectKind::FalseWall))),
    (Class::new("rope", (3.0, 0.5), &[]), |_| Ok(Some(ObjectKind::Rope))),
    (Class::new("ghost", TILE, &[("text", Property::Text)]), later::ghost),
];
/// How many of those the first release had.
const FIRST_CLASSES: usize = 16;
const ZONE: (f64, f64) = (6.0, 4.0);
const PATH: (&str, Property) = ("path", Property::Door);
const VY: (&str, Property) = ("vy", Property::Number(0.0));
const DELAY: (&str, Property) = ("delay", Property::Number(0.0));
const LEAD: (&str, Property) = ("lead", Property::Number(8.0));
const BOSS: (&str, Property) = ("boss", Property::Flag);
const DY: (&str, Property) = ("dy", Property::Number(0.0));
const SECONDS: (&str, Property) = ("seconds", Property::Number(2.0));

/// `None` for the start, for a path, and for a class that is not known.
pub(crate) fn read(name: &str, object: &JsonObject) -> Result<Option<ObjectKind>, Message> {
    CLASSES.iter().find(|(class, _)| class.name == name).map_or(Ok(None), |(_, read)| read(object))
}

/// Whether the first release took it for a maker's own.
pub(crate) fn is_later(name: &str) -> bool {
    CLASSES[FIRST_CLASSES..].iter().any(|(class, _)| class.name == name)
}

/// One that is left out is what Tiled shows for it.
fn id(object: &JsonObject, name: &str, kind: Property) -> String {
    text(object, name).unwrap_or_else(|| kind.in_tiled().1.as_str().unwrap_or_default().to_owned())
}

impl Class {
    /// In the order of the palette.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        CLASSES.iter().map(|(class, _)| *class)
    }

    const fn new(
        name: &'static str,
        size: (f64, f64),
        properties: &'static [(&'static str, Property)],
    ) -> Self {
        Self { name, size, properties }
    }

    /// The class of that name.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|class| class.name == name)
    }

    /// Whether it has a property of that name.
    pub fn has(self, property: &str) -> bool {
        self.properties.iter().any(|(name, _)| *name == property)
    }

    /// Its properties as a new object has them in a file.
    pub fn defaults(self) -> Value {
        let entry = |&(name, kind): &(&str, Property)| json!({"name": name, "type": kind.in_tiled().0, "value": kind.in_tiled().1});
        self.properties.iter().map(entry).collect()
    }
}
