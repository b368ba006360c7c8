//! Released names that have since been replaced. Nothing in Gambade uses them.

mod capture;
mod menu;

use serde_json::Value;

use crate::{Action, Bindings, Control};
pub use capture::{Capture, Captured, Wanted};
pub use menu::MenuInput;

impl<A: Action, C: Control> Bindings<A, C> {
    /// Every entry as a list, and every binding in its full form.
    #[deprecated = "use `to_full_json`"]
    pub fn spelt_out(&self) -> Value {
        self.to_full_json()
    }
}

#[cfg(feature = "gambade")]
impl crate::gambade::KeyBindings {
    /// Every entry as a list, and the editor's as full chords.
    #[deprecated = "use `to_full_json`"]
    pub fn spelt_out(&self) -> Value {
        self.to_full_json()
    }
}
