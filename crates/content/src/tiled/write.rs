//! Writes a draft as `.tmj`, with a line for each row of cells and each object, so that changes are easy to read.

use std::fmt::Write;
use std::path::{self, Component, Path, PathBuf};

use gambade_files::settings::Object;
use serde_json::Value;

use super::beside;
use crate::{Content, Draft, DraftLayer};

struct Writer<'a> {
    draft: &'a Draft,
    path: &'a Path,
    out: String,
}

pub fn write(draft: &Draft, path: &Path) -> String {
    let (mut writer, (width, height), (tile_width, tile_height)) =
        (Writer { draft, path, out: String::new() }, draft.size, draft.cell);
    _ = writeln!(
        writer.out,
        "{{\"width\":{width},\"height\":{height},\"tilewidth\":{tile_width},\"tileheight\":{tile_height},"
    );
    writer.fields(&draft.fields, ",\n");
    writer.layers(&draft.layers, 0);
    writer.out + "}\n"
}

impl Writer<'_> {
    fn fields(&mut self, fields: &Object, after_each: &str) {
        for (key, value) in self.moved(fields) {
            _ = write!(self.out, "{}:{value}{after_each}", Value::from(key));
        }
    }

    fn layers(&mut self, layers: &[DraftLayer], depth: usize) {
        self.out.push_str("\"layers\":[");
        for (rank, layer) in layers.iter().enumerate().filter(|(_, layer)| layer.depth == depth) {
            self.out.push_str(if rank == 0 { "\n{" } else { ",\n{" });
            self.fields(&layer.fields, ",");
            let inside = &layers[rank + 1..];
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
        let (width, height) = self.draft.size;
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
    fn moved(&self, fields: &Object) -> Object {
        let mut fields = fields.clone();
        if self.draft.path.parent() != self.path.parent() {
            self.redirect(&mut fields);
        }
        fields
    }

    fn redirect(&self, fields: &mut Object) {
        let (is_file, is_built_in) =
            (fields.get("type") == Some(&"file".into()), fields.get("name") == Some(&"gambade".into()));
        for (key, value) in fields {
            let is_reference = matches!(key.as_str(), "source" | "template")
                || (key == "image" && !is_built_in)
                || (key == "value" && is_file);
            match value {
                Value::String(reference) if is_reference && !reference.is_empty() => {
                    let relative = pathdiff::diff_paths(
                        plain(&beside(&self.draft.path, reference)),
                        plain(&beside(self.path, ".")),
                    );
                    relative.into_iter().for_each(|path| {
                        *reference = path.to_string_lossy().replace(path::MAIN_SEPARATOR, "/")
                    });
                }
                Value::Array(items) => {
                    items.iter_mut().filter_map(Value::as_object_mut).for_each(|item| self.redirect(item))
                }
                _ => {}
            }
        }
    }
}

/// Absolute, and without `..`, whether or not the file exists.
fn plain(path: &Path) -> PathBuf {
    path::absolute(path).unwrap_or_default().components().fold(PathBuf::new(), |mut plain, part| {
        if part == Component::ParentDir {
            _ = plain.pop()
        } else {
            plain.push(part)
        }
        plain
    })
}
