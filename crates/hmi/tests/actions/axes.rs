//! Sources and processors of one axis or two.

use gambade_hmi::*;

use crate::rig::Act::*;
use crate::rig::*;

#[track_caller]
fn check(binding: &str, line: &str, expected: [i32; 2]) {
    assert_eq!(Rig::new(&[(Walk, binding)]).play(line).axes(Walk), expected);
}

#[test]
fn four_buttons_are_two_axes_with_no_faster_diagonal() {
    check("wasd", "+a", [-100, 0]);
    check("wasd", "+d +w", [71, -71]);
    check("wasd", "+a +d +s", [0, 100]);
}

#[test]
fn the_dpad_and_each_stick_are_apart() {
    let line = "+dpad:left ly=1 rx=1";
    check("dpad", line, [-100, 0]);
    check("left-stick", line, [0, 100]);
    check("right-stick", line, [100, 0]);
    check(r#"{"on": ["dpad-or-stick:left", "none", "none", "dpad-or-stick:down"]}"#, line, [-71, 71]);
}

#[test]
fn a_trigger_and_a_stick_give_what_lies_between() {
    check("pad:right-trigger", "rt=0.575", [53, 0]);
    check(r#"{"on": ["pad:left-trigger", "pad:right-trigger"]}"#, "lt=1 rt=0.575", [-47, 0]);
    check("left-stick", "lx=0.1 ly=-0.1", [0, 0]);
}

#[test]
fn each_processor_does_its_part() {
    check(r#"{"on": "left-stick", "deadzone": [0.2, 0.8]}"#, "lx=0.3 ly=0.4", [30, 40]);
    check(
        r#"{"on": "left-stick", "deadzone": [0.2, 0.8], "deadzoneShape": "axial"}"#,
        "lx=0.19 ly=0.5",
        [0, 50],
    );
    check(r#"{"on": "left-stick", "deadzone": [0.2, 0.8], "curve": 2}"#, "lx=-0.5", [-25, 0]);
    check(r#"{"on": "arrows", "invert": "y", "sensitivity": 3}"#, "+up", [0, 300]);
}

#[test]
fn the_pads_own_deadzone_may_be_axial_or_that_of_its_model() {
    let mut rig = Rig::new(&[(Walk, "left-stick")]);
    let mut config = InputConfig::default();
    config.deadzone_shape = DeadzoneShape::Axial;
    rig.input.reload(config.clone());
    assert_eq!(rig.play("lx=1 ly=0.14").axes(Walk), [100, 0]);
    config.model_deadzones = vec![("Twin".into(), 0.9)];
    rig.play("lx=0.8").input.reload(config);
    assert_eq!(rig.axes(Walk), [0, 0]);
}

#[test]
fn the_mouse_and_its_wheel_give_their_distance_once() {
    let mut rig =
        Rig::new(&[(Look, r#"{"on": "mouse:right+mouse:motion", "sensitivity": 0.5}"#), (Zoom, "wheel")]);
    assert_eq!(rig.play("x=100 x=110").axes(Look), [0, 0]);
    assert_eq!(rig.play("+mouse:right x=4 x=8").axes(Look), [400, 200]);
    assert_eq!(rig.axes(Look), [0, 0]);
    assert_eq!(rig.play("wheel=0.25 wheel=-2").axes(Zoom), [-175, 0]);
}

#[test]
fn each_notch_of_the_wheel_is_a_tap_and_a_touchpad_adds_up_to_notches() {
    let mut rig = Rig::new(&[(Jump, "wheel:up")]);
    assert_eq!(rig.play("wheel=0.6, 1 wheel=0.6, 2 wheel=-1 wheel=0.9").events(), "1 +jump, 1 -jump");
}

#[test]
fn a_direction_tapped_between_two_steps_moves_for_one() {
    let mut rig = Rig::new(&[(Walk, "wasd"), (Walk, "left-stick")]);
    assert_eq!(
        ["+a -a", "", "ly=1 ly=0", "+d", "-d"].map(|line| rig.play(line).axes(Walk)),
        [[-100, 0], [0, 0], [0, 100], [100, 0], [0, 0]]
    );
}

#[test]
fn the_strongest_each_way_counts_and_opposites_cancel_or_the_newest_wins() {
    let walk = context("play", &[(Walk, "wasd"), (Walk, "left-stick")]);
    assert_eq!(Rig::with([walk.clone()]).play("+d lx=-0.575 lx=-0.3'").axes(Walk), [47, 0]);
    let mut rig = Rig::with([walk.opposites(Opposites::Newest)]);
    assert_eq!(["+d +a", "lx=0.3", "lx=0 -a"].map(|line| rig.play(line).axes(Walk)[0]), [-100, 19, 100]);
}

#[test]
fn without_focus_a_stick_is_at_rest_and_it_counts_again_once_it_is_pushed_afresh() {
    let mut rig = Rig::new(&[(Look, "right-stick")]);
    rig.play("rx=1").step();
    assert_eq!(rig.play("-focus rx=0.9").axes(Look), [0, 0]);
    assert_eq!(rig.input.pad(PadId::ALL[0]).unwrap().value(PadAxis::RightX), 0.0);
    assert_eq!(["+focus rx=0.8", "rx=0.3", "rx=1"].map(|line| rig.play(line).axes(Look)[0]), [0, 0, 100]);
}

#[test]
fn an_action_of_one_axis_takes_only_the_x_of_a_stick() {
    assert_eq!(Rig::new(&[(Zoom, "left-stick")]).play("ly=1").step(), Step::default());
}
