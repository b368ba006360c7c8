//! Reads the properties of what moves, falls, shoots and hides. `docs/makers/levels.md` lists them.

use std::ops::RangeInclusive;

use gambade_core::{
    Brazier, Chaser, Current, Faller, Ghost, Light, ObjectKind, Path, Point, Pointing, RunCommand,
    STEPS_PER_SECOND, Shooter, Water, Wind,
};
use gambade_files::settings::{JsonObject, boolean, number, quote};
use gambade_files::{Message, message};

use super::{Class, Property};
use crate::analysis::{patrol, steps, sub_pixels, text, typed};
use crate::replay::commands::read_step;

type Kind = Result<Option<ObjectKind>, Message>;

/// In tiles a second: as fast as a dash.
const SPEEDS: RangeInclusive<f64> = -30.0..=30.0;
const MOST_GHOST_LINES: usize = 64;
const MOST_GHOST_STEPS: usize = 600;

/// One that is left out is what the editor would have given it.
fn amount(object: &JsonObject, class: &str, name: &str, range: RangeInclusive<f64>) -> Result<f64, Message> {
    let mut properties = Class::named(class).into_iter().flat_map(|class| class.properties);
    let default = match properties.find(|(other, _)| *other == name) {
        Some(&(_, Property::Number(default))) => default,
        _ => 0.0,
    };
    typed(object, name, default, |value| number(value, range))
}

fn speed(tiles_a_second: f64) -> i64 {
    sub_pixels(tiles_a_second / f64::from(STEPS_PER_SECOND))
}

fn velocity(object: &JsonObject, class: &str) -> Result<Point, Message> {
    Ok(Point::new(speed(amount(object, class, "vx", SPEEDS)?), speed(amount(object, class, "vy", SPEEDS)?)))
}

fn moving(name: &str, speed: i64) -> Result<i64, Message> {
    let is_moving = speed.abs() >= self::speed(0.5);
    is_moving
        .then_some(speed)
        .ok_or_else(|| message!("level-property", name = name, cause = message!("level-too-slow")))
}

pub fn wind(object: &JsonObject) -> Kind {
    Ok(Some(ObjectKind::Wind(Wind(velocity(object, "wind")?))))
}

pub fn current(object: &JsonObject) -> Kind {
    Ok(Some(ObjectKind::Current(Current(velocity(object, "current")?))))
}

pub fn water(object: &JsonObject) -> Kind {
    let sink = amount(object, "water", "sink", -20.0..=20.0)?;
    let swim = amount(object, "water", "swim", 1.0..=20.0)?;
    Ok(Some(ObjectKind::Water(Water::new(speed(sink), speed(swim)))))
}

pub fn faller(object: &JsonObject) -> Kind {
    Ok(Some(ObjectKind::Faller(Faller(steps(amount(object, "faller", "warning", 0.2..=10.0)?)))))
}

pub fn shooter(object: &JsonObject) -> Kind {
    let velocity = velocity(object, "shooter")?;
    moving("vx", velocity.x.abs().max(velocity.y.abs()))?;
    let every = amount(object, "shooter", "every", 0.5..=60.0)?;
    let delay = amount(object, "shooter", "delay", 0.0..=60.0)?;
    Ok(Some(ObjectKind::Shooter(Shooter::new(velocity, steps(every), steps(delay)))))
}

pub fn saw(object: &JsonObject) -> Kind {
    let patrol = patrol(object)?;
    Ok(Some(ObjectKind::Saw(Path::new(&[Point::default(), patrol.travel], false, patrol.steps, 0))))
}

fn front(object: &JsonObject, class: &str, name: &str, headings: [Pointing; 2]) -> Kind {
    let velocity = moving(name, speed(amount(object, class, name, SPEEDS)?))?;
    let lead = sub_pixels(amount(object, class, "lead", 3.0..=40.0)?);
    let chaser = Chaser::new(headings[usize::from(velocity > 0)], velocity.abs(), lead);
    Ok(Some(ObjectKind::Chaser(chaser.led_by_boss(typed(object, "boss", false, boolean)?))))
}

pub fn chaser(object: &JsonObject) -> Kind {
    front(object, "chaser", "vx", [Pointing::Left, Pointing::Right])
}

pub fn flood(object: &JsonObject) -> Kind {
    front(object, "flood", "vy", [Pointing::Up, Pointing::Down])
}

pub fn light(object: &JsonObject) -> Kind {
    Ok(Some(ObjectKind::Light(Light(sub_pixels(amount(object, "light", "radius", 1.0..=16.0)?)))))
}

pub fn brazier(object: &JsonObject) -> Kind {
    let mut brazier = Brazier::default();
    brazier.is_lit = typed(object, "lit", false, boolean)?;
    Ok(Some(ObjectKind::Brazier(brazier)))
}

/// Its text is steps as a replay has them, one on each line.
pub fn ghost(object: &JsonObject) -> Kind {
    let text = text(object, "text").unwrap_or_default();
    let lines = text.split(['\n', ';']).map(str::trim).filter(|line| !line.is_empty());
    let read = |(index, line): (usize, &str)| match read_step(line) {
        Some((RunCommand::Step(inputs), count @ 1..=MOST_GHOST_STEPS)) if index < MOST_GHOST_LINES => {
            Ok((inputs, count as u16))
        }
        _ => Err(message!(
            "level-bad-ghost",
            line = quote(&line.into()),
            lines = MOST_GHOST_LINES,
            steps = MOST_GHOST_STEPS
        )),
    };
    let script = lines.enumerate().map(read).collect::<Result<_, _>>();
    let script = script.map_err(|cause| message!("level-property", name = "text", cause = cause))?;
    Ok(Some(ObjectKind::Ghost(Ghost(script))))
}
