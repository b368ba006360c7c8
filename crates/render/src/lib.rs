//! Turns the state of the game into 640 by 360 pixels, with no window and no graphics card.

mod arena;
mod art;
mod backdrop;
mod camera;
mod canvas;
mod particles;
mod plan;
mod stage;
mod things;
mod tiles;
mod title;

pub use arena::{Cues, DIE, draw_battle, place};
pub use canvas::{Canvas, HEIGHT, WIDTH};
pub use plan::{Overlay, draw_plan, icon};
pub use stage::{Cast, Stage};
pub use title::draw_title;
