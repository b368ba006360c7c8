//! The swap, the four talents, and what heroes do to each other.

use gambade_core::battle::Opening;
use gambade_core::*;

use crate::run::{Run, moves};

const FIRST: ObjectId = ObjectId(0);

fn sky(bottom: &str) -> Run {
    let air = ".".repeat(bottom.split(' ').next().unwrap().len()) + " ";
    Run::today(&(air.repeat(12) + bottom))
}

#[test]
fn a_swap_goes_round_at_once_and_keeps_the_speed() {
    let [mut plain, mut swapping] = [(); 2].map(|()| Run::open().with(&[]));
    plain.tap(">D").tap(">J").hold(">j", 4);
    swapping.tap(">D").tap(">J");
    let leads = [(); 4].map(|()| swapping.tap(">jS").world.member_of(0));
    assert_eq!((leads, swapping.hero()), ([1, 2, 3, 0], plain.hero()));
}

#[test]
fn in_co_op_a_player_swaps_only_among_the_free_heroes() {
    let mut run = Run::open().with(&[]);
    let members = |run: &Run| [0, 1].map(|player| run.world.member_of(player));
    assert_eq!(members(run.hold("|", 2).tap("S|")), [2, 1]);
    assert_eq!(members(run.tap("|S")), [2, 3]);
    assert!(run.hold("|||", 2).tap("S|||").saw(GameEvent::Missed(Miss::NobodyFree)));
    assert_eq!([2, 3].map(|player| run.world.member_of(player)), [0, 1]);
}

#[test]
fn a_level_without_talents_keeps_its_puzzles() {
    let mut run = Run::today("@.../D ######");
    run.level = run.level.with_moves(moves(), false);
    assert_eq!(run.tap("T").tap("S").hold("", 30).events, [GameEvent::Missed(Miss::NoTalent); 2]);
}

#[test]
fn a_dagger_trips_a_far_switch_but_not_through_a_wall_or_past_its_range() {
    let trips = |drawing| Run::today(drawing).tap("T").hold("", 40).saw(GameEvent::Switched(FIRST));
    assert!(trips("@......./D ##########"));
    assert!(!trips("@...#.../D ##########") && !trips("@............/D ###############"));
    assert!(Run::open().with(&[]).hold("T", 2).saw(GameEvent::Missed(Miss::NotNow(Talent::Dagger))));
}

#[test]
fn a_dagger_cuts_a_rope_whose_ledge_then_bridges_spikes_for_good() {
    let mut run = Run::today("...T. ..... ..... @..^. #####");
    assert!(run.tap(">^T").hold("", 60).saw(GameEvent::Cut(FIRST)));
    run.world.return_to_checkpoint(&run.level);
    assert_eq!(run.world.area_of(&run.level, FIRST, 0), Rect::of_cell(3, 2));
}

#[test]
fn a_dagger_knocks_down_what_hangs() {
    let mut run = Run::today(".....V. ....... ....... ....... ....... @...... #######");
    run.tap(">^T").until("", |run| run.world.activity_of(&run.level, FIRST) == Activity::Gone);
    assert!(run.world.steps() < 45);
}

#[test]
fn a_pound_breaks_a_stack_of_cracked_blocks_which_nothing_else_does() {
    let mut run = Run::today("... .@. #B# #B# #.# ###");
    assert_eq!(run.tap("vD").hold("", 20).tap("vT").hold("", 20).moved().1, 0.0);
    assert_eq!(run.lead(Talent::Pound).tap("T").hold("", 20).moved().1, 3.0);
    assert!(
        run.saw(GameEvent::Broke(ObjectId(1))) && run.saw(GameEvent::Slammed) && !run.hero().is_pounding()
    );
}

#[test]
fn a_pound_bounces_off_spikes_saws_and_monsters() {
    for under in ['^', '*', 'm'] {
        let mut run = Run::today(&format!(".@... ..... ..... .{under}... #####"));
        run.lead(Talent::Pound).tap("T").until("", |run| run.saw(GameEvent::Bounced)).hold("", 15);
        assert!(run.world.phase() == Phase::Playing && run.moved().1 < 0.0, "{under}");
    }
}

#[test]
fn a_glide_slows_a_fall_while_held_and_rides_an_updraught_that_others_ignore() {
    let mut run = Run::today(&format!(".@. {}", "... ".repeat(30)));
    assert_eq!(run.lead(Talent::Glide).hold("t", 30).speed().1, 200.0 / 64.0);
    assert_eq!(run.hold("", 20).speed().1, 20.0);

    let rise = |talent| {
        let mut run = Run::today(&format!("{0}@uuuuuuuuuuu {0}", ".uuuuuuuuuuu ".repeat(20)));
        -run.lead(talent).hold(">t", 50).moved().1
    };
    assert!(rise(Talent::Glide) > 3.0 && rise(Talent::Dagger) < -10.0);
}

#[test]
fn only_the_glider_lights_a_brazier_which_opens_its_door() {
    let mut run = Run::today("..... @bD.X #####");
    assert!(!run.lead(Talent::Pound).tap("T").hold(">", 60).saw(GameEvent::Exited));
    assert!(run.lead(Talent::Glide).tap("T").hold(">", 60).saw(GameEvent::Exited));
}

#[test]
fn a_leaf_bears_anybody_for_three_seconds_and_grows_once_between_landings() {
    let mut run = sky(".@. ###");
    let height = run.lead(Talent::Leaf).tap("J").hold("j", 20).tap("T").hold("", 5).moved().1;
    assert!(height < -3.0 && run.hero().is_grounded());
    assert!(run.tap("J").tap("T").saw(GameEvent::Missed(Miss::NotNow(Talent::Leaf))));
    assert_eq!(run.tap("S").hold("", 160).moved().1, height);
    assert_eq!(run.hold("", 60).moved().1, 0.0);
    assert_eq!(run.lead(Talent::Leaf).tap("J").tap("T").world.leaves().count(), 1);
}

#[test]
fn friends_bounce_off_each_others_heads() {
    let mut run = sky(".@. ###");
    run.hold("|", 2).tap("J|").hold("j|", 90);
    assert!(run.saw(GameEvent::Bounced) && run.peak() > 5.0, "{}", run.peak());
    assert!(!sky(".@. ###").hold("|", 2).tap("J|J").hold("j|j", 90).saw(GameEvent::Bounced));
}

#[test]
fn what_is_done_to_a_monster_opens_its_fight() {
    let earned = |run: &mut Run, keys| {
        run.until(keys, |run| matches!(run.world.phase(), Phase::Fighting(_)));
        Vec::from_iter(run.world.meeting().1.iter())
    };
    assert_eq!(earned(&mut sky("@...m #####"), ">"), []);
    assert_eq!(earned(&mut Run::today("@ . . m #"), ""), [Opening::Stomp]);
    assert_eq!(earned(sky("@...m #####").tap("T"), ">"), [Opening::Dagger]);
    assert_eq!(earned(&mut sky("@...m.f #######"), ">"), [Opening::Brazier]);
    let mut run = Run::today("@ . . m #");
    assert_eq!(earned(run.lead(Talent::Pound).tap("T"), ""), [Opening::Stomp, Opening::Pound]);
}
