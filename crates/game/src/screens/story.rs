//! The scene that closes a chapter, or that follows the last extra, line by line.

mod troupe;

use std::time::Duration;

use gambade_content::Picture;
use gambade_core::StoryLine;
use gambade_files::message;
use gambade_render::{Canvas, Scenery, paint_scene};
use gambade_sound::Effect;

use super::{Layer, Screen, Transition};
use crate::format::duration;
use crate::model::{Campaign, Shared};
use crate::services::Services;
use crate::services::audio::Tune;
use crate::ui::{Page, Row};
use crate::view::{Scene, Speech};
use troupe::{ACT_TIME, Troupe};

/// Between two pictures of an act.
const FRAME: Duration = Duration::from_millis(33);

pub struct StoryScreen {
    campaign: Shared<Campaign>,
    /// `None` for the scene that follows the last extra.
    chapter: Option<usize>,
    lines: Vec<StoryLine>,
    theme: String,
    /// How many of its pages have been read. The ending has the credits and the game's figures after its lines.
    read: usize,
    /// Since the page was turned.
    time: Duration,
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
    pub fn new(campaign: Shared<Campaign>, chapter: Option<usize>) -> Self {
        let pack = campaign.borrow().pack.clone();
        let setting = &pack.adventure.chapters[chapter.unwrap_or(pack.adventure.chapters.len() - 1)];
        let lines = if chapter.is_some() { &setting.closing_scene } else { &pack.last_scene.lines };
        Self {
            campaign,
            chapter,
            lines: lines.clone(),
            theme: setting.region.clone(),
            read: 0,
            time: Duration::ZERO,
        }
    }

    fn is_ending(&self) -> bool {
        self.chapter == Some(self.campaign.borrow().chapters().len() - 1)
    }

    fn pages(&self) -> usize {
        self.lines.len() + if self.is_ending() { self.campaign.borrow().pack.credits.len() + 1 } else { 0 }
    }

    /// A line or a credit.
    fn line(&self, services: &Services) -> Option<Speech> {
        let credit = || {
            let (heading, text) =
                self.campaign.borrow().pack.credits.get(self.read - self.lines.len())?.clone();
            let [speaker, text] = [heading, text].map(|words| services.translations().content(&words));
            Some(Speech { speaker, portrait: String::new(), text })
        };
        self.lines.get(self.read).map(|line| speech(line, services)).or_else(credit)
    }

    fn begin_line(&mut self, services: &mut Services) {
        self.time = Duration::ZERO;
        let sound = self.lines.get(self.read).and_then(|line| line.act.sound.as_deref());
        if let Some(effect) = Effect::ALL.into_iter().find(|effect| Some(effect.name()) == sound) {
            services.audio.answer_with(effect);
        }
    }

    /// In sixteenths.
    fn frost(&self) -> u32 {
        let campaign = self.campaign.borrow();
        let melted = (16.0 * self.time.div_duration_f64(ACT_TIME)).min(16.0) as u32;
        match self.lines.iter().position(|line| line.act.thaws) {
            _ if !self.chapter.is_some_and(|index| campaign.is_frozen(&campaign.stop(index).level)) => 0,
            Some(thaw) if thaw < self.read => 0,
            Some(thaw) if thaw == self.read => 16 - melted,
            _ => 16,
        }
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
        self.read = match command {
            Command::Next => self.read + 1,
            Command::Skip => (self.pages() - usize::from(self.is_ending())).max(self.read + 1),
        };
        if self.read < self.pages() {
            self.begin_line(services);
            return Transition::Stay;
        }
        let mut campaign = self.campaign.borrow_mut();
        match self.chapter {
            Some(index) => campaign.game.progress.told = index + 1,
            None => campaign.game.has_told_all = true,
        }
        campaign.save(services);
        Transition::Pop
    }

    fn scene(&self, services: &Services) -> Scene {
        Scene::Portrait(self.line(services).unwrap_or_default().portrait)
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Services) {
        let campaign = self.campaign.borrow();
        let (pack, members) = (&campaign.pack, &campaign.progress().party.members);
        // The ending has a picture of its own, before which everybody takes their place again.
        let split = if self.is_ending() { pack.lines_before_ending } else { self.lines.len() };
        let is_finale = self.is_ending() && self.read >= split;
        let (lines, read) = if is_finale {
            (&self.lines[split..], self.read - split)
        } else {
            (&self.lines[..split], self.read)
        };
        let picture = if is_finale { &pack.ending } else { &pack.last_scene.picture };
        let picture: Option<&Picture> =
            picture.as_ref().filter(|_| is_finale || self.chapter.is_none()).map(|it| it.frame(0));
        // A hero who joins in this scene is its guest.
        let present = self
            .chapter
            .filter(|_| !is_finale)
            .map_or(members.len(), |index| campaign.stop(index).heroes.into());
        let heroes = members.iter().take(present).map(|member| &*pack.rules()[member.creature].id).collect();
        let actors = Troupe::new(pack, heroes, lines, is_finale).at(read, self.time);
        paint_scene(canvas, Scenery::new(pack, &self.theme).frozen(self.frost()), picture, &actors);
    }

    fn tune(&self) -> Option<Tune> {
        Some(if self.is_ending() || self.chapter.is_none() {
            Tune::Ending
        } else {
            Tune::Theme(self.theme.clone())
        })
    }

    fn enter(&mut self, services: &mut Services) -> Transition {
        self.begin_line(services);
        Transition::Stay
    }

    fn tick(&mut self, elapsed: Duration, _: &mut Services) -> Transition {
        let was_acting = self.time < ACT_TIME;
        self.time += elapsed.min(2 * FRAME);
        if was_acting { Transition::Refresh } else { Transition::Stay }
    }

    fn wake_at(&self, now: Duration) -> Option<Duration> {
        (self.time < ACT_TIME).then(|| now + FRAME)
    }

    /// It stays at the same line, if the scene still has that many.
    fn follow_pack(&mut self, _: &mut Services) -> Option<Transition> {
        let chapter = self.campaign.borrow().untold_chapter();
        if chapter.is_none() && !self.campaign.borrow().is_last_scene_due() {
            return Some(Transition::Pop);
        }
        let again = Self::new(self.campaign.clone(), chapter);
        *self = Self { read: self.read.min(again.pages() - 1), time: self.time, ..again };
        None
    }

    fn back(&mut self, services: &mut Services) -> Transition {
        self.run(Command::Skip, services)
    }
}
