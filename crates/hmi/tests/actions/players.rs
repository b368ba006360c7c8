//! Devices, profiles, capture and injection.

use gambade_hmi::*;

use crate::rig::Act::*;
use crate::rig::*;

#[test]
fn two_players_share_a_keyboard_and_each_has_a_pad() {
    let mut rig = Rig::new(&[(Walk, "wasd"), (Jump, "pad:a")]);
    rig.player().set_devices(Devices::KEYBOARD | Devices::pad(PadId::ALL[0]));
    let second = context("play", &[(Walk, "arrows"), (Jump, "pad:a")]);
    rig.input.add_player(second, Devices::KEYBOARD | Devices::pad(PadId::ALL[1]));
    let steps = rig.play("+a +right +pad:a'").input.step(ms(1));
    assert!(steps.iter().map(|step| (step.axis(Walk), step.pressed(Jump))).eq([(-1.0, false), (1.0, true)]));
}

#[test]
fn a_device_that_is_taken_away_or_unplugged_releases_only_its_own() {
    let mut rig = Rig::new(&[(Jump, "pad:a"), (Fire, "f")]);
    rig.play("+pad:a +pad:a' +f, 5 -pad, 9").player().set_devices(Devices::KEYBOARD);
    assert_eq!(rig.events(), "0 +jump, 0 +jump, 0 +fire, 9 -jump");
}

#[test]
fn a_model_of_pad_may_have_bindings_of_its_own() {
    let mut rig = Rig::new(&[(Jump, "pad:a"), (Jump, "space")]);
    rig.player().set_profiles(vec![("Arcade".into(), context("play", &[(Jump, "pad:x")]).into())]);
    rig.input.feed().send(plug(1, "Arcade", PadFamily::Xbox));
    assert_eq!(
        rig.play("1 +pad:a' +pad:x, 2 +pad:x', 3 +pad:a, 4 +space").events(),
        "2 +jump, 3 +jump, 4 +jump"
    );
}

#[test]
fn confirm_follows_the_pads_family_or_the_setting() {
    let mut rig = Rig::new(&[(Jump, "pad:confirm"), (Fire, "pad:cancel")]);
    rig.input.feed().send_at(plug(1, "Pro", PadFamily::Nintendo), ms(0));
    assert_eq!(rig.play("+pad:a, 1 +pad:a'").events(), "0 +jump, 1 +fire");
    let mut config = InputConfig::default();
    config.confirm = ConfirmButton::South;
    rig.input.reload(config);
    assert_eq!(rig.play("2 -pad:a' +pad:a'").events(), "2 -fire, 2 +jump");
}

#[track_caller]
fn check_capture(before: &str, during: &str, expected: Option<&str>) {
    let mut rig = Rig::new(&[(Jump, "space"), (Jump, "pad:right-trigger"), (Walk, "right-stick")]);
    rig.play(before).player().capture();
    rig.events();
    assert_eq!(rig.play(during).player().captured().map(|pressed| pressed.button), expected.map(button));
    assert!(!rig.events().contains('+'));
}

#[test]
fn a_capture_takes_any_fresh_press_and_that_press_fires_nothing() {
    check_capture("", "+space", Some("space"));
    check_capture("+space", "+space", None);
    check_capture("", "+right-shift", Some("right-shift"));
    check_capture("", "wheel=-1", Some("wheel:down"));
    check_capture("", "+pad:b", Some("pad:b"));
    check_capture("", "ry=-1", Some("right-stick:up"));
    check_capture("", "rt=0.3 rt=0.56 rt=0.6 rt=1", Some("pad:right-trigger"));
}

#[test]
fn a_worn_trigger_is_captured_only_well_away_from_where_it_rests() {
    check_capture("rt=0.5", "rt=0.7", None);
    check_capture("rt=0.5", "rt=1", Some("pad:right-trigger"));
    check_capture("rx=1", "rx=0 rx=0.9", Some("right-stick:right"));
}

#[test]
fn an_injected_step_takes_the_place_of_one() {
    let (mut rig, remote) =
        (Rig::new(&[(Jump, "space")]), Step::default().with_axes(Look, [0.5, -1.0]).with_press(Fire));
    rig.play("+space")
        .player()
        .inject(serde_json::from_str(&serde_json::to_string(&remote).unwrap()).unwrap());
    assert_eq!([rig.step(), rig.step()], [remote, Step::default().with_down(Jump)]);
    assert_eq!(size_of::<Step<Act>>(), 56);
}

#[test]
fn a_feeder_that_panics_leaves_no_action_down() {
    let mut rig = Rig::new(&[(Jump, "space"), (Walk, "left-stick")]);
    rig.play("+space lx=1").step();
    rig.input.feed().send(InputEvent::FeederLost);
    assert_eq!(rig.step().without_edges(), Step::default());
}
