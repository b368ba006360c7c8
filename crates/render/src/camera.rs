//! Follows the hero, looks ahead, and stays inside the level.

use gambade_core::{Hero, PIXEL, Point, TILE, Terrain};

use crate::{HEIGHT, WIDTH};

/// How many steps of running the camera looks ahead.
const LOOK_AHEAD: i64 = 22;
/// How far above the ground that the hero last stood on they can go before the camera rises.
const HEADROOM: i64 = 4 * TILE;

/// The top left corner of the view, in sub-pixels.
#[derive(Debug, Clone)]
pub struct Camera {
    was: Point,
    is: Point,
    lead: i64,
    /// The height that the view is framed on. A plain jump does not change it, so the view does not bob.
    ground: i64,
}

impl Camera {
    pub fn on(hero: &Hero, terrain: &Terrain) -> Self {
        let mut camera = Self { was: Point::default(), is: Point::default(), lead: 0, ground: hero.feet().y };
        camera.is = camera.target(hero, terrain);
        camera.was = camera.is;
        camera
    }

    pub fn follow(&mut self, hero: &Hero, terrain: &Terrain) {
        let feet = hero.feet().y;
        self.ground = if hero.is_grounded() { feet } else { self.ground.clamp(feet, feet + HEADROOM) };
        self.lead += ((hero.velocity().x * LOOK_AHEAD).clamp(-6 * TILE, 6 * TILE) - self.lead) / 24;
        self.was = self.is;
        self.is = self.is.toward(self.target(hero, terrain), 1, 7);
    }

    fn target(&self, hero: &Hero, terrain: &Terrain) -> Point {
        let (spare_x, spare_y) =
            (terrain.width() * TILE - WIDTH * PIXEL, terrain.height() * TILE - HEIGHT * PIXEL);
        // A level smaller than the view is centred, and sits on its bottom edge.
        let x = (hero.feet().x + self.lead - WIDTH * PIXEL / 2).max(0).min(spare_x.max(spare_x / 2));
        Point::new(x, (self.ground - HEIGHT * PIXEL * 2 / 3).max(0).min(spare_y))
    }

    /// In pixels, `blend` 256ths of the way from the last step to this one.
    pub fn corner(&self, blend: u8) -> Point {
        to_pixels(self.was.toward(self.is, blend.into(), 256))
    }
}

pub fn to_pixels(point: Point) -> Point {
    Point::new((point.x + PIXEL / 2).div_euclid(PIXEL), (point.y + PIXEL / 2).div_euclid(PIXEL))
}
