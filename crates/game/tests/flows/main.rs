//! Whole flows of the game, with no window.

mod adventure;
mod battles;
mod editor;
mod files;
mod menus;
mod player;
mod playing;
mod stored;
mod together;
mod watching;
