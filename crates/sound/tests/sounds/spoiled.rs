//! Spoils good sounds, to show that each check can fail.

use gambade_sound::{Effect, RATE};

use crate::checks::{Fault, alike, effect_faults, tune_faults};
use crate::recording::Recording;

type Spoil = fn(&mut Vec<[f32; 2]>);

fn assert_found(good: &Recording, check: fn(&Recording) -> Vec<Fault>, cases: &[(Fault, Spoil)]) {
    assert_eq!(check(good), []);
    for (fault, spoil) in cases {
        let mut sound = good.clone();
        spoil(&mut sound.frames);
        assert!(check(&sound).contains(fault), "{fault:?}");
    }
}

fn change(frames: &mut [[f32; 2]], how: fn([f32; 2]) -> [f32; 2]) {
    frames.iter_mut().for_each(|frame| *frame = how(*frame));
}

#[test]
fn a_spoiled_effect_is_caught() {
    let cases: [(Fault, Spoil); _] = [
        (Fault::Length, |frames| frames.resize(4 * RATE as usize, [0.0; 2])),
        (Fault::Level, |frames| frames.fill([0.0; 2])),
        (Fault::Level, |frames| change(frames, |frame| frame.map(|sample| sample * 8.0))),
        (Fault::Clipping, |frames| frames[100][1] = -1.0),
        (Fault::Offset, |frames| change(frames, |[left, right]| [left, right + 0.003])),
        (Fault::Click, |frames| frames.truncate(1000)),
        (Fault::Click, |frames| frames.rotate_left(1000)),
    ];
    assert_found(&Recording::of(&Effect::Jump.render()), effect_faults, &cases);
}

#[test]
fn a_spoiled_tune_is_caught() {
    let cases: [(Fault, Spoil); _] = [
        (Fault::Length, |frames| frames.truncate(20 * RATE as usize)),
        (Fault::Click, |frames| frames.truncate(30 * RATE as usize)),
        (Fault::Mono, |frames| change(frames, |[left, _]| [left, left])),
        (Fault::Lopsided, |frames| change(frames, |[left, right]| [left, right / 2.0])),
    ];
    assert_found(&Recording::of(&crate::score("cavern").render().frames), tune_faults, &cases);
}

#[test]
fn a_quieter_copy_is_not_distinct() {
    let coin = Recording::of(&Effect::Coin.render());
    let mut copy = coin.clone();
    change(&mut copy.frames, |frame| frame.map(|sample| sample / 2.0));
    assert!(alike(&coin, &copy));
}
