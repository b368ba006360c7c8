//! What activating a control does.

use gambade_core::Cue;
use gambade_core::battle::{Order, SkillId};
use gambade_hmi::PadId;
use gambade_hmi::backend::Rumble;
use gambade_hmi::gambade::{Preset, Section};
use serde_json::json;

use super::Game;
use crate::options::Setting;
use crate::play::{Outing, Play};
use crate::players::Device;
use crate::screens::adventure::spot_id;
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
    /// In this slot, or any free one.
    NewGame(Option<usize>),
    Continue(usize),
    ContinueFromBackup(usize),
    Erase {
        slot: usize,
        is_confirmed: bool,
    },
    Choose(Outing),
    SetOut(Outing),
    Race(Outing),
    Watch,
    TurnPage {
        skip: bool,
    },
    PickHero(SkillId),
    Trade(Cue),
    Seat(Device, Turn),
    Editor,
    Edit(Edit),
    Order(Order),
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
            Self::Seat(device, _) => Some(Self::Seat(device, turn)),
            Self::Edit(Edit::Turn(knob, _)) => Some(Self::Edit(Edit::Turn(knob, turn))),
            _ => None,
        }
    }
}

impl Game {
    pub(super) fn run(&mut self, command: Command) {
        (self.status, self.saves.erasing) = (None, None);
        match command {
            Command::Open(screen) => self.open(screen),
            Command::Back => self.go_back(),
            Command::Quit => self.quit = true,
            Command::NewGame(slot) => self.new_game(slot),
            Command::Continue(slot) => self.continue_game(slot),
            Command::ContinueFromBackup(slot) => self.continue_from_backup(slot),
            Command::Erase { slot, is_confirmed } => self.erase(slot, is_confirmed),
            Command::Choose(outing) => self.choose(outing),
            Command::SetOut(outing) => self.set_out(outing, false),
            Command::Race(outing) => self.set_out(outing, true),
            Command::Watch => self.watch_best(),
            Command::TurnPage { skip } => self.turn_page(skip),
            Command::PickHero(item) => {
                self.item_in_hand = item;
                self.focus.open_list(String::new());
            }
            Command::Trade(cue) => self.trade(cue),
            Command::Seat(device, turn) => self.players.turn(&self.input, device, turn),
            Command::Order(order) => _ = self.give_order(order),
            Command::Editor => self.enter_editor(None),
            Command::Edit(edit) => self.edit(edit),
            Command::Retry => {
                self.play.iter_mut().for_each(|play| _ = play.take(Cue::Retry));
                self.return_to_level();
            }
            Command::Restart => {
                self.play = self.play.take().map(Play::restarted);
                self.save();
                self.return_to_level();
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
        let screen = if screen == Screen::Map { self.prepare_map() } else { screen };
        (self.screen, self.opened_at) = (screen, self.now);
        self.focus.reset();
        self.input.change_screen();
        self.canvas_is_stale = true;
        self.monitor.take().into_iter().for_each(|monitor| monitor.close(self.input.bus()));
        match screen {
            Screen::Menu => {
                self.hear_from_saves(true);
                self.saves.glance();
                (self.play, self.fight, self.workbench, self.campaign, self.best) = Default::default();
            }
            Screen::Levels => (self.levels, self.best) = (self.known_levels(), None),
            Screen::Records => (self.play, self.fight) = (None, None),
            Screen::Saves => {
                // A save may have waited for a rules file that is back by now.
                (self.rulebook, _) = gambade_content::Rulebook::load(Some(&self.folder.rules()));
                self.saves.look(&self.rulebook.rules);
            }
            Screen::Map => {
                self.focus.id =
                    self.campaign.as_ref().map(|campaign| spot_id(campaign.at)).unwrap_or_default()
            }
            Screen::Editor => {
                self.fight = None;
                self.workbench
                    .iter_mut()
                    .zip(self.play.take())
                    .for_each(|(bench, play)| bench.path = play.path);
            }
            Screen::Game => self.fight = None,
            Screen::Monitor => self.monitor = Some(Monitor::open(self.input.bus(), &self.rulebook)),
            _ => {}
        }
        self.trace.write("ui:screen", || json!({"name": screen.name()}));
    }

    /// Where Resume leads: the battle, or else the level, the map or the main menu.
    pub(super) fn screen_of_play(&self) -> Screen {
        match (&self.fight, &self.play) {
            (Some(_), _) => Screen::Battle,
            (None, Some(_)) => Screen::Game,
            (None, None) if self.campaign.is_some() => Screen::Map,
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
            Screen::Game | Screen::Battle if self.best.is_some() => Screen::Records,
            Screen::Game | Screen::Battle => Screen::Pause,
            Screen::Pause => self.screen_of_play(),
            Screen::Monitor => Screen::Options(Tab::General),
            Screen::Story => return self.turn_page(true),
            Screen::Shop => self.screen_of_play(),
            Screen::Options(_) | Screen::Party | Screen::Players
                if self.play.is_some() || self.fight.is_some() =>
            {
                Screen::Pause
            }
            Screen::Party | Screen::Players | Screen::Finish | Screen::Records if self.campaign.is_some() => {
                Screen::Map
            }
            Screen::Records => Screen::Levels,
            Screen::Options(_)
            | Screen::Party
            | Screen::Players
            | Screen::Finish
            | Screen::Levels
            | Screen::Saves
            | Screen::Map => Screen::Menu,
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
