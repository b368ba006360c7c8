//! A battle: it passes the player's orders on, and plays them out.

mod beat;
mod commander;
mod log;
mod page;
pub mod scene;
mod skills;
mod text;
mod traits;

use std::time::Duration;

use gambade_core::battle::{
    Aim, Battle, EncounterId, Gesture, Order, Outcome, Party, Report, Setup, State, Targets,
};
use gambade_core::{RunCommand, Surprise};
use gambade_files::message;
use gambade_hmi::gambade::{Act, contexts};
use gambade_hmi::{ActionEvent, InputDevice, MenuAction, Notice};
use gambade_render::{BattleLook, Canvas, Scenery, paint_battle, paint_beat};
use gambade_sound::Effect;
use serde_json::json;

use super::dialogs::Answer;
use super::party::ChooseGift;
use super::pause::{self, PauseScreen};
use super::{Layer, Screen, Transition, level};
use crate::model::{Fight, LevelRef, Mode, PartyRef, Play, Shared, share};
use crate::services::Services;
use crate::services::audio::{self, Tune};
use crate::ui::{ControlId, Page};
use crate::view::Scene;
use beat::Beat;
use commander::Commander;
pub use skills::describe;
use text::BattleText;

/// Before the count of a new player's first blows, to read what is asked.
const READING_TIME: Duration = Duration::from_secs(2);
/// How many steps a replay takes over each order, so that it can be followed.
const THINKING_STEPS: u32 = 24;
/// What each new try of a battle outside a level adds to its seed.
const SEED_STRIDE: u64 = 1 << 32;

pub struct BattleScreen {
    fight: Shared<Fight>,
    tune: Tune,
    /// The orders that led to the open list or selection. Going back returns to their controls.
    trail: Vec<Order>,
    /// The fighter whose control has focus.
    target: Option<usize>,
    /// Of the blow that is on its way.
    beat: Option<Beat>,
    /// Whether to offer the gifts once it has faded out.
    wants_gift: bool,
    is_paused: bool,
    /// Where a battle of the boss rush leaves itself as it ends.
    rush: Option<Answer<(Outcome, Battle)>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Order(Order),
    /// A timed press, by the mouse or a screen reader.
    Press,
    /// Past the spoils, to the gifts.
    Gift,
    Pause,
}

/// A battle outside any level, with a party that suits it. Without an id, the easiest.
pub fn stage(id: Option<&str>, services: &mut Services) -> Transition {
    let Some(encounter) = id.map_or(Some(EncounterId(0)), |id| services.rules().encounter(id)) else {
        services.warn(message!("battle-unknown", id = id.unwrap_or_default()));
        return Transition::Stay;
    };
    Transition::push(BattleScreen::alone(encounter, SEED_STRIDE, services))
}

impl BattleScreen {
    pub fn new(fight: Fight, services: &mut Services) -> Self {
        let battle = fight.battle();
        let encounter = &battle.rules()[battle.arena().encounter()];
        services.trace.write("battle:start", || json!({"encounter": encounter.id, "seed": fight.seed()}));
        let tune = Tune::Battle(encounter.id.clone(), !encounter.can_flee);
        drop(battle);
        Self {
            fight: share(fight),
            tune,
            trail: Vec::new(),
            target: None,
            beat: None,
            wants_gift: false,
            is_paused: false,
            rush: None,
        }
    }

    fn alone(encounter: EncounterId, seed: u64, services: &mut Services) -> Self {
        let rules = services.rules().clone();
        let party = Party::suited_to(&rules, &rules[encounter]);
        let setup = Setup::new(services.pack().tactics().clone(), services.options().battle());
        let battle = Battle::with_setup(rules, encounter, &party, Surprise::None, seed, setup);
        Self::new(Fight::alone(battle, seed), services)
    }

    pub fn in_rush(
        battle: Battle,
        seed: u64,
        ended: &Answer<(Outcome, Battle)>,
        services: &mut Services,
    ) -> Self {
        Self { rush: Some(ended.clone()), ..Self::new(Fight::alone(battle, seed), services) }
    }

    fn play(&self) -> Option<Shared<Play>> {
        self.fight.borrow().play().cloned()
    }

    fn pause(&mut self) -> Transition {
        (self.is_paused, self.beat) = (true, None);
        Transition::Refresh.then(Transition::push(PauseScreen::in_battle(self.fight.clone())))
    }

    /// The battle has taken an order. The focus goes to where the player will want it next.
    fn follow_order(&mut self, order: Order, services: &mut Services) -> Transition {
        self.fight.borrow_mut().waited = 0;
        let reported = self.animate(Some(0), services);
        let fight = self.fight.borrow();
        let battle = fight.battle();
        let wanted = match order {
            Order::Back => self.trail.pop(),
            Order::Open(_) | Order::Choose(_) => {
                self.trail.push(order);
                most_hurt_ally(&battle).map(Order::Target)
            }
            _ => None,
        };
        if !battle.state().awaits_order() {
            self.trail.clear();
        }
        let focus = wanted.map_or_else(ControlId::default, |order| page::control_id(order, battle.rules()));
        reported.then(Transition::Focus(focus))
    }

    /// Runs the battle's animations, and passes on what happens in them.
    fn animate(&mut self, steps: Option<u32>, services: &mut Services) -> Transition {
        let reports = self.fight.borrow_mut().animate(steps);
        for &report in &reports {
            pass_on(report, &self.fight.borrow().battle(), services);
        }
        // Whoever is cut off over the spoils keeps them.
        if reports.iter().any(|report| matches!(report, Report::State { name: "victory", .. }))
            && let Some(play) = self.play()
        {
            play.borrow().save(services);
        }
        if !reports.iter().any(|report| matches!(report, Report::State { .. })) {
            return Transition::Stay;
        }
        (self.target, self.beat) = (None, None);
        Transition::Refresh.then(Transition::ResetFocus)
    }

    fn leave(&self, outcome: Outcome, services: &mut Services) -> Transition {
        let fight = self.fight.borrow();
        match fight.play() {
            Some(play) => {
                let level = |play: &Play| play.run.party().level(&play.run.config().rules);
                let before = level(&play.borrow());
                play.borrow_mut().end_battle();
                let has_new_level = level(&play.borrow()) > before;
                if outcome != Outcome::Retrying {
                    play.borrow().save(services);
                }
                let party = PartyRef::InLevel(play.clone());
                match party.gifts_due(services) {
                    1.. if self.wants_gift => return Transition::replace(ChooseGift(party)),
                    1.. if has_new_level && !self.is_watched() => services.tell(message!("gifts-waiting")),
                    _ => {}
                }
                Transition::Pop
            }
            None if let Some(ended) = &self.rush => ended.give(Some((outcome, fight.battle().clone()))),
            None if outcome == Outcome::Retrying => Transition::replace(Self::alone(
                fight.battle().arena().encounter(),
                fight.seed() + SEED_STRIDE,
                services,
            )),
            None => Transition::Pop,
        }
    }

    fn follow_replay(&mut self, play: &Shared<Play>, services: &mut Services) -> Transition {
        let next = play.borrow_mut().take_next();
        match next {
            Some(RunCommand::Order(order)) => self.follow_order(order, services),
            Some(RunCommand::Timed(_) | RunCommand::BattleOptions(_)) => Transition::Refresh,
            Some(_) => Transition::Pop,
            None => {
                play.borrow_mut().end_battle();
                level::end(play, services)
            }
        }
    }

    fn is_watched(&self) -> bool {
        self.play().is_some_and(|play| play.borrow().is_watched())
    }

    /// Whether this is the first round that a campaign's party has ever fought.
    fn is_first_lesson(&self) -> bool {
        let is_a_chapter =
            |play: Shared<Play>| matches!(play.borrow().mode, Mode::Played(LevelRef::Chapter(..)));
        let fight = self.fight.borrow();
        let battle = fight.battle();
        battle.arena().round() == 1
            && battle.arena().party().experience == 0
            && self.play().is_some_and(is_a_chapter)
    }

    /// Counts in the blow that is on its way, and tells the battle how its press went.
    fn keep_the_beat(&mut self, services: &mut Services) -> Transition {
        let blow = self.fight.borrow().battle().blow().filter(|_| !self.is_watched());
        let Some(blow) = blow else { return Transition::Stay };
        let lead = if self.is_first_lesson() { READING_TIME } else { Duration::ZERO };
        let beat = self.beat.get_or_insert_with(|| {
            let name = Gesture::NAMED[blow.gesture as usize].0;
            services.trace.write("battle:cue", || json!({"gesture": name, "defence": blow.is_defence}));
            Beat::new(blow.gesture, services.now + lead, services.options())
        });
        beat.sound(services.now).into_iter().for_each(|effect| services.audio.play(effect));
        match beat.verdict(services.now) {
            Some(is_timed) if self.fight.borrow_mut().judge_press(is_timed) => {
                services.trace.write("battle:press", || json!({"timed": is_timed}));
                self.beat = None;
                Transition::Refresh
            }
            _ => Transition::Stay,
        }
    }

    /// Whom the focused control would reach.
    fn pointed(&self, battle: &Battle) -> Option<Targets> {
        let State::Selection(selection) = battle.state() else { return None };
        Some(battle.arena().reach(battle.arena().actor()?.0, &battle.rules()[selection.skill], self.target?))
    }
}

fn pass_on(report: Report, battle: &Battle, services: &mut Services) {
    let text = BattleText { translations: &services.languages.translations, battle };
    match report {
        Report::State { name, round, actor } => services.trace.write("battle:state", || match actor {
            Some((index, agility)) => {
                json!({"name": name, "round": round, "actor": text.id(index), "agility": agility})
            }
            None => json!({"name": name, "round": round}),
        }),
        _ => services.trace.write("battle:log", || json!({"text": text.line(report)})),
    }
    if let Some(effect) = audio::of_report(report, battle) {
        services.audio.play(effect);
    }
    if let Report::Hurt { target, amount: 1.., .. } = report
        && battle.arena().fighters()[target].is_hero
    {
        Commander::of(target, services).rumble(services);
    }
}

/// Where the cursor starts for something that helps one ally.
fn most_hurt_ally(battle: &Battle) -> Option<usize> {
    let (State::Selection(selection), arena) = (battle.state(), battle.arena()) else { return None };
    let (skill, fighters) = (&battle.rules()[selection.skill], arena.fighters());
    let allies = arena.candidates(arena.actor()?.0, skill).filter(|_| skill.aim == Aim::Ally);
    allies.min_by_key(|&index| {
        u32::from(fighters[index].health) * 1000 / u32::from(fighters[index].most_health)
    })
}

impl Screen for BattleScreen {
    type Command = Command;
    const HAS_PICTURE: bool = true;
    const IS_ANIMATED: bool = true;
    const CONTEXTS: &[&str] = contexts::IN_A_BATTLE;

    fn layer(&self) -> Layer {
        Layer::Screen { name: "battle", layout: "battle/BattleScreen" }
    }

    fn page(&self, services: &Services) -> Page<Command> {
        page::build(&self.fight.borrow(), self.is_watched(), services)
    }

    fn run(&mut self, command: Command, services: &mut Services) -> Transition {
        let order = match command {
            Command::Order(order) => order,
            Command::Press => {
                self.beat.iter_mut().for_each(|beat| beat.meet(services.now));
                return Transition::Stay;
            }
            Command::Gift => {
                self.wants_gift = true;
                Order::Continue
            }
            Command::Pause => return self.pause(),
        };
        if self.fight.borrow_mut().order(order) {
            let own_target =
                page::foregone_target(&self.fight.borrow().battle()).filter(|_| order != Order::Back);
            let followed = self.follow_order(order, services);
            return match own_target {
                Some(hero) => followed.then(self.run(Command::Order(Order::Target(hero)), services)),
                None => followed,
            };
        }
        services.audio.answer_with(Effect::Refuse);
        Transition::Stay
    }

    fn scene(&self, services: &Services) -> Scene {
        Scene::Battle(Box::new(scene::build(&self.fight.borrow(), services)))
    }

    fn draw(&mut self, canvas: &mut Canvas, services: &Services) {
        let fight = self.fight.borrow();
        let look = BattleLook {
            time: fight.time,
            pointed: self.pointed(&fight.battle()).unwrap_or_default(),
            die_landed: fight.die().is_some() && !self.is_paused,
            comfort: services.options().comfort(),
        };
        paint_battle(canvas, Scenery::new(services.pack(), &fight.theme()), &fight.battle(), look);
        if let Some(look) = self.beat.as_ref().and_then(|beat| beat.look(services.now)) {
            paint_beat(canvas, &services.pack().art, &fight.battle(), &look);
        }
    }

    fn tune(&self) -> Option<Tune> {
        Some(self.tune.clone())
    }

    /// A battle in a level is that level's to follow.
    fn follow_pack(&mut self, services: &mut Services) -> Option<Transition> {
        let fight = self.fight.borrow();
        let battle = fight.battle();
        let is_outdated = fight.play().is_none()
            && (*battle.rules() != **services.rules()
                || battle.arena().tactics() != &**services.pack().tactics());
        is_outdated.then(|| {
            Transition::Pop.then(stage(Some(&battle.rules()[battle.arena().encounter()].id), services))
        })
    }

    fn enter(&mut self, _: &mut Services) -> Transition {
        self.is_paused = false;
        Transition::Stay
    }

    fn back(&mut self, services: &mut Services) -> Transition {
        if self.fight.borrow_mut().order(Order::Back) {
            self.follow_order(Order::Back, services)
        } else if self.play().is_some_and(|play| matches!(play.borrow().mode, Mode::BestRun)) {
            level::leave()
        } else {
            self.pause()
        }
    }

    fn focused(&mut self, command: &Command) -> bool {
        self.target = if let Command::Order(Order::Target(index)) = *command { Some(index) } else { None };
        false
    }

    fn notice(&mut self, notice: &Notice, services: &mut Services) -> Option<Transition> {
        pause::is_interruption(notice, services).then(|| self.pause())
    }

    fn act(&mut self, press: ActionEvent<Act>, services: &mut Services) -> Option<Transition> {
        let is_out_of_turn =
            Commander::now(&self.fight.borrow().battle(), services).refuses(press.device, services);
        match (press.action, press.device) {
            (Act::Pause, _) => Some(self.pause()),
            (Act::Menu(MenuAction::Back), InputDevice::Keyboard) if is_out_of_turn => Some(self.pause()),
            _ if is_out_of_turn => Some(Transition::Stay),
            (Act::Menu(MenuAction::Confirm), _) if let Some(beat) = &mut self.beat => {
                beat.press(press.time);
                Some(Transition::Stay)
            }
            _ => None,
        }
    }

    fn release(&mut self, release: ActionEvent<Act>, _: &mut Services) {
        self.beat.iter_mut().for_each(|beat| beat.release(release.time));
    }

    /// The enemies stand from right to left.
    fn translate(&self, action: MenuAction) -> Option<MenuAction> {
        Some(match action {
            MenuAction::Left => MenuAction::Down,
            MenuAction::Right => MenuAction::Up,
            other => other,
        })
    }

    fn tick(&mut self, elapsed: Duration, services: &mut Services) -> Transition {
        let steps = self.fight.borrow_mut().steps_due(elapsed);
        services.trace.count_steps(steps);
        let animated = self.animate(services.options().battle_speed().map(|speed| steps * speed), services);
        let has_new_odds = self.fight.borrow_mut().follow_options(services.options().battle());
        let changed = if has_new_odds { Transition::Refresh } else { self.keep_the_beat(services) };
        let reported = animated.then(changed);
        let outcome = self.fight.borrow().battle().outcome();
        let is_due =
            self.fight.borrow().waited >= THINKING_STEPS || self.fight.borrow().battle().awaits_press();
        reported.then(match (outcome, self.play()) {
            (Some(outcome), _) => self.leave(outcome, services),
            (None, Some(play)) if is_due && play.borrow().is_watched() => self.follow_replay(&play, services),
            _ => Transition::Stay,
        })
    }
}
