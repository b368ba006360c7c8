//! The pause menu, over a level or a battle.

use gambade_core::RunCommand;
use gambade_hmi::Notice;

use super::campaign::CampaignScreen;
use super::dialogs::{Answer, Choice};
use super::level::{self, LevelScreen};
use super::menu::MenuScreen;
use super::options::OptionsScreen;
use super::party::PartyScreen;
use super::players::PlayersScreen;
use super::{Layer, Screen, Transition, battle};
use crate::Tab;
use crate::model::{Fight, LevelRef, Mode, PartyRef, Play, Shared};
use crate::services::Services;
use crate::ui::{Page, Row};
use crate::view::Scene;

pub struct PauseScreen {
    /// A battle from the command line is in no level.
    play: Option<Shared<Play>>,
    fight: Option<Shared<Fight>>,
    answer: Answer<Exit>,
}

#[derive(Clone, Copy)]
pub enum Command {
    Resume,
    Retry,
    Options,
    Party,
    Players,
    Exit(Exit),
}

/// A way out of this run.
#[derive(Clone, Copy)]
pub enum Exit {
    Restart,
    Map,
    Quit,
}

/// Whether play must stop, as the player may have lost their hold on it.
pub fn is_interruption(notice: &Notice, services: &Services) -> bool {
    match *notice {
        Notice::Focus(focused) => !focused,
        Notice::PadConnected { id, connected: false, .. } => services.players.miss(&services.input, id),
        _ => false,
    }
}

impl PauseScreen {
    pub fn in_level(play: Shared<Play>) -> Self {
        Self { play: Some(play), fight: None, answer: Answer::default() }
    }

    pub fn in_battle(fight: Shared<Fight>) -> Self {
        let play = fight.borrow().play().cloned();
        Self { play, fight: Some(fight), answer: Answer::default() }
    }

    /// Asks first if the run would be lost. Quitting the adventure saves it.
    fn ask_to_exit(&self, exit: Exit, services: &mut Services) -> Transition {
        let play = self.play.as_ref().map(|play| play.borrow());
        let is_chapter =
            play.as_ref().is_some_and(|play| matches!(play.mode, Mode::Played(LevelRef::Chapter(..))));
        let question = match exit {
            _ if !play.is_some_and(|play| play.has_progress()) => None,
            Exit::Quit if is_chapter => None,
            Exit::Restart => Some(("pause-ask-restart", "pause/really-restart", "restart")),
            Exit::Map | Exit::Quit => Some(("pause-ask-leave", "pause/really-leave", "quit")),
        };
        match question {
            Some((name, id, icon)) => {
                Transition::push(Choice::question(&self.answer, name, vec![(id, icon, exit)], "pause/cancel"))
            }
            None => self.exit(exit, services),
        }
    }

    fn exit(&self, exit: Exit, services: &mut Services) -> Transition {
        let Some(play) = &self.play else { return Transition::pop_to::<MenuScreen>() };
        let mut play = play.borrow_mut();
        match (exit, &play.mode) {
            (Exit::Restart, _) => {
                play.restart();
                play.save(services);
                Transition::pop_to::<LevelScreen>()
            }
            (Exit::Map, Mode::Played(LevelRef::Chapter(campaign, _))) => {
                campaign.borrow().save(services);
                level::leave()
            }
            (_, Mode::Played(LevelRef::Chapter(campaign, _))) if campaign.borrow().is_a_trial() => {
                Transition::pop_to::<CampaignScreen>()
            }
            (_, Mode::Played(_) | Mode::BestRun) => {
                play.save(services);
                Transition::pop_to::<MenuScreen>()
            }
            (_, Mode::EditorTest | Mode::Replay | Mode::Practice) => level::leave(),
        }
    }
}

impl Screen for PauseScreen {
    type Command = Command;

    fn layer(&self) -> Layer {
        Layer::Screen { name: "pause", layout: "pause/PauseScreen" }
    }

    fn page(&self, services: &Services) -> Page<Command> {
        let play = self.play.as_ref().map(|play| play.borrow());
        let mode = play.as_ref().map(|play| &play.mode);
        let is_played = play.as_ref().is_some_and(|play| !play.is_watched());
        let is_test = matches!(mode, Some(Mode::EditorTest))
            || matches!(mode, Some(Mode::Played(LevelRef::Chapter(campaign, _))) if campaign.borrow().is_a_trial());
        let buttons = [
            (true, "pause/resume", "play", Command::Resume),
            (is_played, "pause/retry", "retry", Command::Retry),
            (play.is_some(), "pause/restart", "restart", Command::Exit(Exit::Restart)),
            (true, "pause/options", "options", Command::Options),
            (is_played && self.fight.is_none(), "pause/party", "party", Command::Party),
            (is_played || play.is_none(), "pause/players", "players", Command::Players),
            (
                matches!(mode, Some(Mode::Played(LevelRef::Chapter(..)))),
                "pause/map",
                "map",
                Command::Exit(Exit::Map),
            ),
            (is_test, "pause/editor", "editor", Command::Exit(Exit::Quit)),
            (!is_test, "pause/quit", "home", Command::Exit(Exit::Quit)),
        ];
        let offered = buttons.into_iter().filter(|(is_offered, ..)| *is_offered);
        Page {
            title: services.text("pause-title"),
            rows: Row::column(offered.map(|(_, id, icon, command)| services.button(id, icon, command))),
            hints: services.prompts().hints("hints-pause"),
            ..Page::default()
        }
    }

    fn run(&mut self, command: Command, services: &mut Services) -> Transition {
        match (command, &self.play) {
            (Command::Retry, Some(play)) => {
                play.borrow_mut().take(RunCommand::Retry);
                Transition::pop_to::<LevelScreen>()
            }
            (Command::Party, Some(play)) => {
                Transition::push(PartyScreen::new(PartyRef::InLevel(play.clone())))
            }
            (Command::Resume | Command::Retry | Command::Party, _) => Transition::Pop,
            (Command::Options, _) => Transition::push(OptionsScreen::new(Tab::General)),
            (Command::Players, _) => Transition::push(PlayersScreen),
            (Command::Exit(exit), _) => self.ask_to_exit(exit, services),
        }
    }

    fn scene(&self, services: &Services) -> Scene {
        let log = |fight: &Shared<Fight>| battle::scene::log(&fight.borrow(), usize::MAX, services);
        Scene::Log(self.fight.as_ref().map(log).unwrap_or_default())
    }

    fn enter(&mut self, services: &mut Services) -> Transition {
        self.answer.take().map_or(Transition::Stay, |exit| self.exit(exit, services))
    }
}
