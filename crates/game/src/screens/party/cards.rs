//! What the bag and the pedlar's stall both show: a card for each hero, and a row for each item.

use gambade_core::battle::{Member, Party, Rules, SkillId, level_bonuses};
use gambade_core::{Perk, Perks};
use gambade_files::message;

use crate::model::PartyRef;
use crate::screens::battle::describe;
use crate::screens::story::portrait;
use crate::services::Services;
use crate::ui::{Control, Page, Row};
use crate::view::{Fact, Gauge, Line, Scene};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct HeroCard {
    pub name: String,
    pub portrait: String,
    pub health: Gauge,
    pub mana: Gauge,
    pub health_label: String,
    pub mana_label: String,
    pub stats: Vec<Fact>,
    /// Those that are learnt are lit.
    pub skills: Vec<Line>,
}

/// With no row yet. It says the messages of `screen`.
pub fn page<C>(screen: &str, party: &Party, rules: &Rules, back: C, services: &Services) -> Page<C> {
    let level = party.level(rules);
    let left = rules.balance.levels.get(usize::from(level) - 1).map_or(0, |needed| needed - party.experience);
    let back = services.button(&format!("{screen}/back"), "back", back);
    Page {
        title: services.text(&format!("{screen}-title")),
        lines: vec![services.say(message!(
            "party-standing",
            level = level,
            left = left,
            coins = party.coins
        ))],
        footer: Row { help: services.text(&format!("{screen}-advice")), ..back.into() },
        hints: services.prompts().hints(&format!("hints-{screen}")),
        ..Page::default()
    }
}

pub fn item_row<C>(screen: &str, rules: &Rules, item: SkillId, command: C, services: &Services) -> Row<C> {
    let name = services.translations().name_of("skill", &rules[item].id);
    let mut button = Control::button(format!("{screen}/item/{}", rules[item].id), name.clone(), command)
        .with_icon("items");
    if let Some(sprite) = services.pack().art.get("ware", &rules[item].id) {
        button.icon = services.gallery.id_of(sprite);
    }
    Row {
        help_title: name,
        help: describe(services.translations(), rules, item, "").join("\n"),
        ..button.into()
    }
}

pub fn scene(party: &PartyRef, services: &Services) -> Scene {
    let ((party, rules), (outfit, tactics)) = (party.get(services), party.outfit(services));
    let perks = outfit.perks(&tactics);
    let card = |member: &Member| {
        let mut card = card(member, party.level(&rules), &rules, &perks, services);
        let talent =
            tactics.traits(member.creature).talent.map(|it| message!(format!("talent-{}", it.name())));
        card.skills.splice(..0, talent.map(|talent| Line::new(services.say(talent), true)));
        card
    };
    Scene::Party(party.members.iter().map(card).collect())
}

fn card(member: &Member, level: u8, rules: &Rules, perks: &Perks, services: &Services) -> HeroCard {
    let skill = |skill: SkillId| services.translations().name_of("skill", &rules[skill].id);
    let hero = &rules[member.creature];
    let (most_health, most_mana) = hero.at_level(level);
    let [to_roll, to_amount] = level_bonuses(level);
    let extra = |perk| i16::from(perks[perk]);
    let stats = [
        ("armour", (hero.armour + extra(Perk::Armour)).to_string()),
        ("accuracy", format!("{:+}", hero.accuracy + to_roll + extra(Perk::Accuracy))),
        ("magic", format!("{:+}", hero.magic + to_amount + extra(Perk::Magic))),
        ("agility", (hero.agility + u16::from(perks[Perk::Agility])).to_string()),
        ("power", format!("{:+}", hero.power + to_amount + extra(Perk::Power))),
        ("save", format!("{:+}", hero.save + to_roll + extra(Perk::Save))),
    ];
    let special = hero.special.map(|special| (message!("party-special", name = skill(special)), true));
    let spells = hero.spells.iter().map(|&(spell, needed)| match needed <= level {
        true => (message!("party-spell", name = skill(spell), cost = rules[spell].cost), true),
        false => (message!("party-spell-later", name = skill(spell), level = needed), false),
    });
    HeroCard {
        name: services.translations().name_of("creature", &hero.id),
        portrait: portrait(&hero.id, services),
        health: Gauge { value: member.health.min(most_health), most: most_health },
        mana: Gauge { value: member.mana.min(most_mana), most: most_mana },
        health_label: services.text("battle-health"),
        mana_label: services.text("battle-mana"),
        stats: stats
            .map(|(name, value)| Fact { name: services.text(&format!("party-{name}")), value })
            .into(),
        skills: special
            .into_iter()
            .chain(spells)
            .map(|(text, is_learnt)| Line::new(services.say(text), is_learnt))
            .collect(),
    }
}
