//! The level on the canvas: the tools, the view of it and the pointer on it.

use std::sync::Arc;

use gambade_content::{Class, Pack, Sprite};
use gambade_core::{Point, TILE};
use gambade_editor::{Area, Document, Editor, Selection, Tool, Viewport};
use gambade_files::Message;
use gambade_hmi::MouseButton;
use gambade_render::{Canvas, Scenery, paint_plan};

use super::search::Search;
use super::{minimap, overlay};
use crate::services::Services;
use crate::ui::CanvasEvent;

/// How far a key moves the view, in pixels of the canvas.
const PAN: i64 = 48;
/// How many tiles of a tileset the palette shows. Its sheet has them all.
const SWATCHES: usize = 8;

pub struct Workspace {
    pub editor: Editor,
    pub view: Viewport,
    pub has_grid: bool,
    /// Where the hero went in the last test.
    pub path: Vec<Point>,
    /// Whether the side panel shows the layers, rather than the properties.
    pub shows_layers: bool,
    /// Whether its level has just been opened.
    pub is_fresh: bool,
    pub minimap: Option<Arc<Sprite>>,
    /// The first tiles of the maker's own tilesets, by their ids.
    pub swatches: Vec<(u32, Arc<Sprite>)>,
    /// The revision and the number of findings that those two show.
    pictured: Option<(u64, usize)>,
    /// Its pixel of the canvas, unless it is on a panel.
    pointer: Option<Point>,
    /// The corners of the part of the canvas that no panel covers.
    uncovered: Option<[Point; 2]>,
    /// Whether the pointer is on the lower half of a path, which is drawn along the bottom of its cells.
    is_under_a_path: bool,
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
            shows_layers: false,
            is_fresh: false,
            minimap: None,
            swatches: Vec::new(),
            pictured: None,
            pointer: None,
            uncovered: None,
            is_under_a_path: false,
            is_panning: false,
            wheel: 0.0,
        }
    }

    pub fn switch_to(&mut self, mut document: Document, pack: &Pack) {
        document.follow_pack(pack);
        self.editor.switch_to(document);
        self.view = home(&self.editor);
        self.pictured = None;
        self.is_fresh = true;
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
        self.pan(0, 0);
        self.editor.rest();
        self.editor.selection = Some(Selection::Object(object));
        self.editor.tool = Tool::Select;
        self.shows_layers = false;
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
                match self.pointer.replace(pixel) {
                    Some(before) if self.is_panning => self.view.pan(before - pixel, bounds),
                    Some(_) => {}
                    None => self.editor.jump_to(self.view.to_level(pixel).cell()),
                }
                self.follow_pointer();
            }
            CanvasEvent::Overview(x, y) => {
                let along =
                    |share: f32, length: i64| (f64::from(share.clamp(0.0, 1.0)) * length as f64) as i64;
                self.view.look_at(Point::new(along(x, bounds.rect().right), along(y, bounds.rect().bottom)));
            }
            CanvasEvent::Uncovered(first, last) => {
                self.uncovered = Some([first, last]);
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
        let cells = self.uncovered.map(|corners| corners.map(|pixel| self.view.to_level(pixel).cell()));
        self.editor.in_view = cells.map(|[first, last]| Area { first, last });
        let Some(at) = self.pointer.map(|pixel| self.view.to_level(pixel)) else { return };
        let (cell, above) = (at.cell(), (at - Point::new(0, TILE / 4)).cell());
        if !self.editor.is_dragging() {
            let document = &self.editor.document;
            let class_at = |cell| document.object_at(cell).map(|it| &*document.analysis().placed[it].class);
            let picks = self.editor.tool == Tool::Select || self.editor.is_linking();
            self.is_under_a_path = picks && class_at(above) == Some("path") && class_at(cell).is_none();
        }
        self.editor.move_to(if self.is_under_a_path { above } else { cell });
    }

    /// Whether the pointer is on the level.
    pub fn is_pointed_at(&self) -> bool {
        self.pointer.is_some()
    }

    pub fn draw(&mut self, canvas: &mut Canvas, search: &Search, pack: &Pack) {
        let (overlay, area) = (overlay::build(self, search), self.view.cells(4));
        let scenery = Scenery::new(pack, &self.editor.document.level_file().theme());
        let excerpt = match self.pointer {
            Some(_) => self.editor.excerpt_with_preview(area),
            None => self.editor.document.excerpt(area, None),
        };
        paint_plan(canvas, scenery, excerpt.as_ref(), pack.rules(), &overlay);
    }

    /// Draws the small pictures again, if the level has changed. Says whether it had.
    pub fn refresh_pictures(&mut self, search: &Search) -> bool {
        let state = Some((self.editor.document.revision(), search.findings.len()));
        if self.editor.is_dragging() || std::mem::replace(&mut self.pictured, state) == state {
            return false;
        }
        let document = &mut self.editor.document;
        self.minimap = Some(minimap::draw(document, search));
        let ids = document.own_tilesets().into_iter().flat_map(|set| set.ids.into_iter().take(SWATCHES));
        let swatch = |id| Some((id, Sprite::new(vec![document.tile_picture(id)?])));
        self.swatches = ids.take(2 * SWATCHES).filter_map(swatch).collect();
        true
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
