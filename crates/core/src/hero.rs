//! The hero's moves: a function of this state, one input and the space around.

mod dash;
mod jump;
mod momentum;

use crate::space::{Obstacles, Space};
use crate::{Assists, GameEvent, Move, Moves, PIXEL, PlayerInput, Point, PressOutcome, Rect, Side, Tuning};
use momentum::Momentum;

/// How long a bounce shields the hero from what they bounced off.
const BOUNCE_STEPS: u8 = 6;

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
    /// Steps that a dash press has waited.
    buffered_dash: Option<u8>,
    momentum: Momentum,
    pub(crate) stance: Stance,
    bounce_steps: u8,
}

/// What a talent has the body do.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) enum Stance {
    #[default]
    Plain,
    Gliding,
    Pounding,
}

/// What the hero is in. Speeds are in sub-pixels a step.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Medium {
    /// It carries the hero along.
    pub drift: Point,
    /// Downward. Only a glider feels it.
    pub draught: i64,
    /// How fast the hero sinks and swims, if it is water.
    pub water: Option<(i64, i64)>,
}

/// What one step of the hero reads and writes besides the hero.
pub(crate) struct StepContext<'a, O> {
    pub input: PlayerInput,
    pub tuning: &'a Tuning,
    pub moves: Option<Moves>,
    pub medium: Medium,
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
            buffered_dash: None,
            momentum: Momentum::default(),
            stance: Stance::Plain,
            bounce_steps: 0,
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

    /// Whether a glide slows the fall.
    pub fn is_gliding(&self) -> bool {
        self.stance == Stance::Gliding
    }

    /// Whether a pound is under way.
    pub fn is_pounding(&self) -> bool {
        self.stance == Stance::Pounding
    }

    /// Whether spikes and monsters let the hero go, who has just bounced.
    pub(crate) fn is_bouncing(&self) -> bool {
        self.bounce_steps > 0
    }

    /// Dashes since the last refill.
    pub fn dashes_spent(&self) -> u8 {
        self.dashes_spent
    }

    pub(crate) fn refill(&mut self) {
        self.dashes_spent = 0;
    }

    /// Throws the hero upward, as a spring does.
    pub(crate) fn throw(&mut self, speed: u16, tuning: &Tuning) {
        self.take_off(speed, tuning);
        self.thrown = true;
        self.refill();
    }

    pub(crate) fn bounce(&mut self, speed: u16, tuning: &Tuning) {
        self.throw(speed, tuning);
        self.bounce_steps = BOUNCE_STEPS;
    }

    pub(crate) fn pound(&mut self) {
        (self.stance, self.sliding) = (Stance::Pounding, false);
        (self.dash_steps, self.rise_steps, self.kick_steps) = (0, 0, 0);
    }

    /// Gives up any press that waits in a buffer.
    pub(crate) fn give_up_presses(&mut self, events: &mut Vec<GameEvent>) {
        events.extend(self.buffered.take().map(|_| GameEvent::Press(Move::Jump, PressOutcome::HeroDown)));
        events
            .extend(self.buffered_dash.take().map(|_| GameEvent::Press(Move::Dash, PressOutcome::HeroDown)));
    }

    /// Finds out whether a hero who was just put down is standing.
    pub(crate) fn settle(&mut self, space: &Space<'_, impl Obstacles>) {
        self.grounded = self.velocity.y >= 0 && space.sweep_y(self.body(), 1) == 0;
    }

    pub(crate) fn step(&mut self, turn: &mut StepContext<'_, impl Obstacles>) {
        self.bounce_steps = self.bounce_steps.saturating_sub(1);
        if self.dash_steps == 1 {
            self.end_dash(turn.tuning);
            self.dash_steps = 0;
        }
        if let Some(moves) = turn.moves {
            self.momentum.tick(self.is_dashing(), self.grounded, &moves);
        }
        if self.is_dashing() {
            self.dash_steps -= 1;
        } else if let Some(moves) = turn.moves.filter(|_| self.is_pounding()) {
            self.velocity = Point::new(0, moves.pound_speed.into());
        } else {
            if self.grounded || turn.medium.water.is_some() {
                self.refill();
            }
            self.run(turn);
            self.fall(turn);
        }
        self.jump(turn);
        self.dash(turn);
        self.regain_speed(turn);
        self.feet = self.feet + turn.space.sweep(self.body(), turn.medium.drift);
        let has_hit_ground = self.travel(turn);
        self.touch_down(has_hit_ground, turn);
    }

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

        let run_speed = turn.medium.water.map_or(tuning.run_speed.into(), |(_, swim)| swim);
        let target = run_speed * push.clamp(-full, full) / full;
        let coasting = self.velocity.x * push.signum() > run_speed && turn.medium.water.is_none();
        if coasting && self.grounded && turn.moves.is_some_and(|moves| self.momentum.can_hop(&moves)) {
            return;
        }
        let rate = i64::from(if coasting { tuning.overspeed_drag } else { tuning.run_acceleration });
        let control = if self.grounded { 100 } else { i64::from(tuning.air_control_percent) };
        self.velocity.x = approach(self.velocity.x, target, rate * control / 100);
    }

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

        let limit = match (turn.medium.water, turn.moves) {
            (Some((sink, swim)), _) => [-swim, sink, swim][(turn.input.aim().1 + 1) as usize],
            (None, Some(moves)) if self.is_gliding() => i64::from(moves.glide_speed) + turn.medium.draught,
            _ if self.sliding => tuning.wall_slide_speed.into(),
            _ if turn.input.aims_down() => tuning.fast_fall_speed.into(),
            _ => tuning.fall_speed.into(),
        };
        let floats = held && self.velocity.y.abs() < tuning.apex_speed.into();
        let gravity = i64::from(tuning.gravity) / if floats { 2 } else { 1 };
        self.velocity.y = approach(self.velocity.y, limit, gravity);
    }

    /// Says whether the ground stopped a fall.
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
            if turn.moves.is_some() && !self.is_dashing() && x.abs() > turn.tuning.run_speed.into() {
                self.momentum.graze(x);
            }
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
