//! Asks which gift a new party level brings.

use gambade_core::battle::{Gift, GiftId, OutfitChange};
use gambade_sound::Effect;

use super::charms::describe;
use crate::model::PartyRef;
use crate::screens::{Layer, Screen, Transition};
use crate::services::Services;
use crate::ui::{Control, Page, Row};

pub struct ChooseGift(pub PartyRef);

impl Screen for ChooseGift {
    /// `None` leaves it for later.
    type Command = Option<GiftId>;

    fn layer(&self) -> Layer {
        Layer::Dialog { layout: "dialogs/ChoiceDialog" }
    }

    fn page(&self, services: &Services) -> Page<Option<GiftId>> {
        let (_, tactics) = self.0.outfit(services);
        let button = |(id, gift): (GiftId, &Gift)| {
            let name = services.translations().name_of("gift", &gift.id);
            Control {
                note: describe(&gift.perks, services).join(", "),
                ..Control::button(format!("gifts/{}", gift.id), name, Some(id)).with_icon("gift")
            }
        };
        let gifts = (0..).map(GiftId).zip(&tactics.gifts);
        Page {
            title: services.text("gifts-title"),
            lines: vec![services.text("gifts-text")],
            rows: Row::column(
                gifts.filter(|(id, _)| self.0.allows(OutfitChange::Choose(*id), services)).map(button),
            ),
            footer: services.button("gifts/later", "cancel", None).into(),
            ..Page::default()
        }
    }

    fn run(&mut self, gift: Option<GiftId>, services: &mut Services) -> Transition {
        let Some(gift) = gift else { return Transition::Pop };
        self.0.change_outfit(OutfitChange::Choose(gift), services);
        services.audio.answer_with(Effect::Gem);
        if self.0.gifts_due(services) > 0 { Transition::Stay } else { Transition::Pop }
    }

    /// Its gifts may be others by now.
    fn follow_pack(&mut self, _: &mut Services) -> Option<Transition> {
        Some(Transition::Pop)
    }
}
