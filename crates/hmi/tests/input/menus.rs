//! Menu actions and their repeat.

use std::time::Duration;

use gambade_hmi::MenuAction::*;
use gambade_hmi::*;

use crate::desk::Desk;

fn actions(menu: &mut MenuInput, desk: &mut Desk) -> Vec<MenuAction> {
    desk.notices().iter().filter_map(|notice| menu.read(notice, Duration::ZERO)).collect()
}

#[test]
fn one_press_is_one_action_from_any_device() {
    let (mut desk, mut menu) = (Desk::with_pads(1), MenuInput::default());
    desk.key(Key::DOWN, true).key(Key::DOWN, true).tap(Key::SPACE).tap(Key::PAGE_UP);
    desk.stroke(Key::TAB, 43, true, Modifiers { shift: true, ..Modifiers::default() });
    assert_eq!(actions(&mut menu, &mut desk), [Down, Confirm, PreviousTab, Previous]);
    for button in [PadButton::A, PadButton::START, PadButton::RIGHT_BUMPER, PadButton::Y] {
        desk.button(0, button, true).button(0, button, false);
    }
    desk.axis(0, PadAxis::LeftY, -0.7).axis(0, PadAxis::LeftY, -1.0);
    assert_eq!(actions(&mut menu, &mut desk), [Confirm, Back, NextTab, Up]);
}

#[test]
fn what_one_pad_holds_gives_no_new_action_from_another() {
    let (mut desk, mut menu) = (Desk::with_pads(2), MenuInput::default());
    desk.button(0, PadButton::DOWN, true).axis(1, PadAxis::LeftY, 1.0).button(1, PadButton::A, true);
    assert_eq!(actions(&mut menu, desk.button(0, PadButton::A, true)), [Down, Confirm]);
}

#[test]
fn a_held_direction_repeats_after_400_ms_then_every_80_until_it_is_let_go() {
    let (mut desk, mut menu) = (Desk::with_pads(1), MenuInput::default());
    actions(&mut menu, desk.axis(0, PadAxis::LeftX, 1.0));
    let mut repeats = |desk: &Desk, times: std::ops::Range<u64>| -> Vec<u64> {
        times
            .filter(|&ms| menu.repeat(desk.input.state(), Duration::from_millis(ms)) == Some(Right))
            .collect()
    };
    assert_eq!(repeats(&desk, 0..600), [400, 480, 560]);
    desk.unplug(0).notices();
    assert!(repeats(&desk, 600..2000).is_empty());
    assert_eq!(menu.next_repeat(), None);
}
