//! The scene that closes a chapter, line by line.

use gambade_content::Theme;
use gambade_content::built_in::ADVENTURE;
use gambade_core::Chapter;
use gambade_files::message;
use gambade_render::{Canvas, draw_ending, draw_gathering, has_picture};
use gambade_sound::Tune;

use super::{Layer, Screen, Transition};
use crate::format::duration;
use crate::model::{Campaign, Shared};
use crate::services::{Services, audio};
use crate::ui::{Page, Row};
use crate::view::{Scene, Speech};

const NARRATOR: &str = "narrator";

pub struct StoryScreen {
    campaign: Shared<Campaign>,
    chapter: &'static Chapter,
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

/// Empty for someone who has none.
pub fn portrait(subject: &str) -> String {
    if has_picture("portrait", subject) { format!("portrait/{subject}") } else { String::new() }
}

/// The message `story-PART-NUMBER`, which counts from 1, and who says it.
pub fn speech(services: &Services, speaker: &str, part: &str, line: usize) -> Speech {
    Speech {
        speaker: if speaker == NARRATOR {
            String::new()
        } else {
            services.translations().name_of("creature", speaker)
        },
        portrait: portrait(speaker),
        text: services.text(&format!("story-{part}-{}", line + 1)),
    }
}

impl StoryScreen {
    pub fn new(campaign: Shared<Campaign>, chapter: &'static Chapter) -> Self {
        let is_last = campaign.borrow().progress().told + 1 == ADVENTURE.chapters.len();
        Self { campaign, chapter, read: 0, is_last }
    }

    fn line(&self, services: &Services) -> Option<Speech> {
        let speaker = self.chapter.closing.get(self.read)?;
        Some(speech(services, speaker, &format!("{}-closing", self.chapter.level), self.read))
    }

    fn figures(&self, services: &Services) -> Speech {
        let campaign = self.campaign.borrow();
        let progress = campaign.progress();
        let figures = message!(
            "story-figures",
            time = duration(progress.steps),
            deaths = progress.deaths,
            level = progress.party.level(&services.rulebook.rules),
            gems = progress.gems.len(),
            count = ADVENTURE.chapters.len()
        );
        Speech { speaker: services.text("story-end"), portrait: String::new(), text: services.say(figures) }
    }

    fn theme(&self) -> Theme {
        Theme::named(&self.chapter.region).unwrap_or_default()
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
        let lines = self.chapter.closing.len();
        self.read = match command {
            Command::Next => self.read + 1,
            Command::Skip => lines.max(self.read + 1),
        };
        if self.read < lines + usize::from(self.is_last) {
            return Transition::Stay;
        }
        let mut campaign = self.campaign.borrow_mut();
        campaign.game.progress.told += 1;
        campaign.save(services);
        Transition::Pop
    }

    fn scene(&self, services: &Services) -> Scene {
        Scene::Portrait(self.line(services).unwrap_or_default().portrait)
    }

    fn draw(&mut self, canvas: &mut Canvas, services: &Services) {
        let (campaign, speakers) = (self.campaign.borrow(), self.chapter.closing.iter().map(String::as_str));
        let members = campaign.progress().party.members.iter();
        let mut heroes: Vec<&str> =
            members.map(|member| &*services.rulebook.rules[member.creature].art).collect();
        // In the last scene, the narrator brings spring back.
        if self.is_last && speakers.clone().take(self.read + 1).any(|who| who == NARRATOR) {
            return draw_ending(canvas, &heroes);
        }
        // A hero who joins in this scene is its guest.
        heroes.truncate(self.chapter.heroes.into());
        let guest = speakers.into_iter().find(|who| *who != NARRATOR && !heroes.contains(who));
        draw_gathering(canvas, self.theme(), &heroes, guest);
    }

    fn tune(&self) -> Option<Tune> {
        Some(if self.is_last { Tune::Ending } else { audio::of_theme(self.theme()) })
    }

    fn back(&mut self, services: &mut Services) -> Transition {
        self.run(Command::Skip, services)
    }
}
