//! What each screen says. These functions read the game and change nothing.

pub mod adventure;
pub mod battle;
pub mod bindings;
pub mod dial;
pub mod editor;
pub mod forms;
pub mod hud;
pub mod menus;
pub mod monitor;
pub mod options;
pub mod party;
mod prompts;

use gambade_files::Message;
use gambade_hmi::gambade::KeyBindings;
use gambade_hmi::{InputModule, Layout};

use crate::Words;
use crate::game::Command;
use crate::menu::{Control, Kind};
use crate::options::Options;

/// All that a screen may look at.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub words: &'a Words,
    pub options: &'a Options,
    pub bindings: &'a KeyBindings,
    pub input: &'a InputModule,
    pub layout: &'a Layout,
}

impl Context<'_> {
    pub fn say(&self, message: Message) -> String {
        self.words.text(&message)
    }

    /// The button `menu/play` says the message `menu-play`.
    pub fn button(&self, id: &str, command: Command) -> Control {
        Control::new(Kind::Button, id, self.words.get(&id.replace('/', "-")), command)
    }
}
