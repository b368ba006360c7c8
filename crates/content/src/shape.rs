//! Where Tiled shows an object.

use gambade_files::settings::JsonObject;
use serde_json::Value;

use crate::Tilesets;

/// A box that is turned about an origin, in the map's own pixels.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Shape {
    pub origin: (f64, f64),
    /// Its top left corner from the origin, before it is turned.
    pub corner: (f64, f64),
    pub size: (f64, f64),
    /// Clockwise.
    pub degrees: f64,
}

impl Shape {
    pub fn upright(origin: (f64, f64), size: (f64, f64)) -> Self {
        Self { origin, corner: (0.0, 0.0), size, degrees: 0.0 }
    }

    /// As the first release read it: never turned, and a tile hangs from its bottom left. `None` for a field that is
    /// no number.
    pub fn plain(object: &JsonObject, offset: (f64, f64)) -> Option<Self> {
        let number = |name| object.get(name).map_or(Some(0.0), Value::as_f64);
        let size = (number("width")?, number("height")?);
        let corner = (0.0, if object.contains_key("gid") { -size.1 } else { 0.0 });
        Some(Self { corner, ..Self::upright((number("x")? + offset.0, number("y")? + offset.1), size) })
    }

    /// A polygon or a line counts as the box around it.
    pub fn of(object: &JsonObject, offset: (f64, f64), tilesets: &Tilesets) -> Option<Self> {
        let degrees = object.get("rotation").and_then(Value::as_f64).unwrap_or(0.0);
        let plain = Self { degrees, ..Self::plain(object, offset)? };
        if let Some(points) = object.get("polygon").or(object.get("polyline")).and_then(Value::as_array) {
            let points = points.iter().filter_map(|point| Some((point["x"].as_f64()?, point["y"].as_f64()?)));
            return Some(Self::around(points.map(|point| plain.to_map(point))).unwrap_or(plain));
        }
        let anchor = tile_of(object).and_then(|id| tilesets.anchor(id, plain.size));
        Some(Self { corner: anchor.unwrap_or(plain.corner), ..plain })
    }

    fn around(mut points: impl Iterator<Item = (f64, f64)>) -> Option<Self> {
        let first = points.next()?;
        let (least, most) = points.fold((first, first), |(least, most), (x, y)| {
            ((least.0.min(x), least.1.min(y)), (most.0.max(x), most.1.max(y)))
        });
        Some(Self::upright(least, (most.0 - least.0, most.1 - least.1)))
    }

    fn to_map(self, (x, y): (f64, f64)) -> (f64, f64) {
        let (sine, cosine) = self.degrees.to_radians().sin_cos();
        (self.origin.0 + x * cosine - y * sine, self.origin.1 + x * sine + y * cosine)
    }

    /// The upright box around it, whose origin is its top left corner.
    pub fn bounds(self) -> Self {
        let ((left, top), (width, height)) = (self.corner, self.size);
        if self.degrees == 0.0 {
            return Self::upright(self.to_map(self.corner), self.size);
        }
        let corners = [(left, top), (left + width, top), (left, top + height), (left + width, top + height)];
        Self::around(corners.into_iter().map(|corner| self.to_map(corner))).unwrap_or(self)
    }

    /// Gives where a point of the map is in the box, from 0 to 1 across and down.
    pub fn locator(self) -> impl Fn((f64, f64)) -> (f64, f64) {
        let (sine, cosine) = self.degrees.to_radians().sin_cos();
        move |(x, y)| {
            let (x, y) = (x - self.origin.0, y - self.origin.1);
            (
                (x * cosine + y * sine - self.corner.0) / self.size.0,
                (y * cosine - x * sine - self.corner.1) / self.size.1,
            )
        }
    }
}

/// The id of a tile object's tile, with its flips.
pub(crate) fn tile_of(object: &JsonObject) -> Option<u32> {
    object.get("gid").and_then(Value::as_u64).map(|id| id as u32)
}
