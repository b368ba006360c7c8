//! Whole flows of the game, with no window.

mod battles;
mod files;
mod menus;
mod player;
mod playing;
