//! Writes a level file as `.tmj`, with a line for each row of cells and each object, so that changes are easy to read.

use std::collections::HashMap;
use std::fmt::Write;
use std::path::Path;

use gambade_files::settings::JsonObject;
use serde_json::Value;

use super::references::redirect;
use crate::{Content, FileLayer, LevelFile, classes};

struct Writer<'a> {
    level_file: &'a LevelFile,
    path: &'a Path,
    out: String,
    /// Each reference met so far, with what it has become.
    redirected: HashMap<String, String>,
}

pub fn write(level_file: &LevelFile, path: &Path) -> String {
    let (mut writer, (width, height), (tile_width, tile_height)) = (
        Writer { level_file, path, out: String::new(), redirected: HashMap::new() },
        level_file.size,
        level_file.cell,
    );
    _ = writeln!(
        writer.out,
        "{{\"width\":{width},\"height\":{height},\"tilewidth\":{tile_width},\"tileheight\":{tile_height},"
    );
    writer.fields(&level_file.fields, ",\n");
    writer.layers(&level_file.layers, 0);
    writer.out + "}\n"
}

impl Writer<'_> {
    fn fields(&mut self, fields: &JsonObject, after_each: &str) {
        for (key, value) in self.moved(fields) {
            _ = write!(self.out, "{}:{value}{after_each}", Value::from(key));
        }
    }

    fn layers(&mut self, layers: &[FileLayer], depth: usize) {
        self.out.push_str("\"layers\":[");
        for (index, layer) in layers.iter().enumerate().filter(|(_, layer)| layer.depth == depth) {
            self.out.push_str(if index == 0 { "\n{" } else { ",\n{" });
            self.fields(&layer.fields, ",");
            let inside = &layers[index + 1..];
            match &layer.content {
                Content::Tiles(cells) => self.cells(cells),
                Content::Objects(objects) => {
                    let lines: Vec<String> = objects
                        .iter()
                        .map(|object| format!("\n{}", Value::from(self.moved(object))))
                        .collect();
                    _ = write!(self.out, "\"objects\":[{}]", lines.join(","));
                }
                Content::Group => self.layers(
                    &inside[..inside.iter().take_while(|other| other.depth > depth).count()],
                    depth + 1,
                ),
                Content::Other => self.out.truncate(self.out.trim_end_matches(',').len()),
            }
            self.out.push('}');
        }
        self.out.push(']');
    }

    fn cells(&mut self, cells: &[u32]) {
        let (width, height) = self.level_file.size;
        _ = write!(self.out, "\"width\":{width},\"height\":{height},\"data\":[");
        for row in cells.chunks(width as usize) {
            self.out.push('\n');
            row.iter().for_each(|id| {
                if *id == 0 { self.out.push_str("0,") } else { _ = write!(self.out, "{id},") }
            });
        }
        self.out.pop();
        self.out.push(']');
    }

    /// A copy whose references lead from the new place to the same files.
    fn moved(&mut self, fields: &JsonObject) -> JsonObject {
        let mut fields = fields.clone();
        if self.level_file.path != self.path {
            self.redirect(&mut fields);
        }
        fields
    }

    fn redirect(&mut self, fields: &mut JsonObject) {
        let is_file = fields.get("type") == Some(&"file".into());
        let is_built_in = fields.get("name").is_some_and(classes::is_built_in_tileset);
        for (key, value) in fields {
            let is_reference = matches!(key.as_str(), "source" | "template")
                || (key == "image" && !is_built_in)
                || (key == "value" && is_file);
            match value {
                Value::String(reference) if is_reference && !reference.is_empty() => {
                    let redirected = self.redirected.entry(std::mem::take(reference));
                    reference.clone_from(
                        redirected.or_insert_with_key(|old| redirect(old, &self.level_file.path, self.path)),
                    );
                }
                Value::Array(items) => {
                    items.iter_mut().filter_map(Value::as_object_mut).for_each(|item| self.redirect(item))
                }
                _ => {}
            }
        }
    }
}
