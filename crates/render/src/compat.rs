//! Released names that have since been replaced. Nothing in Gambade uses them.

use std::collections::HashMap;
use std::sync::LazyLock;

use gambade_content::Picture;

use crate::art::{frames, sprite};
use crate::canvas::Style;
use crate::scenes::TITLE_GROUND;
use crate::{BattleLook, Canvas, WIDTH, draw_title_scenery};

/// What a battle's picture needs besides the battle.
#[deprecated = "use `BattleLook`"]
pub type Cues = BattleLook;

/// The party in the meadow.
#[deprecated = "use `draw_title_scenery`"]
pub fn draw_title(canvas: &mut Canvas, with_logo: bool) {
    draw_title_scenery(canvas);
    let heroes = [("druid", 98), ("mage", 124), ("knight", 150), ("scout", 180)];
    for (subject, x) in heroes.into_iter().chain([("slime", 470), ("goblin", 504), ("shroom", 536)]) {
        let style = Style { mirrored: x > WIDTH / 2, ..Style::default() };
        canvas.stand(sprite(subject, "idle", 0), x, TITLE_GROUND, style);
    }
    if with_logo {
        canvas.stand(sprite("title", "logo", 0), WIDTH / 2, 118, Style::default());
    }
}

/// The `data:` address of a face. Empty for someone who has none.
#[deprecated = "use `named_picture` with `portrait/SUBJECT`"]
pub fn portrait(subject: &str) -> &'static str {
    static ADDRESSES: LazyLock<HashMap<&str, String>> = LazyLock::new(|| {
        let lines = gambade_content::built_in::SPRITES.iter().flat_map(|(_, sheet)| sheet.lines());
        let names = lines.filter_map(|line| line.strip_prefix("[portrait/")?.strip_suffix(']'));
        names
            .filter_map(|name| Some((name, frames("portrait", name).first().map(Picture::to_url)?)))
            .collect()
    });
    ADDRESSES.get(subject).map_or("", String::as_str)
}
