//! What several screens share: a game of the adventure, a level being played, and a battle.

mod banter;
mod campaign;
mod fight;
mod level_ref;
mod party;
mod play;
mod recording;
mod show;

use std::cell::RefCell;
use std::rc::Rc;

pub use campaign::Campaign;
pub use fight::{FLOAT_STEPS, Fight};
pub use level_ref::LevelRef;
pub use party::PartyRef;
pub use play::{Mode, Play};
pub use recording::Recording;
pub use show::Press;

/// Held by each open screen that needs it, and dropped with the last.
pub type Shared<T> = Rc<RefCell<T>>;

pub fn share<T>(value: T) -> Shared<T> {
    Rc::new(RefCell::new(value))
}
