//! Starts a game of the pack in play in a slot, or goes on with the one that it holds.

use std::sync::Arc;

use gambade_content::{SaveSlot, SavedGame};
use gambade_core::{Progress, Run};
use gambade_files::{Problem, message};

use super::SavesScreen;
use crate::model::{Campaign, LevelRef, Mode, Play, Recording, Shared, share};
use crate::packs::LoadedPack;
use crate::screens::dialogs::load;
use crate::screens::map::MapScreen;
use crate::screens::menu::MenuScreen;
use crate::screens::{Transition, level};
use crate::services::Services;
use crate::services::saves::ClaimedSlot;

/// Which of a slot's two files.
#[derive(Clone, Copy)]
pub enum Copy {
    Latest,
    Backup,
}

struct Opened {
    slot: ClaimedSlot,
    pack: Arc<LoadedPack>,
    game: SavedGame,
    chapter_under_way: Option<usize>,
    /// `None` if its recording now leads elsewhere.
    run: Option<(Recording, Run)>,
}

enum Refusal {
    InUse,
    Empty,
    Damaged(Problem),
}

fn from_menu(next: Transition) -> Transition {
    Transition::pop_to::<MenuScreen>().then(next)
}

fn open_map(campaign: &Shared<Campaign>) -> Transition {
    from_menu(Transition::push(MapScreen::new(campaign.clone())))
}

/// In this slot, or else the first free one. Nothing is written yet.
pub fn new_game(slot: Option<usize>, services: &mut Services) -> Transition {
    let Some(slot) = services.saves.claim_free(slot) else {
        return from_menu(Transition::push(SavesScreen {
            status: Some(message!("saves-full")),
            ..SavesScreen::default()
        }));
    };
    let problems = services.reload_rules();
    services.warn_of_rules(&problems);
    let pack = services.pack().clone();
    let game = SavedGame::new(Progress::new(&pack.adventure, pack.rules()));
    let campaign = share(Campaign::new(Some(slot), pack, game));
    open_map(&campaign).then(level::start(LevelRef::chapter(&campaign, 0), None, services))
}

/// A damaged save leads to the list of slots, which offers its backup.
pub fn resume(index: usize, copy: Copy, services: &mut Services) -> Transition {
    let problems = services.reload_rules();
    services.warn_of_rules(&problems);
    let (slot, pack) = (services.saves.slots[index].clone(), services.pack().clone());
    load(
        services,
        move |progress| open(index, slot, copy, pack, |percent| progress.report(percent)),
        move |opened, services| match opened {
            Ok(opened) => enter(opened, services),
            Err(Refusal::InUse) => {
                services.warn(message!("saves-in-use", number = index + 1));
                Transition::Stay
            }
            Err(Refusal::Empty) => from_menu(Transition::push(SavesScreen::default())),
            Err(Refusal::Damaged(problem)) => {
                services.warn(problem.message());
                let first_focus = format!("saves/{}/backup", index + 1).into();
                from_menu(Transition::push(SavesScreen { first_focus, ..SavesScreen::default() }))
            }
        },
    )
}

/// For the worker, as the level under way is played again from its start.
fn open(
    index: usize,
    file: SaveSlot,
    copy: Copy,
    pack: Arc<LoadedPack>,
    go_on: impl FnMut(usize) -> bool,
) -> Result<Opened, Refusal> {
    let slot = ClaimedSlot::new(index, file.clone()).ok_or(Refusal::InUse)?;
    file.written().ok_or(Refusal::Empty)?;
    let game = match copy {
        Copy::Latest => file.load(&pack),
        Copy::Backup => file.load_backup(&pack),
    };
    let mut game = game.map_err(Refusal::Damaged)?;
    let attempt = game.attempt.take();
    let chapter_under_way = attempt.as_ref().map(|attempt| attempt.chapter);
    let run = attempt.and_then(|mut attempt| {
        let run = attempt.resume_with_progress(go_on)?;
        if let Ok(now) = LevelRef::Single((&pack.levels[attempt.chapter].id).into()).load(&pack) {
            attempt.replay.take_looks_from(&now);
        }
        Some((Recording::new(attempt.replay), run))
    });
    Ok(Opened { slot, pack, game, chapter_under_way, run })
}

fn enter(Opened { slot, pack, game, chapter_under_way, run }: Opened, services: &mut Services) -> Transition {
    let campaign = share(Campaign::new(Some(slot), pack, game));
    let map = open_map(&campaign);
    let level = chapter_under_way.map(|chapter| {
        campaign.borrow_mut().at = chapter;
        LevelRef::chapter(&campaign, chapter)
    });
    // Its folder may have changed while the save was read.
    campaign.borrow_mut().follow(services.pack());
    let Some(level) = level else { return map };
    map.then(match run {
        Some((recording, run)) => level::open(Play::resuming(Mode::Played(level), recording, run)),
        None => {
            services.warn(message!("saves-level-restarts"));
            level::start(level, None, services)
        }
    })
}
