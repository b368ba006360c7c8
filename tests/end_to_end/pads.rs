//! Any pad: half axes, unlisted firmware, the player's own mappings, and teaching one.

use std::fs;

use serde_json::json;

use crate::desktop::Desktop;
use crate::session::Session;

const MAPPINGS: &str = "gamecontrollerdb.txt";
const GENERIC: &str = "03000000091200000100000010010000";

#[test]
fn a_cross_on_half_axes_goes_all_four_ways() {
    let desktop = Desktop::new();
    let mut game = desktop.start_with(&["snes"], &["--screen", "monitor"], |_| {});
    for (motion, button) in [("left-y 1", 11), ("left-y -1", 12), ("left-x -1", 13), ("left-x 1", 14)] {
        game.pad(&format!("axis 0 {motion}")).pad("axis 0 left-x 0 left-y 0");
        assert_eq!(game.wait("input:gamepad:button", json!({"pressed": true}))["button"], button);
    }
}

#[test]
fn the_users_list_is_read_as_it_changes_and_a_bad_line_is_named() {
    let desktop = Desktop::new();
    desktop.write(MAPPINGS, &format!("# Mine\n{GENERIC},Typo,a:x4\n{GENERIC},Home-made,a:b4,lefty:a1~\n"));
    let mut game = desktop.start_with(&["generic"], &[], |_| {});
    let warning = game.ever("app:warning", json!({}))["text"].to_string();
    assert!(warning.contains("gamecontrollerdb.txt, line 2") && warning.contains("a:x4"), "{warning}");
    game.ever("input:gamepad:connected", json!({"name": "Home-made"}));
    game.pad("axis 0 left-y 1").wait("ui:focus", json!({"id": "menu/options"}));
    game.pad("axis 0 left-y 0");
    desktop.write(MAPPINGS, &format!("{GENERIC},Mended,a:b5"));
    game.wait("input:gamepad:connected", json!({"name": "Mended"}));
    game.pad("tap 0 button-6").wait("ui:action", json!({}));
}

fn asked<'a, 'b>(game: &'a mut Session<'b>, control: &str) -> &'a mut Session<'b> {
    assert_eq!(game.wait("ui:teach", json!({}))["control"], control);
    game
}

#[test]
fn an_unknown_pad_is_taught_with_itself_alone_and_is_known_at_the_next_launch() {
    let desktop = Desktop::new();
    let mut game = desktop.start_with(&["generic"], &["--screen", "options-gamepad"], |_| {});
    game.walk_to("options/teach", |game| game.pad("tap 0 dpad-up 1")).pad("tap 0 button-1");
    let (skip, back) = ("tap 0 button-3 1", "tap 0 button-2 1");
    asked(&mut game, "a").pad(skip);
    asked(&mut game, "b").pad(back);
    asked(&mut game, "x").pad("tap 0 button-9 1");
    asked(&mut game, "y").pad(back);
    asked(&mut game, "x").pad("tap 0 button-4 1");
    asked(&mut game, "y").pad("tap 0 button-4 1").pad("tap 0 button-1 1");
    for way in ["up", "down", "left", "right"] {
        asked(&mut game, &format!("dp{way}")).pad(&format!("tap 0 dpad-{way} 1"));
    }
    for (control, axis, value) in
        [("-lefty", 'y', -1), ("+lefty", 'y', 1), ("-leftx", 'x', -1), ("+leftx", 'x', 1)]
    {
        asked(&mut game, control)
            .pad(&format!("axis 0 left-{axis} {value}"))
            .pad(&format!("axis 0 left-{axis} 0"));
    }
    while game.wait("ui:teach", json!({}))["result"] != "kept" {
        game.pad(skip);
    }
    let controls = "a:b2,b:b1,x:b3,y:b0,dpup:h0.1,dpdown:h0.4,dpleft:h0.8,dpright:h0.2,lefty:a1~,leftx:a0";
    let line = format!("{GENERIC},Generic USB Joystick,{controls},platform:Linux,\n");
    assert_eq!(fs::read_to_string(desktop.file(MAPPINGS)).unwrap(), line);
    game.wait("input:gamepad:connected", json!({"connected": true, "family": "xbox"}));
    game.pad("tap 0 button-2").screen("menu");
    drop(game);
    desktop.start_with(&["generic"], &[], |_| {}).pad("tap 0 button-3").screen("game");
}

#[test]
fn the_keyboard_steers_a_lesson_and_a_wrong_mapping_can_be_forgotten() {
    let desktop = Desktop::new();
    let wrong = "030000005e0400008e02000014010000,Wrong,a:b3\n";
    desktop.write(MAPPINGS, wrong);
    let mut game = desktop.start_with(&["xbox360"], &["--screen", "options-gamepad"], |_| {});
    game.walk_to("options/teach", |game| game.key("Up")).key("Return");
    asked(&mut game, "a").pad("tap 0 south");
    asked(&mut game, "b").key("Escape").wait("ui:teach", json!({"result": "cancelled"}));
    asked(game.key("Return"), "a").pad("tap 0 south").pad("tap 0 east");
    asked(&mut game, "b");
    while game.wait("ui:teach", json!({}))["result"] != "refused" {
        game.key("Return");
    }
    game.key("Right Return").wait("input:gamepad:connected", json!({"name": "Xbox 360 Controller"}));
    assert_eq!(fs::read_to_string(desktop.file(MAPPINGS)).unwrap(), format!("# {wrong}"));
    game.walk_to("options/teach", |game| game.key("Up")).key("Return");
    asked(&mut game, "a").pad("unplug 0").wait("ui:teach", json!({"result": "cancelled"}));
}
