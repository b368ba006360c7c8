//! Opens a battle, passes the player's orders to it, and takes the party back out.

use std::time::Duration;

use gambade_content::Theme;
use gambade_core::Surprise;
use gambade_core::battle::{Aim, EncounterId, Order, Outcome, Party, Report, State};
use gambade_files::message;
use gambade_hmi::backend::Rumble;
use gambade_hmi::{Notice, PadId};
use serde_json::json;

use super::Game;
use crate::Screen;
use crate::fight::Fight;
use crate::options::Setting;
use crate::screens::battle::Telling;

impl Game {
    /// A battle outside any level, with a party that suits it. Without an id, the easiest.
    pub(super) fn stage_battle(&mut self, id: Option<&str>) {
        let rules = self.journey.rules.clone();
        let Some(encounter) = id.map_or(Some(EncounterId(0)), |id| rules.encounter(id)) else {
            return self.warn(message!("battle-unknown", id = id.unwrap_or_default()));
        };
        self.play = None;
        self.journey.party = Party::at_level(&rules, rules[encounter].level);
        self.prepare_battle(encounter, Surprise::None);
    }

    pub(super) fn prepare_battle(&mut self, encounter: EncounterId, surprise: Surprise) {
        let (journey, play) = (&mut self.journey, self.play.as_ref());
        journey.battles += 1;
        let seed = journey.battles << 32 | u64::from(play.map_or(0, |play| play.world.steps()));
        let own_theme = Theme::NAMED
            .into_iter()
            .find(|(name, _)| *name == journey.rules[encounter].theme)
            .map(|(_, theme)| theme);
        let theme = play.map(|play| play.map.theme).or(own_theme).unwrap_or_default();
        self.trace.write("battle:start", || json!({"encounter": journey.rules[encounter].id, "seed": seed}));
        self.fight = Some(Fight::new(&journey.rules, encounter, &journey.party, surprise, seed, theme));
    }

    pub(super) fn run_battle(&mut self, elapsed: Duration) {
        let Some(fight) = self.fight.as_mut().filter(|_| self.screen == Screen::Battle) else { return };
        self.unshown_steps += fight.advance(elapsed, self.settings.options.value.get(Setting::BattleSpeed));
        self.canvas_is_stale = true;
        let outcome = fight.battle.outcome();
        self.pass_reports_on();
        outcome.into_iter().for_each(|outcome| self.leave_battle(outcome));
    }

    /// Says whether the battle took the order.
    pub(super) fn give_order(&mut self, order: Order) -> bool {
        let Some(fight) = &mut self.fight else { return false };
        if !fight.battle.order(order) {
            return false;
        }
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
            if let Report::Hurt { target, amount: 1.., .. } = report
                && fighters[target].is_hero
            {
                let strength = self.settings.options.value.get(Setting::Rumble);
                match self.pad_of(target) {
                    Some(id) => self.devices.rumble_pad(&self.input, id, Rumble::Light, strength),
                    None => self.devices.rumble(&self.input, Rumble::Light, strength),
                }
            }
        }
    }

    fn leave_battle(&mut self, outcome: Outcome) {
        let Some(fight) = self.fight.take() else { return };
        let arena = fight.battle.arena();
        match outcome {
            Outcome::Won | Outcome::Fled => self.journey.party = arena.party().clone(),
            Outcome::Retrying | Outcome::GaveUp => self.journey.rest(),
        }
        match (outcome, &mut self.play) {
            (Outcome::Retrying, _) => self.prepare_battle(arena.encounter(), arena.surprise()),
            (Outcome::GaveUp, Some(play)) => play.retry(),
            (_, Some(play)) => play.leave_battle(outcome == Outcome::Won),
            (_, None) => {}
        }
        self.open(self.screen_of_play());
    }

    /// With two or more pads in use, the heroes are dealt out among them.
    fn pad_of(&self, hero: usize) -> Option<PadId> {
        let in_use: Vec<PadId> = PadId::ALL
            .into_iter()
            .filter(|&id| self.input.pad(id).is_some_and(|pad| pad.is_in_use()))
            .collect();
        (in_use.len() > 1 && self.settings.options.value.is_on(Setting::OwnHeroes))
            .then(|| in_use[hero % in_use.len()])
    }

    /// The one pad that may choose now, if only one may. The keyboard and the mouse always can.
    pub(super) fn commanding_pad(&self) -> Option<PadId> {
        let battle = &self.fight.as_ref().filter(|_| self.screen == Screen::Battle)?.battle;
        self.pad_of(
            battle
                .arena()
                .actor()
                .filter(|_| matches!(battle.state(), State::Menu(_) | State::Selection(_)))?
                .0,
        )
    }

    pub(super) fn is_out_of_turn(&self, notice: &Notice) -> bool {
        let (Notice::PadButton { id, fixed, .. } | Notice::PadAxis { id, fixed, .. }) = *notice else {
            return false;
        };
        self.commanding_pad().is_some_and(|commander| commander != id)
            && fixed != Some(gambade_hmi::PadControl::START)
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
