//! The rows of charms, and what perks do in words.

use gambade_core::Perk;
use gambade_core::battle::Charm;
use gambade_files::message;

use crate::services::Services;
use crate::ui::{Control, Row};

/// One line for each, written from its amount.
pub fn describe(perks: &[(Perk, u8)], services: &Services) -> Vec<String> {
    let line = |&(perk, amount): &(Perk, u8)| {
        message!(format!("perk-{}", Perk::NAMED[perk as usize].0), amount = amount)
    };
    perks.iter().map(|perk| services.say(line(perk))).collect()
}

pub fn row<C>(screen: &str, charm: &Charm, command: C, services: &Services) -> Row<C> {
    let name = services.translations().name_of("charm", &charm.id);
    let mut button =
        Control::button(format!("{screen}/charm/{}", charm.id), name.clone(), command).with_icon("charm");
    if let Some(sprite) = services.pack().art.get("charm", &charm.id) {
        button.icon = services.gallery.id_of(sprite);
    }
    Row { help_title: name, help: describe(&charm.perks, services).join("\n"), ..button.into() }
}
