//! A level being played: the hero, and what has become of each thing.

use crate::hero::Turn;
use crate::space::{Obstacle, Obstacles, Space};
use crate::{
    Assists, Fate, Happening, Hero, Kind, Level, Move, PIXEL, PlayerInput, Point, Side, Surprise, TILE,
    Thing, ThingId, Tuning,
};

/// Where a run stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The player is in control.
    Playing,
    /// The hero comes back in this many steps.
    Down(u8),
    /// Nothing moves until [`World::leave_battle`].
    Fighting(ThingId),
    /// The exit was reached.
    Finished,
}

/// All that changes while a level is played. Each method must be given the level that it was made for.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct World {
    step: u32,
    phase: Phase,
    hero: Hero,
    start: Point,
    checkpoint: Option<ThingId>,
    keys: u32,
    /// Monsters ignore the hero before this step.
    truce_until: u32,
    things: Changes,
}

/// What has become of the things, as two short lists, so that a world is cheap to copy.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
struct Changes {
    /// Opened, taken, thrown or beaten for good. Sorted.
    done: Vec<ThingId>,
    /// Crumbling, crumbled or spent for a while, each with the step at which it goes or went.
    away: Vec<(ThingId, u32)>,
}

impl Changes {
    fn finish(&mut self, id: ThingId) {
        if let Err(rank) = self.done.binary_search(&id) {
            self.done.insert(rank, id);
        }
    }

    fn leaves_at(&self, id: ThingId) -> Option<u32> {
        self.away.iter().find(|(thing, _)| *thing == id).map(|(_, step)| *step)
    }

    fn is_spent(&self, id: ThingId, step: u32) -> bool {
        self.done.binary_search(&id).is_ok() || self.leaves_at(id).is_some_and(|gone| gone <= step)
    }

    fn space<'a>(&'a self, level: &'a Level, feet: Point, step: u32) -> Space<'a, impl Obstacles> {
        let obstacles = level.near(feet).filter_map(move |(id, thing)| match thing.kind {
            Kind::Platform(_) => Some(Obstacle { area: thing.area_at(step), one_way: true }),
            Kind::Crumble | Kind::Door | Kind::LockedDoor if !self.is_spent(id, step) => {
                Some(Obstacle { area: thing.area, one_way: false })
            }
            _ => None,
        });
        Space { terrain: level.terrain(), obstacles }
    }
}

impl World {
    /// The level before its first step.
    pub fn new(level: &Level) -> Self {
        Self::starting_at(level, level.start())
    }

    /// The level before its first step, with the hero's feet at `start`.
    pub fn starting_at(level: &Level, start: Point) -> Self {
        let mut world = Self {
            step: 0,
            phase: Phase::Playing,
            hero: Hero::at(start),
            start,
            checkpoint: None,
            keys: 0,
            truce_until: 0,
            things: Changes::default(),
        };
        world.return_to_checkpoint(level);
        world
    }

    /// How many steps have run.
    pub fn steps(&self) -> u32 {
        self.step
    }

    /// Where the run stands.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The hero.
    pub fn hero(&self) -> &Hero {
        &self.hero
    }

    /// The checkpoint touched last.
    pub fn checkpoint(&self) -> Option<ThingId> {
        self.checkpoint
    }

    /// Keys in hand.
    pub fn keys(&self) -> u32 {
        self.keys
    }

    /// Whether the thing is open, taken, thrown, beaten or away.
    pub fn is_spent(&self, id: ThingId) -> bool {
        self.things.is_spent(id, self.step)
    }

    /// Whether the block is about to give way.
    pub fn is_crumbling(&self, id: ThingId) -> bool {
        self.things.leaves_at(id).is_some_and(|gone| gone > self.step)
    }

    /// Whether monsters ignore the hero, who has just left a battle.
    pub fn is_in_truce(&self) -> bool {
        self.step < self.truce_until
    }

    /// The sign, switch or chest that Interact would use.
    pub fn within_reach(&self, level: &Level) -> Option<ThingId> {
        let is_sign = |thing: &Thing| matches!(thing.kind, Kind::Sign(_));
        let usable = |(id, thing): &(ThingId, &Thing)| {
            // Eyes reach further than arms.
            let reach = if is_sign(thing) { 3 * TILE / 2 } else { TILE / 2 };
            (is_sign(thing) || matches!(thing.kind, Kind::Switch(_) | Kind::Chest { .. }))
                && thing.area.overlaps(self.hero.body().grown(reach))
                && !self.is_spent(*id)
        };
        let distance =
            |(_, thing): &(ThingId, &Thing)| (is_sign(thing), (thing.area.feet().x - self.hero.feet.x).abs());
        level.near(self.hero.feet).filter(usable).min_by_key(distance).map(|(id, _)| id)
    }

    /// Puts the hero back at the last checkpoint, or the start. What was opened or beaten stays so.
    pub fn return_to_checkpoint(&mut self, level: &Level) {
        let feet = self.checkpoint.map_or(self.start, |id| level.thing(id).area.feet());
        self.phase = Phase::Playing;
        self.things.away.clear();
        self.hero = Hero::at(feet);
        self.hero.settle(&self.things.space(level, feet, self.step));
    }

    /// Goes on after a battle. A monster that was beaten is gone for good.
    pub fn leave_battle(&mut self, won: bool, tuning: &Tuning) {
        let Phase::Fighting(monster) = self.phase else { return };
        if won {
            self.things.finish(monster);
        } else {
            self.truce_until = self.step + u32::from(tuning.escape_steps);
        }
        self.phase = Phase::Playing;
    }

    /// Runs one step, and adds what took place to `happenings`.
    pub fn step(
        &mut self,
        level: &Level,
        tuning: &Tuning,
        assists: Assists,
        input: PlayerInput,
        happenings: &mut Vec<Happening>,
    ) {
        match self.phase {
            Phase::Fighting(_) | Phase::Finished => {}
            Phase::Down(steps) => {
                self.step += 1;
                let presses = [(input.jump_pressed, Move::Jump), (input.dash_pressed, Move::Dash)];
                let ignored = presses.into_iter().filter(|(pressed, _)| *pressed);
                happenings.extend(ignored.map(|(_, asked)| Happening::Press(asked, Fate::HeroDown)));
                self.phase = Phase::Down(steps.saturating_sub(1));
                if steps <= 1 {
                    self.return_to_checkpoint(level);
                    happenings.push(Happening::Respawned);
                }
            }
            Phase::Playing => {
                self.step += 1;
                self.regrow(level, tuning);
                self.ride(level);
                let before = self.hero;
                let space = self.things.space(level, before.feet, self.step);
                self.hero.step(&mut Turn { input, tuning, assists, space, happenings });
                self.touch(level, tuning, &before, happenings);
                if input.interact_pressed {
                    self.interact(level, happenings);
                }
                self.suffer(level, tuning, happenings);
            }
        }
    }

    /// Brings back what has been away long enough, but never round the hero.
    fn regrow(&mut self, level: &Level, tuning: &Tuning) {
        let (now, body) = (self.step, self.hero.body());
        self.things.away.retain(|&(id, gone)| {
            let thing = level.thing(id);
            now < gone + u32::from(tuning.regrow_steps)
                || (thing.kind == Kind::Crumble && thing.area.overlaps(body))
        });
    }

    /// Carries a hero who stands on a moving platform, and lifts one whose feet it has just risen past.
    fn ride(&mut self, level: &Level) {
        let body = self.hero.body();
        let platforms =
            level.near(self.hero.feet).filter(|(_, thing)| matches!(thing.kind, Kind::Platform(_)));
        let carried = platforms
            .map(|(_, thing)| (thing.area_at(self.step - 1), thing.area_at(self.step)))
            .filter(|(was, _)| was.shares_columns(body))
            .find_map(|(was, is)| match body.bottom {
                feet if feet == was.top => Some(is.feet() - was.feet()),
                feet if (is.top..was.top).contains(&feet) => Some(Point::new(0, is.top - feet)),
                _ => None,
            });
        if let Some(by) = carried {
            self.hero.feet =
                self.hero.feet + self.things.space(level, self.hero.feet, self.step).sweep(body, by);
        }
    }

    fn touch(&mut self, level: &Level, tuning: &Tuning, before: &Hero, happenings: &mut Vec<Happening>) {
        let body = self.hero.body();
        for (id, thing) in level.near(self.hero.feet) {
            let area = thing.area_at(self.step);
            if !area.overlaps(body.grown(1)) || self.is_spent(id) || self.phase != Phase::Playing {
                continue;
            }
            let inside = area.overlaps(body);
            let happening = match thing.kind {
                Kind::Exit if inside => {
                    self.phase = Phase::Finished;
                    Happening::Exited
                }
                Kind::Checkpoint if inside && self.checkpoint != Some(id) => {
                    self.checkpoint = Some(id);
                    Happening::Checkpoint(id)
                }
                Kind::Spring
                    if inside && body.bottom >= area.bottom - 8 * PIXEL && self.hero.velocity.y >= 0 =>
                {
                    self.hero.throw(tuning);
                    Happening::Sprang(id)
                }
                Kind::Crumble
                    if body.bottom == area.top && area.shares_columns(body) && !self.is_crumbling(id) =>
                {
                    self.things.away.push((id, self.step + u32::from(tuning.crumble_steps)));
                    Happening::Crumbled(id)
                }
                Kind::Refill if self.hero.dashes_spent() > 0 => {
                    self.hero.refill();
                    self.things.away.push((id, self.step));
                    Happening::Refilled(id)
                }
                Kind::Key => {
                    self.keys += 1;
                    self.things.finish(id);
                    Happening::TookKey(id)
                }
                Kind::LockedDoor if self.keys > 0 => {
                    self.keys -= 1;
                    self.things.finish(id);
                    Happening::Unlocked(id)
                }
                Kind::Monster { patrol, .. } if inside && !self.is_in_truce() => {
                    self.phase = Phase::Fighting(id);
                    let monster_side = Side::of(area.feet().x - self.hero.feet.x);
                    let at_the_back = Some(self.hero.facing().opposite());
                    let surprise = if self.hero.is_dashing() || before.feet.y <= area.top {
                        Surprise::ByParty
                    } else if monster_side == at_the_back && patrol.facing(self.step) == self.hero.facing() {
                        Surprise::ByEnemies
                    } else {
                        Surprise::None
                    };
                    Happening::Met(id, surprise)
                }
                _ => continue,
            };
            happenings.push(happening);
        }
    }

    fn interact(&mut self, level: &Level, happenings: &mut Vec<Happening>) {
        let Some(id) = self.within_reach(level) else { return };
        happenings.push(match level.thing(id).kind {
            Kind::Switch(door) => {
                door.into_iter().chain([id]).for_each(|id| self.things.finish(id));
                Happening::Switched(id)
            }
            Kind::Chest { .. } => {
                self.things.finish(id);
                Happening::Opened(id)
            }
            _ => Happening::Read(id),
        });
    }

    fn suffer(&mut self, level: &Level, tuning: &Tuning, happenings: &mut Vec<Happening>) {
        let body = self.hero.body();
        let fell_out = body.top > level.terrain().height() * TILE;
        if self.phase == Phase::Playing && (fell_out || level.terrain().hurts(body)) {
            self.phase = Phase::Down(tuning.respawn_steps);
            if self.hero.drop_buffered_jump() {
                happenings.push(Happening::Press(Move::Jump, Fate::HeroDown));
            }
            happenings.push(Happening::Died);
        }
    }
}
