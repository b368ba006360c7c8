//! What is written over a level.

use gambade_core::{Fate, Kind, Move, STEPS_PER_SECOND};
use gambade_files::{Message, message};
use gambade_hmi::gambade::GameAction;
use serde_json::{Value, json};

use super::Context;
use super::adventure::{banter, duration};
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

/// `is_first_visit` lets the party talk over the start of a chapter.
pub fn scene(context: Context<'_>, play: &Play, is_first_visit: bool) -> Value {
    let (world, level) = (play.run.world(), &play.replay.map.level);
    let now = world.steps();
    let prompt =
        |id| Caption::of(&context.say(message!(id, interact = context.action_cap(GameAction::Interact))));
    let within_reach = world.heroes().find_map(|(_, hero)| world.within_reach_of(hero, level));
    let is_weary = || {
        let mut rested = play.run.party().clone();
        rested.rest(&play.run.terms().rules);
        rested != *play.run.party()
    };
    let caption = match within_reach.map(|id| &level.thing(id).kind) {
        _ if play.is_watched() => context.hints("hints-watching"),
        Some(Kind::Sign(text)) => context.sign(text),
        Some(Kind::Chest { .. }) => prompt("hud-chest"),
        Some(Kind::Switch(_)) => prompt("hud-switch"),
        Some(Kind::Shop) => prompt("hud-shop"),
        Some(Kind::Checkpoint) if is_weary() => prompt("hud-rest"),
        _ => Caption::default(),
    };
    let tally = [
        (now < LINGER).then(|| level_name(context, &play.replay.map.name)),
        (play.is_a_race() || play.is_watched()).then(|| duration(now.into())),
        (play.run.party().coins > 0)
            .then(|| context.say(message!("shop-price", coins = play.run.party().coins))),
        (world.keys() > 0).then(|| context.say(message!("hud-keys", count = world.keys()))),
    ];
    let chapter = play.outing.chapter.filter(|_| is_first_visit && !play.is_watched());
    let shown =
        |&&(.., at): &&(Move, Fate, u32)| context.options.is_on(Setting::PressOverlay) && now < at + LINGER;
    json!({
        "caption": caption,
        "tally": tally.into_iter().flatten().collect::<Vec<_>>().join(" · "),
    "banter": chapter.map(|chapter| banter(context, chapter, now)),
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
