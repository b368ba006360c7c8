//! The adventure's map. It lies under every level of the adventure, and holds the game's slot.

use std::time::Duration;

use gambade_content::built_in::ADVENTURE;
use gambade_files::message;
use gambade_render::{Canvas, draw_map};
use gambade_sound::Effect;

use super::party::PartyScreen;
use super::players::PlayersScreen;
use super::shop::ShopScreen;
use super::story::StoryScreen;
use super::{Layer, Screen, Transition, records};
use crate::format::clock;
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
    Menu,
}

fn spot_id(chapter: usize) -> ControlId {
    format!("map/{}", ADVENTURE.chapters[chapter].level).into()
}

pub fn chapter_name(chapter: usize, services: &Services) -> String {
    let name = services.text(&format!("level-name-{}", ADVENTURE.chapters[chapter].level));
    services.say(message!("map-chapter", number = chapter + 1, name = name))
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
        let (progress, at) = (campaign.progress(), campaign.at);
        // The spot that the party stands at is checked as a tab is, so that focus comes back up to it.
        let spot = |chapter| Control {
            is_checked: chapter == at,
            is_faint: chapter > progress.cleared,
            ..Control::new(
                ControlKind::Tab,
                spot_id(chapter),
                chapter_name(chapter, services),
                Command::Chapter(chapter),
            )
        };
        let gem = if progress.gems.contains(&ADVENTURE.chapters[at].level) { "found" } else { "hidden" };
        let standing = services.say(match self.times.get(at).copied().flatten() {
            _ if at > progress.cleared => message!("map-locked"),
            _ if at == progress.cleared => message!("map-ahead"),
            Some(steps) => message!("map-best", time = clock(steps), gem = gem),
            None => message!("map-cleared", gem = gem),
        });
        let totals = message!(
            "map-totals",
            cleared = progress.cleared,
            count = ADVENTURE.chapters.len(),
            gems = progress.gems.len(),
            coins = progress.party.coins
        );
        Page {
            title: services.text(&format!("region-{}", ADVENTURE.chapters[at].region)),
            status: if self.was_refused { standing.clone() } else { String::new() },
            lines: vec![chapter_name(at, services), standing, services.say(totals)],
            rows: vec![Row::new((0..ADVENTURE.chapters.len()).map(spot))],
            footer: Row::new([
                services.button("map/party", "party", Command::Party),
                services.button("map/shop", "shop", Command::Shop),
                services.button("map/players", "players", Command::Players),
                services.button("map/menu", "home", Command::Menu),
            ]),
            hints: services.prompts().hints("hints-map"),
            ..Page::default()
        }
    }

    fn run(&mut self, command: Command, services: &mut Services) -> Transition {
        let party = PartyRef::OnMap(self.campaign.clone());
        let cleared = self.campaign.borrow().progress().cleared;
        match command {
            Command::Chapter(chapter) if chapter > cleared => {
                self.was_refused = true;
                services.audio.answer_with(Effect::Refuse);
                Transition::Stay
            }
            Command::Chapter(chapter) => {
                records::choose(LevelRef::Chapter(self.campaign.clone(), chapter), services)
            }
            Command::Party => Transition::push(PartyScreen::new(party)),
            Command::Shop => Transition::push(ShopScreen::new(party)),
            Command::Players => Transition::push(PlayersScreen),
            Command::Menu => Transition::Pop,
        }
    }

    fn scene(&self, _: &Services) -> Scene {
        Scene::Map(
            ADVENTURE.chapters.iter().map(|chapter| Spot { x: chapter.spot.0, y: chapter.spot.1 }).collect(),
        )
    }

    fn draw(&mut self, canvas: &mut Canvas, services: &Services) {
        let campaign = self.campaign.borrow();
        let leader = &services.rulebook.rules[campaign.progress().party.members[0].creature].art;
        draw_map(canvas, &ADVENTURE.chapters, campaign.progress().cleared, leader, campaign.at);
    }

    /// A scene that is still to be told comes first.
    fn enter(&mut self, services: &mut Services) -> Transition {
        if let Some(chapter) = self.campaign.borrow().untold_chapter() {
            return Transition::push(StoryScreen::new(self.campaign.clone(), chapter));
        }
        let records: Vec<Records> = ADVENTURE
            .chapters
            .iter()
            .map(|chapter| Records::of(&services.folder, chapter.level.as_ref()))
            .collect();
        self.reading_times =
            Some(services.worker.run(move || records.iter().map(Records::best_steps).collect()));
        Transition::Focus(spot_id(self.campaign.borrow().at))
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
