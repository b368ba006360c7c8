//! The editor as a screen: the view, the open dialog, the file behind the level and what was last tried on it.

mod autosave;
mod search;
mod text_field;

use std::path::PathBuf;
use std::sync::Arc;

use gambade_content::{Class, TILE_CLASSES, Theme};
use gambade_core::battle::Rules;
use gambade_core::{Kind, Point, Rect, TILE};
use gambade_editor::{Document, Editor, Paint, Selection, Tool, Viewport};
use gambade_hmi::gambade::EditorAction;
use gambade_render::{Canvas, Overlay, draw_plan, icon};

use crate::UserFolder;
use crate::screens::dial::Turn;
pub use autosave::Autosave;
pub use search::Search;
pub use text_field::TextField;

/// Each with the action that takes it in hand.
pub const TOOLS: [(EditorAction, Tool); 6] = [
    (EditorAction::Brush, Tool::Brush),
    (EditorAction::Eraser, Tool::Eraser),
    (EditorAction::Rectangle, Tool::Rectangle),
    (EditorAction::Fill, Tool::Fill),
    (EditorAction::Picker, Tool::Picker),
    (EditorAction::Select, Tool::Select),
];

/// What activating one of the editor's controls asks for.
#[derive(Debug, Clone, PartialEq)]
pub enum Edit {
    Action(EditorAction),
    Paint(Paint),
    Turn(Knob, Turn),
    Link,
    Show(Dialog),
    /// To the object of that rank.
    GoTo(Option<usize>),
    WatchRoute,
    Load(PathBuf),
    Leave,
    Quit,
    /// The answers to dialogs.
    Submit,
    SaveFirst,
    Discard,
    Overwrite(PathBuf),
    Recover(bool),
}

/// A value of the level or of the selected object.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Knob {
    Theme,
    Length,
    Property(&'static str, gambade_content::Property),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Dialog {
    Open(Vec<PathBuf>),
    Ask(Question),
    Unsaved,
    /// Whether it is this level's own file, changed by something else.
    Overwrite(PathBuf, bool),
    Recover,
    Help,
    Problems,
}

/// What a text field is for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Question {
    SaveAs,
    Path,
    Rename,
    Resize,
    Sign,
}

pub struct Workbench {
    pub editor: Editor,
    pub view: Viewport,
    pub grid: bool,
    /// Where Save writes, and a digest of what that file held when it was last read or written.
    pub file: Option<(PathBuf, u64)>,
    /// It shows while the focus has a list open.
    pub dialog: Dialog,
    pub field: TextField,
    /// What to do once unsaved work has been dealt with.
    pub pending: Option<Edit>,
    /// The pointer's pixel of the canvas, and whether no panel is under it.
    pub pointer: (Point, bool),
    pub panning: bool,
    /// Where the hero went in the last test.
    pub path: Vec<Point>,
    pub search: Search,
    pub autosave: Autosave,
    icons: Vec<Vec<String>>,
}

impl Workbench {
    pub fn new(folder: &UserFolder, rules: &Arc<Rules>) -> Self {
        let editor = Editor::new(Document::new(&folder.levels().join("untitled.tmj"), rules.clone()));
        let classes = || TILE_CLASSES.into_iter().chain(Class::ALL.map(|class| class.name));
        let icons = Theme::NAMED
            .iter()
            .map(|&(_, theme)| classes().map(|class| icon(theme, class).to_url()).collect())
            .collect();
        let (view, autosave, (file, field, pending, pointer, panning, path, search)) =
            (home(&editor), Autosave::new(folder), Default::default());
        Self {
            editor,
            view,
            grid: true,
            file,
            dialog: Dialog::Help,
            field,
            pending,
            pointer,
            panning,
            path,
            search,
            autosave,
            icons,
        }
    }

    pub fn switch_to(&mut self, document: Document, file: Option<(PathBuf, u64)>) {
        self.editor.switch_to(document);
        (self.view, self.file, self.path, self.search) =
            (home(&self.editor), file, Vec::new(), Search::default());
    }

    pub fn resize(&mut self, width: u32, height: u32) -> Result<(), gambade_files::Message> {
        let rise = i64::from(height) - i64::from(self.editor.document.draft().size.1);
        self.editor.resize(width, height)?;
        self.view.follow_rows(rise, self.editor.document.bounds());
        self.path.clear();
        Ok(())
    }

    /// Undoes a step or redoes one. If it was a resize, the view follows.
    pub fn step_through_history(&mut self, back: bool) {
        let before = self.editor.document.bounds().last.1;
        self.editor.step_through_history(back);
        self.view.follow_rows(self.editor.document.bounds().last.1 - before, self.editor.document.bounds());
    }

    /// The palette's pictures: the tiles, then the objects.
    pub fn icons(&self) -> &[String] {
        &self.icons[self.editor.document.survey().theme as usize]
    }

    /// The selected object's rank and class.
    pub fn selected(&self) -> Option<(usize, Class)> {
        let Some(Selection::Object(object)) = self.editor.selection else { return None };
        Some((object, Class::named(&self.editor.document.survey().placed.get(object)?.class)?))
    }

    /// Tells the tools which cell the pointer is over, after it or the view has moved.
    pub fn follow_pointer(&mut self) {
        if self.pointer.1 || self.editor.is_dragging() {
            self.editor.move_to(self.view.to_level(self.pointer.0).cell());
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, rules: &Rules) {
        let (overlay, preview) = (self.overlay(), self.editor.preview().filter(|_| self.pointer.1));
        draw_plan(
            canvas,
            self.editor.document.excerpt(self.view.cells(4), preview).as_ref(),
            rules,
            &overlay,
        );
    }

    fn overlay(&self) -> Overlay {
        let (survey, in_view) = (self.editor.document.survey(), self.view.cells(1));
        let mut overlay = Overlay {
            corner: self.view.to_level(Point::default()),
            scale: self.view.scale(),
            grid: self.grid,
            ..Overlay::default()
        };
        let middle = |area: Rect| Point::new(area.feet().x, area.top.midpoint(area.bottom));
        for placed in survey.placed.iter().filter(|placed| placed.thing.is_none()) {
            match placed.class.as_str() {
                "start" => overlay.markers.push(("start", placed.area.feet())),
                _ => overlay.frames.push((placed.area, '5')),
            }
        }
        for thing in &survey.things {
            overlay.lines.extend(
                thing.patrol().map(|patrol| (middle(thing.area), middle(thing.area) + patrol.travel, 'n')),
            );
            if let Kind::Switch(Some(door)) = thing.kind {
                overlay.lines.push((middle(thing.area), middle(survey.things[door.0 as usize].area), 'w'));
            }
        }
        overlay
            .frames
            .extend(survey.faults.iter().filter_map(|fault| Some((survey.placed[fault.object?].area, 'r'))));
        // A long jump is a return to the checkpoint.
        let steps = self
            .path
            .windows(2)
            .filter(|pair| (pair[0].x - pair[1].x).abs() + (pair[0].y - pair[1].y).abs() < 2 * TILE);
        overlay.lines.extend(
            steps.map(|pair| (pair[0] - Point::new(0, TILE / 2), pair[1] - Point::new(0, TILE / 2), 't')),
        );
        overlay.shaded.extend(
            self.search.reached().filter(|cell| in_view.contains(*cell)).map(|(x, y)| Rect::of_cell(x, y)),
        );
        let (selected, pointed) = self.editor.frames();
        overlay.frames.extend(
            selected
                .map(|area| (area.rect(), 't'))
                .into_iter()
                .chain(self.pointer.1.then_some((pointed.rect(), '6'))),
        );
        if let (Paint::Object(class), Tool::Brush, true) =
            (self.editor.paint, self.editor.tool, self.pointer.1 && !self.editor.is_linking())
        {
            overlay.markers.push((class, Rect::of_cell(self.editor.pointer.0, self.editor.pointer.1).feet()));
        }
        overlay
    }
}

/// The start is in view, a little left of the middle.
fn home(editor: &Editor) -> Viewport {
    let whole = editor.document.bounds().rect();
    let start = editor.document.survey().start.map(|start| start + Point::new(7 * TILE, -5 * TILE));
    let mut view = Viewport::on(start.unwrap_or(Point::new(whole.right / 2, whole.bottom / 2)));
    view.pan(Point::default(), editor.document.bounds());
    view
}
