//! What a level inherits from its tiles and templates, Tiled's older forms, and the traps that show with no search.

use std::fs;

use gambade_content::{LevelFile, Look, Map, Picture, Replay, Rulebook};
use gambade_core::battle::Party;
use gambade_core::{ObjectKind, PIXEL, Rect, Tile};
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
    let png = Picture::from_fn(32, 16, |x, y| if x >= 16 && y < 8 { red } else { magenta }).to_png();
    let mut level = level(&[]);
    let fields = json!({"image": "a.png", "tilewidth": 16, "tileheight": 16, "transparentcolor": "#ff00ff"});
    level["tilesets"][0].as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    let map = open(&level, &[("a.png", &png)]);
    let Look::Picture(second) = &map.looks[map.layers[0].cells[12] as usize] else { panic!() };
    assert_eq!([second.pixel(0, 0), second.pixel(0, 15)], [red, 0]);
}

#[test]
fn an_object_is_where_tiled_shows_it() {
    let square = [(0, 0), (16, 0), (16, -24), (-8, 0)].map(|(x, y)| json!({"x": x, "y": y}));
    let cases = [
        (json!({"gid": 3, "width": 16, "height": 8}), json!({}), [32, 24, 48, 32]),
        (
            json!({"gid": 3, "width": 16, "height": 8}),
            json!({"objectalignment": "topleft"}),
            [32, 32, 48, 40],
        ),
        (json!({"gid": 3, "width": 16, "height": 8}), json!({"objectalignment": "bottom"}), [24, 24, 40, 32]),
        (
            json!({"gid": 3}),
            json!({"tilewidth": 8, "tileheight": 24, "tileoffset": {"x": 2, "y": 0}}),
            [34, 8, 42, 32],
        ),
        (json!({"polygon": square}), json!({}), [24, 8, 48, 32]),
        (json!({"width": 16, "height": 8, "rotation": 90}), json!({}), [24, 32, 32, 48]),
    ];
    for (mut object, tileset, area) in cases {
        object
            .as_object_mut()
            .unwrap()
            .extend(json!({"type": "coin", "x": 32, "y": 32}).as_object().unwrap().clone());
        let mut level = level(&[object.clone()]);
        level["tilesets"][0].as_object_mut().unwrap().extend(tileset.as_object().unwrap().clone());
        let [left, top, right, bottom] = area.map(|pixels| pixels * PIXEL);
        assert_eq!(
            open(&level, &[]).level.objects()[1].area,
            Rect { left, top, right, bottom },
            "{object} {tileset}"
        );
    }
}

#[test]
fn each_default_that_tiled_is_taught_is_what_a_missing_property_plays_as() {
    let folder = tempfile::tempdir().unwrap();
    LevelFile::open("meadow".as_ref()).unwrap().save(&folder.path().join("level.tmj")).unwrap();
    let types: Value =
        serde_json::from_slice(&fs::read(folder.path().join("gambade-types.json")).unwrap()).unwrap();
    for class in types.as_array().unwrap() {
        let (bare, members) =
            (object(class["name"].as_str().unwrap(), 2), class["members"].as_array().unwrap());
        for set in members
            .iter()
            .filter(|it| it["name"] == "vy")
            .map(|_| with(bare.clone(), "vy", json!(-3)))
            .chain([bare.clone()])
        {
            let mut full = set.clone();
            full["properties"] =
                set["properties"].as_array().into_iter().flatten().chain(members).cloned().collect();
            assert_eq!(
                open(&level(&[set]), &[]).level,
                open(&level(&[full]), &[]).level,
                "{}",
                class["name"]
            );
        }
    }
}

#[test]
fn a_tile_cut_from_an_atlas_shows_its_own_part_and_any_layer_may_collide() {
    let png = Picture::from_fn(40, 20, |x, y| u32::from_be_bytes([255, 0, x as u8, y as u8])).to_png();
    let mut level = level(&[]);
    level["tilesets"][0]["tiles"] =
        json!([{"id": 0, "image": "a.png", "x": 20, "y": 3, "width": 16, "height": 16}]);
    level["layers"][0] = with(level["layers"][0].clone(), "gambade_collides", json!(true));
    level["layers"][0]["name"] = json!("rocks");
    let map = open(&level, &[("a.png", &png)]);
    let Look::Picture(ground) = &map.looks[map.layers[0].cells[16] as usize] else { panic!() };
    assert_eq!((ground.pixel(1, 2), map.level.terrain().tile(0, 2)), (0xff00_1505, Tile::Solid));
}

#[test]
fn each_field_that_is_not_followed_is_named() {
    let cases = [
        ("/layers/0", json!({"opacity": 0.5}), "tiled-layer-opacity"),
        ("/layers/0", json!({"parallaxx": 0.5}), "tiled-layer-parallax"),
        ("/layers/0", json!({"mode": "multiply"}), "tiled-layer-blend"),
        ("/layers/0", json!({"visible": false}), "tiled-layer-hidden"),
        ("/layers/0", json!({"name": "Ground"}), "level-nothing-collides"),
        ("/layers/1/objects/1", json!({"rotation": 10}), "tiled-object-turned"),
        ("/layers/1/objects/1", json!({"text": {"text": "Hi"}}), "tiled-object-text"),
        ("/layers/1/objects/1", json!({"visible": false}), "tiled-object-hidden"),
        ("/tilesets/0/tiles/0", json!({"objectgroup": {}}), "tiled-tiles-shaped"),
        ("/tilesets/0/tiles/0", json!({"animation": [{"tileid": 2}]}), "tiled-tiles-animated"),
        ("", json!({"backgroundcolor": "#123456"}), "tiled-background-colour"),
    ];
    for (pointer, fields, cause) in cases {
        let mut level = level(&[]);
        level
            .pointer_mut(pointer)
            .unwrap()
            .as_object_mut()
            .unwrap()
            .extend(fields.as_object().unwrap().clone());
        let map = Map::sketch(&LevelFile::parse("level.tmj".as_ref(), &level.to_string()).unwrap()).unwrap();
        assert_eq!(Vec::from_iter(map.warnings.iter().map(|it| &*it.cause.id)), [cause]);
    }
}
