//! What a level inherits from its tiles and templates, Tiled's older forms, and the traps that show with no search.

use std::fs;

use gambade_content::{LevelFile, Look, Map, Picture, Replay, Rulebook};
use gambade_core::ObjectKind;
use gambade_core::battle::Party;
use serde_json::{Value, json};

/// A floor of 8 cells with spikes on the fifth, a start on the first and an exit on the last.
fn level(objects: &[Value]) -> Value {
    let mut all = vec![object("start", 0), object("exit", 7)];
    all.extend_from_slice(objects);
    let data = [[0; 8], [0, 0, 0, 0, 2, 0, 0, 0], [1; 8]].concat();
    json!({
        "width": 8, "height": 3, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{"firstgid": 1, "name": "mine", "tilecount": 4, "tiles": [{"id": 1, "type": "spikes"}]}],
        "layers": [{"type": "tilelayer", "name": "terrain", "data": data}, {"type": "objectgroup", "objects": all}],
    })
}

fn object(class: &str, column: i32) -> Value {
    json!({"id": column + 10, "type": class, "x": 16 * column, "y": 16, "width": 16, "height": 16})
}

fn with(mut object: Value, name: &str, value: Value) -> Value {
    object["properties"] = json!([{"name": name, "value": value}]);
    object
}

/// Also checks that a replay, which holds no other file, has the same level.
fn open(level: &Value, files: &[(&str, &[u8])]) -> Map {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    let file = LevelFile::parse(&folder.path().join("level.tmj"), &level.to_string()).unwrap();
    let (map, book) = (Map::build(&file, None, None).unwrap(), Rulebook::built_in());
    let (party, path) = (Party::at_level(&book.rules, 1), folder.path().join("replay.json"));
    Replay::new(file, map.clone(), &book, party, 0).save(&path).unwrap();
    assert_eq!(Replay::open(&path).unwrap().map.level, map.level);
    map
}

fn last_kind(map: &Map) -> &ObjectKind {
    &map.level.objects().last().unwrap().kind
}

fn chest(item: &str) -> ObjectKind {
    ObjectKind::Chest { item: item.into(), count: 1 }
}

#[test]
fn each_trap_is_named_and_its_level_still_opens() {
    let lock = || with(object("door", 6), "locked", json!(true));
    let monster = |column| with(object("encounter", column), "encounter", json!("slimes"));
    let cases: [(&[Value], &[&str]); 8] = [
        (&[object("checkpoint", 4)], &["level-on-spikes"]),
        (&[object("checkpoint", 3), monster(2)], &[]),
        (&[object("exit", 8)], &["level-exit-outside"]),
        (&[object("exit", -1)], &["level-exit-outside"]),
        (&[monster(0)], &["level-monster-on-start"]),
        (&[lock()], &["level-no-key"]),
        (&[lock(), object("key", 2)], &[]),
        (&[lock(), with(object("switch", 2), "door", json!(16))], &[]),
    ];
    for (objects, causes) in cases {
        let warnings = open(&level(objects), &[]).warnings;
        assert_eq!(Vec::from_iter(warnings.iter().map(|it| &*it.cause.id)), causes, "{objects:?}");
    }
}

#[test]
fn a_tile_object_has_the_properties_of_its_tile_unless_it_sets_them() {
    let plain = json!({"gid": 3, "x": 32, "y": 32, "width": 16, "height": 16});
    for (object, item) in [(plain.clone(), "ether"), (with(plain, "item", json!("bomb")), "bomb")] {
        let mut level = level(&[object]);
        level["tilesets"][0]["tiles"][0] = with(json!({"id": 2, "type": "chest"}), "Item", json!("ether"));
        assert_eq!(*last_kind(&open(&level, &[])), chest(item));
    }
}

#[test]
fn a_template_numbers_its_tile_by_its_own_tileset() {
    let mut level = level(&[json!({"template": "gem.tj", "x": 32, "y": 32})]);
    level["tilesets"].as_array_mut().unwrap().push(json!({"firstgid": 5, "source": "things.tsj"}));
    let template = br#"{"tileset": {"firstgid": 1, "source": "./things.tsj"}, "object": {"gid": 2, "width": 16, "height": 16}}"#;
    let things = br#"{"tiles": [{"id": 0, "type": "coin"}, {"id": 1, "type": "gem"}]}"#;
    assert_eq!(*last_kind(&open(&level, &[("gem.tj", template), ("things.tsj", things)])), ObjectKind::Gem);
}

#[test]
fn the_forms_of_tiled_1_1_give_the_same_level() {
    let new = level(&[with(object("chest", 2), "item", json!("ether"))]);
    let mut old = new.clone();
    old["tilesets"][0]["tiles"] = json!({"1": {"type": "spikes"}});
    old["layers"][1]["objects"][2]["properties"] = json!({"item": "ether"});
    old["properties"] = json!({"name": "Old"});
    let map = open(&old, &[]);
    assert_eq!((map.name.as_str(), &map.level), ("Old", &open(&new, &[]).level));
}

#[test]
fn columns_come_from_the_image_and_its_transparent_colour_is_clear() {
    let (red, magenta) = (0xffff_0000, 0xffff_00ff);
    let sheet = Picture::from_fn(32, 16, |x, y| if x >= 16 && y < 8 { red } else { magenta }).to_url();
    let png = base64::Engine::decode(&base64::prelude::BASE64_STANDARD, sheet.split_once(',').unwrap().1);
    let mut level = level(&[]);
    let fields = json!({"image": "a.png", "tilewidth": 16, "tileheight": 16, "transparentcolor": "#ff00ff"});
    level["tilesets"][0].as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    let map = open(&level, &[("a.png", &png.unwrap())]);
    let Look::Picture(second) = &map.looks[map.layers[0].cells[12] as usize] else { panic!() };
    assert_eq!([second.pixel(0, 0), second.pixel(0, 15)], [red, 0]);
}
