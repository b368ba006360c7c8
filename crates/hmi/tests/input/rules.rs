//! The seven rules of the input state.

use std::time::Duration;

use gambade_core::{FixedTimestep, PlayerInput};
use gambade_hmi::gambade::{GameAction, Opposites};
use gambade_hmi::*;
use proptest::prelude::*;

use crate::desk::{Desk, cases};

proptest! {
    #![proptest_config(cases(4))]

    #[test]
    fn a_thousand_taps_each_reach_exactly_one_step_at_any_frame_rate(
        taps in prop::collection::vec((2_000..=80_000_u64, 0..50_000_u64), 1000)
    ) {
        for frame_rate in [20, 60, 240] {
            let (mut desk, mut clock, frame) = (Desk::with_pads(0), FixedTimestep::default(), 1_000_000 / frame_rate);
            for &(length, phase) in &taps {
                let mut seen = 0;
                for now in (0..250_000).step_by(frame as usize) {
                    for (at, pressed) in [(phase, true), (phase + length, false)] {
                        if (now..now + frame).contains(&at) {
                            desk.key(Key::SPACE, pressed);
                        }
                    }
                    desk.notices();
                    let steps = clock.advance(Duration::from_micros(frame), 100);
                    seen += desk.jumps(steps as usize).matches('J').count();
                }
                prop_assert_eq!(seen, 1);
            }
        }
    }
}

#[test]
fn presses_from_one_control_or_two_reach_consecutive_steps_and_four_can_wait() {
    let mut desk = Desk::with_pads(1);
    assert_eq!(desk.tap(Key::SPACE).tap(Key::SPACE).jumps(3), "JJ.");
    assert_eq!(desk.tap(Key::SPACE).button(0, PadButton::A, true).jumps(3), "JJ.");
    (0..9).for_each(|_| _ = desk.tap(Key::SPACE));
    assert_eq!(desk.button(0, PadButton::A, false).button(0, PadButton::A, true).jumps(6), "JJJJ..");
}

#[test]
fn a_direction_tapped_between_two_steps_moves_for_one() {
    let mut desk = Desk::with_pads(0);
    assert_eq!([desk.tap(Key::LEFT).step().move_x, desk.step().move_x], [-100, 0]);
}

#[test]
fn a_release_is_an_edge_of_one_step() {
    let mut desk = Desk::with_pads(0);
    desk.key(Key::SPACE, true).step();
    desk.key(Key::SPACE, false).notices();
    assert_eq!(
        desk.input.state().key(Key::SPACE),
        ButtonState { down: false, pressed: false, released: true }
    );
    assert!(desk.bindings.controls().read(desk.input.state(), GameAction::Jump).released);
    desk.step();
    assert_eq!(desk.input.state().key(Key::SPACE), ButtonState::default());
}

#[test]
fn no_source_clears_another() {
    let mut desk = Desk::with_pads(2);
    desk.key(Key::SPACE, true).step();
    assert_eq!(desk.button(0, PadButton::A, true).jumps(2), "J.");
    assert!(desk.button(0, PadButton::A, false).unplug(0).step().jump_held);
    desk.button(1, PadButton::RIGHT, true).axis(1, PadAxis::LeftX, 1.0).button(1, PadButton::RIGHT, false);
    assert_eq!(desk.plug(0, "Twin").axis(0, PadAxis::LeftX, 0.0).step().move_x, 100);
    assert_eq!(desk.button(1, PadButton::RIGHT, true).axis(1, PadAxis::LeftX, 0.0).step().move_x, 100);
}

#[test]
fn gameplay_never_reads_the_fixed_track() {
    let mut desk = Desk::with_pads(1);
    desk.bindings.gamepad.rebind(GameAction::Jump, 0, PadControl::Y).unwrap();
    assert_eq!(desk.button(0, PadButton::A, true).jumps(1), ".");
    assert!(desk.input.state().fixed(Key::SPACE).down && !desk.input.state().key(Key::SPACE).down);
    assert_eq!(desk.button(0, PadButton::Y, true).tap(Key::SPACE).jumps(3), "JJ.");
}

#[test]
fn losing_focus_releases_everything_and_pads_are_ignored_until_it_is_back() {
    let mut desk = Desk::with_pads(1);
    desk.key(Key::RIGHT, true)
        .tap(Key::SPACE)
        .axis(0, PadAxis::LeftY, 1.0)
        .send(InputEvent::Focus(false))
        .notices();
    assert_eq!(desk.input.state().key(Key::RIGHT), ButtonState::default());
    assert_eq!(desk.button(0, PadButton::A, true).notices(), []);
    assert_eq!(desk.step(), PlayerInput::default());
    assert_eq!(
        desk.send(InputEvent::Focus(true)).axis(0, PadAxis::LeftY, 0.9).step(),
        PlayerInput::default()
    );
    assert_eq!(desk.button(0, PadButton::A, false).button(0, PadButton::A, true).jumps(2), "J.");
}

#[test]
fn a_control_held_across_a_change_of_screen_does_nothing_until_pressed_again() {
    let mut desk = Desk::with_pads(1);
    desk.button(0, PadButton::A, true).key(Key::LEFT, true).axis(0, PadAxis::LeftY, 1.0).notices();
    desk.input.change_screen();
    for raw in [0.9, 0.3, 0.0] {
        assert_eq!(desk.key(Key::LEFT, true).axis(0, PadAxis::LeftY, raw).step(), PlayerInput::default());
    }
    let again = desk.key(Key::LEFT, false).key(Key::LEFT, true).axis(0, PadAxis::LeftY, 1.0).step();
    assert_eq!((again.move_x, again.move_y, again.jump_held), (-100, 100, false));
}

#[test]
fn auto_repeat_never_reaches_gameplay() {
    let mut desk = Desk::with_pads(0);
    assert_eq!(desk.key(Key::SPACE, true).key(Key::SPACE, true).jumps(2), "J.");
    assert!(matches!(desk.notices()[1], Notice::Key(KeyStroke { repeat: true, .. })));
}

#[test]
fn a_release_belongs_to_its_scan_code_and_both_shifts_must_come_up() {
    let (mut desk, none) = (Desk::with_pads(0), Modifiers::default());
    desk.stroke(Key::letter('Z'), 26, true, none).stroke(Key::letter('W'), 26, false, none).notices();
    assert!(!desk.input.state().key(Key::letter('Z')).down);
    desk.stroke(Key::SHIFT, 225, true, none).stroke(Key::SHIFT, 229, true, none);
    desk.stroke(Key::SHIFT, 225, false, none).notices();
    assert!(desk.input.state().modifiers().shift);
    desk.stroke(Key::SHIFT, 229, false, none).notices();
    assert!(!desk.input.state().modifiers().shift);
}

#[test]
fn left_with_right_is_neutral_or_the_newest() {
    let mut desk = Desk::with_pads(1);
    assert_eq!(desk.key(Key::RIGHT, true).key(Key::LEFT, true).step().move_x, 0);
    desk.opposites = Opposites::Newest;
    assert_eq!(desk.step().move_x, -100);
    assert_eq!(desk.axis(0, PadAxis::LeftX, 0.3).step().move_x, 100);
    assert_eq!(desk.axis(0, PadAxis::LeftX, 0.0).key(Key::RIGHT, false).step().move_x, -100);
}

#[test]
fn each_of_two_players_reads_only_their_own_devices() {
    let mut desk = Desk::with_pads(2);
    desk.tap(Key::SPACE).button(1, PadButton::A, true).notices();
    let controls = desk.bindings.controls();
    let players = [controls.only(true, [PadId::ALL[0]]), controls.only(false, [PadId::ALL[1]])];
    for expected in [true, false] {
        assert_eq!(
            players.map(|player| player.read(desk.input.state(), GameAction::Jump).pressed),
            [expected; 2]
        );
        desk.input.end_step_for(players);
    }
}
