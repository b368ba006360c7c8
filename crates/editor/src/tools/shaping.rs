//! Drawing a path corner by corner, and bending one that is selected.

use super::{Editor, Gesture, Paint, Selection, Tool};
use crate::Cell;

impl Editor {
    pub(super) fn selected_path(&self) -> Option<usize> {
        let Some(Selection::Object(object)) = self.selection else { return None };
        (self.document.analysis().placed.get(object)?.class == "path").then_some(object)
    }

    /// Makes a path from `from` to the pointer, and selects it, so that each further click adds a corner.
    pub(super) fn start_path(&mut self, from: Cell) {
        let placed =
            (from != self.pointer).then(|| self.document.place_on(self.object_layer(), "path", from));
        let Some(id) = placed.flatten() else { return };
        self.document.reanalyse();
        self.selection =
            self.document.analysis().placed.iter().rposition(|it| it.id == id).map(Selection::Object);
        if let Some(path) = self.selected_path() {
            self.document.move_corner(path, 1, self.pointer);
        }
        self.document.end_step();
    }

    /// Takes a press that is meant for the selected path, and says whether it was.
    pub(super) fn shape_path(&mut self, path: usize, erases: bool) -> bool {
        let (erases, tool, paint) = (erases || self.tool == Tool::Eraser, self.tool, self.paint);
        let (corners, cell) = (self.document.corners(path), self.pointer);
        let draws = (tool, paint) == (Tool::Brush, Paint::Object("path"));
        match (corners.iter().rposition(|corner| *corner == cell), self.document.leg_at(path, cell)) {
            (Some(corner), _) if erases && corners.len() > 2 => self.document.remove_corner(path, corner),
            _ if erases || !(draws || tool == Tool::Select) => return false,
            (Some(corner), _) => self.gesture = Some(Gesture::Bending(path, corner)),
            _ if draws => self.document.insert_corner(path, corners.len(), cell),
            (None, Some(corner)) => {
                self.document.insert_corner(path, corner, cell);
                self.gesture = Some(Gesture::Bending(path, corner))
                    .filter(|_| self.document.corners(path).len() > corners.len());
            }
            (None, None) => return false,
        }
        if self.gesture.is_none() {
            self.document.end_step();
        }
        true
    }

    /// The corners of the path in hand, as a release or a click would leave them.
    pub fn path_in_hand(&self) -> Vec<Cell> {
        let mut corners = self.selected_path().map(|path| self.document.corners(path)).unwrap_or_default();
        match self.gesture {
            Some(Gesture::Tracing(from)) => return vec![from, self.pointer],
            Some(Gesture::Bending(_, corner)) => corners[corner] = self.pointer,
            None if !corners.is_empty()
                && (self.tool, self.paint) == (Tool::Brush, Paint::Object("path")) =>
            {
                corners.push(self.pointer)
            }
            _ => {}
        }
        corners
    }
}
