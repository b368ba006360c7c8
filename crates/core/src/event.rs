//! What a step reports. Sound, rumble, particles and the trace read these; the rules call nothing back.

use crate::ObjectId;

/// Something that took place during a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameEvent {
    /// What became of a press.
    Press(Move, PressOutcome),
    /// The hero left the ground.
    Jumped,
    /// The hero kicked off a wall.
    WallJumped,
    /// A dash began.
    Dashed,
    /// The hero came down on something.
    Landed,
    /// Spikes or a pit.
    Died,
    /// The hero is back at the checkpoint.
    Respawned,
    /// A checkpoint was lit.
    Checkpoint(ObjectId),
    /// The level is finished.
    Exited,
    /// Interact was pressed at a sign.
    Read(ObjectId),
    /// A spring threw the hero.
    Sprang(ObjectId),
    /// A block began to crumble.
    Crumbled(ObjectId),
    /// A refill gave the dash back.
    Refilled(ObjectId),
    /// A switch was thrown.
    Switched(ObjectId),
    /// A key was picked up.
    TookKey(ObjectId),
    /// A key was spent on a door.
    Unlocked(ObjectId),
    /// A chest was opened.
    Opened(ObjectId),
    /// A coin was picked up.
    TookCoin(ObjectId),
    /// The level's secret was found.
    TookGem(ObjectId),
    /// Interact was pressed at the pedlar.
    Hailed(ObjectId),
    /// Interact was pressed at a checkpoint.
    Rested(ObjectId),
    /// The hero fell too far behind the others, and left the level for a moment.
    Lagged,
    /// The hero came in beside another.
    Rejoined,
    /// The hero touched a monster. The world waits until told how the battle ended.
    Met(ObjectId, Surprise),
}

impl GameEvent {
    /// Its name in the trace.
    pub fn name(self) -> &'static str {
        match self {
            Self::Press(..) => "press",
            Self::Jumped | Self::WallJumped => "jump",
            Self::Dashed => "dash",
            Self::Landed => "land",
            Self::Died => "death",
            Self::Respawned => "respawn",
            Self::Checkpoint(_) => "checkpoint",
            Self::Exited => "exit",
            Self::Read(_) => "sign",
            Self::Sprang(_) => "spring",
            Self::Crumbled(_) => "crumble",
            Self::Refilled(_) => "refill",
            Self::Switched(_) => "switch",
            Self::TookKey(_) => "key",
            Self::Unlocked(_) => "unlock",
            Self::Opened(_) => "chest",
            Self::TookCoin(_) => "coin",
            Self::TookGem(_) => "gem",
            Self::Hailed(_) => "shop",
            Self::Rested(_) => "rest",
            Self::Lagged => "lag",
            Self::Rejoined => "rejoin",
            Self::Met(..) => "encounter",
        }
    }
}

/// A move that a press asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Move {
    Jump,
    Dash,
}

/// What became of a press. Each gets exactly one outcome, which `Buffered` may come before.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PressOutcome {
    /// It fired, after waiting this many steps in the buffer.
    Fired(u8),
    /// It fired in coyote time, this many steps after the ledge.
    Coyote(u8),
    /// It fired off a wall, after waiting this many steps.
    OffWall(u8),
    /// It waits for the ground or a wall.
    Buffered,
    /// Neither came in time.
    Expired,
    /// A newer press took its place in the buffer.
    Replaced,
    /// The dash is spent.
    NoDashLeft,
    /// The hero was on the way back to the checkpoint.
    HeroDown,
}

/// Who caught whom as a battle begins. That side has advantage in the first round.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Surprise {
    /// They met face to face.
    #[default]
    None,
    /// The hero dashed into the monster or landed on it.
    ByParty,
    /// The monster came from behind.
    ByEnemies,
}
