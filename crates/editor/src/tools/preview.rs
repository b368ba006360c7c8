//! What to draw of an edit that is yet to be made.

use gambade_content::Map;
use gambade_core::Rect;

use super::{Editor, Gesture, Paint, Tool};
use crate::{Area, Cell, Plane};

impl Editor {
    /// The tiles that a release or a click would put down.
    pub fn preview(&self) -> Option<(Plane, Area, u32)> {
        let Paint::Tile(id) = self.paint else { return None };
        match (self.gesture, self.tool) {
            (Some(Gesture::Rectangle(corner)), _) => {
                Some((self.plane(id), Area::between(corner, self.pointer), id))
            }
            (None, Tool::Brush | Tool::Rectangle | Tool::Fill) => {
                Some((self.plane(id), Area::between(self.pointer, self.pointer), id))
            }
            _ => None,
        }
    }

    /// A part of the map for drawing, with the tiles that a release or a click would put down.
    pub fn excerpt_with_preview(&mut self, area: Area) -> Option<(Map, Cell)> {
        let (brush, pointer, pointed) = (self.brush(), self.pointer, self.frames().1);
        self.document.excerpt_after(area, |document| {
            match (self.gesture, self.tool, brush, &self.clipboard) {
                (Some(Gesture::Pasting), .., Some(clip)) => document.stamp_tiles(clip, pointer),
                (Some(Gesture::Rectangle(corner)), _, Some((stamp, layer)), _) => {
                    stamp.paint(document, layer, pointed, corner)
                }
                (None, Tool::Brush | Tool::Rectangle | Tool::Fill, Some((stamp, layer)), _) => {
                    stamp.paint(document, layer, pointed, pointer)
                }
                _ => {}
            }
        })
    }

    /// The class and the place of each object that a click would paste.
    pub fn objects_to_paste(&self) -> impl Iterator<Item = (&str, Rect)> {
        self.clipboard.iter().filter(|_| self.is_pasting()).flat_map(|clip| clip.objects_at(self.pointer))
    }

    /// The frames to draw: around the selection, and around what the pointer is about to affect.
    pub fn frames(&self) -> (Option<Area>, Area) {
        let selected = self.selected();
        let pointed = match self.gesture {
            Some(Gesture::Rectangle(corner) | Gesture::Framing(corner)) => {
                Some(Area::between(corner, self.pointer))
            }
            Some(Gesture::Moving(from)) => {
                selected.as_ref().map(|it| it.area.shifted(it.travel(&self.document, from, self.pointer)))
            }
            Some(Gesture::Pasting) => self.clipboard.as_ref().map(|clip| clip.area.shifted(self.pointer)),
            None if self.tool == Tool::Brush => {
                self.brush().map(|(stamp, _)| stamp.block_at(self.pointer, self.pointer))
            }
            _ => None,
        };
        (selected.map(|it| it.area), pointed.unwrap_or(Area::between(self.pointer, self.pointer)))
    }
}
