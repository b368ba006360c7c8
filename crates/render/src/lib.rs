//! Turns the state of the game into 640 by 360 pixels, with no window and no graphics card.

mod arena;
mod art;
mod backdrop;
mod camera;
mod canvas;
mod compat;
mod enlarge;
mod figure;
mod objects;
mod pad_diagram;
mod particles;
mod plan;
mod scenes;
mod stage;
mod tiles;

pub use arena::{BattleLook, DIE, draw_battle, place};
pub use art::{has_picture, named_picture};
pub use canvas::{Canvas, HEIGHT, WIDTH};
#[allow(deprecated)]
pub use compat::*;
pub use enlarge::enlarge;
pub use plan::{Overlay, draw_plan, icon};
pub use scenes::{draw_ending, draw_gathering, draw_map, draw_title_scenery};
pub use stage::{Comfort, Stage};
