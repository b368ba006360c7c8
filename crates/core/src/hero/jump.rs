//! A jump: off the ground, a wall or water, at once or from the buffer.

use super::{Hero, Stance, StepContext};
use crate::space::Obstacles;
use crate::{GameEvent, Move, PIXEL, PressOutcome, Side, Tuning};

impl Hero {
    pub(super) fn jump(&mut self, turn: &mut StepContext<'_, impl Obstacles>) {
        let tuning = turn.tuning;
        if turn.input.jump_pressed && self.buffered.replace(0).is_some() {
            turn.events.push(GameEvent::Press(Move::Jump, PressOutcome::Replaced));
        }
        let Some(waited) = self.buffered.take() else { return };

        let reach = i64::from(tuning.wall_reach_pixels) * PIXEL;
        let near = |side: &Side| turn.space.sweep_x(self.body(), side.sign() * reach).abs() < reach;
        let outcome = if self.grounded || self.off_ledge.is_some() {
            let outcome = self.off_ledge.map_or(PressOutcome::Fired(waited), PressOutcome::Coyote);
            self.take_off(tuning.jump_speed, tuning);
            turn.events.push(GameEvent::Jumped);
            self.gain_from_the_ground(turn);
            outcome
        } else if turn.medium.water.is_some() {
            self.take_off(tuning.jump_speed, tuning);
            turn.events.push(GameEvent::Swam);
            PressOutcome::Fired(waited)
        } else if let Some(wall) = [self.facing, self.facing.opposite()].into_iter().find(near) {
            self.take_off(tuning.jump_speed, tuning);
            self.facing = wall.opposite();
            self.velocity.x = self.facing.sign() * i64::from(tuning.wall_kick_speed);
            self.kick_steps = tuning.wall_kick_steps;
            turn.events.push(GameEvent::WallJumped);
            self.gain_from_a_wall(turn);
            PressOutcome::OffWall(waited)
        } else if waited < tuning.jump_buffer_steps.saturating_add(turn.assists.extra_window_steps) {
            self.buffered = Some(waited + 1);
            if waited > 0 {
                return;
            }
            PressOutcome::Buffered
        } else {
            turn.events.extend(self.momentum.miss_in_the_air(waited).map(GameEvent::Missed));
            PressOutcome::Expired
        };
        turn.events.push(GameEvent::Press(Move::Jump, outcome));
    }

    pub(super) fn take_off(&mut self, speed: u16, tuning: &Tuning) {
        if self.is_dashing() {
            self.end_dash(tuning);
        }
        self.velocity.y = -i64::from(speed);
        self.rise_steps = tuning.jump_hold_steps;
        (self.grounded, self.sliding, self.thrown) = (false, false, false);
        (self.off_ledge, self.dash_steps, self.stance) = (None, 0, Stance::Plain);
    }
}
