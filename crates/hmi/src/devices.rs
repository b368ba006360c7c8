//! Which devices a player has.

use std::ops::BitOr;

use crate::PadId;

/// Where a press came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum InputDevice {
    Keyboard,
    Mouse,
    Pad(PadId),
}

impl InputDevice {
    pub(crate) fn index(self) -> usize {
        match self {
            Self::Pad(id) => id.index(),
            Self::Keyboard => 4,
            Self::Mouse => 5,
        }
    }
}

/// A set of devices, such as `Devices::KEYBOARD | Devices::pad(PadId::ALL[0])`.
///
/// Two players may both have the keyboard, each with keys of their own.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Devices(u8);

#[allow(missing_docs)]
impl Devices {
    pub const NONE: Self = Self(0);
    /// Every pad, those that are plugged later too.
    pub const PADS: Self = Self(0b1111);
    pub const KEYBOARD: Self = Self(1 << 4);
    pub const MOUSE: Self = Self(1 << 5);
    pub const ALL: Self = Self(0b11_1111);

    /// Whichever pad has this id. The first that is plugged gets `PadId::ALL[0]`.
    pub fn pad(id: PadId) -> Self {
        Self(1 << id.index())
    }

    pub fn contains(self, device: InputDevice) -> bool {
        self.0 >> device.index() & 1 == 1
    }

    /// All the others.
    pub(crate) fn complement(self) -> Self {
        Self(Self::ALL.0 & !self.0)
    }
}

impl BitOr for Devices {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
