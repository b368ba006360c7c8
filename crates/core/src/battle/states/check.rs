//! Between two turns: clears the fallen, ticks conditions and finds the next actor.

use super::*;
use crate::Perk;

/// How long a poison's bite or a lost turn stays on screen.
const PAUSE: u8 = 24;
/// A battle that nobody can win is lost after this many rounds, so that every battle ends.
const MOST_ROUNDS: u16 = 200;

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Checking {
    /// Set once the actor's conditions have done something to look at.
    pause: Option<Timer>,
}

impl Behaviour for Checking {
    fn advance(&mut self, rules: &Rules, arena: &mut Arena, skipping: bool) -> Option<State> {
        if let Some(pause) = &mut self.pause {
            return pause.tick(PAUSE, skipping).then(|| give_turn(arena));
        }
        arena.wither_parts();
        (0..arena.fighters.len()).for_each(|index| settle(rules, arena, index));
        if arena.standing(true).next().is_none() {
            return Some(State::Lost(lost::Lost));
        }
        if arena.standing(false).next().is_none() {
            return Some(State::Victory(victory::Victory::claim(rules, arena)));
        }
        if let Some(dialogue) = dialogue::Dialogue::due(rules, arena) {
            return Some(State::Dialogue(dialogue));
        }
        let Some(actor) = arena.pass_turn() else {
            if arena.round() == MOST_ROUNDS {
                arena.reports.push(Report::Exhausted);
                return Some(State::Lost(lost::Lost));
            }
            arena.regrow();
            arena.begin_round(rules);
            return None;
        };
        self.pause = tick_conditions(rules, arena, actor).then(Timer::default);
        self.pause.is_none().then(|| give_turn(arena))
    }
}

/// Puts a fighter back at its place, lays it down, or takes it to its next phase.
fn settle(rules: &Rules, arena: &mut Arena, target: usize) {
    let fighter = &mut arena.fighters[target];
    if fighter.is_standing() {
        fighter.state = FighterState::Normal;
        if let Some((_, next)) =
            rules[fighter.creature].next_phase.filter(|&(percent, _)| fighter.is_at_or_below(percent))
        {
            arena
                .reports
                .push(Report::Transformed { target, from: std::mem::replace(&mut fighter.creature, next) });
        }
    } else if std::mem::replace(&mut fighter.state, FighterState::Fallen) != FighterState::Fallen {
        (fighter.conditions, fighter.winding_up) = Default::default();
        arena.reports.push(Report::Fell { target });
        arena.follow_fall(target);
    }
}

/// Says whether they did anything.
fn tick_conditions(rules: &Rules, arena: &mut Arena, target: usize) -> bool {
    let fighter = &mut arena.fighters[target];
    fighter.at_turn_start = fighter.conditions;
    fighter.conditions = fighter.conditions.map(|turns| turns.saturating_sub(1));
    let (poisoned, stunned) = (fighter.acts_with(Condition::Poison), fighter.acts_with(Condition::Stun));
    if poisoned {
        fighter.health = fighter.health.saturating_sub(rules.balance.poison_damage);
        arena.reports.push(Report::Poisoned { target, amount: rules.balance.poison_damage });
    }
    if stunned && fighter.is_standing() {
        arena.reports.push(Report::Dazed { target });
    }
    if arena.fighters[target].is_standing() {
        arena.refresh(target, arena.perk(target, Perk::ManaFlow) as u16);
        arena.mend(target, arena.perk(target, Perk::Regeneration) as u16);
    }
    poisoned || stunned
}

fn give_turn(arena: &Arena) -> State {
    match &arena.fighters[arena.acting()] {
        fighter if !fighter.is_standing() || fighter.acts_with(Condition::Stun) => State::check(),
        Fighter { is_hero: true, .. } => State::Menu(menu::Menu { list: None }),
        _ => State::Ai(ai::Ai::default()),
    }
}
