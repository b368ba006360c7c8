//! With 200 packs installed: how long the Packs screen holds a frame, and whether changing packs leaves memory behind.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::desktop::{BINARY, Desktop, root};
use crate::session::Session;
use crate::{percentile, resident};

/// Copies of the second pack, each with its own id.
pub fn install(desktop: &Desktop, user: &Path) {
    let copy = desktop.home.path().join("copy");
    desktop.run(&format!("cp -rT {} {}", root().join("assets/packs/lighthouse").display(), copy.display()));
    let mut manifest: Value = serde_json::from_slice(&fs::read(copy.join("pack.json")).unwrap()).unwrap();
    for number in 0..200 {
        manifest["id"] = json!(format!("copy-{number}"));
        fs::write(copy.join("pack.json"), manifest.to_string()).unwrap();
        desktop.run(&format!(
            "{} --user-dir {} pack install {}",
            BINARY.display(),
            user.display(),
            copy.display()
        ));
    }
}

/// In milliseconds, from the press to the screen's first frame, and to the one that has the list.
fn open_the_list(game: &mut Session<'_>) -> [f64; 2] {
    let pressed = game
        .go_to("menu/packs")
        .key("Return")
        .wait("input:keyboard:key", json!({"key": 13, "pressed": true}));
    game.wait("ui:screen", json!({"name": "packs"}));
    let first = game.wait("app:frame", json!({}));
    if !game.focus.starts_with("packs/") {
        game.wait("ui:focus", json!({}));
    }
    [first, game.wait("app:frame", json!({}))]
        .map(|line| line["ms"].as_f64().unwrap() - pressed["ms"].as_f64().unwrap())
}

pub fn measure(desktop: &Desktop) {
    install(desktop, &desktop.file(""));
    let (mut game, mut times) = (desktop.start(&[]), Vec::new());
    for change in 1..=100 {
        times.push(open_the_list(&mut game));
        game.key("Down Return").screen("menu").key("Return").screen("game");
        game.key("Escape").screen("pause").key("Up Return").screen("menu");
        if change % 20 == 0 {
            println!("after {change:>3} changes of pack: {:.1} MiB", resident(&game.game));
        }
    }
    for (index, what) in ["its first frame", "its list"].into_iter().enumerate() {
        let median = percentile(times.iter().map(|time| time[index]).collect(), 50);
        println!("Packs screen, to {what}: {:.1} ms the first time, then {median:.1} ms", times[0][index]);
    }
}
