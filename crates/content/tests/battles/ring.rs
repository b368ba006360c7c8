//! A battle under rules that a test writes, and a record of all that it reports.

use std::sync::{Arc, LazyLock};

use gambade_content::Rulebook;
use gambade_core::Surprise;
use gambade_core::battle::*;
use gambade_files::Problem;
use serde_json::{Value, json};

pub static SHIPPED: LazyLock<Arc<Rules>> = LazyLock::new(|| Rulebook::built_in().rules);

pub static BOOK: LazyLock<Rulebook> = LazyLock::new(Rulebook::built_in);

pub fn with_files(files: &[&str]) -> (Rules, Vec<Problem>) {
    let (rulebook, problems) = book_with_files(files);
    (Arc::unwrap_or_clone(rulebook.rules), problems)
}

pub fn book_with_files(files: &[&str]) -> (Rulebook, Vec<Problem>) {
    let folder = tempfile::tempdir().unwrap();
    for (index, text) in files.iter().enumerate() {
        std::fs::write(folder.path().join(format!("{index}.json")), text).unwrap();
    }
    Rulebook::load(Some(folder.path()))
}

/// The four heroes, who have indices 0 to 3, against plain enemies that each have these fields changed.
pub fn against(enemies: &[Value]) -> Arc<Rules> {
    book_against(enemies).rules
}

pub fn book_against(enemies: &[Value]) -> Rulebook {
    let mut file = json!({"encounters": {"test": {"enemies": (0..enemies.len()).map(|index| format!("e{index}")).collect::<Value>()}}});
    for (index, changes) in enemies.iter().enumerate() {
        let mut enemy = json!({"art": "slime", "health": 999, "armour": 0, "agility": 1, "attack": "1"});
        enemy.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        file["enemies"][format!("e{index}")] = enemy;
    }
    let (book, problems) = book_with_files(&[&file.to_string()]);
    assert_eq!(problems, []);
    book
}

pub struct Ring {
    pub battle: Battle,
    pub reports: Vec<Report>,
}

impl Ring {
    pub fn new(rules: &Arc<Rules>, encounter: &str, seed: u64) -> Self {
        Self::surprised(rules, encounter, Surprise::None, seed)
    }

    pub fn surprised(rules: &Arc<Rules>, encounter: &str, surprise: Surprise, seed: u64) -> Self {
        let id = rules.encounter(encounter).unwrap();
        let battle = Battle::new(rules.clone(), id, &Party::at_level(rules, rules[id].level), surprise, seed);
        let mut ring = Self { battle, reports: Vec::new() };
        ring.play_on();
        ring
    }

    /// With the tactics, which `adjust` may change, against enemies as for [`against`].
    pub fn tactical(enemies: &[Value], adjust: impl FnOnce(&mut Setup)) -> Self {
        let book = book_against(enemies);
        let (id, party) = (book.rules.encounter("test").unwrap(), Party::at_level(&book.rules, 1));
        let mut setup = Setup::new(book.tactics, BattleOptions::default());
        adjust(&mut setup);
        let battle = Battle::with_setup(book.rules, id, &party, Surprise::None, 3, setup);
        let mut ring = Self { battle, reports: Vec::new() };
        ring.play_on();
        ring
    }

    /// Step by step, as on screen, until an order is needed.
    pub fn play_on(&mut self) {
        while !self.battle.state().awaits_order()
            && !self.battle.awaits_press()
            && self.battle.outcome().is_none()
        {
            self.battle.step();
        }
        self.reports.extend(self.battle.reports());
    }

    #[track_caller]
    pub fn act(&mut self, action: Action, target: usize) -> &mut Self {
        assert!(self.battle.order(Order::Choose(action)) && self.battle.order(Order::Target(target)));
        self.play_on();
        self
    }

    /// Attacks the first enemy who stands, until that round is over or the battle is.
    pub fn attack_through(&mut self, round: u16) -> &mut Self {
        while self.battle.arena().round() <= round && self.battle.state().is_a_turn() {
            let target = self
                .battle
                .arena()
                .fighters()
                .iter()
                .position(|fighter| !fighter.is_hero && fighter.is_standing());
            self.act(Action::Attack, target.unwrap());
        }
        self
    }

    pub fn fighter(&self, index: usize) -> &Fighter {
        &self.battle.arena().fighters()[index]
    }

    /// Who was given a turn in that round, in order.
    pub fn turns(&self, wanted: u16) -> Vec<usize> {
        let turn = |report: &Report| match *report {
            Report::State { name: "menu" | "ai", round, actor } if round == wanted => Some(actor?.0),
            _ => None,
        };
        self.reports.iter().filter_map(turn).collect()
    }

    pub fn saw(&self, wanted: impl Fn(&Report) -> bool) -> bool {
        self.reports.iter().any(wanted)
    }
}
