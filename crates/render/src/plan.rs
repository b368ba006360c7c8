//! Draws a level as the editor shows it: at any zoom, with plain overlay data on top.

use gambade_content::Map;
use gambade_core::battle::Rules;
use gambade_core::{ObjectId, PIXEL, Point, Rect, TILE, World};

use crate::art::colour;
use crate::camera::to_pixels;
use crate::objects::{Moment, draw_object};
use crate::tiles::draw_layer;
use crate::{Canvas, HEIGHT, Scenery, WIDTH, hazards};

/// What is drawn over the level. Places are in the level's sub-pixels, and colours are characters of the palette.
#[derive(Debug, Clone, Default)]
pub struct Overlay {
    /// The point at the canvas's top left corner.
    pub corner: Point,
    /// Sub-pixels to a pixel of the canvas: half of [`PIXEL`], or a multiple of it.
    pub scale: i64,
    /// Whether the cells are ruled.
    pub grid: bool,
    /// Objects that are no object, by their class, with their feet.
    pub markers: Vec<(&'static str, Point)>,
    /// Dotted over.
    pub shaded: Vec<Rect>,
    /// Outlined.
    pub frames: Vec<(Rect, char)>,
    /// From one point to another.
    pub lines: Vec<(Point, Point, char)>,
}

/// `excerpt` is the part of the level that is in view, with the cell at which it starts.
pub fn paint_plan(
    canvas: &mut Canvas,
    scenery: Scenery<'_>,
    excerpt: Option<&(Map, (i64, i64))>,
    rules: &Rules,
    overlay: &Overlay,
) {
    canvas.fill(0, 0, WIDTH, HEIGHT, colour('0'));
    let place = |point: Point| {
        Point::new(
            (point.x - overlay.corner.x).div_euclid(overlay.scale),
            (point.y - overlay.corner.y).div_euclid(overlay.scale),
        )
    };
    let boxed = |rect: Rect| {
        let from = place(Point::new(rect.left, rect.top));
        (from, place(Point::new(rect.right, rect.bottom)) - from)
    };
    if let Some((map, (left, top))) = excerpt {
        let (origin, terrain) = (Point::new(left * TILE, top * TILE), map.level.terrain());
        draw_level(canvas, scenery, map, origin, rules, overlay);
        let (from, size) = boxed(
            Rect { left: 0, top: 0, right: terrain.width() * TILE, bottom: terrain.height() * TILE }
                .shifted(origin),
        );
        let cell = TILE / overlay.scale;
        if overlay.grid && cell >= 8 {
            let on_a_rule = |x: i64, y: i64| (x % cell == 0 || y % cell == 0) && (x + y) % 2 == 0;
            canvas.paint(
                from.x,
                from.y,
                size.x,
                size.y,
                |x, y| if on_a_rule(x, y) { colour('3') } else { 0 },
            );
        }
    }
    for (from, size) in overlay.shaded.iter().copied().map(boxed) {
        canvas.paint(
            from.x,
            from.y,
            size.x,
            size.y,
            |x, y| if x % 2 == 0 && y % 2 == 0 { colour('t') } else { 0 },
        );
    }
    overlay
        .lines
        .iter()
        .for_each(|&(from, to, letter)| draw_line(canvas, place(from), place(to), colour(letter)));
    for ((from, size), letter) in overlay.frames.iter().map(|&(rect, letter)| (boxed(rect), letter)) {
        let sides =
            [(0, 0, size.x, 1), (0, size.y, size.x + 1, 1), (0, 0, 1, size.y), (size.x, 0, 1, size.y)];
        sides.into_iter().for_each(|(x, y, width, height)| {
            canvas.fill(from.x + x, from.y + y, width, height, colour(letter))
        });
    }
}

/// Draws at life size, a screenful at a time, and samples each onto the canvas.
fn draw_level(
    canvas: &mut Canvas,
    scenery: Scenery<'_>,
    map: &Map,
    origin: Point,
    rules: &Rules,
    overlay: &Overlay,
) {
    let (world, mut sheet, count) =
        (World::new(&map.level), Canvas::default(), (overlay.scale / PIXEL).max(1));
    let (terrain, sky) = (map.level.terrain(), colour('0').max(scenery.sprite("plan", 0).pixel(0, 0)));
    for (across, down) in (0..count * count).map(|index| (index % count, index / count)) {
        let corner = to_pixels(overlay.corner - origin) + Point::new(across * WIDTH, down * HEIGHT);
        sheet.fill(0, 0, WIDTH, HEIGHT, colour('0'));
        sheet.fill(-corner.x, -corner.y, terrain.width() * 16, terrain.height() * 16, sky);
        map.layers.iter().for_each(|layer| draw_layer(&mut sheet, scenery, (map, layer), &[], corner));
        let moment = Moment {
            art: scenery.art,
            scenery,
            level: &map.level,
            world: &world,
            rules,
            corner,
            blend: 0,
            sprung: None,
            is_live: false,
        };
        for draw in [hazards::draw_depths, draw_object, hazards::draw_water, hazards::draw_danger] {
            (0..map.level.objects().len() as u32).for_each(|id| draw(&mut sheet, ObjectId(id), &moment));
        }
        for &(class, feet) in &overlay.markers {
            let at = to_pixels(feet - origin) - corner;
            if let Some((sprite, frame)) = scenery.icon(class) {
                sheet.stand(sprite.frame(frame), at.x, at.y, Default::default());
            }
        }
        let sample = |x: i64, y: i64| {
            sheet.pixels()[(y * overlay.scale / PIXEL * WIDTH + x * overlay.scale / PIXEL) as usize]
        };
        canvas.paint(across * WIDTH / count, down * HEIGHT / count, WIDTH / count, HEIGHT / count, sample);
    }
}

fn draw_line(canvas: &mut Canvas, from: Point, to: Point, colour: u32) {
    let is_in_view = from.x.max(to.x) >= 0
        && from.x.min(to.x) < WIDTH
        && from.y.max(to.y) >= 0
        && from.y.min(to.y) < HEIGHT;
    let length = (to.x - from.x).abs().max((to.y - from.y).abs()).clamp(1, 8 * WIDTH);
    for at in (0..=length).take_while(|_| is_in_view).map(|step| from.toward(to, step, length)) {
        canvas.fill(at.x, at.y, 2, 2, colour);
    }
}
