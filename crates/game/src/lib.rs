//! The running program, with no window.
//!
//! A [`Game`] is given events and the time. It gives back pixels, [`Sounds`] and a view of what the screens say, in
//! the player's language, so that whole flows are tested without Qt.

mod compat;
mod format;
mod gallery;
mod game;
mod launch;
mod model;
#[doc(hidden)]
pub mod packs;
#[doc(hidden)]
pub mod report;
mod screen_name;
#[allow(missing_docs)]
mod screens;
mod services;
mod solving;
mod stack;
#[doc(hidden)]
pub mod ui;
mod user_folder;
#[doc(hidden)]
pub mod view;

#[allow(deprecated)]
pub use compat::{Screen, View, Window, WindowWishes, Words};
pub use format::clock;
#[doc(hidden)]
pub use gallery::Gallery;
pub use game::{Game, Pace};
pub use launch::Launch;
pub use screen_name::{ScreenName, Tab};
pub use services::{Sounds, Translations, WindowShape};
#[doc(hidden)]
pub use solving::quickest;
pub use solving::{Answer, Route, SOLVING_BUDGET, solve, solve_with};
pub use user_folder::UserFolder;
pub use view::WindowSettings;
