//! Turns what a pad's elements do into the events that its mapping gives.

use super::{Element, Mapping, Target};
use crate::{Device, InputEvent, PadAxis, PadButton};

/// How far an axis goes to press a button, and how far back to let it go, so that a tremor presses once.
const PRESS: f32 = 0.5;
const RELEASE: f32 = 0.4;

/// One pad's mapping, and where its controls are.
#[derive(Debug, Clone)]
pub struct Reader {
    mapping: Mapping,
    device: Device,
    /// For each entry, how far its source has gone.
    travels: Vec<Option<f32>>,
    /// One bit for each button, by its number.
    buttons: u64,
    axes: [f32; 6],
}

impl Reader {
    /// All is at rest until it moves.
    pub fn new(mapping: Mapping, device: Device) -> Self {
        Self { travels: vec![None; mapping.entries.len()], mapping, device, buttons: 0, axes: [0.0; 6] }
    }

    /// The one that it follows.
    pub fn mapping(&self) -> &Mapping {
        &self.mapping
    }

    /// An element has a new value.
    pub fn read(&mut self, element: Element, value: f32, send: impl FnMut(InputEvent)) {
        for ((_, source), travel) in self.mapping.entries.iter().zip(&mut self.travels) {
            if source.element == element {
                *travel = source.travel(value);
            }
        }
        self.report(send);
    }

    /// Puts every control at rest.
    pub fn let_go(&mut self, send: impl FnMut(InputEvent)) {
        self.travels.fill(None);
        self.report(send);
    }

    /// Releases come first, so that a hat that flips is never on both sides.
    fn report(&mut self, mut send: impl FnMut(InputEvent)) {
        let (buttons, axes) = self.controls();
        let (device, before) = (self.device, std::mem::replace(&mut self.buttons, buttons));
        for (pressed, changed) in [(false, before & !buttons), (true, buttons & !before)] {
            for number in (0..64).filter(|number| changed >> number & 1 == 1) {
                send(InputEvent::PadButton { device, button: PadButton(number), pressed });
            }
        }
        for (axis, raw) in PadAxis::ALL.into_iter().zip(axes) {
            if std::mem::replace(&mut self.axes[axis as usize], raw) != raw {
                send(InputEvent::PadAxis { device, axis, raw });
            }
        }
    }

    fn controls(&self) -> (u64, [f32; 6]) {
        let (mut buttons, mut axes) = (0, [0.0_f32; 6]);
        for (&(target, _), travel) in self.mapping.entries.iter().zip(&self.travels) {
            match (target, travel) {
                (_, None) => {}
                (Target::Button(PadButton(number)), Some(travel)) => {
                    let bit = 1_u64.unbounded_shl(number.into());
                    if *travel >= if self.buttons & bit == 0 { PRESS } else { RELEASE } {
                        buttons |= bit;
                    }
                }
                (Target::Axis(axis, span), Some(travel)) => {
                    let (from, to) = span.ends();
                    axes[axis as usize] += from + travel * (to - from);
                }
            }
        }
        (buttons, axes.map(|value| value.clamp(-1.0, 1.0)))
    }
}
