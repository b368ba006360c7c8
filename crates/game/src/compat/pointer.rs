//! Makes the events of controls out of raw mouse events.

use gambade_core::Point;
use gambade_hmi::{MouseButton, Notice};

use super::Window;
use crate::ui::{CanvasEvent, ControlId, Page, Part, UiEvent};

#[derive(Default)]
pub struct Pointer {
    /// What the left button went down on.
    pressed: Option<String>,
    /// Whether a button went down on the canvas.
    is_dragging: bool,
}

impl Pointer {
    pub fn read(&mut self, notice: &Notice, page: &Page, window: &dyn Window) -> Vec<UiEvent> {
        let (x, y) = match *notice {
            Notice::MouseMove { x, y } | Notice::MouseButton { x, y, .. } => (x, y),
            Notice::Wheel(notches) => return vec![UiEvent::Canvas(CanvasEvent::Wheel(notches))],
            _ => return Vec::new(),
        };
        let (hit, pixel) = (window.control_at(x, y), window.pixel_at(x, y));
        let control = hit.as_deref().and_then(|hit| resolve(page, hit));
        let mut events = vec![UiEvent::Canvas(match hit.is_none() || self.is_dragging {
            true => CanvasEvent::Moved(Point::new(pixel.0 as i64, pixel.1 as i64)),
            false => CanvasEvent::Left,
        })];
        let Notice::MouseButton { button, pressed, .. } = *notice else {
            events.push(UiEvent::Hover(control.map(|(id, _)| id)));
            return events;
        };
        self.is_dragging = pressed && hit.is_none();
        if self.is_dragging || !pressed {
            let event = if pressed { CanvasEvent::Pressed(button) } else { CanvasEvent::Released(button) };
            events.push(UiEvent::Canvas(event));
        }
        if button == MouseButton::Left && pressed {
            self.pressed = hit;
        } else if button == MouseButton::Left && hit.is_some() && self.pressed.take() == hit {
            match control {
                Some((id, part)) => events.push(UiEvent::Use(id, part)),
                None if matches!(hit.as_deref(), Some("sheet" | "scroll/up" | "scroll/down")) => {}
                None => events.push(UiEvent::Dismiss),
            }
        }
        events
    }
}

/// A control's parts had ids below its own.
fn resolve(page: &Page, hit: &str) -> Option<(ControlId, Part)> {
    let (id, part) = match hit.rsplit_once('/') {
        _ if page.control(&hit.into()).is_some() => (hit, Part::Press),
        Some((id, "less")) => (id, Part::Less),
        Some((id, "more")) => (id, Part::More),
        Some((id, "clear")) => (id, Part::Clear),
        _ => return None,
    };
    Some((page.control(&id.into())?.id.clone(), part))
}
