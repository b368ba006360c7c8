//! Released calls, which draw with the adventure's art. Nothing in Gambade uses them.

#![allow(deprecated)]

use std::collections::HashMap;
use std::sync::LazyLock;

use gambade_content::{Map, Pack, Picture, Theme, built_in};
use gambade_core::battle::{Battle, Rules, Targets};
use gambade_core::{Chapter, Point, Run};

use crate::canvas::Style;
use crate::scenes::TITLE_GROUND;
use crate::{BattleLook, Canvas, Comfort, Overlay, Scenery, Stage, WIDTH, named_picture};

static ADVENTURE: LazyLock<Pack> = LazyLock::new(Pack::built_in);

fn scenery(theme: Theme) -> Scenery<'static> {
    Scenery::new(&ADVENTURE, theme.name())
}

/// What a battle's picture needs besides the battle.
#[deprecated = "use `BattleLook`"]
#[derive(Debug, Clone, Copy)]
#[allow(missing_docs)]
pub struct Cues {
    pub theme: Theme,
    pub time: u32,
    pub pointed: Targets,
    pub die_landed: bool,
    pub comfort: Comfort,
}

/// Draws one frame of a battle.
#[deprecated = "use `paint_battle`"]
pub fn draw_battle(canvas: &mut Canvas, battle: &Battle, cues: Cues) {
    let Cues { theme, time, pointed, die_landed, comfort } = cues;
    crate::paint_battle(canvas, scenery(theme), battle, BattleLook { time, pointed, die_landed, comfort });
}

/// Where a fighter's feet rest, and how tall it stands, in pixels.
#[deprecated = "use `fighter_place`"]
pub fn place(battle: &Battle, index: usize) -> (Point, i64) {
    crate::fighter_place(&ADVENTURE.art, battle, index)
}

impl Stage {
    /// Draws the frame that is `blend` 256ths of the way from the last step to this one.
    #[deprecated = "use `paint`"]
    pub fn draw(&self, canvas: &mut Canvas, map: &Map, run: &Run, comfort: Comfort, blend: u8) {
        self.paint(canvas, scenery(map.theme), map, run, comfort, blend);
    }
}

/// Draws a level as the editor shows it.
#[deprecated = "use `paint_plan`"]
pub fn draw_plan(canvas: &mut Canvas, excerpt: Option<&(Map, (i64, i64))>, rules: &Rules, overlay: &Overlay) {
    let theme = excerpt.map(|(map, _)| map.theme).unwrap_or_default();
    crate::paint_plan(canvas, scenery(theme), excerpt, rules, overlay);
}

/// The picture of a class of tile or of object.
#[deprecated = "use `Scenery::icon`"]
pub fn icon(theme: Theme, class: &str) -> Picture {
    scenery(theme).icon(class).map(|(sprite, frame)| sprite.frame(frame).clone()).unwrap_or_default()
}

/// The regions, a marker for each chapter, and a hero at one of them.
#[deprecated = "use `paint_map`"]
pub fn draw_map(canvas: &mut Canvas, chapters: &[Chapter], cleared: usize, hero: &str, at: usize) {
    crate::paint_map(canvas, &ADVENTURE, chapters, cleared, hero, at);
}

/// The heroes in a region, facing whoever they have met.
#[deprecated = "use `paint_gathering`"]
pub fn draw_gathering(canvas: &mut Canvas, theme: Theme, heroes: &[&str], guest: Option<&str>) {
    let figure = |guest| ADVENTURE.art.get(guest, "idle").or(ADVENTURE.art.get("object", "shop"));
    crate::paint_gathering(
        canvas,
        scenery(theme),
        heroes,
        guest.and_then(figure).map(|sprite| sprite.frame(0)),
    );
}

/// Spring, and the heroes who have brought it back.
#[deprecated = "use `paint_ending`"]
pub fn draw_ending(canvas: &mut Canvas, heroes: &[&str]) {
    crate::paint_ending(canvas, &ADVENTURE, heroes);
}

/// The party in the meadow.
#[deprecated = "use `paint_title`"]
pub fn draw_title(canvas: &mut Canvas, with_logo: bool) {
    crate::paint_title(canvas, &ADVENTURE, &[]);
    let heroes = [("druid", 98), ("mage", 124), ("knight", 150), ("scout", 180)];
    for (subject, x) in heroes.into_iter().chain([("slime", 470), ("goblin", 504), ("shroom", 536)]) {
        let style = Style { mirrored: x > WIDTH / 2, ..Style::default() };
        canvas.stand(ADVENTURE.art.frame(subject, "idle", 0), x, TITLE_GROUND, style);
    }
    if let Some(logo) = named_picture("title/logo").filter(|_| with_logo) {
        canvas.stand(&logo, WIDTH / 2, 118, Style::default());
    }
}

/// The `data:` address of a face. Empty for someone who has none.
#[deprecated = "use `Pack::portrait`"]
pub fn portrait(subject: &str) -> &'static str {
    static ADDRESSES: LazyLock<HashMap<&str, String>> = LazyLock::new(|| {
        let lines = built_in::SPRITES.iter().flat_map(|(_, sheet)| sheet.lines());
        let names = lines.filter_map(|line| line.strip_prefix("[portrait/")?.strip_suffix(']'));
        names.map(|name| (name, ADVENTURE.art.frame("portrait", name, 0).to_url())).collect()
    });
    ADDRESSES.get(subject).map_or("", String::as_str)
}
