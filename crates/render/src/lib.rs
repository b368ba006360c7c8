//! Turns the state of the game into 640 by 360 pixels, with no window and no graphics card.

mod arena;
mod art;
mod backdrop;
mod camera;
mod canvas;
mod figure;
mod particles;
mod plan;
mod scenes;
mod stage;
mod things;
mod tiles;

pub use arena::{Cues, DIE, draw_battle, place};
pub use canvas::{Canvas, HEIGHT, WIDTH};
pub use plan::{Overlay, draw_plan, icon};
pub use scenes::{draw_ending, draw_gathering, draw_map, draw_title, portrait};
pub use stage::{Comfort, Stage};
