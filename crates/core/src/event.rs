//! What a step reports. Sound, rumble, particles and the trace read these; the rules call nothing back.

use crate::{ObjectId, Talent};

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
    /// One of the rules of momentum worked.
    Technique(Technique),
    /// A technique or a talent was tried, and did not work.
    Missed(Miss),
    /// Another hero took the lead.
    Swapped,
    /// A talent began.
    Used(Talent),
    /// A pound met the ground.
    Slammed,
    /// The hero bounced off spikes, a monster or a friend.
    Bounced,
    /// A dagger hit something.
    Struck,
    /// The hero made a stroke in water.
    Swam,
    /// A cracked block was broken.
    Broke(ObjectId),
    /// A brazier was lit.
    Lit(ObjectId),
    /// A rope was cut.
    Cut(ObjectId),
    /// A false wall was found out.
    Revealed(ObjectId),
    /// A monster was dazed or wounded, which will open its fight.
    Marked(ObjectId),
    /// The hero came into wind, water or the dark, or close to a light or a saw.
    Entered(ObjectId),
    /// A danger woke up.
    Woke(ObjectId),
    /// A shooter near the hero fired.
    Shot(ObjectId),
    /// What fell hit the ground near the hero.
    Shattered(ObjectId),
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
            Self::Technique(technique) => technique.name(),
            Self::Missed(_) => "miss",
            Self::Swapped => "swap",
            Self::Used(talent) => talent.name(),
            Self::Slammed => "slam",
            Self::Bounced => "bounce",
            Self::Struck => "strike",
            Self::Swam => "swim",
            Self::Broke(_) => "break",
            Self::Lit(_) => "light",
            Self::Cut(_) => "cut",
            Self::Revealed(_) => "reveal",
            Self::Marked(_) => "mark",
            Self::Entered(_) => "enter",
            Self::Woke(_) => "wake",
            Self::Shot(_) => "shot",
            Self::Shattered(_) => "shatter",
        }
    }
}

/// A way to gain speed, or to keep it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Technique {
    /// A jump out of a dash along the ground.
    LongJump,
    /// A jump out of a dash that slants into the ground.
    Skim,
    /// A jump off a wall during an upward dash.
    WallBounce,
    /// A jump that takes a platform's speed.
    Lift,
    /// A jump soon enough after landing to keep the speed.
    Hop,
    /// Speed that came back past a wall's edge.
    Graze,
    /// A dash that waited for its refill.
    EarlyDash,
}

impl Technique {
    /// In the trace and in messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::LongJump => "long-jump",
            Self::Skim => "skim",
            Self::WallBounce => "wall-bounce",
            Self::Lift => "lift",
            Self::Hop => "hop",
            Self::Graze => "graze",
            Self::EarlyDash => "early-dash",
        }
    }
}

/// Why a technique or a talent did not work.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Miss {
    /// The jump came this many steps too late.
    Late(Technique, u8),
    /// The dash met no ground in time, or no wall.
    NothingToJumpFrom(Technique),
    /// The dagger is still in flight, the leaf needs air and a landing, or water is in the way.
    NotNow(Talent),
    /// The level has no talents, or the hero has none.
    NoTalent,
    /// No other hero is free.
    NobodyFree,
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
