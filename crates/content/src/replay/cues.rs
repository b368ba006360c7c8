//! A run's cues as short lines of text. A step that repeats is written once, with its count.

use gambade_core::battle::{Action, List, Order, Rules};
use gambade_core::{Assists, Cue, MOST_PLAYERS, PlayerInput};

const PLAIN: [(&str, Cue); 10] = [
    ("retry", Cue::Retry),
    ("open magic", Cue::Order(Order::Open(List::Magic))),
    ("open items", Cue::Order(Order::Open(List::Items))),
    ("attack", Cue::Order(Order::Choose(Action::Attack))),
    ("special", Cue::Order(Order::Choose(Action::Special))),
    ("flee", Cue::Order(Order::Flee)),
    ("back", Cue::Order(Order::Back)),
    ("continue", Cue::Order(Order::Continue)),
    ("fight again", Cue::Order(Order::Retry)),
    ("give up", Cue::Order(Order::GiveUp)),
];

pub fn write(cues: &[Cue], rules: &Rules) -> Vec<String> {
    let line = |same: &[Cue]| match same[0] {
        Cue::Step(inputs) => {
            inputs.iter().fold(same.len().to_string(), |line, input| line + " " + &word(input))
        }
        Cue::Order(Order::Choose(Action::Spell(spell))) => format!("spell {}", rules[spell].id),
        Cue::Order(Order::Choose(Action::Item(item))) => format!("item {}", rules[item].id),
        Cue::Order(Order::Target(rank)) => format!("target {rank}"),
        Cue::Assist(assists) => format!("assists {}", serde_json::json!(assists)),
        Cue::Use { item, member } => format!("use {member} {}", rules[item].id),
        Cue::Buy { item, price } => format!("buy {price} {}", rules[item].id),
        cue => PLAIN.iter().find(|(_, plain)| *plain == cue).expect("every cue has a name").0.to_owned(),
    };
    cues.chunk_by(|a, b| a == b && matches!(a, Cue::Step(_))).map(line).collect()
}

/// A cue and how many times it comes.
pub fn read(line: &str, rules: &Rules) -> Option<(Cue, usize)> {
    if let Some((_, cue)) = PLAIN.iter().find(|(name, _)| *name == line) {
        return Some((*cue, 1));
    }
    let (verb, rest) = line.split_once(' ')?;
    let numbered =
        || rest.split_once(' ').and_then(|(number, id)| Some((number.parse::<u32>().ok()?, rules.item(id)?)));
    let cue = match verb {
        "spell" => Cue::Order(Order::Choose(Action::Spell(rules.skill(rest)?))),
        "item" => Cue::Order(Order::Choose(Action::Item(rules.item(rest)?))),
        "target" => Cue::Order(Order::Target(rest.parse::<u8>().ok()?.into())),
        "assists" => Cue::Assist(serde_json::from_str::<Assists>(rest).ok()?),
        "use" => numbered().map(|(member, item)| Cue::Use { item, member: member as usize })?,
        "buy" => numbered().map(|(price, item)| Cue::Buy { item, price })?,
        count if rest.split(' ').count() <= MOST_PLAYERS => {
            return Some((
                Cue::Step(rest.split(' ').map(input).collect::<Option<_>>()?),
                count.parse().ok()?,
            ));
        }
        _ => return None,
    };
    Some((cue, 1))
}

/// Such as `100,0,Jj`.
fn word(input: &PlayerInput) -> String {
    let held = [input.jump_pressed, input.jump_held, input.dash_pressed, input.interact_pressed];
    let letters: String = "JjDE".chars().zip(held).filter_map(|(letter, on)| on.then_some(letter)).collect();
    format!("{},{},{letters}", input.move_x, input.move_y)
}

fn input(word: &str) -> Option<PlayerInput> {
    let (x, (y, letters)) = word.split_once(',').and_then(|(x, rest)| Some((x, rest.split_once(',')?)))?;
    let axis =
        |text: &str| text.parse().ok().filter(|axis| (-PlayerInput::FULL..=PlayerInput::FULL).contains(axis));
    let [jump_pressed, jump_held, dash_pressed, interact_pressed] =
        ['J', 'j', 'D', 'E'].map(|it| letters.contains(it));
    let input = PlayerInput {
        move_x: axis(x)?,
        move_y: axis(y)?,
        jump_pressed,
        jump_held,
        dash_pressed,
        interact_pressed,
    };
    letters.chars().all(|letter| "JjDE".contains(letter)).then_some(input)
}
