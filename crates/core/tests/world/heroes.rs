//! Several heroes in one level, and the assists.

use gambade_core::*;

use crate::run::{Run, input};

/// Holds each player's keys, and gives what happened to each.
fn together(run: &mut Run, keys: [&str; 2], steps: u32) -> [Vec<GameEvent>; 2] {
    let mut events = [Vec::new(), Vec::new()];
    (0..steps).for_each(|_| {
        run.world.step_together(&run.level, &run.tuning, run.assists, &keys.map(input), &mut events)
    });
    events
}

#[test]
fn a_player_who_dies_rejoins_the_other_who_plays_on() {
    let mut run = Run::new("........ ..@...^. ########");
    let [first, second] = together(&mut run, ["", ">"], 60);
    assert!(first.is_empty() && second.ends_with(&[GameEvent::Died, GameEvent::Rejoined]), "{second:?}");
    assert_eq!(run.world.phase(), Phase::Playing);
}

#[test]
fn when_all_die_they_come_back_at_the_checkpoint() {
    let mut run = Run::new("........ @.C...^. ########");
    while !together(&mut run, [">", ">"], 1)[0].contains(&GameEvent::Respawned) {}
    assert!(run.world.heroes().map(|(_, hero)| hero.feet().cell().0).eq([2, 2]));
}

#[test]
fn a_player_who_falls_behind_is_brought_along() {
    let mut run = Run::open();
    let [first, second] = together(&mut run, ["", ">"], 230);
    assert!(
        first == [GameEvent::Lagged, GameEvent::Rejoined] && !second.contains(&GameEvent::Lagged),
        "{first:?}"
    );
    assert!(run.moved().0 > 33.0);
}

#[test]
fn a_long_fall_leads_the_way_only_toward_an_exit() {
    for (top, bottom, straggler) in [("X.@.....", "........", 1), ("..@.....", "X.......", 0)] {
        let mut run =
            Run::new(&format!("........ {top} ####.... {}{bottom} ########", "........ ".repeat(25)));
        let events = together(&mut run, ["", ">"], 30).into_iter().zip(together(&mut run, ["", ""], 70));
        let lagged: Vec<bool> = events.map(|(_, late)| late.contains(&GameEvent::Lagged)).collect();
        assert_eq!(lagged, [straggler == 0, straggler == 1]);
    }
}

#[test]
fn a_long_fall_leads_the_way_to_an_exit_that_lies_above_behind_a_wall() {
    for (top, straggler) in [("..@...#.X", 0), ("..@.....X", 1)] {
        let wall = if straggler == 0 { "......#.. " } else { "......... " };
        let mut run =
            Run::today(&format!("{wall}{top} ####..#.. {}......... #########", "......#.. ".repeat(25)));
        let events = together(&mut run, ["", ">"], 25).into_iter().zip(together(&mut run, ["", ""], 70));
        let lagged: Vec<bool> = events.map(|(_, late)| late.contains(&GameEvent::Lagged)).collect();
        assert_eq!(lagged, [straggler == 0, straggler == 1]);
    }
}

#[test]
fn any_player_finishes_the_level() {
    let mut run = Run::new("..... @...X #####");
    together(&mut run, ["", ">"], 40);
    assert_eq!(run.world.phase(), Phase::Finished);
}

#[test]
fn with_no_hazards_spikes_do_nothing_and_any_pit_gives_the_hero_back_at_its_edge() {
    let mut run = Run::new(&format!("............ @.^^........ {}", "#####....... ".repeat(20).trim_end()));
    run.assists.no_hazards = true;
    run.until(">", |run| run.saw(GameEvent::Rejoined)).hold("", 10);
    let hero = run.world.hero();
    assert!(!run.saw(GameEvent::Died) && hero.is_grounded());
    assert_eq!(hero.feet().cell(), (4, 2));
}

#[test]
fn an_extra_dash_is_one_more() {
    let mut run = Run::open();
    run.assists.extra_dashes = 1;
    (0..3).for_each(|_| _ = run.tap("^D").hold("", 10));
    assert_eq!(run.events.iter().filter(|it| **it == GameEvent::Dashed).count(), 2);
}
