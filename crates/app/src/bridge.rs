//! The bridge between the game and the window: one typed object or model for each kind of view.
//!
//! It converts types and forwards calls, and decides nothing. Its objects last as long as the program.

#![allow(unsafe_code)]

pub mod art;
mod list_model;
mod page;
mod play;
mod roles;
mod scenes;
mod scripted;
pub mod shell;
pub mod startup;

use std::pin::Pin;

/// The object that a property holds. It is made the first time that it is needed.
fn object<'a, T>(pointer: &mut *mut T, make: fn() -> *mut T) -> Pin<&'a mut T> {
    if pointer.is_null() {
        *pointer = make();
    }
    // SAFETY: it was made by `new`, is never moved or deleted, and is used on Qt's thread alone.
    unsafe { Pin::new_unchecked(&mut **pointer) }
}
