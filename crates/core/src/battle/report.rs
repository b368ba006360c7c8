//! What a battle tells of itself. The log, the damage numbers and the trace read these. Fighters go by index.

use super::{Affinity, Check, Condition, CreatureId, Opening, Rolled, Scales, SkillId, Source, Verdict};

/// Something that took place in a battle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Report {
    /// A state was entered. During a fighter's turn, `actor` has its index and the agility that gave it its place.
    State {
        name: &'static str,
        round: u16,
        actor: Option<(usize, u16)>,
    },
    Used {
        actor: usize,
        skill: SkillId,
    },
    WindsUp {
        actor: usize,
        skill: SkillId,
    },
    /// `faces` has two dice, of which the second counts only with an edge.
    Rolled {
        roller: usize,
        target: usize,
        check: Check,
        faces: [u8; 2],
        verdict: Verdict,
    },
    /// The dice and modifiers, then the affinity, then each halving, gave `amount`.
    Hurt {
        target: usize,
        rolled: Rolled,
        modifiers: [(Source, i16); 2],
        affinity: Affinity,
        saved: bool,
        guarded: bool,
        amount: u16,
    },
    Healed {
        target: usize,
        rolled: Rolled,
        modifiers: [(Source, i16); 2],
        amount: u16,
    },
    Refreshed {
        target: usize,
        mana: u16,
    },
    Afflicted {
        target: usize,
        condition: Condition,
        turns: u8,
    },
    ShruggedOff {
        target: usize,
        condition: Condition,
    },
    Cured {
        target: usize,
    },
    Poisoned {
        target: usize,
        amount: u16,
    },
    /// A stunned fighter lost its turn.
    Dazed {
        target: usize,
    },
    /// A stun broke a wind-up.
    Interrupted {
        target: usize,
    },
    Fell {
        target: usize,
    },
    Transformed {
        target: usize,
        from: CreatureId,
    },
    /// The battle went on too long, and is lost.
    Exhausted,
    /// A press came in time. What it adds to a roll counts in that roll's first modifier, or in a save's threshold.
    Timed {
        hero: usize,
        is_defence: bool,
    },
    /// The damage that is reported next was scaled.
    Scaled {
        target: usize,
        scales: Scales,
    },
    /// What was earned in the level takes effect.
    Opened {
        opening: Opening,
        skill: SkillId,
    },
    Exposed {
        target: usize,
        blows: u8,
    },
    /// By spikes or thorns.
    Pricked {
        target: usize,
        amount: u16,
    },
    /// Health came back with no roll.
    Mended {
        target: usize,
        amount: u16,
    },
    Regrew {
        target: usize,
    },
    Summoned {
        actor: usize,
        target: usize,
    },
    /// It will explode in this many turns.
    Fizzed {
        actor: usize,
        turns: u8,
    },
}
