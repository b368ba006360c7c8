//! A player's bindings, indexed by button.

use crate::context::Rules;
use crate::step::first_axis;
use crate::{Action, ActionKind, ActionMap, Binding, Button, Direction, Interaction, Source};

/// A binding, with where it belongs.
#[derive(Debug, Clone)]
pub struct Entry<A> {
    pub action: A,
    pub binding: Binding,
    /// Its index in the map.
    pub context: usize,
    pub rules: Rules,
    /// 0 for the player's own map.
    pub profile: usize,
    pub reads: Reads,
    /// Every button of its chord. Empty if it is none.
    pub chord: Vec<Button>,
    /// How many buttons it takes. The longest match wins.
    pub length: usize,
    pub first_axis: usize,
}

/// What a binding takes from its controls.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reads {
    /// A stick or a trigger counts from its threshold.
    Presses,
    /// It counts by how far it is pushed.
    Travel,
    Motion,
}

/// The way from a button to a binding.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Route {
    pub entry: usize,
    /// The way that the button pushes the binding. `None` if it only has to be held or pressed beforehand.
    pub part: Option<Direction>,
}

#[derive(Debug, Clone)]
pub struct Routes<A> {
    pub entries: Vec<Entry<A>>,
    /// Each context's name and rules.
    pub contexts: Vec<(&'static str, Rules)>,
    pub has_sequences: bool,
    pub has_axis_chords: bool,
    /// For each button, whether a chord has it.
    pub is_chorded: Vec<bool>,
    by_button: Vec<Vec<Route>>,
}

impl<A: Action> Routes<A> {
    pub fn new(map: &ActionMap<A>, profiles: &[(String, ActionMap<A>)]) -> Self {
        let contexts = map.contexts.iter().map(|context| (context.name, context.rules)).collect();
        let by_button = vec![Vec::new(); Button::COUNT];
        let mut routes = Self {
            entries: Vec::new(),
            contexts,
            has_sequences: false,
            has_axis_chords: false,
            is_chorded: vec![false; Button::COUNT],
            by_button,
        };
        for (profile, map) in [map].into_iter().chain(profiles.iter().map(|(_, map)| map)).enumerate() {
            for context in &map.contexts {
                let Some(index) = routes.contexts.iter().position(|(name, _)| *name == context.name) else {
                    continue;
                };
                for (action, binding) in &context.bindings {
                    routes.add(Entry::new(*action, binding, index, routes.contexts[index].1, profile));
                }
            }
        }
        routes
    }

    fn add(&mut self, entry: Entry<A>) {
        let Binding { source, with, after, .. } = &entry.binding;
        let parts = source.parts().into_iter().zip(Direction::ALL.map(Some));
        let parts = parts.take(if entry.action.kind() == ActionKind::OneAxis { 2 } else { 4 });
        let completes = |member: Button| matches!(source, Source::Button(_)) && member.modifier().is_none();
        let members = with.iter().map(|&member| (member, completes(member).then_some(Direction::Right)));
        let earlier = after.iter().map(|&button| (button, None));
        for (button, part) in
            earlier.chain(parts).chain(members).filter(|(button, _)| *button != Button::NONE)
        {
            self.by_button[button.index()].push(Route { entry: self.entries.len(), part });
        }
        entry.chord.iter().for_each(|button| self.is_chorded[button.index()] = true);
        self.has_sequences |= !after.is_empty();
        self.has_axis_chords |= entry.reads == Reads::Travel && !with.is_empty();
        self.entries.push(entry);
    }

    pub fn of(&self, button: Button) -> &[Route] {
        &self.by_button[button.index()]
    }
}

impl<A: Action> Entry<A> {
    fn new(action: A, binding: &Binding, context: usize, rules: Rules, profile: usize) -> Self {
        let reads = match (action.kind(), binding.source, binding.interaction) {
            (ActionKind::Button, ..) => Reads::Presses,
            (_, Source::MouseMotion | Source::Wheel, _) => Reads::Motion,
            (_, _, Interaction::Press) => Reads::Travel,
            _ => Reads::Presses,
        };
        let mut chord = binding.with.clone();
        if let (Source::Button(button), false) = (binding.source, chord.is_empty()) {
            chord.push(button);
        }
        let length = 1 + binding.with.len() + binding.after.len();
        let first_axis = first_axis(action);
        Self { action, binding: binding.clone(), context, rules, profile, reads, chord, length, first_axis }
    }

    /// The way that a part pushes the action, once it is inverted.
    pub fn way(&self, part: Direction) -> Direction {
        if self.binding.processors.invert[part as usize / 2] { part.opposite() } else { part }
    }
}
