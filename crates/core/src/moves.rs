//! The numbers of momentum and of the talents.

use serde::Deserialize;

/// In the units of [`Tuning`](crate::Tuning). A [`Level`](crate::Level) that has none plays as in the first release.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Moves {
    /// Forward, out of a dash along the ground.
    pub long_jump_speed: u16,
    /// Forward, out of a dash that slants into the ground.
    pub skim_speed: u16,
    /// Upward, likewise.
    pub skim_jump_speed: u16,
    /// Upward, off a wall during an upward dash.
    pub wall_bounce_speed: u16,
    /// Away from that wall.
    pub wall_bounce_kick_speed: u16,
    /// How long a platform's speed is still lent to a jump.
    pub lift_steps: u8,
    /// How long the ground leaves speed above a run alone.
    pub hop_steps: u8,
    /// How long speed that a wall has stopped can come back.
    pub graze_steps: u8,
    /// How long a dash waits for a refill.
    pub dash_buffer_steps: u8,
    /// Upward, off another hero's head.
    pub head_bounce_speed: u16,
    /// The same in all eight directions.
    pub dagger_speed: u16,
    /// How long a dagger flies.
    pub dagger_steps: u8,
    /// Downward.
    pub pound_speed: u16,
    /// Upward, off spikes or a monster.
    pub pound_bounce_speed: u16,
    /// The fastest fall in a glide.
    pub glide_speed: u16,
    /// How long a leaf lasts.
    pub leaf_steps: u16,
}
