//! Edits the corners of a path. Each is in a cell, at the place that the path's origin has in its own.

use gambade_core::{Point, TILE};
use gambade_files::settings::JsonObject;
use serde_json::{Value, json};

use crate::objects::{add_to, home, tidy};
use crate::{Cell, Document};

/// As many as the game reads.
const MOST_CORNERS: usize = 256;

fn field_of(path: &JsonObject) -> &'static str {
    if path.contains_key("polygon") { "polygon" } else { "polyline" }
}

impl Document {
    /// In tiles from its origin, turned as it is. Empty for an object that is no path.
    fn points(&self, object: usize) -> Vec<(f64, f64)> {
        let (path, (across, down)) = (self.object(object), self.level_file().cell);
        let (sine, cosine) =
            path.get("rotation").and_then(Value::as_f64).unwrap_or(0.0).to_radians().sin_cos();
        let point = |point: &Value| {
            let (x, y) = (point["x"].as_f64()?, point["y"].as_f64()?);
            Some(((x * cosine - y * sine) / f64::from(across), (x * sine + y * cosine) / f64::from(down)))
        };
        let points = path.get(field_of(&path)).filter(|_| self.analysis().placed[object].class == "path");
        points.and_then(Value::as_array).into_iter().flatten().take(MOST_CORNERS).filter_map(point).collect()
    }

    /// The cells of a path's corners. Empty for any other object.
    pub fn corners(&self, object: usize) -> Vec<Cell> {
        let origin = self.analysis().placed[object].area.feet() - Point::new(0, 1);
        let length = |tiles: f64| i64::from((tiles * TILE as f64) as i32);
        self.points(object)
            .into_iter()
            .map(|(x, y)| (origin + Point::new(length(x), length(y))).cell())
            .collect()
    }

    /// The index of the corner that ends the leg through a cell.
    pub(crate) fn leg_at(&self, object: usize, (x, y): Cell) -> Option<usize> {
        let passes = |leg: &[Cell]| {
            let [from, to] = [leg[0], leg[1]].map(|corner| ((corner.0 - x) as f64, (corner.1 - y) as f64));
            let way = (to.0 - from.0, to.1 - from.1);
            let share = (-(from.0 * way.0 + from.1 * way.1) / (way.0.powi(2) + way.1.powi(2)).max(1.0))
                .clamp(0.0, 1.0);
            (from.0 + share * way.0).hypot(from.1 + share * way.1) <= 0.5
        };
        self.corners(object).windows(2).position(passes).map(|leg| leg + 1)
    }

    fn point_in(&self, object: usize, cell: Cell) -> (f64, f64) {
        let origin = home(&self.analysis().placed[object]);
        ((cell.0 - origin.0) as f64, (cell.1 - origin.1) as f64)
    }

    pub(crate) fn move_corner(&mut self, object: usize, corner: usize, to: Cell) {
        let point = self.point_in(object, to);
        self.reshape(object, |points| points[corner] = point);
    }

    pub(crate) fn insert_corner(&mut self, object: usize, corner: usize, at: Cell) {
        let point = self.point_in(object, at);
        self.reshape(object, |points| points.insert(corner, point));
    }

    pub(crate) fn remove_corner(&mut self, object: usize, corner: usize) {
        self.reshape(object, |points| _ = points.remove(corner));
    }

    pub(crate) fn mirror_path(&mut self, object: usize, across: bool) {
        self.reshape(object, |points| {
            points.iter_mut().for_each(|(x, y)| *if across { x } else { y } *= -1.0)
        });
    }

    /// The origin goes to the first corner. A change that leaves too few or too many is not made.
    fn reshape(&mut self, object: usize, change: impl FnOnce(&mut Vec<(f64, f64)>)) {
        let (mut points, cell) = (self.points(object), self.level_file().cell);
        change(&mut points);
        if !(2..=MOST_CORNERS).contains(&points.len()) {
            return;
        }
        let pixels: Vec<_> =
            points.iter().map(|(x, y)| (x * f64::from(cell.0), y * f64::from(cell.1))).collect();
        let corner = |(x, y): &(f64, f64)| json!({"x": tidy(x - pixels[0].0), "y": tidy(y - pixels[0].1)});
        self.edit(object, |own, whole| {
            own.insert(field_of(whole).into(), pixels.iter().map(corner).collect());
            own.insert("rotation".into(), 0.into());
            add_to(own, "x", pixels[0].0);
            add_to(own, "y", pixels[0].1);
        });
    }
}
