//! What activating a control does.

use std::path::PathBuf;

use gambade_core::battle::Order;
use gambade_hmi::PadId;
use gambade_hmi::backend::Rumble;
use gambade_hmi::gambade::{Preset, Section};
use serde_json::json;

use super::Game;
use crate::options::Setting;
use crate::play::Play;
use crate::screens::bindings::Slot;
use crate::screens::dial::{Dial, Turn};
use crate::screens::monitor::Monitor;
use crate::workbench::Edit;
use crate::{Screen, Tab};

#[derive(Debug, Clone, PartialEq)]
pub enum Command {
    Open(Screen),
    Back,
    Quit,
    NewGame,
    PlayAlone(PathBuf),
    Editor,
    Edit(Edit),
    Order(Order),
    /// The same party goes on to this level's file or built-in id.
    Play(PathBuf),
    Retry,
    Restart,
    Turn(Dial, Turn),
    ListLanguages,
    Language(String),
    Capture(Slot),
    Clear(Slot),
    Reset(Section),
    Preset(Preset),
}

impl Command {
    /// What left, right or an arrow of a stepper asks for. `None` if it has nothing to turn.
    pub fn turned(&self, turn: Turn) -> Option<Self> {
        match *self {
            Self::Turn(dial, _) => Some(Self::Turn(dial, turn)),
            Self::Edit(Edit::Turn(knob, _)) => Some(Self::Edit(Edit::Turn(knob, turn))),
            _ => None,
        }
    }
}

impl Game {
    pub(super) fn run(&mut self, command: Command) {
        self.status = None;
        match command {
            Command::Open(screen) => self.open(screen),
            Command::Back => self.go_back(),
            Command::Quit => self.quit = true,
            Command::NewGame => self.new_game(),
            Command::Order(order) => _ = self.give_order(order),
            Command::Editor => self.enter_editor(None),
            Command::Edit(edit) => self.edit(edit),
            Command::Play(ref level) | Command::PlayAlone(ref level) => {
                if self.load_level(level, matches!(command, Command::PlayAlone(_))) {
                    self.open(Screen::Game);
                }
            }
            Command::Retry => {
                self.play.iter_mut().for_each(Play::retry);
                self.journey.rest();
                self.open(Screen::Game);
            }
            Command::Restart => {
                self.play = self.play.take().map(Play::restarted);
                self.journey.party = self.journey.party_at_entry.clone();
                self.open(Screen::Game);
            }
            Command::Turn(dial, turn) => self.turn(dial, turn),
            Command::ListLanguages => self.focus.open_list(format!("options/language/{}", self.words.tag())),
            Command::Language(tag) => {
                self.focus.close_list();
                let switched = self.words.switch(&tag);
                let saved = switched
                    .and_then(|()| self.settings.change_options(|options| options.language = Some(tag)));
                self.report(saved);
            }
            Command::Capture(slot) => self.start_capture(slot),
            Command::Clear(slot) => self.clear_slot(slot),
            Command::Reset(section) => self.reset_bindings(section),
            Command::Preset(preset) => self.apply_preset(preset),
        }
    }

    /// Every change of screen goes through here, so that nothing held crosses it.
    pub(super) fn open(&mut self, screen: Screen) {
        (self.screen, self.opened_at) = (screen, self.now);
        self.focus.reset();
        self.input.change_screen();
        self.canvas_is_stale = true;
        self.monitor.take().into_iter().for_each(|monitor| monitor.close(self.input.bus()));
        match screen {
            Screen::Menu => (self.play, self.fight, self.workbench) = (None, None, None),
            Screen::Levels => self.levels = self.known_levels(),
            Screen::Editor => {
                self.fight = None;
                self.workbench
                    .iter_mut()
                    .zip(self.play.take())
                    .for_each(|(bench, play)| bench.path = play.path);
            }
            Screen::Game => self.fight = None,
            Screen::Monitor => self.monitor = Some(Monitor::open(self.input.bus())),
            _ => {}
        }
        self.trace.write("ui:screen", || json!({"name": screen.name()}));
    }

    /// Where Resume leads: the battle, or else the level, or else the main menu.
    pub(super) fn screen_of_play(&self) -> Screen {
        match (&self.fight, &self.play) {
            (Some(_), _) => Screen::Battle,
            (None, Some(_)) => Screen::Game,
            (None, None) => Screen::Menu,
        }
    }

    fn go_back(&mut self) {
        if self.focus.close_list() || (self.screen == Screen::Battle && self.give_order(Order::Back)) {
            return;
        }
        let screen = match self.screen {
            Screen::Menu => return,
            Screen::Editor if self.workbench.as_mut().is_some_and(|bench| bench.editor.cancel()) => return,
            Screen::Editor => return self.edit(Edit::Leave),
            Screen::Game if self.workbench.is_some() => Screen::Editor,
            Screen::Game | Screen::Battle => Screen::Pause,
            Screen::Pause => self.screen_of_play(),
            Screen::Monitor => Screen::Options(Tab::General),
            Screen::Options(_) if self.screen_of_play() != Screen::Menu => Screen::Pause,
            Screen::Options(_) | Screen::Finish | Screen::Levels => Screen::Menu,
        };
        self.open(screen);
    }

    fn turn(&mut self, dial: Dial, turn: Turn) {
        let Some(value) = dial.turned(self.context(), turn) else { return };
        let saved = match dial {
            Dial::Option(setting) => self.settings.change_options(|options| options.set(setting, value)),
            Dial::Deadzone => self.settings.set_deadzone(value as f32 / 100.0),
        };
        self.report(saved);
        self.apply_input_config();
        if dial == Dial::Option(Setting::Rumble) {
            PadId::ALL
                .into_iter()
                .for_each(|id| self.devices.rumble_pad(&self.input, id, Rumble::Heavy, value));
        }
    }
}
