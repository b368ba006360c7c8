//! Sound through plain ALSA and the real sound servers.

use std::fs::File;
use std::io::Read;
use std::time::Duration;

use serde_json::json;

use crate::desktop::{Desktop, PATIENCE, Process, until};
use crate::sound_server::{Kind, is_sound};

#[test]
fn with_no_sound_device_the_game_does_not_complain() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&["--screen", "game"]);
    assert!(!game.key("space").event("land").log().to_lowercase().contains("alsa"));
}

#[test]
fn the_tune_reaches_the_sound_device() {
    let (desktop, mut samples) = (Desktop::new(), [0; 4096]);
    let pipe = desktop.plug_sound_card();
    let (heard, hearing) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        let mut card = File::open(pipe).unwrap();
        while card.read_exact(&mut samples).is_ok() && samples.iter().all(|byte| *byte == 0) {}
        _ = heard.send((samples, card));
    });
    let _game = desktop.start(&[]);
    assert!(hearing.recv_timeout(PATIENCE).unwrap().0.iter().any(|byte| *byte != 0));
}

/// Only that it does not spin. The benchmark gives the figure.
fn until_at_rest(game: &Process) {
    until("rest", || game.share_of_a_core(Duration::from_secs(1)) < 25.0);
}

fn sound_comes_and_comes_back(kind: Kind) {
    let desktop = Desktop::new();
    kind.set_up(&desktop);
    let mut game = desktop.start(&[]);
    let server = kind.start(&desktop);
    server.plug("speakers").hear("speakers", "sound from a late server", is_sound);
    server.unplug("speakers").plug("headset").hear("headset", "sound on a new device", is_sound);
    until_at_rest(&game.game);
    drop(server);
    until_at_rest(&game.game);
    game.key("Down").wait("ui:focus", json!({"id": "menu/options"}));
    kind.start(&desktop).plug("speakers").hear("speakers", "sound after a restart", is_sound);
    assert_eq!(game.log(), "");
}

#[test]
fn sound_comes_and_comes_back_through_pipewire() {
    sound_comes_and_comes_back(Kind::PipeWire);
}

#[test]
fn sound_comes_and_comes_back_through_pulseaudio() {
    sound_comes_and_comes_back(Kind::PulseAudio);
}

#[test]
fn the_options_give_mono_and_silence_behind_another_window() {
    fn is_stereo(frames: &[[i16; 2]]) -> bool {
        frames.iter().any(|[left, right]| left.abs_diff(*right) > 20)
    }
    let desktop = Desktop::new();
    Kind::PipeWire.set_up(&desktop);
    let server = Kind::PipeWire.start(&desktop);
    server.plug("speakers");
    let mut game = desktop.start(&["--screen", "options-comfort"]);
    let window = desktop.active_window();
    server.hear("speakers", "stereo", is_stereo);
    game.go_to("options/mono").key("Return");
    server.hear("speakers", "mono", |frames| is_sound(frames) && !is_stereo(frames));
    game.go_to("options/mute-in-background").key("Return").wait("ui:action", json!({}));
    game.xdotool(&format!("windowminimize {window}"));
    server.hear("speakers", "silence", |frames| frames.as_flattened().iter().all(|sample| *sample == 0));
    game.xdotool(&format!("windowactivate {window}"));
    server.hear("speakers", "sound in front again", is_sound);
}
