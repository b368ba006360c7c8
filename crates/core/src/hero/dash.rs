//! A dash, at once or from the buffer.

use super::{Hero, Stance, StepContext};
use crate::space::Obstacles;
use crate::{GameEvent, Move, PlayerInput, Point, PressOutcome, Side, Technique, Tuning};

impl Hero {
    pub(super) fn dash(&mut self, turn: &mut StepContext<'_, impl Obstacles>) {
        if turn.input.dash_pressed && self.buffered_dash.replace(0).is_some() {
            turn.events.push(GameEvent::Press(Move::Dash, PressOutcome::Replaced));
        }
        let Some(waited) = self.buffered_dash.take() else { return };

        let window = turn
            .moves
            .map_or(0, |moves| moves.dash_buffer_steps.saturating_add(turn.assists.extra_window_steps));
        let outcome = if self.dashes_spent < turn.tuning.dashes.saturating_add(turn.assists.extra_dashes) {
            self.begin_dash(turn);
            turn.events.push(GameEvent::Dashed);
            turn.events.extend((waited > 0).then_some(GameEvent::Technique(Technique::EarlyDash)));
            PressOutcome::Fired(waited)
        } else if waited < window {
            self.buffered_dash = Some(waited + 1);
            if waited > 0 {
                return;
            }
            PressOutcome::Buffered
        } else {
            PressOutcome::NoDashLeft
        };
        turn.events.push(GameEvent::Press(Move::Dash, outcome));
    }

    fn begin_dash(&mut self, turn: &StepContext<'_, impl Obstacles>) {
        self.velocity = self.aim(turn.input, turn.tuning.dash_speed);
        self.facing = Side::of(self.velocity.x).unwrap_or(self.facing);
        self.dash_steps = turn.tuning.dash_steps;
        self.dashes_spent += 1;
        (self.rise_steps, self.kick_steps, self.sliding, self.stance) = (0, 0, false, Stance::Plain);
        if turn.moves.is_some() {
            self.momentum.dash(self.velocity);
        }
    }

    /// A velocity in the direction that is held, or else straight ahead.
    pub(crate) fn aim(&self, input: PlayerInput, speed: u16) -> Point {
        let (x, y) = match input.aim() {
            (0, 0) => (self.facing.sign(), 0),
            aim => aim,
        };
        // 181/256 is the cosine of 45°, so a diagonal is no faster.
        Point::new(x, y) * (i64::from(speed) * if x != 0 && y != 0 { 181 } else { 256 } / 256)
    }

    pub(super) fn end_dash(&mut self, tuning: &Tuning) {
        let (exit, speed) = (tuning.dash_exit_speed.into(), tuning.dash_speed.max(1).into());
        self.velocity = Point::default().toward(self.velocity, exit, speed);
    }
}
