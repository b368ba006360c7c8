//! Turns a `.tmx`, `.tsx` or `.tx` file into the JSON that Tiled would export for it.

use std::path::Path;

use gambade_files::settings::JsonObject;
use gambade_files::{Place, Problem, message};
use quick_xml::events::{BytesStart, Event};
use serde_json::{Number, Value, json};

const DEPTH_LIMIT: usize = 80;

const FLAGS: &str = "visible infinite locked repeatx repeaty wrap bold italic underline strikeout kerning hflip vflip rotate preferuntransformed";
const TEXTS: &str = "name type class source template version tiledversion value propertytype trans color fontfamily target format";

#[derive(Default)]
struct Element {
    name: String,
    fields: JsonObject,
    text: String,
    children: Vec<Element>,
}

pub fn to_json(path: &Path, text: &str) -> Result<Value, Problem> {
    let mut reader = quick_xml::Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    parse(&mut reader).map(|root| convert(root).into()).map_err(|reason| {
        let before = &text[..text.floor_char_boundary(reader.buffer_position() as usize)];
        let place = Place::Text(
            before.matches('\n').count() + 1,
            before.rsplit('\n').next().unwrap_or_default().chars().count() + 1,
        );
        Problem { place, ..Problem::new(path, message!("xml-syntax", reason = reason.to_string())) }
    })
}

fn parse(reader: &mut quick_xml::Reader<&[u8]>) -> Result<Element, Box<dyn std::error::Error>> {
    let mut open = Vec::<Element>::new();
    loop {
        match (reader.read_event()?, open.last_mut()) {
            (Event::Start(tag), _) => open.push(element(&tag)?),
            (Event::Text(text), Some(current)) => {
                current.text.push_str(&text.unescape()?.replace("\r\n", "\n"))
            }
            (Event::CData(text), Some(current)) => current.text.push_str(&text.decode()?),
            (Event::End(_), _) => match (open.pop().unwrap_or_default(), open.last_mut()) {
                (root, None) => return Ok(root),
                // The oldest encoding has an element for each cell.
                (tile, Some(data))
                    if tile.name == "tile" && ["data", "chunk"].contains(&data.name.as_str()) =>
                {
                    data.text.push_str(&format!("{},", tile.fields.get("gid").unwrap_or(&0.into())));
                }
                (child, Some(parent)) => parent.children.push(child),
            },
            (Event::Eof, _) => return Err("unexpected end of file".into()),
            _ => {}
        }
        if open.len() > DEPTH_LIMIT {
            return Err(format!("more than {DEPTH_LIMIT} nested elements").into());
        }
    }
}

fn element(tag: &BytesStart<'_>) -> Result<Element, Box<dyn std::error::Error>> {
    let mut element = Element { name: str::from_utf8(tag.name().as_ref())?.to_owned(), ..Element::default() };
    // Looking for a repeated attribute would compare each with all the others.
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute?;
        let (name, text) = (str::from_utf8(attribute.key.as_ref())?, attribute.unescape_value()?);
        let is_among = |names: &str| names.split(' ').any(|known| known == name);
        let value = match text.parse::<Number>() {
            _ if is_among(FLAGS) => (text == "1").into(),
            Ok(number) if !is_among(TEXTS) => number.into(),
            _ => text.into(),
        };
        element.fields.insert(name.to_owned(), value);
    }
    Ok(element)
}

fn convert(Element { name, mut fields, text, children }: Element) -> JsonObject {
    let layer = |kind: &str| json!({"type": kind, "name": "", "visible": true, "opacity": 1, "x": 0, "y": 0});
    let defaults = match name.as_str() {
        "map" => json!({"type": "map", "layers": [], "tilesets": []}),
        "layer" => layer("tilelayer"),
        "objectgroup" | "imagelayer" | "group" => layer(&name),
        "object" if !fields.contains_key("template") => {
            json!({"name": "", "x": 0, "y": 0, "width": 0, "height": 0, "rotation": 0, "visible": true})
        }
        "tileset" if !fields.contains_key("source") => json!({"margin": 0, "spacing": 0}),
        "chunk" => json!({"data": text}),
        "text" => json!({"text": text}),
        _ => json!({}),
    };
    defaults
        .as_object()
        .into_iter()
        .flatten()
        .for_each(|(key, value)| _ = fields.entry(key).or_insert(value.clone()));
    let numbers = |list: &Value| {
        list.as_str()
            .unwrap_or_default()
            .split(',')
            .map(|number| number.parse().unwrap_or(-1))
            .collect::<Value>()
    };
    ["wangid", "terrain"]
        .into_iter()
        .for_each(|key| _ = fields.entry(key).and_modify(|list| *list = numbers(list)));
    children.into_iter().for_each(|child| adopt(&name, &mut fields, child));
    fields
}

/// Puts a child where the JSON format has it.
fn adopt(parent: &str, fields: &mut JsonObject, mut child: Element) {
    let each = |children: Vec<Element>| {
        children.into_iter().map(|child| Value::from(convert(child))).collect::<Value>()
    };
    let list = match (parent, child.name.as_str()) {
        ("map" | "group", "layer" | "objectgroup" | "imagelayer" | "group") => "layers".to_owned(),
        ("map", "tileset") | ("objectgroup", "object") | ("tileset", "tile") | ("wangset", "wangtile") => {
            format!("{}s", child.name)
        }
        ("wangset", "wangcolor") => "colors".to_owned(),
        (_, name) => {
            let (name, value) = match name {
                "properties" => ("properties", child.children.into_iter().map(property).collect()),
                "animation" | "wangsets" => (name, each(child.children)),
                "terraintypes" => ("terrains", each(child.children)),
                "ellipse" | "point" | "capsule" => (name, true.into()),
                "polygon" | "polyline" => {
                    (name, points(child.fields.get("points").and_then(Value::as_str).unwrap_or_default()))
                }
                "data" => {
                    fields.append(&mut child.fields);
                    let is_empty = child.children.is_empty() && child.text.trim().is_empty();
                    if child.children.is_empty() && !is_empty {
                        ("data", child.text.into())
                    } else {
                        ("chunks", each(child.children))
                    }
                }
                "image" => return adopt_image(fields, child.fields),
                _ => return drop(fields.insert(child.name.clone(), convert(child).into())),
            };
            return drop(fields.insert(name.to_owned(), value));
        }
    };
    if let Value::Array(items) = fields.entry(list).or_insert(json!([])) {
        items.push(convert(child).into());
    }
}

fn adopt_image(fields: &mut JsonObject, image: JsonObject) {
    fields.extend(image.into_iter().filter_map(|(name, value)| match name.as_str() {
        "source" => Some(("image".to_owned(), value)),
        "width" | "height" => Some((format!("image{name}"), value)),
        "trans" => Some((
            "transparentcolor".to_owned(),
            format!("#{}", value.as_str()?.trim_start_matches('#')).into(),
        )),
        _ => None,
    }));
}

fn points(text: &str) -> Value {
    let point = |(x, y): (&str, &str)| json!({"x": x.parse::<Number>().ok(), "y": y.parse::<Number>().ok()});
    text.split_whitespace().filter_map(|pair| pair.split_once(',')).map(point).collect()
}

fn property(Element { mut fields, text, children, .. }: Element) -> Value {
    let text = fields.get("value").and_then(Value::as_str).map_or(text, str::to_owned);
    let value = match fields.entry("type").or_insert("string".into()).as_str().unwrap_or_default() {
        "int" | "float" | "bool" | "object" if !text.contains(['[', '{']) => {
            text.parse().unwrap_or(Value::String(text))
        }
        "list" => children.into_iter().map(property).collect(),
        "class" => {
            let members = children.into_iter().flat_map(|properties| properties.children).map(property);
            members
                .map(|member| {
                    (member["name"].as_str().unwrap_or_default().to_owned(), member["value"].clone())
                })
                .collect()
        }
        _ => text.into(),
    };
    fields.insert("value".into(), value);
    fields.into()
}
