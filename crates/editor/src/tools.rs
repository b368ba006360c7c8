//! The tools, as one machine driven by the pointer: press, drag, release. One drag is one step of the history.

mod preview;
mod shaping;

use gambade_content::{Class, Content, TILE_CLASSES};
use gambade_files::Message;

use crate::clip::Clip;
use crate::selection::Selected;
use crate::{Area, Cell, Document, Plane, Selection, Stamp};

/// What the left button does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Tool {
    Brush,
    Eraser,
    Rectangle,
    Fill,
    Picker,
    Select,
}

/// What the tools put down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Paint {
    /// By its id in this document.
    Tile(u32),
    /// By its class.
    Object(&'static str),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Gesture {
    /// From this cell, by which a stamp repeats.
    Painting(Cell),
    /// A stroke that begins on an object leaves the tiles alone.
    Erasing {
        tiles: bool,
    },
    /// A path, and the index of its corner.
    Bending(usize, usize),
    Rectangle(Cell),
    Framing(Cell),
    Moving(Cell),
    /// These wait for a click, with no button held.
    Pasting,
    Linking(usize),
    /// A path that has only its first corner.
    Tracing(Cell),
}

impl Gesture {
    fn is_a_drag(self) -> bool {
        !matches!(self, Self::Pasting | Self::Linking(_) | Self::Tracing(_))
    }
}

/// A document, and the hand that edits it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Editor {
    /// The level.
    pub document: Document,
    /// In hand.
    pub tool: Tool,
    /// Chosen in the palette.
    pub paint: Paint,
    /// Whether tiles go to the scenery rather than the terrain.
    pub on_scenery: bool,
    /// What copy, flip and delete act on.
    pub selection: Option<Selection>,
    /// Where the pointer last was.
    pub pointer: Cell,
    /// The index of the layer that the tools keep to. With none, each tile goes to the one that suits it.
    pub layer: Option<usize>,
    /// The cells that show, beyond which a brush of several tiles paints none.
    pub in_view: Option<Area>,
    /// It counts while `paint` is its first tile.
    stamp: Option<Stamp>,
    gesture: Option<Gesture>,
    clipboard: Option<Clip>,
}

impl Editor {
    /// With the brush and solid ground.
    pub fn new(document: Document) -> Self {
        let (paint, (on_scenery, selection, pointer, gesture, clipboard)) =
            (Paint::Tile(document.tile_id(0)), Default::default());
        Self {
            document,
            tool: Tool::Brush,
            paint,
            on_scenery,
            selection,
            pointer,
            layer: None,
            in_view: None,
            stamp: None,
            gesture,
            clipboard,
        }
    }

    /// Goes on with another level, and keeps the clipboard.
    pub fn switch_to(&mut self, document: Document) {
        *self = Self { clipboard: self.clipboard.take().map(Clip::unlinked), ..Self::new(document) };
    }

    /// Ends what is under way: a drag is finished, and a paste or a link is given up.
    pub fn rest(&mut self) {
        self.release();
        self.gesture = None;
    }

    /// Changes the map's size, as [`Document::resize`] does.
    pub fn resize(&mut self, width: u32, height: u32) -> Result<(), Message> {
        self.rest();
        self.selection = None;
        self.document.resize(width, height)
    }

    /// Picks from the palette, along with the layer and a tool that suit it.
    pub fn choose(&mut self, paint: Paint) {
        self.cancel();
        self.stamp = None;
        if let Paint::Tile(id) = paint {
            self.on_scenery = self.document.nearest_built_in(id, Plane::Terrain) > 2;
        }
        let suits = matches!((self.tool, paint), (Tool::Rectangle | Tool::Fill, Paint::Tile(_)));
        (self.paint, self.tool) = (paint, if suits { self.tool } else { Tool::Brush });
    }

    /// Picks several tiles, to be painted together.
    pub fn choose_stamp(&mut self, stamp: Stamp) {
        self.choose(Paint::Tile(stamp.first()));
        self.stamp = Some(stamp);
    }

    /// The tiles in hand, and the layer that they go to.
    fn brush(&self) -> Option<(Stamp, usize)> {
        let Paint::Tile(id) = self.paint else { return None };
        let stamp = self.stamp.clone().filter(|stamp| stamp.first() == id).unwrap_or(Stamp::single(id));
        Some((stamp, self.chosen_tile_layer().unwrap_or_else(|| self.document.layer_of(self.plane(id)))))
    }

    fn chosen_layer(&self, is_fit: fn(&Content) -> bool) -> Option<usize> {
        self.layer.filter(|&layer| {
            self.document.level_file().layers.get(layer).is_some_and(|it| is_fit(&it.content))
        })
    }

    fn chosen_tile_layer(&self) -> Option<usize> {
        self.chosen_layer(|content| matches!(content, Content::Tiles(_)))
    }

    fn object_layer(&self) -> usize {
        self.chosen_layer(|content| matches!(content, Content::Objects(_)))
            .unwrap_or_else(|| self.document.object_layer())
    }

    /// The index of the layer that the paint in hand goes to.
    pub fn target_layer(&self) -> usize {
        self.brush().map_or_else(|| self.object_layer(), |(_, layer)| layer)
    }

    /// The chosen tile layer, or else all that are scenery, or all that collide. The front one comes first.
    fn tile_layers(&self, on_scenery: bool) -> Vec<usize> {
        let suits = |layer: &usize| match self.chosen_tile_layer() {
            Some(chosen) => *layer == chosen,
            None => self.document.level_file().layers[*layer].collides() != on_scenery,
        };
        self.document.editable_tile_layers().into_iter().rev().filter(suits).collect()
    }

    fn tile_under_pointer(&self, on_scenery: bool) -> Option<u32> {
        self.tile_layers(on_scenery)
            .into_iter()
            .map(|layer| self.document.tile_in(layer, self.pointer))
            .find(|id| *id != 0)
    }

    /// Back walls have a layer of their own, so that other scenery can stand before them.
    fn plane(&self, id: u32) -> Plane {
        match self.on_scenery {
            false => Plane::Terrain,
            true if TILE_CLASSES[self.document.nearest_built_in(id, Plane::Terrain)] == "backwall" => {
                Plane::Backdrop
            }
            true => Plane::Scenery,
        }
    }

    /// A button went down. With `erases`, it is the eraser whatever the tool.
    pub fn press(&mut self, erases: bool) {
        if self.gesture.is_none() && self.selected_path().is_some_and(|path| self.shape_path(path, erases)) {
            return;
        }
        let (cell, object) = (self.pointer, self.document.object_at(self.pointer));
        self.gesture = match (self.gesture.take(), self.tool, self.paint) {
            (Some(waiting), ..) if erases && !waiting.is_a_drag() => None,
            (Some(Gesture::Tracing(from)), Tool::Brush, Paint::Object("path")) => {
                return self.start_path(from);
            }
            (Some(Gesture::Pasting), ..) => return self.paste_here(),
            (Some(Gesture::Linking(switch)), ..) => Some(Gesture::Linking(switch))
                .filter(|_| !object.is_some_and(|door| self.document.link(switch, door))),
            (_, tool, _) if erases || tool == Tool::Eraser => {
                // What is erased is what is seen there, if the layer in hand has nothing.
                let holds = [false, true].map(|on_scenery| self.tile_under_pointer(on_scenery).is_some());
                if object.is_none() && holds[0] != holds[1] {
                    self.on_scenery = holds[1];
                }
                Some(Gesture::Erasing { tiles: object.is_none() })
            }
            (_, Tool::Picker, _) => return self.pick(object),
            (_, Tool::Select, _) => match (self.selection, object) {
                (Some(Selection::Area(area)), _) if area.contains(cell) => Some(Gesture::Moving(cell)),
                (_, Some(object)) => {
                    self.selection = Some(Selection::Object(object));
                    Some(Gesture::Moving(cell))
                }
                _ => Some(Gesture::Framing(cell)),
            },
            (_, _, Paint::Object("path")) if object.is_none_or(|it| self.document.corners(it).is_empty()) => {
                self.tool = Tool::Brush;
                Some(Gesture::Tracing(cell))
            }
            (_, _, Paint::Object(class)) => return self.place(class, object),
            (_, Tool::Rectangle, _) => Some(Gesture::Rectangle(cell)),
            (_, Tool::Fill, _) if let Some((stamp, layer)) = self.brush() => {
                stamp.flood(&mut self.document, layer, cell);
                return self.document.end_step();
            }
            _ => Some(Gesture::Painting(cell)),
        };
        self.touch(cell);
    }

    /// A stroke covers every cell on the way, however far the pointer jumped.
    pub fn move_to(&mut self, cell: Cell) {
        let (mut at, from) = (self.pointer, std::mem::replace(&mut self.pointer, cell));
        let (across, down) = (cell.0 - from.0, cell.1 - from.1);
        while at != cell && matches!(self.gesture, Some(Gesture::Painting(_) | Gesture::Erasing { .. })) {
            // Moves along the axis that lags, and never diagonally, so that a wall has no gap.
            let lags_across =
                (2 * (at.0 - from.0).abs() + 1) * down.abs() < (2 * (at.1 - from.1).abs() + 1) * across.abs();
            at = if lags_across { (at.0 + across.signum(), at.1) } else { (at.0, at.1 + down.signum()) };
            self.touch(at);
        }
    }

    /// The pointer has come back into view. A stroke goes on from there, and leaves out the cells between.
    pub fn jump_to(&mut self, cell: Cell) {
        self.pointer = cell;
        self.touch(cell);
    }

    fn touch(&mut self, cell: Cell) {
        let here = Area::between(cell, cell);
        match (self.gesture, self.brush()) {
            (Some(Gesture::Painting(origin)), Some((stamp, layer))) => {
                let block = stamp.block_at(origin, cell);
                if let Some(shown) = block.shared_with(self.in_view.unwrap_or(block)) {
                    stamp.paint(&mut self.document, layer, shown, origin)
                }
            }
            (Some(Gesture::Erasing { .. }), _) if let Some(object) = self.document.object_at(cell) => {
                self.selection = None;
                self.document.remove(&[object]);
                self.document.reanalyse();
            }
            (Some(Gesture::Erasing { tiles: true }), _) => self
                .tile_layers(self.on_scenery)
                .into_iter()
                .for_each(|layer| self.document.paint_on(layer, here, 0)),
            _ => {}
        }
    }

    /// The button came up.
    pub fn release(&mut self) {
        let Some(gesture) = self.gesture.take_if(|gesture| gesture.is_a_drag()) else {
            return;
        };
        match (gesture, self.brush()) {
            (Gesture::Rectangle(corner), Some((stamp, layer))) => {
                stamp.paint(&mut self.document, layer, Area::between(corner, self.pointer), corner)
            }
            (Gesture::Bending(path, corner), _) => self.document.move_corner(path, corner, self.pointer),
            (Gesture::Framing(corner), _) => {
                self.selection = self.document.clip(Area::between(corner, self.pointer)).map(Selection::Area)
            }
            (Gesture::Moving(from), _) => self.move_selection(from),
            _ => {}
        }
        self.document.end_step();
    }

    /// Drops what is under way, or else the selection. Says whether there was either.
    pub fn cancel(&mut self) -> bool {
        self.document.end_step();
        self.gesture.take().is_some() || self.selection.take().is_some()
    }

    /// Whether a button is held on the map.
    pub fn is_dragging(&self) -> bool {
        self.gesture.is_some_and(Gesture::is_a_drag)
    }

    /// Whether the next click should be on a door or a path.
    pub fn is_linking(&self) -> bool {
        matches!(self.gesture, Some(Gesture::Linking(_)))
    }

    /// Whether the next click puts the clipboard down.
    pub fn is_pasting(&self) -> bool {
        self.gesture == Some(Gesture::Pasting)
    }

    /// A click on one of the same class selects it instead.
    fn place(&mut self, class: &str, under: Option<usize>) {
        let same = under.filter(|&object| self.document.analysis().placed[object].class == class);
        let id = same
            .is_none()
            .then(|| self.document.place_on(self.object_layer(), class, self.pointer))
            .flatten();
        self.document.end_step();
        self.selection = same
            .or_else(|| self.document.analysis().placed.iter().rposition(|placed| Some(placed.id) == id))
            .map(Selection::Object);
    }

    fn pick(&mut self, object: Option<usize>) {
        let class = object.and_then(|object| Class::named(&self.document.analysis().placed[object].class));
        let terrain = self.tile_under_pointer(false);
        match (class, terrain.or(self.tile_under_pointer(true))) {
            (Some(class), _) => self.choose(Paint::Object(class.name)),
            (_, Some(id)) => {
                self.stamp = None;
                (self.paint, self.tool, self.on_scenery) = (Paint::Tile(id), Tool::Brush, terrain.is_none())
            }
            _ => {}
        }
    }

    fn selected(&self) -> Option<Selected> {
        Selected::of(self.selection?, &self.document)
    }

    fn move_selection(&mut self, from: Cell) {
        let Some(selected) = self.selected() else { return };
        let by = selected.travel(&self.document, from, self.pointer);
        if by != (0, 0) {
            selected.shift(&mut self.document, by);
        }
        if let Some(Selection::Area(area)) = &mut self.selection {
            *area = area.shifted(by);
        }
    }

    /// Says whether anything was selected.
    pub fn copy(&mut self) -> bool {
        let clip = self.selected().map(|selected| selected.copy(&self.document));
        clip.map(|clip| self.clipboard = Some(clip)).is_some()
    }

    /// Has the next click put the clipboard down. Says whether it holds anything.
    pub fn start_pasting(&mut self) -> bool {
        self.release();
        self.gesture = self.clipboard.as_ref().map(|_| Gesture::Pasting);
        self.gesture.is_some()
    }

    fn paste_here(&mut self) {
        let Some(clip) = &self.clipboard else { return };
        self.document.paste(clip, self.pointer, self.object_layer());
        self.document.end_step();
        self.selection = self.document.clip(clip.area.shifted(self.pointer)).map(Selection::Area);
        self.tool = Tool::Select;
    }

    /// Has the next click on a door or a path link the selected object to it.
    pub fn start_linking(&mut self) {
        if let Some(Selection::Object(switch)) = self.selection {
            self.gesture = Some(Gesture::Linking(switch));
        }
    }

    /// Says whether anything was selected.
    pub fn delete(&mut self) -> bool {
        self.change_selection(Selected::delete) && self.selection.take().is_some()
    }

    /// Mirrors the selection left to right, or else top to bottom. Says whether anything was selected.
    pub fn flip(&mut self, across: bool) -> bool {
        self.change_selection(|selected, document| selected.flip(document, across))
    }

    fn change_selection(&mut self, change: impl FnOnce(&Selected, &mut Document)) -> bool {
        self.gesture = None;
        self.document.end_step();
        let changed = self.selected().map(|selected| change(&selected, &mut self.document));
        self.document.end_step();
        changed.is_some()
    }

    /// Undoes a step, or else redoes one.
    pub fn step_through_history(&mut self, back: bool) {
        (self.gesture, self.selection) = (None, None);
        // The chosen layer is followed by its id, as the step may have moved it.
        let id_of = |document: &Document, layer: usize| {
            document.level_file().layers.get(layer)?.fields.get("id").cloned()
        };
        let id = self.layer.and_then(|layer| id_of(&self.document, layer));
        if back {
            self.document.undo()
        } else {
            self.document.redo()
        }
        let mut layers = 0..self.document.level_file().layers.len();
        self.layer = layers.find(|&layer| id.is_some() && id_of(&self.document, layer) == id);
    }
}
