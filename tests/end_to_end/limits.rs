//! Files past each limit, refused with the limit's value by a program that has little memory to spare.

use std::fs::{self, File};
use std::process::Command;
use std::time::Instant;

use serde_json::{Value, json};

use crate::desktop::{BINARY, sample};

/// 512 MiB, and what the program takes for itself. Mapped libraries do not count as data.
const DATA_KIB: u32 = (512 + 32) << 10;

#[track_caller]
fn check(command: &[&str], file: &std::path::Path, cause: &str) {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("ulimit -d {DATA_KIB}; exec \"$@\""), "sh"]).arg(&*BINARY).args([
        "--lang",
        "en",
        "--user-dir",
    ]);
    let start = Instant::now();
    let output = shell.arg(file.with_file_name("user")).args(command).arg(file).output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr).replace([',', '\u{a0}'], "");
    println!("{:>6.2} s  {cause}", start.elapsed().as_secs_f64());
    assert!(errors.contains(cause) && output.status.code().is_some_and(|code| code < 2), "{cause}: {errors}");
}

#[test]
fn each_limit_is_refused_within_a_cap_on_memory() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("file.tmj");
    for (command, mebibytes) in [(&["bindings"][..], 1), (&["check"], 64), (&["replay", "--headless"], 64)] {
        File::create(&file).unwrap().set_len(4 << 30).unwrap();
        check(command, &file, &format!("{mebibytes} MiB"));
    }

    let flat: Value = serde_json::from_slice(&fs::read(sample("levels/flat.tmj")).unwrap()).unwrap();
    let level = |pointer: &str, text: String, cause: &str| {
        let mut map = flat.clone();
        *map.pointer_mut(pointer).unwrap() = json!("HERE");
        fs::write(&file, map.to_string().replace("\"HERE\"", &text)).unwrap();
        check(&["check"], &file, cause);
    };
    let list = |item: &str, count: usize| format!("[{}{item}]", format!("{item},").repeat(count - 1));
    // As many as fit in a file of the largest size, when there is time for that.
    let flood =
        |item: &str, least: usize| list(item, crate::rng::effort(least, 60_000_000 / (item.len() + 1)));
    level("/width", "4000000000".into(), "4194304");
    level("/layers/0/data", flood("0", 4_194_305), "cells");
    level("/layers", list("{}", 33), "32");
    level("/layers", format!(r#"[{{"type":"group","layers":{}}}]"#, list("{}", 32)), "32");
    level("/layers/1/objects", list(r#"{"x":1}"#, 100_001), "100000");
    level("/layers/1/objects", flood(r#"{"x":1}"#, 1_300_000), "512 MiB");
    level("/layers/1/name", format!(r#"{{"data":{}}}"#, flood("[]", 1_400_000)), "512 MiB");

    fs::write(folder.path().join("long.tj"), json!({"object": {"name": "n".repeat(1 << 20)}}).to_string())
        .unwrap();
    level("/layers/1/objects", list(r#"{"template":"long.tj"}"#, 600), "512 MiB");
    level("/tilesets", list(r#"{"source":"long.tj"}"#, 600), "512 MiB");
    for inside in
        ["<object/>".repeat(400_000), format!(r#"<polygon points="{}"/>"#, "0,0 ".repeat(1_000_000))]
    {
        fs::write(&file, format!("<map><objectgroup>{inside}</objectgroup></map>")).unwrap();
        check(&["check"], &file, "512 MiB");
    }

    let run = |script: &str| {
        String::from_utf8(Command::new("sh").args(["-c", script]).output().unwrap().stdout).unwrap()
    };
    // Gzip streams may follow one another, but one is enough to pass the layer's size a thousand times.
    let bomb =
        run(&format!("head -c {} /dev/zero | gzip -1 | base64 -w0", crate::rng::effort(20 << 20, 1 << 30)));
    // A window of 2 GiB, or of 128 MiB, then 8,192 blocks that each repeat a byte 131,072 times.
    let zstd = |window| {
        format!(r"{{ printf '\50\265\57\375\0\{window}'; printf '\2\0\20\0%.0s' $(seq 8192); }} | base64 -w0")
    };
    for (compression, data, cause) in
        [("gzip", bomb, "cells"), ("zstd", run(&zstd(250)), "damaged"), ("zstd", run(&zstd(210)), "cells")]
    {
        let layer =
            json!({"type": "tilelayer", "encoding": "base64", "compression": compression, "data": data});
        level("/layers/0", layer.to_string(), cause);
    }

    let mut image = fs::read(sample("levels/plain.png")).unwrap();
    image[16..24].copy_from_slice(&[0, 0, 0x40, 0, 0, 0, 0x40, 0]);
    let crc = image[12..29].iter().fold(u32::MAX, |crc, &byte| {
        (0..8).fold(crc ^ u32::from(byte), |crc, _| (crc >> 1) ^ (0xedb8_8320 * (crc & 1)))
    });
    image[29..33].copy_from_slice(&(!crc).to_be_bytes());
    fs::write(folder.path().join("vast.png"), image).unwrap();
    level("/tilesets/0/image", "\"vast.png\"".into(), "8192");

    let replay = fs::read_to_string(sample("stored/1/Replays/Sample-61f7e76d-best.json")).unwrap();
    for (cues, cause) in
        [(json!(vec!["9999 0,0,"; 300]).to_string(), "2160000"), (flood("0", 5_400_000), "512 MiB")]
    {
        fs::write(&file, replay.replace("\"cues\":[", &format!("\"cues\":{},", cues.trim_end_matches(']'))))
            .unwrap();
        check(&["replay", "--headless"], &file, cause);
    }
}
