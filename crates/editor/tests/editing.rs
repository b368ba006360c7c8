//! The tools, the history and saving.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use gambade_content::{Class, LevelFile, Property, Rulebook};
use gambade_core::battle::Rules;
use gambade_core::{ObjectId, ObjectKind};
use gambade_editor::*;
use proptest::prelude::*;

static RULES: LazyLock<Arc<Rules>> = LazyLock::new(|| Rulebook::built_in().rules);
const TOOLS: [Tool; 6] = [Tool::Brush, Tool::Eraser, Tool::Rectangle, Tool::Fill, Tool::Picker, Tool::Select];

fn blank() -> Editor {
    Editor::new(Document::new(Path::new("level.tmj"), RULES.clone()))
}

fn drag(editor: &mut Editor, tool: Tool, from: Cell, to: Cell) {
    editor.tool = tool;
    editor.move_to(from);
    editor.press(false);
    editor.move_to(to);
    editor.release();
}

fn place(editor: &mut Editor, class: &'static str, cell: Cell) {
    editor.choose(Paint::Object(class));
    drag(editor, Tool::Brush, cell, cell);
}

/// The terrain's top left corner, as rows of text.
fn corner(editor: &Editor, width: i64, height: i64) -> String {
    let row =
        |y| (0..width).map(|x| if editor.document.is_open((x, y)) { '.' } else { '#' }).collect::<String>();
    (0..height).map(row).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_fast_drag_leaves_no_gap_and_is_one_step() {
    let mut editor = blank();
    drag(&mut editor, Tool::Brush, (0, 0), (4, 2));
    assert_eq!((corner(&editor, 5, 3).as_str(), editor.document.history()), ("##... .###. ...##", (1, 0)));
    editor.step_through_history(true);
    assert!(!editor.document.is_modified());
}

#[test]
fn a_fill_stops_at_walls_and_the_picker_takes_what_it_is_over() {
    let mut editor = blank();
    drag(&mut editor, Tool::Rectangle, (3, 2), (1, 0));
    drag(&mut editor, Tool::Eraser, (2, 1), (2, 1));
    editor.choose(Paint::Tile(editor.document.tile_id(2)));
    drag(&mut editor, Tool::Fill, (0, 0), (0, 0));
    assert_eq!(corner(&editor, 5, 3), "##### ##.## #####");
    drag(&mut editor, Tool::Picker, (1, 1), (1, 1));
    assert_eq!((editor.paint, editor.tool), (Paint::Tile(editor.document.tile_id(0)), Tool::Brush));
}

#[test]
fn tiles_and_objects_move_flip_and_go_to_another_level_together() {
    let mut editor = Editor::new(
        Document::open(
            LevelFile::open(Path::new("../../tests/samples/levels/flat.tmj")).unwrap(),
            RULES.clone(),
        )
        .unwrap(),
    );
    place(&mut editor, "door", (2, 2));
    place(&mut editor, "switch", (1, 2));
    editor.start_linking();
    drag(&mut editor, Tool::Brush, (2, 1), (2, 1));
    drag(&mut editor, Tool::Select, (3, 2), (0, 0));
    assert!(editor.flip(true));
    drag(&mut editor, Tool::Select, (0, 0), (1, -5));
    assert_eq!(corner(&editor, 5, 4), "....# ....# ....# #....");
    assert!(editor.copy());

    editor.switch_to(blank().document);
    assert!(editor.start_pasting());
    drag(&mut editor, Tool::Select, (0, 0), (0, 0));
    let analysis = editor.document.analysis();
    assert_eq!((corner(&editor, 5, 3).as_str(), &analysis.faults[..]), ("...#. ...#. ...#.", &[][..]));
    assert_eq!(
        (&analysis.things[2].kind, analysis.things[2].area.feet().cell()),
        (&ObjectKind::Switch(Some(ObjectId(1))), (2, 3))
    );
}

#[test]
fn problems_follow_the_edits_and_name_their_object() {
    let mut editor = blank();
    let causes = |editor: &Editor| -> Vec<_> {
        editor
            .document
            .analysis()
            .faults
            .iter()
            .map(|fault| (fault.problem.cause.id.clone(), fault.object))
            .collect()
    };
    assert_eq!(causes(&editor), []);
    drag(&mut editor, Tool::Brush, (8, 17), (8, 17));
    place(&mut editor, "encounter", (3, 3));
    editor.document.set_property(2, "encounter", Property::Encounter, "nobody".into());
    assert_eq!(
        causes(&editor),
        [("level-in-wall".into(), Some(0)), ("level-unknown-encounter".into(), Some(2))]
    );
    editor.document.resize(2, 2).unwrap();
    assert_eq!(causes(&editor), [("level-no-start".into(), None), ("level-no-exit".into(), None)]);
}

#[test]
fn a_step_takes_the_memory_of_its_edit_and_not_of_the_map() {
    let sizes = [60, 2048].map(|side| {
        let mut editor = blank();
        editor.document.resize(side, side).unwrap();
        drag(&mut editor, Tool::Rectangle, (1, 1), (20, 10));
        editor.document.last_step_size()
    });
    assert!(sizes[0] == sizes[1] && sizes[0] < 1000, "{sizes:?}");
    assert!(blank().document.resize(2049, 2048).is_err());
}

fn perform(editor: &mut Editor, (kind, choice, from, to): (usize, usize, Cell, Cell)) {
    let object = choice % editor.document.analysis().placed.len().max(1);
    match kind {
        0..6 => drag(editor, TOOLS[kind], from, to),
        6 => editor.choose(Paint::Tile(editor.document.tile_id(choice % 11))),
        7 | 8 => place(editor, Class::all().nth(choice % 13).unwrap().name, from),
        9 => _ = editor.copy() && editor.start_pasting(),
        10 => _ = editor.flip(choice % 2 == 0),
        11 => _ = editor.delete(),
        12 => editor.step_through_history(choice % 3 > 0),
        13 => editor.document.set_text("name", &format!("\"é\\{choice}")),
        14 => {
            editor.selection = None;
            _ = editor.document.resize((to.0 + 5) as u32, (to.1 + 5) as u32);
        }
        18..22 => {
            editor.rest();
            editor.selection = None;
            let layer = choice % editor.document.level_file().layers.len();
            let flag = [LayerFlag::Shown, LayerFlag::Locked][choice % 2];
            editor.layer = match kind {
                18 => editor.document.add_layer(layer, "more", choice % 3 == 0).ok(),
                19 => Some(editor.document.move_layer(layer, to.0 > 12)),
                20 if editor.document.level_file().layers[layer].name() == "more" => {
                    editor.document.remove_layer(layer).ok().and(None)
                }
                _ => {
                    editor.document.set_layer_flag(layer, flag, to.0 > 12);
                    None
                }
            };
        }
        22 => [from, to, (to.0, from.1)].into_iter().for_each(|cell| {
            editor.paint = Paint::Object("path");
            drag(editor, Tool::Brush, cell, cell);
        }),
        _ if editor.document.analysis().placed.is_empty() => {}
        15 => editor.document.lengthen(object, to.0 % 3),
        16 => {
            _ = editor
                .document
                .link(object, to.0.unsigned_abs() as usize % editor.document.analysis().placed.len())
        }
        _ => editor.document.set_property(object, "dx", Property::Number(0.0), (to.0 as f64 / 3.0).into()),
    }
    let area = Area::between(from, to);
    editor.document.excerpt(area, editor.preview());
    editor.excerpt_with_preview(area);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: prop::test_runner::RngSeed::Fixed(20), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_run_of_edits_undoes_to_the_first_document_redoes_to_the_last_and_survives_a_save(
        edits in prop::collection::vec((0..23_usize, 0..1000_usize, (-3..30_i64, -3..26_i64), (-3..30_i64, -3..26_i64)), 0..40)
    ) {
        let (mut editor, folder) = (blank(), tempfile::tempdir().unwrap());
        let first = editor.document.level_file().clone();
        edits.into_iter().for_each(|edit| perform(&mut editor, edit));
        let (last, steps) = (editor.document.level_file().clone(), editor.document.history().0);
        (0..steps).for_each(|_| editor.document.undo());
        prop_assert!(*editor.document.level_file() == first && !editor.document.is_modified());
        (0..steps).for_each(|_| editor.document.redo());
        prop_assert!(*editor.document.level_file() == last);

        let path = folder.path().join("level.tmj");
        std::fs::write(&path, last.text_at(&path)).unwrap();
        let mut again = Document::open(LevelFile::open(&path).unwrap(), RULES.clone()).unwrap().level_file().clone();
        again.path.clone_from(&last.path);
        prop_assert!(again == last);
    }
}
