//! A run's commands as short lines of text. A step that repeats is written once, with its count.

use gambade_core::battle::{
    Action, BattleOptions, Difficulty, GiftId, List, Order, OutfitChange, Rules, Tactics, Timing,
};
use gambade_core::{MOST_PLAYERS, PlayerInput, RunCommand, TalentInput};
use gambade_files::settings::quote;
use gambade_files::{Message, Problem, message};

use super::movement::AssistsFile;
use super::{Replay, packed};
use crate::fields::Field;

/// Ten hours.
const STEP_LIMIT: usize = 2_160_000;
/// Past this many lines, of up to 65 bytes, the steps are packed.
const READABLE_LINES: usize = 400_000;

pub fn write(cues: &[RunCommand], rules: &Rules, tactics: &Tactics) -> Result<Vec<String>, Message> {
    let line = |same: &[RunCommand]| {
        Ok(match same[0] {
            RunCommand::Step(inputs) => {
                let words = (0..inputs.len()).map(|player| word(inputs[player], inputs.talent(player)));
                words.fold(same.len().to_string(), |line, word| line + " " + &word)
            }
            RunCommand::Order(order) => write_order(order, rules),
            RunCommand::Retry => "retry".into(),
            RunCommand::Assist(assists) => {
                format!("assists {}", serde_json::json!(AssistsFile::from(assists)))
            }
            RunCommand::Use { item, member } => format!("use {member} {}", rules[item].id),
            RunCommand::Buy { item, price } => format!("buy {price} {}", rules[item].id),
            RunCommand::Timed(is_timed) => if is_timed { "timed" } else { "untimed" }.into(),
            RunCommand::BattleOptions(BattleOptions { difficulty, timing, .. }) => {
                format!(
                    "options {} {}",
                    Difficulty::NAMED[difficulty as usize].0,
                    Timing::NAMED[timing as usize].0
                )
            }
            RunCommand::Outfit(change) if let Some(line) = write_outfit(change, tactics) => line,
            other => return Err(message!("replay-bad-cue", cue = format!("{other:?}"))),
        })
    };
    let lines = || cues.chunk_by(|a, b| a == b && matches!(a, RunCommand::Step(_)));
    if lines().count() <= READABLE_LINES {
        return lines().map(line).collect();
    }
    let players =
        |command: &RunCommand| if let RunCommand::Step(inputs) = command { Some(inputs.len()) } else { None };
    let packed_line = |cues: &[RunCommand]| match players(&cues[0]) {
        Some(players) => Ok(format!("steps {players} {}", packed::pack(cues))),
        None => line(cues),
    };
    cues.chunk_by(|a, b| players(a).is_some() && players(a) == players(b)).map(packed_line).collect()
}

fn write_order(order: Order, rules: &Rules) -> String {
    match order {
        Order::Open(List::Magic) => "open magic".into(),
        Order::Open(List::Items) => "open items".into(),
        Order::Choose(Action::Attack) => "attack".into(),
        Order::Choose(Action::Special) => "special".into(),
        Order::Choose(Action::Spell(spell)) => format!("spell {}", rules[spell].id),
        Order::Choose(Action::Item(item)) => format!("item {}", rules[item].id),
        Order::Target(index) => format!("target {index}"),
        Order::Flee => "flee".into(),
        Order::Back => "back".into(),
        Order::Continue => "continue".into(),
        Order::Retry => "fight again".into(),
        Order::GiveUp => "give up".into(),
    }
}

fn read_order(line: &str, rules: &Rules) -> Option<Order> {
    Some(match line.split_once(' ').unwrap_or((line, "")) {
        ("open", "magic") => Order::Open(List::Magic),
        ("open", "items") => Order::Open(List::Items),
        ("attack", "") => Order::Choose(Action::Attack),
        ("special", "") => Order::Choose(Action::Special),
        ("spell", id) => Order::Choose(Action::Spell(rules.skill(id)?)),
        ("item", id) => Order::Choose(Action::Item(rules.item(id)?)),
        ("target", index) => Order::Target(index.parse::<u8>().ok()?.into()),
        ("flee", "") => Order::Flee,
        ("back", "") => Order::Back,
        ("continue", "") => Order::Continue,
        ("fight", "again") => Order::Retry,
        ("give", "up") => Order::GiveUp,
        _ => return None,
    })
}

fn write_outfit(change: OutfitChange, tactics: &Tactics) -> Option<String> {
    let (verb, charm) = match change {
        OutfitChange::Buy(charm) => ("charm", charm),
        OutfitChange::Wear(charm) => ("wear", charm),
        OutfitChange::TakeOff(charm) => ("remove", charm),
        OutfitChange::Choose(gift) => {
            return Some(format!("gift {}", tactics.gifts.get(usize::from(gift.0))?.id));
        }
        _ => return None,
    };
    Some(format!("{verb} {}", tactics.charms.get(usize::from(charm.0))?.id))
}

fn read_options(words: &str) -> Option<BattleOptions> {
    fn find<T: Copy>(named: &[(&str, T)], word: &str) -> Option<T> {
        named.iter().find(|(name, _)| *name == word).map(|(_, value)| *value)
    }
    let (difficulty, timing) = words.split_once(' ')?;
    Some(BattleOptions::new(find(Difficulty::NAMED, difficulty)?, find(Timing::NAMED, timing)?))
}

pub fn check_length(steps: usize, cues: usize) -> Result<(), Message> {
    if steps > STEP_LIMIT {
        Err(message!("replay-too-long", limit = STEP_LIMIT))
    } else if cues > Replay::CUE_LIMIT {
        Err(message!("replay-too-many-cues", limit = Replay::CUE_LIMIT))
    } else {
        Ok(())
    }
}

pub fn read(
    lines: &[String],
    rules: &Rules,
    tactics: &Tactics,
    field: &Field<'_>,
) -> Result<Vec<RunCommand>, Problem> {
    let (mut cues, mut steps) = (Vec::new(), 0_usize);
    for (index, line) in lines.iter().enumerate() {
        let bad = || field.item(index).fault(message!("replay-bad-cue", cue = quote(&line.as_str().into())));
        let mut make_room = |count: usize, is_step: bool, before: usize| {
            steps = steps.saturating_add(if is_step { count } else { 0 });
            check_length(steps, before.saturating_add(count)).map_err(|cause| field.item(index).fault(cause))
        };
        if let Some((players, text)) = line.strip_prefix("steps ").and_then(|rest| rest.split_once(' ')) {
            let players = players.parse().map_err(|_| bad())?;
            make_room(packed::count(text, players).ok_or_else(bad)?, true, cues.len())?;
            packed::unpack(text, players, &mut cues).ok_or_else(bad)?;
        } else {
            let (command, count) = read_line(line, rules, tactics).ok_or_else(bad)?;
            make_room(count, matches!(command, RunCommand::Step(_)), cues.len())?;
            cues.resize(cues.len() + count, command);
        }
    }
    Ok(cues)
}

/// A command and how many times it comes.
fn read_line(line: &str, rules: &Rules, tactics: &Tactics) -> Option<(RunCommand, usize)> {
    if let Some(order) = read_order(line, rules) {
        return Some((RunCommand::Order(order), 1));
    }
    let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
    let numbered =
        || rest.split_once(' ').and_then(|(number, id)| Some((number.parse::<u32>().ok()?, rules.item(id)?)));
    let command = match verb {
        "retry" if rest.is_empty() => RunCommand::Retry,
        "timed" | "untimed" if rest.is_empty() => RunCommand::Timed(verb == "timed"),
        "options" => RunCommand::BattleOptions(read_options(rest)?),
        "charm" => RunCommand::Outfit(OutfitChange::Buy(tactics.charm(rest)?)),
        "wear" => RunCommand::Outfit(OutfitChange::Wear(tactics.charm(rest)?)),
        "remove" => RunCommand::Outfit(OutfitChange::TakeOff(tactics.charm(rest)?)),
        "gift" => {
            let index = tactics.gifts.iter().position(|gift| gift.id == rest)?;
            RunCommand::Outfit(OutfitChange::Choose(GiftId(index as u16)))
        }
        "assists" => RunCommand::Assist(serde_json::from_str::<AssistsFile>(rest).ok()?.into()),
        "use" => numbered().map(|(member, item)| RunCommand::Use { item, member: member as usize })?,
        "buy" => numbered().map(|(price, item)| RunCommand::Buy { item, price })?,
        _ => return read_step(line),
    };
    Some((command, 1))
}

/// Such as `12 100,0,j`: a step, with how many times it comes.
pub fn read_step(line: &str) -> Option<(RunCommand, usize)> {
    let (count, words) =
        line.split_once(' ').filter(|(_, words)| words.split(' ').count() <= MOST_PLAYERS)?;
    Some((RunCommand::Step(words.split(' ').map(input).collect::<Option<_>>()?), count.parse().ok()?))
}

/// One for each of [`packed::buttons`].
const LETTERS: [char; packed::BUTTONS] = ['J', 'j', 'D', 'E', 'T', 't', 'S'];

/// Such as `100,0,Jj`.
fn word(input: PlayerInput, talent: TalentInput) -> String {
    let letters = LETTERS.into_iter().zip(packed::buttons(input, talent));
    let letters: String = letters.filter_map(|(letter, is_on)| is_on.then_some(letter)).collect();
    format!("{},{},{letters}", input.move_x, input.move_y)
}

fn input(word: &str) -> Option<(PlayerInput, TalentInput)> {
    let (x, (y, letters)) = word.split_once(',').and_then(|(x, rest)| Some((x, rest.split_once(',')?)))?;
    let is_known = letters.chars().all(|letter| LETTERS.contains(&letter));
    packed::assemble(x.parse().ok()?, y.parse().ok()?, LETTERS.map(|it| letters.contains(it)))
        .filter(|_| is_known)
}
