//! The keyboard, the mouse and the focus of a winit 0.30 window.

use winit::event::{self, DeviceEvent, Ime, KeyEvent, MouseScrollDelta, WindowEvent};
use winit::keyboard::Key as LogicalKey;
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::platform::scancode::PhysicalKeyExtScancode;

use super::scancodes::scancode;
use crate::{Feed, InputEvent, KeyStroke, Layout, Modifiers, MouseButton};

/// On Linux, winit gives evdev's codes, and XKB's are 8 higher.
const NATIVE_OFFSET: u32 = if cfg!(any(windows, target_os = "macos")) { 0 } else { 8 };
/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_A_NOTCH: f64 = 40.0;

/// Give it each of the window's events, and it feeds those that are input. Pads come from
/// `GamepadPoller`.
///
/// winit does not say when an event happened, so each takes the time at which it is given here. A loop that waits
/// for its next frame with `ControlFlow::WaitUntil`, rather than by sleeping, hears them as they come.
#[derive(Debug)]
pub struct WinitBackend {
    feed: Feed,
    layout: Layout,
    modifiers: Modifiers,
    pointer: (f32, f32),
    is_pointer_locked: bool,
}

impl WinitBackend {
    /// A back end that sends to `feed`.
    pub fn new(feed: Feed) -> Self {
        let (layout, modifiers) = Default::default();
        Self { feed, layout, modifiers, pointer: (0.0, 0.0), is_pointer_locked: false }
    }

    /// The keyboard's layout, for [labels](crate::Button::label). winit tells it only key by key, as each is pressed.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// While the game has locked the cursor, the pointer follows [`Self::device_event`], and meets no edge.
    pub fn set_pointer_locked(&mut self, is_locked: bool) {
        self.is_pointer_locked = is_locked;
    }

    /// Call it from `ApplicationHandler::window_event`.
    pub fn window_event(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => self.key(event, *is_synthetic),
            WindowEvent::ModifiersChanged(modifiers) => {
                let held = modifiers.state();
                self.modifiers =
                    Modifiers { shift: held.shift_key(), ctrl: held.control_key(), alt: held.alt_key() };
            }
            WindowEvent::Ime(Ime::Commit(text)) => self.text(text),
            WindowEvent::CursorMoved { position, .. } if !self.is_pointer_locked => {
                self.move_pointer(position.x as f32, position.y as f32);
            }
            WindowEvent::MouseInput { state, button, .. } if let Some(button) = mouse_button(*button) => {
                let (x, y) = self.pointer;
                self.send(InputEvent::MouseButton { button, pressed: state.is_pressed(), x, y });
            }
            WindowEvent::MouseWheel { delta, .. } => {
                let notches = match delta {
                    MouseScrollDelta::LineDelta(_, lines) => *lines,
                    MouseScrollDelta::PixelDelta(pixels) => (pixels.y / PIXELS_A_NOTCH) as f32,
                };
                if notches != 0.0 {
                    self.send(InputEvent::Wheel(notches));
                }
            }
            WindowEvent::Focused(focused) => self.send(InputEvent::Focus(*focused)),
            _ => {}
        }
    }

    /// Call it from `ApplicationHandler::device_event`, if the game ever locks the cursor.
    pub fn device_event(&mut self, event: &DeviceEvent) {
        if let (DeviceEvent::MouseMotion { delta: (x, y) }, true) = (event, self.is_pointer_locked) {
            self.move_pointer(self.pointer.0 + *x as f32, self.pointer.1 + *y as f32);
        }
    }

    /// winit makes up presses for the keys that are down as focus comes, and releases as it goes. Neither is a
    /// player's.
    fn key(&mut self, event: &KeyEvent, is_synthetic: bool) {
        if is_synthetic {
            return;
        }
        let pressed = event.state.is_pressed();
        if let Some(native) = event.physical_key.to_scancode() {
            let scancode = scancode(native + NATIVE_OFFSET);
            if let LogicalKey::Character(text) = event.key_without_modifiers() {
                text.chars().take(1).for_each(|character| self.layout.learn(scancode, character));
            }
            let (key, modifiers) = (self.layout.key_at(scancode), self.modifiers);
            self.send(InputEvent::Key(KeyStroke { key, scancode, pressed, repeat: event.repeat, modifiers }));
        }
        if pressed {
            self.text(event.text.as_deref().unwrap_or_default());
        }
    }

    fn text(&self, text: &str) {
        for character in text.chars().filter(|character| !character.is_control()) {
            self.send(InputEvent::Text(character));
        }
    }

    fn move_pointer(&mut self, x: f32, y: f32) {
        self.pointer = (x, y);
        self.send(InputEvent::MouseMove { x, y });
    }

    fn send(&self, event: InputEvent) {
        self.feed.send_at(event, self.feed.now());
    }
}

fn mouse_button(button: event::MouseButton) -> Option<MouseButton> {
    Some(match button {
        event::MouseButton::Left => MouseButton::Left,
        event::MouseButton::Middle => MouseButton::Middle,
        event::MouseButton::Right => MouseButton::Right,
        event::MouseButton::Back => MouseButton::Back,
        event::MouseButton::Forward => MouseButton::Forward,
        event::MouseButton::Other(_) => return None,
    })
}
