//! How long one frame takes to compose: the busiest of the adventure, the same on a level 100 times as large,
//! and in the dark under water.
//!
//!     cargo bench -p gambade-render

use std::hint::black_box;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use gambade_content::{Layer, Map, Pack, Replay};
use gambade_core::battle::{Battle, Party, Targets};
use gambade_core::{
    Level, Light, Object, ObjectKind, PlayerInput, Point, Rect, RunCommand, Surprise, TILE, Terrain, Water,
};
use gambade_render::{BattleLook, Canvas, Comfort, Scenery, Stage, paint_battle};

const COMFORT: Comfort = Comfort { shake: true, flashes: true };
/// Each frame counts for its quickest of this many drawings, which leaves the machine's own noise out.
const TRIES: usize = 5;

fn time(mut draw: impl FnMut(&mut Canvas), canvas: &mut Canvas) -> Duration {
    let mut once = |_| {
        let start = Instant::now();
        draw(black_box(canvas));
        start.elapsed()
    };
    (0..TRIES).map(&mut once).min().unwrap_or_default()
}

/// The slowest frame of a replay that four players follow together. A chapter lies in frost.
fn busiest(id: &str, replay: &Replay, pack: &Pack) -> Duration {
    let (mut run, mut canvas) = (replay.start(), Canvas::default());
    let mut stage = Stage::new(&replay.map, run.world());
    let frost = if pack.adventure.chapters.iter().any(|it| it.level == id) { 16 } else { 0 };
    let frame = |command: &RunCommand| {
        let RunCommand::Step(inputs) = command else { return Duration::ZERO };
        run.take(&replay.map.level, RunCommand::Step([inputs[0]; 4].into_iter().collect()));
        stage.step(&replay.map, &run, None);
        time(
            |canvas| {
                stage.paint(
                    canvas,
                    Scenery::new(pack, replay.theme()).frozen(frost),
                    &replay.map,
                    &run,
                    COMFORT,
                    128,
                )
            },
            &mut canvas,
        )
    };
    replay.cues.iter().map(frame).max().unwrap_or_default()
}

/// A hundred copies side by side.
fn enlarged(map: &Map) -> Map {
    let (terrain, copies) = (map.level.terrain(), || 0..100);
    let (width, height) = (terrain.width(), terrain.height());
    let cells = || (0..height).flat_map(move |row| (0..100 * width).map(move |column| (column % width, row)));
    let copy = |index| {
        map.level.objects().iter().map(move |it| Object {
            area: it.area.shifted(Point::new(index * width * TILE, 0)),
            ..it.clone()
        })
    };
    let layer = |it: &Layer| Layer {
        cells: cells().map(|(x, y)| it.cells[(y * width + x) as usize]).collect(),
        ..*it
    };
    let terrain = Terrain::new(100 * width as u32, cells().map(|(x, y)| terrain.tile(x, y)).collect());
    let level = Level::new(terrain, map.level.start(), copies().flat_map(copy).collect());
    Map { level, layers: map.layers.iter().map(layer).collect(), ..map.clone() }
}

/// Under water and in the dark from end to end, with a light every 10 tiles.
fn sunken(mut replay: Replay) -> Replay {
    let (level, terrain) = (&replay.map.level, replay.map.level.terrain());
    let area = Rect::of_cell(0, 0).union(Rect::of_cell(terrain.width() - 1, terrain.height() - 1));
    let zones =
        [ObjectKind::Darkness, ObjectKind::Water(Water::new(192, 512))].map(|kind| Object { area, kind });
    let light = |x| Object {
        area: Rect::of_cell(x, level.start().y / TILE - 4),
        kind: ObjectKind::Light(Light(4 * TILE)),
    };
    let objects =
        level.objects().iter().cloned().chain(zones).chain((0..terrain.width()).step_by(10).map(light));
    let level = Level::new(terrain.clone(), level.start(), objects.collect());
    replay.map = Arc::new(Map { level, ..Map::clone(&replay.map) });
    let stroke =
        |step: u32| PlayerInput { move_x: 100, jump_pressed: step.is_multiple_of(40), ..Default::default() };
    replay.cues = (0..900).map(|step| stroke(step).into()).collect();
    replay
}

fn main() {
    let pack = Pack::built_in();
    let open = |id| {
        Replay::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../assets/replays/{id}.json")))
    };
    let replays = pack.levels.iter().map(|level| (&level.id, open(&level.id).expect("it is valid")));
    let (slowest, id, mut replay) = replays
        .map(|(id, it)| (busiest(id, &it, &pack), id, it))
        .max_by_key(|it| it.0)
        .expect("there are levels");
    println!("the same level in the dark, under water: {:.2?}", busiest(id, &sunken(replay.clone()), &pack));
    replay.map = Arc::new(enlarged(&replay.map));
    println!(
        "busiest frame, in {id}: {slowest:.2?}; 100 times as large: {:.2?}",
        busiest(id, &replay, &pack)
    );

    let (rules, mut canvas) = (pack.rules().clone(), Canvas::default());
    let horde = rules.encounter("horde").expect("it is built in");
    let mut battle = Battle::new(rules.clone(), horde, &Party::at_level(&rules, 5), Surprise::None, 0);
    let frame = |steps| {
        battle.step();
        let cues = BattleLook {
            time: steps,
            pointed: (4..12).collect::<Targets>(),
            die_landed: true,
            comfort: COMFORT,
        };
        time(|canvas| paint_battle(canvas, Scenery::new(&pack, "citadel"), &battle, cues), &mut canvas)
    };
    println!("battle of 4 against 8, all outlined: {:.2?}", (0..200).map(frame).max().unwrap_or_default());
}
