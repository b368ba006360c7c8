//! The sky, and the distant layers that slide more slowly than the level.

use gambade_content::Theme;

use crate::art::sprite;
use crate::{Canvas, HEIGHT, WIDTH};

/// How far the distant layers stand above the bottom of the view, where the level's own ground would hide them.
const HORIZON: i64 = 56;

/// `x` is the camera's, `lift` how far it is above its lowest place, and `time` in steps.
pub fn draw_backdrop(canvas: &mut Canvas, theme: Theme, x: i64, lift: i64, time: u32) {
    draw_sky(canvas, theme, HORIZON / 2, x / 16 + i64::from(time / 24));
    for (name, sixteenths) in [("far", 2), ("mid", 4), ("near", 7)] {
        let layer = sprite(theme.name(), name, 0);
        let sunk = (lift * sixteenths / 32).min(sixteenths * 16);
        let bottom = HEIGHT - HORIZON + sunk;
        canvas.draw_across(layer, x * sixteenths / 16, bottom - layer.height() as i64);
        canvas.fill(0, bottom, WIDTH, HORIZON, layer.pixel(0, layer.height() - 1));
    }
}

/// `raised` moves the horizon up.
pub fn draw_sky(canvas: &mut Canvas, theme: Theme, raised: i64, drift: i64) {
    let sky = sprite(theme.name(), "sky", 0);
    for y in 0..HEIGHT {
        let row = (y + raised).min(HEIGHT - 1) as usize * sky.width;
        canvas.tile_row(y, &sky.pixels[row..row + sky.width]);
    }
    canvas.draw_across(sprite(theme.name(), "clouds", 0), drift, 0);
}
