//! Directions in a menu: those that are meant, and slips of the thumb or the stick.

use crate::rig::Act::*;
use crate::rig::*;

/// Jump is down, Save is up, Fire is right, and Charge confirms.
#[track_caller]
fn check(line: &str, expected: &str) {
    let menu = [
        (Jump, "dpad-or-stick:down"),
        (Save, "dpad-or-stick:up"),
        (Fire, "dpad-or-stick:right"),
        (Charge, "pad:a"),
    ];
    let mut rig = Rig::with([context("menu", &menu).ignore_slips()]);
    let events = rig.play(line).play("9000").events();
    assert_eq!(
        events.split(", ").filter(|event| event.contains('+')).collect::<Vec<_>>().join(", "),
        expected
    );
}

#[test]
fn a_clean_direction_acts_at_its_release_or_after_50_ms() {
    check("0 +dpad:down, 5 -dpad:down, 6 +dpad:right, 300 -dpad:right", "5 +jump, 56 +fire");
}

#[test]
fn a_roll_onto_another_direction_does_nothing_unless_it_lasts() {
    check("0 +dpad:down, 80 +dpad:right, 100 -dpad:down, 120 -dpad:right", "50 +jump");
    check("0 +dpad:down, 80 +dpad:right, 100 -dpad:down, 400 -dpad:right", "50 +jump, 220 +fire");
}

#[test]
fn a_brush_before_or_during_the_direction_does_nothing() {
    check("0 +dpad:right, 15 +dpad:down, 30 -dpad:right, 100 -dpad:down", "65 +jump");
    check("0 +dpad:down, 20 +dpad:right, 60 -dpad:right, 100 -dpad:down", "60 +jump");
}

#[test]
fn a_stick_pushed_askew_goes_the_way_that_leads() {
    check("0 lx=0.62, 5 ly=0.75, 300 lx=0 ly=0", "55 +jump");
    check("0 lx=0.62, 5 ly=0.75, 300 ly=0, 304 lx=0", "55 +jump");
}

#[test]
fn a_stick_that_springs_back_through_the_centre_does_nothing() {
    check("0 ly=1, 200 ly=0, 210 ly=-0.7, 235 ly=0", "50 +jump");
}

#[test]
fn a_direction_acts_before_the_button_that_follows_it() {
    check("0 +dpad:down, 20 +pad:a", "20 +jump, 20 +charge");
}

#[test]
fn a_slip_is_explained() {
    let mut rig = Rig::with([context("menu", &[(Walk, "dpad")]).ignore_slips()]);
    assert_eq!(
        rig.play("0 +dpad:down, 80 +dpad:right, 120 -dpad:right").explanations(),
        ["Right: taken for a slip"]
    );
}

#[test]
fn a_stick_that_the_menu_does_not_read_is_no_rival() {
    check("0 rx=1, 100 +dpad:down, 105 -dpad:down", "105 +jump");
}
