//! Opens a battle, passes the player's orders to it, and takes the party back out.

use std::time::Duration;

use gambade_content::Theme;
use gambade_core::battle::{Aim, Battle, EncounterId, Order, Outcome, Party, Report, State};
use gambade_core::{Cue, Surprise};
use gambade_files::message;
use gambade_hmi::backend::Rumble;
use gambade_hmi::{Notice, PadControl, PadId};
use gambade_sound::Effect;
use serde_json::json;

use super::Game;
use crate::fight::Fight;
use crate::options::Setting;
use crate::players::Device;
use crate::screens::battle::Telling;
use crate::{Screen, sounds};

/// How many steps a recording takes over each order, so that it can be followed.
const THINKING_STEPS: u32 = 24;

/// Who may choose for a hero. The mouse always may.
#[derive(Debug, Clone, Copy)]
pub enum Commander {
    Anyone,
    /// Of the pads, this one alone.
    Pad(PadId),
    Player(usize),
}

impl Game {
    /// A battle outside any level, with a party that suits it. Without an id, the easiest.
    pub(super) fn stage_battle(&mut self, id: Option<&str>) {
        match id.map_or(Some(EncounterId(0)), |id| self.rulebook.rules.encounter(id)) {
            Some(encounter) => self.stage_encounter(encounter, 1 << 32),
            None => self.warn(message!("battle-unknown", id = id.unwrap_or_default())),
        }
    }

    fn stage_encounter(&mut self, encounter: EncounterId, seed: u64) {
        let rules = self.rulebook.rules.clone();
        let (party, theme) =
            (Party::suited_to(&rules, &rules[encounter]), Theme::named(&rules[encounter].theme));
        self.play = None;
        self.prepare_battle(
            Battle::new(rules, encounter, &party, Surprise::None, seed),
            seed,
            theme.unwrap_or_default(),
        );
    }

    pub(super) fn prepare_battle(&mut self, battle: Battle, seed: u64, theme: Theme) {
        let encounter = &battle.rules()[battle.arena().encounter()].id;
        self.trace.write("battle:start", || json!({"encounter": encounter, "seed": seed}));
        self.fight = Some(Fight::new(battle, seed, theme));
    }

    pub(super) fn run_battle(&mut self, elapsed: Duration) {
        let Some(fight) = self.fight.as_mut().filter(|_| self.screen == Screen::Battle) else { return };
        self.unshown_steps += fight.advance(elapsed, self.settings.options.value.get(Setting::BattleSpeed));
        self.canvas_is_stale = true;
        let (outcome, is_due) = (fight.battle.outcome(), fight.waited >= THINKING_STEPS);
        self.pass_reports_on();
        match (outcome, &mut self.play) {
            (Some(outcome), _) => self.leave_battle(outcome),
            (None, Some(play)) if is_due && play.is_watched() => match play.show_next() {
                Some(Cue::Order(order)) => _ = self.show_order(order),
                Some(_) => self.return_to_level(),
                None => self.end_level(),
            },
            _ => {}
        }
    }

    /// Says whether the battle took a player's order.
    pub(super) fn give_order(&mut self, order: Order) -> bool {
        let is_taken = !self.play.as_ref().is_some_and(|play| play.is_watched()) && self.show_order(order);
        if is_taken {
            self.play.iter_mut().for_each(|play| _ = play.take(Cue::Order(order)));
        } else if order != Order::Back {
            self.answer_with(Effect::Refuse);
        }
        is_taken
    }

    fn show_order(&mut self, order: Order) -> bool {
        let Some(fight) = &mut self.fight else { return false };
        if !fight.battle.order(order) {
            return false;
        }
        fight.waited = 0;
        let from = std::mem::take(&mut self.focus.id);
        let back_to = match order {
            Order::Back => fight.trail.pop(),
            Order::Open(_) | Order::Choose(_) => {
                fight.trail.push(from);
                most_hurt_ally(fight).map(|rank| format!("battle/target/{rank}"))
            }
            _ => None,
        };
        if !fight.battle.state().awaits_order() {
            fight.trail.clear();
        }
        self.pass_reports_on();
        self.focus.id = back_to.unwrap_or_default();
        true
    }

    fn pass_reports_on(&mut self) {
        let reports = self.fight.as_mut().map(Fight::collect_reports).unwrap_or_default();
        let Some(fight) = &self.fight else { return };
        let (telling, fighters) =
            (Telling { words: &self.words, battle: &fight.battle }, fight.battle.arena().fighters());
        let is_won = reports.iter().any(|report| matches!(report, Report::State { name: "victory", .. }));
        for report in reports {
            match report {
                Report::State { name, round, actor } => {
                    self.focus.reset();
                    self.trace.write("battle:state", || match actor {
                        Some((rank, agility)) => json!({"name": name, "round": round, "actor": telling.id(rank), "agility": agility}),
                        None => json!({"name": name, "round": round}),
                    });
                }
                _ => self.trace.write("battle:log", || json!({"text": telling.line(report)})),
            }
            self.effects.extend(sounds::of_report(report, fight.battle.rules()));
            if let Report::Hurt { target, amount: 1.., .. } = report
                && fighters[target].is_hero
            {
                let strength = self.settings.options.value.get(Setting::Rumble);
                match self.commander_of(target) {
                    Commander::Anyone => self.rumble(0, Rumble::Light),
                    Commander::Pad(id) => self.devices.rumble_pad(&self.input, id, Rumble::Light, strength),
                    Commander::Player(player) => self.rumble(player, Rumble::Light),
                }
            }
        }
        // Whoever quits over the spoils keeps them.
        if is_won {
            self.save();
        }
    }

    fn leave_battle(&mut self, outcome: Outcome) {
        match (outcome, self.fight.take(), &self.play) {
            (Outcome::Retrying, Some(fight), None) => {
                self.stage_encounter(fight.battle.arena().encounter(), fight.seed + (1 << 32));
                self.open(Screen::Battle);
            }
            (Outcome::Retrying, ..) => self.return_to_level(),
            _ => {
                self.save();
                self.return_to_level();
            }
        }
    }

    /// The heroes are dealt out among the players or, for a lone player, among the pads in use.
    fn commander_of(&self, hero: usize) -> Commander {
        let in_use: Vec<PadId> = PadId::ALL
            .into_iter()
            .filter(|&id| self.input.pad(id).is_some_and(|pad| pad.is_in_use()))
            .collect();
        match self.players.count(&self.input) {
            _ if !self.settings.options.value.is_on(Setting::OwnHeroes) => Commander::Anyone,
            players @ 2.. => Commander::Player(hero % players),
            _ if in_use.len() > 1 => Commander::Pad(in_use[hero % in_use.len()]),
            _ => Commander::Anyone,
        }
    }

    /// Who may choose now.
    pub(super) fn commander(&self) -> Commander {
        let battle = self.fight.as_ref().filter(|_| self.screen == Screen::Battle).map(|fight| &fight.battle);
        let choosing = battle.filter(|battle| matches!(battle.state(), State::Menu(_) | State::Selection(_)));
        choosing
            .and_then(|battle| battle.arena().actor())
            .map_or(Commander::Anyone, |(hero, _)| self.commander_of(hero))
    }

    pub(super) fn is_out_of_turn(&self, notice: &Notice) -> bool {
        let device = match *notice {
            Notice::PadButton { fixed: Some(PadControl::START), .. } => return false,
            Notice::PadButton { id, .. } | Notice::PadAxis { id, .. } => Device::Pad(id),
            Notice::Key(_) => Device::Keyboard,
            _ => return false,
        };
        match (self.commander(), device) {
            (Commander::Pad(commander), Device::Pad(id)) => commander != id,
            (Commander::Player(player), _) => player != self.players.of(&self.input, device),
            _ => false,
        }
    }
}

/// Where the cursor starts for something that helps one ally.
fn most_hurt_ally(fight: &Fight) -> Option<usize> {
    let (State::Selection(selection), arena) = (fight.battle.state(), fight.battle.arena()) else {
        return None;
    };
    let (skill, fighters) = (&fight.battle.rules()[selection.skill], arena.fighters());
    let allies = arena.candidates(arena.actor()?.0, skill).filter(|_| skill.aim == Aim::Ally);
    allies.min_by_key(|&rank| u32::from(fighters[rank].health) * 1000 / u32::from(fighters[rank].most_health))
}
