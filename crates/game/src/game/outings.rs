//! Going into a level and coming out of it, with its best run to race or to watch.

use gambade_content::{Draft, Map, Replay, built_in};
use gambade_core::battle::Party;
use gambade_files::{Problem, message};
use serde_json::json;

use super::Game;
use crate::Screen;
use crate::play::{Outing, Play};
use crate::records::{Best, Records};

impl Game {
    /// A chapter gets the adventure's party, and any other level one that suits it.
    pub(super) fn replay_of(&self, draft: Draft, map: Map) -> Replay {
        let (party, seed) = match &self.campaign {
            Some(campaign) => (campaign.progress.party.clone(), campaign.progress.steps),
            None => (Party::for_level(&self.rulebook.rules, &map.level), 0),
        };
        Replay::new(draft, map, &self.rulebook, party, seed)
    }

    fn read_level(&self, outing: &Outing) -> Result<Replay, Problem> {
        let draft = Draft::open(&outing.level)?;
        let map = Map::build(&draft, Some(&self.rulebook.rules), None)?;
        Ok(self.replay_of(draft, map))
    }

    /// Says whether it could be loaded.
    pub(super) fn load_level(&mut self, outing: Outing) -> bool {
        // The rules may have changed since the party was saved.
        if let Some(campaign) = &mut self.campaign {
            campaign.progress.make_ready(&built_in::ADVENTURE, &self.rulebook.rules);
        }
        let Some(replay) = self.report(self.read_level(&outing)) else { return false };
        replay.map.warnings.iter().take(20).for_each(|warning| self.warn(warning.message()));
        self.play = Some(Play::new(outing, replay));
        true
    }

    pub(super) fn set_out(&mut self, outing: Outing, race: bool) {
        if self.load_level(outing) {
            let rival = self.best.take().filter(|_| race).map(|best| best.replay);
            self.play = self.play.take().map(|play| {
                let rival = rival.filter(|rival| rival.is_comparable_to(&play.replay));
                play.racing(rival)
            });
            self.return_to_level();
        }
    }

    /// A level that has a best run offers it first.
    pub(super) fn choose(&mut self, outing: Outing) {
        if outing.chapter > self.campaign.as_ref().map(|campaign| campaign.progress.cleared) {
            self.answer_with(gambade_sound::Effect::Refuse);
            return self.status = Some(message!("map-locked"));
        }
        let best = Records::of(&self.folder, &outing.level).best();
        let Some(replay) = self.report(best).flatten() else { return self.set_out(outing, false) };
        let can_be_raced = self.read_level(&outing).is_ok_and(|now| now.is_comparable_to(&replay));
        self.best = Some(Best { outing, replay, can_be_raced, is_new: false });
        self.open(Screen::Records);
    }

    pub(super) fn watch_best(&mut self) {
        self.play = self.best.as_ref().map(|best| Play::watching(best.outing.clone(), best.replay.clone()));
        self.return_to_level();
    }

    /// Opens the level out of the dark, or the battle that it is in.
    pub(super) fn return_to_level(&mut self) {
        self.fight = None;
        let Some(play) = &mut self.play else { return self.open(Screen::Menu) };
        play.stage.fade_in();
        if let Some((battle, seed)) = play.run.battle() {
            let (battle, theme) = (battle.clone(), play.replay.map.theme);
            self.prepare_battle(battle, seed, theme);
        }
        self.open(self.screen_of_play());
    }

    /// The exit is reached, or the recording has run out.
    pub(super) fn end_level(&mut self) {
        let Some(play) = &self.play else { return };
        let (steps, finished) = (play.run.world().steps(), play.run.is_finished());
        let checksum = format!("{:016x}", play.run.checksum());
        self.trace.write("game:end", || json!({"steps": steps, "finished": finished, "checksum": checksum}));
        if self.workbench.is_some() {
            self.open(Screen::Editor);
            return self.tell(message!("editor-finished", time = crate::clock(steps)));
        }
        if play.is_watched() {
            let end = if finished { Screen::Finish } else { Screen::Menu };
            return self.open(if self.best.is_some() { Screen::Records } else { end });
        }
        let mut dropped = String::new();
        if let (Some(campaign), Some(chapter)) = (&mut self.campaign, play.outing.chapter) {
            dropped = play.run.party().unknown_to(&play.run.terms().rules, &self.rulebook.rules).join(", ");
            let was_cleared = chapter < campaign.progress.cleared;
            campaign.progress.complete(&built_in::ADVENTURE, &self.rulebook.rules, chapter, &play.run);
            campaign.at =
                if was_cleared { chapter } else { campaign.progress.frontier(&built_in::ADVENTURE) };
        }
        let (outing, kept) =
            (play.outing.clone(), Records::of(&self.folder, &play.outing.level).keep(&play.replay));
        self.best =
            self.report(kept).map(|(replay, is_new)| Best { outing, replay, can_be_raced: true, is_new });
        self.save();
        self.open(Screen::Finish);
        if !dropped.is_empty() {
            self.warn(message!("saves-left-behind", ids = dropped));
        }
    }
}
