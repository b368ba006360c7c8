//! A thousand taps, holds and double taps, each a millisecond from its limit, at three frame rates.

use std::time::Duration;

use gambade_hmi::Step;

use crate::rig::Act::*;
use crate::rig::*;

/// Plays these edges of F a thousand times, each at another phase of the frame, and counts the right answers.
fn judged_right(binding: &str, frames_a_second: u32, edges: &[u64], should_fire: bool) -> usize {
    let (mut rig, mut next_step) = (Rig::new(&[(Fire, binding)]), Duration::ZERO);
    let [press, release] = ["+f", "-f"].map(event);
    let attempt = |&index: &u64| {
        let start = rig.now + Duration::from_micros(index * 7919 % 50_000);
        let mut edges =
            edges.iter().map(|&time| start + ms(time)).zip([press, release].into_iter().cycle()).peekable();
        let mut steps: Vec<Step<Act>> = Vec::new();
        for _ in 0..frames_a_second * 2 / 5 {
            rig.now += Duration::from_secs(1) / frames_a_second;
            while let Some((time, event)) = edges.next_if(|(time, _)| *time <= rig.now) {
                rig.input.feed().send_at(event, time);
            }
            while next_step <= rig.now {
                steps.push(rig.input.step(next_step)[0]);
                next_step += Duration::from_secs(1) / 60;
            }
        }
        steps.iter().filter(|step| step.pressed(Fire)).count() == usize::from(should_fire)
    };
    (0..1000).filter(attempt).count()
}

#[test]
fn every_one_is_judged_right() {
    let (tap, hold, double) =
        (r#"{"on": "f", "tap": 100}"#, r#"{"on": "f", "hold": 100}"#, r#"{"on": "f", "doubleTap": 100}"#);
    let cases: [(&str, &[u64], bool); 7] = [
        ("f", &[0, 2], true),
        (tap, &[0, 99], true),
        (tap, &[0, 101], false),
        (hold, &[0, 101], true),
        (hold, &[0, 99], false),
        (double, &[0, 10, 99, 109], true),
        (double, &[0, 10, 101, 111], false),
    ];
    for (binding, edges, should_fire) in cases {
        let counts = [20, 60, 240].map(|rate| judged_right(binding, rate, edges, should_fire));
        assert_eq!(counts, [1000; 3], "{binding} {edges:?}");
    }
}
