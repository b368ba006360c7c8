//! What a level's layers come to once their groups are counted in: which show, how, and which collide.

use serde_json::Value;

use crate::{Content, FileLayer, LevelFile, property};

/// The property that says whether a tile layer collides. Without it, the one named `terrain` does.
pub const COLLIDES: &str = "gambade_collides";
/// Words that makers put in the name of the layer that they stand on.
const GROUND_WORDS: [&str; 6] = ["colli", "solid", "platform", "wall", "floor", "sol"];

/// How a layer is drawn.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct LayerStyle {
    pub shows: bool,
    /// In the map's own pixels.
    pub offset: (f64, f64),
    /// What red, green and blue are multiplied by, in 255ths.
    pub tint: [u32; 3],
}

impl LayerStyle {
    pub const PLAIN: Self = Self { shows: true, offset: (0.0, 0.0), tint: [255; 3] };

    fn with(self, layer: &FileLayer) -> Self {
        let is_hidden =
            layer.fields.get("visible") == Some(&false.into()) || layer.number("opacity") == Some(0.0);
        let offset = |name| layer.number(name).unwrap_or(0.0);
        let tint = layer.fields.get("tintcolor").and_then(Value::as_str).and_then(hex_colour);
        let [_, tint @ ..] = tint.unwrap_or(u32::MAX).to_be_bytes();
        Self {
            shows: self.shows && !is_hidden,
            offset: (self.offset.0 + offset("offsetx"), self.offset.1 + offset("offsety")),
            tint: std::array::from_fn(|channel| self.tint[channel] * u32::from(tint[channel]) / 255),
        }
    }
}

/// From `#RRGGBB` or `#AARRGGBB`, made opaque.
pub(crate) fn hex_colour(text: &str) -> Option<u32> {
    u32::from_str_radix(text.trim_start_matches('#'), 16).ok().map(|colour| colour | 0xff00_0000)
}

impl FileLayer {
    pub(crate) fn number(&self, field: &str) -> Option<f64> {
        self.fields.get(field).and_then(Value::as_f64)
    }

    /// Empty unless it is a tile layer.
    pub fn cells(&self) -> &[u32] {
        if let Content::Tiles(cells) = &self.content { cells } else { &[] }
    }

    /// Whether the heroes meet its tiles.
    pub fn collides(&self) -> bool {
        let stated = property(&self.fields, COLLIDES).and_then(Value::as_bool);
        !self.cells().is_empty() && stated.unwrap_or(self.cells_if_named("terrain").is_some())
    }
}

impl LevelFile {
    /// Offsets count from the first layer that collides, as that is the game's grid.
    pub(crate) fn styled_layers(&self) -> impl Iterator<Item = (&FileLayer, LayerStyle)> {
        let (mut groups, mut styles) = (Vec::new(), Vec::new());
        for layer in &self.layers {
            groups.truncate(layer.depth);
            let style = groups.last().copied().unwrap_or(LayerStyle::PLAIN).with(layer);
            groups.push(style);
            styles.push(style);
        }
        // The first release ignored the terrain's offset, and its replays still do.
        let ground = self.layers.iter().position(FileLayer::collides).filter(|_| self.moves.is_some());
        let (left, top) = ground.map_or((0.0, 0.0), |index| styles[index].offset);
        let from_ground = move |style: LayerStyle| LayerStyle {
            offset: (style.offset.0 - left, style.offset.1 - top),
            ..style
        };
        self.layers.iter().zip(styles.into_iter().map(from_ground))
    }

    /// Each layer with whether it shows and how far it is shifted, once its groups are counted in.
    pub fn placed_layers(&self) -> impl Iterator<Item = (&FileLayer, bool, (f64, f64))> {
        self.styled_layers().map(|(layer, style)| (layer, style.shows, style.offset))
    }

    /// If no tile collides, the index of the layer that is most likely meant to.
    pub fn likely_ground(&self) -> Option<usize> {
        let has_tiles = |layer: &FileLayer| layer.cells().iter().any(|id| *id != 0);
        if self.layers.iter().any(|layer| layer.collides() && has_tiles(layer)) {
            return None;
        }
        let likelihood = |layer: &FileLayer| {
            let name = layer.name().to_lowercase();
            let is_named = name.starts_with("ground") || GROUND_WORDS.iter().any(|word| name.contains(word));
            (is_named, layer.cells().iter().filter(|id| **id != 0).count())
        };
        let candidates = self.layers.iter().enumerate().filter(|(_, layer)| has_tiles(layer));
        candidates.max_by_key(|(_, layer)| likelihood(layer)).map(|(index, _)| index)
    }
}
