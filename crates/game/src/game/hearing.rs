//! Gathers what each tick should sound like.

use gambade_sound::{Effect, Tune};

use super::Game;
use crate::options::Setting;
use crate::{Screen, Sounds, sounds};

impl Game {
    /// What the last tick asks to be heard.
    pub fn sounds(&self) -> Sounds {
        let options = &self.settings.options.value;
        let effects = Effect::ALL.into_iter().filter(|effect| self.effects.contains(effect)).collect();
        let (effects_volume, music_volume) = (options.get(Setting::Effects), options.get(Setting::Music));
        Sounds { effects, tune: self.tune(), effects_volume, music_volume }
    }

    fn tune(&self) -> Tune {
        match (&self.fight, &self.play, &self.campaign, &self.workbench) {
            (Some(fight), ..) if fight.battle.rules()[fight.battle.arena().encounter()].can_flee => {
                Tune::Battle
            }
            (Some(_), ..) => Tune::Boss,
            (_, Some(play), ..) => sounds::of_theme(play.replay.map.theme),
            (_, _, Some(campaign), _) if self.screen == Screen::Story && campaign.is_at_the_end() => {
                Tune::Ending
            }
            (_, _, Some(campaign), _) if self.screen == Screen::Story => sounds::of_theme(campaign.theme()),
            (.., Some(bench)) => sounds::of_theme(bench.editor.document.survey().theme),
            _ => Tune::Title,
        }
    }

    /// Takes the place of the plain sound of a choice.
    pub(super) fn answer_with(&mut self, effect: Effect) {
        self.effects.retain(|other| *other != Effect::Confirm);
        self.effects.push(effect);
    }
}
