//! Draws the arena as discs.

use crate::arena::{SHIP_RADIUS, SIZE, moved};
use crate::controls::Act;
use crate::game::Game;

const COLOURS: [u32; 2] = [0x4f_a4e8, 0xf2_683c];
const WHITE: u32 = 0xfb_f6ec;

pub fn draw(game: &Game, pixels: &mut [u32], width: usize) {
    pixels.fill(if game.pause.is_some() { 0x3d_3763 } else { 0x14_101f });
    let height = pixels.len() / width;
    let scale = (width as f32 / SIZE[0]).min(height as f32 / SIZE[1]);
    let mut disc = |centre: [f32; 2], radius: f32, colour: u32| {
        let ([x, y], radius) = (centre.map(|axis| axis * scale), radius * scale);
        let span =
            |middle: f32, end: usize| (middle - radius) as usize..end.min((middle + radius) as usize + 1);
        for row in span(y, height) {
            for column in span(x, width).filter(|&column| (column as f32 - x).hypot(row as f32 - y) <= radius)
            {
                pixels[row * width + column] = colour;
            }
        }
    };
    for shot in &game.arena.shots {
        disc(shot.at, shot.radius, COLOURS[shot.owner]);
    }
    for (index, ship) in game.arena.ships.iter().enumerate() {
        disc(ship.at, SHIP_RADIUS, COLOURS[index]);
        let charge = game.input.player(index).hold_progress(Act::Charge);
        disc(moved(ship.at, ship.aim, SHIP_RADIUS + 8.0), 3.0 + 7.0 * charge, WHITE);
    }
}
