//! The party that a screen trades with: the one in the level, or the one on the map.

use std::sync::Arc;

use gambade_content::SavedGame;
use gambade_core::RunCommand;
use gambade_core::battle::{Outfit, OutfitChange, Party, Rules, SkillId, Tactics};

use super::{Campaign, LevelRef, Mode, Play, Shared};
use crate::services::Services;

#[derive(Clone)]
pub enum PartyRef {
    InLevel(Shared<Play>),
    OnMap(Shared<Campaign>),
}

impl PartyRef {
    /// With the rules that it goes by.
    pub fn get(&self, services: &Services) -> (Party, Arc<Rules>) {
        match self {
            Self::InLevel(play) => {
                let run = &play.borrow().run;
                (run.party().clone(), run.config().rules.clone())
            }
            Self::OnMap(campaign) => (campaign.borrow().progress().party.clone(), services.rules().clone()),
        }
    }

    /// With the tactics that it goes by.
    pub fn outfit(&self, services: &Services) -> (Outfit, Arc<Tactics>) {
        match self {
            Self::InLevel(play) => (play.borrow().run.outfit().clone(), play.borrow().run.tactics().clone()),
            Self::OnMap(campaign) => {
                (campaign.borrow().game.outfit.clone(), services.pack().tactics().clone())
            }
        }
    }

    pub fn gifts_due(&self, services: &Services) -> usize {
        let ((party, rules), (outfit, tactics)) = (self.get(services), self.outfit(services));
        outfit.gifts_due(&party, &rules, &tactics)
    }

    /// Whether [`Self::change_outfit`] could.
    pub fn allows(&self, change: OutfitChange, services: &Services) -> bool {
        let ((mut party, rules), (mut outfit, tactics)) = (self.get(services), self.outfit(services));
        outfit.change(change, &mut party, &rules, &tactics)
    }

    /// Says whether it could, and saves if so.
    pub fn change_outfit(&self, change: OutfitChange, services: &mut Services) -> bool {
        let tactics = services.pack().tactics().clone();
        let on_map = |game: &mut SavedGame, rules: &Rules| {
            game.outfit.change(change, &mut game.progress.party, rules, &tactics)
        };
        self.change(RunCommand::Outfit(change), on_map, services)
    }

    /// Each with its price. Outside a campaign, the pedlar sells everything.
    pub fn wares(&self, rules: &Rules, services: &Services) -> Vec<(SkillId, u32)> {
        let cleared = match self {
            Self::OnMap(campaign) => campaign.borrow().progress().cleared,
            Self::InLevel(play) => match &play.borrow().mode {
                Mode::Played(LevelRef::Chapter(campaign, _)) => campaign.borrow().progress().cleared,
                _ => usize::MAX,
            },
        };
        services.pack().adventure.wares(rules, cleared)
    }

    /// Says whether it could, and saves if so.
    pub fn buy(&self, item: SkillId, price: u32, services: &mut Services) -> bool {
        self.change(RunCommand::Buy { item, price }, |game, _| game.progress.party.buy(item, price), services)
    }

    /// Says whether it could, and saves if so.
    pub fn use_item(&self, item: SkillId, member: usize, services: &mut Services) -> bool {
        self.change(
            RunCommand::Use { item, member },
            |game, rules| game.progress.party.use_item(rules, item, member),
            services,
        )
    }

    fn change(
        &self,
        in_level: RunCommand,
        on_map: impl FnOnce(&mut SavedGame, &Rules) -> bool,
        services: &mut Services,
    ) -> bool {
        let is_done = match self {
            Self::InLevel(play) => play.borrow_mut().take(in_level),
            Self::OnMap(campaign) => on_map(&mut campaign.borrow_mut().game, services.rules()),
        };
        match self {
            _ if !is_done => {}
            Self::InLevel(play) => play.borrow().save(services),
            Self::OnMap(campaign) => campaign.borrow().save(services),
        }
        is_done
    }
}
