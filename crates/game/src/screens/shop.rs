//! The pedlar's wares.

use gambade_core::battle::{Party, SkillId};
use gambade_files::{Message, message};
use gambade_sound::Effect;

use super::party::cards;
use super::{Layer, Screen, Transition};
use crate::model::PartyRef;
use crate::services::Services;
use crate::ui::Page;
use crate::view::Scene;

pub struct ShopScreen {
    party: PartyRef,
    status: Option<Message>,
}

#[derive(Clone, Copy)]
pub enum Command {
    Buy { item: SkillId, price: u32 },
    Back,
}

impl ShopScreen {
    pub fn new(party: PartyRef) -> Self {
        Self { party, status: None }
    }
}

impl Screen for ShopScreen {
    type Command = Command;

    fn layer(&self) -> Layer {
        Layer::Screen { name: "shop", layout: "shop/ShopScreen" }
    }

    fn page(&self, services: &Services) -> Page<Command> {
        let (party, rules) = self.party.get(services);
        let row = |(item, price): (SkillId, u32)| {
            let mut row = cards::item_row("shop", &rules, item, Command::Buy { item, price }, services);
            row.controls[0].note = services.say(message!("shop-price", coins = price));
            row.controls[0].is_faint = !party.clone().buy(item, price);
            row.help += &format!("\n{}", services.say(message!("shop-held", count = party.count(item))));
            row
        };
        Page {
            rows: self.party.wares(&rules, services).into_iter().map(row).collect(),
            status: services.say_if(&self.status),
            ..cards::page("shop", &party, &rules, Command::Back, services)
        }
    }

    fn run(&mut self, command: Command, services: &mut Services) -> Transition {
        let Command::Buy { item, price } = command else { return Transition::Pop };
        let is_full = self.party.get(services).0.count(item) == Party::STACK;
        let is_bought = self.party.buy(item, price, services);
        self.status =
            (!is_bought).then(|| if is_full { message!("shop-bag-full") } else { message!("shop-too-dear") });
        services.audio.answer_with(if is_bought { Effect::Buy } else { Effect::Refuse });
        Transition::Stay
    }

    fn scene(&self, services: &Services) -> Scene {
        cards::scene(&self.party, services)
    }

    fn focused(&mut self, _: &Command) -> bool {
        self.status.take().is_some()
    }
}
