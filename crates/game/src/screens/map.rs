//! A campaign's map. It lies under each of its levels, and holds the game's slot.

use std::time::Duration;

use gambade_core::Chapter;
use gambade_files::message;
use gambade_render::{Canvas, paint_land, paint_marker, paint_traveller};
use gambade_sound::Effect;

use super::party::PartyScreen;
use super::players::PlayersScreen;
use super::rush::RushScreen;
use super::shop::ShopScreen;
use super::story::StoryScreen;
use super::{Layer, Screen, Transition, records};
use crate::format::{clock, one_line};
use crate::model::{Campaign, LevelRef, PartyRef, Shared};
use crate::services::Services;
use crate::services::records::Records;
use crate::services::worker::Task;
use crate::ui::{Control, ControlId, ControlKind, Page, Row};
use crate::view::Scene;

/// Where a chapter's marker is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Spot {
    pub x: i64,
    pub y: i64,
}

pub struct MapScreen {
    campaign: Shared<Campaign>,
    /// Each chapter's best time in steps.
    times: Vec<Option<u32>>,
    reading_times: Option<Task<Vec<Option<u32>>>>,
    /// Whether a locked chapter has just been chosen.
    was_refused: bool,
}

#[derive(Clone, Copy)]
pub enum Command {
    Chapter(usize),
    Party,
    Shop,
    Players,
    BossRush,
    Menu,
}

/// A level may be named like one of the buttons.
fn spot_id(chapter: &Chapter) -> ControlId {
    let is_taken = ["party", "shop", "players", "rush", "menu"].contains(&chapter.level.as_str());
    format!("map/{}{}", if is_taken { "level/" } else { "" }, chapter.level).into()
}

/// Empty if the pack in play has no such chapter any more.
pub fn chapter_name(chapter: usize, services: &Services) -> String {
    let name =
        services.pack().levels.get(chapter).map(|level| services.translations().level_name(&level.title));
    let id = if chapter < services.pack().adventure.chapters.len() { "map-chapter" } else { "map-extra" };
    name.map(|name| services.say(message!(id, number = chapter + 1, name = name))).unwrap_or_default()
}

impl MapScreen {
    pub fn new(campaign: Shared<Campaign>) -> Self {
        Self { campaign, times: Vec::new(), reading_times: None, was_refused: false }
    }
}

impl Screen for MapScreen {
    type Command = Command;
    const HAS_PICTURE: bool = true;

    fn layer(&self) -> Layer {
        Layer::Screen { name: "map", layout: "map/MapScreen" }
    }

    fn page(&self, services: &Services) -> Page<Command> {
        let campaign = self.campaign.borrow();
        let (progress, chapters, at) = (campaign.progress(), campaign.chapters(), campaign.at);
        // The spot that the party stands at is checked as a tab is, so that focus comes back up to it.
        let spot = |chapter| Control {
            is_checked: chapter == at,
            is_faint: !campaign.is_open(chapter),
            ..Control::new(
                ControlKind::Tab,
                spot_id(campaign.stop(chapter)),
                chapter_name(chapter, services),
                Command::Chapter(chapter),
            )
        };
        let gem = match progress.gems.contains(&campaign.stop(at).level) {
            true => "found",
            false if campaign.pack.levels[at].has_gem && at < chapters.len() => "hidden",
            false => "none",
        };
        let standing = services.say(match self.times.get(at).copied().flatten() {
            _ if !campaign.is_open(at) && at >= chapters.len() => {
                message!("map-needs-gems", count = campaign.stop(at).gems)
            }
            _ if !campaign.is_open(at) => message!("map-locked"),
            _ if !campaign.is_cleared(at) => message!("map-ahead"),
            Some(steps) => message!("map-best", time = clock(steps), gem = gem),
            None => message!("map-cleared", gem = gem),
        });
        let totals = message!(
            "map-totals",
            cleared = progress.cleared,
            count = chapters.len(),
            gems = campaign.gems(),
            most_gems = campaign.most_gems(),
            coins = progress.party.coins
        );
        let has_rush = progress.cleared == chapters.len() && !campaign.pack.boss_rush.is_empty();
        let buttons = [
            Some(services.button("map/party", "party", Command::Party)),
            Some(services.button("map/shop", "shop", Command::Shop)),
            Some(services.button("map/players", "players", Command::Players)),
            has_rush.then(|| services.button("map/rush", "attack", Command::BossRush)),
            Some(match campaign.is_a_trial() {
                true => services.button("pause/editor", "editor", Command::Menu),
                false => services.button("map/menu", "home", Command::Menu),
            }),
        ];
        Page {
            title: one_line(&services.translations().content(&campaign.stop(at).region_title)),
            status: if self.was_refused { standing.clone() } else { String::new() },
            lines: vec![chapter_name(at, services), standing, services.say(totals)],
            rows: vec![Row::new((0..campaign.shown_stops()).map(spot))],
            footer: Row::new(buttons.into_iter().flatten()),
            hints: services.prompts().hints("hints-map"),
            ..Page::default()
        }
    }

    fn run(&mut self, command: Command, services: &mut Services) -> Transition {
        let party = PartyRef::OnMap(self.campaign.clone());
        match command {
            Command::Chapter(chapter) if !self.campaign.borrow().is_open(chapter) => {
                self.was_refused = true;
                services.audio.answer_with(Effect::Refuse);
                Transition::Stay
            }
            Command::Chapter(chapter) => {
                records::choose(LevelRef::chapter(&self.campaign, chapter), services)
            }
            Command::Party => Transition::push(PartyScreen::new(party)),
            Command::Shop => Transition::push(ShopScreen::new(party)),
            Command::Players => Transition::push(PlayersScreen),
            Command::BossRush => Transition::push(RushScreen::new(services)),
            Command::Menu => Transition::Pop,
        }
    }

    fn scene(&self, _: &Services) -> Scene {
        let spot = |chapter: &Chapter| Spot { x: chapter.spot.0, y: chapter.spot.1 };
        let campaign = self.campaign.borrow();
        Scene::Map(campaign.pack.adventure.stops().take(campaign.shown_stops()).map(spot).collect())
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Services) {
        let campaign = self.campaign.borrow();
        let (pack, progress, at) = (&campaign.pack, campaign.progress(), campaign.stop(campaign.at));
        paint_land(
            canvas,
            pack,
            campaign.chapters(),
            progress.cleared,
            at,
            pack.adventure.frozen(progress.told),
        );
        for index in campaign.chapters().len()..campaign.shown_stops() {
            let open = if campaign.is_open(index) { "extra" } else { "extra-locked" };
            paint_marker(
                canvas,
                pack,
                ("map", if campaign.is_cleared(index) { "done" } else { open }),
                campaign.stop(index).spot,
            );
        }
        for (index, (level, steps)) in pack.levels.iter().zip(&self.times).enumerate() {
            if let Some(medal) = level.medals.zip(*steps).and_then(|(times, steps)| times.earned(steps))
                && campaign.is_cleared(index)
            {
                let (x, y) = campaign.stop(index).spot;
                paint_marker(canvas, pack, ("medal", medal.name()), (x + 12, y + 9));
            }
        }
        paint_traveller(canvas, pack, campaign.heroes()[0], at);
    }

    /// A scene that is still to be told comes first.
    fn enter(&mut self, services: &mut Services) -> Transition {
        let campaign = self.campaign.borrow();
        if let Some(chapter) = campaign.untold_chapter() {
            return Transition::push(StoryScreen::new(self.campaign.clone(), Some(chapter)));
        }
        if campaign.is_last_scene_due() {
            return Transition::push(StoryScreen::new(self.campaign.clone(), None));
        }
        let records =
            |chapter: &Chapter| Records::of(&services.folder, &campaign.pack, chapter.level.as_ref());
        let records: Vec<Records> = campaign.pack.adventure.stops().map(records).collect();
        self.reading_times =
            Some(services.worker.run(move || records.iter().map(Records::best_steps).collect()));
        Transition::Focus(spot_id(campaign.stop(campaign.at)))
    }

    fn follow_pack(&mut self, services: &mut Services) -> Option<Transition> {
        self.campaign.borrow_mut().follow(services.pack());
        self.times.truncate(services.pack().adventure.stops().count());
        None
    }

    fn focused(&mut self, command: &Command) -> bool {
        if let Command::Chapter(chapter) = *command {
            self.campaign.borrow_mut().at = chapter;
        }
        self.was_refused = false;
        true
    }

    fn tick(&mut self, _: Duration, _: &mut Services) -> Transition {
        let Some(times) = self.reading_times.as_ref().and_then(Task::poll) else { return Transition::Stay };
        self.times = times;
        Transition::Refresh
    }
}
