//! Says what became of a press, and why a technique missed.

use gambade_core::{GameEvent, Miss, Move, PressOutcome, Technique};
use gambade_files::{Message, message};

use crate::model::Press;
use crate::services::Services;
use crate::view::Line;

/// What became of a press. It is lit if it did what was asked.
pub fn press_line(&Press { asked, outcome, .. }: &Press, services: &Services) -> Line {
    use PressOutcome::{Buffered, Coyote, Fired, OffWall};
    Line::new(
        services.say(press(asked, outcome)),
        matches!(outcome, Fired(_) | Coyote(_) | OffWall(_) | Buffered),
    )
}

pub fn press(asked: Move, outcome: PressOutcome) -> Message {
    let outcome = match outcome {
        PressOutcome::Fired(steps) => message!("fate-fired", steps = steps),
        PressOutcome::Coyote(steps) => message!("fate-coyote", steps = steps),
        PressOutcome::OffWall(steps) => message!("fate-off-wall", steps = steps),
        PressOutcome::Buffered if asked == Move::Dash => message!("fate-dash-buffered"),
        PressOutcome::Buffered => message!("fate-buffered"),
        PressOutcome::Expired => message!("fate-expired"),
        PressOutcome::Replaced => message!("fate-replaced"),
        PressOutcome::NoDashLeft => message!("fate-no-dash"),
        PressOutcome::HeroDown => message!("fate-down"),
    };
    match asked {
        Move::Jump => message!("fate-of-jump", fate = outcome),
        Move::Dash => message!("fate-of-dash", fate = outcome),
    }
}

/// It is lit if the technique worked.
pub fn feat_line(feat: GameEvent, services: &Services) -> Option<Line> {
    match feat {
        GameEvent::Technique(technique) => {
            Some(Line::new(services.say(message!("feat-done", name = name(technique))), true))
        }
        GameEvent::Missed(why) => Some(Line::new(services.say(miss(why)), false)),
        _ => None,
    }
}

fn name(technique: Technique) -> Message {
    message!(format!("technique-{}", technique.name()))
}

pub fn miss(miss: Miss) -> Message {
    match miss {
        Miss::Late(technique, steps) => {
            message!("miss-late", name = name(technique), steps = steps, technique = technique.name())
        }
        Miss::NothingToJumpFrom(Technique::WallBounce) => message!("miss-no-wall"),
        Miss::NothingToJumpFrom(technique) => message!("miss-no-ground", name = name(technique)),
        Miss::NotNow(talent) => message!("miss-not-now", talent = talent.name()),
        Miss::NobodyFree => message!("miss-nobody-free"),
        _ => message!("miss-no-talent"),
    }
}
