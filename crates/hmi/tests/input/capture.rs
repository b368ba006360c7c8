//! Capturing a control.

use std::time::Duration;

use gambade_hmi::*;

use crate::desk::Desk;

/// Starts a capture after `before`, and gives what `during` makes of it.
fn check(
    wanted: Wanted,
    before: fn(&mut Desk) -> &mut Desk,
    during: fn(&mut Desk) -> &mut Desk,
) -> Option<Captured> {
    let mut desk = Desk::with_pads(1);
    before(&mut desk).notices();
    let mut capture = Capture::start(wanted, &desk.input, Duration::ZERO).unwrap();
    during(&mut desk).notices().iter().find_map(|notice| capture.read(notice))
}

#[test]
fn a_key_capture_takes_only_a_fresh_press_of_the_real_keyboard_or_mouse() {
    let held = check(Wanted::Key, |desk| desk.key(Key::SPACE, true), |desk| desk.key(Key::SPACE, true));
    assert_eq!(held, None);
    assert_eq!(check(Wanted::Key, |desk| desk, |desk| desk.button(0, PadButton::A, true)), None);
    assert_eq!(check(Wanted::Key, |desk| desk, |desk| desk.tap(Key::SHIFT)), Some(Captured::Key(Key::SHIFT)));
    let clicked = check(
        Wanted::Key,
        |desk| desk,
        |desk| {
            desk.send(InputEvent::MouseButton { button: MouseButton::Right, pressed: true, x: 0.0, y: 0.0 })
        },
    );
    assert_eq!(clicked, Some(Captured::Key(Key(2))));
}

#[test]
fn a_modifier_alone_does_not_end_a_chord() {
    const CTRL: Modifiers = Modifiers { shift: false, ctrl: true, alt: false };
    let chord = check(
        Wanted::Chord,
        |desk| desk,
        |desk| desk.stroke(Key::CTRL, 224, true, CTRL).stroke(Key(75), 14, true, CTRL),
    );
    assert_eq!(chord, Some(Captured::Chord(Chord { key: Key(75), modifiers: CTRL })));
}

#[test]
fn escape_b_start_lost_focus_and_an_unplugged_pad_cancel_any_capture() {
    let ways: [fn(&mut Desk) -> &mut Desk; 5] = [
        |desk| desk.tap(Key::ESCAPE),
        |desk| desk.button(0, PadButton::B, true),
        |desk| desk.button(0, PadButton::START, true),
        |desk| desk.send(InputEvent::Focus(false)),
        |desk| desk.unplug(0),
    ];
    for (wanted, way) in
        [Wanted::Key, Wanted::Chord, Wanted::Pad].into_iter().flat_map(|wanted| ways.map(|way| (wanted, way)))
    {
        assert_eq!(check(wanted, |desk| desk, way), Some(Captured::Cancelled));
    }
}

#[test]
fn an_axis_counts_only_well_away_from_where_it_rested() {
    let worn: fn(&mut Desk) -> &mut Desk = |desk| desk.axis(0, PadAxis::LeftTrigger, 0.55);
    assert_eq!(check(Wanted::Pad, worn, |desk| desk.axis(0, PadAxis::LeftTrigger, 0.7)), None);
    let pulled = check(Wanted::Pad, worn, |desk| desk.axis(0, PadAxis::LeftTrigger, 1.0));
    assert_eq!(pulled, Some(Captured::Pad(PadControl::LEFT_TRIGGER)));
    let pushed_again = check(
        Wanted::Pad,
        |desk| desk.axis(0, PadAxis::LeftY, 1.0),
        |desk| desk.axis(0, PadAxis::LeftY, 0.0).axis(0, PadAxis::LeftY, 0.9),
    );
    assert_eq!(pushed_again, Some(Captured::Pad(PadControl::DOWN)));
}

#[test]
fn a_pad_capture_needs_a_pad() {
    assert!(Capture::start(Wanted::Pad, &Desk::with_pads(0).input, Duration::ZERO).is_none());
}
