//! Layers, the maker's own tiles, paths and the preview of a paste.

use std::path::Path;

use gambade_content::{LevelFile, Look, Picture, Rulebook};
use gambade_core::{Point, TILE, Tile};
use gambade_editor::*;
use serde_json::json;

fn blank(folder: &Path) -> Editor {
    Editor::new(Document::new(&folder.join("level.tmj"), Rulebook::built_in().rules))
}

fn drag(editor: &mut Editor, tool: Tool, from: Cell, to: Cell) {
    editor.tool = tool;
    editor.move_to(from);
    editor.press(false);
    editor.move_to(to);
    editor.release();
}

fn names(editor: &Editor) -> Vec<&str> {
    editor.document.level_file().layers.iter().map(|layer| layer.name()).collect()
}

fn top_row(editor: &Editor, layer: usize) -> &[u32] {
    &editor.document.level_file().layers[layer].cells()[..6]
}

#[test]
fn every_tool_works_on_a_new_layer_and_none_on_one_that_is_locked_or_hidden() {
    let mut editor = blank(Path::new(""));
    let layer = editor.document.add_layer(2, "more", false).unwrap();
    editor.layer = Some(layer);
    drag(&mut editor, Tool::Rectangle, (0, 0), (2, 0));
    drag(&mut editor, Tool::Eraser, (1, 0), (1, 0));
    drag(&mut editor, Tool::Select, (0, 0), (2, 0));
    drag(&mut editor, Tool::Select, (0, 0), (2, 0));
    assert_eq!((top_row(&editor, layer), editor.document.is_open((2, 0))), (&[0, 0, 1, 0, 1, 0][..], true));
    editor.document.set_layer_flag(layer, LayerFlag::Collides, true);
    assert_eq!(editor.document.terrain_at((2, 0)), Tile::Solid);
    for (flag, is_on) in [(LayerFlag::Locked, true), (LayerFlag::Shown, false)] {
        editor.document.set_layer_flag(layer, flag, is_on);
        [Tool::Brush, Tool::Eraser, Tool::Rectangle, Tool::Fill]
            .into_iter()
            .for_each(|tool| drag(&mut editor, tool, (0, 0), (5, 0)));
        drag(&mut editor, Tool::Select, (0, 1), (5, 0));
        editor.delete();
        assert_eq!(top_row(&editor, layer), [0, 0, 1, 0, 1, 0]);
        editor.document.set_layer_flag(layer, flag, !is_on);
    }
}

#[test]
fn layers_are_ordered_renamed_and_removed_and_open_again_as_they_were_left() {
    let folder = tempfile::tempdir().unwrap();
    let (mut editor, path) = (blank(folder.path()), folder.path().join("level.tmj"));
    let first = editor.document.level_file().clone();
    assert_eq!((editor.document.move_layer(0, true), editor.document.move_layer(0, false)), (1, 0));
    editor.document.rename_layer(2, "rock");
    editor.document.remove_layer(0).unwrap();
    assert!(editor.document.remove_layer(2).is_err() && !editor.document.is_open((0, 20)));
    editor.document.level_file().save(&path).unwrap();
    let again =
        Editor::new(Document::open(LevelFile::open(&path).unwrap(), Rulebook::built_in().rules).unwrap());
    assert_eq!(
        (names(&again), again.document.analysis().faults.len()),
        (vec!["backdrop", "rock", "objects"], 0)
    );
    (0..3).for_each(|_| editor.step_through_history(true));
    assert!(*editor.document.level_file() == first);
}

#[test]
fn imported_tiles_collide_as_they_are_told_and_several_repeat_as_a_block() {
    let folder = tempfile::tempdir().unwrap();
    let (mut editor, image) = (blank(folder.path()), folder.path().join("mine.png"));
    std::fs::write(&image, Picture::from_fn(24, 8, |x, _| 0xff00_0000 | x as u32).to_png()).unwrap();
    assert!(editor.document.import_tileset(&image, 16).is_err());
    let id = editor.document.import_tileset(&image, 8).unwrap();
    editor.document.set_tile_class(id, &[id + 1], "spikes").unwrap();
    for (tool, to) in [(Tool::Rectangle, 4), (Tool::Brush, 3), (Tool::Fill, 0)] {
        editor.choose_stamp(Stamp::new(2, vec![id, id + 1]).unwrap());
        drag(&mut editor, tool, (1, 0), (to, 0));
        assert_eq!(top_row(&editor, 2)[1..5], [id, id + 1, id, id + 1], "{tool:?}");
        assert_eq!(
            [(1, 0), (2, 0)].map(|cell| editor.document.terrain_at(cell)),
            [Tile::Solid, Tile::Spikes]
        );
        let (map, _) = editor.document.excerpt(Area::between((2, 0), (2, 0)), None).unwrap();
        assert!(
            matches!(&map.looks[map.layers[2].cells[0] as usize], Look::Picture(it) if it.pixel(15, 0) == 0xff00_000f)
        );
        editor.step_through_history(true);
    }
}

#[test]
fn a_path_is_drawn_corner_by_corner_and_bent_afterwards() {
    let mut editor = blank(Path::new(""));
    editor.choose(Paint::Object("path"));
    [(2, 2), (6, 2), (6, 8)].into_iter().for_each(|cell| drag(&mut editor, Tool::Brush, cell, cell));
    assert_eq!(editor.document.corners(2), [(2, 2), (6, 2), (6, 8)]);
    drag(&mut editor, Tool::Select, (2, 2), (1, 1));
    drag(&mut editor, Tool::Select, (6, 5), (9, 5));
    editor.move_to((6, 2));
    editor.press(true);
    let feet = |(x, y): Cell| Point::new(x * TILE + TILE / 2, (y + 1) * TILE);
    assert_eq!(editor.document.analysis().paths, [[(1, 1), (9, 5), (6, 8)].map(feet)]);
    assert_eq!(editor.document.history().0, 5);
}

#[test]
fn a_paste_shows_before_the_click_and_changes_nothing_until_then() {
    let mut editor = blank(Path::new(""));
    drag(&mut editor, Tool::Select, (7, 17), (9, 19));
    assert!(editor.copy() && editor.start_pasting());
    editor.move_to((0, 0));
    let (map, _) = editor.excerpt_with_preview(Area::between((0, 0), (5, 5))).unwrap();
    assert_eq!(map.level.terrain().tile(1, 2), Tile::Solid);
    assert_eq!(
        Vec::from_iter(editor.objects_to_paste().map(|(class, area)| (class, area.feet().cell()))),
        [("start", (1, 2))]
    );
    assert!(editor.document.is_open((1, 2)) && !editor.document.is_modified());
}

#[test]
fn a_project_writes_each_change_undoes_it_and_keeps_what_another_program_wrote() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str| gambade_files::read_value(&folder.path().join(name), 1 << 20).unwrap();
    let mut project =
        Project::create(folder.path(), &json!({"chapters": ["a.tmj", "b.tmj"], "note": 1})).unwrap();
    let chapters = Place::manifest().at("chapters");
    project
        .change(vec![
            Edit::Append(chapters.at(1).at("opening"), json!("Hi")),
            Edit::Swap(chapters.clone(), 0, 1),
        ])
        .unwrap();
    assert_eq!(
        read("pack.json"),
        json!({"chapters": [{"level": "b.tmj", "opening": ["Hi"]}, "a.tmj"], "note": 1})
    );
    project.change(vec![Edit::Set(Place::new_rules("enemies").at("imp"), json!({}))]).unwrap();
    project.step_through_history(true).unwrap();
    assert_eq!((read("rules/battles.json"), project.entries("enemies").len()), (json!({}), 0));
    std::fs::write(folder.path().join("pack.json"), r#"{"chapters": ["a.tmj", "c.tmj"], "title": "Theirs"}"#)
        .unwrap();
    project.change(vec![Edit::Remove(chapters.at(0))]).unwrap();
    project.change(vec![Edit::Remove(chapters.at(0)), Edit::Remove(chapters.at(7))]).unwrap();
    assert_eq!(read("pack.json"), json!({"chapters": ["c.tmj"], "title": "Theirs"}));
}

#[test]
fn a_brush_of_several_tiles_paints_none_out_of_view() {
    let folder = tempfile::tempdir().unwrap();
    let mut editor = blank(folder.path());
    editor.choose_stamp(Stamp::new(3, vec![editor.document.tile_id(0); 3]).unwrap());
    editor.in_view = Some(Area::between((0, 0), (5, 5)));
    drag(&mut editor, Tool::Brush, (4, 2), (4, 2));
    let file = editor.document.level_file();
    let row = &file.layers[editor.target_layer()].cells()[2 * file.size.0 as usize..];
    let painted = [4, 5, 6].map(|column| row[column] != 0);
    assert_eq!(painted, [true, true, false]);
}
