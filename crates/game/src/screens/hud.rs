//! What is written over a level.

use gambade_core::{Fate, Kind, Move, STEPS_PER_SECOND};
use gambade_files::{Message, message};
use gambade_hmi::gambade::GameAction;
use serde_json::{Value, json};

use super::Context;
use super::menus::level_name;
use crate::game::Command;
use crate::menu::Page;
use crate::options::Setting;
use crate::play::Play;
use crate::words::Caption;

/// How long the level's name and a press's fate stay on screen.
const LINGER: u32 = 3 * STEPS_PER_SECOND;

pub fn page(context: Context<'_>) -> Page {
    Page { corner: Some(context.button("game/pause", Command::Back)), ..Page::default() }
}

pub fn scene(context: Context<'_>, play: &Play) -> Value {
    let now = play.world.steps();
    let prompt =
        |id| Caption::of(&context.say(message!(id, interact = context.action_cap(GameAction::Interact))));
    let caption = match play.world.within_reach(&play.map.level).map(|id| &play.map.level.thing(id).kind) {
        Some(Kind::Sign(text)) => context.sign(text),
        Some(Kind::Chest { .. }) => prompt("hud-chest"),
        Some(Kind::Switch(_)) => prompt("hud-switch"),
        _ => Caption::default(),
    };
    let shown =
        |&&(.., at): &&(Move, Fate, u32)| context.options.is_on(Setting::PressOverlay) && now < at + LINGER;
    json!({
        "caption": caption,
        "name": if now < LINGER { level_name(context, &play.map.name) } else { String::new() },
        "keys": if play.world.keys() > 0 { context.say(message!("hud-keys", count = play.world.keys())) } else { String::new() },
        "presses": play.presses.iter().filter(shown).map(|&(asked, fate, _)| press(context, asked, fate)).collect::<Value>(),
    })
}

/// What became of a press, and whether it did what was asked.
pub fn press(context: Context<'_>, asked: Move, fate: Fate) -> Value {
    let fired = matches!(fate, Fate::Fired(_) | Fate::Coyote(_) | Fate::OffWall(_) | Fate::Buffered);
    json!({"text": context.say(explain(asked, fate)), "on": fired})
}

pub fn explain(asked: Move, fate: Fate) -> Message {
    let fate = match fate {
        Fate::Fired(steps) => message!("fate-fired", steps = steps),
        Fate::Coyote(steps) => message!("fate-coyote", steps = steps),
        Fate::OffWall(steps) => message!("fate-off-wall", steps = steps),
        Fate::Buffered => message!("fate-buffered"),
        Fate::Expired => message!("fate-expired"),
        Fate::Replaced => message!("fate-replaced"),
        Fate::NoDashLeft => message!("fate-no-dash"),
        Fate::HeroDown => message!("fate-down"),
    };
    match asked {
        Move::Jump => message!("fate-of-jump", fate = fate),
        Move::Dash => message!("fate-of-dash", fate = fate),
    }
}
