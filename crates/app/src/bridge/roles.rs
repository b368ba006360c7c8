//! The roles that each kind of row has in a list model. A delegate declares them as its required properties.

use gambade_game::ui::{Control, ControlKind, Row};
use gambade_game::view::{
    Fact, Fighter, FloatingText, HeroCard, Line, Marcher, PadView, Spot, Stick, Toast, Tone,
};

use super::page::qobject::Kind;
use super::play::qobject::Tone as QmlTone;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Table {
    pub roles: &'static [&'static str],
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Cell {
    Text(String),
    Number(f64),
    Flag(bool),
    List(Table),
}

pub trait Roles {
    const NAMES: &'static [&'static str];

    fn cells(&self) -> Vec<Cell>;
}

pub fn table<R: Roles>(rows: impl IntoIterator<Item = R>) -> Table {
    Table { roles: R::NAMES, rows: rows.into_iter().map(|row| row.cells()).collect() }
}

fn text(text: &str) -> Cell {
    Cell::Text(text.to_owned())
}

fn number(number: impl Into<f64>) -> Cell {
    Cell::Number(number.into())
}

fn list<R: Roles>(rows: impl IntoIterator<Item = R>) -> Cell {
    Cell::List(table(rows))
}

/// One bit for each, from the lowest.
pub fn bits(flags: &[bool]) -> i32 {
    flags.iter().rev().fold(0, |bits, &flag| bits << 1 | i32::from(flag))
}

macro_rules! roles {
    ($($row:ty as $it:pat => { $($name:literal: $cell:expr),+ $(,)? })+) => {$(
        impl Roles for $row {
            const NAMES: &'static [&'static str] = &[$($name),+];

            fn cells(&self) -> Vec<Cell> {
                let $it = self;
                vec![$($cell),+]
            }
        }
    )+};
}

roles! {
    &Control as control => {
        "controlId": text(control.id.as_str()),
        "kind": number(kind(control.kind).repr),
        "title": text(&control.text),
        "note": text(&control.note),
        "picture": text(&control.icon),
        "tip": text(&control.tooltip),
        "checked": Cell::Flag(control.is_checked),
        "faint": Cell::Flag(control.is_faint),
        "stops": number(control.stops.len() as f64),
        "position": number(control.position as f64),
    }
    &Row as row => { "label": text(&row.label), "help": text(&row.help), "controls": list(&row.controls) }
    &Line as line => { "line": text(&line.text), "lit": Cell::Flag(line.is_lit) }
    &Vec<Line> as lines => { "lines": list(*lines) }
    &Fact as fact => { "name": text(&fact.name), "value": text(&fact.value) }
    &Marcher as marcher => { "idle": text(&marcher.idle), "cheer": text(&marcher.cheer) }
    &Toast as toast => { "message": text(&toast.text), "warns": Cell::Flag(toast.is_warning) }
    (&Spot, &Control) as (spot, control) => {
        "controlId": text(control.id.as_str()),
        "title": text(&control.text),
        "column": number(spot.x as f64),
        "row": number(spot.y as f64),
    }
    &HeroCard as card => {
        "hero": text(&card.name),
        "portrait": text(&card.portrait),
        "healthLabel": text(&card.health_label),
        "health": number(card.health.value),
        "mostHealth": number(card.health.most),
        "manaLabel": text(&card.mana_label),
        "mana": number(card.mana.value),
        "mostMana": number(card.mana.most),
        "stats": list(&card.stats),
        "skills": list(&card.skills),
    }
    &Fighter as fighter => {
        "controlId": text(fighter.control.as_str()),
        "name": text(&fighter.name),
        "letter": Cell::Text(fighter.letter.map(String::from).unwrap_or_default()),
        "hero": Cell::Flag(fighter.is_hero),
        "acting": Cell::Flag(fighter.is_acting),
        "column": number(fighter.x as f64),
        "row": number(fighter.y as f64),
        "stature": number(fighter.height as f64),
        "health": number(fighter.health.value),
        "mostHealth": number(fighter.health.most),
        "mana": number(fighter.mana.value),
        "mostMana": number(fighter.mana.most),
        "charge": number(fighter.charge.value),
        "mostCharge": number(fighter.charge.most),
    }
    (&Fighter, bool) as (fighter, is_past) => {
        "name": text(&fighter.name),
        "hero": Cell::Flag(fighter.is_hero),
        "acting": Cell::Flag(fighter.is_acting),
        "past": Cell::Flag(*is_past),
    }
    &FloatingText as float => {
        "words": text(&float.text),
        "tone": number(tone(float.tone).repr),
        "column": number(float.x as f64),
        "row": number(float.y as f64),
    }
    &Stick as stick => {
        "rawX": number(stick.raw[0]),
        "rawY": number(stick.raw[1]),
        "valueX": number(stick.value[0]),
        "valueY": number(stick.value[1]),
        "deadzone": number(stick.deadzone),
    }
    &PadView as pad => {
        "padName": text(&pad.name),
        "present": Cell::Flag(pad.is_present),
        "sticks": list(&pad.sticks),
        "leftTrigger": number(pad.triggers[0]),
        "rightTrigger": number(pad.triggers[1]),
        "buttons": number(bits(&pad.buttons)),
        "held": text(&pad.held),
    }
}

fn kind(kind: ControlKind) -> Kind {
    match kind {
        ControlKind::Button => Kind::Button,
        ControlKind::Tab => Kind::Tab,
        ControlKind::Switch => Kind::Switch,
        ControlKind::Stepper => Kind::Stepper,
        ControlKind::Slider => Kind::Slider,
        ControlKind::DropDown => Kind::DropDown,
        ControlKind::Field => Kind::Field,
        ControlKind::TextArea => Kind::TextArea,
        ControlKind::Binding => Kind::Binding,
    }
}

fn tone(tone: Tone) -> QmlTone {
    match tone {
        Tone::Harm => QmlTone::Harm,
        Tone::Heal => QmlTone::Heal,
        Tone::Mana => QmlTone::Mana,
        Tone::Word => QmlTone::Word,
        Tone::Alert => QmlTone::Alert,
        Tone::Die => QmlTone::Die,
    }
}
