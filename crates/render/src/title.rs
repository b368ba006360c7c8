//! The picture behind the menus.

use gambade_content::Theme;

use crate::art::sprite;
use crate::backdrop::draw_backdrop;
use crate::canvas::Style;
use crate::tiles::draw_lawn;
use crate::{Canvas, WIDTH};

const GROUND: i64 = 300;

/// The party in the meadow. What matters stays in the middle 480 by 270 pixels, as a window may crop the rest.
pub fn draw_title(canvas: &mut Canvas, with_logo: bool) {
    draw_backdrop(canvas, Theme::Meadow, 0, 0, 0);
    let scenery = [
        ("tree", 52),
        ("tree", 590),
        ("bush", 22),
        ("fence", 204),
        ("fence", 220),
        ("flowers", 410),
        ("rock", 616),
    ];
    draw_lawn(canvas, Theme::Meadow.name(), GROUND, &scenery);
    for (subject, x) in [
        ("druid", 98),
        ("mage", 124),
        ("knight", 150),
        ("scout", 180),
        ("slime", 470),
        ("goblin", 504),
        ("shroom", 536),
    ] {
        canvas.stand(
            sprite(subject, "idle", 0),
            x,
            GROUND,
            Style { mirrored: x > WIDTH / 2, ..Style::default() },
        );
    }
    if with_logo {
        canvas.stand(sprite("title", "logo", 0), WIDTH / 2, 118, Style::default());
    }
}
