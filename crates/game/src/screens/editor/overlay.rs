//! The marks that the editor draws over the level. Their colours are characters of the palette.

use gambade_content::{Class, LevelAnalysis};
use gambade_core::{Point, Rect, TILE};
use gambade_editor::{Document, Editor, Paint, Tool};
use gambade_render::Overlay;

use super::search::Search;
use super::workspace::Workspace;

/// The classes that have no picture of their own in a level at rest, and so show their icons.
const UNSEEN: [&str; 9] =
    ["start", "path", "wind", "current", "chaser", "flood", "darkness", "false-wall", "ghost"];

pub fn build(workspace: &Workspace, search: &Search) -> Overlay {
    let (view, editor) = (workspace.view, &workspace.editor);
    let corner = view.to_level(Point::default());
    let mut overlay = Overlay { corner, scale: view.scale(), grid: workspace.has_grid, ..Overlay::default() };
    add_objects(&mut overlay, &editor.document);
    add_links(&mut overlay, editor.document.analysis());
    // A long jump is a return to the checkpoint.
    let is_a_step =
        |pair: &&[Point]| (pair[0].x - pair[1].x).abs() + (pair[0].y - pair[1].y).abs() < 2 * TILE;
    let (steps, waist) = (workspace.path.windows(2).filter(is_a_step), Point::new(0, TILE / 2));
    overlay.lines.extend(steps.map(|pair| (pair[0] - waist, pair[1] - waist, 't')));
    let reached = search.reached().filter(|cell| view.cells(1).contains(*cell));
    overlay.shaded.extend(reached.map(|(x, y)| Rect::of_cell(x, y)));
    for (finding, at) in search.findings.iter().filter_map(|finding| Some((finding, finding.at?))) {
        let (frame, letter) =
            (Rect::standing(at, TILE, 3 * TILE / 2), if finding.is_fault { 'r' } else { 's' });
        overlay.frames.extend(
            (1..=2 + i64::from(finding.is_fault)).map(|ring| (frame.grown(ring * view.scale()), letter)),
        );
    }
    add_hand(&mut overlay, editor, workspace.is_pointed_at());
    overlay
}

fn add_objects(overlay: &mut Overlay, document: &Document) {
    let shown: Vec<bool> = document.level_file().placed_layers().map(|(_, shows, _)| shows).collect();
    let analysis = document.analysis();
    for placed in analysis.placed.iter().filter(|placed| shown[placed.layer]) {
        let unseen = UNSEEN.into_iter().find(|class| *class == placed.class);
        overlay.markers.extend(unseen.map(|class| (class, placed.area.feet())));
        if (placed.thing.is_none() || unseen.is_some()) && !["start", "path"].contains(&&*placed.class) {
            overlay.frames.push((placed.area, '5'));
        }
    }
    overlay
        .frames
        .extend(analysis.faults.iter().filter_map(|fault| Some((analysis.placed[fault.object?].area, 'r'))));
}

fn add_links(overlay: &mut Overlay, analysis: &LevelAnalysis) {
    let legs = analysis.paths.iter().flat_map(|corners| corners.windows(2));
    overlay.lines.extend(legs.map(|pair| (pair[0], pair[1], 'j')));
    for object in &analysis.things {
        let from = object.area.middle();
        let corners = object.path().into_iter().flat_map(|path| path.corners().zip(path.corners().skip(1)));
        overlay.lines.extend(corners.map(|(one, next)| (from + one, from + next, 'n')));
        overlay.lines.extend(object.patrol().map(|patrol| (from, from + patrol.travel, 'n')));
        if let Some(door) = object.kind.door() {
            overlay.lines.push((from, analysis.things[door.0 as usize].area.middle(), 'w'));
        }
    }
}

/// The selection, and what a click would do.
fn add_hand(overlay: &mut Overlay, editor: &Editor, has_pointer: bool) {
    let (selected, pointed) = editor.frames();
    overlay.frames.extend(selected.map(|area| (area.rect(), 't')));
    let corners: Vec<Point> =
        editor.path_in_hand().into_iter().map(|(x, y)| Rect::of_cell(x, y).feet()).collect();
    overlay.lines.extend(corners.windows(2).map(|pair| (pair[0], pair[1], 't')));
    overlay.frames.extend(corners.iter().map(|&corner| (Rect::standing(corner, 0, 0).grown(TILE / 5), '6')));
    if !has_pointer {
        return;
    }
    overlay.frames.push((pointed.rect(), '6'));
    for (class, area) in editor.objects_to_paste() {
        overlay.markers.extend(Class::named(class).map(|class| (class.name, area.feet())));
    }
    if let (Paint::Object(class), Tool::Brush) = (editor.paint, editor.tool)
        && !editor.is_linking()
        && !editor.is_pasting()
    {
        overlay.markers.push((class, Rect::of_cell(editor.pointer.0, editor.pointer.1).feet()));
    }
}
