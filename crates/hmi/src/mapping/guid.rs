//! SDL's identifier of a model of pad.

use std::fmt;
use std::ops::Range;

/// Where its parts are. Each is a little-endian number.
const NAME_CHECKSUM: Range<usize> = 2..4;
const VENDOR: Range<usize> = 4..6;
const VERSION: Range<usize> = 12..14;
/// Where a pad with no vendor has the start of its name instead.
const NAME: Range<usize> = 4..15;

/// The bus, a checksum of the name, the vendor, the product and the firmware's version. It displays as SDL writes it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Guid(pub [u8; 16]);

impl Guid {
    /// Completes the bytes that the system's ids give, as SDL does, from the name that the system gives.
    pub fn of_pad(mut bytes: [u8; 16], name: &str) -> Self {
        if bytes[VENDOR] == [0, 0] {
            bytes[NAME.start..].fill(0);
            bytes[NAME].iter_mut().zip(name.bytes()).for_each(|(byte, letter)| *byte = letter);
        }
        Self(bytes).with_checksum(crc16(name.as_bytes()))
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let is_hexadecimal = text.len() == 32 && text.bytes().all(|digit| digit.is_ascii_hexdigit());
        u128::from_str_radix(text, 16)
            .ok()
            .filter(|_| is_hexadecimal)
            .map(|number| Self(number.to_be_bytes()))
    }

    /// 0 stands for any name.
    pub(super) fn with_checksum(mut self, checksum: u16) -> Self {
        self.0[NAME_CHECKSUM].copy_from_slice(&checksum.to_le_bytes());
        self
    }

    pub(super) fn has_checksum(self) -> bool {
        self.0[NAME_CHECKSUM] != [0, 0]
    }

    /// Whether a mapping that has this id is for that pad.
    pub(super) fn covers(self, pad: Self) -> bool {
        self == pad || self == pad.with_checksum(0)
    }

    /// One that holds a name has no version, and stays as it is.
    pub(super) fn without_version(mut self) -> Self {
        if self.0[6..8] == [0, 0] && self.0[10..12] == [0, 0] {
            self.0[VERSION].fill(0);
        }
        self
    }
}

impl fmt::Display for Guid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:032x}", u128::from_be_bytes(self.0))
    }
}

/// CRC-16/ARC.
fn crc16(bytes: &[u8]) -> u16 {
    let shift = |crc: u16, _| if crc & 1 == 1 { crc >> 1 ^ 0xa001 } else { crc >> 1 };
    bytes.iter().fold(0, |crc, &byte| (0..8).fold(crc ^ u16::from(byte), shift))
}
