//! Starts, saves and resumes a game of the adventure, and trades for its party.

use gambade_content::{Attempt, Rulebook, Save, built_in};
use gambade_core::battle::{Party, Rules, SkillId};
use gambade_core::{Cue, Progress};
use gambade_files::{Lock, Problem, message};
use gambade_sound::Effect;
use serde_json::json;

use super::Game;
use crate::Screen;
use crate::campaign::Campaign;
use crate::play::{Outing, Play};
use crate::records::Records;
use crate::saves::Holding;

impl Game {
    pub(super) fn warn_of_rules(&mut self, problems: &[Problem]) {
        problems
            .iter()
            .for_each(|problem| self.warn(message!("rules-left-out", problem = problem.message())));
    }

    /// The player's rules are read again, so that they can be tried without a restart.
    fn reread_rules(&mut self) {
        let problems;
        (self.rulebook, problems) = Rulebook::load(Some(&self.folder.rules()));
        self.warn_of_rules(&problems);
    }

    /// In this slot, or else the first free one. Nothing is written before the first checkpoint.
    pub(super) fn new_game(&mut self, slot: Option<usize>) {
        let Some(slot) = self.saves.claim_free(slot) else {
            self.open(Screen::Saves);
            return self.status = Some(message!("saves-full"));
        };
        self.reread_rules();
        self.campaign = Some(Campaign::new(slot, Progress::new(&built_in::ADVENTURE, &self.rulebook.rules)));
        self.set_out(Outing::of_chapter(0), false);
    }

    /// A damaged save leads to the list of slots, which offers its backup.
    pub(super) fn continue_game(&mut self, slot: usize) {
        self.reread_rules();
        self.saves.look(&self.rulebook.rules);
        match self.saves.holdings[slot].clone() {
            Holding::Good(save) => self.resume(slot, save),
            Holding::Nothing => self.open(Screen::Saves),
            Holding::Damaged(problem, _) => {
                self.open(Screen::Saves);
                self.focus.id = format!("saves/{}/backup", slot + 1);
                self.warn(problem.message());
            }
        }
    }

    pub(super) fn continue_from_backup(&mut self, slot: usize) {
        if let Holding::Damaged(_, Some(backup)) = self.saves.holdings[slot].clone() {
            self.resume(slot, backup);
        }
    }

    fn claim(&mut self, slot: usize) -> Option<(usize, Lock)> {
        self.saves.claim(slot).or_else(|| {
            self.warn(message!("saves-in-use", number = slot + 1));
            None
        })
    }

    fn resume(&mut self, slot: usize, save: Save) {
        let Some(slot) = self.claim(slot) else { return };
        self.campaign = Some(Campaign::new(slot, save.progress));
        let Some(attempt) = save.attempt else { return self.open(Screen::Map) };
        let outing = Outing::of_chapter(attempt.chapter);
        let Some(run) = attempt.resume() else {
            self.warn(message!("saves-level-restarts"));
            return self.set_out(outing, false);
        };
        self.play = Some(Play::resuming(outing, attempt.replay, run));
        self.return_to_level();
    }

    /// The first choice only asks.
    pub(super) fn erase(&mut self, slot: usize, is_confirmed: bool) {
        self.saves.erasing = (!is_confirmed).then_some(slot);
        if is_confirmed && let Some(_lock) = self.claim(slot) {
            let erased = self.saves.erase(slot);
            self.report(erased);
            self.saves.look(&self.rulebook.rules);
            self.focus.id = format!("saves/{}/new", slot + 1);
        }
    }

    /// Saves the adventure, unless what is being played is no part of it.
    pub(super) fn save(&mut self) {
        if self.play.as_ref().is_some_and(|play| play.is_watched() || play.outing.chapter.is_none()) {
            return;
        }
        self.hear_from_saves(true);
        let Some(campaign) = &self.campaign else { return };
        let attempt = self.play.as_ref().filter(|play| !play.is_over()).and_then(|play| {
            Some(Attempt {
                chapter: play.outing.chapter?,
                replay: play.replay.clone(),
                checksum: play.run.checksum(),
            })
        });
        let save = Save { progress: campaign.progress.clone(), attempt };
        self.saves.write(campaign.slot, save, self.rulebook.rules.clone());
    }

    pub(super) fn hear_from_saves(&mut self, wait: bool) {
        if self.saves.outcome(wait).and_then(|outcome| self.report(outcome)).is_some() {
            let slot = self.campaign.as_ref().map(|campaign| campaign.slot + 1);
            self.trace.write("game:saved", || json!({"slot": slot}));
        }
    }

    /// What the map needs before it is shown. A scene that is still to be told comes first.
    pub(super) fn prepare_map(&mut self) -> Screen {
        if self.play.take().is_some_and(|play| !play.is_watched() && !play.is_over()) {
            self.save();
        }
        (self.fight, self.best) = (None, None);
        let Some(campaign) = &mut self.campaign else { return Screen::Menu };
        let chapters = built_in::ADVENTURE.chapters.iter();
        campaign.times =
            chapters.map(|it| Records::of(&self.folder, it.level.as_ref()).best_steps()).collect();
        if campaign.scene().is_some() { Screen::Story } else { Screen::Map }
    }

    pub(super) fn turn_page(&mut self, skip: bool) {
        self.canvas_is_stale = true;
        if self.campaign.as_mut().is_some_and(|campaign| campaign.turn_page(skip)) {
            self.save();
            self.open(Screen::Map);
        }
    }

    /// The party in the level, or else on the map, with the rules that it goes by.
    pub(super) fn party(&self) -> Option<(&Party, &Rules)> {
        let in_level = self.play.as_ref().map(|play| (play.run.party(), &*play.run.terms().rules));
        in_level.or(self.campaign.as_ref().map(|campaign| (&campaign.progress.party, &*self.rulebook.rules)))
    }

    /// Outside the adventure, the pedlar sells everything.
    pub(super) fn wares(&self) -> Vec<(SkillId, u32)> {
        let cleared = self.campaign.as_ref().map_or(usize::MAX, |campaign| campaign.progress.cleared);
        self.party().map(|(_, rules)| built_in::ADVENTURE.wares(rules, cleared)).unwrap_or_default()
    }

    /// Buys or uses an item.
    pub(super) fn trade(&mut self, cue: Cue) {
        let is_done = match (
            &mut self.play,
            self.campaign.as_mut().map(|campaign| &mut campaign.progress.party),
            cue,
        ) {
            (Some(play), ..) => play.take(cue),
            (None, Some(party), Cue::Buy { item, price }) => party.buy(item, price),
            (None, Some(party), Cue::Use { item, member }) => {
                party.use_item(&self.rulebook.rules, item, member)
            }
            _ => false,
        };
        let (effect, refusal) = match cue {
            Cue::Buy { item, .. }
                if self.party().is_some_and(|(party, _)| party.count(item) == Party::STACK) =>
            {
                (Effect::Buy, message!("shop-bag-full"))
            }
            Cue::Buy { .. } => (Effect::Buy, message!("shop-too-dear")),
            _ => (Effect::Heal, message!("party-no-use")),
        };
        self.answer_with(if is_done { effect } else { Effect::Refuse });
        if is_done {
            self.focus.close_list();
            self.save();
        } else {
            self.status = Some(refusal);
        }
    }
}
