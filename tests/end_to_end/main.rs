//! The real binary under Xvfb, driven by `xdotool` and virtual pads. Tests wait on the trace, never on sleeps.

mod adventure;
mod battles;
mod command_line;
mod desktop;
mod devices;
mod editor;
mod limits;
mod luck;
mod monkey;
mod options;
mod playing;
mod project;
mod session;
mod tiled;
mod writes;
