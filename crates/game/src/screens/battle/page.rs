//! The choices that each state of a battle offers.

use gambade_core::battle::{
    Action, Aim, Battle, Blow, Gesture, List, Order, Rewards, Rules, SkillId, State, Unavailable,
};
use gambade_files::message;

use super::Command;
use super::commander::Commander;
use super::text::BattleText;
use crate::model::Fight;
use crate::services::Services;
use crate::ui::{Control, ControlId, Page, Row};

/// A hero's menu, in its order. The party's commands and Flee follow.
const MENU: [Order; 4] = [
    Order::Choose(Action::Attack),
    Order::Open(List::Magic),
    Order::Open(List::Items),
    Order::Choose(Action::Special),
];

/// Its name in control ids and messages, and its icon.
fn name_and_icon(order: Order) -> (&'static str, &'static str) {
    match order {
        Order::Choose(Action::Attack) => ("attack", "attack"),
        Order::Open(List::Magic) | Order::Choose(Action::Spell(_)) => ("magic", "magic"),
        Order::Open(List::Items) | Order::Choose(Action::Item(_)) => ("items", "items"),
        Order::Choose(Action::Special) => ("special", "special"),
        Order::Flee => ("flee", "flee"),
        Order::Target(_) => ("target", "next"),
        Order::Back => ("back", "back"),
        Order::Continue => ("continue", "next"),
        Order::Retry => ("retry", "retry"),
        Order::GiveUp => ("give-up", "flee"),
    }
}

pub fn control_id(order: Order, rules: &Rules) -> ControlId {
    let (name, _) = name_and_icon(order);
    ControlId::from(match order {
        Order::Choose(Action::Spell(skill) | Action::Item(skill)) => {
            format!("battle/{name}/{}", rules[skill].id)
        }
        Order::Target(index) => format!("battle/{name}/{index}"),
        _ => format!("battle/{name}"),
    })
}

/// The hero's own index, if they have chosen a command that is for them alone.
pub fn foregone_target(battle: &Battle) -> Option<usize> {
    let State::Selection(selection) = battle.state() else { return None };
    let is_command = battle.arena().tactics().commands.contains(&selection.skill);
    let is_foregone = is_command && battle.rules()[selection.skill].aim == Aim::Oneself;
    battle.arena().actor().map(|(hero, _)| hero).filter(|_| is_foregone)
}

/// Says how to time the blow. Its button is for the mouse and for screen readers.
fn press_row(blow: Blow, text: BattleText<'_>) -> Row<Command> {
    let (arena, gesture) = (text.battle.arena(), Gesture::NAMED[blow.gesture as usize].0);
    let gain = match blow.is_defence {
        true => message!("battle-press-softens", percent = arena.softening()),
        false => message!("battle-press-adds", bonus = i32::from(arena.timed_bonus())),
    };
    let name = text.say(message!("battle-press", gesture = if blow.is_defence { "parry" } else { gesture }));
    Row {
        help_title: text.skill(blow.plan.skill),
        help: [message!("battle-press-help", gesture = gesture), gain].map(|line| text.say(line)).join("\n"),
        ..Control::button("battle/press", name, Command::Press).with_icon("timing").into()
    }
}

pub fn build(fight: &Fight, is_watched: bool, services: &Services) -> Page<Command> {
    let battle = &*fight.battle();
    let text = BattleText { translations: services.translations(), battle };
    let menus = Menus { text, hero: battle.arena().actor().map_or(0, |(hero, _)| hero) };
    let name = text.name(battle.blow().map_or(menus.hero, |blow| blow.hero));
    let title = match Commander::now(battle, services) {
        Commander::Anyone => name,
        Commander::Pad(id) => text.say(message!("battle-commander", name = name, number = id.index() + 1)),
        Commander::Player(player) => text.say(message!("battle-player", name = name, number = player + 1)),
    };
    let choosing = |rows, footer| Page { title, rows, footer, ..Page::default() };
    let telling = |title, lines, orders: &[Order]| Page {
        title,
        lines,
        rows: Row::column(orders.iter().map(|&order| menus.button(order))),
        ..Page::default()
    };
    let back = || Row::from(menus.button(Order::Back));
    let page = match battle.state() {
        State::Menu(menu) => match menu.list {
            None => {
                let commands =
                    battle.arena().tactics().commands.iter().map(|&it| Order::Choose(Action::Spell(it)));
                let orders = MENU.into_iter().chain(commands).chain([Order::Flee]);
                choosing(orders.filter_map(|order| menus.command(order)).collect(), Row::default())
            }
            Some(list) => choosing(menus.entries(list), back()),
        },
        State::Selection(selection) => choosing(menus.targets(selection.skill), back()),
        State::Dialogue(dialogue) => {
            let line = &battle.rules()[battle.arena().encounter()].lines[dialogue.line];
            telling(
                text.creature(line.speaker),
                vec![services.translations().content(&line.text)],
                &[Order::Continue],
            )
        }
        State::Victory(victory) => {
            let (arena, (before, after)) = (battle.arena(), victory.rewards.levels);
            let is_due = arena.setup().outfit.gifts_due(arena.party(), battle.rules(), arena.tactics()) > 0;
            let encounter = &battle.rules()[arena.encounter()];
            let title = match encounter.can_flee {
                true => message!("battle-victory"),
                false => message!(
                    "battle-triumph",
                    name = services.translations().name_of("encounter", &encounter.id)
                ),
            };
            let mut page = telling(services.say(title), spoils(text, &victory.rewards), &[Order::Continue]);
            if after > before && is_due && fight.play().is_some() && !is_watched {
                page.rows.push(services.button("battle/gift", "gift", Command::Gift).into());
            }
            page
        }
        State::Lost(_) => telling(
            services.text("battle-defeat"),
            vec![services.text("battle-defeat-advice")],
            &[Order::Retry, Order::GiveUp],
        ),
        _ if let Some(blow) = battle.blow().filter(|_| !is_watched) => {
            choosing(vec![press_row(blow, text)], Row::default())
        }
        _ => Page::default(),
    };
    let hints = services.prompts().hints(match battle.blow() {
        Some(_) => "hints-battle-press",
        None if page.footer.controls.is_empty() => "hints-battle",
        None => "hints-battle-back",
    });
    Page { corner: Some(services.button("game/pause", "pause", Command::Pause)), hints, ..page }
}

/// The rows for the hero whose turn it is.
#[derive(Clone, Copy)]
struct Menus<'a> {
    text: BattleText<'a>,
    hero: usize,
}

impl Menus<'_> {
    fn is_command(self, skill: SkillId) -> bool {
        self.text.battle.arena().tactics().commands.contains(&skill)
    }

    fn button(self, order: Order) -> Control<Command> {
        let (name, icon) = name_and_icon(order);
        let icon = match order {
            Order::Choose(Action::Spell(skill)) if self.is_command(skill) => {
                if self.text.battle.rules()[skill].aim == Aim::Foe { "feint" } else { "defend" }
            }
            _ => icon,
        };
        let text = match order {
            Order::Choose(Action::Spell(skill) | Action::Item(skill)) => self.text.skill(skill),
            Order::Target(index) => self.text.name(index),
            _ => self.text.translations.get(&format!("battle-{name}")),
        };
        Control::button(control_id(order, self.text.battle.rules()), text, Command::Order(order))
            .with_icon(icon)
    }

    /// `None` if the hero has no such thing.
    fn command(self, order: Order) -> Option<Row<Command>> {
        let (rules, arena, button) = (self.text.battle.rules(), self.text.battle.arena(), self.button(order));
        let get = |id| self.text.translations.get(id);
        match order {
            Order::Choose(wanted) => arena
                .actions(rules, self.hero)
                .find(|(action, _)| *action == wanted)
                .map(|known| self.action(known)),
            Order::Open(list) => {
                let names: Vec<String> = self.entries(list).into_iter().map(|row| row.help_title).collect();
                (!names.is_empty()).then(|| Row {
                    help_title: button.text.clone(),
                    help: names.join(", "),
                    ..button.into()
                })
            }
            Order::Target(_) | Order::Back | Order::Continue | Order::Retry | Order::GiveUp => None,
            Order::Flee => {
                let flight = arena.flight(rules, self.hero);
                let about =
                    |check| self.text.say(self.text.roll_needed(check)) + "\n" + &get("battle-flight-cost");
                let note = flight.map(|check| self.text.percent(check.ways_to_succeed())).unwrap_or_default();
                Some(Row {
                    help_title: button.text.clone(),
                    help: flight.map_or(get("battle-no-flight"), about),
                    ..Control { note, is_faint: flight.is_none(), ..button }.into()
                })
            }
        }
    }

    fn action(self, (action, skill): (Action, SkillId)) -> Row<Command> {
        let (rules, arena) = (self.text.battle.rules(), self.text.battle.arena());
        let refusal = arena.allows(rules, self.hero, action).err();
        let reason = refusal.map(|refusal| match refusal {
            Unavailable::NoMana => "battle-no-mana",
            Unavailable::NotCharged => "battle-not-charged",
            _ => "battle-no-target",
        });
        let note = match action {
            Action::Attack => String::new(),
            Action::Spell(_) if self.is_command(skill) && rules[skill].cost == 0 => String::new(),
            Action::Spell(_) => self.text.say(message!("battle-cost", amount = rules[skill].cost)),
            Action::Item(_) => format!("×{}", arena.party().count(skill)),
            Action::Special => {
                format!("{}/{}", arena.fighters()[self.hero].charge, rules.balance.full_charge)
            }
        };
        let help =
            self.text.describe(skill).into_iter().chain(reason.map(|id| self.text.translations.get(id)));
        Row {
            help_title: self.text.skill(skill),
            help: help.collect::<Vec<_>>().join("\n"),
            ..Control { note, is_faint: refusal.is_some(), ..self.button(Order::Choose(action)) }.into()
        }
    }

    fn entries(self, list: List) -> Vec<Row<Command>> {
        let is_listed = |(action, skill): &(Action, SkillId)| {
            matches!((list, action), (List::Magic, Action::Spell(_)) | (List::Items, Action::Item(_)))
                && !self.is_command(*skill)
        };
        let actions = self.text.battle.arena().actions(self.text.battle.rules(), self.hero);
        actions.filter(is_listed).map(|known| self.action(known)).collect()
    }

    /// A skill that reaches a whole side still lists each target, for its odds. Any of them confirms all.
    fn targets(self, skill: SkillId) -> Vec<Row<Command>> {
        let (text, rules, arena) = (self.text, self.text.battle.rules(), self.text.battle.arena());
        let heading =
            if matches!(rules[skill].aim, Aim::Foes | Aim::Allies) { "battle-on-all" } else { "battle-on" };
        let target = |index: usize| {
            let odds = arena.odds(rules, self.hero, skill, index);
            let timed = arena.timed_odds(rules, self.hero, skill, index);
            let details = Some(text.odds_in_full(odds, timed)).filter(|lines| !lines.is_empty());
            let lines = details.unwrap_or_else(|| text.describe(skill)).into_iter().chain(text.about(index));
            Row {
                help_title: text.say(message!(heading, skill = text.skill(skill), name = text.name(index))),
                help: lines.collect::<Vec<_>>().join("\n"),
                ..Control {
                    note: text.odds_in_brief(odds, timed),
                    icon: String::new(),
                    ..self.button(Order::Target(index))
                }
                .into()
            }
        };
        arena.candidates(self.hero, &rules[skill]).map(target).collect()
    }
}

fn spoils(text: BattleText<'_>, rewards: &Rewards) -> Vec<String> {
    let (rules, party, (before, after)) = (text.battle.rules(), text.battle.arena().party(), rewards.levels);
    let spells = party.members.iter().flat_map(|member| &rules[member.creature].spells);
    let learnt = spells.filter(|(_, level)| (before + 1..=after).contains(level)).map(|(spell, _)| *spell);
    let listed = |id: &str, skills: Vec<SkillId>| {
        let names: Vec<String> = skills.into_iter().map(|skill| text.skill(skill)).collect();
        (!names.is_empty()).then(|| message!(id, list = names.join(", ")))
    };
    let to_next =
        rules.balance.levels.get(usize::from(after) - 1).map_or(0, |needed| needed - party.experience);
    let lines = [
        Some(message!(
            "battle-experience",
            amount = rewards.experience,
            left = to_next,
            coins = rewards.coins
        )),
        (after > before).then(|| message!("battle-level-up", level = after)),
        listed("battle-learnt", learnt.collect()),
        listed("battle-loot", rewards.loot.clone()),
        rewards.charm.map(|charm| {
            let id = &text.battle.arena().tactics().charms[usize::from(charm.0)].id;
            message!("hud-charm", charm = text.translations.name_of("charm", id))
        }),
    ];
    lines.into_iter().flatten().map(|line| text.say(line)).collect()
}
