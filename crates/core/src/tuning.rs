//! The numbers that make movement feel as it does.

use serde::{Deserialize, Serialize};

/// Speeds are in sub-pixels a step (64 is one tile a second), and accelerations in sub-pixels a step, a step.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    /// With the stick pushed all the way.
    pub run_speed: u16,
    /// Also how fast the hero stops.
    pub run_acceleration: u16,
    /// How fast speed above a run fades while the player keeps pushing.
    pub overspeed_drag: u16,
    /// The share of those two that applies in the air.
    pub air_control_percent: u8,
    /// Halved near the top of a held jump.
    pub gravity: u16,
    /// The fastest plain fall.
    pub fall_speed: u16,
    /// The fastest fall while holding down.
    pub fast_fall_speed: u16,
    /// Upward, at take-off.
    pub jump_speed: u16,
    /// How long holding jump keeps that speed.
    pub jump_hold_steps: u8,
    /// Below this vertical speed a jump is near its top.
    pub apex_speed: u16,
    /// How long after leaving a ledge a jump still works.
    pub coyote_steps: u8,
    /// How long a jump pressed in the air waits for the ground.
    pub jump_buffer_steps: u8,
    /// How far the hero is nudged round a corner when rising or dashing.
    pub corner_pixels: u8,
    /// Dashes between two landings.
    pub dashes: u8,
    /// The same in all eight directions.
    pub dash_speed: u16,
    /// A dash's length.
    pub dash_steps: u8,
    /// The speed left when a dash ends.
    pub dash_exit_speed: u16,
    /// The fastest fall while pushing into a wall.
    pub wall_slide_speed: u16,
    /// How near a wall must be to jump from.
    pub wall_reach_pixels: u8,
    /// Away from the wall.
    pub wall_kick_speed: u16,
    /// How long a wall jump holds its direction.
    pub wall_kick_steps: u8,
    /// Upward, and kept as long as a held jump's.
    pub spring_speed: u16,
    /// How long a crumbling block bears the hero.
    pub crumble_steps: u8,
    /// How long a crumbled block or a spent refill stays away.
    pub regrow_steps: u8,
    /// From a death to the checkpoint.
    pub respawn_steps: u8,
    /// How long monsters ignore a hero who has just left a battle.
    pub escape_steps: u8,
}

/// Help that a player may turn on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Hash)]
#[serde(default)]
pub struct Assists {
    /// Added to the coyote time and to the jump buffer.
    pub extra_window_steps: u8,
    /// Every jump reaches its full height, held or not.
    pub full_jumps: bool,
    /// Added to the dashes between two landings.
    pub extra_dashes: u8,
    /// Spikes do nothing, and a pit puts the hero back on its edge.
    pub no_hazards: bool,
}
