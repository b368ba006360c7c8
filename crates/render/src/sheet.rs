//! Draws a tileset's tiles side by side, each with a badge for how it collides.

use gambade_content::Picture;
use gambade_core::Point;

use crate::art::colour;
use crate::{Canvas, HEIGHT, WIDTH};

/// The size and the middle of the part of the canvas that no panel covers.
const ROOM: Point = Point::new(600, 208);
const MIDDLE: Point = Point::new(320, 148);

/// Where each tile of a sheet is on the canvas.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SheetLayout {
    columns: i64,
    rows: i64,
    first_row: i64,
    /// Of a tile, in pixels.
    side: i64,
}

impl SheetLayout {
    /// For `count` tiles, scrolled down to `first_row`.
    pub fn new(columns: i64, count: i64, first_row: i64) -> Self {
        let (columns, rows) = (columns.max(1), ((count + columns - 1) / columns.max(1)).max(1));
        let fitting = (ROOM.x / columns).min(ROOM.y / rows);
        let side = if fitting >= 32 { (fitting / 16 * 16).min(48) } else { (ROOM.x / columns).clamp(1, 16) };
        Self { columns, rows, first_row, side }
    }

    fn shown_rows(self) -> i64 {
        self.rows.min(ROOM.y / self.side)
    }

    /// As far as it scrolls.
    pub fn last_first_row(self) -> i64 {
        self.rows - self.shown_rows()
    }

    /// Of the tile at a column and a row.
    pub fn index_of(self, (column, row): (i64, i64)) -> usize {
        (row * self.columns + column) as usize
    }

    fn corner_of(self, (column, row): (i64, i64)) -> Point {
        let from_the_middle =
            Point::new(2 * column - self.columns, 2 * (row - self.first_row) - self.shown_rows());
        MIDDLE + from_the_middle * (self.side / 2).max(1)
    }

    /// The nearest to a pixel, of those that show.
    pub fn cell_at(self, pixel: Point) -> (i64, i64) {
        let (from, side) = (pixel - self.corner_of((0, self.first_row)), (self.side / 2).max(1) * 2);
        (
            (from.x / side).clamp(0, self.columns - 1),
            self.first_row + (from.y / side).clamp(0, self.shown_rows() - 1),
        )
    }
}

/// Each tile comes with its class. `selection` is its first and last cell.
pub fn paint_sheet(
    canvas: &mut Canvas,
    tiles: &[(Picture, &str)],
    layout: SheetLayout,
    selection: [(i64, i64); 2],
) {
    canvas.fill(0, 0, WIDTH, HEIGHT, colour('0'));
    let (side, [first, last]) = (layout.side, selection);
    if layout.last_first_row() > 0 {
        draw_scroll_bar(canvas, layout);
    }
    for row in layout.first_row..layout.first_row + layout.shown_rows() {
        for column in 0..layout.columns {
            let Some((picture, class)) = tiles.get(layout.index_of((column, row))) else { return };
            let Point { x, y } = layout.corner_of((column, row));
            canvas.fill(x, y, side, side, colour(if (column + row) % 2 == 0 { '1' } else { '2' }));
            canvas.paint(x, y, side, side, |x, y| {
                picture.pixel((16 * x / side) as usize, (16 * y / side) as usize)
            });
            draw_badge(canvas, x + 2, y + 2, (side / 16).min(2), class);
            let is_selected = |x, y| (first.0..=last.0).contains(&x) && (first.1..=last.1).contains(&y);
            let edges = [
                (-1, 0, [0, 0, 2, side]),
                (1, 0, [side - 2, 0, 2, side]),
                (0, -1, [0, 0, side, 2]),
                (0, 1, [0, side - 2, side, 2]),
            ];
            for (across, down, [left, top, width, height]) in edges {
                if is_selected(column, row) && !is_selected(column + across, row + down) {
                    canvas.fill(x + left, y + top, width, height, colour('t'));
                }
            }
        }
    }
}

fn draw_scroll_bar(canvas: &mut Canvas, layout: SheetLayout) {
    let Point { x, y } = layout.corner_of((layout.columns, layout.first_row));
    let length = layout.corner_of((0, layout.first_row + layout.shown_rows())).y - y;
    let share = |rows: i64| length * rows / layout.rows;
    canvas.fill(x + 4, y, 3, length, colour('2'));
    canvas.fill(x + 4, y + share(layout.first_row), 3, share(layout.shown_rows()).max(4), colour('t'));
}

/// A square is solid, a bar is a ledge and a point is deadly. Scenery has none, and a small tile only the colour.
fn draw_badge(canvas: &mut Canvas, x: i64, y: i64, dot: i64, class: &str) {
    let (letter, has_dot): (_, fn(i64, i64) -> bool) = match class {
        "solid" => ('6', |_, _| true),
        "one-way" => ('n', |_, y| y < 2),
        "spikes" => ('r', |x, y| 2 * (x - 2).abs() <= y),
        _ => return,
    };
    if dot == 0 {
        canvas.fill(x - 2, y - 2, 4, 4, colour('0'));
        return canvas.fill(x - 2, y - 2, 3, 3, colour(letter));
    }
    canvas.fill(x, y, 7 * dot, 7 * dot, colour('0'));
    canvas.paint(x + dot, y + dot, 5 * dot, 5 * dot, |x, y| {
        if has_dot(x / dot, y / dot) { colour(letter) } else { 0 }
    });
}
