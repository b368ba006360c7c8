//! The level on the canvas: the tools, the view of it and the pointer on it.

use gambade_content::{Class, Pack};
use gambade_core::{Point, Rect, TILE};
use gambade_editor::{Document, Editor, Paint, Selection, Tool, Viewport};
use gambade_files::Message;
use gambade_hmi::MouseButton;
use gambade_render::{Canvas, Overlay, Scenery, paint_plan};

use super::search::Search;
use crate::services::Services;
use crate::ui::CanvasEvent;

/// How far a key moves the view, in pixels of the canvas.
const PAN: i64 = 48;
/// The classes that have no picture of their own in a level at rest, and so show their icons.
const UNSEEN: [&str; 9] =
    ["start", "path", "wind", "current", "chaser", "flood", "darkness", "false-wall", "ghost"];

pub struct Workspace {
    pub editor: Editor,
    pub view: Viewport,
    pub has_grid: bool,
    /// Where the hero went in the last test.
    pub path: Vec<Point>,
    /// Its pixel of the canvas, unless it is on a panel.
    pointer: Option<Point>,
    is_panning: bool,
    /// The part of a notch that the wheel has turned since it last zoomed.
    wheel: f32,
}

impl Workspace {
    pub fn new(document: Document) -> Self {
        let editor = Editor::new(document);
        Self {
            view: home(&editor),
            editor,
            has_grid: true,
            path: Vec::new(),
            pointer: None,
            is_panning: false,
            wheel: 0.0,
        }
    }

    pub fn switch_to(&mut self, mut document: Document, pack: &Pack) {
        document.follow_pack(pack);
        self.editor.switch_to(document);
        self.view = home(&self.editor);
        self.path.clear();
    }

    /// The level's name, if it has been given one.
    pub fn name(&self, services: &Services) -> String {
        match self.editor.document.analysis().name.as_str() {
            "untitled" => String::new(),
            id if id.starts_with("level-name-") => services.text(id),
            name => name.replace(char::is_control, " "),
        }
    }

    /// The selected object's index and class.
    pub fn selected(&self) -> Option<(usize, Class)> {
        let Some(Selection::Object(object)) = self.editor.selection else { return None };
        Some((object, Class::named(&self.editor.document.analysis().placed.get(object)?.class)?))
    }

    pub fn go_to(&mut self, object: usize) {
        self.view = Viewport::on(self.editor.document.analysis().placed[object].area.feet());
        self.editor.rest();
        self.editor.selection = Some(Selection::Object(object));
        self.editor.tool = Tool::Select;
    }

    pub fn resize(&mut self, width: u32, height: u32) -> Result<(), Message> {
        let rise = i64::from(height) - i64::from(self.editor.document.level_file().size.1);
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

    pub fn zoom(&mut self, closer: bool) {
        self.view.zoom(closer, None, self.editor.document.bounds());
    }

    pub fn pan(&mut self, across: i64, down: i64) {
        self.view.pan(Point::new(across * PAN, down * PAN), self.editor.document.bounds());
    }

    pub fn point(&mut self, event: CanvasEvent) {
        let bounds = self.editor.document.bounds();
        match event {
            CanvasEvent::Moved(pixel) => {
                if let Some(before) = self.pointer.replace(pixel).filter(|_| self.is_panning) {
                    self.view.pan(before - pixel, bounds);
                }
                self.follow_pointer();
            }
            CanvasEvent::Left => self.pointer = None,
            CanvasEvent::Pressed(MouseButton::Middle) => self.is_panning = true,
            CanvasEvent::Released(MouseButton::Middle) => self.is_panning = false,
            CanvasEvent::Pressed(MouseButton::Left) => self.editor.press(false),
            CanvasEvent::Pressed(MouseButton::Right) => self.editor.press(true),
            CanvasEvent::Pressed(_) | CanvasEvent::Released(_) => self.editor.release(),
            CanvasEvent::Wheel(notches) => {
                // Ten tenths must make a notch, however they were rounded.
                const SLACK: f32 = 0.001;
                self.wheel = (self.wheel + notches).clamp(-8.0, 8.0);
                while self.wheel.abs() + SLACK >= 1.0 {
                    self.view.zoom(self.wheel > 0.0, self.pointer, bounds);
                    self.wheel -= self.wheel.signum();
                }
                self.follow_pointer();
            }
        }
    }

    /// Ends any drag, whose release will not be heard.
    pub fn let_go(&mut self) {
        self.is_panning = false;
        self.editor.release();
    }

    /// Tells the tools which cell the pointer is over, after it or the view has moved.
    pub fn follow_pointer(&mut self) {
        if let Some(pixel) = self.pointer {
            self.editor.move_to(self.view.to_level(pixel).cell());
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, search: &Search, pack: &Pack) {
        let (overlay, preview) = (self.overlay(search), self.pointer.and(self.editor.preview()));
        paint_plan(
            canvas,
            Scenery::new(pack, &self.editor.document.level_file().theme()),
            self.editor.document.excerpt(self.view.cells(4), preview).as_ref(),
            pack.rules(),
            &overlay,
        );
    }

    /// Its colours are characters of the palette.
    fn overlay(&self, search: &Search) -> Overlay {
        let (editor, analysis, in_view) = (&self.editor, self.editor.document.analysis(), self.view.cells(1));
        let corner = self.view.to_level(Point::default());
        let mut overlay =
            Overlay { corner, scale: self.view.scale(), grid: self.has_grid, ..Overlay::default() };
        for placed in &analysis.placed {
            let unseen = UNSEEN.into_iter().find(|class| *class == placed.class);
            overlay.markers.extend(unseen.map(|class| (class, placed.area.feet())));
            if (placed.thing.is_none() || unseen.is_some()) && !["start", "path"].contains(&&*placed.class) {
                overlay.frames.push((placed.area, '5'));
            }
        }
        let legs = analysis.paths.iter().flat_map(|corners| corners.windows(2));
        overlay.lines.extend(legs.map(|pair| (pair[0], pair[1], 'j')));
        for object in &analysis.things {
            let from = object.area.middle();
            let corners =
                object.path().into_iter().flat_map(|path| path.corners().zip(path.corners().skip(1)));
            overlay.lines.extend(corners.map(|(one, next)| (from + one, from + next, 'n')));
            overlay.lines.extend(object.patrol().map(|patrol| (from, from + patrol.travel, 'n')));
            if let Some(door) = object.kind.door() {
                overlay.lines.push((from, analysis.things[door.0 as usize].area.middle(), 'w'));
            }
        }
        overlay.frames.extend(
            analysis.faults.iter().filter_map(|fault| Some((analysis.placed[fault.object?].area, 'r'))),
        );
        // A long jump is a return to the checkpoint.
        let is_a_step =
            |pair: &&[Point]| (pair[0].x - pair[1].x).abs() + (pair[0].y - pair[1].y).abs() < 2 * TILE;
        let waist = Point::new(0, TILE / 2);
        overlay.lines.extend(
            self.path.windows(2).filter(is_a_step).map(|pair| (pair[0] - waist, pair[1] - waist, 't')),
        );
        overlay.shaded.extend(
            search.reached().filter(|cell| in_view.contains(*cell)).map(|(x, y)| Rect::of_cell(x, y)),
        );
        let (selected, pointed) = editor.frames();
        overlay.frames.extend(selected.map(|area| (area.rect(), 't')));
        if self.pointer.is_some() {
            overlay.frames.push((pointed.rect(), '6'));
            if let (Paint::Object(class), Tool::Brush, false) =
                (editor.paint, editor.tool, editor.is_linking())
            {
                overlay.markers.push((class, Rect::of_cell(editor.pointer.0, editor.pointer.1).feet()));
            }
        }
        overlay
    }
}

/// The start is in view, a little left of the middle.
fn home(editor: &Editor) -> Viewport {
    let whole = editor.document.bounds().rect();
    let start = editor.document.analysis().start.map(|start| start + Point::new(7 * TILE, -5 * TILE));
    let mut view = Viewport::on(start.unwrap_or(Point::new(whole.right / 2, whole.bottom / 2)));
    view.pan(Point::default(), editor.document.bounds());
    view
}
