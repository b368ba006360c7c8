//! What pushes, falls, shoots, chases and hides.

use gambade_core::*;

use crate::run::Run;

const FIRST: ObjectId = ObjectId(0);

fn dies(run: &Run) -> bool {
    run.saw(GameEvent::Died)
}

fn activity(run: &Run) -> Activity {
    run.world.activity_of(&run.level, FIRST)
}

#[test]
fn wind_and_a_current_carry_a_hero_who_stands_but_not_through_a_wall() {
    let mut run = Run::today("#wwwwwww@. ##########");
    assert!(
        run.until("<", |run| run.events.iter().any(|it| matches!(it, GameEvent::Entered(_))))
            .hold("", 10)
            .speed()
            .0
            == 0.0
    );
    let before = run.hero().feet().x;
    assert_eq!(run.hold("", 12).hero().feet().x - before, -TILE);
    assert_eq!(run.hold("", 120).hero().body().left, TILE);

    let mut run = Run::today("@cccccccc. ##########");
    assert!(run.hold(">", 8).hold("", 200).moved().0 > 8.0);
}

#[test]
fn in_water_the_hero_sinks_slowly_swims_with_each_jump_and_has_the_dash_back() {
    let mut run = Run::today(&format!("....@.... {}#########", "~~~~~~~~~ ".repeat(30)));
    assert_eq!(run.hold("", 60).speed().1, 3.0);
    assert_eq!([run.hold("v", 20).speed().1, run.hold("^", 20).speed().1], [8.0, -8.0]);
    assert_eq!(run.hold(">", 12).speed().0, 8.0);
    assert!(run.hold("<v", 20).tap("J").saw(GameEvent::Swam) && run.speed().1 < -10.0);
    assert!(run.tap("vD").hold("", 10).tap("vD").hero().is_dashing());
}

#[test]
fn what_hangs_shakes_first_then_kills_who_stays_and_grows_back() {
    let drawing = "...V...... .......... .......... @......... ##########";
    let mut run = Run::today(drawing);
    run.until(">", |run| run.saw(GameEvent::Woke(FIRST)));
    assert_eq!(activity(run.hold(">", 5).hold("", 25)), Activity::Warning);
    assert!(dies(run.hold("", 20)));
    assert_eq!(activity(run.until("", |run| run.saw(GameEvent::Respawned))), Activity::Resting);

    let mut run = Run::today(drawing);
    assert_eq!(activity(run.hold(">", 90)), Activity::Gone);
    assert!(!dies(&run) && activity(run.hold("", 120)) == Activity::Resting);
}

#[test]
fn a_shooter_swells_before_each_shot_which_kills_and_stops_at_a_wall() {
    let mut run = Run::today("@....< ######");
    assert_eq!(activity(run.hold("", 23)), Activity::Warning);
    assert!(run.tap("").saw(GameEvent::Shot(FIRST)));
    let first_death = run.until("", dies).world.steps();
    run.until("", |run| run.saw(GameEvent::Respawned)).events.clear();
    assert_eq!(run.until("", dies).world.steps_of_this_try(), first_death);
    assert!(!dies(Run::today("@.#..< ######").hold("", 400)));
}

#[test]
fn things_keep_to_their_paths_and_start_afresh_after_a_death() {
    let mut run = Run::today("...... ...... @..*.. ######");
    let place = |run: &Run| run.world.area_of(&run.level, FIRST, 0).middle().cell();
    assert_eq!([21, 20, 20, 20].map(|steps| place(run.hold("", steps))), [(5, 2), (5, 0), (3, 0), (3, 2)]);
    run.hold(">", 15).until("", dies).until("", |run| run.saw(GameEvent::Respawned));
    assert_eq!(place(&run), (3, 2));

    let mut lift = Run::today(".@. .P. ...");
    assert_eq!([20, 40, 20].map(|steps| lift.hold("", steps).moved().1), [-3.0, -3.0, 0.0]);
    Run::today("@...Q #####").until("", |run| run.world.phase() == Phase::Fighting(FIRST));
}

#[test]
fn a_chaser_wakes_behind_the_hero_catches_one_who_stops_and_wakes_behind_the_checkpoint() {
    let drawing = format!("{} @.H{}C{}X {}", ".".repeat(60), ".".repeat(27), ".".repeat(28), "#".repeat(60));
    assert!(!dies(Run::today(&drawing).hold("", 300)));
    assert!(!dies(Run::today(&drawing).until(">", |run| run.saw(GameEvent::Exited))));

    let mut run = Run::today(&drawing);
    run.until(">", |run| run.world.checkpoint().is_some()).until("", dies);
    run.until("", |run| run.saw(GameEvent::Respawned)).tap("");
    let gap = run.hero().feet().x - run.world.area_of(&run.level, FIRST, 0).right;
    assert!((4 * TILE..5 * TILE).contains(&gap), "{gap}");
}

#[test]
fn a_flood_rises_to_the_top_of_its_area() {
    let mut run = Run::today("... .@. .#. ... ... U.. ###");
    assert!(!dies(run.hold("", 30)) && activity(&run) == Activity::Acting);
    run.until("", dies);
}

#[test]
fn the_assist_spares_from_every_danger() {
    for drawing in ["V . @ #", "@.< ###", ".... .... *@.. ####", "H@... #####"] {
        let [mut plain, mut assisted] = [(); 2].map(|()| Run::today(drawing));
        assisted.assists.no_hazards = true;
        assert!(dies(plain.hold("", 200)) && !dies(assisted.hold("", 200)), "{drawing}");
    }
}

#[test]
fn a_false_wall_stops_nobody_and_is_found_out_once() {
    let events = Run::today("@.F..X ######").hold(">", 20).hold("<", 30).hold(">", 60).events.clone();
    assert_eq!(events, [GameEvent::Revealed(FIRST), GameEvent::Exited]);
}

#[test]
fn the_dark_and_a_light_are_heard_and_change_no_move() {
    let mut run = Run::today("@.d...l... ##########");
    assert_eq!(run.hold(">", 40).events, [FIRST, ObjectId(1)].map(GameEvent::Entered));
    assert_eq!(run.hero(), Run::today("@......... ##########").hold(">", 40).hero());
}
