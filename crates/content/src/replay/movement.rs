//! The tuning, the moves and the assists as files have them.
//!
//! A field that is added here needs a default that gives the behaviour from before it.

use gambade_core::{Assists, Moves, Tuning};
use gambade_files::Problem;
use serde::{Deserialize, Serialize};

use crate::fields::{Field, Whole};

/// The most that a number of each unit may be, for collisions to stay sound and a step quick.
const SPEED: i64 = 3840;
const PIXELS: i64 = 16;
const COUNT: i64 = 200;
const LONG: i64 = 3600;

macro_rules! tuning_file {
    ($($name:ident: $most:ident,)+) => {
        #[derive(Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct TuningFile {
            $($name: Whole,)+
        }

        impl TuningFile {
            pub fn new(tuning: &Tuning) -> Self {
                Self { $($name: Whole(tuning.$name.into()),)+ }
            }

            pub fn read(&self, field: &Field<'_>) -> Result<Tuning, Problem> {
                Ok(Tuning { $($name: self.$name.within(0..=$most, &field.child(stringify!($name)))?,)+ })
            }
        }
    };
}

tuning_file! {
    run_speed: SPEED,
    run_acceleration: SPEED,
    overspeed_drag: SPEED,
    air_control_percent: COUNT,
    gravity: SPEED,
    fall_speed: SPEED,
    fast_fall_speed: SPEED,
    jump_speed: SPEED,
    jump_hold_steps: COUNT,
    apex_speed: SPEED,
    coyote_steps: COUNT,
    jump_buffer_steps: COUNT,
    corner_pixels: PIXELS,
    dashes: COUNT,
    dash_speed: SPEED,
    dash_steps: COUNT,
    dash_exit_speed: SPEED,
    wall_slide_speed: SPEED,
    wall_reach_pixels: PIXELS,
    wall_kick_speed: SPEED,
    wall_kick_steps: COUNT,
    spring_speed: SPEED,
    crumble_steps: COUNT,
    regrow_steps: COUNT,
    respawn_steps: COUNT,
    escape_steps: COUNT,
}

macro_rules! moves_file {
    ($($name:ident: $most:ident,)+) => {
        #[derive(Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct MovesFile {
            $($name: Whole,)+
        }

        impl MovesFile {
            pub fn new(moves: Moves) -> Self {
                Self { $($name: Whole(moves.$name.into()),)+ }
            }

            pub fn read(&self, field: &Field<'_>) -> Result<Moves, Problem> {
                let mut moves = Moves::default();
                $(moves.$name = self.$name.within(0..=$most, &field.child(stringify!($name)))?;)+
                Ok(moves)
            }
        }
    };
}

moves_file! {
    long_jump_speed: SPEED,
    skim_speed: SPEED,
    skim_jump_speed: SPEED,
    wall_bounce_speed: SPEED,
    wall_bounce_kick_speed: SPEED,
    lift_steps: COUNT,
    hop_steps: COUNT,
    graze_steps: COUNT,
    dash_buffer_steps: COUNT,
    head_bounce_speed: SPEED,
    dagger_speed: SPEED,
    dagger_steps: COUNT,
    pound_speed: SPEED,
    pound_bounce_speed: SPEED,
    glide_speed: SPEED,
    leaf_steps: LONG,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct AssistsFile {
    extra_window_steps: u8,
    full_jumps: bool,
    extra_dashes: u8,
    no_hazards: bool,
}

impl From<Assists> for AssistsFile {
    fn from(Assists { extra_window_steps, full_jumps, extra_dashes, no_hazards }: Assists) -> Self {
        Self { extra_window_steps, full_jumps, extra_dashes, no_hazards }
    }
}

impl From<AssistsFile> for Assists {
    fn from(AssistsFile { extra_window_steps, full_jumps, extra_dashes, no_hazards }: AssistsFile) -> Self {
        Self { extra_window_steps, full_jumps, extra_dashes, no_hazards }
    }
}
