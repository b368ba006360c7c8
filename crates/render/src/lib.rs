//! Turns the state of the game into 640 by 360 pixels, with no window and no graphics card.

mod arena;
mod art;
mod backdrop;
mod camera;
mod canvas;
mod compat;
mod crowd;
mod cue;
mod darkness;
mod enlarge;
mod figure;
mod frost;
mod hazards;
mod interface;
mod objects;
mod pad_diagram;
mod particles;
mod plan;
mod poster;
mod scenes;
mod sheet;
mod sparks;
mod stage;
mod tiles;

pub use arena::{BattleLook, DIE, fighter_place, paint_battle};
pub use art::Scenery;
pub use canvas::{Canvas, HEIGHT, WIDTH};
#[allow(deprecated)]
pub use compat::*;
pub use cue::{BeatLook, paint_beat};
pub use enlarge::enlarge;
pub use interface::{has_picture, named_picture};
pub use plan::{Overlay, paint_plan};
pub use poster::level_as_png;
#[doc(hidden)]
pub use scenes::{Actor, paint_encounter, paint_land, paint_marker, paint_scene, paint_traveller};
pub use scenes::{paint_ending, paint_gathering, paint_map, paint_title};
#[doc(hidden)]
pub use sheet::{SheetLayout, paint_sheet};
pub use stage::{Comfort, Stage};
