//! The battle's state machine, one file a state. A state takes orders, advances by steps and says what to draw.

mod ai;
mod attacking;
mod casting;
mod check;
mod closing;
mod dialogue;
mod item;
mod lost;
mod menu;
mod opening;
mod performance;
mod selection;
mod special;
mod victory;

use super::*;
pub use closing::Outcome;
pub use menu::List;
pub use victory::Rewards;

/// What a player can tell a battle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Order {
    /// In the menu: show this list.
    Open(List),
    /// In the menu: go on to pick a target for this.
    Choose(Action),
    /// In the menu: try to run. A failure costs the turn.
    Flee,
    /// In the selection: this fighter or, for a skill that reaches a whole side, its side.
    Target(usize),
    /// Leave the selection or a list. It spends nothing.
    Back,
    /// Go past a line or the rewards.
    Continue,
    /// After a defeat: fight again.
    Retry,
    /// After a defeat: do not.
    GiveUp,
}

/// Where a battle stands.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum State {
    Opening(opening::Opening),
    Check(check::Checking),
    Menu(menu::Menu),
    Selection(selection::Selection),
    Ai(ai::Ai),
    Attacking(attacking::Attacking),
    Casting(casting::Casting),
    Item(item::Item),
    Special(special::Special),
    Dialogue(dialogue::Dialogue),
    Victory(victory::Victory),
    Lost(lost::Lost),
    Closing(closing::Closing),
}

/// What a state adds to the backdrop and the fighters.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Show {
    /// How much of the picture two black bands cover, in 255ths.
    pub bands: u8,
    /// How far it has faded, in 255ths.
    pub fade: u8,
    /// A skill's animation on its targets, and how far along it is, in 255ths.
    pub effect: Option<(Plan, u8)>,
    /// Whether a die is in the air.
    pub rolling: bool,
}

/// What each state does. Those that do not need a method leave it out.
trait Behaviour {
    /// One step or, when `skipping`, straight to the next thing that matters.
    fn advance(&mut self, _rules: &Rules, _arena: &mut Arena, _skipping: bool) -> Option<State> {
        None
    }

    /// `None` refuses the order.
    fn obey(&self, _order: Order, _rules: &Rules, _arena: &mut Arena) -> Option<State> {
        None
    }

    fn show(&self, _rules: &Rules) -> Show {
        Show::default()
    }
}

macro_rules! each_state {
    ($state:expr, $inner:ident => $call:expr) => {
        each_state!($state, $inner => $call; Opening Check Menu Selection Ai Attacking Casting Item Special Dialogue Victory Lost Closing)
    };
    ($state:expr, $inner:ident => $call:expr; $($variant:ident)+) => {
        match $state { $(State::$variant($inner) => $call),+ }
    };
}

impl State {
    pub(super) fn opening() -> Self {
        Self::Opening(opening::Opening::default())
    }

    fn check() -> Self {
        Self::Check(check::Checking::default())
    }

    /// The state that plays a plan out.
    fn perform(plan: Plan, rules: &Rules, arena: &mut Arena) -> Self {
        arena.reports.push(Report::Used { actor: plan.actor, skill: plan.skill });
        arena.begin_blow(rules, plan);
        let performance = performance::Performance::new(plan);
        match rules[plan.skill].school {
            School::Attack => Self::Attacking(attacking::Attacking(performance)),
            School::Spell => Self::Casting(casting::Casting(performance)),
            School::Item => Self::Item(item::Item(performance)),
            School::Special => Self::Special(special::Special::Unleashing(performance)),
        }
    }

    /// Its name in the trace.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Opening(_) => "opening",
            Self::Check(_) => "check",
            Self::Menu(_) => "menu",
            Self::Selection(_) => "selection",
            Self::Ai(_) => "ai",
            Self::Attacking(_) => "attacking",
            Self::Casting(_) => "casting",
            Self::Item(_) => "item",
            Self::Special(_) => "special",
            Self::Dialogue(_) => "dialogue",
            Self::Victory(_) => "victory",
            Self::Lost(_) => "lost",
            Self::Closing(_) => "closing",
        }
    }

    /// Whether nothing happens until the player says so.
    pub fn awaits_order(&self) -> bool {
        matches!(
            self,
            Self::Menu(_) | Self::Selection(_) | Self::Dialogue(_) | Self::Victory(_) | Self::Lost(_)
        )
    }

    /// Whether it is part of one fighter's turn.
    pub fn is_a_turn(&self) -> bool {
        !matches!(
            self,
            Self::Opening(_)
                | Self::Check(_)
                | Self::Dialogue(_)
                | Self::Victory(_)
                | Self::Lost(_)
                | Self::Closing(_)
        )
    }

    /// What to draw over the backdrop and the fighters.
    pub fn show(&self, rules: &Rules) -> Show {
        each_state!(self, state => state.show(rules))
    }

    pub(super) fn advance(&mut self, rules: &Rules, arena: &mut Arena, skipping: bool) -> Option<Self> {
        each_state!(self, state => state.advance(rules, arena, skipping))
    }

    pub(super) fn obey(&self, order: Order, rules: &Rules, arena: &mut Arena) -> Option<Self> {
        each_state!(self, state => state.obey(order, rules, arena))
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        if let Self::Closing(closing) = self { closing.outcome() } else { None }
    }
}

/// Counts a state's steps.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Timer(u8);

impl Timer {
    /// Says whether `length` steps have now passed.
    fn tick(&mut self, length: u8, skipping: bool) -> bool {
        self.0 = if skipping { length } else { (self.0 + 1).min(length) };
        self.0 == length
    }

    /// How far it is from step `from` to step `to`, in 255ths.
    fn progress(self, from: u8, to: u8) -> u8 {
        (u32::from(self.0.clamp(from, to) - from) * 255 / u32::from(to - from)) as u8
    }
}
