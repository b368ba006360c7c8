//! The level and the hero in rapier, where a tile is one unit and `y` grows upward.

use gambade_core::{Hero, PIXEL, Rect, STEPS_PER_SECOND, TILE, Terrain, Tile};
use rapier2d::control::{CharacterLength, EffectiveCharacterMovement, KinematicCharacterController};
use rapier2d::prelude::{ColliderBuilder, Cuboid, PhysicsWorld, Pose, Vector};

/// The gap that the controller keeps round its shape. The shape is that much smaller than the hero's body, so
/// that it never starts a step in contact, which would be slower.
const SKIN: f32 = 0.01;

/// One step of the route. Each starts where the hero did, so that rapier cannot drift away.
pub struct Move {
    from: Pose,
    wanted: Vector,
    to: Vector,
}

impl Move {
    /// `gravity` is in sub-pixels, and is added to the move.
    pub fn new(before: Rect, after: Rect, gravity: i64) -> Self {
        let (from, to) = (centre(before), centre(after));
        Self { from: Pose::from_translation(from), wanted: to - from - Vector::Y * units(gravity), to }
    }
}

pub struct Scene {
    world: PhysicsWorld,
    controller: KinematicCharacterController,
    shape: Cuboid,
}

impl Scene {
    pub fn new(terrain: &Terrain) -> Self {
        let mut world = PhysicsWorld::new();
        for area in solid_boxes(terrain) {
            let (width, height) = (units(area.right - area.left), units(area.bottom - area.top));
            let collider = ColliderBuilder::cuboid(width / 2.0, height / 2.0).translation(centre(area));
            world.colliders.insert(collider);
        }
        // This builds the tree that queries search.
        world.step();
        // The hero does not snap to the ground, so rapier is spared that work.
        let (offset, snap_to_ground) = (CharacterLength::Absolute(SKIN), None);
        let controller = KinematicCharacterController { offset, snap_to_ground, ..Default::default() };
        let shape = Cuboid::new(Vector::new(units(Hero::WIDTH), units(Hero::HEIGHT)) / 2.0 - SKIN);
        Self { world, controller, shape }
    }

    pub fn colliders(&self) -> usize {
        self.world.colliders.len()
    }

    pub fn play(&self, moves: &[Move], mut watch: impl FnMut(&Move, EffectiveCharacterMovement)) {
        let (queries, seconds) = (self.world.query_pipeline(), 1.0 / STEPS_PER_SECOND as f32);
        for step in moves {
            watch(
                step,
                self.controller.move_shape(seconds, &queries, &self.shape, &step.from, step.wanted, |_| {}),
            );
        }
    }

    /// How many moves end within a pixel of where the hero did, and how many end on the ground.
    pub fn check(&self, moves: &[Move]) -> (usize, usize) {
        let (mut agreed, mut grounded) = (0, 0);
        self.play(moves, |step, movement| {
            agreed +=
                usize::from((step.from.translation + movement.translation).distance(step.to) <= units(PIXEL));
            grounded += usize::from(movement.grounded);
        });
        (agreed, grounded)
    }
}

/// The solid tiles and the side walls, merged along each row and then down through rows of the same span.
fn solid_boxes(terrain: &Terrain) -> Vec<Rect> {
    let columns: Vec<i64> = (-1..=terrain.width()).collect();
    let mut boxes: Vec<Rect> = Vec::new();
    for row in 0..terrain.height() {
        let spans = columns.split(|&column| terrain.tile(column, row) != Tile::Solid);
        let area =
            |span: &[i64]| Some(Rect::of_cell(*span.first()?, row).union(Rect::of_cell(*span.last()?, row)));
        for span in spans.filter_map(area) {
            match boxes
                .iter_mut()
                .find(|it| (it.left, it.right, it.bottom) == (span.left, span.right, span.top))
            {
                Some(above) => above.bottom = span.bottom,
                None => boxes.push(span),
            }
        }
    }
    boxes
}

fn units(sub_pixels: i64) -> f32 {
    sub_pixels as f32 / TILE as f32
}

fn centre(area: Rect) -> Vector {
    Vector::new(units(area.left + area.right), -units(area.top + area.bottom)) / 2.0
}
