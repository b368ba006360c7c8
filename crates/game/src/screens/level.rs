//! A level being played or watched.

pub mod explain;
pub mod scene;
pub mod step;

use std::sync::Arc;
use std::time::Duration;

use gambade_content::{Pack, Replay};
use gambade_core::{GameEvent, ObjectKind};
use gambade_files::message;
use gambade_hmi::gambade::{Act, contexts};
use gambade_hmi::{ActionEvent, Notice, Reason};
use gambade_render::Canvas;
use gambade_sound::Effect;
use serde_json::json;

use super::battle::BattleScreen;
use super::finish::FinishScreen;
use super::map::MapScreen;
use super::menu::MenuScreen;
use super::pause::{self, PauseScreen};
use super::shop::ShopScreen;
use super::{Layer, Screen, Transition};
use crate::format::clock;
use crate::model::{Fight, LevelRef, Mode, PartyRef, Play, Shared, share};
use crate::services::Services;
use crate::services::audio::Tune;
use crate::services::controls::EVERYONE;
use crate::services::options::Setting;
use crate::ui::Page;
use crate::view::Scene;

/// How many of a level's faults are told as it starts.
const WARNINGS: usize = 20;

pub struct LevelScreen {
    play: Shared<Play>,
    /// Whether another screen lies over it.
    is_covered: bool,
}

/// Says why, if it cannot be loaded.
pub fn load(level: LevelRef, pack: &Pack, services: &mut Services) -> Option<Play> {
    let start = services.report(level.load(pack))?;
    for warning in start.map.warnings.iter().take(WARNINGS) {
        services.warn(warning.message());
    }
    Some(Play::new(Mode::Played(level), start))
}

/// Opens a level out of the dark.
pub fn open(mut play: Play) -> Transition {
    play.show.fade_in();
    Transition::push(LevelScreen::new(share(play)))
}

/// Starts a level over the map or the main menu, perhaps against the ghost of `rival`.
pub fn start(level: LevelRef, rival: Option<Arc<Replay>>, services: &mut Services) -> Transition {
    let home = match level {
        LevelRef::Chapter(..) => Transition::pop_to::<MapScreen>(),
        LevelRef::Single(_) => Transition::pop_to::<MenuScreen>(),
    };
    let Some(mut play) = load(level, &services.pack().clone(), services) else { return Transition::Stay };
    let rival = rival.filter(|rival| play.recording().is_some_and(|it| it.start().is_comparable_to(rival)));
    play.show.race(rival);
    home.then(open(play))
}

/// Closes the level and all that lies over it.
pub fn leave() -> Transition {
    Transition::pop_to::<LevelScreen>().then(Transition::Pop)
}

/// The exit is reached, or the replay has run out.
pub fn end(shared: &Shared<Play>, services: &mut Services) -> Transition {
    let play = shared.borrow();
    let (steps, finished) = (play.run.world().steps(), play.run.is_finished());
    let checksum = format!("{:016x}", play.run.checksum());
    services.trace.write("game:end", || json!({"steps": steps, "finished": finished, "checksum": checksum}));
    match play.mode {
        Mode::Played(_) | Mode::Replay if finished => {
            leave().then(Transition::push(FinishScreen::new(shared.clone(), services)))
        }
        Mode::EditorTest => {
            services.tell(message!("editor-finished", time = clock(steps)));
            leave()
        }
        _ => leave(),
    }
}

impl LevelScreen {
    pub fn new(play: Shared<Play>) -> Self {
        Self { play, is_covered: false }
    }

    fn pause(&mut self) -> Transition {
        self.is_covered = true;
        Transition::push(PauseScreen::in_level(self.play.clone()))
    }

    fn open_battle(&self, services: &mut Services) -> Option<Transition> {
        self.play.borrow().run.battle()?;
        Some(Transition::push(BattleScreen::new(Fight::in_level(self.play.clone()), services)))
    }

    /// `Some` if the step leads to another screen.
    fn step(&mut self, services: &mut Services) -> Option<Transition> {
        let inputs = step::read_players(services);
        let events = step::run(&mut self.play.borrow_mut(), inputs, services);
        let play = self.play.borrow();
        if play.is_over() {
            return Some(end(&self.play, services));
        }
        if play.is_watched() {
            return self.open_battle(services);
        }
        events.iter().for_each(|&event| respond(&play, event, services));
        self.open_battle(services).or_else(|| {
            let shop = || ShopScreen::new(PartyRef::InLevel(self.play.clone()));
            events.iter().any(|event| matches!(event, GameEvent::Hailed(_))).then(shop).map(Transition::push)
        })
    }
}

fn respond(play: &Play, event: GameEvent, services: &mut Services) {
    match event {
        GameEvent::Opened(id)
            if let ObjectKind::Chest { item, count } = &play.map.level.object(id).kind
                && play.run.config().rules.item(item).is_some() =>
        {
            let item = services.translations().name_of("skill", item);
            services.tell(message!("hud-found", item = item, count = *count));
        }
        GameEvent::Opened(id)
            if let ObjectKind::Chest { item, .. } = &play.map.level.object(id).kind
                && play.run.tactics().charm(item).is_some() =>
        {
            services.tell(message!("hud-charm", charm = services.translations().name_of("charm", item)));
        }
        GameEvent::TookGem(_) => services.tell(message!("hud-gem")),
        GameEvent::Checkpoint(_) => play.save(services),
        GameEvent::Rested(_) => {
            services.tell(message!("hud-rested"));
            play.save(services);
        }
        _ => {}
    }
}

impl Screen for LevelScreen {
    /// Its one control is the pointer's way back.
    type Command = ();
    const HAS_PICTURE: bool = true;
    const IS_ANIMATED: bool = true;
    const CONTEXTS: &[&str] = contexts::IN_A_LEVEL;

    fn layer(&self) -> Layer {
        Layer::Screen { name: "game", layout: "level/LevelScreen" }
    }

    fn page(&self, services: &Services) -> Page {
        Page { corner: Some(services.button("game/pause", "pause", ())), ..Page::default() }
    }

    fn run(&mut self, (): (), services: &mut Services) -> Transition {
        self.back(services)
    }

    fn scene(&self, services: &Services) -> Scene {
        Scene::Level(Box::new(scene::build(&self.play.borrow(), services)))
    }

    fn draw(&mut self, canvas: &mut Canvas, services: &Services) {
        self.play.borrow().draw(canvas, services);
    }

    fn tune(&self) -> Option<Tune> {
        Some(self.play.borrow().tune())
    }

    fn enter(&mut self, services: &mut Services) -> Transition {
        self.is_covered = false;
        self.open_battle(services).unwrap_or(Transition::Stay)
    }

    fn back(&mut self, _: &mut Services) -> Transition {
        let is_brief = matches!(self.play.borrow().mode, Mode::EditorTest | Mode::BestRun);
        if is_brief { leave() } else { self.pause() }
    }

    fn notice(&mut self, notice: &Notice, services: &mut Services) -> Option<Transition> {
        if pause::is_interruption(notice, services) {
            return Some(self.pause());
        }
        if self.play.borrow().is_watched() {
            return None;
        }
        let player = services.players.try_join(&services.input, notice)?;
        services.keep_seats();
        services.trace.write("game:event", || json!({"name": "join", "player": player}));
        services.tell(message!("players-joined", number = player + 1));
        services.audio.play(Effect::Join);
        Some(Transition::Stay)
    }

    fn act(&mut self, press: ActionEvent<Act>, services: &mut Services) -> Option<Transition> {
        if press.action == Act::Retry && !self.play.borrow().is_watched() {
            step::retry(&mut self.play.borrow_mut(), services);
        }
        None
    }

    fn tick(&mut self, elapsed: Duration, services: &mut Services) -> Transition {
        while let Some(why) = services.input.player_mut(EVERYONE).next_explanation() {
            if matches!(why.reason, Reason::TooShort(_)) && !self.play.borrow().is_watched() {
                services.tell(message!("hud-hold-to-retry", key = services.prompts().label(why.button)));
            }
        }
        let steps = self.play.borrow_mut().steps_due(elapsed, services.options().get(Setting::GameSpeed));
        let Some(transition) = (0..steps).find_map(|_| self.step(services)) else { return Transition::Stay };
        self.is_covered = true;
        if !self.play.borrow().is_watched() {
            services.controls.linger_on_the_next_screen();
        }
        transition
    }

    fn follow_pack(&mut self, services: &mut Services) -> Option<Transition> {
        let Mode::Played(level) = self.play.borrow().mode.clone() else { return None };
        let Some(start) = services.report(level.load(services.pack())) else { return Some(Transition::Pop) };
        let is_another_run = self.play.borrow_mut().follow(start);
        is_another_run.then(|| match self.open_battle(services) {
            Some(battle) => battle,
            None if self.is_covered => self.pause(),
            None => Transition::Stay,
        })
    }

    fn keep_work(&mut self, services: &mut Services) {
        self.play.borrow().save(services);
    }
}
