//! The sky, and the distant layers that slide more slowly than the level.

use crate::{Canvas, HEIGHT, Scenery, WIDTH};

/// How far the distant layers stand above the bottom of the view, where the level's own ground would hide them.
const HORIZON: i64 = 56;

/// `x` is the camera's, `lift` how far it is above its lowest place, and `time` in steps.
pub fn draw_backdrop(canvas: &mut Canvas, scenery: Scenery<'_>, x: i64, lift: i64, time: u32) {
    draw_sky(canvas, scenery, HORIZON / 2, x / 16 + i64::from(time / 24));
    for (name, sixteenths) in [("far", 2), ("mid", 4), ("near", 7)] {
        let layer = scenery.sprite(name, 0);
        let sunk = (lift * sixteenths / 32).min(sixteenths * 16);
        let bottom = HEIGHT - HORIZON + sunk;
        canvas.draw_across(layer, x * sixteenths / 16, bottom - layer.height() as i64);
        match layer.pixel(0, layer.height().saturating_sub(1)) {
            0 => {}
            below => canvas.fill(0, bottom, WIDTH, HORIZON, below),
        }
    }
}

/// `raised` moves the horizon up.
pub fn draw_sky(canvas: &mut Canvas, scenery: Scenery<'_>, raised: i64, drift: i64) {
    let (sky, raised) =
        scenery.backdrop().map_or((scenery.sprite("sky", 0), raised), |backdrop| (backdrop, 0));
    for y in 0..HEIGHT {
        let row = ((y + raised) as usize).min(sky.height().saturating_sub(1)) * sky.width;
        canvas.tile_row(y, &sky.pixels[row..row + sky.width]);
    }
    canvas.draw_across(scenery.sprite("clouds", 0), drift, 0);
}
