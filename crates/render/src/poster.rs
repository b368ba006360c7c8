//! Draws a whole level as the game does, with no sky, no hero and no darkness.

use gambade_content::{Map, Picture};
use gambade_core::battle::Rules;
use gambade_core::{ObjectKind, PIXEL, Point, Rect, World};

use crate::objects::{Moment, draw_object};
use crate::tiles::{draw_false_wall, draw_layer, is_terrain};
use crate::{Canvas, HEIGHT, Scenery, WIDTH, hazards};

/// The bytes of a PNG file, at 16 pixels a cell.
pub fn level_as_png(scenery: Scenery<'_>, map: &Map, rules: &Rules) -> Vec<u8> {
    let (terrain, world, mut canvas) = (map.level.terrain(), World::new(&map.level), Canvas::default());
    let (width, height, screen) =
        (16 * terrain.width() as usize, 16 * terrain.height() as usize, WIDTH as usize);
    let strip = |top: usize| {
        let mut strip = Picture { width, pixels: vec![0; width * (height - top).min(HEIGHT as usize)] };
        for left in (0..width).step_by(screen) {
            paint_screenful(&mut canvas, scenery, (map, &world), rules, Point::new(left as i64, top as i64));
            for (row, painted) in strip.pixels.chunks_mut(width).zip(canvas.pixels().chunks(screen)) {
                row[left..].iter_mut().zip(painted).for_each(|(pixel, painted)| *pixel = *painted);
            }
        }
        strip
    };
    Picture::join_as_png((width, height), (0..height).step_by(HEIGHT as usize).map(strip))
}

fn paint_screenful(
    canvas: &mut Canvas,
    scenery: Scenery<'_>,
    (map, world): (&Map, &World),
    rules: &Rules,
    corner: Point,
) {
    let (level, view) = (&map.level, Rect { left: 0, top: 0, right: WIDTH * PIXEL, bottom: HEIGHT * PIXEL });
    let near = level.around(view.shifted(corner * PIXEL));
    let moment = Moment {
        art: scenery.art,
        scenery,
        level,
        world,
        rules,
        corner,
        blend: 0,
        sprung: None,
        is_live: true,
    };
    let walls = near.iter().map(|&id| level.object(id)).filter(|object| object.kind == ObjectKind::FalseWall);
    let walls: Vec<Rect> = walls.map(|wall| wall.area).collect();
    let (behind, in_front): (Vec<_>, Vec<_>) = map.layers.iter().partition(|layer| !layer.in_front);
    canvas.fill(0, 0, WIDTH, HEIGHT, 0);
    for layer in behind {
        if is_terrain(map, layer) {
            near.iter().for_each(|&id| hazards::draw_depths(canvas, id, &moment));
        }
        draw_layer(canvas, scenery, (map, layer), &walls, corner);
    }
    near.iter().for_each(|&id| draw_object(canvas, id, &moment));
    near.iter().for_each(|&id| hazards::draw_water(canvas, id, &moment));
    walls.iter().for_each(|&wall| draw_false_wall(canvas, scenery, map, wall, &walls, corner));
    in_front.into_iter().for_each(|layer| draw_layer(canvas, scenery, (map, layer), &walls, corner));
    near.iter().for_each(|&id| hazards::draw_danger(canvas, id, &moment));
}
