//! What players can do to a run.

use std::ops::Deref;

use crate::battle::{BattleOptions, Order, OutfitChange, SkillId};
use crate::{Assists, MOST_PLAYERS, PlayerInput, TalentInput};

/// What the players tell a run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum RunCommand {
    /// A sixtieth of a second of the level.
    Step(Inputs),
    Order(Order),
    /// Back to the checkpoint, rested, even from a battle.
    Retry,
    /// These assists, from now on.
    Assist(Assists),
    /// An item on a hero, outside a battle.
    Use {
        item: SkillId,
        member: usize,
    },
    Buy {
        item: SkillId,
        price: u32,
    },
    /// Whether the press that a blow waits for came in time.
    Timed(bool),
    /// These options, from now on.
    BattleOptions(BattleOptions),
    /// A charm or a gift, outside a battle.
    Outfit(OutfitChange),
}

/// One step's input for each player, from one to [`MOST_PLAYERS`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Inputs {
    each: [PlayerInput; MOST_PLAYERS],
    talents: [TalentInput; MOST_PLAYERS],
    /// How many play besides player one.
    others: u8,
}

impl Inputs {
    /// A player's use of the talents.
    pub fn talent(&self, player: usize) -> TalentInput {
        self.talents[player]
    }
}

/// As for [`PlayerInput`]s alone.
impl FromIterator<(PlayerInput, TalentInput)> for Inputs {
    fn from_iter<I: IntoIterator<Item = (PlayerInput, TalentInput)>>(players: I) -> Self {
        let mut inputs = Self::default();
        for (index, input) in players.into_iter().take(MOST_PLAYERS).enumerate() {
            ((inputs.each[index], inputs.talents[index]), inputs.others) = (input, index as u8);
        }
        inputs
    }
}

impl Deref for Inputs {
    type Target = [PlayerInput];

    fn deref(&self) -> &[PlayerInput] {
        &self.each[..=usize::from(self.others)]
    }
}

/// None gives one idle player, and any past the most are left out.
impl FromIterator<PlayerInput> for Inputs {
    fn from_iter<I: IntoIterator<Item = PlayerInput>>(players: I) -> Self {
        players.into_iter().map(|input| (input, TalentInput::default())).collect()
    }
}

/// A lone player's step.
impl From<PlayerInput> for RunCommand {
    fn from(input: PlayerInput) -> Self {
        Self::Step(Inputs::from_iter([input]))
    }
}
