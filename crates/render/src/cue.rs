//! The rings that show when to time a blow.

use gambade_content::Art;
use gambade_core::battle::Battle;

use crate::art::colour;
use crate::{Canvas, fighter_place};

/// Of the ring that the others close on, in pixels.
const MARK: i64 = 13;
/// How many pixels a ring closes by in a second.
const CLOSING: i64 = 90;

/// Where a timed press stands.
#[derive(Debug, Clone, Default)]
pub struct BeatLook {
    /// For each cue that is still to be met, how many milliseconds away it is.
    pub cues: Vec<i64>,
    /// Whether the right move now would be in time.
    pub is_open: bool,
    /// Whether the button is held, for a gesture that ends in a release.
    pub is_held: bool,
}

/// Draws them over a battle's frame, on the first target of its blow.
pub fn paint_beat(canvas: &mut Canvas, art: &Art, battle: &Battle, look: &BeatLook) {
    let Some(target) = battle.blow().and_then(|blow| blow.plan.targets.min()) else { return };
    let (feet, height) = fighter_place(art, battle, target);
    let mut ring = |radius: i64, thickness: i64, letter: char| {
        let reach = radius + 1;
        canvas.paint(feet.x - reach, feet.y - height / 2 - reach, 2 * reach + 1, 2 * reach + 1, |x, y| {
            match radius - ((x - reach).pow(2) + (y - reach).pow(2)).isqrt() {
                depth if (0..thickness).contains(&depth) => colour(letter),
                depth if depth == -1 || depth == thickness => colour('0'),
                _ => 0,
            }
        });
    };
    match (look.is_open, look.is_held) {
        (true, _) => ring(MARK + 1, MARK + 2, 't'),
        (false, true) => ring(MARK, 6, 'r'),
        (false, false) => ring(MARK, 2, 't'),
    }
    for away in look.cues.iter().filter(|away| (0..900).contains(*away)) {
        ring(MARK + away * CLOSING / 1000, 2, '6');
    }
}
