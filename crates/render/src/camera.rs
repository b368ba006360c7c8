//! Follows the heroes, looks ahead of a lone one, and stays inside the level.

use gambade_core::{PIXEL, Point, Rect, TILE, Terrain, World};

use crate::{HEIGHT, WIDTH};

/// How many steps of running the camera looks ahead.
const LOOK_AHEAD: i64 = 22;
/// How far above the ground that the hero last stood on they can go before the camera rises.
const HEADROOM: i64 = 4 * TILE;
/// How near the view's edge a hero's feet may come, however far the camera lags: sides, top, bottom.
const MARGINS: [i64; 3] = [2 * TILE, 3 * TILE, TILE];

/// The top left corner of the view, in sub-pixels.
#[derive(Debug, Clone)]
pub struct Camera {
    was: Point,
    is: Point,
    lead: i64,
    /// The height that the view is framed on. A plain jump does not change it, so the view does not bob.
    ground: i64,
}

/// The box round all the heroes' feet.
fn spread(world: &World) -> Option<Rect> {
    world.heroes().map(|(_, hero)| Rect::standing(hero.feet(), 0, 0)).reduce(Rect::union)
}

impl Camera {
    pub fn on(world: &World, terrain: &Terrain) -> Self {
        let feet = spread(world).unwrap_or(world.hero().body());
        let mut camera = Self { was: Point::default(), is: Point::default(), lead: 0, ground: feet.bottom };
        camera.is = inside(terrain, camera.target(feet));
        camera.was = camera.is;
        camera
    }

    pub fn follow(&mut self, world: &World, terrain: &Terrain) {
        self.was = self.is;
        let Some(feet) = spread(world) else { return };
        let heroes = || world.heroes().map(|(_, hero)| hero);
        // Below the middle, as the view has more room above its ground than under it.
        let level = feet.top + (feet.bottom - feet.top) * 7 / 10;
        let has_settled = heroes().all(|hero| hero.is_grounded());
        self.ground = if has_settled { level } else { self.ground.clamp(level, level + HEADROOM) };
        let speed = heroes().map(|hero| hero.velocity().x).sum::<i64>() / heroes().count() as i64;
        self.lead += ((speed * LOOK_AHEAD).clamp(-6 * TILE, 6 * TILE) - self.lead) / 24;
        let (eased, [sides, top, bottom]) =
            (self.is.toward(inside(terrain, self.target(feet)), 1, 7), MARGINS);
        let x = eased.x.max(feet.right + sides - WIDTH * PIXEL).min(feet.left - sides);
        let y = eased.y.max(feet.bottom + bottom - HEIGHT * PIXEL).min(feet.top - top);
        self.is = inside(terrain, Point::new(x, y));
    }

    fn target(&self, feet: Rect) -> Point {
        Point::new(feet.feet().x + self.lead - WIDTH * PIXEL / 2, self.ground - HEIGHT * PIXEL * 2 / 3)
    }

    /// In pixels, `blend` 256ths of the way from the last step to this one.
    pub fn corner(&self, blend: u8) -> Point {
        to_pixels(self.was.toward(self.is, blend.into(), 256))
    }
}

/// A level smaller than the view is centred, and sits on its bottom edge.
fn inside(terrain: &Terrain, corner: Point) -> Point {
    let (spare_x, spare_y) =
        (terrain.width() * TILE - WIDTH * PIXEL, terrain.height() * TILE - HEIGHT * PIXEL);
    Point::new(corner.x.max(0).min(spare_x.max(spare_x / 2)), corner.y.max(0).min(spare_y))
}

pub fn to_pixels(point: Point) -> Point {
    Point::new((point.x + PIXEL / 2).div_euclid(PIXEL), (point.y + PIXEL / 2).div_euclid(PIXEL))
}
