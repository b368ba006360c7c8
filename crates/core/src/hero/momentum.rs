//! The techniques that turn a dash or a platform into speed, and those that keep it.

use super::{Hero, StepContext};
use crate::space::Obstacles;
use crate::{GameEvent, Miss, Moves, Point, Side, TILE, Technique, Tuning};

/// A jump that is later than this was no try at a technique.
const NEAR_MISS_STEPS: u8 = 10;

/// What has just happened to the hero, each with the steps since. Without [`Moves`] it stays empty.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Momentum {
    /// The signs of its direction.
    dash: Option<((i8, i8), u8)>,
    /// A platform's velocity.
    lift: Option<(Point, u8)>,
    /// The speed that a wall stopped.
    graze: Option<(i64, u8)>,
    steps_on_ground: u8,
}

fn aged<T>(memory: Option<(T, u8)>, most: u8) -> Option<(T, u8)> {
    memory.filter(|(_, age)| *age < most).map(|(what, age)| (what, age + 1))
}

/// What a jump out of this dash would be.
fn technique_of(dash: (i8, i8)) -> Option<Technique> {
    match dash {
        (0, -1) => Some(Technique::WallBounce),
        (-1 | 1, 0) => Some(Technique::LongJump),
        (-1 | 1, 1) => Some(Technique::Skim),
        _ => None,
    }
}

impl Momentum {
    pub fn tick(&mut self, is_dashing: bool, is_grounded: bool, moves: &Moves) {
        self.dash = if is_dashing { self.dash } else { aged(self.dash, NEAR_MISS_STEPS) };
        self.lift = aged(self.lift, moves.lift_steps.saturating_add(NEAR_MISS_STEPS));
        self.graze = aged(self.graze, moves.graze_steps);
        let most = moves.hop_steps.saturating_add(NEAR_MISS_STEPS);
        self.steps_on_ground = if is_grounded { self.steps_on_ground.saturating_add(1).min(most) } else { 0 };
    }

    pub fn dash(&mut self, velocity: Point) {
        (self.dash, self.graze) = (Some(((velocity.x.signum() as i8, velocity.y.signum() as i8), 0)), None);
    }

    pub fn graze(&mut self, speed: i64) {
        self.graze = self.graze.or(Some((speed, 0)));
    }

    pub fn can_hop(&self, moves: &Moves) -> bool {
        self.steps_on_ground <= moves.hop_steps
    }

    /// For a jump that was pressed this many steps ago, and has expired.
    pub fn miss_in_the_air(&self, waited: u8) -> Option<Miss> {
        let (dash, _) = self.dash.filter(|(_, age)| *age <= waited)?;
        technique_of(dash).map(Miss::NothingToJumpFrom)
    }

    /// Spends the last dash, if it suits. A jump after its end is a miss.
    fn spend_dash(&mut self, suits: impl Fn(Technique) -> bool) -> Option<Result<Technique, Miss>> {
        let (dash, age) = self.dash.take()?;
        let technique = technique_of(dash).filter(|technique| suits(*technique))?;
        Some(if age == 0 { Ok(technique) } else { Err(Miss::Late(technique, age)) })
    }
}

/// Whether only a technique gives this speed, so that keeping it is worth telling.
fn is_fast(speed: i64, tuning: &Tuning) -> bool {
    speed.abs() > tuning.run_speed.max(tuning.dash_exit_speed).max(tuning.wall_kick_speed).into()
}

fn event(outcome: Result<Technique, Miss>) -> GameEvent {
    outcome.map_or_else(GameEvent::Missed, GameEvent::Technique)
}

impl Hero {
    /// A platform has just carried the hero this far.
    pub(crate) fn feel_lift(&mut self, by: Point) {
        if by != Point::default() {
            self.momentum.lift = Some((by, 0));
        }
    }

    /// The hero has just jumped off the ground.
    pub(super) fn gain_from_the_ground(&mut self, turn: &mut StepContext<'_, impl Obstacles>) {
        let Some(moves) = turn.moves else { return };
        let push = Side::of(turn.input.move_x.into());
        let out_of_dash = self.momentum.spend_dash(|technique| technique != Technique::WallBounce);
        if let Some(Ok(technique)) = out_of_dash {
            self.facing = push.unwrap_or(self.facing);
            let speed = if technique == Technique::Skim { moves.skim_speed } else { moves.long_jump_speed };
            self.velocity.x = self.facing.sign() * i64::from(speed);
            if technique == Technique::Skim {
                self.velocity.y = -i64::from(moves.skim_jump_speed);
            }
        }
        let hop = is_fast(self.velocity.x, turn.tuning).then(|| match self.momentum.can_hop(&moves) {
            true => Ok(Technique::Hop),
            false => Err(Miss::Late(Technique::Hop, self.momentum.steps_on_ground - moves.hop_steps)),
        });
        let lift = self.take_lift(push, &moves);
        turn.events.extend([out_of_dash.or(hop), lift].into_iter().flatten().map(event));
    }

    /// A platform only ever helps: it adds nothing downward, or against the direction that is held.
    fn take_lift(&mut self, push: Option<Side>, moves: &Moves) -> Option<Result<Technique, Miss>> {
        let (lift, age) = self.momentum.lift.take()?;
        let is_against = push.is_some_and(|side| side.sign() * lift.x < 0);
        let gain = Point::new(if is_against { 0 } else { lift.x }, lift.y.min(0));
        if gain == Point::default() {
            return None;
        }
        if age > moves.lift_steps {
            return Some(Err(Miss::Late(Technique::Lift, age - moves.lift_steps)));
        }
        let Point { x, y } = self.velocity + gain;
        self.velocity = Point::new(x.clamp(-TILE, TILE), y.max(-TILE));
        Some(Ok(Technique::Lift))
    }

    /// The hero has just kicked off a wall.
    pub(super) fn gain_from_a_wall(&mut self, turn: &mut StepContext<'_, impl Obstacles>) {
        let Some(moves) = turn.moves else { return };
        let outcome = self.momentum.spend_dash(|technique| technique == Technique::WallBounce);
        if outcome == Some(Ok(Technique::WallBounce)) {
            let away = self.facing.sign() * i64::from(moves.wall_bounce_kick_speed);
            (self.velocity, self.kick_steps) = (Point::new(away, -i64::from(moves.wall_bounce_speed)), 0);
        }
        self.momentum.graze = None;
        turn.events.extend(outcome.map(event));
    }

    /// Gives back the speed that a wall stopped, once the way is clear.
    pub(super) fn regain_speed(&mut self, turn: &mut StepContext<'_, impl Obstacles>) {
        let Some((speed, _)) = self.momentum.graze else { return };
        if i64::from(turn.input.move_x) * speed < 0 || self.is_pounding() {
            self.momentum.graze = None;
        } else if turn.space.sweep_x(self.body(), speed.signum()) != 0 {
            (self.velocity.x, self.momentum.graze) = (speed, None);
            turn.events.extend(is_fast(speed, turn.tuning).then_some(GameEvent::Technique(Technique::Graze)));
        }
    }
}
