//! The script back end. Real pads are covered by the end-to-end tests.

use std::path::Path;
use std::time::Instant;

use gambade_files::Place;
use gambade_hmi::backend::Script;
use gambade_hmi::*;

use crate::desk::Desk;

fn play(desk: &Desk, script: &str) -> Vec<Place> {
    let mut faults = Vec::new();
    Script::new(desk.input.feed().clone(), Instant::now())
        .play(Path::new("a"), script.as_bytes(), |fault| faults.push(fault.place));
    faults
}

#[test]
fn a_trace_played_as_a_script_gives_the_same_trace() {
    let trace = |desk: &mut Desk| -> String {
        let line = |notice: Notice| {
            let mut line = notice.payload();
            line["topic"] = notice.topic().name().into();
            format!("{line}\n")
        };
        desk.notices().into_iter().map(line).collect()
    };
    let mut desk = Desk::with_pads(0);
    desk.plug(0, "One").plug(1, "Two").axis(1, PadAxis::LeftX, 0.575).axis(1, PadAxis::LeftY, -0.3).unplug(0);
    desk.button(1, PadButton::X, true).stroke(
        Key(83),
        22,
        true,
        Modifiers { ctrl: true, ..Modifiers::default() },
    );
    desk.send(InputEvent::MouseButton { button: MouseButton::Middle, pressed: true, x: 1.5, y: 2.0 });
    desk.send(InputEvent::MouseMove { x: 9.0, y: 8.0 })
        .send(InputEvent::Wheel(-1.0))
        .send(InputEvent::Text('ê'));
    let original = trace(desk.send(InputEvent::Focus(false)));
    let mut second = Desk::with_pads(0);
    assert_eq!(play(&second, &original), []);
    assert_eq!(trace(&mut second), original);
}

#[test]
fn a_bad_line_is_named_and_the_rest_plays() {
    let mut desk = Desk::with_pads(0);
    let script = "\u{feff}{\"topic\": \"app:frame\"}\r\n\n{oops\n{\"topic\": \"input:mouse:mov\"}\n\
        {\"topic\": \"input:gamepad:button\", \"id\": 9, \"button\": 0, \"pressed\": true}\n\
        {\"ms\": 1, \"topic\": \"input:gamepad:button\", \"id\": 2, \"button\": 0, \"pressed\": true}";
    assert_eq!(play(&desk, script), [3, 4, 5].map(|line| Place::Text(line, 1)));
    assert_eq!(desk.jumps(1), "J");
}
