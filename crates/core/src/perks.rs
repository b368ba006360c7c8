//! What charms and gifts do, in levels and in battles.

use std::ops::Index;

use crate::{Moves, STEPS_PER_SECOND, Tuning};

macro_rules! perks {
    ($($(#[$doc:meta])* $perk:ident = $name:literal,)+) => {
        /// One thing that a charm or a gift improves, for the whole party.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Perk { $($(#[$doc])* $perk,)+ }

        const COUNT: usize = [$($name),+].len();

        impl Perk {
            /// Each with its name in the files.
            pub const NAMED: &[(&str, Self)] = &[$(($name, Self::$perk)),+];
        }
    };
}

perks! {
    /// After a fight that a stomp opened, the hero is thrown up at this many tiles a second.
    StompBounce = "stomp_bounce",
    /// Steps more of coyote time and of jump buffer.
    Grace = "grace",
    /// Percent slower down a wall.
    Grip = "grip",
    /// Tiles from which a coin is taken.
    Magnet = "magnet",
    /// Seconds more for a leaf.
    LeafTime = "leaf_time",
    /// Percent further for a dagger.
    DaggerRange = "dagger_range",
    /// Percent slower down in a glide.
    Glide = "glide",
    /// Percent faster up from a pound.
    PoundBounce = "pound_bounce",
    /// Percent faster in water.
    Swim = "swim",
    /// Tiles more of light in the dark.
    Light = "light",
    /// Percent faster off a spring.
    Spring = "spring",
    /// Percent less of the sideways push of wind and currents.
    Anchor = "anchor",
    /// Percent longer on a crumbling block.
    SoftStep = "soft_step",
    /// No monster ambushes the party.
    Alert = "alert",
    /// Steps more for a dash.
    DashLength = "dash_length",
    /// Percent less drag above a run.
    Momentum = "momentum",
    /// False walls glint.
    Secrets = "secrets",
    /// Percent faster on foot.
    Run = "run",
    /// Percent sooner back, for refills and crumbled blocks.
    Regrow = "regrow",
    /// Steps more for which a held jump rises.
    JumpHold = "jump_hold",
    /// Added to physical attack rolls.
    Accuracy = "accuracy",
    /// Added to physical damage.
    Power = "power",
    /// Added to magical rolls, damage and healing.
    Magic = "magic",
    /// Added to armour.
    Armour = "armour",
    /// Added to saving throws.
    Save = "save",
    /// Added to agility.
    Agility = "agility",
    /// Added to the roll of a timed blow.
    Timing = "timing",
    /// Percent more off a blow that is met in time.
    Soften = "soften",
    /// Given to each special as a battle begins.
    Charge = "charge",
    /// Mana given at each hero's turn.
    ManaFlow = "mana_flow",
    /// Health given at each hero's turn.
    Regeneration = "regeneration",
    /// Added to healing.
    Healing = "healing",
    /// Percent more coins from a fight.
    Coins = "coins",
    /// Added to fire damage.
    Fire = "fire",
    /// Added to ice damage.
    Ice = "ice",
    /// Added to lightning damage.
    Lightning = "lightning",
    /// Added to light damage.
    Radiance = "radiance",
    /// Spiked enemies do not prick.
    Gloves = "gloves",
    /// Flight is no shelter from a close blow.
    Reach = "reach",
    /// Percent of an enemy's shielding that is ignored.
    Pierce = "pierce",
    /// Damage to an enemy that lands a close blow.
    Thorns = "thorns",
    /// A stomp stuns the first enemy.
    StompStun = "stomp_stun",
    /// Added to an opening's damage.
    Openings = "openings",
    /// Percent more damage to an exposed enemy.
    Exposure = "exposure",
    /// Charms more that can be worn.
    Slots = "slots",
}

impl Perk {
    /// Whether it acts in levels rather than in battles.
    pub fn is_for_levels(self) -> bool {
        (self as usize) < Self::Accuracy as usize
    }
}

/// An amount of each [`Perk`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Perks([u8; COUNT]);

impl Default for Perks {
    fn default() -> Self {
        Self([0; COUNT])
    }
}

impl Index<Perk> for Perks {
    type Output = u8;

    fn index(&self, perk: Perk) -> &u8 {
        &self.0[perk as usize]
    }
}

/// Amounts add up, to [`Perks::MOST`].
impl FromIterator<(Perk, u8)> for Perks {
    fn from_iter<I: IntoIterator<Item = (Perk, u8)>>(amounts: I) -> Self {
        let mut perks = Self::default();
        for (perk, amount) in amounts {
            perks.0[perk as usize] = perks[perk].saturating_add(amount).min(Self::MOST);
        }
        perks
    }
}

impl Perks {
    /// Of any one.
    pub const MOST: u8 = 100;

    pub(crate) fn more(&self, perk: Perk, value: impl Into<i64>) -> i64 {
        value.into() * (100 + i64::from(self[perk])) / 100
    }

    pub(crate) fn less(&self, perk: Perk, value: impl Into<i64>) -> i64 {
        value.into() * (100 - i64::from(self[perk])) / 100
    }

    pub(crate) fn tuning(&self, base: &Tuning) -> Tuning {
        Tuning {
            run_speed: self.more(Perk::Run, base.run_speed) as u16,
            overspeed_drag: self.less(Perk::Momentum, base.overspeed_drag) as u16,
            jump_hold_steps: base.jump_hold_steps.saturating_add(self[Perk::JumpHold]),
            coyote_steps: base.coyote_steps.saturating_add(self[Perk::Grace]),
            jump_buffer_steps: base.jump_buffer_steps.saturating_add(self[Perk::Grace]),
            dash_steps: base.dash_steps.saturating_add(self[Perk::DashLength]),
            wall_slide_speed: self.less(Perk::Grip, base.wall_slide_speed) as u16,
            spring_speed: self.more(Perk::Spring, base.spring_speed) as u16,
            crumble_steps: self.more(Perk::SoftStep, base.crumble_steps).min(255) as u8,
            regrow_steps: self.less(Perk::Regrow, base.regrow_steps) as u8,
            ..base.clone()
        }
    }

    pub(crate) fn moves(&self, base: Moves) -> Moves {
        Moves {
            dagger_steps: self.more(Perk::DaggerRange, base.dagger_steps).min(255) as u8,
            pound_bounce_speed: self.more(Perk::PoundBounce, base.pound_bounce_speed) as u16,
            glide_speed: self.less(Perk::Glide, base.glide_speed) as u16,
            leaf_steps: base
                .leaf_steps
                .saturating_add(u16::from(self[Perk::LeafTime]) * STEPS_PER_SECOND as u16),
            ..base
        }
    }
}
