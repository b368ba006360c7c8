//! How long the solver takes on a made level of 200 by 50 tiles.
//!
//!     cargo bench -p gambade-content --bench solver

use std::time::Instant;

use gambade_content::built_in;
use gambade_core::{Level, Object, ObjectKind, Rect, Search, Solver, Terrain, Tile};

/// Five times over: a pit that only a dash crosses, then a shaft of 30 tiles that only wall jumps climb.
fn gauntlet() -> Level {
    let tile = |x: i64, y: i64| match (x % 40, y) {
        (_, 0) | (22, ..=41) | (27..=30, 15..) | (31..=35, ..=11) => Tile::Solid,
        (6..=16, 49) => Tile::Spikes,
        (6..=16, _) => Tile::Empty,
        (_, 45..) | (0..=21, ..=36) => Tile::Solid,
        _ => Tile::Empty,
    };
    let tiles = (0..50).flat_map(|y| (0..200).map(move |x| tile(x, y))).collect();
    Level::new(
        Terrain::new(200, tiles),
        Rect::of_cell(1, 44).feet(),
        vec![Object { area: Rect::of_cell(198, 44), kind: ObjectKind::Exit }],
    )
}

fn main() {
    let (tuning, mut no_dash, mut no_kick) = (built_in::tuning(), built_in::tuning(), built_in::tuning());
    (no_dash.dashes, no_kick.wall_reach_pixels) = (0, 0);
    for (name, tuning) in
        [("gauntlet", tuning), ("gauntlet, no dash", no_dash), ("gauntlet, no wall jump", no_kick)]
    {
        let level = gauntlet();
        let start = Instant::now();
        let answer = match Solver::new(&level, &tuning).run(usize::MAX) {
            Search::Found(route) => format!("{} steps", route.len()),
            _ => "no way found".to_owned(),
        };
        println!("{name:<24}{:>7.2} s  {answer}", start.elapsed().as_secs_f64());
    }
}
