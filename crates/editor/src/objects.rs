//! Edits of a document's objects. An object goes by its index in the analysis, which holds until the step ends.

use gambade_content::{Class, Content, OBJECT_LIMIT, Placed, Property, property, set_property};
use gambade_core::TILE;
use gambade_files::settings::JsonObject;
use serde_json::{Value, json};

use crate::change::Change;
use crate::{Area, Cell, Document};

/// A whole number where it is one, as Tiled writes it.
pub(crate) fn tidy(number: f64) -> Value {
    if number.fract() == 0.0 && number.abs() < 1e15 { (number as i64).into() } else { number.into() }
}

pub(crate) fn add_to(object: &mut JsonObject, field: &str, pixels: f64) {
    object.insert(field.into(), tidy(object.get(field).and_then(Value::as_f64).unwrap_or(0.0) + pixels));
}

/// The cell that an object stands in.
pub(crate) fn home(placed: &Placed) -> Cell {
    placed.area.feet().standing_cell()
}

impl Document {
    fn layer_objects(&self, layer: usize) -> &[JsonObject] {
        if let Content::Objects(objects) = &self.level_file().layers[layer].content { objects } else { &[] }
    }

    /// In the map's own pixels.
    pub(crate) fn offset_of(&self, layer: usize) -> (f64, f64) {
        self.level_file().placed_layers().nth(layer).map(|(.., offset)| offset).unwrap_or_default()
    }

    /// An object, with what it inherits from its template.
    pub fn object(&self, object: usize) -> JsonObject {
        let placed = &self.analysis().placed[object];
        self.level_file().resolved(&self.layer_objects(placed.layer)[placed.rank])
    }

    /// Those of the layers that are shown and not locked, with their indices.
    fn editable_objects(&self) -> impl DoubleEndedIterator<Item = (usize, &Placed)> {
        let editable: Vec<bool> =
            (0..self.level_file().layers.len()).map(|layer| self.is_editable(layer)).collect();
        self.analysis().placed.iter().enumerate().filter(move |(_, placed)| editable[placed.layer])
    }

    /// The smallest object that covers part of the cell, or else a path that passes through it.
    pub fn object_at(&self, cell: Cell) -> Option<usize> {
        let here = self
            .editable_objects()
            .filter(|(_, placed)| placed.area.overlaps(Area::between(cell, cell).rect()));
        let smallest = here
            .rev()
            .min_by_key(|(_, Placed { area, .. })| (area.right - area.left).max(area.bottom - area.top));
        let path = || {
            self.editable_objects()
                .find(|(index, it)| it.class == "path" && self.leg_at(*index, cell).is_some())
        };
        smallest.or_else(path).map(|(index, _)| index)
    }

    /// Those that stand in the area, in order.
    pub fn objects_in(&self, area: Area) -> Vec<usize> {
        self.editable_objects()
            .filter(|(_, placed)| area.contains(home(placed)))
            .map(|(index, _)| index)
            .collect()
    }

    /// Puts a new object in a cell, and returns its id. A second start replaces the first.
    pub fn place(&mut self, class: &str, cell: Cell) -> Option<u32> {
        self.place_on(self.object_layer(), class, cell)
    }

    pub(crate) fn place_on(&mut self, layer: usize, class: &str, cell: Cell) -> Option<u32> {
        let class =
            Class::named(class).filter(|_| self.bounds().contains(cell) && self.is_editable(layer))?;
        if class.name == "start" {
            let starts =
                self.analysis().placed.iter().enumerate().filter(|(_, placed)| placed.class == "start");
            self.remove(&starts.map(|(index, _)| index).collect::<Vec<_>>());
        }
        let ((across, down), (width, height)) = (self.level_file().cell, class.size);
        let [x, y, width, height] = [
            (cell.0 as f64, across),
            (cell.1 as f64 + 1.0 - height.ceil(), down),
            (width, across),
            (height, down),
        ]
        .map(|(tiles, pixels)| tidy(tiles * f64::from(pixels)));
        let mut object = json!({"name": class.name, "type": class.name, "x": x, "y": y, "width": width, "height": height, "rotation": 0, "visible": true});
        if class.name == "path" {
            let corner = |(x, y): (i64, i64)| json!({"x": x * i64::from(across), "y": y * i64::from(down)});
            object["x"] = tidy((cell.0 as f64 + 0.5) * f64::from(across));
            object["polyline"] = [(0, 0), (3, 0)].map(corner).into_iter().collect();
        }
        if !class.properties.is_empty() {
            object["properties"] = class.defaults();
        }
        let id = self.reserve_ids(1);
        self.add(layer, object.as_object()?.clone(), id).then_some(id)
    }

    /// The first of `count` ids that no object has or had.
    pub(crate) fn reserve_ids(&mut self, count: u32) -> u32 {
        let stated = self.level_file().fields.get("nextobjectid").and_then(Value::as_u64).map(|id| id as u32);
        let first = self
            .analysis()
            .placed
            .iter()
            .map(|placed| placed.id.saturating_add(1))
            .chain(stated)
            .fold(1, u32::max);
        self.apply(Change::Field {
            name: "nextobjectid",
            value: Some(Box::new(first.saturating_add(count).into())),
        });
        first
    }

    /// Has Tiled show a plain box with its picture. An area stays a box, as its picture would be stretched.
    fn dress(&self, object: &mut JsonObject) {
        let class = object.get("type").and_then(Value::as_str).and_then(Class::named);
        let is_plain = ["gid", "polygon", "polyline"].iter().all(|field| !object.contains_key(*field));
        if let Some(class) = class.filter(|class| is_plain && class.size.0.min(class.size.1) <= 1.0)
            && let Some(tile) = self.tilesets.picture_of(class.name)
        {
            object.insert("gid".into(), tile.into());
            add_to(object, "y", object.get("height").and_then(Value::as_f64).unwrap_or(0.0));
        }
    }

    /// Its place counts from the map's corner, whatever the layer's offset. Says whether there was room for it.
    pub(crate) fn add(&mut self, layer: usize, mut object: JsonObject, id: u32) -> bool {
        let has_room =
            (0..self.level_file().layers.len()).map(|layer| self.layer_objects(layer).len()).sum::<usize>()
                < OBJECT_LIMIT;
        if has_room {
            object.insert("id".into(), id.into());
            self.dress(&mut object);
            let (x, y) = self.offset_of(layer);
            add_to(&mut object, "x", -x);
            add_to(&mut object, "y", -y);
            let index = self.layer_objects(layer).len();
            self.apply(Change::Presence { layer, index, object: Some(Box::new(object)) });
        }
        has_room
    }

    /// `objects` must be in order.
    pub fn remove(&mut self, objects: &[usize]) {
        for &object in objects.iter().rev() {
            let Placed { layer, rank: index, .. } = self.analysis().placed[object];
            self.apply(Change::Presence { layer, index, object: None });
        }
    }

    /// `edit` is given the object's own fields, and a copy with its template's too.
    pub(crate) fn edit(&mut self, object: usize, edit: impl FnOnce(&mut JsonObject, &JsonObject)) {
        let Placed { layer, rank: index, .. } = self.analysis().placed[object];
        let mut edited = self.layer_objects(layer)[index].clone();
        edit(&mut edited, &self.object(object));
        if edited != self.layer_objects(layer)[index] {
            self.apply(Change::Object { layer, index, object: Box::new(edited) });
        }
    }

    /// Adds this many tiles to one of an object's coordinates or sizes.
    pub(crate) fn nudge(&mut self, object: usize, field: &str, tiles: f64) {
        let pixels = f64::from(if matches!(field, "x" | "width") {
            self.level_file().cell.0
        } else {
            self.level_file().cell.1
        });
        self.edit(object, |own, whole| {
            let moved = whole.get(field).and_then(Value::as_f64).unwrap_or(0.0) + tiles * pixels;
            own.extend((tiles != 0.0).then(|| (field.to_owned(), tidy(moved))));
        });
    }

    pub(crate) fn shift(&mut self, object: usize, (x, y): Cell) {
        self.nudge(object, "x", x as f64);
        self.nudge(object, "y", y as f64);
    }

    /// Mirrors an object's place and trip inside an area.
    pub(crate) fn mirror(&mut self, object: usize, within: Area, across: bool) {
        let (area, frame) = (self.analysis().placed[object].area, within.rect());
        let (field, trips, by) = match across {
            true => ("x", ["dx", "vx"], frame.left + frame.right - area.left - area.right),
            false => ("y", ["dy", "vy"], frame.top + frame.bottom - area.top - area.bottom),
        };
        self.nudge(object, field, by as f64 / TILE as f64);
        self.mirror_path(object, across);
        self.edit(object, |own, whole| {
            for trip in trips {
                let tiles = property(whole, trip).and_then(Value::as_f64).filter(|tiles| *tiles != 0.0);
                tiles.into_iter().for_each(|tiles| set_property(own, trip, "float", tidy(-tiles)));
            }
        });
    }

    /// Sets one of an object's properties, as one step.
    pub fn set_property(&mut self, object: usize, name: &str, kind: Property, value: Value) {
        self.edit(object, |own, _| set_property(own, name, kind.in_tiled().0, value));
        self.end_step();
    }

    /// Makes a platform wider or a door taller by some tiles, down to one, as one step.
    pub fn lengthen(&mut self, object: usize, tiles: i64) {
        self.stretch(object, self.analysis().placed[object].class != "door", tiles);
    }

    /// Makes an object wider, or else taller, by some tiles, down to one, as one step.
    pub fn stretch(&mut self, object: usize, across: bool, tiles: i64) {
        let area = self.analysis().placed[object].area;
        let (field, length) =
            if across { ("width", area.right - area.left) } else { ("height", area.bottom - area.top) };
        if length + tiles * TILE >= TILE {
            self.nudge(object, field, tiles as f64);
            if field == "height" && !self.object(object).contains_key("gid") {
                self.nudge(object, "y", -tiles as f64);
            }
            self.end_step();
        }
    }

    /// Has a switch or a brazier open a door, or something follow a path, as one step. Says whether it can.
    pub fn link(&mut self, from: usize, to: usize) -> bool {
        let Placed { mut id, class: name, .. } = self.analysis().placed[to].clone();
        let class = Class::named(&self.analysis().placed[from].class);
        if !["door", "path"].contains(&&*name) || !class.is_some_and(|class| class.has(&name)) {
            return false;
        }
        if id == 0 {
            id = self.reserve_ids(1);
            self.edit(to, |own, _| _ = own.insert("id".into(), id.into()));
        }
        self.set_property(from, &name, Property::Door, id.into());
        true
    }
}
