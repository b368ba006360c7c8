//! The frost that lies on a region until its story thaws it.

use std::ops::Range;

use gambade_core::Point;

use crate::art::{colour, scatter};
use crate::{Canvas, HEIGHT, WIDTH};

const FLAKES: i64 = 48;
/// How many columns share one depth of frost, at its edge.
const BAND: i64 = 4;

/// Pales what is drawn so far towards ice. Dark stays dark, so that no shape is harder to read.
pub fn chill(canvas: &mut Canvas, sixteenths: u32) {
    chill_columns(canvas, 0..WIDTH, sixteenths);
}

/// The frost sets in by degrees around the column `edge`.
pub fn chill_east_of(canvas: &mut Canvas, edge: i64) {
    for sixteenths in 1..=16 {
        let left = edge + BAND * (i64::from(sixteenths) - 8);
        chill_columns(canvas, left..if sixteenths < 16 { left + BAND } else { left.max(WIDTH) }, sixteenths);
    }
}

fn chill_columns(canvas: &mut Canvas, columns: Range<i64>, sixteenths: u32) {
    if sixteenths == 0 {
        return;
    }
    let (share, rest) = (7 * sixteenths, 256 - 7 * sixteenths);
    canvas.recolour(columns, |pixel| {
        let light = (((pixel >> 16 & 0xff) + 2 * (pixel >> 8 & 0xff) + (pixel & 0xff)) / 4).min(204);
        let ice = light << 16 | (light + light / 8 + 6) << 8 | (light + light / 8 + 26);
        let mixed = |mask: u32| (((pixel & mask) * rest + (ice & mask) * share) >> 8) & mask;
        0xff00_0000 | mixed(0x00ff_00ff) | mixed(0xff00)
    });
}

/// A few flakes, which drift with the view at `corner`.
pub fn snow(canvas: &mut Canvas, corner: Point, step: u32, sixteenths: u32) {
    for flake in 0..FLAKES * i64::from(sixteenths) / 16 {
        let [x, y, pace] = [0, 1, 2].map(|salt| i64::from(scatter(flake, salt)));
        let fallen = i64::from(step) * (2 + pace % 3) / 8;
        let at = Point::new(x - fallen / 3, y + fallen) - corner;
        canvas.fill(
            at.x.rem_euclid(WIDTH),
            at.y.rem_euclid(HEIGHT),
            1 + pace % 3 / 2,
            1 + pace % 3 / 2,
            colour('6'),
        );
    }
}
