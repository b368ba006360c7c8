//! The party's sheet, over its bag.

pub mod cards;
mod pick_hero;

use gambade_core::battle::SkillId;

use super::{Layer, Screen, Transition};
use crate::model::PartyRef;
use crate::services::Services;
use crate::ui::Page;
use crate::view::Scene;
use pick_hero::PickHero;

pub struct PartyScreen {
    party: PartyRef,
}

#[derive(Clone, Copy)]
pub enum Command {
    Use(SkillId),
    Back,
}

impl PartyScreen {
    pub fn new(party: PartyRef) -> Self {
        Self { party }
    }
}

impl Screen for PartyScreen {
    type Command = Command;

    fn layer(&self) -> Layer {
        Layer::Screen { name: "party", layout: "party/PartyScreen" }
    }

    fn page(&self, services: &Services) -> Page<Command> {
        let (party, rules) = self.party.get(services);
        let row = |&(item, count): &(SkillId, u16)| {
            let mut row = cards::item_row("party", &rules, item, Command::Use(item), services);
            row.controls[0].note = format!("×{count}");
            row.controls[0].is_faint =
                !(0..party.members.len()).any(|hero| party.clone().use_item(&rules, item, hero));
            row
        };
        let rows = party.bag.iter().filter(|(_, count)| *count > 0).map(row).collect();
        Page { rows, ..cards::page("party", &party, &rules, Command::Back, services) }
    }

    fn run(&mut self, command: Command, _: &mut Services) -> Transition {
        match command {
            Command::Use(item) => Transition::push(PickHero::new(self.party.clone(), item)),
            Command::Back => Transition::Pop,
        }
    }

    fn scene(&self, services: &Services) -> Scene {
        cards::scene(&self.party, services)
    }
}
