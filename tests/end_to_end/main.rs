//! The real binary under Xvfb, driven by `xdotool` and virtual pads. Tests wait on the trace, never on sleeps.

mod adventure;
mod battles;
mod command_line;
mod controls;
mod depth;
mod desktop;
mod devices;
mod editor;
mod fitting;
mod layouts;
mod limits;
mod monkey;
mod options;
mod packs;
mod pads;
mod playing;
mod project;
mod rng;
mod screen_reader;
mod session;
mod sound;
mod sound_server;
mod tiled;
mod twin_stick;
mod window;
mod writes;
