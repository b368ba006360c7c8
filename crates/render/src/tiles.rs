//! Draws a tile layer. Built-in terrain joins its edges by looking at its neighbours.

use gambade_content::{Layer, Look, Map};
use gambade_core::{Point, Pointing, Rect, Tile};

use crate::art::scatter;
use crate::canvas::Style;
use crate::{Canvas, HEIGHT, Scenery, WIDTH};

/// A tree reaches this many cells from its own.
const OVERHANG: i64 = 4;

static GROUND: Look = Look::Terrain(Tile::Solid);

/// `corner` is the view's, in pixels. The terrain joins the `false_walls`, which are not drawn.
pub fn draw_layer(
    canvas: &mut Canvas,
    scenery: Scenery<'_>,
    (map, layer): (&Map, &Layer),
    false_walls: &[Rect],
    corner: Point,
) {
    let false_walls = if is_terrain(map, layer) { false_walls } else { &[] };
    draw_cells(canvas, scenery, (map, layer), false_walls, corner, |cell| !is_in(false_walls, cell));
}

/// Draws one of the `false_walls` as the ground that it joins.
pub fn draw_false_wall(
    canvas: &mut Canvas,
    scenery: Scenery<'_>,
    map: &Map,
    wall: Rect,
    false_walls: &[Rect],
    corner: Point,
) {
    draw_cells(canvas, scenery, (map, terrain_of(map)), false_walls, corner, |cell| is_in(&[wall], cell));
}

pub fn is_terrain(map: &Map, layer: &Layer) -> bool {
    std::ptr::eq(layer, terrain_of(map))
}

/// The last layer that is behind the hero.
fn terrain_of(map: &Map) -> &Layer {
    static NONE: Layer = Layer { cells: Vec::new(), in_front: false };
    map.layers.iter().rfind(|layer| !layer.in_front).unwrap_or(&NONE)
}

fn is_in(walls: &[Rect], (column, row): (i64, i64)) -> bool {
    walls.iter().any(|wall| wall.contains(Rect::of_cell(column, row).middle()))
}

fn draw_cells(
    canvas: &mut Canvas,
    scenery: Scenery<'_>,
    (map, layer): (&Map, &Layer),
    false_walls: &[Rect],
    corner: Point,
    is_wanted: impl Fn((i64, i64)) -> bool,
) {
    let (width, height) = (map.level.terrain().width(), map.level.terrain().height());
    // Past the edges the level goes on as it ends, so that no border shows there.
    let real_look = |column: i64, row: i64| {
        let index = row.clamp(0, height - 1) * width + column.clamp(0, width - 1);
        &map.looks[layer.cells.get(index as usize).map_or(0, |look| *look as usize)]
    };
    // Among a tileset's own pictures, a false wall wears that of the nearest ground in its row.
    let disguise = |column: i64, row: i64| {
        let mut beside = (1..=8).flat_map(|far| [column - far, column + far]);
        let ground =
            beside.find(|&x| (0..width).contains(&x) && map.level.terrain().tile(x, row) == Tile::Solid);
        ground.map_or(&GROUND, |column| real_look(column, row))
    };
    let look = |column, row| {
        if is_in(false_walls, (column, row)) { disguise(column, row) } else { real_look(column, row) }
    };
    let span = |from: i64, size: i64, cells: i64| {
        (from / 16 - OVERHANG).max(0)..((from + size) / 16 + OVERHANG + 1).min(cells)
    };
    for row in span(corner.y, HEIGHT, height) {
        for column in span(corner.x, WIDTH, width).filter(|&column| is_wanted((column, row))) {
            let (x, y) = (column * 16 - corner.x, row * 16 - corner.y);
            let is = |across, down, tile| matches!(look(column + across, row + down), Look::Terrain(other) if *other == tile);
            let solid = |across, down| is(across, down, Tile::Solid);
            match look(column, row) {
                Look::Terrain(Tile::Empty) => {}
                Look::Terrain(_) if !(-16..WIDTH).contains(&x) || !(-16..HEIGHT + 8).contains(&y) => {}
                Look::Terrain(Tile::Solid) => {
                    let rng = scatter(column, row);
                    draw_ground(canvas, scenery, x, y, rng, solid);
                    if is(0, -1, Tile::Empty) && rng.is_multiple_of(3) {
                        canvas.draw(scenery.sprite("tuft", rng / 3), x, y - 8);
                    }
                }
                Look::Terrain(Tile::OneWay) => {
                    let goes_on = |across| is(across, 0, Tile::OneWay) || solid(across, 0);
                    canvas.draw(
                        scenery.sprite("ledge", 1 + u32::from(goes_on(-1)) - u32::from(goes_on(1))),
                        x,
                        y,
                    );
                }
                Look::Terrain(Tile::Spikes) => draw_spikes(canvas, scenery, x, y, Pointing::away_from(solid)),
                Look::Decor(decor) => {
                    let picture = scenery.sprite(decor.0, scatter(column, row));
                    canvas.draw(picture, x + 8 - picture.width as i64 / 2, y + 16 - picture.height() as i64);
                }
                Look::Picture(picture) => canvas.draw(picture, x, y),
            }
        }
    }
}

/// Each quarter of the cell is cut from a 3 by 3 island, or from the sheet of inner corners.
fn draw_ground(
    canvas: &mut Canvas,
    scenery: Scenery<'_>,
    x: i64,
    y: i64,
    rng: u32,
    solid: impl Fn(i64, i64) -> bool,
) {
    if (-1..=1).all(|down| (-1..=1).all(|across| solid(across, down))) {
        return canvas.draw(scenery.sprite("fill", (rng % 8).saturating_sub(4)), x, y);
    }
    let (ground, inner) = (scenery.sprite("ground", 0), scenery.sprite("inner", 0));
    for (across, down) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
        let (left, top) = (4 + 4 * across, 4 + 4 * down);
        let edge = |joined: bool, side: i64| if joined { 16 } else { 16 + 16 * side };
        let (picture, from_x, from_y) = match (solid(across, 0), solid(0, down)) {
            (true, true) if !solid(across, down) => (inner, 0, 0),
            (beside, beyond) => (ground, edge(beside, across), edge(beyond, down)),
        };
        canvas.draw_part(picture, [from_x + left, from_y + top, 8, 8], x + left, y + top);
    }
}

fn draw_spikes(canvas: &mut Canvas, scenery: Scenery<'_>, x: i64, y: i64, pointing: Pointing) {
    let spikes = scenery.sprite("spikes", 0);
    canvas.paint(x, y, 16, 16, |column, row| {
        let (along, from_tip) = match pointing {
            Pointing::Up => (column, row),
            Pointing::Down => (column, 15 - row),
            Pointing::Left => (row, column),
            Pointing::Right => (row, 15 - column),
        };
        spikes.pixel(along as usize, from_tip as usize)
    });
}

/// A strip of ground and scenery for a scene that has no level, with its top at `y`.
pub fn draw_lawn(canvas: &mut Canvas, scenery: Scenery<'_>, y: i64, decor: &[(&str, i64)]) {
    for &(name, x) in decor {
        canvas.stand(scenery.sprite(name, 0), x, y, Style::default());
    }
    for column in 0..WIDTH / 16 {
        for row in 0..=(HEIGHT - y) / 16 {
            draw_ground(canvas, scenery, column * 16, y + row * 16, scatter(column, row), |_, down| {
                row + down >= 0
            });
        }
        if scatter(column, 0).is_multiple_of(2) {
            canvas.draw(scenery.sprite("tuft", scatter(column, 1)), column * 16, y - 8);
        }
    }
}
