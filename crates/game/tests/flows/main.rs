//! Whole flows of the game, with no window.

mod adventure;
mod battles;
mod campaigns;
mod compat;
mod controls;
mod depth;
mod editor;
mod files;
mod fitting;
mod keeping;
mod maker;
mod menus;
mod pack_faults;
mod pack_files;
mod pack_making;
mod packs;
mod player;
mod playing;
mod released;
mod returning;
mod stored;
mod together;
mod watching;
