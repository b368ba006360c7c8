//! The pedlar's wares.

use gambade_core::battle::{Charm, CharmId, OutfitChange, Party, SkillId};
use gambade_files::{Message, message};
use gambade_sound::Effect;

use super::party::{cards, charms};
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
    BuyCharm(CharmId),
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
        let (outfit, tactics) = self.party.outfit(services);
        let charm_row = |(id, charm): (CharmId, &Charm)| {
            let price = charm.price.filter(|_| charm.level <= party.level(&rules))?;
            let mut row = charms::row("shop", charm, Command::BuyCharm(id), services);
            row.controls[0].is_faint = !self.party.allows(OutfitChange::Buy(id), services);
            row.controls[0].note = services.say(match outfit.charms.contains(&charm.id) {
                true => message!("shop-owned"),
                false => message!("shop-price", coins = price),
            });
            Some(row)
        };
        let charms = (0..).map(CharmId).zip(&tactics.charms).filter_map(charm_row);
        Page {
            rows: self.party.wares(&rules, services).into_iter().map(row).chain(charms).collect(),
            status: services.say_if(&self.status),
            ..cards::page("shop", &party, &rules, Command::Back, services)
        }
    }

    fn run(&mut self, command: Command, services: &mut Services) -> Transition {
        let (is_bought, refusal) = match command {
            Command::Buy { item, price } => {
                let is_full = self.party.get(services).0.count(item) == Party::STACK;
                (self.party.buy(item, price, services), is_full.then(|| message!("shop-bag-full")))
            }
            Command::BuyCharm(id) => {
                let (outfit, tactics) = self.party.outfit(services);
                let is_owned = outfit.charms.contains(&tactics.charms[usize::from(id.0)].id);
                (
                    self.party.change_outfit(OutfitChange::Buy(id), services),
                    is_owned.then(|| message!("shop-have-it")),
                )
            }
            Command::Back => return Transition::Pop,
        };
        self.status = (!is_bought).then(|| refusal.unwrap_or_else(|| message!("shop-too-dear")));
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
