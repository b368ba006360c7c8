//! A level as it is shown: the camera, the hero's animation and the particles.

use gambade_content::{Map, Picture};
use gambade_core::{Happening, Hero, Kind, PIXEL, Phase, Point, Rect, Side, TILE, ThingId, World};

use crate::art::{colour, sprite};
use crate::backdrop::draw_backdrop;
use crate::camera::{Camera, to_pixels};
use crate::canvas::Style;
use crate::particles::Particles;
use crate::things::{Moment, draw_thing};
use crate::tiles::draw_layer;
use crate::{Canvas, HEIGHT, WIDTH};

/// How many steps the image that a dash leaves behind lasts.
const TRAIL_STEPS: u32 = 16;
/// How many steps the fade in takes.
const FADE_STEPS: u32 = 8;

/// Who plays each part, by their names in the art.
pub trait Cast {
    /// The hero who runs.
    fn leader(&self) -> &str;

    /// The monster that stands for an encounter.
    fn monster(&self, encounter: &str) -> &str;
}

/// All that is only for the eye, kept from step to step.
#[derive(Debug, Clone)]
pub struct Stage {
    camera: Camera,
    feet_before: Point,
    feet: Point,
    particles: Particles,
    /// Where the hero dashed, facing which way, and at which step.
    trail: Vec<(Point, Side, u32)>,
    sprung: Option<(ThingId, u32)>,
    /// Steps left of the fade in.
    fade: u32,
}

impl Stage {
    /// With the camera on the hero.
    pub fn new(map: &Map, world: &World) -> Self {
        let (camera, feet) = (Camera::on(world.hero(), map.level.terrain()), world.hero().feet());
        Self {
            camera,
            feet_before: feet,
            feet,
            particles: Particles::default(),
            trail: Vec::new(),
            sprung: None,
            fade: 0,
        }
    }

    /// Follows one step of the world.
    pub fn step(&mut self, map: &Map, world: &World, happenings: &[Happening]) {
        if happenings.contains(&Happening::Respawned) {
            *self = Self { fade: FADE_STEPS, ..Self::new(map, world) };
        }
        let (hero, step) = (world.hero(), world.steps());
        (self.feet_before, self.feet) = (self.feet, hero.feet());
        self.fade = self.fade.saturating_sub(1);
        self.camera.follow(hero, map.level.terrain());
        self.particles.step();
        self.trail.retain(|&(.., left_at)| step < left_at + TRAIL_STEPS);
        if world.phase() == Phase::Playing {
            self.leave_marks(hero, step);
        }
        let middle = |feet: Point| feet - Point::new(0, TILE / 2);
        let of = |id| middle(map.level.thing(id).area.feet());
        for &happening in happenings {
            match happening {
                Happening::Jumped | Happening::WallJumped => self.particles.dust(self.feet_before, 5),
                Happening::Landed => self.particles.dust(self.feet, 7),
                Happening::Dashed => self.particles.burst(middle(self.feet), 8, "n6"),
                Happening::Died => self.particles.burst(middle(self.feet), 36, "q6rt"),
                Happening::Sprang(id) => self.sprung = Some((id, step)),
                Happening::Crumbled(id) => self.particles.dust(of(id), 6),
                Happening::Refilled(id) => self.particles.burst(of(id), 12, "oj6"),
                Happening::Checkpoint(id)
                | Happening::TookKey(id)
                | Happening::Unlocked(id)
                | Happening::Opened(id) => {
                    self.particles.burst(of(id), 16, "ts6");
                }
                Happening::Switched(id) => {
                    if let Kind::Switch(Some(door)) = map.level.thing(id).kind {
                        self.particles.burst(of(door), 24, "456");
                    }
                }
                _ => {}
            }
        }
    }

    fn leave_marks(&mut self, hero: &Hero, step: u32) {
        if hero.is_dashing() && step.is_multiple_of(2) {
            self.trail.push((self.feet_before, hero.facing(), step));
        } else if hero.is_sliding() && step.is_multiple_of(4) {
            self.particles.dust(self.feet + Point::new(hero.facing().sign() * Hero::WIDTH / 2, -TILE), 1);
        } else if hero.is_grounded() && hero.velocity().x != 0 && step.is_multiple_of(12) {
            self.particles.dust(self.feet, 1);
        }
    }

    /// Draws the frame that is `blend` 256ths of the way from the last step to this one.
    pub fn draw(&self, canvas: &mut Canvas, map: &Map, world: &World, cast: &dyn Cast, blend: u8) {
        let (corner, terrain) = (self.camera.corner(blend), map.level.terrain());
        draw_backdrop(canvas, map.theme, corner.x, terrain.height() * 16 - HEIGHT - corner.y, world.steps());
        let layers = |in_front| map.layers.iter().filter(move |layer| layer.in_front == in_front);
        layers(false).for_each(|layer| draw_layer(canvas, map, layer, corner));
        let view = Rect { left: 0, top: 0, right: WIDTH * PIXEL, bottom: HEIGHT * PIXEL };
        let moment =
            Moment { level: &map.level, world, cast, corner, blend, sprung: self.sprung, glows: true };
        for id in map.level.around(view.shifted(Point::new(corner.x * PIXEL, corner.y * PIXEL))) {
            draw_thing(canvas, id, &moment);
        }
        self.draw_hero(canvas, world, cast.leader(), corner, blend);
        self.particles.draw(canvas, corner);
        layers(true).for_each(|layer| draw_layer(canvas, map, layer, corner));
        // The sides of a narrow level are walls.
        canvas.fill(0, 0, -corner.x, HEIGHT, colour('0'));
        canvas.fill(terrain.width() * 16 - corner.x, 0, WIDTH, HEIGHT, colour('0'));
        let dark = if let Phase::Down(left) = world.phase() {
            FADE_STEPS.saturating_sub(left.into())
        } else {
            self.fade
        };
        canvas.veil(colour('0'), dark * 16 / FADE_STEPS);
    }

    fn draw_hero(&self, canvas: &mut Canvas, world: &World, leader: &str, corner: Point, blend: u8) {
        let facing = |side| Style { mirrored: side == Side::Left, ..Style::default() };
        for &(feet, side, left_at) in &self.trail {
            let (at, dissolve) = (to_pixels(feet) - corner, 3 + world.steps().saturating_sub(left_at));
            let style = Style { silhouette: Some(colour('n')), dissolve, ..facing(side) };
            canvas.stand(sprite(leader, "dash", 0), at.x, at.y, style);
        }
        if !matches!(world.phase(), Phase::Down(_)) {
            let (hero, at) =
                (world.hero(), to_pixels(self.feet_before.toward(self.feet, blend.into(), 256)) - corner);
            // The scarf turns blue while the dash is spent.
            let spent = [('q', 'm'), ('p', 'l')].map(|(old, new)| (colour(old), colour(new)));
            let recolour = if hero.dashes_spent() > 0 { spent } else { Default::default() };
            canvas.stand(pose(leader, world), at.x, at.y, Style { recolour, ..facing(hero.facing()) });
        }
    }
}

fn pose(leader: &str, world: &World) -> &'static Picture {
    let (hero, step) = (world.hero(), world.steps());
    let (name, frame) = match hero.velocity() {
        _ if world.phase() == Phase::Finished => ("cheer", 0),
        _ if hero.is_dashing() => ("dash", 0),
        _ if hero.is_sliding() => ("slide", 0),
        Point { x: 0, .. } if hero.is_grounded() => ("idle", step / 12),
        // Tied to the distance, so that the feet do not skate at half speed.
        _ if hero.is_grounded() => {
            ("run", (hero.feet().x * hero.facing().sign() / (12 * PIXEL)).rem_euclid(6) as u32)
        }
        Point { y: ..0, .. } => ("jump", 0),
        _ => ("fall", step / 5),
    };
    sprite(leader, name, frame)
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use gambade_content::built_in;
    use gambade_core::{Assists, PlayerInput};

    use super::*;

    struct Troupe;

    impl Cast for Troupe {
        fn leader(&self) -> &str {
            "scout"
        }

        fn monster(&self, _: &str) -> &str {
            "slime"
        }
    }

    #[test]
    fn every_thing_of_every_level_is_drawn_with_no_hole_in_the_frame() {
        for (id, _) in built_in::LEVELS {
            let map = Map::open(Path::new(id)).unwrap();
            for thing in map.level.things() {
                let (world, mut canvas) =
                    (World::starting_at(&map.level, thing.area.feet()), Canvas::default());
                Stage::new(&map, &world).draw(&mut canvas, &map, &world, &Troupe, 0);
                assert!(!canvas.pixels().contains(&Canvas::default().pixels()[0]), "{id}: {thing:?}");
            }
        }
    }

    #[test]
    fn the_camera_looks_ahead_of_a_run_and_holds_still_for_a_jump() {
        let map =
            Map::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/samples/levels/flat.tmj"))
                .unwrap();
        let mut world = World::new(&map.level);
        let mut stage = Stage::new(&map, &world);
        let height = stage.camera.corner(0).y;
        for _ in 0..120 {
            let input =
                PlayerInput { move_x: 100, jump_pressed: true, jump_held: true, ..PlayerInput::default() };
            world.step(&map.level, &built_in::tuning(), Assists::default(), input, &mut Vec::new());
            stage.step(&map, &world, &[]);
            assert_eq!(stage.camera.corner(0).y, height);
        }
        assert!(to_pixels(world.hero().feet()).x - stage.camera.corner(255).x < WIDTH / 2 - 32);
    }
}
