//! A level being played: the heroes, and what has become of each object.

mod changes;
mod heroes;
mod objects;
mod step;
mod talents;

use crate::battle::{Opening, Openings};
use crate::{
    Assists, GameEvent, Hero, Inputs, Level, ObjectId, ObjectKind, Perk, PlayerInput, Point,
    STEPS_PER_SECOND, TILE, Team, Tuning,
};
use changes::Changes;
use heroes::Heroes;
pub use heroes::MOST_PLAYERS;
pub use talents::{Dagger, Leaf};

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
    /// The step at which the heroes were last put at the checkpoint.
    try_began: u32,
    pub(crate) phase: Phase,
    pub(crate) heroes: Heroes,
    team: Team,
    start: Point,
    checkpoint: Option<ObjectId>,
    /// The firm ground that was last stood on since that checkpoint, while hazards spared the heroes.
    footing: Option<Point>,
    pub(crate) keys: u32,
    /// Monsters ignore the hero before this step.
    truce_until: u32,
    /// Who began the last fight, and what they had earned for it.
    meeting: (usize, Openings),
    pub(crate) objects: Changes,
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
            try_began: 0,
            phase: Phase::Playing,
            heroes: Heroes::of(Hero::at(start)),
            team: Team::default(),
            start,
            checkpoint: None,
            footing: None,
            keys: 0,
            truce_until: 0,
            meeting: Default::default(),
            objects: Changes::roomy(),
        };
        world.return_to_checkpoint(level);
        world
    }

    /// How many steps have run.
    pub fn steps(&self) -> u32 {
        self.step
    }

    /// How many have run since the heroes were last put at the checkpoint. Dangers keep this time.
    pub fn steps_of_this_try(&self) -> u32 {
        self.step - self.try_began
    }

    /// Whom the players can swap among, and what they bring.
    pub fn team(&self) -> &Team {
        &self.team
    }

    /// It may change at any step.
    pub fn set_team(&mut self, team: Team) {
        self.team = team;
    }

    /// The place in the party of a player's hero. In a party smaller than the players are many, it goes round.
    pub fn member_of(&self, player: usize) -> usize {
        self.heroes.member_of(player)
    }

    /// The places in the party of the heroes whom nobody plays, in the order in which player one would swap to them.
    pub fn free_members(&self) -> impl Iterator<Item = usize> {
        let (lead, size) = (self.member_of(0), self.team.size());
        (1..size).map(move |by| (lead + by) % size).filter(|&member| self.heroes.is_free(member))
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
        (self.phase, self.footing, self.try_began) = (Phase::Playing, None, self.step);
        self.objects.start_afresh();
        let mut hero = Hero::at(feet);
        self.heroes.gather_as(hero);
        hero.settle(&self.space(level, feet));
        self.heroes.gather_as(hero);
    }

    /// After a Retry, at a moment when all that moves is where it began.
    pub(crate) fn retried(&self, level: &Level) -> Self {
        let mut world = Self { step: 0, truce_until: 0, ..self.clone() };
        world.return_to_checkpoint(level);
        world
    }

    pub(crate) fn light_checkpoint(&mut self, id: ObjectId) {
        (self.checkpoint, self.footing) = (Some(id), None);
    }

    fn checkpoint_feet(&self, level: &Level) -> Point {
        self.checkpoint.map_or(self.start, |id| level.object(id).area.feet())
    }

    pub(crate) fn begin_fight(&mut self, monster: ObjectId, player: usize, openings: Openings) {
        (self.phase, self.meeting) = (Phase::Fighting(monster), (player, openings));
    }

    /// The place in the party of the hero who began the last fight, and what they had earned for it.
    pub fn meeting(&self) -> (usize, Openings) {
        (self.member_of(self.meeting.0), self.meeting.1)
    }

    /// Goes on after a battle. A monster that was beaten is gone for good.
    pub fn leave_battle(&mut self, won: bool, tuning: &Tuning) {
        let Phase::Fighting(monster) = self.phase else { return };
        if won {
            self.objects.finish(monster);
            let ((player, openings), tiles) = (self.meeting, self.team.perks()[Perk::StompBounce]);
            if openings.contains(Opening::Stomp) && tiles > 0 {
                let speed = (i64::from(tiles) * TILE / i64::from(STEPS_PER_SECOND)).min(TILE);
                self.heroes.hero_mut(player).throw(speed as u16, tuning);
            }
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
        self.step_together(level, tuning, assists, &[input], std::slice::from_mut(events));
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
        self.advance(level, tuning, assists, &inputs.iter().copied().collect(), events);
    }

    /// As [`Self::step_together`], with the talents.
    pub fn advance(
        &mut self,
        level: &Level,
        tuning: &Tuning,
        assists: Assists,
        inputs: &Inputs,
        events: &mut [Vec<GameEvent>],
    ) {
        if matches!(self.phase, Phase::Fighting(_) | Phase::Finished) {
            return;
        }
        let tuning = &self.team.perks().tuning(tuning);
        let moves = level.moves().map(|moves| self.team.perks().moves(moves));
        self.step += 1;
        self.heroes.resize(inputs.len());
        self.regrow(level, tuning);
        for (player, (&input, events)) in inputs.iter().zip(&mut *events).enumerate() {
            let talent = inputs.talent(player);
            step::HeroStep { world: self, level, tuning, moves, assists, player, input, talent, events }
                .run();
        }
        match self.phase {
            Phase::Down(..=1) => {
                self.return_to_checkpoint(level);
                events[0].push(GameEvent::Respawned);
            }
            Phase::Down(steps) => self.phase = Phase::Down(steps - 1),
            Phase::Playing if self.heroes.are_all_away() => self.phase = Phase::Down(tuning.respawn_steps),
            Phase::Playing if inputs.len() > 1 => self.heroes.keep_together(level, tuning, events),
            _ => {}
        }
    }

    /// Brings back what has been away long enough, but never round a hero.
    fn regrow(&mut self, level: &Level, tuning: &Tuning) {
        let (now, heroes) = (self.step, &self.heroes);
        self.objects.timers.retain(|timer| i64::from(now) < timer.end);
        self.objects.away.retain(|&(id, gone)| {
            let object = level.object(id);
            now < gone + u32::from(tuning.regrow_steps)
                || (object.kind == ObjectKind::Crumble
                    && heroes.present().any(|(_, hero)| object.area.overlaps(hero.body())))
        });
    }
}
