//! Taps, holds, double taps, toggles, repeats and sequences, and what is said when one misses.

use crate::rig::Act::*;
use crate::rig::*;

#[test]
fn each_control_fires_and_the_last_releases() {
    let both = [(Jump, "space"), (Jump, "pad:a")];
    check(&both, "0 +space, 10 +pad:a, 20 -space, 30 -pad:a", "0 +jump, 10 +jump, 30 -jump", &[]);
    check(&both, "+k -k", "", &["K: not bound to anything"]);
}

#[test]
fn one_press_fires_an_action_once_by_however_many_bindings() {
    check(&[(Jump, "w"), (Jump, "at:w")], "+w -w", "0 +jump, 0 -jump", &[]);
    let toggles = [(Jump, r#"{"on": "w", "toggle": true}"#), (Jump, r#"{"on": "at:w", "toggle": true}"#)];
    check(&toggles, "+w -w, 9 +w -w", "0 +jump, 9 -jump", &[]);
}

#[test]
fn one_control_serves_a_tap_and_a_hold() {
    let both = [(Fire, r#"{"on": "f", "tap": 200}"#), (Charge, r#"{"on": "f", "hold": 500}"#)];
    check(&both, "0 +f, 199 -f", "199 +fire, 199 -fire", &[]);
    check(&both, "0 +f, 800 -f", "500 +charge, 800 -charge", &[]);
    check(&both[1..], "0 +f, 460 -f", "", &["F did not give charge: the hold was 40 ms short"]);
    check(&both[..1], "0 +f, 230 -f", "", &["F did not give fire: the tap was 30 ms too long"]);
}

#[test]
fn a_hold_shows_its_progress_and_says_when_it_is_due() {
    let mut rig = Rig::new(&[(Charge, r#"{"on": "f", "hold": 400}"#)]);
    assert_eq!(rig.play("100 +f, 200").player().hold_progress(Charge), 0.25);
    assert_eq!(rig.input.next_timer(), Some(ms(500)));
    assert_eq!(rig.play("900").player().hold_progress(Charge), 1.0);
    assert_eq!((rig.play("-f").player().hold_progress(Charge), rig.input.next_timer()), (0.0, None));
}

#[test]
fn a_double_tap_goes_down_at_its_second_press_whatever_comes_between() {
    let dodge = [(Jump, r#"{"on": "d", "doubleTap": 250}"#), (Fire, "f")];
    let first = "D did not give jump: a second tap is needed";
    check(
        &dodge,
        "0 +d -d, 9 +f, 250 +d, 300 -d, 400 +d -d",
        "9 +fire, 250 +jump, 300 -jump",
        &[first, first],
    );
    check(&dodge, "0 +d -d, 280 +d -d", "", &[first, "D did not give jump: the second tap was 30 ms late"]);
}

#[test]
fn a_toggle_is_switched_by_any_of_its_controls_and_ends_with_the_focus() {
    let crouch = [(Fire, r#"{"on": "c", "toggle": true}"#), (Fire, r#"{"on": "pad:b", "toggle": true}"#)];
    check(
        &crouch,
        "0 +c -c, 50 +pad:b -pad:b, 90 +c -c, 99 -focus",
        "0 +fire, 50 -fire, 90 +fire, 99 -fire",
        &[],
    );
}

#[test]
fn a_toggled_direction_gives_way_to_its_opposite() {
    let mut rig = Rig::new(&[(Walk, r#"{"on": "arrows", "toggle": true}"#)]);
    let steps = ["+left -left", "+up -up", "+right -right", "+up -up +right -right"];
    assert_eq!(steps.map(|line| rig.play(line).axes(Walk)), [[-100, 0], [-71, -71], [71, -71], [0, 0]]);
}

#[test]
fn a_repeat_keeps_its_own_time() {
    let down = [(Fire, r#"{"on": "f", "repeat": [400, 80]}"#)];
    check(&down, "0 +f, 570 -f, 2000", "0 +fire, 400 *fire, 480 *fire, 560 *fire, 570 -fire", &[]);
}

#[test]
fn a_sequence_beats_its_last_button_and_fires_once() {
    let moves = [(Fire, "f"), (Charge, r#"{"on": "f", "after": ["down", "right"], "sequence": 200}"#)];
    let mut rig = Rig::new(&moves);
    assert_eq!(
        rig.play("0 +down -down +down, 150 +right, 300 +f -f, 310 +f").events(),
        "300 +charge, 300 -charge, 310 +fire"
    );
    assert!(rig.explanations().contains(&"F did not give fire: the longer binding of charge took it".into()));
    assert_eq!(Rig::new(&moves).play("0 +down, 201 +right +f").events(), "201 +fire");
    assert_eq!(Rig::new(&moves).play("+down +f -f +right +f").events(), "0 +fire, 0 -fire, 0 +fire");
    let mut rig = Rig::new(&moves);
    assert_eq!(rig.play("+down -down +k +right +f").events(), "0 +charge");
    assert_eq!(rig.explanations()[0], "Down did not give charge: it only begins the sequence");
}

#[test]
fn presses_reach_consecutive_steps_and_a_fifth_is_explained() {
    let mut rig = Rig::new(&[(Jump, "space")]);
    rig.play(&"+space -space ".repeat(5));
    assert_eq!([(); 5].map(|()| rig.step().pressed(Jump)), [true, true, true, true, false]);
    assert_eq!(rig.explanations(), ["Space did not give jump: four presses were already waiting"]);
}

#[test]
fn each_step_gets_the_events_of_its_own_time_and_an_untimed_one_goes_to_the_next() {
    let mut rig = Rig::new(&[(Jump, "space"), (Fire, "f")]);
    rig.input.feed().send(event("+f"));
    rig.input.feed().send_at(event("+space"), ms(25));
    rig.input.feed().send_at(event("-space"), ms(45));
    let steps = [10, 20, 30, 40, 50].map(|end| format!("{:?}", rig.input.step(ms(end))[0]));
    let held = "Fire: down}";
    let expected = [
        "{Fire: pressed down}".to_owned(),
        format!("{{{held}"),
        format!("{{Jump: pressed down, {held}"),
        format!("{{Jump: down, {held}"),
        format!("{{Jump: released, {held}"),
    ];
    assert_eq!(steps, expected);
}
