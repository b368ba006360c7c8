//! An enemy chooses from its habits.

use super::*;

/// Long enough to see whose turn it is.
const LENGTH: u8 = 8;

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Ai(Timer);

impl Behaviour for Ai {
    fn advance(&mut self, rules: &Rules, arena: &mut Arena, skipping: bool) -> Option<State> {
        if !self.0.tick(LENGTH, skipping) {
            return None;
        }
        let actor = arena.acting();
        let plainly =
            |skill| Habit { skill, every: 1, from: 1, below: 100, picks_weakest: false, winds_up: false };
        let (creature, announced) =
            (&rules[arena.fighters[actor].creature], arena.fighters[actor].winding_up.take());
        let mut habits = announced
            .map(plainly)
            .into_iter()
            .chain(creature.habits.iter().copied())
            .chain([plainly(creature.attack)]);
        Some(habits.find_map(|habit| follow(habit, rules, arena)).unwrap_or_else(State::check))
    }
}

/// `None` if the habit does not apply now.
fn follow(habit: Habit, rules: &Rules, arena: &mut Arena) -> Option<State> {
    let (actor, skill) = (arena.acting(), &rules[habit.skill]);
    let is_due = arena.round().checked_sub(habit.from.into())?.is_multiple_of(habit.every.into());
    arena.can_pay(rules, actor, habit.skill).ok().filter(|()| is_due)?;
    let mut targets: Targets = arena
        .candidates(actor, skill)
        .filter(|&index| arena.fighters[index].is_at_or_below(habit.below))
        .collect();
    let target = if habit.picks_weakest {
        targets.min_by_key(|&index| {
            u32::from(arena.fighters[index].health) * 1000 / u32::from(arena.fighters[index].most_health)
        })?
    } else {
        targets.nth(arena.rng.below(targets.count() as u32) as usize)?
    };
    if habit.winds_up {
        arena.fighters[actor].winding_up = Some(habit.skill);
        arena.reports.push(Report::WindsUp { actor, skill: habit.skill });
        return Some(State::Special(special::Special::WindingUp(Timer::default())));
    }
    Some(State::perform(
        Plan { actor, skill: habit.skill, targets: arena.reach(actor, skill, target) },
        rules,
        arena,
    ))
}
