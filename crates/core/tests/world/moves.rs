use gambade_core::*;

use crate::run::{Run, input};

fn jump(outcome: PressOutcome) -> GameEvent {
    GameEvent::Press(Move::Jump, outcome)
}

fn shaft() -> Run {
    Run::new(&format!(".@# {}", "..# ".repeat(40)))
}

#[test]
fn a_run_reaches_its_speed_in_six_steps_and_more_slowly_in_the_air() {
    assert!(Run::open().hold(">", 5).speed().0 < 11.25);
    assert_eq!(Run::open().hold(">", 6).speed().0, 11.25);
    let on_the_ground = Run::open().tap(">").speed().0;
    assert_eq!(Run::open().tap("J").tap(">j").speed().0, on_the_ground * 0.65);
}

#[test]
fn half_a_stick_runs_at_half_speed_and_up_never_walks() {
    let mut run = Run::open();
    (0..9).for_each(|_| run.step(PlayerInput { move_x: -50, ..input("") }));
    assert_eq!(run.speed().0, -5.625);
    assert_eq!(Run::open().hold("^", 30).moved(), (0.0, 0.0));
}

#[test]
fn a_jump_is_as_high_as_it_is_held() {
    let held = Run::open().tap("J").hold("j", 60).peak();
    let tapped = Run::open().tap("J").hold("", 60).peak();
    assert!((3.3..3.5).contains(&held) && (0.85..1.1).contains(&tapped), "{held} and {tapped}");

    let mut assisted = Run::open();
    assisted.assists.full_jumps = true;
    assert_eq!(assisted.tap("J").hold("", 60).peak(), held);
}

#[test]
fn a_fall_tops_out_faster_when_down_is_held_and_slower_along_a_wall() {
    assert_eq!(shaft().hold("", 30).speed().1, 20.0);
    assert_eq!(shaft().hold("v", 30).speed().1, 30.0);
    assert_eq!(shaft().hold(">", 30).speed().1, 4.0);
}

#[test]
fn coyote_time_lasts_six_steps_or_more_with_the_assist() {
    let jumps = |late: u32, extra| {
        let mut run =
            Run::new(&format!("@{} #{0}{}", ".".repeat(19), format!(" {}", ".".repeat(20)).repeat(9)));
        run.assists.extra_window_steps = extra;
        run.until(">", |run| !run.hero().is_grounded()).hold(">", late - 1).tap(">J");
        run.saw(jump(PressOutcome::Coyote(late as u8)))
    };
    assert!(jumps(1, 0) && jumps(6, 0) && !jumps(7, 0));
    assert!(jumps(10, 4) && !jumps(11, 4));
}

#[test]
fn a_jump_grants_no_coyote_time() {
    assert!(Run::open().tap("J").tap("J").hold("", 8).saw(jump(PressOutcome::Expired)));
}

#[test]
fn a_jump_pressed_up_to_five_steps_before_landing_fires_on_the_ground() {
    let drop = || Run::new("..@.. ..... ..... ..... ..... #####");
    let landing = drop().until("", |run| run.hero().is_grounded()).world.steps();
    let pressed_early = |by| drop().hold("", landing - by).tap("J").hold("", 8).events.clone();
    assert_eq!(
        pressed_early(5)[..4],
        [jump(PressOutcome::Buffered), GameEvent::Landed, GameEvent::Jumped, jump(PressOutcome::Fired(5))]
    );
    assert!(!pressed_early(6).contains(&GameEvent::Jumped));
}

#[test]
fn a_head_that_clips_a_corner_is_nudged_past_it() {
    let peak_from = |pixels| {
        let mut run = Run::new("##... ..... ..@.. #####");
        run.world = World::starting_at(&run.level, run.level.start() - Point::new(pixels * PIXEL, 0));
        run.tap("J").hold("j", 30).peak()
    };
    assert!(peak_from(10) > 3.0, "8 pixels under the corner");
    assert!(peak_from(11) < 1.0, "9 pixels under the corner");
}

#[test]
fn a_dash_that_clips_a_ledge_is_lifted_onto_it() {
    let mut run = Run::new("........ .@...... ...#####");
    assert!(run.hold("", 3).tap(">D").hold(">", 8).moved().0 > 4.0);
    assert!(run.hero().is_grounded());
}

#[test]
fn a_dash_covers_the_same_distance_in_eight_directions_and_goes_forward_with_none() {
    let air = ".".repeat(13) + " ";
    for keys in ["", "<", ">", "^", "v", "<^", ">^", "<v", ">v"] {
        let mut run = Run::new(&format!("......@...... {}", air.repeat(9)));
        let (x, y) = run.tap(&format!("{keys}D")).hold("", 8).moved();
        assert!((x.hypot(y) - 4.5).abs() < 0.01, "{keys}: {x}, {y}");
        let aim = input(if keys.is_empty() { ">" } else { keys });
        assert_eq!(
            (x.partial_cmp(&0.0), y.partial_cmp(&0.0)),
            (aim.move_x.partial_cmp(&0), aim.move_y.partial_cmp(&0))
        );
        assert!(!run.tap("").hero().is_dashing());
    }
}

#[test]
fn the_dash_comes_back_on_the_ground_only() {
    let mut run = Run::open();
    assert!(run.tap("^D").hold("", 12).tap("D").saw(GameEvent::Press(Move::Dash, PressOutcome::NoDashLeft)));
    assert!(run.until("", |run| run.hero().is_grounded()).tap("D").hero().is_dashing());
}

#[test]
fn a_wall_jump_kicks_away_and_holds_that_way_for_ten_steps() {
    let mut run = Run::new(&format!("........@# {}", ".........# ".repeat(9)));
    assert!(run.hold(">", 10).tap(">J").saw(GameEvent::WallJumped));
    assert!(run.hold(">j", 10).speed().0 <= -11.25);
    assert_eq!(run.hero().facing(), Side::Left);
    assert_eq!(run.tap(">j").hero().facing(), Side::Right);
}

#[test]
fn a_one_way_platform_lets_a_jump_through_and_stops_the_fall() {
    assert_eq!(Run::new("--- ... .@. ###").tap("J").hold("j", 60).moved(), (0.0, -3.0));
}

#[test]
fn seams_between_tiles_never_snag() {
    let mut run = Run::new("@............... #-#-##--#-#-####");
    assert_eq!(run.hold(">", 60).speed().0, 11.25);
    assert!(run.events.is_empty());
}

#[test]
fn spikes_and_pits_send_the_hero_to_the_checkpoint_within_half_a_second() {
    for drawing in ["@.C..^^. ########", "@.C..... #####..."] {
        let mut run = Run::new(drawing);
        run.until(">", |run| run.saw(GameEvent::Died)).tap("J").hold("", 29);
        assert!(run.saw(GameEvent::Checkpoint(ObjectId(0))) && run.saw(jump(PressOutcome::HeroDown)));
        assert_eq!((run.world.phase(), run.moved()), (Phase::Playing, (2.0, 0.0)));
    }
}

#[test]
fn the_exit_ends_the_run_once() {
    let mut run = Run::new("@..X.. ######");
    assert_eq!(run.hold(">", 90).events, [GameEvent::Exited]);
    assert_eq!(run.world.phase(), Phase::Finished);
}

#[test]
fn a_step_allocates_nothing() {
    let mut run = Run::new("@..?..C..S...... ################");
    run.events.reserve(256);
    let count = allocation_counter::measure(|| {
        run.hold(">", 30).tap("J").hold(">j", 20).tap("D").hold("<", 90);
    });
    assert_eq!(count.count_total, 0);
}
