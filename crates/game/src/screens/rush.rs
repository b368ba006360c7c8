//! The boss rush: a pack's bosses in a row, with one bag of items for them all, in as few rounds as can be.

use std::path::PathBuf;
use std::sync::Arc;

use gambade_content::Sprite;
use gambade_core::Surprise;
use gambade_core::battle::{Battle, Difficulty, EncounterId, Outcome, Party, Setup, SkillId, Timing};
use gambade_files::settings::Document;
use gambade_files::{Problem, message, write_json};
use gambade_sound::Effect;
use serde_json::json;

use super::battle::BattleScreen;
use super::dialogs::Answer;
use super::preview::of_encounter;
use super::{Layer, Screen, Transition};
use crate::services::Services;
use crate::ui::{Page, Row};
use crate::view::Scene;

pub struct RushScreen {
    bosses: Vec<EncounterId>,
    /// One for each boss.
    pictures: Vec<Arc<Sprite>>,
    /// That each beaten boss took.
    rounds: Vec<u32>,
    /// What the last battle left. `None` before the first.
    bag: Option<Vec<(SkillId, u16)>>,
    record: Record,
    ended: Answer<(Outcome, Battle)>,
}

#[derive(Clone, Copy)]
pub enum Command {
    Fight,
    Back,
}

/// The fewest rounds so far, with the battle options in use.
struct Record {
    path: PathBuf,
    rounds: Option<u32>,
}

impl Record {
    fn read(services: &Services) -> Self {
        let options = services.options().battle();
        let (difficulty, timing) =
            (Difficulty::NAMED[options.difficulty as usize].0, Timing::NAMED[options.timing as usize].0);
        let name = format!("boss-rush-{difficulty}-{timing}.json");
        let path = services.folder.replays_of(services.pack().own_id()).join(name);
        let rounds =
            Document::read(&path).ok().and_then(|file| file.get("rounds")?.as_u64()?.try_into().ok());
        Self { path, rounds }
    }

    fn keep(&mut self, rounds: u32) -> Result<(), Problem> {
        let best = *self.rounds.insert(self.rounds.unwrap_or(rounds).min(rounds));
        write_json(&self.path, &json!({"version": 1, "rounds": best}))
    }
}

impl RushScreen {
    pub fn new(services: &Services) -> Self {
        let bosses: Vec<EncounterId> =
            services.pack().boss_rush.iter().filter_map(|id| services.rules().encounter(id)).collect();
        Self {
            pictures: bosses.iter().map(|&boss| of_encounter(services.pack(), boss)).collect(),
            bosses,
            rounds: Vec::new(),
            bag: None,
            record: Record::read(services),
            ended: Answer::default(),
        }
    }

    fn is_won(&self) -> bool {
        self.rounds.len() == self.bosses.len()
    }

    fn start_over(&mut self, services: &Services) {
        *self = Self::new(services);
    }

    fn fight(&mut self, services: &mut Services) -> Transition {
        if self.is_won() {
            self.start_over(services);
        }
        let (rules, boss) = (services.rules().clone(), self.bosses[self.rounds.len()]);
        let mut party = Party::suited_to(&rules, &rules[boss]);
        party.bag = self.bag.clone().unwrap_or(party.bag);
        let (setup, seed) = (
            Setup::new(services.pack().tactics().clone(), services.options().battle()),
            services.now.as_millis() as u64,
        );
        let battle = Battle::with_setup(rules, boss, &party, Surprise::None, seed, setup);
        Transition::push(BattleScreen::in_rush(battle, seed, &self.ended, services))
    }
}

impl Screen for RushScreen {
    type Command = Command;

    fn layer(&self) -> Layer {
        Layer::Screen { name: "boss-rush", layout: "rush/RushScreen" }
    }

    fn page(&self, services: &Services) -> Page<Command> {
        let boss = |(index, &id): (usize, &EncounterId)| {
            let name = services.translations().name_of("encounter", &services.rules()[id].id);
            let beaten =
                self.rounds.get(index).map(|&count| message!("rush-beaten", name = &name, count = count));
            Row::heading(format!("{}. {}", index + 1, beaten.map_or(name, |it| services.say(it))))
        };
        let total = self.is_won().then(|| message!("rush-total", count = self.rounds.iter().sum::<u32>()));
        let figures = [total.unwrap_or(message!("rush-rules"))]
            .into_iter()
            .chain(self.record.rounds.map(|count| message!("rush-best", count = count)));
        let text = if self.rounds.is_empty() || self.is_won() { "rush-start" } else { "rush-next" };
        let mut fight = services.button("rush/start", "attack", Command::Fight);
        fight.text = services.text(text);
        let help = figures.map(|it| services.say(it)).collect::<Vec<_>>().join("\n");
        let mut rows: Vec<_> = self.bosses.iter().enumerate().map(boss).collect();
        rows.push(Row { help, ..fight.into() });
        Page {
            title: services.text("map-rush"),
            rows,
            footer: services.button("records/back", "back", Command::Back).into(),
            hints: services.prompts().hints("hints-form"),
            ..Page::default()
        }
    }

    fn scene(&self, services: &Services) -> Scene {
        let next = self.pictures.get(self.rounds.len()).or(self.pictures.last());
        Scene::Preview(next.map(|picture| services.gallery.id_of(picture)).unwrap_or_default())
    }

    fn run(&mut self, command: Command, services: &mut Services) -> Transition {
        match command {
            Command::Fight => self.fight(services),
            Command::Back => Transition::Pop,
        }
    }

    fn enter(&mut self, services: &mut Services) -> Transition {
        let Some((outcome, battle)) = self.ended.take() else { return Transition::Stay };
        if outcome != Outcome::Won {
            self.start_over(services);
            return if outcome == Outcome::Retrying { self.fight(services) } else { Transition::Stay };
        }
        self.rounds.push(battle.arena().round().into());
        self.bag = Some(battle.arena().party().bag.clone());
        // A rush whose options were changed on the way sets no record.
        if self.is_won() && Record::read(services).path == self.record.path {
            let kept = self.record.keep(self.rounds.iter().sum());
            services.report(kept);
            services.audio.play(Effect::Medal);
        }
        Transition::Stay
    }

    /// Its encounters may be others now.
    fn follow_pack(&mut self, _: &mut Services) -> Option<Transition> {
        Some(Transition::Pop)
    }
}
