//! The players' heroes, and how those who die or fall behind rejoin the others.

use super::talents::Tools;
use crate::{GameEvent, Hero, Level, Object, ObjectKind, Point, TILE, Tuning};

/// On one screen.
pub const MOST_PLAYERS: usize = 4;
/// How far apart two heroes may be: the view, less room for their bodies and the camera's lag.
const SPREAD: Point = Point::new(33 * TILE, 15 * TILE);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Runner {
    hero: Hero,
    /// While they are out of the level: the steps before they may come back.
    away: Option<u8>,
    /// Their hero's place in the party.
    member: u8,
    tools: Tools,
}

impl Runner {
    fn come_in_as(&mut self, hero: Hero) {
        *self = Self { hero, away: None, tools: Tools::default(), ..*self };
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Heroes {
    first: Runner,
    /// Apart, so that a lone player's world is copied with no allocation for them.
    others: Vec<Runner>,
}

impl Heroes {
    pub fn of(hero: Hero) -> Self {
        Self { first: Runner { hero, away: None, member: 0, tools: Tools::default() }, others: Vec::new() }
    }

    pub fn first(&self) -> &Hero {
        &self.first.hero
    }

    fn runners(&self) -> impl Iterator<Item = &Runner> + Clone {
        [&self.first].into_iter().chain(&self.others)
    }

    pub fn present(&self) -> impl Iterator<Item = (usize, &Hero)> + Clone {
        let all = self.runners().enumerate();
        all.filter(|(_, runner)| runner.away.is_none()).map(|(player, runner)| (player, &runner.hero))
    }

    pub fn are_all_away(&self) -> bool {
        self.first.away.is_some() && self.others.iter().all(|runner| runner.away.is_some())
    }

    pub fn hero_of(&self, player: usize) -> Option<&Hero> {
        let runner = if player == 0 { &self.first } else { self.others.get(player - 1)? };
        runner.away.is_none().then_some(&runner.hero)
    }

    fn runner(&mut self, player: usize) -> &mut Runner {
        if player == 0 { &mut self.first } else { &mut self.others[player - 1] }
    }

    /// A new player comes in as one who was away.
    pub fn resize(&mut self, players: usize) {
        let others = players.clamp(1, MOST_PLAYERS) - 1;
        self.others.truncate(others);
        while self.others.len() < others {
            let member = (0..).find(|&member| self.is_free(member)).unwrap_or(0) as u8;
            self.others.push(Runner { away: Some(0), member, tools: Tools::default(), ..self.first });
        }
    }

    pub fn is_free(&self, member: usize) -> bool {
        self.runners().all(|runner| usize::from(runner.member) != member)
    }

    pub fn member_of(&self, player: usize) -> usize {
        self.runners().nth(player).map_or(player, |runner| runner.member.into())
    }

    /// Hands a player the next free hero of a party of this size, and says whether there was one.
    pub fn swap(&mut self, player: usize, size: usize) -> bool {
        let next =
            (1..size).map(|by| (self.member_of(player) + by) % size).find(|&member| self.is_free(member));
        next.map(|member| self.runner(player).member = member as u8).is_some()
    }

    pub fn tools(&self) -> impl Iterator<Item = &Tools> + Clone {
        self.runners().map(|runner| &runner.tools)
    }

    pub fn tools_mut(&mut self, player: usize) -> &mut Tools {
        &mut self.runner(player).tools
    }

    /// Whether they are in the level or not.
    pub fn hero(&self, player: usize) -> &Hero {
        if player == 0 { &self.first.hero } else { &self.others[player - 1].hero }
    }

    pub fn hero_mut(&mut self, player: usize) -> &mut Hero {
        &mut self.runner(player).hero
    }

    pub fn send_away(&mut self, player: usize, tuning: &Tuning) {
        self.runner(player).away = Some(tuning.respawn_steps);
        self.runner(player).tools.dagger = None;
    }

    pub fn gather_as(&mut self, hero: Hero) {
        [&mut self.first].into_iter().chain(&mut self.others).for_each(|runner| runner.come_in_as(hero));
    }

    /// Takes out whoever is left behind, and brings back those who are due beside a hero who stands on something.
    pub fn keep_together(&mut self, level: &Level, tuning: &Tuning, events: &mut [Vec<GameEvent>]) {
        while let Some(player) = self.straggler(level) {
            self.send_away(player, tuning);
            events[player].push(GameEvent::Lagged);
        }
        let host = self.present().map(|(_, hero)| *hero).find(Hero::is_grounded);
        for (player, events) in events.iter_mut().enumerate().take(1 + self.others.len()) {
            let runner = self.runner(player);
            runner.away = runner.away.map(|steps| steps.saturating_sub(1));
            if let (Some(0), Some(host)) = (runner.away, host) {
                runner.come_in_as(Hero::beside(&host));
                events.push(GameEvent::Rejoined);
            }
        }
    }

    /// Of two heroes who are too far apart, the one who does less to widen the gap.
    ///
    /// A fall is a slip rather than a lead, unless it is the way to an exit.
    fn straggler(&self, level: &Level) -> Option<usize> {
        let leads_down = |upper: &Hero, lower: &Hero| match level.moves() {
            Some(_) => level.is_nearer_an_exit(lower.feet(), upper.feet()),
            // As in the first release.
            None => {
                let is_below =
                    |it: &Object| it.kind == ObjectKind::Exit && it.area.top > upper.feet().y + SPREAD.y / 2;
                !upper.is_grounded() || level.objects().iter().any(is_below)
            }
        };
        let pairs = self.present().flat_map(|one| self.present().map(move |other| (one, other)));
        pairs.into_iter().find_map(|((one, first), (other, second))| {
            let (gap, drift) = (second.feet() - first.feet(), second.velocity() + first.velocity());
            let second_leads = if gap.x > SPREAD.x && drift.x == 0 && level.moves().is_some() {
                level.is_nearer_an_exit(second.feet(), first.feet())
            } else if gap.x > SPREAD.x {
                drift.x >= 0
            } else {
                (gap.y > SPREAD.y).then(|| drift.y >= 0 && leads_down(first, second))?
            };
            Some(if second_leads { one } else { other })
        })
    }
}
