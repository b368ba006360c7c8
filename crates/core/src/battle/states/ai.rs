//! An enemy chooses from its traits and its habits.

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
        let (urge, mut habits) = (arena.urge(actor, arena.round()), arena.habits(rules, actor));
        let fighter = &mut arena.fighters[actor];
        (fighter.winding_up, fighter.turns) = (None, fighter.turns.saturating_add(1).min(99));
        let next = match urge {
            Some(urge) => give_in(urge, rules, arena),
            None => habits.find_map(|habit| follow(habit, rules, arena)),
        };
        Some(next.unwrap_or_else(State::check))
    }
}

fn give_in(urge: Intent, rules: &Rules, arena: &mut Arena) -> Option<State> {
    let actor = arena.acting();
    match urge {
        Intent::Explode(skill) => {
            let targets = arena.reach(actor, &rules[skill], arena.candidates(actor, &rules[skill]).next()?);
            return Some(State::perform(Plan { actor, skill, targets }, rules, arena));
        }
        Intent::Fuse(turns) => arena.reports.push(Report::Fizzed { actor, turns }),
        Intent::Summon(creature) => arena.summon(rules, actor, creature),
        Intent::Feed(amount) => arena.mend(arena.leader()?, amount),
        Intent::Use(_) | Intent::WindUp(_) | Intent::Unleash(_) | Intent::Dazed => return None,
    }
    Some(State::Special(special::Special::WindingUp(Timer::default())))
}

/// `None` if the habit does not apply now.
fn follow(habit: Habit, rules: &Rules, arena: &mut Arena) -> Option<State> {
    let (actor, skill) = (arena.acting(), &rules[habit.skill]);
    let mut targets = arena.targets_of(habit, rules, actor, arena.round())?;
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
