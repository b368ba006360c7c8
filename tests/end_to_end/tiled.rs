//! Debian's Tiled as a second reader and writer of our levels.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::command_line::gambade;
use crate::desktop::{root, sample};

#[track_caller]
pub fn run(folder: &Path, program: &str, arguments: &[&str]) {
    let mut command = Command::new(program);
    command.current_dir(folder).env("QT_QPA_PLATFORM", "offscreen").env("HOME", folder).args(arguments);
    let output = command.output().unwrap();
    assert!(output.status.success(), "{arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
}

#[track_caller]
fn convert(from: &Path, to: &Path) -> Value {
    let (code, _, errors) = gambade(&["convert", from.to_str().unwrap(), to.to_str().unwrap()]);
    assert_eq!((code, errors.as_str()), (0, ""));
    serde_json::from_slice(&fs::read(to).unwrap()).unwrap()
}

/// With numbers as numbers, and in order.
fn properties(owner: &Value) -> Vec<String> {
    let value = |it: &Value| it.as_f64().map_or(it.clone(), Value::from);
    let all = owner["properties"].as_array().into_iter().flatten();
    let mut all: Vec<String> = all.map(|it| format!("{} {}", it["name"], value(&it["value"]))).collect();
    all.sort();
    all
}

/// Each layer's name, cells and objects.
fn content(owner: &Value) -> Value {
    let object = |it: &Value| {
        json!([
            it["id"],
            it["type"].as_str().unwrap_or_default(),
            (["x", "y", "width", "height"].map(|name| it[name].as_f64())),
            properties(it)
        ])
    };
    let layer = |it: &Value| {
        json!([
            it["name"],
            it["data"],
            it["objects"].as_array().map(|all| all.iter().map(object).collect::<Value>()),
            content(it)
        ])
    };
    owner["layers"].as_array().into_iter().flatten().map(layer).collect()
}

#[test]
fn our_levels_show_their_art_in_tiled_and_come_back_unharmed() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| folder.path().join(name);
    for id in gambade(&["list", "levels"]).1.lines() {
        let ours = convert(id.as_ref(), &file("ours.tmj"));
        let shipped: Value =
            serde_json::from_slice(&fs::read(root().join(format!("assets/levels/{id}.tmj"))).unwrap())
                .unwrap();
        assert_eq!(content(&ours), content(&shipped), "{id}");
        for (format, name) in [("tmx", "theirs.tmx"), ("json", "theirs.tmj")] {
            run(folder.path(), "tiled", &["--export-map", format, "ours.tmj", name]);
            let back = convert(&file(name), &file("back.tmj"));
            assert_eq!(
                (content(&back), properties(&back)),
                (content(&ours), properties(&ours)),
                "{id} as {format}"
            );
        }
    }
    run(folder.path(), "tmxrasterizer", &["ours.tmj", "with.png"]);
    fs::remove_file(file("gambade.png")).unwrap();
    run(folder.path(), "tmxrasterizer", &["ours.tmj", "without.png"]);
    assert_ne!(fs::read(file("with.png")).unwrap(), fs::read(file("without.png")).unwrap());
}

#[test]
fn every_encoding_that_tiled_writes_gives_the_same_level() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| folder.path().join(name);
    let mut ours = convert("meadow".as_ref(), &file("ours.tmj"));
    ours["layers"][0]["data"][0] = json!(0xe000_0004_u32);
    fs::write(file("ours.tmj"), ours.to_string()).unwrap();
    run(folder.path(), "tiled", &["--export-map", "tmx", "ours.tmj", "plain.tmx"]);
    let plain = fs::read_to_string(file("plain.tmx")).unwrap();
    let base64 =
        ["", "gzip", "zlib", "zstd"].map(|name| (format!(r#"encoding="base64" compression="{name}""#), name));
    for (encoding, mark) in base64.into_iter().chain([(String::new(), "layer")]) {
        // Tiled writes a whole map in the encoding of the last layer that it has read.
        let last = format!(
            r#"<layer name="last" width="{}" height="{}"><data {encoding}/></layer></map>"#,
            ours["width"], ours["height"]
        );
        fs::write(file("marked.tmx"), plain.replace("</map>", &last)).unwrap();
        for (format, name) in [("tmx", "theirs.tmx"), ("json", "theirs.tmj")] {
            run(folder.path(), "tiled", &["--export-map", format, "marked.tmx", name]);
            let text = fs::read_to_string(file(name)).unwrap();
            assert!(text.contains(mark) && !text.contains("csv"), "{encoding}");
            let mut back = convert(&file(name), &file("back.tmj"));
            back["layers"].as_array_mut().unwrap().pop();
            assert!(content(&back) == content(&ours), "{encoding} as {format}");
        }
    }
}

#[test]
fn an_infinite_map_with_a_group_a_template_and_its_own_tileset_plays_the_same_once_tiled_has_flattened_it() {
    let folder = tempfile::tempdir().unwrap();
    let map = Path::new(&sample("levels/infinite.tmx")).to_owned();
    run(
        folder.path(),
        "tiled",
        &[
            "--embed-tilesets",
            "--detach-templates",
            "--export-map",
            "json",
            map.to_str().unwrap(),
            "flat.tmj",
        ],
    );
    convert(&map, &folder.path().join("ours.tmj"));
    run(folder.path(), "tiled", &["--export-map", "tmx", "ours.tmj", "again.tmx"]);
    // Tiled cuts its chunks afresh, which moves the map's corner, so places count from the start.
    let shapes = [map, folder.path().join("flat.tmj"), folder.path().join("again.tmx")].map(|level| {
        assert_eq!(gambade(&["solve", level.to_str().unwrap()]).0, 0);
        let ours = convert(&level, &folder.path().join("shape.tmj"));
        let (layers, width) = (&ours["layers"][0]["layers"], ours["width"].as_i64().unwrap());
        let [x, y] = ["x", "y"].map(|axis| layers[1]["objects"][0][axis].as_f64().unwrap() as i64);
        let cells = layers[0]["data"].as_array().unwrap().iter().zip(0..).filter(|(id, _)| **id != 0);
        cells
            .map(|(id, index)| (id.as_u64().unwrap(), index % width * 16 - x, index / width * 16 - y))
            .collect::<Vec<_>>()
    });
    assert!(
        shapes[0].len() == 17
            && shapes[0].contains(&(0x8000_0001, 88, 0))
            && shapes.iter().all(|it| *it == shapes[0]),
        "{shapes:?}"
    );
}

#[test]
fn check_and_solve_say_no_with_the_cause() {
    let level = tempfile::NamedTempFile::with_suffix(".tmj").unwrap();
    fs::write(&level, fs::read_to_string(sample("levels/flat.tmj")).unwrap().replace("\"exit\"", "\"coin\""))
        .unwrap();
    let answer = |command| gambade(&[command, level.path().to_str().unwrap()]);
    assert!(matches!(answer("check"), (1, _, errors) if errors.contains("no exit")));
    assert!(matches!(answer("solve"), (1, _, errors) if errors.starts_with("No way found")));
}
