//! The stack, and what is held across a change of it.

use gambade_hmi::*;

use crate::rig::Act::*;
use crate::rig::*;

fn play() -> Context<Act> {
    context("play", &[(Jump, "space"), (Fire, "f"), (Walk, "wasd")])
}

fn under(top: Context<Act>) -> Rig {
    let mut rig = Rig::with([play(), top]);
    rig.player().push("top");
    rig
}

#[test]
fn a_context_consumes_what_it_binds_everything_or_nothing() {
    let top = context("top", &[(Save, "space")]);
    let mut rig = under(top.clone());
    assert_eq!(rig.play("+space +f").events(), "0 +save, 0 +fire");
    assert_eq!(rig.explanations(), ["Space did not give jump: the context “top” took it"]);
    assert_eq!(under(top.clone().consumes(Consumes::Everything)).play("+space +f").events(), "0 +save");
    assert_eq!(under(top.consumes(Consumes::Nothing)).play("+space").events(), "0 +jump, 0 +save");
}

#[test]
fn a_context_that_is_off_says_so() {
    let mut rig = Rig::with([play(), context("top", &[(Save, "k")])]);
    assert_eq!(rig.play("+k -k").explanations(), ["K did not give save: the context “top” is off"]);
}

#[test]
fn priority_comes_before_the_order_of_pushing() {
    let mut rig = Rig::with([play(), context("console", &[]).priority(1), context("menu", &[])]);
    ["console", "menu", "play"].into_iter().for_each(|name| rig.player().push(name));
    assert!(rig.player().contexts().eq(["console", "play", "menu"]));
}

#[test]
fn a_control_held_across_a_change_is_released_and_fires_nothing_more() {
    let mut rig = Rig::with([play(), context("top", &[(Save, "space")])]);
    rig.play("+space +f, 10").player().push("top");
    rig.play("20").player().remove("top");
    assert_eq!(rig.play("30 -space, 40 +space").events(), "0 +jump, 0 +fire, 10 -jump, 40 +jump");
}

#[test]
fn a_context_that_carries_over_takes_what_is_held_with_no_press() {
    let mut rig = Rig::with([play().carry_over(), context("pause", &[]).consumes(Consumes::Everything)]);
    rig.play("+space").step();
    rig.player().push("pause");
    assert!(rig.play("+d").step().released(Jump));
    rig.player().remove("pause");
    let step = rig.step();
    assert_eq!((step.down(Jump), step.pressed(Jump), step.axis(Walk)), (true, false, 1.0));
    assert_eq!(format!("{:?}", rig.play("-space -d").step()), "{Walk: released, Jump: released}");
}

#[test]
fn an_action_of_both_contexts_stays_down_through_a_swap() {
    let mut rig = Rig::with([play(), context("swim", &[(Jump, "space")]).carry_over()]);
    rig.play("+space").player().set_contexts(&["swim"]);
    assert_eq!(rig.play("5 -space").events(), "0 +jump, 5 -jump");
}

#[test]
fn a_hold_a_toggle_and_a_double_tap_do_not_survive_being_covered() {
    let bindings = [
        (Charge, r#"{"on": "f", "hold": 100}"#),
        (Fire, r#"{"on": "t", "toggle": true}"#),
        (Jump, r#"{"on": "d", "doubleTap": 900}"#),
    ];
    let mut rig =
        Rig::with([context("play", &bindings), context("pause", &[]).consumes(Consumes::Everything)]);
    rig.play("+f +t -t +d -d, 50").player().push("pause");
    rig.player().remove("pause");
    assert_eq!(rig.play("+d, 500 -f").events(), "0 +fire, 50 -fire");
    assert_eq!(rig.explanations()[1], "F did not give charge: it was cut off before it was complete");
}

#[test]
fn letting_go_forgets_the_presses_that_wait() {
    let mut rig = Rig::with([play()]);
    rig.play("+space -space +space +a -a").player().let_go();
    assert_eq!(format!("{:?}", rig.step()), "{Walk: released, Jump: released}");
}
