//! The window on a desktop: its size and state, the picture, the pointer and the screen saver.

use std::fs::{self, File};

use serde_json::json;

use crate::desktop::{Desktop, Process, on_opengl, root, until};

const MEMORY: &str = "Settings/window.json";

#[track_caller]
fn until_size(desktop: &Desktop, size: &str) {
    until(size, || {
        String::from_utf8_lossy(&desktop.try_run("xdotool getactivewindow getwindowgeometry").stdout)
            .contains(size)
    });
}

fn until_remembered(desktop: &Desktop, shape: serde_json::Value) {
    until("the window's file", || desktop.file(MEMORY).exists() && desktop.read(MEMORY) == shape);
}

#[test]
fn the_window_first_fits_the_screen_even_if_it_remembers_a_larger_one() {
    for (screen, size) in [("1024x600", "996x560"), ("3840x2160", "2560x1440")] {
        let desktop = Desktop::with_screen(screen);
        let _game = desktop.start(&[]);
        until_size(&desktop, size);
    }
    let desktop = Desktop::with_screen("800x600");
    desktop.write(MEMORY, r#"{"width": 3000, "height": 400}"#);
    let _game = desktop.start(&[]);
    until_size(&desktop, "800x400");
}

#[test]
fn the_window_remembers_its_size_and_that_it_was_maximized() {
    let desktop = Desktop::new();
    let shape = |maximized| json!({"version": 1, "width": 900, "height": 600, "maximized": maximized});
    let mut game = desktop.start(&[]);
    game.xdotool(&format!("windowsize {} 900 600", desktop.active_window()));
    until_remembered(&desktop, shape(false));
    drop(game);
    let game = desktop.start(&[]);
    until_size(&desktop, "900x600");
    desktop.run("wmctrl -r :ACTIVE: -b add,maximized_vert,maximized_horz");
    until_remembered(&desktop, shape(true));
    drop(game);
    let mut game = desktop.start(&[]);
    until_size(&desktop, "1400x8");
    game.key("F11");
    until_size(&desktop, "1400x900");
    game.key("F11");
    until_size(&desktop, "1400x8");
    desktop.run("wmctrl -r :ACTIVE: -b remove,maximized_vert,maximized_horz");
    until_size(&desktop, "900x600");
}

#[test]
fn f11_and_alt_enter_switch_full_screen_until_they_are_bound() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&[]);
    game.key("alt+Return");
    until_size(&desktop, "1400x900");
    game.key("F11");
    until_size(&desktop, "1280x720");
    game.key("Down").wait("ui:focus", json!({"id": "menu/options"}));
    assert_eq!(game.count("ui:action", json!({})), 0, "Enter chose nothing");
    drop(game);
    desktop.write("Settings/keybindings.json", r#"{"jeu": {"sauter": 122, "dash": 18}}"#);
    let mut game = desktop.start(&["--screen", "game"]);
    game.key("F11").event("jump").key("alt+Return").event("dash").steps(5);
    assert_eq!(desktop.read("Settings/options.json")["fullScreen"], false);
}

/// At 2.125 times, each of the picture's pixels has one or two of the window's to itself, and shares at most one.
#[test]
fn a_level_fills_the_window_and_stays_sharp_at_a_scale_that_is_not_whole() {
    for draw in [|_: &mut _| {}, on_opengl] {
        let desktop = Desktop::new();
        let row_at = |[width, height]: [usize; 2]| {
            desktop.write(MEMORY, &json!({"width": width, "height": height}).to_string());
            let mut game = desktop.start_with(&[], &["--level", "meadow"], draw);
            game.steps(30);
            // Through the middle of a row of the ground's pixels.
            let row = desktop.ask_x11(&format!("row {} {}", desktop.active_window(), 601 * height / 720));
            row.split(' ').map(str::to_owned).collect::<Vec<_>>()
        };
        let (picture, large) = (row_at([640, 360]), row_at([1360, 765]));
        assert!(picture.windows(2).filter(|pair| pair[0] != pair[1]).count() > 20);
        let middles: Vec<&String> = (0..640).map(|x| &large[(2 * x + 1) * 1360 / 1280]).collect();
        assert_eq!(middles, picture.iter().collect::<Vec<_>>());
        assert!(large.iter().any(|pixel| !picture.contains(pixel)), "seams are blended");
    }
}

#[test]
fn the_pointer_hides_under_keys_or_a_pad_and_comes_back_when_it_moves() {
    let desktop = Desktop::new();
    let mut game = desktop.start_with(&["xbox360"], &["--screen", "game"], |_| {});
    let until_pointer = |state: &str| until(state, || desktop.ask_x11("pointer") == state);
    game.point(400, 300).wait("input:mouse:move", json!({}));
    game.key("space");
    until_pointer("hidden");
    game.point(420, 300);
    until_pointer("shown");
    game.pad("tap 0 south");
    until_pointer("hidden");
}

#[test]
fn pad_play_holds_the_screen_saver_off_through_dbus_and_x11_and_leaving_lets_it_back() {
    let desktop = Desktop::new();
    let (_bus, address) = desktop.session_bus();
    let calls = desktop.home.path().join("calls");
    let mut service = desktop.command("/usr/bin/python3");
    service.arg(root().join("tests/end_to_end/screen_saver.py")).env("DBUS_SESSION_BUS_ADDRESS", &address);
    let _service = Process(service.stdout(File::create(&calls).unwrap()).spawn().unwrap());
    let until_calls = |wanted: &str| until(wanted, || fs::read_to_string(&calls).unwrap() == wanted);
    let idle = || desktop.ask_x11("idle").parse::<u32>().unwrap();
    until_calls("ready\n");
    let mut game = desktop.start_with(&["xbox360"], &["--screen", "game"], |command| {
        _ = command.env("DBUS_SESSION_BUS_ADDRESS", &address)
    });
    until("X11's idle time", || idle() > 2000);
    game.pad("tap 0 south");
    until_calls("ready\nInhibit Gambade\n");
    until("a reset of X11's idle time", || idle() < 2000);
    game.xdotool("getactivewindow windowminimize");
    until_calls("ready\nInhibit Gambade\nUnInhibit 42\n");
    until("X11's idle time again", || idle() > 2000);
}

#[test]
fn a_change_of_layout_during_play_adds_no_frame() {
    let desktop = Desktop::new();
    desktop.write("Settings/options.json", r#"{"vsync": false, "frameCap": 20, "pressOverlay": true}"#);
    let mut game = desktop.start(&["--screen", "game"]);
    game.steps(30);
    let mut frames_with_no_step = || {
        game.seen.clear();
        game.key("space").event("jump").event("land").count("app:frame", json!({"steps": 0}))
    };
    // A busy machine makes some too, as it catches up.
    assert!((0..20).any(|_| frames_with_no_step() == 0));
}

/// Any one second that is right will do, as a busy machine drops frames.
#[test]
fn frames_follow_the_rate_of_the_display_while_steps_stay_at_sixty() {
    let desktop = Desktop::new();
    desktop.set_refresh_rate(75);
    desktop.write(MEMORY, r#"{"width": 640, "height": 360}"#);
    let mut game = desktop.start(&["--screen", "game"]);
    let mut frames_in_sixty_steps = || {
        game.seen.clear();
        game.steps(60);
        game.count("app:frame", json!({}))
    };
    assert!((0..30).any(|_| (73..=77).contains(&frames_in_sixty_steps())));
}
