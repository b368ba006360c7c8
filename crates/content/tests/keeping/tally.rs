//! Counts what a run meets. The stored checksum leaves out what goes on inside a battle, and these counts do not.

use std::collections::BTreeMap;

use gambade_content::Replay;
use gambade_core::battle::{Battle, Order, Report};
use gambade_core::{GameEvent, ObjectKind, Run, RunCommand};

#[derive(Default)]
pub struct Tally(pub BTreeMap<String, u32>);

impl Tally {
    pub fn of(replay: &Replay) -> Self {
        let (mut tally, mut run) = (Self::default(), replay.start());
        for &command in &replay.cues {
            if let (RunCommand::Order(order), Some((battle, _))) = (command, run.battle()) {
                tally.count_order(battle.clone(), order);
            }
            assert!(run.take(&replay.map.level, command), "{command:?} is refused");
            match command {
                RunCommand::Step(inputs) => tally.count_step(replay, &run, inputs.len()),
                RunCommand::Retry => tally.add("retry", 1),
                RunCommand::Use { .. } => tally.add("item used", 1),
                RunCommand::Buy { .. } => tally.add("item bought", 1),
                _ => {}
            }
        }
        tally
    }

    fn add(&mut self, name: impl Into<String>, count: u32) {
        if count > 0 {
            *self.0.entry(name.into()).or_default() += count;
        }
    }

    fn count_step(&mut self, replay: &Replay, run: &Run, players: usize) {
        let assists = run.assists();
        self.add(format!("players {players}"), 1);
        self.add("assist wider windows", u32::from(assists.extra_window_steps > 0));
        self.add("assist full jumps", u32::from(assists.full_jumps));
        self.add("assist extra dashes", u32::from(assists.extra_dashes > 0));
        self.add("assist no hazards", u32::from(assists.no_hazards));
        for (_, event) in run.events() {
            match event {
                GameEvent::WallJumped => self.add("wall jump", 1),
                GameEvent::Met(_, surprise) => self.add(format!("surprise {surprise:?}"), 1),
                _ => self.add(format!("event {}", event.name()), 1),
            }
        }
        let platforms =
            replay.map.level.objects().iter().filter(|it| matches!(it.kind, ObjectKind::Platform(_)));
        for area in platforms.map(|platform| platform.area_at(run.world().steps())) {
            let riders = run.world().heroes().filter(|(_, hero)| {
                hero.is_grounded() && hero.feet().y == area.top && area.overlaps(hero.body().grown(1))
            });
            self.add("platform ridden", riders.count() as u32);
        }
    }

    fn count_order(&mut self, mut battle: Battle, order: Order) {
        battle.skip_animations();
        battle.order(order);
        battle.skip_animations();
        for report in battle.reports().collect::<Vec<_>>() {
            match report {
                Report::Used { skill, .. } => self.add(format!("skill {}", battle.rules()[skill].id), 1),
                Report::Hurt { amount, .. } | Report::Poisoned { amount, .. } => {
                    self.add("damage", amount.into())
                }
                Report::Healed { amount, .. } => self.add("healing", amount.into()),
                Report::Afflicted { turns, .. } => self.add("turns afflicted", turns.into()),
                Report::Transformed { .. } => self.add("transformation", 1),
                _ => {}
            }
        }
        if let Some(outcome) = battle.outcome() {
            self.add(format!("battle {outcome:?}"), 1);
        }
    }
}
