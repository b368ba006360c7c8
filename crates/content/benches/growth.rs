//! How the time and the memory of reading a file grow, from its usual size to ten times that.
//!
//!     cargo bench -p gambade-content --bench growth

use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use gambade_content::{Map, Replay, Rulebook};
use serde_json::{Value, json};

const TRIES: usize = 31;

fn shipped(name: &str) -> Value {
    let path = Path::new(env!("ASSETS")).join(name);
    serde_json::from_slice(&fs::read(path).expect("it is shipped")).expect("it is valid")
}

fn repeated(list: &Value, times: usize) -> Value {
    (0..times).flat_map(|_| list.as_array().into_iter().flatten().cloned()).collect()
}

/// Copies of the first level, one under the other.
fn level(times: usize) -> Value {
    let mut map = shipped("levels/meadow.tmj");
    let [rows, ids] = ["height", "nextobjectid"].map(|field| map[field].as_u64().expect("it is a number"));
    map["height"] = json!(rows * times as u64);
    for layer in map["layers"].as_array_mut().into_iter().flatten() {
        if let Some(objects) = layer["objects"].as_array() {
            let copy = |index: usize| {
                objects.iter().filter(move |it| index == 0 || it["type"] != "start").cloned().map(
                    move |mut it| {
                        it["id"] = json!(it["id"].as_u64().unwrap_or(0) + ids * index as u64);
                        it["y"] = json!(it["y"].as_f64().unwrap_or(0.0) + (16 * rows * index as u64) as f64);
                        it
                    },
                )
            };
            layer["objects"] = (0..times).flat_map(copy).collect();
        } else {
            *layer =
                json!({"type": "tilelayer", "name": layer["name"], "data": repeated(&layer["data"], times)});
        }
    }
    map
}

/// Copies of the shipped enemies, under other names.
fn rules(times: usize) -> Value {
    let file = shipped("rules/enemies.json");
    let enemies = || file["enemies"].as_object().into_iter().flatten();
    let copies =
        (0..times).flat_map(|index| enemies().map(move |(id, it)| (format!("{id}-{index}"), it.clone())));
    json!({"enemies": copies.collect::<Value>()})
}

/// Items, and enemies who drop them all, of whom the last is at fault.
fn faulty_rules(times: usize) -> Value {
    let ids = || (0..190 * times).map(|index| format!("item-{index}"));
    let enemy = json!({"art": "bat", "health": 1, "armour": 1, "agility": 1, "attack": 1, "loot": ids().map(|id| (id, 1)).collect::<Value>()});
    let enemies =
        (0..20).map(|index| (format!("bat-{index}"), enemy.clone())).chain([("last".into(), json!({}))]);
    let items = ids().map(|id| (id, json!({"aim": "ally", "heal": 1})));
    json!({"items": items.collect::<Value>(), "enemies": enemies.collect::<Value>()})
}

/// Three minutes of running and jumping. A save is read as its replay is.
fn replay(times: usize) -> Value {
    let mut replay = shipped("replays/meadow.json");
    replay["cues"] = repeated(&json!(["1 100,0,Jj", "14 100,0,j", "15 -100,0,"]), 360 * times);
    replay
}

fn measure(name: &str, make: fn(usize) -> Value, read: fn(&Path)) {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let path = folder.path().join("file.json");
    let [usual, large] = [1, 10].map(|times| {
        fs::write(&path, make(times).to_string()).expect("the folder takes files");
        let once = |_| {
            let start = Instant::now();
            read(&path);
            start.elapsed().as_secs_f64() * 1000.0
        };
        let peak = allocation_counter::measure(|| read(&path)).bytes_max as f64 / 1024.0;
        [(0..TRIES).map(once).fold(f64::MAX, f64::min), peak]
    });
    let [time, memory] = [0, 1].map(|figure| large[figure] / usual[figure]);
    println!(
        "{name:<7}{:>6.2} ms, then {time:.1} times; {:>5.0} KiB, then {memory:.1} times",
        usual[0], usual[1]
    );
}

fn main() {
    measure("level", level, |path| _ = black_box(Map::open(path).expect("it is valid")));
    measure("rules", rules, |path| assert_eq!(Rulebook::load(path.parent()).1, []));
    measure("faults", faulty_rules, |path| assert_eq!(Rulebook::load(path.parent()).1.len(), 1));
    measure("replay", replay, |path| _ = black_box(Replay::open(path).expect("it is valid").play()));
}
