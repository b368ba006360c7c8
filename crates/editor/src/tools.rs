//! The tools, as one machine driven by the pointer: press, drag, release. One drag is one step of the history.

use gambade_content::{Class, TILE_CLASSES};

use gambade_files::Message;

use crate::clip::Clip;
use crate::objects::home;
use crate::{Area, Cell, Document, Plane};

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

/// What is selected.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Selection {
    /// Its tiles, and the objects that stand in it.
    Area(Area),
    /// By its index in the analysis.
    Object(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Gesture {
    Painting,
    /// A stroke that begins on an object leaves the tiles alone.
    Erasing {
        tiles: bool,
    },
    Rectangle(Cell),
    Framing(Cell),
    Moving(Cell),
    /// These two wait for a click, with no button held.
    Pasting,
    Linking(usize),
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
    gesture: Option<Gesture>,
    clipboard: Option<Clip>,
}

impl Editor {
    /// With the brush and solid ground.
    pub fn new(document: Document) -> Self {
        let (paint, (on_scenery, selection, pointer, gesture, clipboard)) =
            (Paint::Tile(document.tile_id(0)), Default::default());
        Self { document, tool: Tool::Brush, paint, on_scenery, selection, pointer, gesture, clipboard }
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
        if let Paint::Tile(id) = paint {
            self.on_scenery = self.document.nearest_built_in(id, Plane::Terrain) > 2;
        }
        let suits = matches!((self.tool, paint), (Tool::Rectangle | Tool::Fill, Paint::Tile(_)));
        (self.paint, self.tool) = (paint, if suits { self.tool } else { Tool::Brush });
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
        let (cell, object) = (self.pointer, self.document.object_at(self.pointer));
        self.gesture = match (self.gesture.take(), self.tool, self.paint) {
            (Some(Gesture::Pasting | Gesture::Linking(_)), ..) if erases => None,
            (Some(Gesture::Pasting), ..) => return self.paste_here(),
            (Some(Gesture::Linking(switch)), ..) => Some(Gesture::Linking(switch))
                .filter(|_| !object.is_some_and(|door| self.document.link(switch, door))),
            (_, tool, _) if erases || tool == Tool::Eraser => {
                // What is erased is what is seen there, if the layer in hand has nothing.
                let holds = [
                    self.document.tile_at(Plane::Terrain, cell) != 0,
                    self.document.scenery_at(cell).is_some(),
                ];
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
            (_, _, Paint::Object(class)) => return self.place(class, object),
            (_, Tool::Rectangle, _) => Some(Gesture::Rectangle(cell)),
            (_, Tool::Fill, Paint::Tile(id)) => {
                self.document.flood(self.plane(id), cell, id);
                return self.document.end_step();
            }
            _ => Some(Gesture::Painting),
        };
        self.touch(cell);
    }

    /// A stroke covers every cell on the way, however far the pointer jumped.
    pub fn move_to(&mut self, cell: Cell) {
        let (mut at, from) = (self.pointer, std::mem::replace(&mut self.pointer, cell));
        let (across, down) = (cell.0 - from.0, cell.1 - from.1);
        while at != cell && matches!(self.gesture, Some(Gesture::Painting | Gesture::Erasing { .. })) {
            // Moves along the axis that lags, and never diagonally, so that a wall has no gap.
            let lags_across =
                (2 * (at.0 - from.0).abs() + 1) * down.abs() < (2 * (at.1 - from.1).abs() + 1) * across.abs();
            at = if lags_across { (at.0 + across.signum(), at.1) } else { (at.0, at.1 + down.signum()) };
            self.touch(at);
        }
    }

    fn touch(&mut self, cell: Cell) {
        let here = Area::between(cell, cell);
        match (self.gesture, self.paint) {
            (Some(Gesture::Painting), Paint::Tile(id)) => self.document.paint(self.plane(id), here, id),
            (Some(Gesture::Erasing { .. }), _) if let Some(object) = self.document.object_at(cell) => {
                self.selection = None;
                self.document.remove(&[object]);
                self.document.reanalyse();
            }
            (Some(Gesture::Erasing { tiles: true }), _) if self.on_scenery => {
                self.document.clear_scenery(here)
            }
            (Some(Gesture::Erasing { tiles: true }), _) => self.document.paint(Plane::Terrain, here, 0),
            _ => {}
        }
    }

    /// The button came up.
    pub fn release(&mut self) {
        let Some(gesture) =
            self.gesture.take_if(|gesture| !matches!(gesture, Gesture::Pasting | Gesture::Linking(_)))
        else {
            return;
        };
        match (gesture, self.paint) {
            (Gesture::Rectangle(corner), Paint::Tile(id)) => {
                self.document.paint(self.plane(id), Area::between(corner, self.pointer), id)
            }
            (Gesture::Framing(corner), _) => {
                self.selection = self.document.clip(Area::between(corner, self.pointer)).map(Selection::Area)
            }
            (Gesture::Moving(from), _) => self.move_selection(self.travel(from)),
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
        !matches!(self.gesture, None | Some(Gesture::Pasting | Gesture::Linking(_)))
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
        let id = same.is_none().then(|| self.document.place(class, self.pointer)).flatten();
        self.document.end_step();
        self.selection = same
            .or_else(|| self.document.analysis().placed.iter().rposition(|placed| Some(placed.id) == id))
            .map(Selection::Object);
    }

    fn pick(&mut self, object: Option<usize>) {
        let class = object.and_then(|object| Class::named(&self.document.analysis().placed[object].class));
        let terrain = Some(self.document.tile_at(Plane::Terrain, self.pointer)).filter(|id| *id != 0);
        match (class, terrain.or(self.document.scenery_at(self.pointer))) {
            (Some(class), _) => self.choose(Paint::Object(class.name)),
            (_, Some(id)) => {
                (self.paint, self.tool, self.on_scenery) = (Paint::Tile(id), Tool::Brush, terrain.is_none())
            }
            _ => {}
        }
    }

    /// The selection's cells, whether its tiles are part of it, and its objects.
    fn selected(&self) -> Option<(Area, bool, Vec<usize>)> {
        Some(match self.selection? {
            Selection::Area(area) => (area, true, self.document.objects_in(area)),
            Selection::Object(object) => {
                let area = self.document.analysis().placed.get(object)?.area;
                let corners = [(area.left, area.top), (area.right - 1, area.bottom - 1)]
                    .map(|(x, y)| gambade_core::Point::new(x, y).cell());
                (Area::between(corners[0], corners[1]), false, vec![object])
            }
        })
    }

    /// How far a drag from `from` takes the selection. It stops at the map's edge, so that nothing falls off.
    fn travel(&self, from: Cell) -> Cell {
        let area = match self.selection {
            Some(Selection::Area(area)) => area,
            Some(Selection::Object(object)) => self
                .document
                .analysis()
                .placed
                .get(object)
                .map(home)
                .map_or(self.document.bounds(), |cell| Area::between(cell, cell)),
            None => return (0, 0),
        };
        let (end, wanted) = (self.document.bounds().last, (self.pointer.0 - from.0, self.pointer.1 - from.1));
        if wanted == (0, 0) {
            wanted
        } else {
            (
                wanted.0.min(end.0 - area.last.0).max(-area.first.0),
                wanted.1.min(end.1 - area.last.1).max(-area.first.1),
            )
        }
    }

    fn move_selection(&mut self, by: Cell) {
        let Some((area, tiles, objects)) = self.selected().filter(|_| by != (0, 0)) else { return };
        if tiles {
            let clip = self.document.copy(area, true, &[]);
            self.document.clear_tiles(area);
            self.document.stamp_tiles(&clip, area.shifted(by).first);
            self.selection = Some(Selection::Area(area.shifted(by)));
        }
        objects.into_iter().for_each(|object| self.document.shift(object, by));
    }

    /// Says whether anything was selected.
    pub fn copy(&mut self) -> bool {
        let clip = self.selected().map(|(area, tiles, objects)| self.document.copy(area, tiles, &objects));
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
        self.document.paste(clip, self.pointer);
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
        self.change_selection(|document, area, tiles, objects| {
            tiles.then(|| document.clear_tiles(area));
            document.remove(objects);
        }) && self.selection.take().is_some()
    }

    /// Mirrors the selection left to right, or else top to bottom. Says whether anything was selected.
    pub fn flip(&mut self, across: bool) -> bool {
        self.change_selection(|document, area, tiles, objects| {
            tiles.then(|| document.flip_tiles(area, across));
            objects.iter().for_each(|&object| document.mirror(object, area, across));
        })
    }

    fn change_selection(&mut self, change: impl FnOnce(&mut Document, Area, bool, &[usize])) -> bool {
        self.gesture = None;
        self.document.end_step();
        let changed =
            self.selected().map(|(area, tiles, objects)| change(&mut self.document, area, tiles, &objects));
        self.document.end_step();
        changed.is_some()
    }

    /// Undoes a step, or else redoes one.
    pub fn step_through_history(&mut self, back: bool) {
        (self.gesture, self.selection) = (None, None);
        if back { self.document.undo() } else { self.document.redo() }
    }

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

    /// The frames to draw: around the selection, and around what the pointer is about to affect.
    pub fn frames(&self) -> (Option<Area>, Area) {
        let selected = self.selected().map(|(area, ..)| area);
        let pointed = match self.gesture {
            Some(Gesture::Rectangle(corner) | Gesture::Framing(corner)) => {
                Some(Area::between(corner, self.pointer))
            }
            Some(Gesture::Moving(from)) => selected.map(|area| area.shifted(self.travel(from))),
            Some(Gesture::Pasting) => self.clipboard.as_ref().map(|clip| clip.area.shifted(self.pointer)),
            _ => None,
        };
        (selected, pointed.unwrap_or(Area::between(self.pointer, self.pointer)))
    }
}
