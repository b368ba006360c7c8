use gambade_core::*;

use crate::run::Run;

const FIRST: ObjectId = ObjectId(0);

#[test]
fn a_spring_throws_higher_than_a_jump_with_nothing_held() {
    let mut run = Run::new("@.S.... #######");
    let peak = run.until(">", |run| run.saw(GameEvent::Sprang(FIRST))).hold("", 40).peak();
    assert!((5.0..5.5).contains(&peak), "{peak}");
}

#[test]
fn a_platform_carries_the_hero_along_and_up_and_down() {
    assert_eq!(Run::new("@...... >...... .......").hold("", 60).moved(), (4.0, 0.0));
    let mut lift = Run::new(".@. .A. ...");
    assert_eq!(lift.hold("", 60).moved(), (0.0, -3.0));
    assert_eq!(lift.hold("", 60).moved(), (0.0, 0.0));
    assert!(lift.events.is_empty());
}

#[test]
fn a_block_crumbles_under_the_hero_and_grows_back() {
    let mut run = Run::new(".@. .%. ... ... ###");
    assert!(run.hold("", 30).hero().is_grounded() && run.world.is_crumbling(FIRST));
    assert_eq!(run.hold("", 60).moved(), (0.0, 3.0));
    assert!(run.world.is_spent(FIRST) && !run.hold("", 120).world.is_spent(FIRST));
}

#[test]
fn a_refill_is_taken_only_when_the_dash_is_spent() {
    assert!(Run::new("@.R... ######").hold(">", 30).events.is_empty());
    let mut run = Run::new(".R. ... ... ... .@. ###");
    assert!(run.tap("^D").hold("", 10).tap("^D").hero().is_dashing() && run.world.is_spent(FIRST));
}

#[test]
fn a_switch_opens_its_door() {
    let mut run = Run::new("@/D.X #####");
    assert!(!run.hold(">", 60).saw(GameEvent::Exited));
    assert!(run.tap("E").hold(">", 60).saw(GameEvent::Exited));
}

#[test]
fn one_key_opens_one_locked_door() {
    let mut run = Run::new("@K.L.L.X ########");
    assert_eq!(run.hold(">", 90).events, [GameEvent::TookKey(FIRST), GameEvent::Unlocked(ObjectId(1))]);
    assert_eq!(run.world.keys(), 0);
}

#[test]
fn a_chest_opens_once_and_a_sign_reads_every_time() {
    assert_eq!(Run::new("@$ ##").hold("E", 2).events, [GameEvent::Opened(FIRST)]);
    assert_eq!(Run::new("@? ##").hold("E", 2).events, [GameEvent::Read(FIRST); 2]);
    assert!(Run::new("@..? ####").tap("E").events.is_empty());
}

#[test]
fn how_a_monster_is_met_decides_who_has_advantage() {
    let met = |drawing, first, then| {
        let mut run = Run::new(drawing);
        run.tap(first).until(then, |run| run.world.phase() == Phase::Fighting(FIRST)).events.pop()
    };
    assert_eq!(met(".@..M #####", "", ">"), Some(GameEvent::Met(FIRST, Surprise::None)));
    assert_eq!(met(".@..M #####", "D", ""), Some(GameEvent::Met(FIRST, Surprise::ByParty)));
    assert_eq!(met("...@. ..... ..... ....M #####", "", ""), Some(GameEvent::Met(FIRST, Surprise::ByParty)));
    assert_eq!(met(".@..M #####", "<", ""), Some(GameEvent::Met(FIRST, Surprise::ByEnemies)));
}

#[test]
fn a_beaten_monster_is_gone_and_one_fled_from_gives_a_head_start() {
    for (won, meets_again) in [(true, false), (false, true)] {
        let mut run = Run::new("..@.M #####");
        run.until("", |run| run.world.phase() != Phase::Playing);
        run.world.leave_battle(won, &run.tuning);
        assert_eq!(run.hold("", 100).world.phase(), Phase::Playing);
        assert_eq!(run.hold("", 200).world.phase() != Phase::Playing, meets_again);
    }
}
