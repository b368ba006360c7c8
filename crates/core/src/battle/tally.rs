//! Plays battles to their end, and sums up how they go.

use super::*;

/// Sums over many battles.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Tally {
    pub runs: u64,
    pub wins: u64,
    pub rounds: u64,
    /// The heroes' health at the end, and the most that they could have had.
    pub health: (u64, u64),
    /// Items at the end, before any loot.
    pub items: u64,
}

impl Tally {
    /// Plays a battle until it is won or lost, and adds it. `is_timed` is asked about each press.
    pub fn play(
        &mut self,
        battle: &mut Battle,
        mut choose: impl FnMut(&Battle) -> (Action, usize),
        mut is_timed: impl FnMut() -> bool,
    ) {
        let loot = loop {
            battle.skip_animations();
            battle.arena.reports.clear();
            match &battle.state {
                _ if battle.awaits_press() => _ = battle.judge_press(is_timed()),
                State::Victory(victory) => break Some(victory.rewards.loot.len()),
                State::Lost(_) | State::Closing(_) => break None,
                State::Dialogue(_) => _ = battle.order(Order::Continue),
                State::Selection(_) => _ = battle.order(Order::Back),
                _ => {
                    let (action, target) = choose(battle);
                    battle.order(Order::Choose(action));
                    battle.order(Order::Target(target));
                }
            }
        };
        let (arena, heroes) = (&battle.arena, battle.arena.fighters.iter().filter(|fighter| fighter.is_hero));
        self.runs += 1;
        self.wins += u64::from(loot.is_some());
        self.rounds += u64::from(arena.round());
        self.health = heroes.fold(self.health, |sum, hero| {
            (sum.0 + u64::from(hero.health), sum.1 + u64::from(hero.most_health))
        });
        self.items += arena
            .party
            .bag
            .iter()
            .map(|&(_, count)| u64::from(count))
            .sum::<u64>()
            .saturating_sub(loot.unwrap_or(0) as u64);
    }
}
