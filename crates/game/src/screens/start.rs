//! The first screen, as the command line asks.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use gambade_content::Replay;
use gambade_files::message;

use super::editor::EditorScreen;
use super::level::LevelScreen;
use super::levels::LevelsScreen;
use super::monitor::MonitorScreen;
use super::options::OptionsScreen;
use super::packs::PacksScreen;
use super::pause::PauseScreen;
use super::players::PlayersScreen;
use super::saves::SavesScreen;
use super::{Transition, battle};
use crate::model::{LevelRef, Mode, Play, Shared, share};
use crate::packs::{Library, LoadedPack};
use crate::services::Services;
use crate::{Launch, ScreenName, Tab};

/// From the main menu, which stays if what is asked for cannot be opened.
pub fn first_screen(launch: Launch, services: &mut Services) -> Transition {
    let Launch { pack, screen, level, encounter, replay, .. } = launch;
    if pack.is_some_and(|name| open_pack(&name, services).is_none()) {
        // The mistake may be in the level that is to be edited.
        let is_editor = screen == Some(ScreenName::Editor);
        let editor = is_editor.then(|| EditorScreen::new(level.as_deref(), services));
        return editor.map_or(Transition::Stay, Transition::push);
    }
    let has_level = level.is_some() || replay.is_some();
    let implied = match (&encounter, has_level) {
        (Some(_), _) => ScreenName::Battle,
        (None, true) => ScreenName::Game,
        (None, false) => ScreenName::Menu,
    };
    let paused = |play: Shared<Play>| {
        Transition::push(LevelScreen::new(play.clone())).then(Transition::push(PauseScreen::in_level(play)))
    };
    // Options that are opened with a level lead back to it.
    let over_level = |next: Transition, level, replay, services: &mut Services| match has_level {
        true => load(level, replay, services).map_or(Transition::Stay, paused).then(next),
        false => next,
    };
    let options = |tab| Transition::push(OptionsScreen::new(tab));
    match screen.unwrap_or(implied) {
        ScreenName::Game => load(level, replay, services)
            .map_or(Transition::Stay, |play| Transition::push(LevelScreen::new(play))),
        ScreenName::Pause => load(level, replay, services).map_or(Transition::Stay, paused),
        ScreenName::Battle => battle::stage(encounter.as_deref(), services),
        ScreenName::Editor => Transition::push(EditorScreen::new(level.as_deref(), services)),
        ScreenName::Levels => Transition::push(LevelsScreen::default()),
        ScreenName::Packs => Transition::push(PacksScreen::new(None)),
        ScreenName::Saves => Transition::push(SavesScreen::default()),
        ScreenName::Players => over_level(Transition::push(PlayersScreen), level, replay, services),
        ScreenName::Options(tab) => over_level(options(tab), level, replay, services),
        ScreenName::Monitor => {
            let monitor = options(Tab::General).then(Transition::push(MonitorScreen::new(services)));
            over_level(monitor, level, replay, services)
        }
        // The others are reached by playing.
        ScreenName::Menu
        | ScreenName::Finish
        | ScreenName::Records
        | ScreenName::Map
        | ScreenName::Story
        | ScreenName::Party
        | ScreenName::Shop => Transition::Stay,
    }
}

/// Says why, if it cannot be.
fn open_pack(name: &Path, services: &mut Services) -> Option<()> {
    let place = services.report(Library(services.folder.clone()).find(name))?;
    let pack = LoadedPack::open(&place, &services.packs.adventure, &mut |_| true);
    match pack {
        Ok(pack) => services.use_pack(pack.into()),
        Err(faults) => {
            services.warn_of_faults(&faults);
            if services.packs.wait_for(place) {
                services.tell(message!("pack-awaited"));
            }
            return None;
        }
    }
    Some(())
}

/// With neither, the pack's first level.
fn load(level: Option<PathBuf>, replay: Option<Replay>, services: &mut Services) -> Option<Shared<Play>> {
    let play = match (level, replay) {
        (None, Some(replay)) => Play::watching(Mode::Replay, Arc::new(replay)),
        (level, _) => {
            let path = level.unwrap_or_else(|| (&services.pack().levels[0].id).into());
            super::level::load(LevelRef::Single(path), &services.pack().clone(), services)?
        }
    };
    Some(share(play))
}
