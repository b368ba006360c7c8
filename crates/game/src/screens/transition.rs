//! How a screen answers a command or a tick.

use std::any::TypeId;

use super::{Request, Screen};
use crate::stack::Entry;
use crate::ui::ControlId;

#[must_use]
pub enum Transition {
    Stay,
    /// Stay, with a page or a picture that has changed. After a command, that goes without saying.
    Refresh,
    Push(Box<Entry>),
    Pop,
    /// Closes the screens above the topmost one of this type.
    PopTo(TypeId),
    Focus(ControlId),
    /// To the first control, as on a new screen.
    ResetFocus,
    /// Offers a request to the screen that is then on top.
    Ask(Request),
    Quit,
    Both(Box<[Self; 2]>),
}

impl Transition {
    pub fn push(screen: impl Screen) -> Self {
        Self::Push(Box::new(Entry::new(screen)))
    }

    pub fn replace(screen: impl Screen) -> Self {
        Self::Pop.then(Self::push(screen))
    }

    pub fn pop_to<S: Screen>() -> Self {
        Self::PopTo(TypeId::of::<S>())
    }

    pub fn focus(id: impl Into<ControlId>) -> Self {
        Self::Focus(id.into())
    }

    /// Only the screen that ends up on top is entered.
    pub fn then(self, next: Self) -> Self {
        Self::Both(Box::new([self, next]))
    }
}
