//! Ids, axes and reloading.

use gambade_hmi::*;

use crate::desk::Desk;

/// Such as `+0 -1`: the ids that were taken and freed.
fn comings_and_goings(desk: &mut Desk) -> String {
    let change = |notice| match notice {
        Notice::PadConnected { id, connected, .. } => {
            Some(format!("{}{}", ["-", "+"][usize::from(connected)], id.index()))
        }
        _ => None,
    };
    desk.notices().into_iter().filter_map(change).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_fifth_pad_waits_for_an_id() {
    let mut desk = Desk::with_pads(4);
    assert_eq!(comings_and_goings(desk.plug(4, "Fifth").button(4, PadButton::A, true)), "");
    assert_eq!(comings_and_goings(desk.unplug(2)), "-2 +2");
    assert_eq!(desk.jumps(1), ".");
    assert_eq!(desk.button(4, PadButton::A, false).button(4, PadButton::A, true).jumps(1), "J");
}

#[test]
fn a_pad_that_comes_back_gets_its_id_and_a_new_one_the_lowest() {
    let mut desk = Desk::with_pads(3);
    assert_eq!(comings_and_goings(desk.unplug(0).unplug(1).unplug(2)), "-0 -1 -2");
    assert_eq!(comings_and_goings(desk.plug(2, "Twin").plug(7, "New").plug(0, "Twin")), "+2 +0 +1");
}

#[test]
fn settings_decide_which_pads_have_an_id() {
    let mut desk = Desk::with_pads(3);
    assert_eq!(comings_and_goings(desk.configure(|config| config.max_gamepads = 2)), "-2");
    assert_eq!(comings_and_goings(desk.configure(|config| config.gamepad = false)), "-0 -1");
    assert_eq!(
        comings_and_goings(desk.configure(|config| (config.gamepad, config.auto_connect) = (true, false))),
        ""
    );
    assert_eq!(comings_and_goings(desk.axis(1, PadAxis::LeftX, 1.0).button(1, PadButton::Y, true)), "+1");
}

#[test]
fn a_stick_runs_at_any_speed_and_its_noise_is_no_input() {
    let mut desk = Desk::with_pads(1);
    assert_eq!(desk.axis(0, PadAxis::LeftX, 0.1).step().move_x, 0);
    assert_eq!(desk.input.state().last_used(), LastUsed::Keyboard);
    let speeds = [0.3, 0.575, 0.96, -1.0].map(|raw| desk.axis(0, PadAxis::LeftX, raw).step().move_x);
    assert_eq!(speeds, [19, 53, 100, -100]);
    assert_eq!(desk.input.state().last_used(), LastUsed::Pad(PadId::ALL[0]));
}

#[test]
fn a_trigger_that_trembles_at_its_threshold_presses_once() {
    let mut desk = Desk::with_pads(1);
    desk.bindings.gamepad.rebind(gambade::GameAction::Jump, 0, PadControl::RIGHT_TRIGGER).unwrap();
    let jumps =
        [0.6, 0.55, 0.6, 0.5, 0.6, 0.2, 0.6].map(|raw| desk.axis(0, PadAxis::RightTrigger, raw).jumps(1));
    assert_eq!(jumps.concat(), "J.....J");
}

#[test]
fn a_reload_keeps_what_is_held_or_waiting_and_applies_the_new_deadzone() {
    let mut desk = Desk::with_pads(1);
    desk.key(Key::UP, true).axis(0, PadAxis::LeftX, 0.4).notices();
    desk.tap(Key::SPACE).configure(|config| config.deadzone = 0.5);
    assert!(matches!(desk.notices()[0], Notice::PadAxis { value: 0.0, raw: 0.4, .. }));
    let intent = desk.step();
    assert_eq!((intent.move_x, intent.move_y, intent.jump_pressed), (0, -100, true));
    assert_eq!(
        desk.configure(|config| config.keyboard = false).key(Key::LEFT, true).step(),
        Default::default()
    );
}

#[test]
fn a_module_built_from_the_serialized_state_is_the_same() {
    let mut desk = Desk::with_pads(5);
    desk.key(Key::UP, true)
        .axis(1, PadAxis::LeftX, 0.7)
        .send(InputEvent::MouseMove { x: 3.0, y: 4.0 })
        .notices();
    desk.unplug(0).stroke(Key::SPACE, 44, true, Modifiers { ctrl: true, ..Modifiers::default() });
    let text = serde_json::to_string(&desk.input.snapshot()).unwrap();
    let twin = InputModule::from_snapshot(serde_json::from_str(&text).unwrap(), InputConfig::default());
    assert_eq!(twin.snapshot(), desk.input.snapshot());
}
