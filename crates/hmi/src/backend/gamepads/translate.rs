//! From gilrs's names and directions to SDL's.

use gilrs::{Axis, Button, EventType, Gamepad, MappingSource};

use crate::{Device, InputEvent, PadAxis, PadButton, PadFamily, PadInfo};

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

pub(super) fn info(pad: &Gamepad<'_>) -> PadInfo {
    let mapped =
        pad.mapping_source() == MappingSource::SdlMappings || pad.button_code(Button::South).is_some();
    let family = match pad.vendor_id() {
        _ if !mapped => PadFamily::Joystick,
        Some(SONY) => PadFamily::PlayStation,
        Some(NINTENDO) => PadFamily::Nintendo,
        _ => PadFamily::Xbox,
    };
    PadInfo { name: pad.name().to_owned(), family, port: port(pad), wanted_id: None }
}

#[cfg(target_os = "linux")]
pub(super) fn port(pad: &Gamepad<'_>) -> String {
    gilrs::LinuxGamepadExt::devpath(pad).display().to_string()
}

#[cfg(not(target_os = "linux"))]
pub(super) fn port(_: &Gamepad<'_>) -> String {
    String::new()
}

/// The button that each of a D-pad's two axes holds.
pub(super) type Hat = (Option<PadButton>, Option<PadButton>);

pub(super) fn event(
    event: EventType,
    device: Device,
    family: PadFamily,
    hat: &mut Hat,
    send: impl Fn(InputEvent),
) {
    let press = |button, pressed| send(InputEvent::PadButton { device, button, pressed });
    let tilt = |axis, raw| send(InputEvent::PadAxis { device, axis, raw });
    let lean = |held: &mut Option<PadButton>, ends: [PadButton; 2], value: f32| {
        let now = (value.abs() > 0.5).then_some(ends[usize::from(value > 0.0)]);
        if *held != now {
            std::mem::replace(held, now).into_iter().for_each(|button| press(button, false));
            now.into_iter().for_each(|button| press(button, true));
        }
    };
    let joystick = family == PadFamily::Joystick;
    match event {
        EventType::ButtonChanged(Button::LeftTrigger2, value, _) => tilt(PadAxis::LeftTrigger, value),
        EventType::ButtonChanged(Button::RightTrigger2, value, _) => tilt(PadAxis::RightTrigger, value),
        EventType::ButtonPressed(name, code) | EventType::ButtonReleased(name, code) => {
            // On a mapped pad, a button without a name is an echo of a trigger.
            if let Some(button) = named(name).or_else(|| numbered(code.into_u32()).filter(|_| joystick)) {
                press(button, matches!(event, EventType::ButtonPressed(..)));
            }
        }
        EventType::AxisChanged(axis, value, _) => match axis {
            Axis::LeftStickX => tilt(PadAxis::LeftX, value),
            Axis::LeftStickY => tilt(PadAxis::LeftY, -value),
            Axis::RightStickX => tilt(PadAxis::RightX, value),
            Axis::RightStickY => tilt(PadAxis::RightY, -value),
            Axis::LeftZ if joystick => tilt(PadAxis::RightX, value),
            Axis::RightZ if joystick => tilt(PadAxis::RightY, value),
            Axis::LeftZ => tilt(PadAxis::LeftTrigger, value.midpoint(1.0)),
            Axis::RightZ => tilt(PadAxis::RightTrigger, value.midpoint(1.0)),
            Axis::DPadX => lean(&mut hat.0, [PadButton::LEFT, PadButton::RIGHT], value),
            Axis::DPadY => lean(&mut hat.1, [PadButton::DOWN, PadButton::UP], value),
            Axis::Unknown => {}
        },
        _ => {}
    }
}

fn named(button: Button) -> Option<PadButton> {
    const IN_SDL_ORDER: [Button; 15] = [
        Button::South,
        Button::East,
        Button::West,
        Button::North,
        Button::Select,
        Button::Mode,
        Button::Start,
        Button::LeftThumb,
        Button::RightThumb,
        Button::LeftTrigger,
        Button::RightTrigger,
        Button::DPadUp,
        Button::DPadDown,
        Button::DPadLeft,
        Button::DPadRight,
    ];
    IN_SDL_ORDER.iter().position(|known| *known == button).map(|number| PadButton(number as u8))
}

/// Linux gives a joystick's first 16 buttons from `BTN_JOYSTICK`, and the rest from `BTN_TRIGGER_HAPPY`.
fn numbered(code: u32) -> Option<PadButton> {
    let rank = match code & 0xffff {
        code @ 0x120..0x130 => code - 0x120,
        code @ 0x2c0..0x2d0 => code - 0x2c0 + 16,
        code => code,
    };
    PadButton::numbered(u8::try_from(rank + 1).ok()?)
}
