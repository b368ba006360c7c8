//! What stands in a level besides its tiles.

use crate::{Point, Rect, Side};

/// An object's index in its level's list.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObjectId(pub u32);

/// An object of a level, as it is before anything has happened.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Object {
    /// Where it is, or where its patrol starts.
    pub area: Rect,
    /// What it does.
    pub kind: ObjectKind,
}

/// What an object does.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum ObjectKind {
    /// Ends the level.
    Exit,
    /// Where the hero comes back after touching it.
    Checkpoint,
    /// Has something to say.
    Sign(String),
    /// Throws the hero up and gives the dash back.
    Spring,
    /// A one-way platform that carries the hero.
    Platform(Patrol),
    /// A solid block that gives way under the hero, and grows back.
    Crumble,
    /// Gives the dash back in mid-air, and grows back.
    Refill,
    /// Opens a door for good.
    Switch(Option<ObjectId>),
    /// Solid until a switch opens it.
    Door,
    /// Solid until a switch opens it or the hero brings a key.
    LockedDoor,
    /// Opens one locked door.
    Key,
    /// Goes into the party's purse.
    Coin,
    /// A level's secret, worth many coins.
    Gem,
    /// Sells items.
    Shop,
    /// Gives items, once.
    Chest {
        /// The item's id.
        item: String,
        /// How many.
        count: u16,
    },
    /// Starts a battle.
    Monster {
        /// The encounter's id.
        encounter: String,
        /// Where it walks.
        patrol: Patrol,
    },
}

/// A straight trip, there and back for ever. Position depends on the step alone, so it needs no state.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Patrol {
    /// From the start to the far end.
    pub travel: Point,
    /// How long one way takes.
    pub steps: u32,
}

impl Patrol {
    fn leg(self, step: u32) -> (i64, i64) {
        let one_way = i64::from(self.steps.max(1));
        (i64::from(step) % (2 * one_way), one_way)
    }

    /// How far from its start the walker is.
    pub fn offset(self, step: u32) -> Point {
        let (elapsed, one_way) = self.leg(step);
        Point::default().toward(self.travel, one_way - (elapsed - one_way).abs(), one_way)
    }

    /// Where the walker looks. One that stays put looks left, whence heroes come.
    pub fn facing(self, step: u32) -> Side {
        let (elapsed, one_way) = self.leg(step);
        Side::of(self.travel.x * if elapsed < one_way { 1 } else { -1 }).unwrap_or(Side::Left)
    }
}

impl Object {
    /// Its trip, if it moves.
    pub fn patrol(&self) -> Option<Patrol> {
        match self.kind {
            ObjectKind::Platform(patrol) | ObjectKind::Monster { patrol, .. } => Some(patrol),
            _ => None,
        }
    }

    /// Where it is at `step`.
    pub fn area_at(&self, step: u32) -> Rect {
        self.patrol().map_or(self.area, |patrol| self.area.shifted(patrol.offset(step)))
    }

    /// Everywhere it ever is.
    pub fn range(&self) -> Rect {
        self.patrol().map_or(self.area, |patrol| self.area.union(self.area.shifted(patrol.travel)))
    }
}
