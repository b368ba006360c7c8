//! Sources of events. Each turns what its device says into [`InputEvent`](crate::InputEvent)s for a feed.

#[cfg(feature = "gilrs")]
mod gamepads;
mod qt;
mod scancodes;
mod script;
#[cfg(feature = "winit")]
mod winit;

#[cfg(feature = "gilrs")]
pub use gamepads::{GamepadPoller, Rumble};
pub use qt::{QtBackend, QtKey};
pub use script::Script;

#[cfg(feature = "winit")]
pub use self::winit::WinitBackend;
