//! Which bindings a press reaches: through the contexts, to the longest chord.

use std::collections::VecDeque;
use std::time::Duration;

use super::held::{HeldControls, Outcome};
use super::routes::{Entry, Reads, Route, Routes};
use super::stack::Stack;
use crate::change::{Control, Nature};
use crate::{Action, Binding, Button, Consumes, Direction, InputDevice, Interaction, Key, Modifiers, Reason};

/// A binding whose chord a press completes.
#[derive(Debug, Clone, Copy)]
pub struct Candidate {
    pub entry: usize,
    pub part: Direction,
    depth: usize,
    length: usize,
}

#[derive(Debug, Clone)]
pub struct Matcher<A> {
    pub routes: Routes<A>,
    pub stack: Stack,
    /// For each pad, the profile that it reads.
    pub pad_profiles: [usize; 4],
    /// The last presses of bound controls, oldest first, if any binding is a sequence.
    pub recent: VecDeque<(Control, Duration)>,
    /// What the last search found.
    pub found: Vec<Candidate>,
    /// The depth of the lowest context that it reached.
    cut: usize,
    /// The length and the entry of the longest candidate that it reached.
    longest: (usize, usize),
}

/// A press, as a search sees it.
#[derive(Clone, Copy)]
pub struct Press<'a, A> {
    pub control: Control,
    pub modifiers: Modifiers,
    pub time: Duration,
    pub held: &'a HeldControls<A>,
}

impl<A: Action> Matcher<A> {
    pub fn new(routes: Routes<A>) -> Self {
        Self {
            routes,
            stack: Stack::default(),
            pad_profiles: [0; 4],
            recent: VecDeque::with_capacity(Binding::LONGEST),
            found: Vec::with_capacity(16),
            cut: 0,
            longest: (0, 0),
        }
    }

    pub fn entry(&self, candidate: Candidate) -> &Entry<A> {
        &self.routes.entries[candidate.entry]
    }

    fn routes_of(routes: &Routes<A>, control: Control) -> [&[Route]; 2] {
        [
            routes.of(control.place),
            if control.meaning == control.place { &[] } else { routes.of(control.meaning) },
        ]
    }

    pub fn is_bound(&self, control: Control) -> bool {
        Self::routes_of(&self.routes, control).iter().any(|routes| !routes.is_empty())
    }

    /// Whether any chord has it.
    pub fn is_chorded(&self, control: Control) -> bool {
        self.routes.is_chorded[control.place.index()] || self.routes.is_chorded[control.meaning.index()]
    }

    /// Whether holding the control changes which binding an axis goes to.
    pub fn shifts_an_axis(&self, control: Control) -> bool {
        let shifts =
            |route: &Route| route.part.is_none() && self.routes.entries[route.entry].reads == Reads::Travel;
        self.routes.has_axis_chords
            && Self::routes_of(&self.routes, control).into_iter().flatten().any(shifts)
    }

    /// Fills [`Self::found`], and returns what to say if that holds nothing.
    pub fn search(&mut self, press: Press<'_, A>) -> Outcome<A> {
        let profile =
            if let InputDevice::Pad(id) = press.control.device { self.pad_profiles[id.index()] } else { 0 };
        let mut outcome = Outcome::Missed(None, Reason::Unbound);
        self.found.clear();
        self.cut = self.stack.floor;
        for routes in Self::routes_of(&self.routes, press.control) {
            for route in routes {
                let entry = &self.routes.entries[route.entry];
                if entry.profile != profile {
                    continue;
                }
                let Some(depth) = self.stack.depth(entry.context) else {
                    if let Outcome::Missed(None, _) = outcome {
                        let (context, _) = self.routes.contexts[entry.context];
                        outcome = Outcome::Missed(Some(entry.action), Reason::Inactive(context));
                    }
                    continue;
                };
                match route
                    .part
                    .ok_or_else(|| entry.early_reason())
                    .and_then(|part| self.check(entry, press).map(|()| part))
                {
                    Ok(part) => {
                        self.found.push(Candidate { entry: route.entry, part, depth, length: entry.length });
                        if entry.rules.consumes != Consumes::Nothing {
                            self.cut = self.cut.min(depth);
                        }
                    }
                    Err(reason) => outcome = Outcome::Missed(Some(entry.action), reason),
                }
            }
        }
        self.longest = (0, 0);
        for candidate in &self.found {
            if candidate.depth <= self.cut && candidate.length > self.longest.0 {
                self.longest = (candidate.length, candidate.entry);
            }
        }
        outcome
    }

    /// Why a candidate of the last search does not get the press, if it does not.
    pub fn loss(&self, candidate: Candidate) -> Option<Reason<A>> {
        if candidate.depth > self.cut {
            Some(Reason::Consumed(self.routes.contexts[self.stack.at_depth(self.cut)].0))
        } else if candidate.length < self.longest.0 {
            Some(Reason::LostToChord(self.routes.entries[self.longest.1].action))
        } else {
            None
        }
    }

    /// The candidates of the last search that get the press.
    pub fn winners(&self, nature: Nature) -> impl Iterator<Item = Candidate> {
        self.found.iter().copied().filter(move |&it| self.loss(it).is_none() && self.entry(it).takes(nature))
    }

    /// Whether the last search came down as far as this context.
    pub fn reached(&self, context: usize) -> bool {
        self.stack.depth(context).is_some_and(|depth| depth <= self.cut)
    }

    pub fn remember(&mut self, control: Control, time: Duration) {
        if self.routes.has_sequences && self.is_bound(control) {
            if self.recent.len() == Binding::LONGEST {
                self.recent.pop_front();
            }
            self.recent.push_back((control, time));
        }
    }

    fn check(&self, entry: &Entry<A>, press: Press<'_, A>) -> Result<(), Reason<A>> {
        if !entry.chord.iter().all(|&button| press.holds(button)) {
            Err(Reason::ChordIncomplete)
        } else if entry.rules.has_exact_modifiers && press.has_modifier_besides(&entry.chord) {
            Err(Reason::ExtraModifier)
        } else if let Interaction::Sequence(gap) = entry.binding.interaction
            && !self.follows(&entry.binding.after, gap, press.time)
        {
            Err(Reason::SequenceIncomplete)
        } else {
            Ok(())
        }
    }

    fn follows(&self, earlier: &[Button], gap: Duration, mut next: Duration) -> bool {
        let mut recent = self.recent.iter().rev();
        earlier.iter().rev().all(|&button| {
            recent.next().is_some_and(|&(control, time)| {
                control.is(button) && std::mem::replace(&mut next, time).saturating_sub(time) <= gap
            })
        })
    }
}

impl<A> Entry<A> {
    /// Why a button that must come before the binding's last fires nothing.
    fn early_reason(&self) -> Reason<A> {
        if self.binding.after.is_empty() { Reason::ChordIncomplete } else { Reason::SequenceStarted }
    }

    pub fn takes(&self, nature: Nature) -> bool {
        matches!(
            (self.reads, nature),
            (Reads::Presses, Nature::Button | Nature::Threshold)
                | (Reads::Travel, Nature::Button | Nature::Travel)
                | (Reads::Motion, Nature::Motion)
        )
    }
}

impl<A: Action> Press<'_, A> {
    /// The system's word on a modifier counts too, as it knows of sticky keys and of those held before focus came.
    fn holds(&self, button: Button) -> bool {
        let by_system = match button.as_key() {
            Some(Key::SHIFT) => self.modifiers.shift,
            Some(Key::CTRL) => self.modifiers.ctrl,
            Some(Key::ALT) => self.modifiers.alt,
            _ => false,
        };
        by_system || self.control.is(button) || self.held.has(button)
    }

    fn has_modifier_besides(&self, chord: &[Button]) -> bool {
        let is_named = |key| chord.iter().chain([&self.control.place]).any(|it| it.modifier() == Some(key));
        [Key::SHIFT, Key::CTRL, Key::ALT].into_iter().any(|key| self.holds(key.into()) && !is_named(key))
    }
}
