//! A level as it is shown: the camera, the heroes, the particles and the screen's own effects.

use gambade_content::Map;
use gambade_core::{
    GameEvent, MOST_PLAYERS, ObjectId, ObjectKind, PIXEL, Phase, Point, Rect, Run, TILE, World,
};

use crate::art::colour;
use crate::backdrop::draw_backdrop;
use crate::camera::Camera;
use crate::figure::Figure;
use crate::objects::{Moment, draw_object};
use crate::particles::Particles;
use crate::tiles::draw_layer;
use crate::{Canvas, HEIGHT, Scenery, WIDTH};

/// How many steps the fade in takes.
const FADE_STEPS: u32 = 8;

/// The effects that a player may turn off.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Comfort {
    pub shake: bool,
    pub flashes: bool,
}

/// All that is only for the eye, kept from step to step.
#[derive(Debug, Clone)]
pub struct Stage {
    camera: Camera,
    figures: [Figure; MOST_PLAYERS],
    ghost: Figure,
    particles: Particles,
    sprung: Option<(ObjectId, u32)>,
    /// Steps left of each.
    fade: u32,
    shake: u8,
    flash: u8,
}

impl Stage {
    /// With the camera on the heroes.
    pub fn new(map: &Map, world: &World) -> Self {
        let (figures, ghost, particles, sprung, fade, shake, flash) = Default::default();
        let camera = Camera::on(world, map.level.terrain());
        let mut stage = Self { camera, figures, ghost, particles, sprung, fade, shake, flash };
        stage.follow_heroes(world);
        stage
    }

    /// Catches up with a world that has changed between two steps. The camera cuts only if the heroes have moved.
    pub fn settle(&mut self, map: &Map, world: &World) {
        if world.heroes().any(|(player, hero)| hero.feet() != self.figures[player].feet) {
            *self = Self::new(map, world);
        }
    }

    /// Comes out of the dark over the next steps.
    pub fn fade_in(&mut self) {
        self.fade = FADE_STEPS;
    }

    fn follow_heroes(&mut self, world: &World) {
        (0..MOST_PLAYERS)
            .for_each(|player| self.figures[player].follow(world.hero_of(player), world.steps()));
    }

    /// Follows one step of the run, and of the world of a ghost that races it.
    pub fn step(&mut self, map: &Map, run: &Run, ghost: Option<&World>) {
        let world = run.world();
        if run.events().any(|(_, event)| event == GameEvent::Respawned) {
            *self = Self::new(map, world);
            self.fade_in();
        }
        self.follow_heroes(world);
        self.ghost.follow(ghost.and_then(|ghost| ghost.hero_of(0)), world.steps());
        self.fade = self.fade.saturating_sub(1);
        [self.shake, self.flash] = [self.shake, self.flash].map(|steps| steps.saturating_sub(1));
        self.camera.follow(world, map.level.terrain());
        self.particles.step();
        self.figures.iter_mut().for_each(|figure| figure.leave_marks(&mut self.particles, world.steps()));
        run.events().for_each(|(player, event)| self.show(map, player, event, world.steps()));
    }

    fn show(&mut self, map: &Map, player: usize, event: GameEvent, step: u32) {
        let middle = |feet: Point| feet - Point::new(0, TILE / 2);
        let (of, figure) = (|id| middle(map.level.object(id).area.feet()), &self.figures[player]);
        match event {
            GameEvent::Jumped | GameEvent::WallJumped => self.particles.dust(figure.feet_before, 5),
            GameEvent::Landed => self.particles.dust(figure.feet, 7),
            GameEvent::Dashed | GameEvent::Lagged | GameEvent::Rejoined => {
                self.particles.burst(middle(figure.feet), 8, "n6")
            }
            GameEvent::Died => self.particles.burst(middle(figure.feet), 36, "q6rt"),
            GameEvent::Sprang(id) => self.sprung = Some((id, step)),
            GameEvent::Crumbled(id) => self.particles.dust(of(id), 6),
            GameEvent::Refilled(id) => self.particles.burst(of(id), 12, "oj6"),
            GameEvent::TookCoin(id) => self.particles.burst(of(id), 5, "t6"),
            GameEvent::TookGem(id) => self.particles.burst(of(id), 40, "wo6t"),
            GameEvent::Checkpoint(id)
            | GameEvent::Rested(id)
            | GameEvent::TookKey(id)
            | GameEvent::Unlocked(id)
            | GameEvent::Opened(id) => self.particles.burst(of(id), 16, "ts6"),
            GameEvent::Switched(id) if let ObjectKind::Switch(Some(door)) = map.level.object(id).kind => {
                self.particles.burst(of(door), 24, "456");
            }
            _ => {}
        }
        match event {
            GameEvent::Dashed => self.shake = self.shake.max(3),
            GameEvent::Switched(_) | GameEvent::Unlocked(_) => self.shake = 7,
            GameEvent::Died => (self.shake, self.flash) = (10, 3),
            GameEvent::TookGem(_) => self.flash = 5,
            _ => {}
        }
    }

    /// Where a point of the level is on the canvas, in its pixels.
    pub fn place_of(&self, point: Point) -> Point {
        crate::camera::to_pixels(point) - self.camera.corner(u8::MAX)
    }

    /// Draws the frame that is `blend` 256ths of the way from the last step to this one.
    pub fn paint(
        &self,
        canvas: &mut Canvas,
        scenery: Scenery<'_>,
        map: &Map,
        run: &Run,
        comfort: Comfort,
        blend: u8,
    ) {
        let (world, rules) = (run.world(), &*run.config().rules);
        let (corner, terrain) = (self.camera.corner(blend), map.level.terrain());
        draw_backdrop(canvas, scenery, corner.x, terrain.height() * 16 - HEIGHT - corner.y, world.steps());
        let layers = |in_front| map.layers.iter().filter(move |layer| layer.in_front == in_front);
        layers(false).for_each(|layer| draw_layer(canvas, scenery, map, layer, corner));
        let view = Rect { left: 0, top: 0, right: WIDTH * PIXEL, bottom: HEIGHT * PIXEL };
        let moment = Moment {
            art: scenery.art,
            level: &map.level,
            world,
            rules,
            corner,
            blend,
            sprung: self.sprung,
            glows: true,
        };
        for id in map.level.around(view.shifted(Point::new(corner.x * PIXEL, corner.y * PIXEL))) {
            draw_object(canvas, id, &moment);
        }
        let members = &run.party().members;
        let art = |player: usize| (scenery.art, &*rules[members[player % members.len()].creature].art);
        self.ghost.draw(canvas, art(0), world, (corner, blend), true);
        for (player, figure) in self.figures.iter().enumerate().rev() {
            figure.draw(canvas, art(player), world, (corner, blend), false);
        }
        self.particles.draw(canvas, corner);
        layers(true).for_each(|layer| draw_layer(canvas, scenery, map, layer, corner));
        // The sides of a narrow level are walls.
        canvas.fill(0, 0, -corner.x, HEIGHT, colour('0'));
        canvas.fill(terrain.width() * 16 - corner.x, 0, WIDTH, HEIGHT, colour('0'));
        canvas.shake(if comfort.shake { self.shake } else { 0 });
        canvas.veil(colour('6'), if comfort.flashes { self.flash.into() } else { 0 });
        let dark = if let Phase::Down(left) = world.phase() {
            FADE_STEPS.saturating_sub(left.into())
        } else {
            self.fade
        };
        canvas.veil(colour('0'), dark * 16 / FADE_STEPS);
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use gambade_content::{LevelFile, Pack, Replay, Rulebook};
    use gambade_core::battle::Party;
    use gambade_core::{PlayerInput, RunCommand};

    use super::*;
    use crate::camera::to_pixels;

    const RIGHT: PlayerInput = PlayerInput {
        move_x: 100,
        move_y: 0,
        jump_pressed: false,
        jump_held: false,
        dash_pressed: false,
        interact_pressed: false,
    };

    fn replay_of(level: &Path) -> Replay {
        let (level_file, rulebook) = (LevelFile::open(level).unwrap(), Rulebook::built_in());
        let (map, party) =
            (Map::build(&level_file, None, None).unwrap(), Party::at_level(&rulebook.rules, 1));
        Replay::new(level_file, map, &rulebook, party, 0)
    }

    /// Takes the commands on flat ground, and lets `check` look after each.
    fn watch(cues: impl IntoIterator<Item = RunCommand>, mut check: impl FnMut(&Stage, &Map, &Run)) {
        let replay =
            replay_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/samples/levels/flat.tmj"));
        let mut run = replay.start();
        let mut stage = Stage::new(&replay.map, run.world());
        for command in cues {
            run.take(&replay.map.level, command);
            stage.step(&replay.map, &run, None);
            check(&stage, &replay.map, &run);
        }
    }

    #[test]
    fn every_object_of_every_level_is_drawn_with_no_hole_in_the_frame() {
        let pack = Pack::built_in();
        for id in pack.levels.iter().map(|level| &level.id) {
            let replay = replay_of(Path::new(id));
            for object in replay.map.level.objects() {
                let (world, mut canvas) =
                    (World::starting_at(&replay.map.level, object.area.feet()), Canvas::default());
                Stage::new(&replay.map, &world).paint(
                    &mut canvas,
                    Scenery::new(&pack, replay.theme()),
                    &replay.map,
                    &replay.start(),
                    Comfort::default(),
                    0,
                );
                assert!(!canvas.pixels().contains(&Canvas::default().pixels()[0]), "{id}: {object:?}");
            }
        }
    }

    #[test]
    fn the_camera_looks_ahead_of_a_run_and_holds_still_for_a_jump() {
        let (mut heights, mut place) = (Vec::new(), 0);
        watch([PlayerInput { jump_pressed: true, jump_held: true, ..RIGHT }.into(); 120], |stage, _, run| {
            heights.push(stage.camera.corner(0).y);
            place = to_pixels(run.world().hero().feet()).x - stage.camera.corner(255).x;
        });
        assert!(heights.iter().all(|height| *height == heights[0]) && place < WIDTH / 2 - 32);
    }

    #[test]
    fn the_camera_keeps_in_view_two_heroes_who_run_apart() {
        let (apart, mut widest) =
            (RunCommand::Step([PlayerInput { move_x: -100, ..RIGHT }, RIGHT].into_iter().collect()), 0);
        watch([apart; 400], |stage, _, run| {
            let places: Vec<i64> = run
                .world()
                .heroes()
                .map(|(_, hero)| to_pixels(hero.feet()).x - stage.camera.corner(255).x)
                .collect();
            assert!(places.iter().all(|x| (0..WIDTH).contains(x)), "{places:?}");
            widest = widest.max(places[places.len() - 1] - places[0]);
        });
        assert!(widest > WIDTH * 3 / 4);
    }

    #[test]
    fn shake_and_flashes_each_show_only_when_wanted() {
        watch([PlayerInput { dash_pressed: true, ..RIGHT }.into()], |stage, map, run| {
            let frame = |stage: &Stage, shake, flashes| {
                let mut canvas = Canvas::default();
                stage.paint(
                    &mut canvas,
                    Scenery::new(&Pack::built_in(), ""),
                    map,
                    run,
                    Comfort { shake, flashes },
                    0,
                );
                canvas
            };
            let (stirred, calm) = (
                Stage { flash: 3, ..stage.clone() },
                frame(&Stage { shake: 0, ..stage.clone() }, true, true),
            );
            let same = [(false, false), (true, false), (false, true)]
                .map(|(shake, flashes)| frame(&stirred, shake, flashes) == calm);
            assert_eq!(same, [true, false, false]);
        });
    }
}
