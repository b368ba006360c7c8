//! `gambade render` against Tiled's own rasterizer, on maps that use each way of drawing.

use std::fs;
use std::path::Path;

use gambade_content::Picture;
use serde_json::{Value, json};

use crate::command_line::gambade;
use crate::rng::Rng;
use crate::tiled::run;

const SIZE: (usize, usize) = (12, 9);

/// No two pixels are alike, and a few are magenta or clear.
fn write_picture(folder: &Path, name: &str, width: usize, height: usize) {
    let pixel = |x: usize, y: usize| match (x * 7 + y * 3) % 23 {
        0 => 0xffff_00ff,
        1 => 0,
        _ => u32::from_be_bytes([255, (x * 3) as u8, (y * 3) as u8, name.len() as u8 * 20]),
    };
    fs::write(folder.join(name), Picture::from_fn(width, height, pixel).to_png()).unwrap();
}

fn merged(mut base: Value, more: Value) -> Value {
    base.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    base
}

fn sheet(side: usize, more: Value) -> Value {
    let set = json!({"firstgid": 1, "name": "mine", "image": "sheet.png", "imagewidth": 72, "imageheight": 72, "tilewidth": side, "tileheight": side});
    merged(set, more)
}

/// Four tiles, with every flip, clear of the edges so that nothing hangs out of the map.
fn tiles(seed: u64, more: Value) -> Value {
    let mut rng = Rng(seed);
    let is_inside = |index: usize| {
        (2..SIZE.0 - 3).contains(&(index % SIZE.0)) && (3..SIZE.1 - 1).contains(&(index / SIZE.0))
    };
    let cell = |index| {
        if is_inside(index) && rng.below(3) > 0 { 1 + rng.below(4) + (rng.below(8) << 29) } else { 0 }
    };
    let data: Value = (0..SIZE.0 * SIZE.1).map(cell).collect();
    merged(
        json!({"type": "tilelayer", "name": "art", "width": SIZE.0, "height": SIZE.1, "visible": true, "opacity": 1, "data": data}),
        more,
    )
}

fn objects(all: &[Value]) -> Value {
    let object = |it: &Value| {
        merged(json!({"gid": 2, "x": 80, "y": 80, "width": 16, "height": 16, "visible": true}), it.clone())
    };
    json!({"type": "objectgroup", "name": "things", "visible": true, "opacity": 1, "objects": all.iter().map(object).collect::<Value>()})
}

#[test]
fn a_level_is_drawn_as_tiled_draws_it() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| folder.path().join(name);
    for (name, width, height) in
        [("sheet.png", 72, 72), ("a.png", 16, 16), ("tall.png", 16, 40), ("wider.png", 36, 20)]
    {
        write_picture(folder.path(), name, width, height);
    }
    let picture = |(id, name, width, height): (u32, &str, u32, u32)| json!({"id": id, "image": name, "imagewidth": width, "imageheight": height});
    let loose =
        [(0, "a.png", 16, 16), (1, "tall.png", 16, 40), (2, "wider.png", 36, 20), (3, "a.png", 16, 16)]
            .map(picture);
    let image = |more| {
        merged(
            json!({"type": "imagelayer", "name": "far", "image": "wider.png", "visible": true, "opacity": 1}),
            more,
        )
    };
    let group = json!({"type": "group", "name": "g", "visible": true, "opacity": 1, "offsetx": 16, "offsety": 3, "layers": [tiles(3, json!({"offsetx": 5}))]});
    let (plain, art) = (sheet(16, json!({})), tiles(1, json!({})));
    let turned = [
        json!({"rotation": 90}),
        json!({"gid": 0x8000_0003_u32, "x": 40, "y": 70, "width": 32, "height": 48}),
        json!({"x": 44, "y": 60}),
    ];
    let cases = [
        ("flips", plain.clone(), vec![art.clone(), tiles(2, json!({}))], json!({})),
        ("margins", sheet(16, json!({"margin": 3, "spacing": 2})), vec![art.clone()], json!({})),
        ("a clear colour", sheet(16, json!({"transparentcolor": "#ff00ff"})), vec![art.clone()], json!({})),
        ("large tiles", sheet(32, json!({})), vec![art.clone()], json!({})),
        ("another order", sheet(24, json!({})), vec![art.clone()], json!({"renderorder": "left-up"})),
        ("small tiles", sheet(8, json!({})), vec![art.clone()], json!({})),
        ("a tile offset", sheet(16, json!({"tileoffset": {"x": 4, "y": -7}})), vec![art.clone()], json!({})),
        (
            "a collection",
            json!({"firstgid": 1, "name": "loose", "tilewidth": 36, "tileheight": 40, "tiles": loose}),
            vec![art.clone()],
            json!({}),
        ),
        ("offsets", plain.clone(), vec![art.clone(), group], json!({})),
        ("a hidden layer", plain.clone(), vec![art.clone(), tiles(2, json!({"visible": false}))], json!({})),
        (
            "an image",
            plain.clone(),
            vec![image(json!({"offsetx": 21, "offsety": 40})), art.clone()],
            json!({}),
        ),
        ("tile objects", plain.clone(), vec![art.clone(), objects(&turned)], json!({})),
        ("alignment", sheet(16, json!({"objectalignment": "center"})), vec![objects(&turned)], json!({})),
    ];
    for (name, tileset, layers, more) in cases {
        let map = json!({
            "type": "map", "orientation": "orthogonal", "width": SIZE.0, "height": SIZE.1, "tilewidth": 16, "tileheight": 16,
            "tilesets": [tileset], "layers": layers,
        });
        fs::write(file("map.tmj"), merged(map, more).to_string()).unwrap();
        run(folder.path(), "tmxrasterizer", &["--no-smoothing", "map.tmj", "theirs.png"]);
        assert_eq!(
            gambade(&["render", file("map.tmj").to_str().unwrap(), file("ours.png").to_str().unwrap()]).0,
            0
        );
        let [ours, theirs] = ["ours.png", "theirs.png"].map(|name| Picture::open(&file(name), 1000).unwrap());
        assert_eq!((ours.width, ours.height()), (16 * SIZE.0, 16 * SIZE.1));
        // Tiled's picture grows by the offsets of the layers.
        let theirs = Picture::from_fn(ours.width, ours.height(), |x, y| theirs.pixel(x, y));
        let wrong = ours.pixels.iter().zip(&theirs.pixels).filter(|(ours, theirs)| ours != theirs).count();
        assert!(wrong == 0 && ours.pixels.iter().any(|pixel| *pixel != 0), "{name}: {wrong} pixels differ");
    }
}

#[test]
fn objects_that_the_editor_places_show_in_tiled_with_their_pictures() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("level.tmj");
    let mut document = gambade_editor::Document::new(&path, gambade_content::Rulebook::built_in().rules);
    document.place("coin", (2, 2));
    document.level_file().save(&path).unwrap();
    run(folder.path(), "tmxrasterizer", &["--no-smoothing", "level.tmj", "theirs.png"]);
    let (theirs, art) = (
        Picture::open(&folder.path().join("theirs.png"), 1000).unwrap(),
        gambade_content::Pack::built_in().art,
    );
    let coin = art.frame("object", "coin", 0);
    assert_eq!(theirs.pixel(40, 40), coin.pixel(coin.width / 2, coin.height() / 2));
}
