//! A level being played and recorded, or a recording being watched.

use std::sync::Arc;
use std::time::Duration;

use gambade_content::{Map, Replay};
use gambade_core::{Run, RunCommand, STEPS_PER_SECOND, Score};
use gambade_render::{Canvas, Scenery};

use super::show::Show;
use super::{LevelRef, Recording};
use crate::services::Services;
use crate::services::audio::Tune;

/// A run this short, with nothing found or fought, is not worth a question before it is dropped.
const BRIEF_STEPS: u32 = 5 * STEPS_PER_SECOND;

/// Why the level is open, which decides where it leads.
#[derive(Clone)]
pub enum Mode {
    Played(LevelRef),
    EditorTest,
    /// From the level's records.
    BestRun,
    /// From a file, to watch or to race.
    Replay,
    /// In the input monitor.
    Practice,
}

/// Where the run's commands come from.
enum Source {
    Players(Box<Recording>),
    /// With how many of its commands have been taken.
    Replay(Arc<Replay>, usize),
}

pub struct Play {
    pub mode: Mode,
    pub map: Arc<Map>,
    pub run: Run,
    pub show: Show,
    source: Source,
}

impl Play {
    fn from_source(mode: Mode, source: Source, map: Arc<Map>, run: Run) -> Self {
        Self { mode, show: Show::new(&map, run.world()), map, run, source }
    }

    /// `start` has no command yet.
    pub fn new(mode: Mode, start: Replay) -> Self {
        let run = start.start();
        Self::resuming(mode, Recording::new(start), run)
    }

    /// `run` is what the recording has led to.
    pub fn resuming(mode: Mode, recording: Recording, run: Run) -> Self {
        let map = recording.start().map.clone();
        Self::from_source(mode, Source::Players(Box::new(recording)), map, run)
    }

    pub fn watching(mode: Mode, replay: Arc<Replay>) -> Self {
        let (map, run) = (replay.map.clone(), replay.start());
        Self::from_source(mode, Source::Replay(replay, 0), map, run)
    }

    /// A run from a file. One that was saved as a challenge is raced, on its own level and with its own party.
    pub fn of_file(replay: Replay) -> Self {
        if !replay.is_challenge {
            return Self::watching(Mode::Replay, Arc::new(replay));
        }
        let mut start = replay.clone();
        start.cues.clear();
        start.is_slowed = false;
        let mut play = Self::new(Mode::Replay, start);
        play.show.race(Some(Arc::new(replay)));
        play
    }

    pub fn restart(&mut self) {
        let mut again = match &self.source {
            Source::Players(recording) => {
                let mut start = recording.start().clone();
                start.is_slowed = false;
                Self::new(self.mode.clone(), start)
            }
            Source::Replay(replay, _) => Self::watching(self.mode.clone(), replay.clone()),
        };
        again.show.race(self.show.rival());
        again.show.fade_in();
        *self = again;
    }

    /// Goes on in a new version of its level, given as a replay with no command. Says whether the run is another.
    ///
    /// If the ground or the rules have changed, the players' commands are taken again, unless they now reach the exit.
    pub fn follow(&mut self, mut start: Replay) -> bool {
        let Source::Players(recording) = &mut self.source else { return false };
        let before = recording.start();
        if before.plays_like(&start) {
            self.map = start.map.clone();
            recording.set_start(start);
            return false;
        }
        start.cues = recording.to_replay().commands_for(&start).unwrap_or_default();
        let mut run = start.play();
        if run.is_finished() {
            start.cues.clear();
            run = start.start();
        }
        *self = Self::resuming(self.mode.clone(), Recording::new(start), run);
        true
    }

    pub fn theme(&self) -> &str {
        match &self.source {
            Source::Players(recording) => recording.start().theme(),
            Source::Replay(replay, _) => replay.theme(),
        }
    }

    pub fn tune(&self) -> Tune {
        match &self.mode {
            Mode::Played(level) => Tune::Level(level.path().into(), self.theme().into()),
            _ => Tune::Theme(self.theme().into()),
        }
    }

    /// How many steps have come due. A run that is slowed down says so from then on.
    pub fn steps_due(&mut self, elapsed: Duration, speed_percent: u32) -> u32 {
        if let (Source::Players(recording), ..100) = (&mut self.source, speed_percent) {
            recording.note_slowed();
        }
        self.show.steps_due(elapsed, speed_percent)
    }

    /// `None` while a replay is watched.
    pub fn recording(&self) -> Option<&Recording> {
        match &self.source {
            Source::Players(recording) => Some(recording),
            Source::Replay(..) => None,
        }
    }

    pub fn is_watched(&self) -> bool {
        self.recording().is_none()
    }

    /// Whether the exit is reached, or the replay has run out.
    pub fn is_over(&self) -> bool {
        self.run.is_finished()
            || matches!(&self.source, Source::Replay(replay, taken) if *taken == replay.cues.len())
    }

    /// Whether starting again or leaving would throw something away.
    pub fn has_progress(&self) -> bool {
        let has_begun = self.run.world().steps() >= BRIEF_STEPS || self.run.score() != Score::default();
        has_begun && matches!(self.mode, Mode::Played(_))
    }

    /// Takes a player's command and records it, and says whether it could. A replay takes none.
    pub fn take(&mut self, command: RunCommand) -> bool {
        let is_taken = !self.is_watched() && self.pass(command);
        if is_taken && let Source::Players(recording) = &mut self.source {
            recording.push(command);
        }
        is_taken
    }

    /// Takes the replay's next command that can be taken.
    pub fn take_next(&mut self) -> Option<RunCommand> {
        loop {
            let Source::Replay(replay, taken) = &mut self.source else { return None };
            let command = *replay.cues.get(*taken)?;
            *taken += 1;
            if self.pass(command) {
                return Some(command);
            }
        }
    }

    fn pass(&mut self, command: RunCommand) -> bool {
        let steps = self.run.world().steps();
        let is_taken = self.run.start(&self.map.level, command);
        match command {
            RunCommand::Step(inputs) if self.run.world().steps() > steps => {
                self.show.follow_step(&self.map, &self.run, inputs);
            }
            RunCommand::Retry if is_taken => self.show.cut_to(&self.map, self.run.world()),
            _ => {}
        }
        is_taken
    }

    /// The battle has faded out. The run leaves it, or starts it again.
    pub fn end_battle(&mut self) {
        self.run.finish_order(&self.map.level);
        self.show.cut_to(&self.map, self.run.world());
    }

    /// Saves the campaign as it stands, unless this level is no part of it.
    pub fn save(&self, services: &mut Services) {
        let (Mode::Played(LevelRef::Chapter(campaign, level)), Some(recording)) =
            (&self.mode, self.recording())
        else {
            return;
        };
        // The order that is being watched is in the recording already.
        let mut settled = self.run.clone();
        settled.finish_order(&self.map.level);
        campaign.borrow().save_attempt(services, level, recording.clone(), settled.checksum());
    }

    pub fn draw(&self, canvas: &mut Canvas, services: &Services) {
        let is_frozen = matches!(&self.mode, Mode::Played(LevelRef::Chapter(campaign, id)) if campaign.borrow().is_frozen(id));
        let scenery = Scenery::new(services.pack(), self.theme()).frozen(if is_frozen { 16 } else { 0 });
        self.show.draw(canvas, scenery, &self.map, &self.run, services.options().comfort());
    }
}
