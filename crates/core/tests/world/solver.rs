//! The search for a way out, and what a forgiving one rules out.

use gambade_core::*;

use crate::run::{Run, input, level, moves, team, tuning};

fn search(drawing: &str, forgiving: bool) -> (Search, usize) {
    let (level, tuning) = (level(drawing), tuning());
    let solver = Solver::new(&level, &tuning);
    let mut solver = if forgiving { solver.forgiving() } else { solver };
    (solver.run(usize::MAX), solver.reached().len())
}

/// A low corridor with a bed of spikes this long, this far from the start.
fn spikes(length: usize, run_up: usize) -> String {
    let [air, ground] = [".", "#"].map(|cell| cell.repeat(length + run_up + 6));
    format!("{ground} {air} {air} {air} @{}{}....X {ground}", ".".repeat(run_up), "^".repeat(length))
}

#[test]
fn a_route_really_finishes() {
    for drawing in [
        "#..#X #..## #..## #..## #..## #..## #..## #..## #..## #..## #@.## #####",
        "######### ......... K..@..L.X #########",
        "######### ......... /.@.D...X #########",
        "########## .......... @....M...X ##########",
    ] {
        let (Search::Found(route), _) = search(drawing, false) else { panic!("{drawing}") };
        let mut run = Run::new(drawing);
        for input in route {
            run.step(input);
            run.world.leave_battle(true, &run.tuning);
        }
        assert_eq!(run.world.phase(), Phase::Finished, "{drawing}");
    }
}

#[test]
fn a_walled_exit_gives_no_route_and_the_cells_that_were_reached() {
    assert_eq!(search("###### ...#.. @..#.X ######", false), (Search::Exhausted, 6));
}

#[test]
fn a_forgiving_search_avoids_the_fine_timing_that_a_plain_one_takes() {
    let is_forgiven = |length, forgiving| {
        let (Search::Found(route), _) = search(&spikes(length, 4), forgiving) else { panic!("{length}") };
        Solver::forgives(&level(&spikes(length, 4)), &tuning(), &route)
    };
    assert!(
        (2..9).all(|length| is_forgiven(length, true)) && !(2..9).all(|length| is_forgiven(length, false))
    );
}

#[test]
fn only_a_route_that_bears_lateness_is_forgiven() {
    let leap = |run_up| [vec![input(">"); run_up], vec![input(">J")], vec![input(">j"); 120]].concat();
    let mut verdicts = Vec::new();
    for (drawing, run_up) in
        (4..8).flat_map(|room| (0..48).step_by(4).map(move |run_up| (spikes(2, room), run_up)))
    {
        let finish = |run_up| {
            let mut run = Run::new(&drawing);
            leap(run_up).into_iter().for_each(|input| run.step(input));
            (run.world.phase() == Phase::Finished).then_some(run.world.steps() as usize)
        };
        if let Some(steps) = finish(run_up) {
            let is_forgiven = Solver::forgives(&level(&drawing), &tuning(), &leap(run_up)[..steps]);
            assert_eq!(is_forgiven, (1..4).all(|late| finish(run_up + late).is_some()));
            verdicts.push(is_forgiven);
        }
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}

/// Whether a route was found, which must then really finish.
fn is_beaten(drawing: &str, team: Team) -> bool {
    let (level, tuning) = (level(drawing).with_moves(moves(), true), tuning());
    let mut solver = Solver::new(&level, &tuning).with_team(team);
    let Search::Found(_) = solver.run(20_000) else { return false };
    let mut run = Run::today(drawing);
    run.world.set_team(team);
    for inputs in solver.route() {
        run.advance(inputs);
        run.world.leave_battle(true, &tuning);
    }
    assert!(run.world.phase() == Phase::Finished && !run.saw(GameEvent::Died), "{drawing}");
    true
}

#[test]
fn each_talent_is_the_only_way_somewhere_and_the_solver_finds_it() {
    let places = [
        (Talent::Dagger, "######### ..####### @...../#. #D####### #.####### #X#######".to_owned()),
        (Talent::Pound, "### ... .@. #B# #.# #X# ###".to_owned()),
        (Talent::Glide, "##### ..... @bD.X #####".to_owned()),
        (Talent::Leaf, format!("^.X.^ {}^.@.^ #####", "^...^ ".repeat(11))),
    ];
    for (talent, drawing) in places {
        let others = Talent::NAMED.iter().map(|(_, other)| Some(*other).filter(|other| *other != talent));
        assert!(is_beaten(&drawing, team(&[])), "{talent:?}");
        assert!(!is_beaten(&drawing, Team::new(others, Perks::default())), "{talent:?}");
    }
}

#[test]
fn the_solver_gets_past_all_that_moves() {
    for drawing in [
        "############ ............ ............ ............ @.*...*....X ############",
        "########### ........... ........... @........<X ###########",
        "########## .VVVVVVV.. .......... @........X ##########",
        "############ wwwwwwwwwwww @wwwwwwwwwwX ############",
        "#X# ^~^ ^~^ ^~^ ^~^ ^~^ ^~^ ^~^ ^~^ ^~^ ^~^ ^~^ ^~^ ^@^ ###",
        "#################### .................... @H.....^^.....F....X ####################",
    ] {
        assert!(is_beaten(drawing, Team::default()), "{drawing}");
    }
}
