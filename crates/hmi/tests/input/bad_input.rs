//! Floods, nonsense, stalls and panics: nothing sticks, and health says so.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use gambade_core::PlayerInput;
use gambade_hmi::*;

use crate::desk::Desk;

#[test]
fn health_starts_at_zero_and_uses_its_public_names() {
    let health = serde_json::to_value(InputModule::new(InputConfig::default()).health()).unwrap();
    assert_eq!(health["status"], "healthy");
    for name in ["frameCount", "eventsProcessed", "eventsPerFrame", "eventsDropped"] {
        assert_eq!(health[name].as_f64(), Some(0.0), "{name}");
    }
}

#[test]
fn nonsense_is_counted_moves_nothing_and_is_forgiven_in_time() {
    let mut desk = Desk::with_pads(1);
    assert_eq!(desk.axis(0, PadAxis::LeftX, 7.0).step().move_x, 100);
    desk.axis(0, PadAxis::LeftX, f32::NAN).button(0, PadButton(200), true).button(9, PadButton::A, true);
    desk.send(InputEvent::MouseMove { x: f32::INFINITY, y: 0.0 }).send(InputEvent::Wheel(f32::NAN));
    desk.stroke(Key::SPACE, 9999, true, Modifiers::default()).key(Key::UNKNOWN, true).key(Key::LEFT, false);
    assert_eq!(desk.step(), PlayerInput::default());
    let health = desk.input.health();
    assert_eq!((health.status, health.events_invalid, health.stray_releases), (Status::Degraded, 8, 1));
    desk.jumps(300);
    assert_eq!(desk.input.health().status, Status::Healthy);
}

#[test]
fn a_million_events_in_one_frame_take_bounded_memory_and_leave_the_true_state() {
    let mut desk = Desk::with_pads(1);
    desk.key(Key::LEFT, true).button(0, PadButton::A, true);
    let memory = allocation_counter::measure(|| {
        (0..500_000).for_each(|turn| _ = desk.tap(Key(65 + (turn % 4) as u8)));
        desk.key(Key::LEFT, false).button(0, PadButton::A, false).key(Key::UP, true).jumps(4);
    });
    assert!(memory.bytes_max < 1 << 20, "{memory:?}");
    assert_eq!(desk.step(), PlayerInput { move_y: -100, ..PlayerInput::default() });
    let health = desk.input.health();
    assert_eq!(
        (health.status, health.events_processed + health.events_dropped),
        (Status::Degraded, 1_000_006)
    );
}

#[test]
fn a_subscriber_that_never_pulls_loses_its_oldest_and_harms_no_other() {
    let mut desk = Desk::with_pads(0);
    let stalled = desk.input.bus().subscribe(&["input:mouse:wheel"]).unwrap();
    for turn in 0..20_000 {
        assert_eq!(desk.send(InputEvent::Wheel(turn as f32)).notices().len(), 1);
    }
    let health = desk.input.health();
    assert_eq!(health.status, Status::Degraded);
    assert_eq!(desk.input.bus().pull(&stalled), Some(Notice::Wheel(health.events_dropped as f32)));
}

#[test]
fn a_feeder_that_panics_leaves_nothing_held() {
    let mut desk = Desk::with_pads(1);
    let feed = desk.button(0, PadButton::RIGHT, true).input.feed().clone();
    let feeder = thread::spawn(move || {
        feed.send(InputEvent::key(Key::UP, true));
        panic!("on purpose");
    });
    assert!(feeder.join().is_err());
    assert_eq!(desk.step(), PlayerInput::default());
    assert_eq!((desk.input.health().status, desk.input.health().feeders_lost), (Status::Degraded, 1));
    assert_eq!(desk.tap(Key::SPACE).jumps(1), "J");
}

#[test]
fn four_threads_have_every_event_delivered_once_and_in_their_order() {
    const EACH: usize = 20_000;
    let mut desk = Desk::with_pads(0);
    let delivered = [const { AtomicUsize::new(0) }; 4];
    thread::scope(|scope| {
        for (index, delivered) in delivered.iter().enumerate() {
            let feed = desk.input.feed().clone();
            scope.spawn(move || {
                for turn in 0..EACH {
                    // Stays within the queue's bound, past which dropping is the rule.
                    while turn > delivered.load(Ordering::Relaxed) + 1000 {
                        thread::yield_now();
                    }
                    feed.send(InputEvent::MouseMove { x: index as f32, y: turn as f32 });
                }
            });
        }
        let mut in_order = true;
        while delivered.iter().any(|count| count.load(Ordering::Relaxed) < EACH) {
            for notice in desk.notices() {
                let Notice::MouseMove { x, y } = notice else { continue };
                in_order &= delivered[x as usize].fetch_add(1, Ordering::Relaxed) == y as usize;
            }
        }
        assert!(in_order);
    });
    assert_eq!((desk.notices().len(), desk.input.health().events_dropped), (0, 0));
}

#[test]
fn feeding_wakes_a_resting_program_once_for_each_batch() {
    let (mut desk, wakes) = (Desk::with_pads(0), Arc::new(AtomicUsize::new(0)));
    let counter = wakes.clone();
    desk.input.feed().set_waker(move || _ = counter.fetch_add(1, Ordering::Relaxed));
    desk.tap(Key::UP).notices();
    desk.input.feed().send_all(&[]);
    assert_eq!(wakes.load(Ordering::Relaxed), 1);
    (0..2).for_each(|_| desk.input.feed().send_all(&[InputEvent::Wheel(1.0); 3]));
    assert_eq!(wakes.load(Ordering::Relaxed), 2);
}

#[test]
fn events_sent_together_do_as_those_sent_one_by_one_even_in_a_flood() {
    let event = |turn: usize| match turn % 3 {
        0 => InputEvent::key(Key(65 + (turn % 7) as u8), turn.is_multiple_of(2)),
        axis => {
            InputEvent::PadAxis { device: Device(0), axis: PadAxis::ALL[axis - 1], raw: (turn as f32).sin() }
        }
    };
    for count in [10, 4096, 4097, 9000] {
        let events: Vec<InputEvent> = (0..count).map(event).collect();
        let (mut together, mut apart) = (Desk::with_pads(1), Desk::with_pads(1));
        events.chunks(1000).for_each(|some| together.input.feed().send_all(some));
        events.iter().for_each(|&event| _ = apart.send(event));
        assert_eq!(together.notices(), apart.notices());
        assert_eq!(together.input.snapshot(), apart.input.snapshot());
    }
}

#[test]
fn a_full_feed_of_stick_moves_reaches_a_subscriber_whole_among_a_menus_notices() {
    let mut desk = Desk::with_pads(1);
    let [pads, input] =
        ["input:gamepad:*", "input:.*"].map(|pattern| desk.input.bus().subscribe(&[pattern]).unwrap());
    desk.key(Key::UP, true).axis(0, PadAxis::LeftY, 1.0);
    (0..4094).for_each(|turn| _ = desk.axis(0, PadAxis::LeftX, 0.5 + (turn % 2) as f32 / 4.0));
    desk.input.process();
    desk.input.bus().publish(Notice::Click(Intern::default()));
    let counts = [pads, input].map(|subscription| {
        let mut count = 0;
        desk.input.bus().pull_all(&subscription, |_| count += 1);
        count
    });
    assert_eq!(counts, [1 + 2 * 4094, 2 + 2 * 4094]);
}

#[test]
fn a_snapshot_is_read_back_whole_and_the_first_releases_too() {
    let mut desk = Desk::with_pads(1);
    desk.axis(0, PadAxis::LeftX, 0.4)
        .tap(Key::SPACE)
        .plug(1, "Twin")
        .button(1, PadButton::A, true)
        .unplug(1)
        .notices();
    let mut saved = serde_json::to_value(desk.input.snapshot()).unwrap();
    assert_eq!(saved["state"]["cells"][32]["waiting"], 1);
    (saved["state"]["edgy"], saved["state"]["clock"]) = (vec![0; 8].into(), 3.into());
    assert_eq!(serde_json::from_value::<Snapshot>(saved).unwrap(), desk.input.snapshot());
}
