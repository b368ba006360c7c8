//! A set of bindings that is switched on and off as one.

use crate::{Action, Binding};

/// What a [`Context`] keeps from those below it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Consumes {
    /// They get every press too.
    Nothing,
    /// They get the controls that it does not bind.
    #[default]
    WhatItBinds,
    /// They get nothing, as under a pause menu.
    Everything,
}

/// What an axis reads while it is pushed both ways.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Opposites {
    /// They cancel.
    #[default]
    Neutral,
    /// The one pushed last wins.
    Newest,
}

/// The bindings of one situation, such as walking, driving or a menu. Each player has a stack of them.
#[derive(Debug, Clone, PartialEq)]
pub struct Context<A> {
    pub(crate) name: &'static str,
    pub(crate) bindings: Vec<(A, Binding)>,
    pub(crate) rules: Rules,
}

/// How a context treats presses, whatever its bindings are.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Rules {
    pub priority: i32,
    pub consumes: Consumes,
    pub opposites: Opposites,
    pub carries_over: bool,
    pub has_exact_modifiers: bool,
    pub ignores_slips: bool,
}

impl<A: Action> Context<A> {
    /// With no binding. Its name is also its section in a file.
    pub fn new(name: &'static str) -> Self {
        Self { name, bindings: Vec::new(), rules: Rules::default() }
    }

    /// Adds a binding. An action may have any number, and a control may serve several actions.
    pub fn bind(mut self, action: A, binding: impl Into<Binding>) -> Self {
        self.add([(action, binding.into())]);
        self
    }

    /// Adds each of these.
    pub fn bind_all(mut self, bindings: impl IntoIterator<Item = (A, impl Into<Binding>)>) -> Self {
        self.add(bindings.into_iter().map(|(action, binding)| (action, binding.into())));
        self
    }

    /// It lies above those of a lower priority, whenever they were pushed. The default is 0.
    pub fn priority(mut self, priority: i32) -> Self {
        self.rules.priority = priority;
        self
    }

    /// What it keeps from the contexts below it.
    pub fn consumes(mut self, consumes: Consumes) -> Self {
        self.rules.consumes = consumes;
        self
    }

    /// What its axes read while they are pushed both ways.
    pub fn opposites(mut self, opposites: Opposites) -> Self {
        self.rules.opposites = opposites;
        self
    }

    /// What is already held when it is pushed or uncovered counts as down, though not as pressed.
    ///
    /// Without this, a control must be pressed again. A binding with an [`Interaction`](crate::Interaction) always
    /// must.
    pub fn carry_over(mut self) -> Self {
        self.rules.carries_over = true;
        self
    }

    /// For shortcuts: a binding fires only if Shift, Ctrl and Alt are as it says, so Ctrl+B is not B.
    pub fn exact_modifiers(mut self) -> Self {
        self.rules.has_exact_modifiers = true;
        self
    }

    /// For menus: a direction that a thumb only brushes, or that a stick springs back through, does nothing.
    ///
    /// A D-pad's or a stick's direction then acts at its release or after 50 ms, and only while it leads the others.
    /// One that joins a direction in use must lead for 120 ms.
    pub fn ignore_slips(mut self) -> Self {
        self.rules.ignores_slips = true;
        self
    }

    /// They stay in the order of the actions, so that equal contexts compare equal.
    pub(crate) fn add(&mut self, bindings: impl IntoIterator<Item = (A, Binding)>) {
        self.bindings.extend(bindings);
        self.bindings.sort_by_key(|(action, _)| action.index());
    }

    /// As it was given.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The action's bindings, in order.
    pub fn bindings(&self, action: A) -> impl Iterator<Item = &Binding> {
        self.bindings.iter().filter(move |(other, _)| *other == action).map(|(_, binding)| binding)
    }

    /// Replaces the action's bindings, with no check. [`Self::rebind`] follows a policy.
    pub fn set_bindings(&mut self, action: A, bindings: impl IntoIterator<Item = Binding>) {
        self.bindings.retain(|(other, _)| *other != action);
        self.add(bindings.into_iter().map(|binding| (action, binding)));
    }
}
