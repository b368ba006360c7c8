//! The input module through its public interface, with no window and no device.

mod backends;
mod bad_input;
mod bindings;
mod capture;
mod desk;
mod level_bindings;
mod mappings;
mod menus;
mod pads;
mod qt;
mod rules;
mod speed;
