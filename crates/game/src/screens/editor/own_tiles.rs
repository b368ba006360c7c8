//! Bringing in a tileset from a PNG file, and what its sheet asks for.

use std::path::PathBuf;

use gambade_editor::{Editor, Stamp};
use gambade_files::message;

use super::Command;
use super::sheet::{SheetScreen, SheetView};
use crate::screens::Transition;
use crate::screens::dialogs::{Answer, TextPrompt, pictures};
use crate::services::Services;

#[derive(Debug, Clone, PartialEq)]
pub enum TilesCommand {
    /// The sheets, or else a way to bring one in.
    Show(SheetView),
    AskPath,
    Browse,
    AskSide(PathBuf),
    /// With tiles of this many pixels a side.
    Import(u32),
    /// To the selected tiles of a sheet, which then shows again.
    SetClass(SheetView, Vec<u32>, &'static str),
    Paint(Stamp),
    /// Undoes a step or else redoes one, and shows the sheet again if it is still there.
    History(SheetView, bool),
}

#[derive(Default)]
pub struct OwnTiles {
    /// The image whose tile size is being asked.
    image: PathBuf,
}

impl OwnTiles {
    pub fn run(
        &mut self,
        command: TilesCommand,
        editor: &mut Editor,
        answer: &Answer<Command>,
        services: &mut Services,
    ) -> Transition {
        use TilesCommand as C;
        editor.rest();
        let next = match command {
            C::Show(_) if editor.document.own_tilesets().is_empty() => C::AskPath,
            C::Show(view) => return Transition::push(SheetScreen::new(view, &mut editor.document, answer)),
            C::AskPath => {
                let prompt = TextPrompt::new(answer, "editor-tileset-path", String::new(), |text| {
                    pictures::typed(text).map(|path| Command::Tiles(C::AskSide(path)))
                });
                return Transition::push(prompt.with_browse(Command::Tiles(C::Browse)));
            }
            C::Browse => return pictures::browse(answer, |path| Command::Tiles(C::AskSide(path)), services),
            C::AskSide(image) => {
                self.image = image;
                return Transition::push(TextPrompt::new(answer, "editor-tile-side", "16".into(), |text| {
                    let side = text.split(['x', 'X', '×', ' ']).next().and_then(|side| side.parse().ok());
                    side.map(|side| Command::Tiles(C::Import(side)))
                        .ok_or_else(|| message!("editor-one-number"))
                }));
            }
            C::Import(side) => {
                // A copy beside the levels goes wherever they are sent.
                let copy = pictures::copy_into(&services.levels_folder(), &self.image);
                if services
                    .report(copy.and_then(|copy| editor.document.import_tileset(&copy, side)))
                    .is_none()
                {
                    return Transition::Stay;
                }
                C::Show(SheetView::of(editor.document.own_tilesets().len() - 1))
            }
            C::SetClass(view, ids, class) => {
                let first_id = editor.document.own_tilesets()[view.index].first_id;
                if let Err(cause) = editor.document.set_tile_class(first_id, &ids, class) {
                    services.tell(message!("editor-refused", cause = cause));
                }
                let sheet = self.run(C::Show(view), editor, answer, services);
                return sheet.then(Transition::focus(format!("tileset/{class}")));
            }
            C::History(view, back) => {
                editor.step_through_history(back);
                if view.index >= editor.document.own_tilesets().len() {
                    return Transition::Stay;
                }
                C::Show(view)
            }
            C::Paint(stamp) => {
                editor.choose_stamp(stamp);
                return Transition::Stay;
            }
        };
        self.run(next, editor, answer, services)
    }
}
