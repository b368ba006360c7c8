use gambade_core::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::run::Run;

fn drawing() -> impl Strategy<Value = String> {
    let cell =
        prop::sample::select("....................######--^%%S>ARDPBTwuc~V<*".chars().collect::<Vec<_>>());
    prop::collection::vec(cell, 144).prop_map(|mut cells| {
        (cells[54], cells[66]) = ('.', '@');
        cells.chunks(12).map(String::from_iter).collect::<Vec<_>>().join(" ")
    })
}

fn inputs() -> impl Strategy<Value = Vec<PlayerInput>> {
    let burst =
        (any::<(i8, i8, bool, bool, bool)>(), 1..12usize).prop_map(|((x, y, jump, held, dash), steps)| {
            let rest = PlayerInput { move_x: x, move_y: y, jump_held: held, ..PlayerInput::default() };
            let mut burst = vec![rest; steps];
            (burst[0].jump_pressed, burst[0].dash_pressed) = (jump, dash);
            burst
        });
    prop::collection::vec(burst, 60).prop_map(|bursts| bursts.concat())
}

fn with_talents(input: PlayerInput, step: usize) -> Inputs {
    Inputs::from_iter([(
        input,
        TalentInput::new(step.is_multiple_of(17), step % 17 < 9, step.is_multiple_of(23)),
    )])
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_hero_never_ends_inside_a_wall(drawing in drawing(), inputs in inputs()) {
        let mut run = if inputs.len() % 2 == 0 { Run::today(&drawing) } else { Run::new(&drawing) };
        for (step, &input) in inputs.iter().enumerate() {
            run.advance(&with_talents(input, step));
            let Some(body) = run.world.hero_of(0).map(Hero::body) else { continue };
            prop_assert!(!run.level.terrain().blocks(body));
            for (id, object) in (0..).map(ObjectId).zip(run.level.objects()) {
                let solid = matches!(object.kind, ObjectKind::Crumble | ObjectKind::Door | ObjectKind::Cracked) && !run.world.is_spent(id);
                prop_assert!(!(solid && object.area.overlaps(body)));
            }
        }
    }

    #[test]
    fn a_step_allocates_nothing(drawing in drawing(), inputs in inputs()) {
        let (Run { level, tuning, assists, mut world, .. }, mut events) = (Run::today(&drawing), [Vec::with_capacity(64)]);
        let allocations = allocation_counter::measure(|| {
            for (step, &input) in inputs.iter().enumerate() {
                events[0].clear();
                world.advance(&level, &tuning, assists, &with_talents(input, step), &mut events);
            }
        });
        prop_assert_eq!(allocations.count_total, 0);
    }

    #[test]
    fn no_speed_tunnels_out_of_a_closed_room(speed in 1..u16::MAX, inputs in inputs()) {
        let mut run = Run::new("......... .#######. .#.....#. .#..@..#. .#######. .........");
        run.tuning = Tuning { dash_speed: speed, jump_speed: speed, run_speed: speed, ..run.tuning };
        let room = Rect::of_cell(2, 2).union(Rect::of_cell(6, 3));
        for input in inputs {
            run.step(input);
            prop_assert_eq!(room.union(run.hero().body()), room);
        }
    }

    #[test]
    fn every_press_gets_exactly_one_outcome(drawing in drawing(), inputs in inputs()) {
        let mut run = if inputs.len() % 2 == 0 { Run::today(&drawing) } else { Run::new(&drawing) };
        inputs.iter().enumerate().for_each(|(step, input)| run.advance(&with_talents(*input, step)));
        let outcomes = run.hold("", 10).events.iter().filter(|it| matches!(it, GameEvent::Press(_, outcome) if *outcome != PressOutcome::Buffered));
        let presses = inputs.iter().map(|input| usize::from(input.jump_pressed) + usize::from(input.dash_pressed));
        prop_assert_eq!(outcomes.count(), presses.sum::<usize>());
    }
}
