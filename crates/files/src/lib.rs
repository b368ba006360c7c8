//! Reads a user's file within a limit, writes one safely, and says where it is wrong.
//!
//! Nothing here is in a human language: a [`Problem`] carries a [`Message`], which is an id and its arguments.

mod budget;
mod lock;
mod message;
mod problem;
mod read;
mod repeated;
pub mod settings;
mod write;

pub use budget::Budget;
pub use lock::Lock;
pub use message::{Argument, Message};
pub use problem::{Place, Problem};
pub use read::{
    LEVEL_LIMIT, SETTINGS_LIMIT, decode_text, from_value, parse_json, read_bytes, read_json, read_text,
    read_value,
};
pub use write::{set_aside, write_atomic, write_json};
