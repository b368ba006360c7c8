//! Names each place where the game does not show or play what Tiled shows.

use gambade_files::settings::{JsonObject, quote};
use gambade_files::{Message, message};
use serde_json::Value;

use crate::layers::LayerStyle;
use crate::{Class, Content, FileLayer, LevelFile, property};

pub fn in_layers(file: &LevelFile) -> Vec<Message> {
    let of_map = file.fields.contains_key("backgroundcolor").then(|| message!("tiled-background-colour"));
    let of_layers = file.styled_layers().flat_map(|(layer, style)| {
        differences(layer, style).map(|id| message!(id, layer = quote(&layer.name().into())))
    });
    of_map.into_iter().chain(of_layers).collect()
}

fn differences(layer: &FileLayer, style: LayerStyle) -> impl Iterator<Item = &'static str> {
    let text = |name| layer.fields.get(name).and_then(Value::as_str);
    let is_set = |name| layer.number(name).is_some_and(|factor| factor != 1.0);
    let has_alpha =
        text("tintcolor").is_some_and(|it| it.len() == 9 && !it.to_lowercase().starts_with("#ff"));
    let has_objects = matches!(&layer.content, Content::Objects(objects) if !objects.is_empty());
    let all = [
        (style.shows && (is_set("opacity") || has_alpha), "tiled-layer-opacity"),
        (style.shows && (is_set("parallaxx") || is_set("parallaxy")), "tiled-layer-parallax"),
        (style.shows && text("mode").is_some_and(|mode| mode != "normal"), "tiled-layer-blend"),
        (layer.collides() && style.offset != (0.0, 0.0), "tiled-layer-offset"),
        (!style.shows && (layer.collides() || has_objects), "tiled-layer-hidden"),
        (layer.content == Content::Other && text("type") != Some("imagelayer"), "tiled-layer-unknown"),
    ];
    all.into_iter().filter(|(differs, _)| *differs).map(|(_, id)| id)
}

/// `class` is the object's, which may be none of the game's.
pub fn in_object(object: &JsonObject, class: &str) -> Option<Message> {
    let number = |name| object.get(name).and_then(Value::as_f64);
    let (is_ours, has) = (Class::named(class).is_some(), |name| object.contains_key(name));
    let all = [
        (has("text"), "tiled-object-text"),
        (class.is_empty() && !has("gid"), "tiled-object-no-class"),
        (is_ours && object.get("visible") == Some(&false.into()), "tiled-object-hidden"),
        (
            is_ours && class != "path" && number("rotation").is_some_and(|it| it % 90.0 != 0.0),
            "tiled-object-turned",
        ),
        (has("gid") && number("opacity").is_some_and(|it| it != 1.0), "tiled-object-opacity"),
        (
            class == "platform" && ["dx", "dy", "path"].iter().all(|it| property(object, it).is_none()),
            "tiled-platform-still",
        ),
    ];
    all.into_iter().find(|(differs, _)| *differs).map(|(_, id)| message!(id))
}
