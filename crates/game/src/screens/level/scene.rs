//! What is written over a level.

use gambade_content::built_in::LESSONS;
use gambade_core::{ObjectKind, STEPS_PER_SECOND};
use gambade_files::message;

use super::explain::{feat_line, press_line};
use crate::format::clock;
use crate::model::{LevelRef, Mode, Play};
use crate::screens::story;
use crate::services::Services;
use crate::services::options::Setting;
use crate::ui::Caption;
use crate::view::Line;

/// How long the level's name and a press's outcome stay on screen.
const LINGER: u32 = 3 * STEPS_PER_SECOND;
/// How far a hero's picture reaches over their feet, in pixels.
const HERO_HEIGHT: i64 = 32;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct LevelScene {
    /// Empty after the first seconds.
    pub name: String,
    /// The time, the coins and the keys.
    pub tally: String,
    /// A sign, or what Interact would do.
    pub caption: Caption,
    /// The top and the bottom of the hero whom the caption is for, which it must not cover.
    pub hero_rows: (i64, i64),
    pub speech: Option<Speech>,
    pub presses: Vec<Line>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Speech {
    /// Empty for the narrator, as is the portrait.
    pub speaker: String,
    pub portrait: String,
    pub text: String,
}

pub fn build(play: &Play, services: &Services) -> LevelScene {
    let (world, party) = (play.run.world(), play.run.party());
    let now = world.steps();
    let is_timed =
        play.show.rival().is_some() || play.is_watched() || services.options().is_on(Setting::Timer);
    let tally = [
        is_timed.then(|| clock(now)),
        (party.coins > 0).then(|| services.say(message!("shop-price", coins = party.coins))),
        (world.keys() > 0).then(|| services.say(message!("hud-keys", count = world.keys()))),
    ];
    let (caption, feet) = caption(play, services);
    let is_a_lesson = matches!(&play.mode, Mode::Played(level) if *level.path() == *LESSONS);
    let explains = services.options().is_on(Setting::PressOverlay);
    let feat = play.show.feat.filter(|(_, step)| (explains || is_a_lesson) && now < step + LINGER);
    let presses = play.show.presses.iter().filter(|press| explains && now < press.step + LINGER);
    LevelScene {
        name: if now < LINGER { services.translations().level_name(&play.map.name) } else { String::new() },
        tally: tally.into_iter().flatten().collect::<Vec<_>>().join(" · "),
        hero_rows: if caption.0.is_empty() { (0, 0) } else { (feet - HERO_HEIGHT, feet) },
        caption,
        speech: banter(play, services),
        presses: presses
            .map(|press| press_line(press, services))
            .chain(feat.and_then(|(it, _)| feat_line(it, services)))
            .collect(),
    }
}

/// With the row of the canvas at which its hero stands.
fn caption(play: &Play, services: &Services) -> (Caption, i64) {
    let (world, level, prompts) = (play.run.world(), &play.map.level, services.prompts());
    let reader = world.heroes().find_map(|(_, hero)| Some((hero, world.within_reach_of(hero, level)?)));
    let is_weary = || {
        let mut rested = play.run.party().clone();
        rested.rest(&play.run.config().rules);
        rested != *play.run.party()
    };
    let caption = match reader.map(|(_, id)| &level.object(id).kind) {
        _ if play.is_watched() => prompts.hints("hints-watching"),
        Some(ObjectKind::Sign(text)) => prompts.sign(text),
        Some(ObjectKind::Chest { .. }) => prompts.in_level("hud-chest"),
        Some(ObjectKind::Switch(_)) => prompts.in_level("hud-switch"),
        Some(ObjectKind::Shop) => prompts.in_level("hud-shop"),
        Some(ObjectKind::Checkpoint) if is_weary() => prompts.in_level("hud-rest"),
        _ => Caption::default(),
    };
    (caption, play.show.place_of(reader.map_or(world.hero(), |(hero, _)| hero).feet()).y)
}

/// What the party says over the start of a chapter, on its first visit. Nobody has to stop for it.
fn banter(play: &Play, services: &Services) -> Option<Speech> {
    let Mode::Played(LevelRef::Chapter(campaign, level)) = &play.mode else { return None };
    let campaign = campaign.borrow();
    let index = campaign.pack.adventure.stop_of(level).filter(|&index| !campaign.is_cleared(index))?;
    let line = campaign.stop(index).opening_scene.get(play.show.banter.line)?;
    Some(story::speech(line, services))
}
