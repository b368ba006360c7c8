//! The party's sheet, over its bag or the pedlar's wares.

use gambade_core::Cue;
use gambade_core::battle::{Member, Party, Rules, SkillId, level_bonuses};
use gambade_files::message;
use gambade_render::portrait;
use serde_json::{Value, json};

use super::Context;
use super::battle::{describe, name_of};
use crate::game::Command;
use crate::menu::{Control, Kind, Page, Row};

fn item_row(
    context: Context<'_>,
    rules: &Rules,
    (screen, item): (&str, SkillId),
    note: String,
    command: Command,
) -> Row {
    let (id, name) =
        (format!("{screen}/{}", rules[item].id), name_of(context.words, "skill", &rules[item].id));
    let help = [name.clone()].into_iter().chain(describe(context.words, rules, item, "")).collect::<Vec<_>>();
    Row { help: help.join("\n"), ..Control { note, ..Control::new(Kind::Button, id, name, command) }.into() }
}

fn page(context: Context<'_>, screen: &str, (party, rules): (&Party, &Rules), rows: Vec<Row>) -> Page {
    let level = party.level(rules);
    let left = rules.balance.levels.get(usize::from(level) - 1).map_or(0, |needed| needed - party.experience);
    let advice = context.words.get(&format!("{screen}-advice"));
    Page {
        title: context.words.get(&format!("{screen}-title")),
        lines: vec![context.say(message!("party-standing", level = level, left = left, coins = party.coins))],
        rows,
        footer: Row { help: advice, ..context.button(&format!("{screen}/back"), Command::Back).into() },
        hints: context.hints(&format!("hints-{screen}")),
        ..Page::default()
    }
}

pub fn bag(context: Context<'_>, (party, rules): (&Party, &Rules)) -> Page {
    let row = |&(item, count): &(SkillId, u16)| {
        let mut row =
            item_row(context, rules, ("party/item", item), format!("×{count}"), Command::PickHero(item));
        row.controls[0].faint =
            !(0..party.members.len()).any(|member| party.clone().use_item(rules, item, member));
        row
    };
    page(
        context,
        "party",
        (party, rules),
        party.bag.iter().filter(|(_, count)| *count > 0).map(row).collect(),
    )
}

/// Whom to use an item on.
pub fn heroes(context: Context<'_>, (party, rules): (&Party, &Rules), item: SkillId) -> Page {
    let row = |(member, hero): (usize, &Member)| {
        let (id, command) = (&rules[hero.creature].id, Command::Trade(Cue::Use { item, member }));
        let control = Control::new(
            Kind::Button,
            format!("party/hero/{member}"),
            name_of(context.words, "creature", id),
            command,
        );
        Row::from(Control { faint: !party.clone().use_item(rules, item, member), ..control })
    };
    Page { rows: party.members.iter().enumerate().map(row).collect(), ..Page::default() }
}

pub fn shop(context: Context<'_>, (party, rules): (&Party, &Rules), wares: &[(SkillId, u32)]) -> Page {
    let row = |&(item, price): &(SkillId, u32)| {
        let (note, command) =
            (context.say(message!("shop-price", coins = price)), Command::Trade(Cue::Buy { item, price }));
        let mut row = item_row(context, rules, ("shop/item", item), note, command);
        row.controls[0].faint = !party.clone().buy(item, price);
        row.help += &format!("\n{}", context.say(message!("shop-held", count = party.count(item))));
        row
    };
    page(context, "shop", (party, rules), wares.iter().map(row).collect())
}

/// A card for each hero.
pub fn cards(context: Context<'_>, (party, rules): (&Party, &Rules)) -> Value {
    let (level, skill) =
        (party.level(rules), |skill: SkillId| name_of(context.words, "skill", &rules[skill].id));
    let card = |member: &Member| {
        let (hero, most) = (&rules[member.creature], rules[member.creature].at_level(level));
        let (bonus, [to_roll, to_amount]) = (|amount: i16| format!("{amount:+}"), level_bonuses(level));
        let stats = [
            ("armour", hero.armour.to_string()),
            ("accuracy", bonus(hero.accuracy + to_roll)),
            ("magic", bonus(hero.magic + to_amount)),
            ("agility", hero.agility.to_string()),
            ("power", bonus(hero.power + to_amount)),
            ("save", bonus(hero.save + to_roll)),
        ];
        let spells = hero.spells.iter().map(|&(spell, needed)| match needed <= level {
            true => (message!("party-spell", name = skill(spell), cost = rules[spell].cost), true),
            false => (message!("party-spell-later", name = skill(spell), level = needed), false),
        });
        let special = hero.special.map(|special| (message!("party-special", name = skill(special)), true));
        json!({
            "name": name_of(context.words, "creature", &hero.id), "face": portrait(&hero.art),
            "health": [member.health.min(most.0), most.0], "mana": [member.mana.min(most.1), most.1],
            "headings": [context.words.get("battle-health"), context.words.get("battle-mana")],
            "stats": stats.map(|(name, value)| [context.words.get(&format!("party-{name}")), value]),
            "skills": special.into_iter().chain(spells).map(|(text, on)| json!({"text": context.say(text), "on": on})).collect::<Value>(),
        })
    };
    party.members.iter().map(card).collect()
}
