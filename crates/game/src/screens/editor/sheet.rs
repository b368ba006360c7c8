//! One of the maker's tilesets, on which tiles are picked to paint with, or told how to collide.

use gambade_content::{Picture, TILE_CLASSES, TilesetSummary};
use gambade_core::Point;
use gambade_editor::{Area, Cell, Document, Plane, Stamp};
use gambade_files::message;
use gambade_hmi::{MouseButton, Notice};
use gambade_render::{Canvas, SheetLayout, paint_sheet};

use super::Command as EditorCommand;
use super::own_tiles::TilesCommand;
use crate::format::one_line;
use crate::screens::campaign::history_key;
use crate::screens::dialogs::Answer;
use crate::screens::{Layer, Screen, Transition};
use crate::services::Services;
use crate::ui::{CanvasEvent, Control, Page, Row, UiEvent};

/// How many tiles make a row of a tileset that is no one image.
const LOOSE_COLUMNS: u32 = 16;
/// Each class that can be given, with its icon.
const CLASSES: [(&str, &str); 4] =
    [("solid", "solid"), ("one-way", "rectangle"), ("spikes", "warning"), ("backwall", "layers")];

/// Which sheet, and where on it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SheetView {
    pub index: usize,
    selection: Area,
    first_row: i64,
}

impl SheetView {
    pub fn of(index: usize) -> Self {
        Self { index, selection: Area::between((0, 0), (0, 0)), first_row: 0 }
    }
}

pub struct SheetScreen {
    view: SheetView,
    tileset: TilesetSummary,
    /// How many sheets there are.
    count: usize,
    /// With the class of each.
    tiles: Vec<(Picture, &'static str)>,
    pointer: Point,
    /// Where the drag began.
    anchor: Option<Cell>,
    /// The part of a row that the wheel has turned.
    wheel: f32,
    answer: Answer<EditorCommand>,
}

impl SheetScreen {
    pub fn new(view: SheetView, document: &mut Document, answer: &Answer<EditorCommand>) -> Self {
        let mut all = document.own_tilesets();
        let (count, tileset) = (all.len(), all.swap_remove(view.index));
        let tile = |&id| {
            (
                document.tile_picture(id).unwrap_or_default(),
                TILE_CLASSES[document.nearest_built_in(id, Plane::Terrain)],
            )
        };
        let tiles = tileset.ids.iter().map(tile).collect();
        Self {
            view,
            tileset,
            count,
            tiles,
            pointer: Point::default(),
            anchor: None,
            wheel: 0.0,
            answer: answer.clone(),
        }
    }

    fn layout(&self) -> SheetLayout {
        let columns = if self.tileset.columns == 0 { LOOSE_COLUMNS } else { self.tileset.columns };
        SheetLayout::new(columns.into(), self.tiles.len() as i64, self.view.first_row)
    }

    /// Row by row, with 0 past the last tile.
    fn selected(&self) -> Vec<u32> {
        let id = |cell| self.tileset.ids.get(self.layout().index_of(cell)).copied().unwrap_or(0);
        self.view.selection.rect().cells().map(id).collect()
    }
}

impl Screen for SheetScreen {
    type Command = Option<TilesCommand>;
    const HAS_PICTURE: bool = true;

    fn layer(&self) -> Layer {
        Layer::Screen { name: "tileset", layout: "editor/PickerScreen" }
    }

    fn page(&self, services: &Services) -> Page<Self::Command> {
        let (ids, Area { first, last }) = (self.selected(), self.view.selection);
        let class = |(class, icon): (&'static str, &str)| {
            let has_it =
                |cell| self.tiles.get(self.layout().index_of(cell)).is_none_or(|tile| tile.1 == class);
            let command = Some(TilesCommand::SetClass(self.view, ids.clone(), class));
            let button = services.button(&format!("tileset/{class}"), icon, command);
            Control { is_checked: self.view.selection.rect().cells().all(has_it), ..button }
        };
        let stamp = Stamp::new((last.0 - first.0 + 1) as usize, ids.clone()).map(TilesCommand::Paint);
        let next = TilesCommand::Show(SheetView::of((self.view.index + 1) % self.count));
        let footer = [
            Some(services.button("tileset/paint", "brush", stamp)),
            (self.count > 1).then(|| services.button("tileset/next", "next", Some(next))),
            Some(services.button("campaign/undo", "undo", Some(TilesCommand::History(self.view, true)))),
            Some(services.button("tileset/import", "folder", Some(TilesCommand::AskPath))),
            Some(services.button("tileset/back", "back", None)),
        ];
        Page {
            title: one_line(&self.tileset.name),
            lines: vec![services.say(message!("tileset-advice", count = ids.len()))],
            rows: vec![Row::new(CLASSES.map(class))],
            footer: Row::new(footer.into_iter().flatten()),
            ..Page::default()
        }
    }

    fn run(&mut self, command: Self::Command, _: &mut Services) -> Transition {
        self.answer.give(command.map(EditorCommand::Tiles))
    }

    fn notice(&mut self, notice: &Notice, services: &mut Services) -> Option<Transition> {
        let back = history_key(notice, services)?;
        Some(self.run(Some(TilesCommand::History(self.view, back)), services))
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Services) {
        paint_sheet(
            canvas,
            &self.tiles,
            self.layout(),
            [self.view.selection.first, self.view.selection.last],
        );
    }

    fn handle(&mut self, event: &UiEvent, _: &mut Services) -> Transition {
        let UiEvent::Canvas(event) = *event else { return Transition::Stay };
        match event {
            CanvasEvent::Moved(pixel) => self.pointer = pixel,
            CanvasEvent::Pressed(MouseButton::Left) => {
                self.anchor = Some(self.layout().cell_at(self.pointer))
            }
            CanvasEvent::Released(_) => self.anchor = None,
            CanvasEvent::Wheel(notches) => {
                self.wheel += 2.0 * notches;
                self.view.first_row =
                    (self.view.first_row - self.wheel as i64).clamp(0, self.layout().last_first_row());
                self.wheel = self.wheel.fract();
            }
            _ => {}
        }
        if let Some(anchor) = self.anchor {
            self.view.selection = Area::between(anchor, self.layout().cell_at(self.pointer));
        }
        Transition::Refresh
    }
}
