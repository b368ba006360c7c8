//! What a pad is made of, numbered as SDL numbers it, and what to take each part for when no mapping says.

use gilrs::{Axis, EventType};
use gilrs_core::{EvCode, native_ev_codes as codes};

use crate::mapping::{Element, Guid, Mapping, Mappings, Source, Span, Target};
use crate::{PadAxis, PadButton, PadFamily, PadInfo};

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;
const IS_LINUX: bool = cfg!(target_os = "linux");

/// Linux's codes that gilrs has no name for, each after the code of its kind.
const BTN_JOYSTICK: u32 = 1 << 16 | 0x120;
const BTN_TRIGGER_HAPPY: u32 = 1 << 16 | 0x2c0;
const ABS_GAS: u32 = 3 << 16 | 0x09;
const ABS_BRAKE: u32 = 3 << 16 | 0x0a;
const ABS_HAT0X: u32 = 3 << 16 | 0x10;

pub(super) struct Hardware {
    pub guid: Guid,
    name: String,
    vendor: Option<u16>,
    port: String,
    /// Each with the system's code for it.
    elements: Vec<(u32, Element)>,
}

#[cfg(target_os = "linux")]
pub(super) fn port(pad: &impl gilrs::LinuxGamepadExt) -> String {
    pad.devpath().display().to_string()
}

#[cfg(not(target_os = "linux"))]
pub(super) fn port<P>(_: &P) -> String {
    String::new()
}

impl Hardware {
    pub fn new(pad: &gilrs_core::Gamepad) -> Self {
        let mut buttons: Vec<u32> = pad.buttons().iter().map(|code| code.into_u32()).collect();
        if IS_LINUX {
            buttons.sort_by_key(|&code| (code < BTN_JOYSTICK, code));
        }
        let hats = hats(pad);
        let axes =
            pad.axes().iter().map(|code| code.into_u32()).filter(|code| !hats.as_flattened().contains(code));
        let mut elements: Vec<_> = buttons.into_iter().zip((0..).map(Element::Button)).collect();
        elements.extend(axes.zip((0..).map(Element::Axis)));
        for (&[x, y], hat) in hats.iter().zip(0..) {
            elements.extend([(x, Element::HatX(hat)), (y, Element::HatY(hat))]);
        }
        let (name, vendor) = (pad.name().to_owned(), pad.vendor_id());
        Self { guid: Guid::of_pad(pad.uuid(), &name), name, vendor, port: port(pad), elements }
    }

    /// Whether gilrs's pad is this one.
    pub fn is(&self, pad: &gilrs::Gamepad<'_>) -> bool {
        self.guid == Guid::of_pad(pad.uuid(), pad.os_name()) && self.port == port(pad)
    }

    fn element(&self, code: u32) -> Option<Element> {
        self.elements.iter().find(|(known, _)| *known == code).map(|(_, element)| *element)
    }

    /// Undoes what gilrs makes of an element's value.
    pub fn change(&self, event: EventType) -> Option<(Element, f32)> {
        let (element, value) = match event {
            EventType::ButtonChanged(_, value, code) => match self.element(code.into_u32())? {
                button @ Element::Button(_) => (button, value),
                axis => (axis, value * 2.0 - 1.0),
            },
            EventType::AxisChanged(Axis::LeftStickY | Axis::RightStickY | Axis::DPadY, value, code) => {
                (self.element(code.into_u32())?, -value)
            }
            EventType::AxisChanged(_, value, code) => (self.element(code.into_u32())?, value),
            _ => return None,
        };
        // gilrs moves an axis of 256 values up by one, to give it a middle, and so it never reaches -1.
        Some((element, if value.abs() > 0.992 { value.signum() } else { value }))
    }

    /// The mapping to read it by, and what the game is told of it.
    pub fn identify(&self, mappings: &Mappings) -> (Mapping, PadInfo) {
        let elements: Vec<Element> = self.elements.iter().map(|(_, element)| *element).collect();
        let listed = mappings.find(self.guid, &elements);
        let family = match self.vendor {
            _ if listed.is_none() && self.source(codes::BTN_SOUTH.into_u32()).is_none() => {
                PadFamily::Joystick
            }
            Some(SONY) => PadFamily::PlayStation,
            Some(NINTENDO) => PadFamily::Nintendo,
            _ => PadFamily::Xbox,
        };
        let mapping = listed.cloned().unwrap_or_else(|| self.guess(family));
        let name = if ["", "*"].contains(&mapping.name.as_str()) { &self.name } else { &mapping.name };
        let info = PadInfo { name: name.clone(), family, port: self.port.clone(), wanted_id: None };
        (mapping, info)
    }

    fn source(&self, code: u32) -> Option<Source> {
        let element = self.element(code)?;
        Some(Source::new(
            element,
            if matches!(element, Element::Button(_)) { Span::Positive } else { Span::Whole },
        ))
    }

    /// By what the driver calls each part.
    fn guess(&self, family: PadFamily) -> Mapping {
        let buttons =
            if family == PadFamily::Joystick { self.numbered_buttons() } else { named_buttons(family) };
        let buttons = buttons.into_iter().map(|(button, code)| (Target::Button(button), self.source(code)));
        let axes = self
            .axes(family)
            .map(|(axis, codes)| (Target::axis(axis), codes.into_iter().find_map(|code| self.source(code))));
        let cross = [
            (PadButton::UP, Element::HatY(0), Span::Negative),
            (PadButton::DOWN, Element::HatY(0), Span::Positive),
            (PadButton::LEFT, Element::HatX(0), Span::Negative),
            (PadButton::RIGHT, Element::HatX(0), Span::Positive),
        ];
        let cross = cross.map(|(button, hat, span)| (Target::Button(button), Some(Source::new(hat, span))));
        let entries = buttons.chain(axes).chain(cross).filter_map(|(target, source)| Some((target, source?)));
        Mapping { guid: self.guid, name: self.name.clone(), entries: entries.collect() }
    }

    /// Each axis, with the codes that it may have, the likeliest first.
    fn axes(&self, family: PadFamily) -> [(PadAxis, Vec<u32>); 6] {
        let [x, y, z, rx, ry, rz] = [
            codes::AXIS_LSTICKX,
            codes::AXIS_LSTICKY,
            codes::AXIS_LEFTZ,
            codes::AXIS_RSTICKX,
            codes::AXIS_RSTICKY,
            codes::AXIS_RIGHTZ,
        ]
        .map(EvCode::into_u32);
        // With no other right stick, Z and RZ are that. Otherwise they are the triggers.
        let z_is_a_trigger = family != PadFamily::Joystick && self.element(rx).is_some();
        let trigger = |axis: EvCode, pedal, z, button: EvCode| {
            let codes = [Some(axis.into_u32()), IS_LINUX.then_some(pedal), z_is_a_trigger.then_some(z)];
            codes.into_iter().flatten().chain([button.into_u32()]).collect()
        };
        [
            (PadAxis::LeftX, vec![x]),
            (PadAxis::LeftY, vec![y]),
            (PadAxis::RightX, vec![rx, z]),
            (PadAxis::RightY, vec![ry, rz]),
            (PadAxis::LeftTrigger, trigger(codes::AXIS_LT2, ABS_BRAKE, z, codes::BTN_LT2)),
            (PadAxis::RightTrigger, trigger(codes::AXIS_RT2, ABS_GAS, rz, codes::BTN_RT2)),
        ]
    }

    /// Linux gives a joystick's first 16 buttons from `BTN_JOYSTICK`, and the rest from `BTN_TRIGGER_HAPPY`.
    fn numbered_buttons(&self) -> Vec<(PadButton, u32)> {
        let numbered = |&(code, element): &(u32, Element)| {
            let Element::Button(place) = element else { return None };
            let index = match code {
                BTN_TRIGGER_HAPPY.. if IS_LINUX => code - BTN_TRIGGER_HAPPY + 16,
                BTN_JOYSTICK.. if IS_LINUX => code - BTN_JOYSTICK,
                _ => place.into(),
            };
            Some((PadButton::numbered(u8::try_from(index + 1).ok()?)?, code))
        };
        self.elements.iter().filter_map(numbered).collect()
    }
}

fn named_buttons(family: PadFamily) -> Vec<(PadButton, u32)> {
    // Linux's X and Y are its north and west. Only Sony's and Nintendo's drivers go by the places.
    let by_letter = IS_LINUX && family == PadFamily::Xbox;
    let (x, y) =
        if by_letter { (codes::BTN_NORTH, codes::BTN_WEST) } else { (codes::BTN_WEST, codes::BTN_NORTH) };
    let in_sdl_order = [
        codes::BTN_SOUTH,
        codes::BTN_EAST,
        x,
        y,
        codes::BTN_SELECT,
        codes::BTN_MODE,
        codes::BTN_START,
        codes::BTN_LTHUMB,
        codes::BTN_RTHUMB,
        codes::BTN_LT,
        codes::BTN_RT,
        codes::BTN_DPAD_UP,
        codes::BTN_DPAD_DOWN,
        codes::BTN_DPAD_LEFT,
        codes::BTN_DPAD_RIGHT,
    ];
    (0..).map(PadButton).zip(in_sdl_order.map(EvCode::into_u32)).collect()
}

/// The codes of each hat's two axes. Linux also has touchpads and triggers on those codes, which are plain axes.
fn hats(pad: &gilrs_core::Gamepad) -> Vec<[u32; 2]> {
    if !IS_LINUX {
        return vec![[codes::AXIS_DPADX, codes::AXIS_DPADY].map(EvCode::into_u32)];
    }
    let is_a_hat = |pair: &[u32; 2]| {
        let present = pad.axes().iter().filter(|code| pair.contains(&code.into_u32()));
        let ranges: Vec<_> = present.filter_map(|&code| pad.axis_info(code)).collect();
        !ranges.is_empty() && ranges.iter().all(|range| (range.min, range.max) == (-1, 1))
    };
    (0..4).map(|hat| [0, 1].map(|axis| ABS_HAT0X + 2 * hat + axis)).filter(is_a_hat).collect()
}
