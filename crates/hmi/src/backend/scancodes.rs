//! From the system's number for a key's place to USB's.

use std::env::consts::OS;

use keycode::{KeyMap, KeyMapping};

/// Qt marks an extended key of Windows with this bit or with the prefix `0xE0`, by version.
const EXTENDED: u16 = 0x100;

/// Whether an event that has this code came from a key. On macOS 0 is the A key, and elsewhere it is none.
pub fn is_a_key(native: u32) -> bool {
    native != 0 || OS == "macos"
}

/// The USB usage of a native code, which on Linux is XKB's.
pub fn position(native: u32) -> Option<u16> {
    position_on(OS, u16::try_from(native).ok()?)
}

fn position_on(system: &str, native: u16) -> Option<u16> {
    let mapping = match (system, native) {
        ("macos", _) => KeyMapping::Mac(native),
        // The table gives 0 to each key that the system lacks.
        (_, 0) => return None,
        ("windows", EXTENDED..0x200) => KeyMapping::Win(0xe000 + native - EXTENDED),
        ("windows", _) => KeyMapping::Win(native),
        _ => KeyMapping::Xkb(native),
    };
    // The table also holds media keys, whose usages belong to another page and would pass for letters.
    let key = KeyMap::try_from(mapping).ok()?;
    (KeyMap::from_usb_code(7, key.usb).ok()? == key && key.usb > 3).then_some(key.usb)
}

/// A key that USB does not name still needs a number of its own, for its release to find its press.
pub fn scancode(native: u32) -> u16 {
    position(native).unwrap_or(256 + (native % 256) as u16)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_tells_an_arrow_from_the_numpad_whichever_way_qt_marks_it() {
        assert_eq!(
            [0x14b, 0xe04b, 0x4b].map(|native| position_on("windows", native)),
            [80, 80, 92].map(Some)
        );
        assert_eq!(
            [0x11d, 0xe01d, 0x1d].map(|native| position_on("windows", native)),
            [228, 228, 224].map(Some)
        );
    }

    #[test]
    fn code_0_is_the_a_key_on_macos_alone() {
        assert_eq!(["macos", "windows", "linux"].map(|system| position_on(system, 0)), [Some(4), None, None]);
    }
}
