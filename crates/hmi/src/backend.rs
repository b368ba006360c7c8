//! Sources of events. Each turns what its device says into [`InputEvent`](crate::InputEvent)s for a feed.

#[cfg(feature = "gilrs")]
mod gamepads;
mod qt;
mod script;

#[cfg(feature = "gilrs")]
pub use gamepads::{GamepadPoller, Rumble};
pub use qt::{QtBackend, QtKey};
pub use script::Script;
