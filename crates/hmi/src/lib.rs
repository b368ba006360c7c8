//! Keyboard, mouse and gamepad input for a game with a fixed step: no press lost or doubled, no key stuck.
//!
//! Any thread sends [`InputEvent`]s through a [`Feed`]. Once a frame, [`InputModule::process`] applies them to
//! the [`InputState`] and publishes them on the [`Bus`]. Each step reads its actions, then calls
//! [`InputModule::end_step`], which is what moves edges on.
//!
//! ```
//! use gambade_hmi::{Bindings, Controls, InputConfig, InputEvent, InputModule, Key, PadControl, actions};
//!
//! actions! {
//!     /// What the player of this game can do.
//!     enum Act { Fire = "fire", Duck = "duck" }
//! }
//! let keys = Bindings::new([(Act::Fire, Key::SPACE), (Act::Duck, Key::DOWN)])?;
//! let pads = Bindings::new([(Act::Fire, PadControl::A), (Act::Duck, PadControl::DOWN)])?;
//! let controls = Controls::new(&keys, &pads);
//! let mut input = InputModule::new(InputConfig::default());
//!
//! // Two whole taps arrive between two steps.
//! for pressed in [true, false, true, false] {
//!     input.feed().send(InputEvent::key(Key::SPACE, pressed));
//! }
//! input.process();
//!
//! let mut shots = Vec::new();
//! for _step in 0..3 {
//!     shots.push(controls.read(input.state(), Act::Fire).pressed);
//!     input.end_step(controls);
//! }
//! assert_eq!(shots, [true, true, false]);
//! # Ok::<(), gambade_hmi::InvalidBindings>(())
//! ```
//!
//! Nothing here needs a window or Qt. Without the default feature `gambade`, nothing knows that game either.

pub mod backend;
mod bindings;
mod bus;
mod capture;
mod config;
mod controls;
mod event;
mod feed;
#[cfg(feature = "gambade")]
pub mod gambade;
mod health;
mod key;
mod layout;
mod localizer;
mod menu;
mod module;
mod notice;
mod pad;
mod roster;
mod state;
mod stick;
mod table;
mod tracker;

pub use bindings::{Action, Bindings, Control, InvalidBindings, Rebound, Refusal, SLOTS};
pub use bus::{Bus, Subscription, UnknownTopic};
pub use capture::{Capture, Captured, Wanted};
pub use config::{Backend, InputConfig};
pub use controls::{ActionState, Controls};
pub use event::{Device, InputEvent, KeyStroke};
pub use feed::Feed;
pub use health::{Health, Status};
/// A pointer that is `Copy`, so that events and notices are. Each distinct value is kept until the program ends.
pub use internment::Intern;
pub use key::{Chord, Key, Modifiers, MouseButton};
pub use layout::Layout;
pub use localizer::{Language, Localizer};
pub use menu::{MenuAction, MenuInput};
pub use module::{InputModule, Snapshot};
pub use notice::{Notice, Topic};
pub use pad::{PadAxis, PadButton, PadControl, PadFamily, PadId, PadInfo};
pub use roster::Pad;
pub use state::{ButtonState, InputState, LastUsed};
