//! What stands in a level besides its tiles. Each kind has its [`Behaviour`] in a file of its own.

mod behaviour;
mod brazier;
mod chaser;
mod checkpoint;
mod chest;
mod cracked;
mod crumble;
mod door;
mod exit;
mod faller;
mod flow;
mod ghost;
mod monster;
mod pickup;
mod platform;
mod refill;
mod rope;
mod saw;
mod scenery;
mod shooter;
mod spring;
mod switch;
mod trip;

use crate::Rect;
pub use behaviour::Activity;
pub(crate) use behaviour::{Behaviour, Contact, Site, Solidity};
pub use brazier::Brazier;
pub use chaser::Chaser;
pub use faller::Faller;
pub use flow::{Current, Water, Wind};
pub use ghost::Ghost;
pub use scenery::Light;
pub use shooter::Shooter;
use trip::Trip;
pub use trip::{Path, Patrol};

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
    /// A platform that follows a path.
    PathPlatform(Path),
    /// A monster that follows a path.
    PathMonster {
        /// The encounter's id.
        encounter: String,
        /// Where it goes.
        path: Path,
    },
    /// Kills, as it follows its path.
    Saw(Path),
    /// Pushes sideways, and lifts a glider.
    Wind(Wind),
    /// Carries the hero along.
    Current(Current),
    /// Lets the hero swim.
    Water(Water),
    /// Shakes and falls when a hero passes under it.
    Faller(Faller),
    /// Fires at a steady beat.
    Shooter(Shooter),
    /// A deadly front that crosses its area.
    Chaser(Chaser),
    /// Hides all that no light shows.
    Darkness,
    /// Shows what is around it in the dark.
    Light(Light),
    /// Solid until it is pounded.
    Cracked,
    /// Once lit, it gives light and may open a door.
    Brazier(Brazier),
    /// Looks like the ground, and fades when it is entered.
    FalseWall,
    /// A ledge that hangs until a dagger cuts it down.
    Rope,
    /// Shows a move, over and over.
    Ghost(Ghost),
}

impl ObjectKind {
    pub(crate) fn behaviour(&self) -> &dyn Behaviour {
        match self {
            Self::Exit => &exit::Exit,
            Self::Checkpoint => &checkpoint::Checkpoint,
            Self::Sign(_) => &scenery::Sign,
            Self::Shop => &scenery::Shop,
            Self::Spring => &spring::Spring,
            Self::Platform(_) | Self::PathPlatform(_) => &platform::Platform,
            Self::Crumble => &crumble::Crumble,
            Self::Refill => &refill::Refill,
            Self::Switch(_) => &switch::Switch,
            Self::Door | Self::LockedDoor => &door::Door,
            Self::Key => &pickup::Key,
            Self::Coin => &pickup::Coin,
            Self::Gem => &pickup::Gem,
            Self::Chest { .. } => &chest::Chest,
            Self::Monster { .. } | Self::PathMonster { .. } => &monster::Monster,
            Self::Saw(_) => &saw::Saw,
            Self::Wind(wind) => wind,
            Self::Current(current) => current,
            Self::Water(water) => water,
            Self::Faller(faller) => faller,
            Self::Shooter(shooter) => shooter,
            Self::Chaser(chaser) => chaser,
            Self::Darkness => &scenery::Darkness,
            Self::Light(light) => light,
            Self::Cracked => &cracked::Cracked,
            Self::Brazier(brazier) => brazier,
            Self::FalseWall => &scenery::FalseWall,
            Self::Rope => &rope::Rope,
            Self::Ghost(ghost) => ghost,
        }
    }

    /// The id of the battle that it starts.
    pub fn encounter(&self) -> Option<&str> {
        match self {
            Self::Monster { encounter, .. } | Self::PathMonster { encounter, .. } => Some(encounter),
            _ => None,
        }
    }

    /// The door that it opens.
    pub fn door(&self) -> Option<ObjectId> {
        match self {
            Self::Switch(door) | Self::Brazier(Brazier { door, .. }) => *door,
            _ => None,
        }
    }
}

impl Object {
    /// Its trip, if that is straight.
    pub fn patrol(&self) -> Option<Patrol> {
        match self.kind {
            ObjectKind::Platform(patrol) | ObjectKind::Monster { patrol, .. } => Some(patrol),
            _ => None,
        }
    }

    /// The path that it follows.
    pub fn path(&self) -> Option<&Path> {
        match &self.kind {
            ObjectKind::PathPlatform(path) | ObjectKind::PathMonster { path, .. } | ObjectKind::Saw(path) => {
                Some(path)
            }
            _ => None,
        }
    }

    pub(crate) fn trip(&self) -> Option<Trip<'_>> {
        self.patrol().map(Trip::Straight).or_else(|| self.path().map(Trip::Along))
    }

    /// Where its trip has it at `step`, if no hero has died.
    pub fn area_at(&self, step: u32) -> Rect {
        self.trip().map_or(self.area, |trip| self.area.shifted(trip.offset(step)))
    }

    /// Everywhere that its trip takes it.
    pub fn range(&self) -> Rect {
        self.trip().map_or(self.area, |trip| trip.range(self.area))
    }
}
