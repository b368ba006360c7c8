//! Another game's actions, with no window: a thread plays the keyboard, and any real pad joins in.
//!
//!     cargo run -p gambade-hmi --example own_actions

use std::error::Error;
use std::thread;
use std::time::Duration;

use gambade_hmi::{
    Action, Bindings, Controls, InputConfig, InputEvent, InputModule, Key, PadControl, actions,
};

actions! {
    enum Ship { Thrust = "thrust", Fire = "fire" }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut keys = Bindings::new([(Ship::Thrust, Key::UP), (Ship::Fire, Key::SPACE)])?;
    let pads = Bindings::new([(Ship::Thrust, PadControl::RIGHT_TRIGGER), (Ship::Fire, PadControl::A)])?;
    println!("moving Fire to F: {:?}", keys.rebind(Ship::Fire, 0, Key::letter('F')));

    let mut input = InputModule::new(InputConfig::default());
    let log = input.bus().subscribe(&["input:keyboard:key", "input:gamepad:*"])?;
    #[cfg(feature = "gilrs")]
    let _pads =
        gambade_hmi::backend::GamepadPoller::start(input.feed().clone(), |why| eprintln!("no pads: {why}"));

    // Three taps, far quicker than a step. Each still fires once.
    let feed = input.feed().clone();
    thread::spawn(move || {
        for pressed in [true, false].repeat(3) {
            feed.send(InputEvent::key(Key::letter('F'), pressed));
        }
    });

    let controls = Controls::new(&keys, &pads);
    for step in 0..60 {
        input.process();
        while let Some(notice) = input.bus().pull(&log) {
            println!("{} {}", notice.topic().name(), notice.payload());
        }
        for &action in Ship::ALL {
            if controls.read(input.state(), action).pressed {
                println!("step {step}: {action:?}");
            }
        }
        input.end_step(controls);
        thread::sleep(Duration::from_secs(1) / 60);
    }
    println!("{:?}", input.health());
    Ok(())
}
