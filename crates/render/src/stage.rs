//! A level as it is shown: the camera, the heroes, the particles and the screen's own effects.

use gambade_content::Map;
use gambade_core::{
    GameEvent, MOST_PLAYERS, ObjectId, ObjectKind, PIXEL, Perk, Phase, Point, Rect, Run, TILE, World,
};

use crate::art::colour;
use crate::backdrop::draw_backdrop;
use crate::camera::{Camera, to_pixels};
use crate::canvas::Style;
use crate::crowd::{Followers, Lesson};
use crate::figure::{Figure, Role};
use crate::objects::{Moment, draw_object};
use crate::particles::Particles;
use crate::tiles::{draw_false_wall, draw_layer, is_terrain};
use crate::{Canvas, HEIGHT, Scenery, WIDTH, darkness, frost, hazards, sparks};

/// How many steps the fade in takes.
const FADE_STEPS: u32 = 8;
/// How many pixels in 16 a false wall loses once it is found out.
const REVEALED: u32 = 13;
/// No light that is further out of view than this shines into it.
const LIGHT_REACH: i64 = 5 * TILE;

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
    followers: Followers,
    ghost: Figure,
    lesson: Option<Lesson>,
    particles: Particles,
    sprung: Option<(ObjectId, u32)>,
    /// The false wall that was found out last, and at which step.
    revealed: Option<(ObjectId, u32)>,
    /// Steps left of each.
    fade: u32,
    shake: u8,
    flash: u8,
}

impl Stage {
    /// With the camera on the heroes.
    pub fn new(map: &Map, world: &World) -> Self {
        let (figures, ghost, particles, sprung, fade, shake, flash) = Default::default();
        let (camera, (followers, lesson, revealed)) =
            (Camera::on(world, map.level.terrain()), Default::default());
        let mut stage = Self {
            camera,
            figures,
            followers,
            ghost,
            lesson,
            particles,
            sprung,
            revealed,
            fade,
            shake,
            flash,
        };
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
        self.followers.follow(world);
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
        Lesson::follow(&mut self.lesson, &map.level, run);
        if let Some(Lesson { figure, world, .. }) = &mut self.lesson {
            figure.leave_marks(&mut self.particles, world.steps());
        }
        self.fade = self.fade.saturating_sub(1);
        [self.shake, self.flash] = [self.shake, self.flash].map(|steps| steps.saturating_sub(1));
        self.camera.follow(world, map.level.terrain());
        self.particles.step();
        self.figures.iter_mut().for_each(|figure| figure.leave_marks(&mut self.particles, world.steps()));
        run.events().for_each(|(player, event)| self.show(map, player, event, world));
    }

    fn show(&mut self, map: &Map, player: usize, event: GameEvent, world: &World) {
        sparks::show(event, &mut self.figures[player], &mut self.particles, &map.level, world);
        match event {
            GameEvent::Sprang(id) => self.sprung = Some((id, world.steps())),
            GameEvent::Revealed(id) => self.revealed = Some((id, world.steps())),
            GameEvent::Dashed | GameEvent::Shattered(_) => self.shake = self.shake.max(3),
            GameEvent::Slammed | GameEvent::Broke(_) => self.shake = self.shake.max(6),
            GameEvent::Switched(_) | GameEvent::Unlocked(_) => self.shake = 7,
            GameEvent::Died => (self.shake, self.flash) = (10, 3),
            GameEvent::TookGem(_) => self.flash = 5,
            _ => {}
        }
    }

    /// Where a point of the level is on the canvas, in its pixels.
    pub fn place_of(&self, point: Point) -> Point {
        to_pixels(point) - self.camera.corner(u8::MAX)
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
        let view = Rect { left: 0, top: 0, right: WIDTH * PIXEL, bottom: HEIGHT * PIXEL };
        let (level, art, sprung) = (&map.level, scenery.art, self.sprung);
        let near = level.around(view.shifted(corner * PIXEL).grown(LIGHT_REACH));
        let moment = Moment { art, scenery, level, world, rules, corner, blend, sprung, is_live: true };
        let is_false = |id: &ObjectId| level.object(*id).kind == ObjectKind::FalseWall;
        let false_walls: Vec<Rect> =
            near.iter().filter(|id| is_false(id)).map(|&id| level.object(id).area).collect();
        let draw_layers = |canvas: &mut Canvas, in_front| {
            for layer in map.layers.iter().filter(|layer| layer.in_front == in_front) {
                if is_terrain(map, layer) {
                    near.iter().for_each(|&id| hazards::draw_depths(canvas, id, &moment));
                }
                draw_layer(canvas, scenery, (map, layer), &false_walls, corner);
            }
        };
        draw_layers(canvas, false);
        frost::chill(canvas, scenery.frost);
        frost::snow(canvas, corner, world.steps(), scenery.frost);
        near.iter().for_each(|&id| draw_object(canvas, id, &moment));
        self.draw_heroes(canvas, run, &moment);
        self.particles.draw(canvas, corner);
        near.iter().for_each(|&id| hazards::draw_water(canvas, id, &moment));
        for (id, &wall) in near.iter().copied().filter(is_false).zip(&false_walls) {
            let (from, to) = moment.corners(wall);
            canvas.dissolving(from.y - 8..to.y, self.fading(id, world), |canvas| {
                draw_false_wall(canvas, scenery, map, wall, &false_walls, corner)
            });
        }
        draw_layers(canvas, true);
        let present = || self.figures.iter().zip(0..).filter(|(figure, _)| figure.hero().is_some());
        darkness::draw(
            canvas,
            &near,
            present().map(|(it, _)| it.feet_at(blend) - Point::new(0, TILE * 3 / 4)),
            &moment,
        );
        near.iter().for_each(|&id| hazards::draw_danger(canvas, id, &moment));
        for (figure, player) in present().filter(|_| present().count() > 1) {
            let at = to_pixels(figure.feet_at(blend)) - corner;
            canvas.stand(art.frame("object", "marker", player), at.x, at.y - 32, Style::default());
        }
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

    fn draw_heroes(&self, canvas: &mut Canvas, run: &Run, moment: &Moment<'_>) {
        let (world, members, view) = (moment.world, &run.party().members, (moment.corner, moment.blend));
        let art = |member: usize| (moment.art, &*moment.rules[members[member % members.len()].creature].art);
        self.ghost.draw(canvas, art(0), world, view, Role::Ghost);
        if let Some(Lesson { figure, world, .. }) = &self.lesson {
            // What moves near it keeps its time, and not the player's.
            for id in moment.level.around(world.hero().body()) {
                let area = world.area_of(moment.level, id, moment.blend);
                if area != moment.world.area_of(moment.level, id, moment.blend)
                    && area.overlaps(world.hero().body().grown(4 * TILE))
                {
                    let (from, to) = moment.corners(area);
                    canvas.dissolving(from.y..to.y, 8, |canvas| {
                        draw_object(canvas, id, &Moment { world, ..*moment })
                    });
                }
            }
            figure.draw(canvas, art(world.member_of(0)), world, view, Role::Ghost);
            draw_tools(canvas, world, 8, moment);
        }
        let free: Vec<usize> = world.free_members().filter(|_| moment.level.has_talents()).collect();
        for (figure, &member) in self.followers.figures.iter().zip(&free).rev() {
            figure.draw(canvas, art(member), world, view, Role::Follower);
        }
        for (player, figure) in self.figures.iter().enumerate().rev() {
            figure.draw(canvas, art(world.member_of(player)), world, view, Role::Player);
        }
        draw_tools(canvas, world, 0, moment);
    }

    /// How many pixels in 16 of a false wall are left out.
    fn fading(&self, id: ObjectId, world: &World) -> u32 {
        match self.revealed {
            Some((wall, at)) if wall == id => world.steps().saturating_sub(at).min(REVEALED),
            _ if world.is_spent(id) => REVEALED,
            _ if world.team().perks()[Perk::Secrets] > 0 => 2 + world.steps() / 12 % 3,
            _ => 0,
        }
    }
}

/// The daggers and the leaves of a world.
fn draw_tools(canvas: &mut Canvas, world: &World, dissolve: u32, moment: &Moment<'_>) {
    let style = Style { dissolve, ..Style::default() };
    for leaf in world.leaves() {
        let (is_withering, at) =
            (leaf.steps_left < 45 && leaf.steps_left / 5 % 2 == 0, to_pixels(leaf.at) - moment.corner);
        let frame = if leaf.age < 4 { 0 } else { 1 + u32::from(is_withering) };
        canvas.stand(moment.art.frame("object", "leaf", frame), at.x, at.y + 8, style);
    }
    for dagger in world.daggers() {
        let Point { x, y } = dagger.velocity;
        let at = to_pixels((dagger.at - dagger.velocity).toward(dagger.at, moment.blend.into(), 256))
            - moment.corner;
        let picture = moment.art.frame("object", "dagger", u32::from(y != 0) + u32::from(x == 0));
        canvas.stand(picture, at.x, at.y + 4, Style { mirrored: x < 0, flipped: y > 0, ..style });
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use gambade_content::{LevelFile, Pack, Replay, Rulebook};
    use gambade_core::battle::Party;
    use gambade_core::{PlayerInput, RunCommand};

    use super::*;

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

    /// The first frame of the lessons, from this column, with these charms.
    fn lesson_at(column: i64, charms: &[&str]) -> (Stage, Canvas) {
        let mut replay = replay_of(Path::new("lessons"));
        let file = LevelFile::open(Path::new("lessons")).unwrap();
        replay.map = Map::build(&file, None, Some(Rect::of_cell(column, 18).feet())).unwrap().into();
        replay.outfit.worn = charms.iter().map(|id| id.to_string()).collect();
        let (run, mut canvas) = (replay.start(), Canvas::default());
        let stage = Stage::new(&replay.map, run.world());
        stage.paint(
            &mut canvas,
            Scenery::new(&Pack::built_in(), ""),
            &replay.map,
            &run,
            Comfort::default(),
            0,
        );
        (stage, canvas)
    }

    #[test]
    fn the_dark_hides_all_but_what_is_near_a_light_and_a_charm_shows_more() {
        let inky =
            |charms| lesson_at(308, charms).1.pixels().iter().filter(|pixel| **pixel == colour('0')).count();
        assert!(inky(&[]) > 80_000 && inky(&["firefly-jar"]) < inky(&[]) - 10_000);
    }

    #[test]
    fn a_false_wall_looks_like_ground_unless_a_charm_gives_it_away() {
        let [(stage, plain), (_, dowsed)] = [&[][..], &["dowsing-rod"]].map(|charms| lesson_at(360, charms));
        let at = stage.place_of(Rect::of_cell(365, 20).feet());
        let patch = |canvas: &Canvas| canvas.pixels()[(at.y * WIDTH + at.x) as usize..][..16].to_vec();
        let fill = Scenery::new(&Pack::built_in(), "").sprite("fill", 0).pixels.clone();
        let is_ground = |canvas| patch(canvas).iter().filter(|pixel| fill.contains(pixel)).count();
        assert!(is_ground(&plain) > 12 && is_ground(&dowsed) < is_ground(&plain));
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
