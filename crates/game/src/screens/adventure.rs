//! The map and the story.

use gambade_content::built_in::ADVENTURE;
use gambade_core::battle::Rules;
use gambade_core::{Chapter, STEPS_PER_SECOND};
use gambade_files::message;
use gambade_render::portrait;
use serde_json::{Value, json};

use super::Context;
use super::battle::name_of;
use super::menus::clock;
use crate::Screen;
use crate::campaign::Campaign;
use crate::game::Command;
use crate::menu::{Control, Kind, Page, Row};
use crate::play::Outing;

pub fn spot_id(chapter: usize) -> String {
    format!("map/{}", ADVENTURE.chapters[chapter].level)
}

pub fn chapter_name(context: Context<'_>, chapter: usize) -> String {
    let name = context.words.get(&format!("level-name-{}", ADVENTURE.chapters[chapter].level));
    context.say(message!("map-chapter", number = chapter + 1, name = name))
}

pub fn map(context: Context<'_>, campaign: &Campaign) -> Page {
    let (progress, at) = (&campaign.progress, campaign.at);
    // The spot that the party stands at is marked as a tab is, so that focus comes back up to it.
    let spot = |chapter| Control {
        on: chapter == at,
        faint: chapter > progress.cleared,
        ..Control::new(
            Kind::Tab,
            spot_id(chapter),
            chapter_name(context, chapter),
            Command::Choose(Outing::of_chapter(chapter)),
        )
    };
    let places = [
        ("map/party", Screen::Party),
        ("map/shop", Screen::Shop),
        ("map/players", Screen::Players),
        ("map/menu", Screen::Menu),
    ];
    let gem = if progress.gems.contains(&ADVENTURE.chapters[at].level) { "found" } else { "hidden" };
    let standing = match campaign.times.get(at).copied().flatten() {
        _ if at > progress.cleared => message!("map-locked"),
        _ if at == progress.cleared => message!("map-ahead"),
        Some(steps) => message!("map-best", time = clock(steps), gem = gem),
        None => message!("map-cleared", gem = gem),
    };
    let totals = message!(
        "map-totals",
        cleared = progress.cleared,
        count = ADVENTURE.chapters.len(),
        gems = progress.gems.len(),
        coins = progress.party.coins
    );
    Page {
        title: context.words.get(&format!("region-{}", ADVENTURE.chapters[at].region)),
        lines: vec![chapter_name(context, at), context.say(standing), context.say(totals)],
        rows: vec![Row { controls: (0..ADVENTURE.chapters.len()).map(spot).collect(), ..Row::default() }],
        footer: Row {
            controls: places.map(|(id, screen)| context.button(id, Command::Open(screen))).into(),
            ..Row::default()
        },
        hints: context.hints("hints-map"),
        ..Page::default()
    }
}

/// Where each spot is, in pixels.
pub fn spots() -> Value {
    ADVENTURE.chapters.iter().map(|chapter| json!({"x": chapter.spot.0, "y": chapter.spot.1})).collect()
}

/// A line of a chapter's `opening` or `closing`: its speaker's name and face, and its words.
fn line(
    context: Context<'_>,
    chapter: &Chapter,
    part: &str,
    rank: usize,
) -> Option<(String, &'static str, String)> {
    let speaker = if part == "opening" { &chapter.opening } else { &chapter.closing }.get(rank)?;
    let name =
        if speaker == "narrator" { String::new() } else { name_of(context.words, "creature", speaker) };
    Some((
        name,
        portrait(speaker),
        context.words.get(&format!("story-{}-{part}-{}", chapter.level, rank + 1)),
    ))
}

/// What the party says over the start of a level. Nobody has to stop for it.
pub fn banter(context: Context<'_>, chapter: usize, steps: u32) -> Value {
    const LINE_STEPS: u32 = 6 * STEPS_PER_SECOND;
    let said = line(context, &ADVENTURE.chapters[chapter], "opening", (steps / LINE_STEPS) as usize);
    said.map(|(name, face, text)| json!({"name": name, "face": face, "text": text})).into()
}

pub fn story(context: Context<'_>, campaign: &Campaign, rules: &Rules) -> Page {
    let said = campaign.scene().and_then(|chapter| line(context, chapter, "closing", campaign.read));
    let mut rows = vec![context.button("story/next", Command::TurnPage { skip: false }).into()];
    rows.extend(
        said.is_some().then(|| context.button("story/skip", Command::TurnPage { skip: true }).into()),
    );
    let (title, _, text) = said.unwrap_or_else(|| {
        let progress = &campaign.progress;
        let figures = message!(
            "story-figures",
            time = duration(progress.steps),
            deaths = progress.deaths,
            level = progress.party.level(rules),
            gems = progress.gems.len(),
            count = ADVENTURE.chapters.len()
        );
        (context.words.get("story-end"), "", context.say(figures))
    });
    Page { title, lines: vec![text], rows, ..Page::default() }
}

/// The speaker's face.
pub fn face(campaign: &Campaign) -> Value {
    campaign
        .scene()
        .and_then(|chapter| chapter.closing.get(campaign.read))
        .map_or("", |speaker| portrait(speaker))
        .into()
}

/// Such as `41:07`.
pub fn duration(steps: u64) -> String {
    let seconds = steps / u64::from(STEPS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
