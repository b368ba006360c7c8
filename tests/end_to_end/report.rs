//! `gambade report` and `gambade check` on levels that are wrong in known ways.

use std::process::Command;

use serde_json::{Value, json};

use crate::command_line::gambade;
use crate::desktop::{BINARY, sample};

fn report(arguments: &[&str]) -> (i32, Value) {
    let (code, out, errors) = gambade(&[&["report", "--json"], arguments].concat());
    (code, serde_json::from_str(&out).expect(&errors))
}

fn of_trap(name: &str, list: &str, field: &str) -> (i32, Value) {
    let (code, report) = report(&[&sample(&format!("faults/traps/{name}.tmj"))]);
    assert_eq!((&report["beatable"], &report["complete"]), (&json!(true), &json!(true)), "{name}");
    (code, report[list].as_array().unwrap().iter().map(|entry| entry[field].clone()).collect())
}

#[test]
fn the_report_names_the_loot_the_dead_end_or_the_odds() {
    assert_eq!(
        of_trap("sealed-loot", "unreached", "class"),
        (1, json!(["coin", "gem", "coin", "chest", "key"]))
    );
    assert_eq!(of_trap("one-key-two-doors", "dead_ends", "cause"), (1, json!(["key-spent"])));
    assert_eq!(of_trap("checkpoint-in-a-pit", "dead_ends", "y"), (1, json!([36.0])));
    assert_eq!(of_trap("boss-too-strong", "battles", "win_rate"), (1, json!([1.0, 0.0])));
    let (_, said, _) = gambade(&["report", &sample("faults/traps/sealed-loot.tmj")]);
    assert!(
        said.contains("No way found to this: Gem, at column 13, row 11.") && !said.contains("impossible"),
        "{said}"
    );
}

#[test]
fn a_report_that_runs_out_of_time_says_so() {
    assert_eq!(report(&["throne", "--budget", "0.001"]).1["complete"], false);
    assert_eq!(report(&[&sample("levels/flat.tmj")]).0, 0);
}

#[test]
fn check_names_each_plain_trap_and_passes_each_map_that_tiled_shows_well() {
    let traps = [
        ("checkpoint-on-spikes", "on spikes"),
        ("start-on-spikes", "on spikes"),
        ("exit-off-the-map", "off the map"),
        ("boss-on-the-start", "on the start"),
        ("locked-no-key", "no key"),
    ];
    for (name, cause) in traps {
        let (code, _, errors) = gambade(&["check", &sample(&format!("faults/traps/{name}.tmj"))]);
        assert!(code == 1 && errors.contains(cause), "{name}: {errors}");
    }
    let maps = std::fs::read_dir(sample("faults/tiled")).unwrap().map(|entry| entry.unwrap().path());
    for path in maps.filter(|path| path.extension().unwrap() == "tmj") {
        let (code, _, errors) = gambade(&["check", path.to_str().unwrap()]);
        assert!(
            code == 0 && errors.is_empty() != path.ends_with("class-defaults-platform.tmj"),
            "{path:?}: {errors}"
        );
    }
}

#[test]
fn a_thousand_coins_before_a_walled_exit_stay_within_the_memory_limit() {
    let (folder, (width, height)) = (tempfile::tempdir().unwrap(), (260, 12));
    let is_solid = |x, y| y == 0 || y == height - 1 || x == width - 4;
    let data: Value =
        (0..width * height).map(|index| u8::from(is_solid(index % width, index / width))).collect();
    let object = |class: &str, x: i32, y: i32| json!({"type": class, "x": 16 * x, "y": 16 * y, "width": 16, "height": 16});
    let coins = (0..1000).map(|index| object("coin", 3 + index / 4, 7 + index % 4));
    let objects: Value = coins.chain([object("start", 1, 10), object("exit", width - 2, 10)]).collect();
    let level = json!({
        "width": width, "height": height, "tilewidth": 16, "tileheight": 16, "tilesets": [{"firstgid": 1}],
        "layers": [{"type": "tilelayer", "name": "terrain", "data": data}, {"type": "objectgroup", "objects": objects}],
    });
    std::fs::write(folder.path().join("coins.tmj"), level.to_string()).unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", "ulimit -d 524288; exec \"$0\" --user-dir . report --json coins.tmj"]).arg(&*BINARY);
    let report: Value =
        serde_json::from_slice(&shell.current_dir(folder.path()).output().unwrap().stdout).unwrap();
    assert_eq!(
        (&report["beatable"], &report["unreached"], &report["complete"]),
        (&json!(false), &json!([]), &json!(true))
    );
}

#[test]
fn the_report_is_clean_on_every_built_in_level() {
    for id in gambade(&["list", "levels"]).1.lines() {
        let (code, report) = report(&[id, "--budget", "600"]);
        assert!(code == 0 && report["complete"] == true, "{id}: {report}");
    }
}
