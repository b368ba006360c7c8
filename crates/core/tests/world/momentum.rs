//! The six rules of momentum.

use gambade_core::*;

use crate::run::Run;

fn open() -> Run {
    Run::new(&format!("..@{} {}", ".".repeat(197), "#".repeat(200))).with(&[])
}

fn did(run: &Run, technique: Technique) -> bool {
    run.saw(GameEvent::Technique(technique))
}

fn missed(run: &Run, miss: Miss) -> bool {
    run.saw(GameEvent::Missed(miss))
}

#[test]
fn a_jump_out_of_a_ground_dash_has_32_tiles_a_second_and_its_full_height() {
    let mut run = open();
    assert_eq!(run.tap(">D").hold(">", 4).tap(">J").speed().0, 32.0);
    assert!(did(&run, Technique::LongJump));
    assert_eq!(run.hold(">j", 60).peak(), open().tap("J").hold("j", 60).peak());
}

#[test]
fn a_jump_out_of_a_slanting_dash_has_40_tiles_a_second_and_half_the_height() {
    let mut run = open();
    assert_eq!(run.tap(">vD").tap(">J").speed().0, 40.0);
    let share = run.hold(">j", 60).peak() / open().tap("J").hold("j", 60).peak();
    assert!((0.47..0.53).contains(&share), "{share}");

    let mut from_the_air = open();
    from_the_air.tap("J").hold("", 6).tap(">vD").tap(">J").hold(">j", 5);
    assert!(did(&from_the_air, Technique::Skim));
}

#[test]
fn a_jump_beside_a_wall_in_an_upward_dash_goes_half_as_fast_again_and_21_tiles_a_second_away() {
    let mut run = Run::today(&format!("{}.....@# #######", "......# ".repeat(20)));
    assert_eq!(run.tap("^D").hold("^", 3).tap("J").speed(), (-21.0, -1.5 * 840.0 / 64.0));
    assert!(did(&run, Technique::WallBounce));
}

#[test]
fn a_platform_lends_its_speed_while_it_moves_and_just_after_and_never_takes_any() {
    let after = |steps| {
        let mut run = Run::today(".@. .P. ...");
        run.hold("", steps).tap("J");
        (run.speed().1, run)
    };
    let plain = -840.0 / 64.0;
    assert_eq!([10, 25, 35, 70].map(|steps| after(steps).0), [plain - 9.0, plain - 9.0, plain, plain]);
    assert!(did(&after(25).1, Technique::Lift) && missed(&after(32).1, Miss::Late(Technique::Lift, 4)));

    let sideways = |keys| Run::today(".@..... .>..... .......").hold("", 5).tap(keys).speed().0;
    assert_eq!([sideways("J"), sideways("<J")], [4.0, -120.0 / 64.0]);
}

#[test]
fn speed_fades_slowly_while_held_and_survives_a_quick_hop() {
    assert!(open().tap(">vD").tap(">J").hold(">j", 20).speed().0 > 29.0);
    assert!(open().tap(">vD").tap(">J").hold("j", 20).speed().0 < 16.0);
    let hop_after = |wait| {
        let mut run = open();
        let landing = run.tap(">vD").tap(">J").until(">", |run| run.hero().is_grounded()).speed().0;
        (run.hold(">", wait).tap(">J").speed().0 == landing, run)
    };
    assert!(hop_after(5).0 && did(&hop_after(5).1, Technique::Hop));
    assert!(!hop_after(7).0 && missed(&hop_after(7).1, Miss::Late(Technique::Hop, 2)));
}

#[test]
fn speed_comes_back_within_four_steps_of_grazing_a_wall() {
    let past = |rows: usize| {
        let wall = "..#......... ".repeat(rows - 1);
        let mut run = Run::today(&format!("{}{wall}@.#......... ############", "............ ".repeat(4)));
        run.tap(">D").tap(">J").hold(">j", 12);
        (did(&run, Technique::Graze), run.speed().0 > 20.0)
    };
    assert_eq!([past(1), past(2)], [(true, true), (false, false)]);
}

#[test]
fn a_dash_just_before_a_refill_is_buffered() {
    let spent = || {
        let mut run = open();
        run.tap("^D").hold("", 9);
        run
    };
    let landing = spent().until("", |run| run.hero().is_grounded()).world.steps();
    let early = |by: u32| spent().hold("", landing - 10 - by).tap(">D").hold("", 8).events.clone();
    assert!(early(5).contains(&GameEvent::Press(Move::Dash, PressOutcome::Fired(5))));
    assert!(early(5).contains(&GameEvent::Technique(Technique::EarlyDash)));
    assert!(early(6).contains(&GameEvent::Press(Move::Dash, PressOutcome::NoDashLeft)));
}

#[test]
fn a_miss_says_why() {
    assert!(missed(open().tap(">D").hold(">", 10).tap(">J"), Miss::Late(Technique::LongJump, 3)));
    let in_the_air = |keys| open().tap("J").hold("j", 15).tap(keys).tap("J").hold("", 6).events.clone();
    assert!(in_the_air(">D").contains(&GameEvent::Missed(Miss::NothingToJumpFrom(Technique::LongJump))));
    assert!(in_the_air("^D").contains(&GameEvent::Missed(Miss::NothingToJumpFrom(Technique::WallBounce))));
    assert!(
        !open().tap(">D").hold(">", 30).tap(">J").events.iter().any(|it| matches!(it, GameEvent::Missed(_)))
    );
}

#[test]
fn skimming_beats_mashing_dash_at_any_rate() {
    let mut skimmer = open();
    while skimmer.world.steps() < 180 {
        skimmer.tap(">vD").tap(">J").until(">", |run| run.hero().is_grounded());
    }
    let pace = |run: &Run| run.moved().0 * 60.0 / f64::from(run.world.steps());
    for gap in 1..12 {
        let mut masher = open();
        (0..180 / gap).for_each(|_| _ = masher.tap(">D").hold(">", gap - 1));
        assert!(pace(&skimmer) > pace(&masher) + 5.0, "{} and {}", pace(&skimmer), pace(&masher));
    }
}

#[test]
fn a_level_with_no_moves_has_none_of_it() {
    let mut run = Run::open();
    assert_eq!(run.tap(">D").hold(">", 4).tap(">JTS").speed().0, 15.0);
    assert!(!run.events.iter().any(|it| matches!(it, GameEvent::Technique(_) | GameEvent::Missed(_))));
}
