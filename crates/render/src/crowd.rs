//! Those whom nobody plays: the heroes who follow the lead, and the ghost who shows a move.

use std::collections::VecDeque;

use gambade_core::{
    Assists, Ghost, Hero, Inputs, Level, MOST_PLAYERS, ObjectId, ObjectKind, Perks, Phase, Run, TILE, Team,
    World,
};

use crate::figure::Figure;

/// How many of the lead's steps each follower is behind the one before.
const SPACING: usize = 8;
/// A ghost shows its move while a hero is this near.
const AUDIENCE: i64 = 14 * TILE;
/// How long it stands still before and after.
const PAUSE_STEPS: usize = 30;

#[derive(Debug, Clone, Default)]
pub struct Followers {
    /// Where the lead has been, the newest first.
    way: VecDeque<Hero>,
    pub figures: [Figure; MOST_PLAYERS - 1],
}

impl Followers {
    /// They wait where they are while the lead does, once they have landed.
    pub fn follow(&mut self, world: &World) {
        let Some((_, lead)) = world.heroes().next() else { return };
        let place = |way: &VecDeque<Hero>, rank: usize| way.get((rank + 1) * SPACING).or(way.back()).copied();
        let is_in_the_air =
            (0..self.figures.len()).filter_map(|it| place(&self.way, it)).any(|it| !it.is_grounded());
        let is_walking = is_in_the_air || self.way.front().is_none_or(|last| last.feet() != lead.feet());
        if is_walking {
            self.way.push_front(*lead);
            self.way.truncate(MOST_PLAYERS * SPACING);
        }
        for (rank, figure) in self.figures.iter_mut().enumerate() {
            figure.follow(place(&self.way, rank).as_ref(), world.steps());
            figure.gesture = (!is_walking).then_some((("idle", world.steps() / 12), u32::MAX));
        }
    }
}

/// The ghost that is nearest to player one, in a world of its own.
#[derive(Debug, Clone)]
pub struct Lesson {
    id: ObjectId,
    pub world: World,
    pub figure: Figure,
}

impl Lesson {
    /// Plays one step, or starts the ghost that is now the nearest.
    pub fn follow(lesson: &mut Option<Self>, level: &Level, run: &Run) {
        let hero = run.world().hero().body();
        let ghosts = level.around(hero.grown(AUDIENCE)).into_iter().filter_map(|id| {
            let (ObjectKind::Ghost(ghost), gap) =
                (&level.object(id).kind, level.object(id).area.feet() - hero.feet())
            else {
                return None;
            };
            Some((gap.x.abs() + gap.y.abs(), id, ghost)).filter(|(gap, ..)| *gap < 2 * AUDIENCE)
        });
        let Some((_, id, ghost)) = ghosts.min_by_key(|(gap, ..)| *gap) else { return *lesson = None };
        if !lesson.as_mut().is_some_and(|it| it.id == id && it.step(ghost, level, run)) {
            let mut world = World::starting_at(level, level.object(id).area.feet());
            // With no charm, so that it does the same for every party.
            let team = run.world().team();
            world.set_team(Team::new((0..team.size()).map(|member| team.talent(member)), Perks::default()));
            *lesson = Some(Self { id, world, figure: Figure::default() });
        }
    }

    /// Says whether it had a step left.
    fn step(&mut self, Ghost(script): &Ghost, level: &Level, run: &Run) -> bool {
        let pause = || std::iter::repeat_n(Inputs::default(), PAUSE_STEPS);
        let moves = script.iter().flat_map(|&(inputs, count)| std::iter::repeat_n(inputs, count.into()));
        let next = pause().chain(moves).chain(pause()).nth(self.world.steps() as usize);
        let Some(inputs) = next.filter(|_| self.world.phase() != Phase::Finished) else { return false };
        let tuning = &run.config().tuning;
        self.world.advance(
            level,
            tuning,
            Assists::default(),
            &inputs,
            &mut [const { Vec::new() }; MOST_PLAYERS],
        );
        self.world.leave_battle(true, tuning);
        self.figure.follow(self.world.hero_of(0), self.world.steps());
        true
    }
}
