//! Which controls serve which action. An action always has one, and no control serves two.

mod file;

use crate::Action;
pub use file::Control;

/// How many controls an action can have.
pub const SLOTS: usize = 3;

/// One set of bindings: for each action `A`, from one to three controls `C`.
///
/// ```
/// # use gambade_hmi::{Bindings, Key, Rebound, actions};
/// actions! { enum Act { Fire = "fire", Duck = "duck" } }
/// let mut keys = Bindings::new([(Act::Fire, Key::SPACE), (Act::Duck, Key::DOWN)])?;
/// assert_eq!(keys.rebind(Act::Fire, 0, Key::DOWN), Ok(Rebound::Swapped(Act::Duck, Key::SPACE)));
/// assert_eq!(keys.of(Act::Duck), [Key::SPACE]);
/// # Ok::<(), gambade_hmi::InvalidBindings>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bindings<A, C> {
    controls: Vec<Vec<C>>,
    /// The actions that may have no control.
    optional: Vec<A>,
}

/// An action with no control or too many, or with one that is reserved or serves another action.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("the action {0:?} needs from one to three controls of its own, none of them reserved")]
pub struct InvalidBindings(pub &'static str);

/// What else a rebinding changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rebound<A, C> {
    /// No other action had the control.
    Alone,
    /// This action had it, and has this one instead.
    Swapped(A, C),
    /// This action had it, and keeps its others.
    TakenFrom(A),
}

/// Why bindings stay as they are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal<A> {
    /// Menus need that control.
    Reserved,
    /// This action would be left with nothing.
    WouldUnbind(A),
}

impl<A: Action, C: Control> Bindings<A, C> {
    /// Gives each control to its action, in order.
    pub fn new(pairs: impl IntoIterator<Item = (A, C)>) -> Result<Self, InvalidBindings> {
        Self::with_optional(pairs, &[])
    }

    pub(crate) fn with_optional(
        pairs: impl IntoIterator<Item = (A, C)>,
        optional: &[A],
    ) -> Result<Self, InvalidBindings> {
        let mut bindings = Self::empty(optional);
        for (action, control) in pairs {
            if control.is_reserved() || bindings.action_of(control).is_some() {
                return Err(InvalidBindings(action.name()));
            }
            bindings.controls[action.index()].push(control);
        }
        match A::ALL
            .iter()
            .find(|action| !(bindings.fewest(**action)..=SLOTS).contains(&bindings.of(**action).len()))
        {
            Some(action) => Err(InvalidBindings(action.name())),
            None => Ok(bindings),
        }
    }

    fn empty(optional: &[A]) -> Self {
        Self { controls: vec![Vec::new(); A::ALL.len()], optional: optional.to_vec() }
    }

    fn fewest(&self, action: A) -> usize {
        usize::from(!self.optional.contains(&action))
    }

    /// The action's controls. Never empty in bindings that [`Self::new`] made.
    pub fn of(&self, action: A) -> &[C] {
        &self.controls[action.index()]
    }

    /// The action that the control serves.
    pub fn action_of(&self, control: C) -> Option<A> {
        A::ALL.iter().copied().find(|&action| self.of(action).contains(&control))
    }

    /// Puts the control in a slot, or in the first empty one if that slot is empty too.
    ///
    /// An action that had the control gets the slot's old one in exchange.
    pub fn rebind(&mut self, action: A, slot: usize, control: C) -> Result<Rebound<A, C>, Refusal<A>> {
        if control.is_reserved() {
            return Err(Refusal::Reserved);
        }
        let slot = slot.min(SLOTS - 1);
        let old = self.of(action).get(slot).copied();
        let rebound = match (self.action_of(control), old) {
            (None, _) => Rebound::Alone,
            (Some(holder), None) if holder == action => return Ok(Rebound::Alone),
            (Some(holder), None) => {
                self.take(holder, control)?;
                Rebound::TakenFrom(holder)
            }
            (Some(holder), Some(old)) => {
                let held = self.controls[holder.index()].iter_mut().filter(|held| **held == control);
                held.for_each(|held| *held = old);
                if holder == action { Rebound::Alone } else { Rebound::Swapped(holder, old) }
            }
        };
        let controls = &mut self.controls[action.index()];
        match controls.get_mut(slot) {
            Some(place) => *place = control,
            None => controls.push(control),
        }
        Ok(rebound)
    }

    /// Empties a slot. The later ones move up.
    pub fn clear(&mut self, action: A, slot: usize) -> Result<(), Refusal<A>> {
        self.of(action).get(slot).copied().map_or(Ok(()), |control| self.take(action, control))
    }

    fn take(&mut self, action: A, control: C) -> Result<(), Refusal<A>> {
        if self.of(action).len() <= self.fewest(action) {
            return Err(Refusal::WouldUnbind(action));
        }
        self.controls[action.index()].retain(|held| *held != control);
        Ok(())
    }
}
