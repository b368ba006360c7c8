//! The classes of tiles and objects that the game knows, and the files that teach them to Tiled.

use std::path::Path;

use gambade_files::{Problem, write_atomic};
use serde_json::{Value, json};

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
    /// A door's object id.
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

impl Class {
    /// In the order of the palette.
    pub const ALL: [Self; 16] = [
        Self::new("start", (1.0, 1.0), &[]),
        Self::new("exit", (1.0, 2.0), &[]),
        Self::new("checkpoint", (1.0, 2.0), &[]),
        Self::new("sign", (1.0, 1.0), &[("text", Property::Text)]),
        Self::new("spring", (1.0, 1.0), &[]),
        Self::new(
            "platform",
            (3.0, 0.5),
            &[
                ("dx", Property::Number(4.0)),
                ("dy", Property::Number(0.0)),
                ("seconds", Property::Number(2.0)),
            ],
        ),
        Self::new("crumble", (1.0, 1.0), &[]),
        Self::new("refill", (1.0, 1.0), &[]),
        Self::new("switch", (1.0, 1.0), &[("door", Property::Door)]),
        Self::new("door", (1.0, 3.0), &[("locked", Property::Flag)]),
        Self::new("key", (1.0, 1.0), &[]),
        Self::new("coin", (1.0, 1.0), &[]),
        Self::new("gem", (1.0, 1.0), &[]),
        Self::new("shop", (1.0, 1.0), &[]),
        Self::new("chest", (1.0, 1.0), &[("item", Property::Item), ("count", Property::Count)]),
        Self::new(
            "encounter",
            (1.0, 1.0),
            &[
                ("encounter", Property::Encounter),
                ("dx", Property::Number(0.0)),
                ("dy", Property::Number(0.0)),
                ("seconds", Property::Number(2.0)),
            ],
        ),
    ];

    const fn new(
        name: &'static str,
        size: (f64, f64),
        properties: &'static [(&'static str, Property)],
    ) -> Self {
        Self { name, size, properties }
    }

    /// The class of that name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|class| class.name == name)
    }

    /// Its properties as a new object has them in a file.
    pub fn defaults(self) -> Value {
        let entry = |&(name, kind): &(&str, Property)| json!({"name": name, "type": kind.in_tiled().0, "value": kind.in_tiled().1});
        self.properties.iter().map(entry).collect()
    }
}

pub(crate) fn built_in_tileset() -> Value {
    let tiles: Value =
        TILE_CLASSES.iter().zip(0..).map(|(class, id)| json!({"id": id, "type": class})).collect();
    let count = TILE_CLASSES.len();
    json!({
        "name": "gambade", "image": "gambade.png", "imagewidth": 16 * count, "imageheight": 16, "columns": count,
        "tilecount": count, "tilewidth": 16, "tileheight": 16, "margin": 0, "spacing": 0, "tiles": tiles,
    })
}

/// Writes the built-in tileset, its image and the custom types into `folder`, where they are missing.
pub(crate) fn write_for_tiled(folder: &Path) -> Result<(), Problem> {
    let describe = |(class, id): (&Class, u32)| json!({"id": id, "name": class.name, "type": "class", "useAs": ["object"], "color": "#fffba43a", "members": class.defaults()});
    let (mut tileset, types) =
        (built_in_tileset(), Class::ALL.iter().zip(1..).map(describe).collect::<Value>());
    tileset["type"] = "tileset".into();
    let files = [
        ("gambade.png", include_bytes!("../assets/levels/gambade.png").to_vec()),
        ("gambade.tsj", format!("{tileset:#}\n").into_bytes()),
        ("gambade-types.json", format!("{types:#}\n").into_bytes()),
    ];
    files
        .iter()
        .filter(|(name, _)| !folder.join(name).exists())
        .try_for_each(|(name, bytes)| write_atomic(&folder.join(name), bytes))
}
