//! Remapping, by the game's own rules.

use crate::{Action, Binding, Button, Context, Interaction, Pressed};

/// What happens when a player gives an action a button that another action has.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum OnConflict {
    /// The other gets the button that was replaced, or loses this one if none was.
    #[default]
    Swap,
    /// The other loses it.
    Take,
    /// Both have it.
    Share,
    /// Nothing changes.
    Refuse,
}

/// A game's rules for remapping. By default nothing is reserved, and conflicts swap.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Policy {
    reserved: Vec<Button>,
    on_conflict: OnConflict,
}

impl Policy {
    /// A player can neither bind this button nor take it from what the game has bound it to.
    pub fn reserve(mut self, button: impl Into<Button>) -> Self {
        self.reserved.push(button.into());
        self
    }

    /// The rule for a button that is in use.
    pub fn on_conflict(self, on_conflict: OnConflict) -> Self {
        Self { on_conflict, ..self }
    }

    /// Whether it is one of those given to [`Self::reserve`].
    pub fn is_reserved(&self, button: Button) -> bool {
        self.reserved.contains(&button)
    }
}

/// Why bindings stay as they are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RebindError<A: Action> {
    /// The policy reserves it.
    #[error("{0} is reserved")]
    Reserved(Button),
    /// This action has it, and the policy is to refuse.
    #[error("{} has that button", .0.name())]
    InUse(A),
    /// The action does not have the button that was to be replaced.
    #[error("the action does not have {0}")]
    NotBound(Button),
}

impl<A: Action> Context<A> {
    /// Gives `action` the button `new` in place of `old`. Returns the other actions that this changed.
    ///
    /// - `old` may be any button of an axis, a chord or a sequence. If it goes by its place, so does the new one.
    /// - With no `old`, the action gets one more binding, with the interaction of its first. On an axis that is
    ///   the positive end, so use [`Self::set_bindings`] there.
    /// - A tap and a hold that share `old` move together.
    /// - Only bindings of the same chord conflict: S is free if Ctrl+S is all that uses it.
    pub fn rebind(
        &mut self,
        action: A,
        old: Option<Button>,
        new: impl Into<Pressed>,
        policy: &Policy,
    ) -> Result<Vec<A>, RebindError<A>> {
        let new = new.into();
        let names = [new.button, new.place, new.meaning];
        if let Some(reserved) = names.into_iter().chain(old).find(|&button| policy.is_reserved(button)) {
            return Err(RebindError::Reserved(reserved));
        }
        let button = if old.and_then(Button::as_position).is_some() { new.place } else { new.button };
        let model = match old {
            Some(old) => {
                self.bindings(action).find(|it| it.has(old)).ok_or(RebindError::NotBound(old))?.clone()
            }
            None => {
                let first = self.bindings(action).find(|binding| binding.after.is_empty());
                Binding { interaction: first.map(|it| it.interaction).unwrap_or_default(), ..button.into() }
            }
        };
        let can_conflict = model.after.is_empty() && old.is_none_or(|old| !model.with.contains(&old));

        let mut bindings = self.bindings.clone();
        let mut others = Vec::new();
        for (holder, binding) in &mut bindings {
            let before = binding.clone();
            let is_rival = can_conflict && binding.with == model.with && binding.after.is_empty();
            let moves =
                *holder == action || (is_rival && model.shares_its_button() && binding.shares_its_button());
            if let Some(old) = old.filter(|&old| moves && binding.has(old)) {
                binding.exchange(old, button, &names);
            } else if is_rival {
                for held in binding.source.buttons_mut().iter_mut().filter(|held| names.contains(held)) {
                    *held = match policy.on_conflict {
                        OnConflict::Swap => old.unwrap_or(Button::NONE),
                        OnConflict::Take => Button::NONE,
                        OnConflict::Share => *held,
                        OnConflict::Refuse => return Err(RebindError::InUse(*holder)),
                    };
                }
            }
            if *binding != before && *holder != action && !others.contains(holder) {
                others.push(*holder);
            }
        }
        bindings.retain(|(_, binding)| binding.source != Button::NONE.into());
        self.bindings = bindings;
        self.add(old.is_none().then_some((action, model)));
        Ok(others)
    }

    /// A button that plainly serves both `action` and another, if the policy does not share.
    pub(crate) fn conflict(&self, action: A, policy: &Policy) -> Option<(Button, A)> {
        let is_plain = |binding: &Binding| binding.interaction == Interaction::Press;
        let rivals = self.bindings.iter().filter(|(other, binding)| *other != action && is_plain(binding));
        rivals.filter(|_| policy.on_conflict != OnConflict::Share).find_map(|(other, rival)| {
            let own = self.bindings(action).filter(|own| is_plain(own) && own.with == rival.with);
            let mut buttons = own.flat_map(|own| own.source.buttons());
            buttons
                .find(|&&it| it != Button::NONE && rival.source.buttons().contains(&it))
                .map(|&it| (it, *other))
        })
    }
}

impl Binding {
    fn has(&self, button: Button) -> bool {
        self.source.buttons().iter().chain(&self.with).chain(&self.after).any(|&own| own == button)
    }

    fn shares_its_button(&self) -> bool {
        matches!(self.interaction, Interaction::Tap(_) | Interaction::Hold(_))
    }

    /// Puts `new` where `old` is, and `old` where the binding already has `new`, by any of its `names`.
    fn exchange(&mut self, old: Button, new: Button, names: &[Button]) {
        for button in self.source.buttons_mut().iter_mut().chain(&mut self.with).chain(&mut self.after) {
            if *button == old {
                *button = new;
            } else if names.contains(button) {
                *button = old;
            }
        }
    }
}
