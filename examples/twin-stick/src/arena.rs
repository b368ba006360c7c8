//! The duel. It reads nothing but each player's `Step`, so it could be replayed or rolled back.

use gambade_hmi::Step;
use serde_json::json;

use crate::controls::Act;
use crate::game::report;

pub const SIZE: [f32; 2] = [800.0, 450.0];
pub const SHIP_RADIUS: f32 = 14.0;

pub struct Ship {
    pub at: [f32; 2],
    /// Of length 1.
    pub aim: [f32; 2],
    pub score: u32,
    is_charged: bool,
}

pub struct Shot {
    pub owner: usize,
    pub at: [f32; 2],
    pub radius: f32,
    way: [f32; 2],
}

pub struct Arena {
    pub ships: [Ship; 2],
    pub shots: Vec<Shot>,
}

impl Default for Arena {
    fn default() -> Self {
        let ship = |x, aim| Ship { at: [x, SIZE[1] / 2.0], aim: [aim, 0.0], score: 0, is_charged: false };
        Self { ships: [ship(100.0, 1.0), ship(SIZE[0] - 100.0, -1.0)], shots: Vec::new() }
    }
}

pub fn moved(from: [f32; 2], way: [f32; 2], distance: f32) -> [f32; 2] {
    [0, 1].map(|axis| from[axis] + way[axis] * distance)
}

impl Arena {
    pub fn step(&mut self, steps: [Step<Act>; 2]) {
        for (owner, (ship, step)) in self.ships.iter_mut().zip(steps).enumerate() {
            let to = moved(ship.at, step.axes(Act::Move), 4.0);
            ship.at = [0, 1].map(|axis| to[axis].clamp(0.0, SIZE[axis]));
            let [x, y] = step.axes(Act::Aim);
            if x.hypot(y) > 0.0 {
                ship.aim = [x / x.hypot(y), y / x.hypot(y)];
            }
            // A charge that a pause cut off is kept, and goes off as play resumes.
            ship.is_charged |= step.pressed(Act::Charge);
            let is_big = !step.down(Act::Charge) && std::mem::take(&mut ship.is_charged);
            if is_big || step.pressed(Act::Shoot) {
                self.shots.push(Shot {
                    owner,
                    at: ship.at,
                    radius: if is_big { 16.0 } else { 4.0 },
                    way: ship.aim,
                });
                report(
                    "shot",
                    json!({"player": owner + 1, "charged": is_big, "from": ship.at, "aim": ship.aim}),
                );
            }
        }
        self.shots.retain_mut(|shot| {
            shot.at = moved(shot.at, shot.way, 9.0);
            let [x, y] = moved(shot.at, self.ships[1 - shot.owner].at, -1.0);
            let hits = x.hypot(y) < shot.radius + SHIP_RADIUS;
            if hits {
                self.ships[shot.owner].score += shot.radius as u32 / 4;
                report("hit", json!({"player": shot.owner + 1, "score": self.ships[shot.owner].score}));
            }
            !hits && [0, 1].into_iter().all(|axis| (0.0..=SIZE[axis]).contains(&shot.at[axis]))
        });
    }
}
