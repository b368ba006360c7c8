//! The scene that closes a chapter, line by line.

use gambade_core::{Chapter, StoryLine};
use gambade_files::message;
use gambade_render::{Canvas, Scenery, paint_ending, paint_gathering};

use super::{Layer, Screen, Transition};
use crate::format::duration;
use crate::model::{Campaign, Shared};
use crate::services::Services;
use crate::services::audio::Tune;
use crate::ui::{Page, Row};
use crate::view::{Scene, Speech};

pub struct StoryScreen {
    campaign: Shared<Campaign>,
    index: usize,
    chapter: Chapter,
    /// How many of its lines have been read.
    read: usize,
    /// The last scene has one more page, for the game's figures.
    is_last: bool,
}

#[derive(Clone, Copy)]
pub enum Command {
    Next,
    Skip,
}

/// Of a creature or another speaker, by their id. Empty for someone who has none.
pub fn portrait(id: &str, services: &Services) -> String {
    services.pack().portrait(id).map(|sprite| services.gallery.id_of(sprite)).unwrap_or_default()
}

pub fn speech(line: &StoryLine, services: &Services) -> Speech {
    let speaker = line.speaker.as_deref();
    Speech {
        speaker: speaker.map(|id| services.translations().name_of("creature", id)).unwrap_or_default(),
        portrait: speaker.map(|id| portrait(id, services)).unwrap_or_default(),
        text: services.translations().content(&line.text),
    }
}

impl StoryScreen {
    pub fn new(campaign: Shared<Campaign>, index: usize) -> Self {
        let chapter = campaign.borrow().chapters()[index].clone();
        let is_last = index + 1 == campaign.borrow().chapters().len();
        Self { campaign, index, chapter, read: 0, is_last }
    }

    fn line(&self, services: &Services) -> Option<Speech> {
        Some(speech(self.chapter.closing_scene.get(self.read)?, services))
    }

    fn figures(&self, services: &Services) -> Speech {
        let campaign = self.campaign.borrow();
        let progress = campaign.progress();
        let figures = message!(
            "story-figures",
            time = duration(progress.steps),
            deaths = progress.deaths,
            level = progress.party.level(services.rules()),
            gems = campaign.gems(),
            count = campaign.most_gems()
        );
        Speech { speaker: services.text("story-end"), portrait: String::new(), text: services.say(figures) }
    }
}

impl Screen for StoryScreen {
    type Command = Command;
    const HAS_PICTURE: bool = true;

    fn layer(&self) -> Layer {
        Layer::Screen { name: "story", layout: "story/StoryScreen" }
    }

    fn page(&self, services: &Services) -> Page<Command> {
        let line = self.line(services);
        let skip = line.is_some().then(|| services.button("story/skip", "skip", Command::Skip));
        let Speech { speaker, text, .. } = line.unwrap_or_else(|| self.figures(services));
        let rows =
            Row::column([services.button("story/next", "next", Command::Next)].into_iter().chain(skip));
        Page { title: speaker, lines: vec![text], rows, ..Page::default() }
    }

    fn run(&mut self, command: Command, services: &mut Services) -> Transition {
        let lines = self.chapter.closing_scene.len();
        self.read = match command {
            Command::Next => self.read + 1,
            Command::Skip => lines.max(self.read + 1),
        };
        if self.read < lines + usize::from(self.is_last) {
            return Transition::Stay;
        }
        let mut campaign = self.campaign.borrow_mut();
        campaign.game.progress.told = self.index + 1;
        campaign.save(services);
        Transition::Pop
    }

    fn scene(&self, services: &Services) -> Scene {
        Scene::Portrait(self.line(services).unwrap_or_default().portrait)
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Services) {
        let campaign = self.campaign.borrow();
        let (pack, mut heroes) = (&campaign.pack, campaign.heroes());
        if self.is_last && self.read >= pack.lines_before_ending {
            return paint_ending(canvas, pack, &heroes);
        }
        // A hero who joins in this scene is its guest.
        heroes.truncate(self.chapter.heroes.into());
        let present = &campaign.progress().party.members[..heroes.len()];
        let is_guest = |id: &&str| present.iter().all(|member| pack.rules()[member.creature].id != *id);
        let speakers = self.chapter.closing_scene.iter().filter_map(|line| line.speaker.as_deref());
        let guest = speakers.filter(is_guest).find_map(|id| pack.figure(id)).map(|sprite| sprite.frame(0));
        paint_gathering(canvas, Scenery::new(pack, &self.chapter.region), &heroes, guest);
    }

    fn tune(&self) -> Option<Tune> {
        Some(if self.is_last { Tune::Ending } else { Tune::Theme(self.chapter.region.clone()) })
    }

    /// It stays at the same line, if the scene still has that many.
    fn follow_pack(&mut self, _: &mut Services) -> Option<Transition> {
        let Some(index) = self.campaign.borrow().untold_chapter() else { return Some(Transition::Pop) };
        let again = Self::new(self.campaign.clone(), index);
        let pages = again.chapter.closing_scene.len() + usize::from(again.is_last);
        *self = Self { read: self.read.min(pages - 1), ..again };
        None
    }

    fn back(&mut self, services: &mut Services) -> Transition {
        self.run(Command::Skip, services)
    }
}
