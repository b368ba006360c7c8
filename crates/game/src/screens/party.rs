//! The party's sheet, over its bag and its charms.

pub mod cards;
pub mod charms;
mod gifts;
mod pick_hero;

use gambade_core::battle::{Charm, CharmId, OutfitChange, SkillId};
use gambade_files::{Message, message};
use gambade_sound::Effect;

use super::{Layer, Screen, Transition};
use crate::model::PartyRef;
use crate::services::Services;
use crate::ui::{Control, Page, Row};
use crate::view::Scene;
pub use gifts::ChooseGift;
use pick_hero::PickHero;

pub struct PartyScreen {
    party: PartyRef,
    status: Option<Message>,
}

#[derive(Clone, Copy)]
pub enum Command {
    Use(SkillId),
    Change(OutfitChange),
    Gifts,
    Back,
}

impl PartyScreen {
    pub fn new(party: PartyRef) -> Self {
        Self { party, status: None }
    }

    fn charm_rows(&self, services: &Services) -> Vec<Row<Command>> {
        let (outfit, tactics) = self.party.outfit(services);
        let slots =
            message!("party-slots", worn = outfit.in_slots(&tactics).count(), slots = outfit.slots(&tactics));
        let row = |(id, charm): (CharmId, &Charm)| {
            let is_worn = outfit.worn.contains(&charm.id);
            let change = if is_worn { OutfitChange::TakeOff(id) } else { OutfitChange::Wear(id) };
            let mut row = charms::row("party", charm, Command::Change(change), services);
            row.controls[0].is_checked = is_worn;
            row.controls[0].note = services.text(if is_worn { "party-worn" } else { "party-not-worn" });
            row.help += &format!("\n{}", services.say(slots.clone()));
            row
        };
        (0..)
            .map(CharmId)
            .zip(&tactics.charms)
            .filter(|(_, charm)| outfit.charms.contains(&charm.id))
            .map(row)
            .collect()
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
        let rows = party.bag.iter().filter(|(_, count)| *count > 0).map(row).chain(self.charm_rows(services));
        let mut page = cards::page("party", &party, &rules, Command::Back, services);
        if let count @ 1.. = self.party.gifts_due(services) {
            let text = services.say(message!("party-gifts", count = count));
            let button = Control::button("party/gifts", text, Command::Gifts).with_icon("gift");
            page.footer.controls.push(Control { is_checked: true, ..button });
        }
        Page { rows: rows.collect(), status: services.say_if(&self.status), ..page }
    }

    fn run(&mut self, command: Command, services: &mut Services) -> Transition {
        match command {
            Command::Use(item) => Transition::push(PickHero::new(self.party.clone(), item)),
            Command::Change(change) => {
                if !self.party.change_outfit(change, services) {
                    self.status = Some(message!("party-no-slot"));
                    services.audio.answer_with(Effect::Refuse);
                }
                Transition::Stay
            }
            Command::Gifts => Transition::push(ChooseGift(self.party.clone())),
            Command::Back => Transition::Pop,
        }
    }

    fn focused(&mut self, _: &Command) -> bool {
        self.status.take().is_some()
    }

    fn scene(&self, services: &Services) -> Scene {
        cards::scene(&self.party, services)
    }
}
