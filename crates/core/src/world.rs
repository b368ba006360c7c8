//! A level being played: the heroes, and what has become of each object.

mod changes;
mod contact;
mod heroes;

use crate::hero::StepContext;
use crate::level::Alert;
use crate::space::Space;
use crate::{
    Assists, GameEvent, Hero, Level, Move, ObjectId, ObjectKind, PlayerInput, Point, PressOutcome, Tuning,
};
use changes::Changes;
use heroes::Heroes;
pub use heroes::MOST_PLAYERS;

/// Where a run stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The player is in control.
    Playing,
    /// No hero is left. All come back in this many steps.
    Down(u8),
    /// Nothing moves until [`World::leave_battle`].
    Fighting(ObjectId),
    /// The exit was reached.
    Finished,
}

/// All that changes while a level is played. Each method must be given the level that it was made for.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct World {
    step: u32,
    phase: Phase,
    heroes: Heroes,
    start: Point,
    checkpoint: Option<ObjectId>,
    /// The firm ground that was last stood on since that checkpoint, while hazards spared the heroes.
    footing: Option<Point>,
    keys: u32,
    /// Monsters ignore the hero before this step.
    truce_until: u32,
    objects: Changes,
}

/// What every player's step reads.
struct Surroundings<'a> {
    level: &'a Level,
    tuning: &'a Tuning,
    assists: Assists,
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
            heroes: Heroes::of(Hero::at(start)),
            start,
            checkpoint: None,
            footing: None,
            keys: 0,
            truce_until: 0,
            objects: Changes::roomy(),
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

    /// Player one's hero, or where they were last seen.
    pub fn hero(&self) -> &Hero {
        self.heroes.first()
    }

    /// A player's hero, unless they are on their way back.
    pub fn hero_of(&self, player: usize) -> Option<&Hero> {
        self.heroes.hero_of(player)
    }

    /// The heroes who are in the level now, each with their player.
    pub fn heroes(&self) -> impl Iterator<Item = (usize, &Hero)> + Clone {
        self.heroes.present()
    }

    /// The checkpoint touched last.
    pub fn checkpoint(&self) -> Option<ObjectId> {
        self.checkpoint
    }

    /// Keys in hand.
    pub fn keys(&self) -> u32 {
        self.keys
    }

    /// Whether the object is open, taken, thrown, beaten or away.
    pub fn is_spent(&self, id: ObjectId) -> bool {
        self.objects.is_spent(id, self.step)
    }

    /// Whether the block is about to give way.
    pub fn is_crumbling(&self, id: ObjectId) -> bool {
        self.objects.leaves_at(id).is_some_and(|gone| gone > self.step)
    }

    /// Whether monsters ignore the hero, who has just left a battle.
    pub fn is_in_truce(&self) -> bool {
        self.step < self.truce_until
    }

    /// What player one's Interact would use.
    pub fn within_reach(&self, level: &Level) -> Option<ObjectId> {
        self.within_reach_of(self.hero(), level)
    }

    /// Puts every hero back at the last checkpoint, or the start. What was opened or beaten stays so.
    pub fn return_to_checkpoint(&mut self, level: &Level) {
        let feet = self.checkpoint_feet(level);
        (self.phase, self.footing) = (Phase::Playing, None);
        self.objects.away.clear();
        let mut hero = Hero::at(feet);
        hero.settle(&self.objects.space(level, feet, self.step));
        self.heroes.gather_as(hero);
    }

    fn checkpoint_feet(&self, level: &Level) -> Point {
        self.checkpoint.map_or(self.start, |id| level.object(id).area.feet())
    }

    /// Goes on after a battle. A monster that was beaten is gone for good.
    #[inline]
    pub fn leave_battle(&mut self, won: bool, tuning: &Tuning) {
        let Phase::Fighting(monster) = self.phase else { return };
        if won {
            self.objects.finish(monster);
        } else {
            self.truce_until = self.step + u32::from(tuning.escape_steps);
        }
        self.phase = Phase::Playing;
    }

    /// Runs one step of a lone player, and adds what took place to `events`.
    pub fn step(
        &mut self,
        level: &Level,
        tuning: &Tuning,
        assists: Assists,
        input: PlayerInput,
        events: &mut Vec<GameEvent>,
    ) {
        if self.begin_step(level, tuning, 1) {
            self.step_player(0, Surroundings { level, tuning, assists }, input, events);
            self.end_step(level, tuning, events);
        }
    }

    /// Runs one step with an input and a list of events for each player. Their number may change at any step.
    pub fn step_together(
        &mut self,
        level: &Level,
        tuning: &Tuning,
        assists: Assists,
        inputs: &[PlayerInput],
        events: &mut [Vec<GameEvent>],
    ) {
        if !self.begin_step(level, tuning, inputs.len()) {
            return;
        }
        for (player, (&input, events)) in inputs.iter().zip(&mut *events).take(MOST_PLAYERS).enumerate() {
            self.step_player(player, Surroundings { level, tuning, assists }, input, events);
        }
        let was_playing = self.phase == Phase::Playing;
        self.end_step(level, tuning, &mut events[0]);
        if was_playing && self.phase == Phase::Playing && inputs.len() > 1 {
            self.heroes.keep_together(level, tuning, events);
        }
    }

    /// Says whether anything moves.
    #[inline(always)]
    fn begin_step(&mut self, level: &Level, tuning: &Tuning, players: usize) -> bool {
        if matches!(self.phase, Phase::Fighting(_) | Phase::Finished) {
            return false;
        }
        self.step += 1;
        self.heroes.resize(players);
        if !self.objects.away.is_empty() {
            self.regrow(level, tuning);
        }
        true
    }

    /// Counts down to the checkpoint once no hero is left.
    #[inline(always)]
    fn end_step(&mut self, level: &Level, tuning: &Tuning, events: &mut Vec<GameEvent>) {
        match self.phase {
            Phase::Down(..=1) => {
                self.return_to_checkpoint(level);
                events.push(GameEvent::Respawned);
            }
            Phase::Down(steps) => self.phase = Phase::Down(steps - 1),
            Phase::Playing if self.heroes.are_all_away() => self.phase = Phase::Down(tuning.respawn_steps),
            _ => {}
        }
    }

    #[inline(always)]
    fn step_player(
        &mut self,
        player: usize,
        surroundings: Surroundings<'_>,
        input: PlayerInput,
        events: &mut Vec<GameEvent>,
    ) {
        let Surroundings { level, tuning, assists } = surroundings;
        if self.hero_of(player).is_none() {
            let presses = [(input.jump_pressed, Move::Jump), (input.dash_pressed, Move::Dash)];
            let ignored = presses.into_iter().filter(|(pressed, _)| *pressed);
            return events.extend(ignored.map(|(_, asked)| GameEvent::Press(asked, PressOutcome::HeroDown)));
        }
        let hero = self.heroes.hero_mut(player);

        // Most steps meet nothing but tiles, and are compiled apart so as to pay for nothing else.
        let before = if level.alert_at(hero.feet).has(Alert::OBSTACLE) {
            self.move_among_objects(player, Surroundings { level, tuning, assists }, input, events)
        } else {
            let (before, space) =
                (hero.feet, Space { terrain: level.terrain(), obstacles: std::iter::empty() });
            hero.step(&mut StepContext { input, tuning, assists, space, events });
            before
        };
        let alert = level.alert_at(self.heroes.hero(player).feet);
        if alert.has(Alert::CONTACT) {
            self.touch(player, level, tuning, before, events);
        }
        if input.interact_pressed {
            self.interact(player, level, events);
        }
        if assists.no_hazards {
            self.spare(player, level, events);
        } else if contact::perishes(self.heroes.hero(player), level, alert) && self.phase == Phase::Playing {
            self.heroes.hero_mut(player).give_up_jump(events);
            events.push(GameEvent::Died);
            self.heroes.send_away(player, tuning);
        }
    }

    /// Gives where the feet were once any platform had carried them.
    #[inline(never)]
    fn move_among_objects(
        &mut self,
        player: usize,
        surroundings: Surroundings<'_>,
        input: PlayerInput,
        events: &mut Vec<GameEvent>,
    ) -> Point {
        let Surroundings { level, tuning, assists } = surroundings;
        let mut hero = *self.heroes.hero(player);
        self.ride(&mut hero, level);
        let (before, space) = (hero.feet, self.objects.space(level, hero.feet, self.step));
        hero.step(&mut StepContext { input, tuning, assists, space, events });
        *self.heroes.hero_mut(player) = hero;
        before
    }

    /// Brings back what has been away long enough, but never round a hero.
    #[inline(never)]
    fn regrow(&mut self, level: &Level, tuning: &Tuning) {
        let (now, heroes) = (self.step, &self.heroes);
        self.objects.away.retain(|&(id, gone)| {
            let object = level.object(id);
            now < gone + u32::from(tuning.regrow_steps)
                || (object.kind == ObjectKind::Crumble
                    && heroes.present().any(|(_, hero)| object.area.overlaps(hero.body())))
        });
    }
}
