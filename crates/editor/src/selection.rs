//! What is selected, and what can be done to it.

use gambade_core::Point;

use crate::clip::Clip;
use crate::objects::home;
use crate::{Area, Cell, Document};

/// What is selected.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Selection {
    /// Its tiles, and the objects that stand in it.
    Area(Area),
    /// By its index in the analysis.
    Object(usize),
}

/// What a selection holds in a document.
pub(crate) struct Selected {
    pub area: Area,
    /// The cells that must stay on the map when it moves.
    footing: Area,
    has_tiles: bool,
    objects: Vec<usize>,
}

impl Selected {
    pub fn of(selection: Selection, document: &Document) -> Option<Self> {
        Some(match selection {
            Selection::Area(area) => {
                Self { area, footing: area, has_tiles: true, objects: document.objects_in(area) }
            }
            Selection::Object(object) => {
                let placed = document.analysis().placed.get(object)?;
                let first = Point::new(placed.area.left, placed.area.top).cell();
                let last = Point::new(placed.area.right - 1, placed.area.bottom - 1).cell();
                let footing = Area::between(home(placed), home(placed));
                Self { area: Area::between(first, last), footing, has_tiles: false, objects: vec![object] }
            }
        })
    }

    /// How far a drag takes it. It stops at the map's edge, so that nothing falls off.
    pub fn travel(&self, document: &Document, from: Cell, to: Cell) -> Cell {
        if from == to {
            return (0, 0);
        }
        let (Area { first, last }, end) = (self.footing, document.bounds().last);
        ((to.0 - from.0).min(end.0 - last.0).max(-first.0), (to.1 - from.1).min(end.1 - last.1).max(-first.1))
    }

    pub fn shift(&self, document: &mut Document, by: Cell) {
        if self.has_tiles {
            let clip = document.copy(self.area, true, &[]);
            document.clear_tiles(self.area);
            document.stamp_tiles(&clip, self.area.shifted(by).first);
        }
        for &object in &self.objects {
            document.shift(object, by);
        }
    }

    pub fn copy(&self, document: &Document) -> Clip {
        document.copy(self.area, self.has_tiles, &self.objects)
    }

    pub fn delete(&self, document: &mut Document) {
        if self.has_tiles {
            document.clear_tiles(self.area);
        }
        document.remove(&self.objects);
    }

    pub fn flip(&self, document: &mut Document, across: bool) {
        if self.has_tiles {
            document.flip_tiles(self.area, across);
        }
        for &object in &self.objects {
            document.mirror(object, self.area, across);
        }
    }
}
