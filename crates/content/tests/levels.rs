//! Reading levels: the shipped ones, the smallest one, and that one damaged in each way.

use std::fs;
use std::path::{Path, PathBuf};

use gambade_content::{LevelFile, Look, Map, OBJECT_LIMIT};
use gambade_core::*;
use gambade_files::Budget;
use serde_json::{Value, json};

fn flat() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/samples/levels/flat.tmj")
}

/// The smallest level with the value at a JSON pointer replaced or added.
fn changed(pointer: &str, value: Value) -> Result<Map, String> {
    let mut map: Value = serde_json::from_slice(&fs::read(flat()).unwrap()).unwrap();
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    match map.pointer_mut(parent).unwrap() {
        Value::Array(list) => list[key.parse::<usize>().unwrap()] = value,
        object => object[key] = value,
    }
    Map::parse(&flat(), &map.to_string()).map_err(|problem| problem.cause.id)
}

#[test]
fn the_smallest_level_loads_with_its_own_tiles() {
    let map = Map::open(&flat()).unwrap();
    assert_eq!((map.name.as_str(), map.level.start()), ("flat", Point::new(20 * TILE + TILE / 2, 20 * TILE)));
    assert_eq!([19, 20].map(|row| map.level.terrain().tile(20, row)), [Tile::Empty, Tile::Solid]);
    assert!(matches!(&map.looks[1], Look::Picture(picture) if picture.pixel(8, 8) != 0));
}

#[test]
fn other_ways_to_write_a_level_give_the_same_one() {
    let same = |pointer, value| {
        assert_eq!(changed(pointer, value).unwrap().level, Map::open(&flat()).unwrap().level, "{pointer}")
    };
    same("/layers/0/name", json!("Terrain "));
    same("/layers/0/data/0", json!(0xe000_0001_u32));
    same("/tilesets/0/tiles", json!([]));
    same("/layers/1/objects/0", json!({"class": "Start", "x": 328, "y": 320, "point": true}));
    same(
        "/layers/1/objects/0",
        json!({"type": "start", "gid": 1, "x": 320, "y": 320, "width": 16, "height": 16}),
    );
}

#[test]
fn a_bad_level_is_refused_with_its_cause() {
    let check =
        |pointer, value, cause: &str| assert_eq!(changed(pointer, value).err().as_deref(), Some(cause));
    check("/orientation", json!("isometric"), "level-orientation");
    check("/width", json!(4_000_000_000_u32), "level-too-many-cells");
    check("/width", json!(81), "level-cell-count");
    check("/tilewidth", json!(0), "level-no-size");
    check("/height", json!("tall"), "json-unexpected");
    check("/properties", json!([{"name": "gambade_version", "value": 2}]), "file-too-new");
    check("/layers", json!(vec![json!({}); 33]), "level-too-many-layers");
    check("/layers/0/name", json!("ground"), "level-nothing-collides");
    check("/layers/0/data", json!("AAAA"), "level-damaged-layer");
    check("/layers/0/data/5", json!(9), "level-unknown-tile");
    check("/layers/1/objects", json!(vec![json!({}); 100_001]), "level-too-many-objects");
    check("/layers/1/objects/0/type", json!(""), "level-no-start");
    check("/layers/1/objects/0/y", json!(330), "level-in-wall");
    check("/layers/1/objects/0/x", json!(-99), "level-outside");
    check("/layers/1/objects/1/x", json!(1e300), "level-object-far");
    check("/tilesets/0/source", json!("gone.tsj"), "file-absent");
}

#[test]
fn a_map_that_uses_over_a_million_different_tiles_is_refused() {
    let terrain =
        json!({"type": "tilelayer", "name": "terrain", "data": (0..1002 * 1000).collect::<Vec<u32>>()});
    let objects = ["start", "exit"].map(|class| json!({"type": class, "x": 8, "y": 16}));
    let map = json!({
        "width": 1002, "height": 1000, "tilewidth": 16, "tileheight": 16, "tilesets": [{"firstgid": 1}],
        "layers": [terrain, {"type": "objectgroup", "objects": objects}],
    });
    assert_eq!(Map::parse(&flat(), &map.to_string()).unwrap_err().cause.id, "level-too-many-tiles");
}

#[test]
fn the_most_objects_fit_with_three_properties_each_and_a_level_too_heavy_to_read_is_not_saved() {
    let (mut level_file, folder) = (LevelFile::open(&flat()).unwrap(), tempfile::tempdir().unwrap());
    let properties = ["dx", "dy", "seconds"].map(|name| json!({"name": name, "type": "float", "value": 2.5}));
    let platform = json!({
        "id": 99_999, "name": "platform", "type": "platform", "x": 30_000, "y": 30_000, "width": 48, "height": 8,
        "rotation": 0, "visible": true, "properties": properties,
    });
    let mut budget = Budget::default();
    let whole = budget.left();
    budget.spend_on_json(&flat(), &format!("[{platform}]"), |_| false).unwrap();
    assert!((whole - budget.left()) * OBJECT_LIMIT < whole);

    level_file.fields.insert("notes".into(), json!(vec![[0; 0]; 1_400_000]));
    assert_eq!(level_file.save(&folder.path().join("heavy.tmj")).unwrap_err().cause.id, "file-too-heavy");
}

#[test]
fn a_level_that_can_still_be_played_gives_warnings() {
    let check = |pointer, value, expected: &[&str]| {
        let causes: Vec<String> =
            changed(pointer, value).unwrap().warnings.into_iter().map(|warning| warning.cause.id).collect();
        assert_eq!(causes, expected);
    };
    check("/tilesets/0/image", json!("gone.png"), &["level-image-replaced"]);
    check("/tilesets/0/image", json!("flat.tmj"), &["level-image-replaced"]);
    check("/tilesets/0/tiles/0/type", json!("soild"), &["level-tile-class"]);
    check("/layers/1/objects/1/type", json!("exti"), &["level-no-exit", "entry-unknown"]);
    check("/layers/1/objects/1/type", json!("switch"), &["level-no-door", "level-no-exit"]);
}

/// A flat level with a start, an exit and these objects.
fn with_objects(objects: serde_json::Value) -> Map {
    let mut all =
        vec![json!({"type": "start", "x": 24, "y": 32}), json!({"type": "exit", "x": 104, "y": 32})];
    for mut object in objects.as_array().unwrap().clone() {
        let named = object["properties"].as_object().cloned().unwrap_or_default();
        object["properties"] =
            named.into_iter().map(|(name, value)| json!({"name": name, "value": value})).collect();
        all.push(object);
    }
    let map = json!({
        "width": 8, "height": 3, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{"firstgid": 1, "name": "gambade", "tiles": [{"id": 0, "type": "solid"}]}],
        "layers": [
            {"type": "tilelayer", "name": "terrain", "data": ([[0; 8], [0; 8], [1; 8]].concat())},
            {"type": "objectgroup", "objects": all},
        ],
    });
    Map::parse("level.tmj".as_ref(), &map.to_string()).unwrap()
}

#[test]
fn a_bad_property_of_any_later_class_is_named_and_the_level_still_opens() {
    let later = gambade_content::Class::all().skip_while(|class| class.name != "wind");
    for (class, (name, _)) in later.flat_map(|class| class.properties.iter().map(move |it| (class.name, it)))
    {
        let line = json!([{"x": 0, "y": 0}, {"x": 32, "y": 0}]);
        let map =
            with_objects(json!([{"id": 7, "type": class, "polyline": line, "properties": {*name: "soon"}}]));
        let [warning] = &map.warnings[..] else { panic!("{class}.{name}: {:?}", map.warnings) };
        assert_eq!(warning.place, gambade_files::Place::Field(format!("{class} #7")));
        assert!(format!("{:?}", warning.cause).contains(name), "{class}.{name}: {warning:?}");
    }
}

#[test]
fn a_polyline_goes_there_and_back_and_a_polygon_round_from_where_the_follower_stands() {
    let corners = json!([{"x": 16, "y": 0}, {"x": 64, "y": 0}, {"x": 64, "y": -64}]);
    let offsets = |shape: &str, rotation: i32| {
        let path = json!({"id": 9, "type": "path", "x": 500, "rotation": rotation, shape: corners, "properties": {"seconds": 84.0 / 60.0}});
        let map = with_objects(json!([{"type": "platform", "properties": {"path": 9}}, path]));
        let platform = &map.level.objects()[1];
        [21, 84, 105]
            .map(|step| (platform.area_at(step).feet() - platform.area.feet()) * 4)
            .map(|it| (it.x / 3840, it.y / 3840))
    };
    assert_eq!(offsets("polyline", 0), [(7, 0), (12, -16), (12, -9)]);
    assert_eq!(offsets("polyline", 90), [(0, 7), (16, 12), (9, 12)]);
    assert_eq!(offsets("polygon", 0), [(12, 0), (0, 0), (12, 0)]);
}

#[test]
fn each_ghost_of_the_lessons_shows_its_move_and_lives() {
    use gambade_core::{GameEvent, ObjectKind, Team, World};
    let (pack, file) =
        (gambade_content::Pack::built_in(), gambade_content::LevelFile::open("lessons".as_ref()).unwrap());
    let (map, tuning) =
        (Map::build(&file, Some(pack.rules()), None).unwrap(), gambade_content::built_in::tuning());
    let team =
        Team::of(&gambade_core::battle::Party::at_level(pack.rules(), 1), pack.tactics(), Default::default());
    let mut shown =
        "long-jump skim hop graze early-dash wall-bounce lift switch cut break bounce glide light leaf"
            .split(' ');
    let mut wrong = Vec::new();
    for object in map.level.objects() {
        let ObjectKind::Ghost(ghost) = &object.kind else { continue };
        let (mut world, mut events) = (World::starting_at(&map.level, object.area.feet()), [Vec::new()]);
        world.set_team(team);
        for (inputs, count) in
            [&[(Default::default(), 30)], &ghost.0[..], &[(Default::default(), 30)]].concat()
        {
            (0..count)
                .for_each(|_| world.advance(&map.level, &tuning, Default::default(), &inputs, &mut events));
        }
        let (wanted, names) = (shown.next().unwrap(), Vec::from_iter(events[0].iter().map(|it| it.name())));
        if !names.contains(&wanted)
            || events[0].iter().any(|it| matches!(it, GameEvent::Died | GameEvent::Missed(_)))
        {
            wrong.push(format!("{wanted}: {:?}", events[0]));
        }
    }
    assert_eq!((wrong, shown.next(), map.warnings), (vec![], None, vec![]));
}
