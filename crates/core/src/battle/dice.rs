//! Dice, and the seeded source of every roll.

use std::fmt;
use std::hash::{Hash, Hasher};

use rand_pcg::Pcg32;
use rand_pcg::rand_core::RngCore;

/// Such as `2d6+1`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Dice {
    count: u8,
    sides: u8,
    pub bonus: i16,
}

impl Dice {
    /// The most dice in one expression. A critical hit rolls twice as many.
    pub const MOST: u8 = 12;

    /// Reads `2d6+1`, `d20` or `7`, in any case and with any spaces around the signs.
    ///
    /// `None` past [`Self::MOST`] dice, outside 2 to 100 sides, or with a bonus past 999.
    pub fn parse(text: &str) -> Option<Self> {
        let number = |text: &str| {
            Some(text.trim())
                .filter(|text| text.bytes().all(|byte| byte.is_ascii_digit()))?
                .parse::<i16>()
                .ok()
        };
        let bonus = |text| number(text).filter(|bonus| *bonus <= 999);
        let Some((count, rest)) = text.split_once(['d', 'D']) else {
            return Some(Self { count: 0, sides: 2, bonus: bonus(text)? });
        };
        let (sides, bonus) = match rest.split_once(['+', '-']) {
            Some((sides, after)) => (sides, bonus(after)? * if rest.contains('-') { -1 } else { 1 }),
            None => (rest, 0),
        };
        let count = if count.trim().is_empty() { 1 } else { number(count)? };
        let sides = number(sides).filter(|sides| (2..=100).contains(sides))? as u8;
        (1..=Self::MOST.into()).contains(&count).then_some(Self { count: count as u8, sides, bonus })
    }

    /// The least and the most that the dice alone can show.
    pub fn span(self, critical: bool) -> (i32, i32) {
        let count = i32::from(self.count) << u8::from(critical);
        (count, count * i32::from(self.sides))
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.count, self.bonus) {
            (0, bonus) => write!(out, "{bonus}"),
            (count, 0) => write!(out, "{count}d{}", self.sides),
            (count, bonus) => write!(out, "{count}d{}{bonus:+}", self.sides),
        }
    }
}

/// Dice as they fell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rolled {
    /// What was rolled.
    pub dice: Dice,
    count: u8,
    faces: [u8; 2 * Dice::MOST as usize],
}

impl Rolled {
    /// What each die shows.
    pub fn faces(&self) -> &[u8] {
        &self.faces[..self.count.into()]
    }

    /// With the expression's own bonus.
    pub fn total(&self) -> i32 {
        self.faces().iter().map(|&face| i32::from(face)).sum::<i32>() + i32::from(self.dice.bonus)
    }
}

/// Whether a d20 is rolled twice, and which is kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Edge {
    None,
    Advantage,
    Disadvantage,
}

impl Edge {
    /// However many reasons there are for each, they do not stack, and they cancel.
    pub fn of(advantage: bool, disadvantage: bool) -> Self {
        match (advantage, disadvantage) {
            (true, false) => Self::Advantage,
            (false, true) => Self::Disadvantage,
            _ => Self::None,
        }
    }

    /// The die that counts.
    pub fn keep(self, [first, second]: [u8; 2]) -> u8 {
        match self {
            Self::None => first,
            Self::Advantage => first.max(second),
            Self::Disadvantage => first.min(second),
        }
    }

    /// In how many of the 400 ways that two dice fall the kept one shows at least `face`.
    pub(crate) fn ways_to_reach(self, face: i32) -> u16 {
        let good = (21 - face).clamp(0, 20) as u16;
        match self {
            Self::None => good * 20,
            Self::Advantage => 400 - (20 - good) * (20 - good),
            Self::Disadvantage => good * good,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Rng(Pcg32);

/// The generator keeps its state to itself, so its next rolls stand for it.
impl Hash for Rng {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.clone().next_u64().hash(hasher);
    }
}

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(rand_pcg::rand_core::SeedableRng::seed_from_u64(seed))
    }

    /// From 0 to `count - 1`, and 0 when `count` is 0. The bias is below one in forty million.
    pub fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(count)) >> 32) as u32
    }

    pub fn two_d20(&mut self) -> [u8; 2] {
        [(); 2].map(|()| 1 + self.below(20) as u8)
    }

    pub fn roll(&mut self, dice: Dice, critical: bool) -> Rolled {
        let mut rolled = Rolled { dice, count: dice.count << u8::from(critical), faces: Default::default() };
        rolled.faces[..rolled.count.into()].fill_with(|| 1 + self.below(dice.sides.into()) as u8);
        rolled
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dice_are_read_as_people_type_them() {
        let read = |text| Dice::parse(text).map(|dice| dice.to_string());
        let good = ["2d6+1", " 2 D 6 - 1 ", "d20", "7"].map(|text| read(text).unwrap());
        assert_eq!(good, ["2d6+1", "2d6-1", "1d20", "7"]);
        for bad in [
            "", "d", "2d", "0d6", "13d6", "1d1", "1d101", "2d6+", "2d6+-1", "2d6+1+1", "-1d6", "2d6+1000",
            "1 2d6", "²d6",
        ] {
            assert_eq!(read(bad), None, "{bad}");
        }
    }
}
