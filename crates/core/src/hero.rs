//! The hero's moves: a function of this state, one input and the space around.

use std::hint::cold_path;

use crate::space::{Obstacles, Space};
use crate::{Assists, GameEvent, Move, PIXEL, PlayerInput, Point, PressOutcome, Rect, Side, Tuning};

/// A hero's body and timers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Hero {
    pub(crate) feet: Point,
    pub(crate) velocity: Point,
    facing: Side,
    grounded: bool,
    sliding: bool,
    /// Steps since running off a ledge, while that may still allow a jump.
    off_ledge: Option<u8>,
    /// Steps that a jump press has waited.
    buffered: Option<u8>,
    /// Steps for which the upward speed can still be kept.
    rise_steps: u8,
    /// A spring's throw is not cut short by letting go.
    thrown: bool,
    /// Steps for which a wall jump still steers.
    kick_steps: u8,
    dash_steps: u8,
    dashes_spent: u8,
}

/// What one step of the hero reads and writes besides the hero.
pub(crate) struct StepContext<'a, O> {
    pub input: PlayerInput,
    pub tuning: &'a Tuning,
    pub assists: Assists,
    pub space: Space<'a, O>,
    pub events: &'a mut Vec<GameEvent>,
}

impl Hero {
    /// Of the box that collides.
    pub const WIDTH: i64 = 12 * PIXEL;
    /// Of the box that collides.
    pub const HEIGHT: i64 = 22 * PIXEL;

    /// A hero at rest.
    pub fn at(feet: Point) -> Self {
        Self {
            feet,
            velocity: Point::default(),
            facing: Side::Right,
            grounded: false,
            sliding: false,
            off_ledge: None,
            buffered: None,
            rise_steps: 0,
            thrown: false,
            kick_steps: 0,
            dash_steps: 0,
            dashes_spent: 0,
        }
    }

    /// A hero at rest where another is.
    pub(crate) fn beside(other: &Self) -> Self {
        Self { facing: other.facing, grounded: other.grounded, ..Self::at(other.feet) }
    }

    /// The bottom centre of the body.
    pub fn feet(&self) -> Point {
        self.feet
    }

    /// The box that collides.
    pub fn body(&self) -> Rect {
        Rect::standing(self.feet, Self::WIDTH, Self::HEIGHT)
    }

    /// In sub-pixels a step.
    pub fn velocity(&self) -> Point {
        self.velocity
    }

    /// Where the hero looks, and dashes when no direction is held.
    pub fn facing(&self) -> Side {
        self.facing
    }

    /// Whether the feet rest on something.
    pub fn is_grounded(&self) -> bool {
        self.grounded
    }

    /// Whether a wall slows the fall.
    pub fn is_sliding(&self) -> bool {
        self.sliding
    }

    /// Whether a dash is under way.
    pub fn is_dashing(&self) -> bool {
        self.dash_steps > 0
    }

    /// Dashes since the last refill.
    pub fn dashes_spent(&self) -> u8 {
        self.dashes_spent
    }

    pub(crate) fn refill(&mut self) {
        self.dashes_spent = 0;
    }

    /// Throws the hero upward, as a spring does.
    pub(crate) fn throw(&mut self, tuning: &Tuning) {
        self.take_off(tuning.spring_speed, tuning);
        self.thrown = true;
        self.refill();
    }

    /// Gives up any jump that waits in the buffer.
    pub(crate) fn give_up_jump(&mut self, events: &mut Vec<GameEvent>) {
        events.extend(self.buffered.take().map(|_| GameEvent::Press(Move::Jump, PressOutcome::HeroDown)));
    }

    /// Finds out whether a hero who was just put down is standing.
    #[inline(always)]
    pub(crate) fn settle(&mut self, space: &Space<'_, impl Obstacles>) {
        self.grounded = self.velocity.y >= 0 && space.sweep_y(self.body(), 1) == 0;
    }

    #[inline(always)]
    pub(crate) fn step(&mut self, turn: &mut StepContext<'_, impl Obstacles>) {
        if self.dash_steps == 1 {
            self.end_dash(turn.tuning);
            self.dash_steps = 0;
        }
        if self.is_dashing() {
            self.dash_steps -= 1;
        } else {
            if self.grounded {
                self.refill();
            }
            self.run(turn);
            self.fall(turn);
        }
        if turn.input.jump_pressed || self.buffered.is_some() {
            self.jump(turn);
        }
        if turn.input.dash_pressed {
            self.dash(turn);
        }
        let has_hit_ground = self.travel(turn);
        self.touch_down(has_hit_ground, turn);
    }

    #[inline(always)]
    fn run(&mut self, turn: &StepContext<'_, impl Obstacles>) {
        let (tuning, full) = (turn.tuning, i64::from(PlayerInput::FULL));
        let mut push = i64::from(turn.input.move_x);
        if self.kick_steps > 0 {
            self.kick_steps -= 1;
            push = self.facing.sign() * full;
        } else if push > 0 {
            self.facing = Side::Right;
        } else if push < 0 {
            self.facing = Side::Left;
        }

        let run_speed = i64::from(tuning.run_speed);
        // Keys and most sticks push all the way, which needs no division.
        let target = if push >= full {
            run_speed
        } else if push <= -full {
            -run_speed
        } else {
            cold_path();
            run_speed * push / full
        };
        if self.velocity.x == target {
            return;
        }
        let coasting = self.velocity.x * push.signum() > run_speed;
        let rate = i64::from(if coasting { tuning.overspeed_drag } else { tuning.run_acceleration });
        let control = if self.grounded { 100 } else { i64::from(tuning.air_control_percent) };
        self.velocity.x = approach(self.velocity.x, target, rate * control / 100);
    }

    #[inline(always)]
    fn fall(&mut self, turn: &StepContext<'_, impl Obstacles>) {
        let tuning = turn.tuning;
        let held = turn.input.jump_held || turn.assists.full_jumps || self.thrown;
        self.sliding = !self.grounded
            && self.velocity.y >= 0
            && Side::of(turn.input.move_x.into())
                .is_some_and(|side| turn.space.sweep_x(self.body(), side.sign()) == 0);
        if held && self.rise_steps > 0 {
            self.rise_steps -= 1;
            return;
        }
        (self.rise_steps, self.thrown) = (0, false);

        let limit = if self.sliding {
            tuning.wall_slide_speed
        } else if turn.input.aims_down() {
            tuning.fast_fall_speed
        } else {
            tuning.fall_speed
        };
        let floats = held && self.velocity.y.abs() < tuning.apex_speed.into();
        let gravity = i64::from(tuning.gravity) / if floats { 2 } else { 1 };
        self.velocity.y = approach(self.velocity.y, limit.into(), gravity);
    }

    fn jump(&mut self, turn: &mut StepContext<'_, impl Obstacles>) {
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
            outcome
        } else if let Some(wall) = [self.facing, self.facing.opposite()].into_iter().find(near) {
            self.take_off(tuning.jump_speed, tuning);
            self.facing = wall.opposite();
            self.velocity.x = self.facing.sign() * i64::from(tuning.wall_kick_speed);
            self.kick_steps = tuning.wall_kick_steps;
            turn.events.push(GameEvent::WallJumped);
            PressOutcome::OffWall(waited)
        } else if waited < tuning.jump_buffer_steps.saturating_add(turn.assists.extra_window_steps) {
            self.buffered = Some(waited + 1);
            if waited > 0 {
                return;
            }
            PressOutcome::Buffered
        } else {
            PressOutcome::Expired
        };
        turn.events.push(GameEvent::Press(Move::Jump, outcome));
    }

    fn take_off(&mut self, speed: u16, tuning: &Tuning) {
        if self.is_dashing() {
            self.end_dash(tuning);
        }
        self.velocity.y = -i64::from(speed);
        self.rise_steps = tuning.jump_hold_steps;
        (self.grounded, self.sliding, self.thrown) = (false, false, false);
        (self.off_ledge, self.dash_steps) = (None, 0);
    }

    fn dash(&mut self, turn: &mut StepContext<'_, impl Obstacles>) {
        if self.dashes_spent >= turn.tuning.dashes.saturating_add(turn.assists.extra_dashes) {
            return turn.events.push(GameEvent::Press(Move::Dash, PressOutcome::NoDashLeft));
        }
        let (x, y) = match turn.input.aim() {
            (0, 0) => (self.facing.sign(), 0),
            aim => aim,
        };
        // 181/256 is the cosine of 45°, so a diagonal is no faster.
        let speed = i64::from(turn.tuning.dash_speed) * if x != 0 && y != 0 { 181 } else { 256 } / 256;
        self.velocity = Point::new(x * speed, y * speed);
        self.facing = Side::of(x).unwrap_or(self.facing);
        self.dash_steps = turn.tuning.dash_steps;
        self.dashes_spent += 1;
        (self.rise_steps, self.kick_steps, self.sliding) = (0, 0, false);
        turn.events.extend([GameEvent::Dashed, GameEvent::Press(Move::Dash, PressOutcome::Fired(0))]);
    }

    fn end_dash(&mut self, tuning: &Tuning) {
        let (exit, speed) = (tuning.dash_exit_speed.into(), tuning.dash_speed.max(1).into());
        self.velocity = Point::default().toward(self.velocity, exit, speed);
    }

    /// Says whether the ground stopped a fall.
    #[inline(always)]
    fn travel(&mut self, turn: &StepContext<'_, impl Obstacles>) -> bool {
        let Point { x, y } = self.velocity;
        let blocked = x - turn.space.sweep(self.body(), Point::new(x, 0)).x;
        self.feet.x += x - blocked;
        if blocked != 0 {
            // Only a straight dash is nudged: a diagonal one slides along what it meets.
            let is_straight_dash = self.is_dashing() && y == 0;
            let gets_round = is_straight_dash
                && self.round_corner(Point::new(blocked, 0), turn.space.clone(), turn.tuning);
            self.velocity.x = if gets_round { x } else { 0 };
        }
        let blocked = y - turn.space.sweep(self.body(), Point::new(0, y)).y;
        self.feet.y += y - blocked;
        if blocked == 0 {
            return false;
        }
        let dives = self.is_dashing() && x == 0 && !self.grounded;
        if (y < 0 || dives) && self.round_corner(Point::new(0, blocked), turn.space.clone(), turn.tuning) {
            return false;
        }
        (self.velocity.y, self.rise_steps) = (0, 0);
        y > 0
    }

    /// Makes the blocked move `rest` with the least nudge across it that frees it, and says whether one does.
    /// The nudge is never against the hero's drift.
    #[cold]
    fn round_corner(&mut self, rest: Point, space: Space<'_, impl Obstacles>, tuning: &Tuning) -> bool {
        let body = self.body();
        let nudge = (1..=i64::from(tuning.corner_pixels))
            .flat_map(|pixels| [-pixels * PIXEL, pixels * PIXEL])
            .map(|across| if rest.x == 0 { Point::new(across, 0) } else { Point::new(0, across) })
            .filter(|nudge| nudge.x * self.velocity.x >= 0)
            .find(|&nudge| {
                space.sweep(body, nudge) == nudge && space.sweep(body.shifted(nudge), rest) == rest
            });
        self.feet = nudge.map_or(self.feet, |nudge| self.feet + nudge + rest);
        nudge.is_some()
    }

    #[inline(always)]
    fn touch_down(&mut self, has_hit_ground: bool, turn: &mut StepContext<'_, impl Obstacles>) {
        let was_grounded = std::mem::replace(&mut self.grounded, has_hit_ground);
        if !has_hit_ground {
            self.settle(&turn.space);
        }
        if self.grounded && !was_grounded {
            turn.events.push(GameEvent::Landed);
        }
        let since = if was_grounded { Some(0) } else { self.off_ledge };
        self.off_ledge = None;
        if !self.grounded
            && self.velocity.y >= 0
            && let Some(steps) = since
        {
            let window = turn.tuning.coyote_steps.saturating_add(turn.assists.extra_window_steps);
            self.off_ledge = (steps < window).then(|| steps + 1);
        }
    }
}

fn approach(value: i64, target: i64, rate: i64) -> i64 {
    target.max(value - rate).min(value + rate)
}
