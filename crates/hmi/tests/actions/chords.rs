//! Buttons together, and the longest match.

use gambade_hmi::*;

use crate::rig::Act::*;
use crate::rig::*;

#[test]
fn the_longest_match_wins() {
    let keys = [(Jump, "s"), (Save, "ctrl+s"), (Fire, "ctrl+shift+s")];
    let lost = "S did not give jump: the longer binding of save took it";
    check(&keys, "+ctrl +s -s -ctrl", "0 +save, 0 -save", &[lost]);
    assert_eq!(Rig::new(&keys).play("+right-shift +ctrl +s").events(), "0 +fire");
    assert_eq!(Rig::new(&keys).play("+shift +s").events(), "0 +jump");
}

#[test]
fn a_modifier_must_come_first_and_other_buttons_in_any_order() {
    assert_eq!(Rig::new(&[(Save, "ctrl+s")]).play("+s +ctrl").events(), "");
    for line in ["+pad:a +pad:b", "+pad:b +pad:a"] {
        check(&[(Save, "pad:a+pad:b")], line, "0 +save", &[]);
    }
    let alone = ["A did not give save: the rest of the chord was not held"];
    check(&[(Save, "pad:a+pad:b")], "+pad:a -pad:a", "", &alone);
}

#[test]
fn a_chord_ends_with_any_of_its_buttons_and_frees_none_of_the_others() {
    let mut rig = Rig::new(&[(Jump, "s"), (Save, "ctrl+s")]);
    assert_eq!(rig.play("+ctrl +right-ctrl +s, 5 -ctrl, 9 -right-ctrl, 20 -s").events(), "0 +save, 9 -save");
}

#[test]
fn a_button_that_joins_a_chord_gives_no_tap_of_its_own() {
    let pads =
        [(Jump, r#"{"on": "pad:left-bumper", "tap": 300}"#), (Save, "pad:left-bumper+pad:right-trigger")];
    let lost = "LB did not give jump: the longer binding of save took it";
    check(&pads, "+pad:left-bumper rt=1 rt=0 -pad:left-bumper", "0 +save, 0 -save", &[lost]);
}

#[test]
fn a_held_button_shifts_a_stick_that_is_already_pushed() {
    let mut rig = Rig::new(&[(Walk, "left-stick"), (Look, "pad:left-bumper+left-stick")]);
    let mut after = |line| {
        let step = rig.play(line).step();
        [Walk, Look].map(|action| step.axis(action))
    };
    assert_eq!(
        ["lx=1", "+pad:left-bumper", "-pad:left-bumper"].map(&mut after),
        [[1.0, 0.0], [0.0, 1.0], [1.0, 0.0]]
    );
}

#[test]
fn shortcuts_take_their_modifiers_exactly_and_from_the_system_too() {
    let mut rig = Rig::with([context("edit", &[(Jump, "b"), (Save, "ctrl+s")]).exact_modifiers()]);
    assert_eq!(rig.play("+alt +b -b +ctrl +s -s -ctrl -alt").events(), "");
    assert_eq!(rig.explanations()[0], "B did not give jump: Shift, Ctrl or Alt was held too");
    let modifiers = Modifiers { ctrl: true, ..Modifiers::default() };
    let stroke = KeyStroke { key: Key::letter('S'), scancode: 22, pressed: true, repeat: false, modifiers };
    rig.input.feed().send(InputEvent::Key(stroke));
    assert_eq!(rig.play("").events(), "0 +save");
}

#[test]
fn the_two_shifts_are_apart_or_together() {
    let keys = [(Jump, "left-shift"), (Fire, "right-shift"), (Save, "shift")];
    assert_eq!(Rig::new(&keys).play("+right-shift").events(), "0 +fire, 0 +save");
}

#[test]
fn a_key_goes_by_its_place_or_by_its_letter() {
    let mut rig = Rig::new(&[(Jump, "at:w"), (Fire, "w"), (Save, "z")]);
    let french = KeyStroke {
        key: Key::letter('Z'),
        scancode: 26,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::default(),
    };
    rig.input.feed().send(InputEvent::Key(french));
    assert_eq!(rig.play("").events(), "0 +jump, 0 +save");
}
