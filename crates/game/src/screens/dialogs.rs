//! Dialogs that any screen can push.

mod choice;
pub mod files;
mod loading;
pub mod pictures;
mod text;

use std::cell::RefCell;
use std::rc::Rc;

use super::Transition;
pub use choice::Choice;
pub use loading::load;
pub use text::{TextPrompt, typed_path};

/// Where a dialog leaves a command for the screen below, which takes it as it is entered again.
pub struct Answer<C>(Rc<RefCell<Option<C>>>);

impl<C> Answer<C> {
    pub fn take(&self) -> Option<C> {
        self.0.take()
    }

    pub fn is_waiting(&self) -> bool {
        self.0.borrow().is_some()
    }

    /// For a job that may have ended before any dialog opened.
    pub fn leave(&self, command: C) {
        self.0.replace(Some(command));
    }

    /// Closes the dialog.
    pub fn give(&self, command: Option<C>) -> Transition {
        self.0.replace(command);
        Transition::Pop
    }
}

impl<C> Default for Answer<C> {
    fn default() -> Self {
        Self(Rc::default())
    }
}

impl<C> Clone for Answer<C> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}
