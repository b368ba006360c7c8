//! A level's medals, as its results and its records show them, and the ghosts to race for them.

use std::sync::Arc;

use gambade_content::{Pack, PackLevel, Picture, Sprite};
use gambade_core::{Medal, MedalTimes};
use gambade_files::{Message, message};

use super::dialogs::load;
use super::{Transition, level};
use crate::format::clock;
use crate::model::LevelRef;
use crate::services::Services;
use crate::ui::Control;

/// Of a medal, and from one to the next, in pixels.
const SIDE: usize = 16;
const PITCH: usize = 22;

fn level_in<'a>(pack: &'a Pack, level: &LevelRef) -> Option<&'a PackLevel> {
    pack.level(level.path())
}

pub fn times(level: &LevelRef, services: &Services) -> Option<MedalTimes> {
    level_in(services.pack(), level)?.medals
}

/// The three side by side. Frame N has the first N of them won.
pub fn sprite(pack: &Pack) -> Arc<Sprite> {
    let frame = |won: usize| {
        Picture::from_fn(2 * PITCH + SIDE, SIDE, |x, y| {
            let name = if x / PITCH < won { Medal::ALL[x / PITCH].name() } else { "none" };
            pack.art.frame("medal", name, 0).pixel(x % PITCH, y)
        })
    };
    Sprite::new((0..=Medal::ALL.len()).map(frame).collect())
}

pub fn count(times: MedalTimes, steps: u32) -> usize {
    times.earned(steps).map_or(0, |medal| medal as usize + 1)
}

/// What is left to aim for, after a best time of this many steps.
pub fn aim(times: MedalTimes, steps: u32) -> Message {
    match times.next(steps) {
        Some(medal) => message!("medals-next", medal = medal.name(), time = clock(times.of(medal))),
        None => message!("medals-all"),
    }
}

/// To race the ghost of the next medal, or of the gold once all are won. Bronze has none of its own.
pub fn race_button<C>(
    times: MedalTimes,
    steps: u32,
    command: impl FnOnce(Medal) -> C,
    services: &Services,
) -> Control<C> {
    let medal = times.next(steps).unwrap_or(Medal::Gold).max(Medal::Silver);
    let text = services.say(message!("medals-race", medal = medal.name()));
    Control::button("records/race-medal", text, command(medal)).with_icon("ghost")
}

pub fn race(level: LevelRef, medal: Medal, services: &mut Services) -> Transition {
    let (pack, id) = (services.pack().clone(), level_in(services.pack(), &level).map(|it| it.id.clone()));
    load(
        services,
        move |_| pack.ghost(&id?, medal),
        |ghost, services| {
            let ghost = ghost.and_then(|ghost| services.report(ghost));
            let is_of_this_level =
                |ghost: &_| level.load(services.pack()).is_ok_and(|now| now.is_comparable_to(ghost));
            let ghost = ghost.filter(is_of_this_level);
            if ghost.is_none() {
                services.tell(message!("medals-no-ghost"));
            }
            level::start(level, ghost.map(Arc::new), services)
        },
    )
}
