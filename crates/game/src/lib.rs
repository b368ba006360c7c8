//! The running program, with no window.
//!
//! A [`Game`] is given events and the time. It gives back pixels, [`Sounds`] and a [`View`] of what the screens say, in
//! the player's language, so that whole flows are tested without Qt.

mod campaign;
mod devices;
mod fight;
mod game;
mod launch;
mod mailbox;
mod menu;
mod options;
mod play;
mod players;
mod records;
mod saves;
mod screen;
mod screens;
mod settings;
mod solving;
mod sounds;
mod toasts;
mod trace;
mod user_folder;
mod view;
mod words;
mod workbench;

pub use game::{Game, Pace, Window};
pub use launch::Launch;
pub use screen::{Screen, Tab};
pub use screens::menus::clock;
pub use solving::{Answer, SOLVING_BUDGET, solve};
pub use sounds::Sounds;
pub use user_folder::UserFolder;
pub use view::{View, WindowWishes};
pub use words::Words;
