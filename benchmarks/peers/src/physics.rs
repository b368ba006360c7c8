//! What one step of the hero costs, along the recorded route through the first level.

mod rapier;

use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use gambade_content::{Map, Replay};
use gambade_core::{GameEvent, Hero, Level, Phase, PlayerInput, RunCommand, RunConfig, World};

use crate::{Outcome, table};
use rapier::{Move, Scene};

const REPLAY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/replays/meadow.json");
const ROUNDS: usize = 501;

struct Route {
    level: Level,
    terms: RunConfig,
    inputs: Vec<PlayerInput>,
}

impl Route {
    fn open() -> Outcome<Self> {
        let level = Map::open(Path::new("meadow")).map_err(|problem| format!("{problem:?}"))?.level;
        let replay = Replay::open(Path::new(REPLAY)).map_err(|problem| format!("{problem:?}"))?;
        let input = |command: &RunCommand| {
            if let RunCommand::Step(inputs) = command { Some(inputs[0]) } else { None }
        };
        Ok(Self { level, inputs: replay.cues.iter().filter_map(input).collect(), terms: replay.terms })
    }

    /// Shows the hero after each step. A monster that is touched counts as beaten.
    fn play(&self, mut world: World, events: &mut Vec<GameEvent>, mut watch: impl FnMut(&Hero)) {
        for &input in &self.inputs {
            events.clear();
            world.step(&self.level, &self.terms.tuning, self.terms.assists, input, events);
            world.leave_battle(true, &self.terms.tuning);
            watch(world.hero());
        }
        assert_eq!(world.phase(), Phase::Finished, "the replay does not finish the level");
    }
}

pub fn compare() -> Outcome {
    let route = Route::open()?;
    let (start, mut events) = (World::new(&route.level), Vec::new());
    let mut bodies = vec![start.hero().body()];
    route.play(start.clone(), &mut events, |hero| bodies.push(hero.body()));
    let gravity = route.terms.tuning.gravity.into();
    let moves: Vec<Move> = bodies.windows(2).map(|pair| Move::new(pair[0], pair[1], gravity)).collect();
    let (scene, steps) = (Scene::new(route.level.terrain()), moves.len());
    let (agreed, grounded) = scene.check(&moves);
    assert!(agreed * 100 >= steps * 95, "rapier follows the route in only {agreed} steps of {steps}");
    assert!(grounded > 0, "rapier never meets the ground");

    let mut fresh: Vec<World> = (0..=ROUNDS).map(|_| World::new(&route.level)).collect();
    let mut ours =
        || route.play(fresh.pop().expect("each round has a world"), &mut events, |hero| _ = black_box(hero));
    let mut theirs = || scene.play(&moves, |_, movement| _ = black_box(movement));
    let mut contestants: [&mut dyn FnMut(); 2] = [&mut ours, &mut theirs];
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        for (play, times) in contestants.iter_mut().zip(&mut times) {
            let started = Instant::now();
            play();
            times.push(started.elapsed());
        }
    }
    let medians =
        times.map(|mut times| times.select_nth_unstable(ROUNDS / 2).1.as_nanos() as f64 / steps as f64);

    table::head("One step of the hero", &["Library", "Nanoseconds", "Ratio", "Allocations"]);
    let names = ["gambade-core, `World::step`", "rapier2d 0.36, `move_shape`"];
    for ((name, play), median) in names.into_iter().zip(contestants).zip(medians) {
        let allocations = allocation_counter::measure(play).count_total as f64 / steps as f64;
        let (time, ratio) = (table::grouped(median.round() as u64), median / medians[1]);
        table::row(name, [time, format!("{ratio:.3}×"), format!("{allocations:.3}")]);
    }
    println!(
        "\nGambade takes 1/{:.1} of rapier's time. Medians of {ROUNDS} rounds of \
         {steps} steps.\nRapier has {} colliders. It ends {agreed} steps within a pixel of the hero, and \
         {grounded} on the ground.\n",
        medians[1] / medians[0],
        scene.colliders()
    );
    Ok(())
}
