//! One hero in a level, as it is shown: its pose, and the images that a dash leaves behind.

use gambade_content::Art;
use gambade_core::{Hero, PIXEL, Phase, Point, Side, TILE, World};

use crate::Canvas;
use crate::art::colour;
use crate::camera::to_pixels;
use crate::canvas::Style;
use crate::particles::Particles;

/// How many steps the image that a dash leaves behind lasts.
const TRAIL_STEPS: u32 = 16;
const STREAK_STEPS: u32 = 18;
const GESTURE_STEPS: u32 = 10;

#[derive(Debug, Clone, Default)]
pub struct Figure {
    /// `None` while it is out of the level.
    hero: Option<Hero>,
    pub feet_before: Point,
    pub feet: Point,
    /// Where it dashed, facing which way, at which step, and in which colour.
    trail: Vec<(Point, Side, u32, char)>,
    /// The colour of the trail that a technique has it leave, and until which step.
    streak: Option<(char, u32)>,
    /// A pose to hold whatever it does, and until which step.
    pub gesture: Option<((&'static str, u32), u32)>,
}

/// Whose figure it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Player,
    /// Darker.
    Follower,
    /// The level shows through it.
    Ghost,
}

fn facing(side: Side) -> Style {
    Style { mirrored: side == Side::Left, ..Style::default() }
}

impl Figure {
    /// Follows one step. A hero who has come back does not slide there from where they were.
    pub fn follow(&mut self, hero: Option<&Hero>, step: u32) {
        let feet = hero.map_or(self.feet, Hero::feet);
        let is_near = (feet.x - self.feet.x).abs() + (feet.y - self.feet.y).abs() < 3 * TILE;
        (self.feet_before, self.feet, self.hero) =
            (if is_near { self.feet } else { feet }, feet, hero.copied());
        self.trail.retain(|&(_, _, left_at, _)| step < left_at + TRAIL_STEPS);
        self.streak.take_if(|(_, until)| *until <= step);
        self.gesture.take_if(|(_, until)| *until <= step);
    }

    pub fn hero(&self) -> Option<&Hero> {
        self.hero.as_ref()
    }

    /// Where its feet are, `blend` 256ths of the way from the last step to this one.
    pub fn feet_at(&self, blend: u8) -> Point {
        self.feet_before.toward(self.feet, blend.into(), 256)
    }

    pub fn streak(&mut self, letter: char, step: u32) {
        self.streak = Some((letter, step + STREAK_STEPS));
    }

    /// Holds one frame of a pose for a moment.
    pub fn strike(&mut self, pose: (&'static str, u32), step: u32) {
        self.gesture = Some((pose, step + GESTURE_STEPS));
    }

    pub fn leave_marks(&mut self, particles: &mut Particles, step: u32) {
        let Some(hero) = &self.hero else { return };
        let trail =
            (hero.is_dashing() || hero.is_pounding()).then_some('n').or(self.streak.map(|(it, _)| it));
        if let Some(letter) = trail.filter(|_| step.is_multiple_of(2)) {
            self.trail.push((self.feet_before, hero.facing(), step, letter));
        } else if hero.is_sliding() && step.is_multiple_of(4) {
            particles.dust(self.feet + Point::new(hero.facing().sign() * Hero::WIDTH / 2, -TILE), 1);
        } else if hero.is_grounded() && hero.velocity().x != 0 && step.is_multiple_of(12) {
            particles.dust(self.feet, 1);
        }
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        (art, subject): (&Art, &str),
        world: &World,
        (corner, blend): (Point, u8),
        role: Role,
    ) {
        for &(feet, side, left_at, letter) in &self.trail {
            let (at, dissolve) = (to_pixels(feet) - corner, 3 + world.steps().saturating_sub(left_at));
            let style = Style { silhouette: Some(colour(letter)), dissolve, ..facing(side) };
            canvas.stand(art.figure(subject, "dash").frame(0), at.x, at.y, style);
        }
        let Some(hero) = &self.hero else { return };
        let at = to_pixels(self.feet_at(blend)) - corner;
        // The scarf turns blue while the dash is spent.
        let spent = [('q', 'm'), ('p', 'l')].map(|(old, new)| (colour(old), colour(new)));
        let style = match facing(hero.facing()) {
            style if role == Role::Ghost => Style { dissolve: 8, ..style },
            style if role == Role::Follower => Style { dimmed: true, ..style },
            style if hero.dashes_spent() > 0 => Style { recolour: spent, ..style },
            style => style,
        };
        let (pose, frame) = self.gesture.map_or_else(|| pose(hero, world), |(pose, _)| pose);
        if hero.is_gliding() && role != Role::Follower {
            canvas.stand(art.frame("object", "glider", world.steps() / 8), at.x, at.y - 27, style);
        }
        canvas.stand(art.figure(subject, pose).frame(frame), at.x, at.y, style);
    }
}

/// With its frame.
fn pose(hero: &Hero, world: &World) -> (&'static str, u32) {
    let step = world.steps();
    match hero.velocity() {
        _ if world.phase() == Phase::Finished => ("cheer", 0),
        _ if hero.is_dashing() => ("dash", 0),
        _ if hero.is_pounding() => ("attack", 2),
        _ if hero.is_gliding() => ("cast", step / 12),
        _ if hero.is_sliding() => ("slide", 0),
        Point { x: 0, .. } if hero.is_grounded() => ("idle", step / 12),
        // Tied to the distance, so that the feet do not skate at half speed.
        _ if hero.is_grounded() => {
            ("run", (hero.feet().x * hero.facing().sign() / (12 * PIXEL)).rem_euclid(6) as u32)
        }
        Point { y: ..0, .. } => ("jump", 0),
        _ => ("fall", step / 5),
    }
}
