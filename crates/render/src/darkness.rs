//! The dark, and the holes that lights make in it.

use gambade_core::{ObjectId, ObjectKind, PIXEL, Perk, Point, Rect, TILE, Tile};

use crate::art::colour;
use crate::camera::to_pixels;
use crate::objects::Moment;
use crate::{Canvas, HEIGHT, WIDTH};

const HERO_LIGHT: i64 = 4 * TILE;
const FIRE_LIGHT: i64 = 7 * TILE;
const CHECKPOINT_LIGHT: i64 = 3 * TILE;
/// The share of a light's radius in percent, and how many sixteenths of the dark are left within it.
const RINGS: [(i64, u8); 4] = [(100, 13), (88, 9), (76, 4), (64, 0)];
/// How many pixels in from its edge the dark is whole.
const EDGE: i64 = 16;
/// How many sixteenths of the dark are left on the top of the ground, and over how many rows of pixels.
const GROUND: (u8, i64) = (10, 2);
/// Further ones are left out, which bounds a frame's work.
const MOST_LIGHTS: usize = 48;

/// `near` are the objects that may light the view, and `heroes` their middles.
pub fn draw(
    canvas: &mut Canvas,
    near: &[ObjectId],
    heroes: impl Iterator<Item = Point>,
    moment: &Moment<'_>,
) {
    let objects = || near.iter().map(|&id| (id, moment.level.object(id)));
    let darks = objects().filter(|(_, object)| object.kind == ObjectKind::Darkness);
    let darks: Vec<(Point, Point)> =
        darks.map(|(_, object)| moment.corners(spilling(object.area, moment))).collect();
    if darks.is_empty() {
        return;
    }
    let own = HERO_LIGHT + i64::from(moment.world.team().perks()[Perk::Light]) * TILE;
    let flicker = i64::from(moment.world.steps() / 7 % 3) * PIXEL;
    let fixed = objects().filter_map(|(id, object)| {
        let radius = match &object.kind {
            ObjectKind::Light(light) => light.0,
            ObjectKind::Brazier(brazier) if brazier.is_lit || moment.world.is_spent(id) => {
                FIRE_LIGHT + flicker
            }
            ObjectKind::Brazier(_) => TILE,
            ObjectKind::Checkpoint | ObjectKind::Exit => CHECKPOINT_LIGHT,
            _ => return None,
        };
        Some((object.area.middle(), radius))
    });
    let lights = heroes.map(|middle| (middle, own)).chain(fixed).take(MOST_LIGHTS);
    let lights: Vec<(Point, i64)> =
        lights.map(|(at, radius)| (to_pixels(at) - moment.corner, radius / PIXEL)).collect();
    for y in 0..HEIGHT {
        let mut shades = [0; WIDTH as usize];
        darks.iter().for_each(|&dark| darken(&mut shades, y, dark));
        lights.iter().for_each(|&light| lighten(&mut shades, y, light));
        show_edges(&mut shades, y, moment);
        canvas.shade_row(y, colour('0'), &shades);
    }
}

/// Where it meets the level's edge, it goes on past it, and so has no soft rim there.
fn spilling(area: Rect, moment: &Moment<'_>) -> Rect {
    let terrain = moment.level.terrain();
    let out = |is_at_edge: bool| if is_at_edge { HEIGHT * PIXEL } else { 0 };
    Rect {
        left: area.left - out(area.left <= 0),
        top: area.top - out(area.top <= 0),
        right: area.right + out(area.right >= terrain.width() * TILE),
        bottom: area.bottom + out(area.bottom >= terrain.height() * TILE),
    }
}

fn span(shades: &mut [u8], from: i64, to: i64) -> &mut [u8] {
    let from = from.clamp(0, WIDTH);
    &mut shades[from as usize..to.clamp(from, WIDTH) as usize]
}

fn darken(shades: &mut [u8], y: i64, (from, to): (Point, Point)) {
    for inset in (0..EDGE).step_by(4).filter(|inset| (from.y + inset..to.y - inset).contains(&y)) {
        let shade = (inset + 4) as u8;
        span(shades, from.x + inset, to.x - inset).iter_mut().for_each(|it| *it = shade.max(*it));
    }
}

/// The ground's top always shows a little, so that a floor is not taken for a pit.
fn show_edges(shades: &mut [u8], y: i64, moment: &Moment<'_>) {
    let (corner, terrain, (shade, depth)) = (moment.corner, moment.level.terrain(), GROUND);
    if (corner.y + y).rem_euclid(16) >= depth {
        return;
    }
    let row = (corner.y + y).div_euclid(16);
    for column in corner.x.div_euclid(16)..=(corner.x + WIDTH).div_euclid(16) {
        if matches!(terrain.tile(column, row), Tile::Solid | Tile::OneWay)
            && terrain.tile(column, row - 1) == Tile::Empty
        {
            let left = column * 16 - corner.x;
            span(shades, left, left + 16).iter_mut().for_each(|it| *it = shade.min(*it));
        }
    }
}

fn lighten(shades: &mut [u8], y: i64, (at, radius): (Point, i64)) {
    for (percent, shade) in RINGS {
        let Some(half) = ((radius * percent / 100).pow(2) - (y - at.y).pow(2)).checked_isqrt() else {
            return;
        };
        span(shades, at.x - half, at.x + half).iter_mut().for_each(|it| *it = shade.min(*it));
    }
}
