//! The real binary under Xvfb, driven by `xdotool` and virtual pads. Tests wait on the trace, never on sleeps.

mod battles;
mod command_line;
mod desktop;
mod devices;
mod options;
mod playing;
mod project;
mod session;
