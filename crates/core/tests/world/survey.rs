//! What a survey finds: prizes out of reach, dead ends and tight moves.

use gambade_core::survey::{Survey, Trap};
use gambade_core::*;

use crate::run::{Run, level, moves, team, tuning};

fn survey<T>(drawing: &str, ask: impl FnOnce(Survey<'_>, &Level) -> T) -> T {
    let (level, tuning) = (level(drawing).with_moves(moves(), true), tuning());
    ask(Survey::new(&level, &tuning, team(&[]), &|| true), &level)
}

/// Each with its column.
fn dead_ends(drawing: &str) -> Vec<(Trap, i64)> {
    let found = survey(drawing, |survey, _| survey.dead_ends(&survey.route(false).unwrap()));
    found.iter().map(|it| (it.trap, it.at.cell().0)).collect()
}

#[test]
fn each_prize_in_reach_has_a_way_that_really_takes_it_and_a_sealed_one_has_none() {
    let drawing = "############## .............. o.$.@.K./D..oX #####B######## #.###.######## #o###o######## ##############";
    let (prizes, ways) = survey(drawing, |survey, _| {
        let ways = survey.ways_to(&survey.prizes(), survey.route(false).ok().as_ref());
        (survey.prizes().len(), Vec::from_iter(ways.iter().map(|(id, way)| (*id, survey.inputs(way)))))
    });
    assert_eq!((prizes, ways.len()), (6, 5));
    for (id, inputs) in ways {
        let mut run = Run::today(drawing);
        run.world.set_team(team(&[]));
        inputs.iter().for_each(|inputs| run.advance(inputs));
        assert!(run.world.is_spent(id), "{id:?}");
    }
}

#[test]
fn a_key_for_the_wrong_door_and_a_checkpoint_past_the_key_are_dead_ends() {
    assert_eq!(dead_ends("########### ........... .L..@K..L.X ###########"), [(Trap::KeySpent, 1)]);
    assert_eq!(dead_ends("########### ........... KL..@K..L.X ###########"), []);
    let down = |shaft: &str| {
        format!("########## .......... K...@..### {} ######.... ######C.LX ##########", shaft.repeat(30))
    };
    assert_eq!(dead_ends(&down("######.### ")), [], "a plain shaft can be climbed");
    assert_eq!(dead_ends(&down("####^...^# ")), [(Trap::Checkpoint, 6)]);
}

#[test]
fn doors_one_behind_the_other_are_no_end_to_the_search() {
    assert!(survey("############ ............ K.K..@..LL.X ############", |survey, _| survey
        .route(false)
        .is_ok()));
}

#[test]
fn a_longer_bed_of_spikes_leaves_less_slack_and_flat_ground_has_no_tight_spot() {
    let least_slack = |spikes: usize| {
        let [air, ground] = [".", "#"].map(|cell| cell.repeat(spikes + 12));
        let level = level(&format!("{ground} {air} {air} {air} @......{}....X {ground}", "^".repeat(spikes)));
        let tuning = tuning();
        let survey = Survey::new(&level, &tuning, Team::default(), &|| true);
        survey
            .route(false)
            .ok()
            .map(|route| survey.tight_spots(&route).first().map_or(u8::MAX, |it| it.slack_steps))
    };
    let all: Vec<u8> = (0..20).map_while(least_slack).collect();
    assert!(
        all[0] == u8::MAX && all[all.len() - 1] < 3 && all[..4].iter().all(|slack| *slack >= 3),
        "{all:?}"
    );
}

#[test]
fn a_survey_that_is_called_off_finds_nothing() {
    let (level, tuning) = (level("..... @...X #####"), tuning());
    assert!(Survey::new(&level, &tuning, Team::default(), &|| false).route(true).is_err());
}
