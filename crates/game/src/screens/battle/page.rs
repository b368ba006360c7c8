//! The choices that each state of a battle offers.

use gambade_core::battle::{Action, Aim, List, Order, Rewards, SkillId, State, Unavailable};
use gambade_files::message;

use super::Telling;
use crate::game::{Command, Commander};
use crate::menu::{Control, Kind, Page, Row};
use crate::screens::Context;

pub fn page(context: Context<'_>, telling: Telling<'_>, commander: Commander) -> Page {
    let (battle, button) = (telling.battle, |id, order| Row::from(context.button(id, Command::Order(order))));
    let hero = battle.arena().actor().map_or(0, |(hero, _)| hero);
    let whose_turn = match (commander, telling.name(hero)) {
        (Commander::Anyone, name) => name,
        (Commander::Pad(id), name) => {
            telling.say(message!("battle-commander", name = name, number = id.index() + 1))
        }
        (Commander::Player(player), name) => {
            telling.say(message!("battle-player", name = name, number = player + 1))
        }
    };
    let choosing = |rows, footer| Page { title: whose_turn.clone(), rows, footer, ..Page::default() };
    let back = || button("battle/back", Order::Back);
    let page = match battle.state() {
        State::Menu(menu) => match menu.list {
            None => choosing(commands(telling, hero), Row::default()),
            Some(list) => choosing(entries(telling, hero, list), back()),
        },
        State::Selection(selection) => choosing(targets(telling, hero, selection.skill), back()),
        State::Dialogue(dialogue) => {
            let line = &battle.rules()[battle.arena().encounter()].lines[dialogue.line];
            let (title, lines) = (telling.creature(line.speaker), vec![context.words.get(&line.text)]);
            Page { title, lines, rows: vec![button("battle/continue", Order::Continue)], ..Page::default() }
        }
        State::Victory(victory) => {
            let (title, lines) = (context.words.get("battle-victory"), spoils(telling, &victory.rewards));
            Page { title, lines, rows: vec![button("battle/continue", Order::Continue)], ..Page::default() }
        }
        State::Lost(_) => Page {
            title: context.words.get("battle-defeat"),
            lines: vec![context.words.get("battle-defeat-advice")],
            rows: vec![button("battle/retry", Order::Retry), button("battle/give-up", Order::GiveUp)],
            ..Page::default()
        },
        _ => Page::default(),
    };
    let hints =
        context.hints(if page.footer.controls.is_empty() { "hints-battle" } else { "hints-battle-back" });
    Page { corner: Some(context.button("game/pause", Command::Open(crate::Screen::Pause))), hints, ..page }
}

fn row(id: String, text: String, note: String, order: Order, faint: bool, help: Vec<String>) -> Row {
    let control = Control { note, faint, ..Control::new(Kind::Button, id, text, Command::Order(order)) };
    Row { help: help.join("\n"), ..control.into() }
}

fn action_row(
    telling: Telling<'_>,
    hero: usize,
    (action, skill): (Action, SkillId),
    id: String,
    text: String,
    note: String,
) -> Row {
    let refusal = telling.battle.arena().allows(telling.battle.rules(), hero, action).err();
    let reason = refusal.map(|refusal| match refusal {
        Unavailable::NoMana => "battle-no-mana",
        Unavailable::NotCharged => "battle-not-charged",
        _ => "battle-no-target",
    });
    let help = [telling.skill(skill)]
        .into_iter()
        .chain(telling.describe(skill))
        .chain(reason.map(|id| telling.words.get(id)));
    row(id, text, note, Order::Choose(action), refusal.is_some(), help.collect())
}

fn commands(telling: Telling<'_>, hero: usize) -> Vec<Row> {
    let (rules, arena, get) =
        (telling.battle.rules(), telling.battle.arena(), |id: &str| telling.words.get(id));
    let direct = |wanted: Action, name: &str, note: String| {
        let known = arena.actions(rules, hero).find(|(action, _)| *action == wanted)?;
        Some(action_row(telling, hero, known, format!("battle/{name}"), get(&format!("battle-{name}")), note))
    };
    let list = |list: List, name: &str| {
        let names: Vec<String> =
            entries(telling, hero, list).into_iter().map(|row| row.controls[0].text.clone()).collect();
        let (text, order) = (get(&format!("battle-{name}")), Order::Open(list));
        (!names.is_empty()).then(|| {
            row(
                format!("battle/{name}"),
                text.clone(),
                String::new(),
                order,
                false,
                vec![text, names.join(", ")],
            )
        })
    };
    let flight = arena.flight(rules, hero);
    let about_flight = flight.map_or(get("battle-no-flight"), |check| {
        telling.say(telling.roll_needed(check)) + "\n" + &get("battle-flight-cost")
    });
    let chance = flight.map(|check| telling.percent(check.ways_to_succeed())).unwrap_or_default();
    let rows = [
        direct(Action::Attack, "attack", String::new()),
        list(List::Magic, "magic"),
        list(List::Items, "items"),
        direct(
            Action::Special,
            "special",
            format!("{}/{}", arena.fighters()[hero].charge, rules.balance.full_charge),
        ),
        Some(row(
            "battle/flee".into(),
            get("battle-flee"),
            chance,
            Order::Flee,
            flight.is_none(),
            vec![get("battle-flee"), about_flight],
        )),
    ];
    rows.into_iter().flatten().collect()
}

fn entries(telling: Telling<'_>, hero: usize, list: List) -> Vec<Row> {
    let (rules, arena) = (telling.battle.rules(), telling.battle.arena());
    let entry = |(action, skill): (Action, SkillId)| {
        let (name, note) = match (list, action) {
            (List::Magic, Action::Spell(_)) => {
                ("magic", telling.say(message!("battle-cost", amount = rules[skill].cost)))
            }
            (List::Items, Action::Item(_)) => ("items", format!("×{}", arena.party().count(skill))),
            _ => return None,
        };
        Some(action_row(
            telling,
            hero,
            (action, skill),
            format!("battle/{name}/{}", rules[skill].id),
            telling.skill(skill),
            note,
        ))
    };
    arena.actions(rules, hero).filter_map(entry).collect()
}

/// A skill that reaches a whole side still lists each target, for its odds. Any of them confirms all.
fn targets(telling: Telling<'_>, hero: usize, skill: SkillId) -> Vec<Row> {
    let (rules, arena) = (telling.battle.rules(), telling.battle.arena());
    let target = |rank: usize| {
        let (odds, name) = (arena.odds(rules, hero, skill, rank), telling.name(rank));
        let id =
            if matches!(rules[skill].aim, Aim::Foes | Aim::Allies) { "battle-on-all" } else { "battle-on" };
        let details = Some(telling.odds_in_full(skill, rank, odds)).filter(|lines| !lines.is_empty());
        let heading = telling.say(message!(id, skill = telling.skill(skill), name = &name));
        let help = [heading].into_iter().chain(details.unwrap_or_else(|| telling.describe(skill)));
        row(
            format!("battle/target/{rank}"),
            name,
            telling.odds_in_brief(odds),
            Order::Target(rank),
            false,
            help.collect(),
        )
    };
    arena.candidates(hero, &rules[skill]).map(target).collect()
}

fn spoils(telling: Telling<'_>, rewards: &Rewards) -> Vec<String> {
    let (rules, party, (before, after)) =
        (telling.battle.rules(), telling.battle.arena().party(), rewards.levels);
    let spells = party.members.iter().flat_map(|member| &rules[member.creature].spells);
    let learnt = spells.filter(|(_, level)| (before + 1..=after).contains(level)).map(|(spell, _)| *spell);
    let listed = |id: &str, skills: Vec<SkillId>| {
        let names: Vec<String> = skills.into_iter().map(|skill| telling.skill(skill)).collect();
        (!names.is_empty()).then(|| message!(id, list = names.join(", ")))
    };
    let to_next =
        rules.balance.levels.get(usize::from(after) - 1).map_or(0, |needed| needed - party.experience);
    let lines = [
        Some(message!("battle-experience", amount = rewards.experience, left = to_next)),
        (after > before).then(|| message!("battle-level-up", level = after)),
        listed("battle-learnt", learnt.collect()),
        listed("battle-loot", rewards.loot.clone()),
    ];
    lines.into_iter().flatten().map(|line| telling.say(line)).collect()
}
