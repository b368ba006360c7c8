//! Dust and sparks. They are only for the eye, and the rules never see them.

use gambade_core::{PIXEL, Point};

use crate::Canvas;
use crate::art::{colour, scatter};
use crate::camera::to_pixels;

#[derive(Debug, Clone)]
struct Particle {
    at: Point,
    velocity: Point,
    steps_left: i64,
    colour: u32,
}

#[derive(Debug, Clone, Default)]
pub struct Particles {
    alive: Vec<Particle>,
    born: i64,
}

impl Particles {
    /// A low puff at the feet.
    pub fn dust(&mut self, at: Point, count: usize) {
        self.spawn(at, count, "56", |roll| Point::new(roll(-260, 260), roll(-110, -10)));
    }

    /// A ring of sparks in the colours of `letters`.
    pub fn burst(&mut self, at: Point, count: usize, letters: &str) {
        self.spawn(at, count, letters, |roll| Point::new(roll(-620, 620), roll(-720, 480)));
    }

    /// Sparks that fly one way.
    pub fn jet(&mut self, at: Point, toward: Point, count: usize, letters: &str) {
        self.spawn(at, count, letters, |roll| {
            Point::default().toward(toward, roll(30, 130), 100) + Point::new(roll(-90, 90), roll(-91, 90))
        });
    }

    fn spawn(
        &mut self,
        at: Point,
        count: usize,
        letters: &str,
        velocity: impl Fn(&dyn Fn(i64, i64) -> i64) -> Point,
    ) {
        for letter in letters.chars().cycle().take(count) {
            self.born += 1;
            let roll = |least: i64, most: i64| least + i64::from(scatter(self.born, least)) % (most - least);
            self.alive.push(Particle {
                at,
                velocity: velocity(&roll),
                steps_left: roll(12, 26),
                colour: colour(letter),
            });
        }
    }

    pub fn step(&mut self) {
        self.alive.retain_mut(|particle| {
            particle.at = particle.at + particle.velocity;
            particle.velocity = particle.velocity.toward(Point::new(0, -PIXEL / 8), 1, 10);
            particle.steps_left -= 1;
            particle.steps_left > 0
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, corner: Point) {
        for particle in &self.alive {
            let (at, size) = (to_pixels(particle.at) - corner, 1 + particle.steps_left / 9);
            canvas.fill(at.x - size / 2, at.y - size, size, size, particle.colour);
        }
    }
}
