//! How long edits take on a map of 2,048 by 2,048 cells, each with the excerpt that the next frame draws.
//!
//!     cargo bench -p gambade-editor

use std::path::Path;
use std::time::Instant;

use gambade_core::{Point, TILE};
use gambade_editor::{Document, Editor, Tool, Viewport};

fn main() {
    let mut editor =
        Editor::new(Document::new(Path::new("large.tmj"), gambade_content::Rulebook::built_in().rules));
    editor.document.resize(2048, 2048).expect("that is within the limit");
    let mut time = |name: &str, edit: &dyn Fn(&mut Editor)| {
        let start = Instant::now();
        edit(&mut editor);
        std::hint::black_box(
            editor
                .document
                .excerpt(Viewport::on(Point::new(900 * TILE, 900 * TILE)).cells(4), editor.preview()),
        );
        println!(
            "{name:<20}{:>8.3} ms, {:>6} bytes in the last step",
            start.elapsed().as_secs_f64() * 1e3,
            editor.document.last_step_size()
        );
    };
    let drag = |editor: &mut Editor, tool, to| {
        editor.tool = tool;
        editor.move_to((890, 890));
        editor.press(false);
        editor.move_to(to);
        editor.release();
    };
    time("stroke of 60 cells", &|editor| drag(editor, Tool::Brush, (930, 909)));
    time("undo it", &|editor| editor.step_through_history(true));
    time("scroll", &|_| {});
    time("fill the whole map", &|editor| drag(editor, Tool::Fill, (890, 890)));
    time("undo it", &|editor| editor.step_through_history(true));
}
