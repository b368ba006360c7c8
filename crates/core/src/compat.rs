//! Released names that have since been replaced. Nothing in Gambade uses them.
//!
//! An enum or a tuple struct is renamed by `use`, as a type alias would hide its variants or its constructor.

use crate::battle::Battle;
use crate::{GameEvent, Level, Object, ObjectId, Run, RunConfig};

#[deprecated = "use `GameEvent`"]
pub use crate::GameEvent as Happening;
#[deprecated = "use `ObjectId`"]
pub use crate::ObjectId as ThingId;
#[deprecated = "use `ObjectKind`"]
pub use crate::ObjectKind as Kind;
#[deprecated = "use `PressOutcome`"]
pub use crate::PressOutcome as Fate;
#[deprecated = "use `RunCommand`"]
pub use crate::RunCommand as Cue;

/// An object of a level.
#[deprecated = "use `Object`"]
pub type Thing = Object;
/// All that a run starts from.
#[deprecated = "use `RunConfig`"]
pub type Terms = RunConfig;

impl Level {
    /// Every object.
    #[deprecated = "use `objects`"]
    pub fn things(&self) -> &[Object] {
        self.objects()
    }

    /// One object.
    #[deprecated = "use `object`"]
    pub fn thing(&self, id: ObjectId) -> &Object {
        self.object(id)
    }
}

impl Run {
    /// What it started from.
    #[deprecated = "use `config`"]
    pub fn terms(&self) -> &RunConfig {
        self.config()
    }

    /// What the last command brought about.
    #[deprecated = "use `events`"]
    pub fn happenings(&self) -> impl Iterator<Item = (usize, GameEvent)> + Clone {
        self.events()
    }
}

impl Battle {
    /// Runs on, with no animation.
    #[deprecated = "use `skip_animations`"]
    pub fn hurry(&mut self) {
        self.skip_animations();
    }
}
