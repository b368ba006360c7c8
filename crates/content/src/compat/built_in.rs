//! The released lists of what is built in.

use std::sync::LazyLock;

use gambade_core::{Adventure, StoryLine};

use crate::Pack;

macro_rules! files {
    ($extension:literal: $($folder:literal: $($name:literal),+);+) => {
        &[$($(($name, include_str!(concat!(env!("ASSETS"), "/", $folder, "/", $name, $extension)))),+),+]
    };
}

/// Each level's id and text, in the order of play.
#[deprecated = "use `Pack::levels`"]
pub const LEVELS: &[(&str, &str)] = files!(".tmj": "levels":
    "meadow", "orchard", "brook", "thicket",
    "cavern", "chasm", "geode", "hollow",
    "citadel", "ramparts", "clockwork", "throne");

/// Each sheet's name and text.
#[deprecated = "use `Pack::art`"]
pub const SPRITES: &[(&str, &str)] = files!(".sprites":
    "art": "meadow", "cavern", "citadel", "objects";
    "interface": "title";
    "art": "heroes", "monsters", "effects", "story");

/// The chapters and the pedlar's wares.
#[deprecated = "use `Pack::adventure`"]
pub static ADVENTURE: LazyLock<Adventure> = LazyLock::new(|| {
    let speaker = |line: &StoryLine| line.speaker.clone().unwrap_or_else(|| "narrator".into());
    let mut adventure = Pack::built_in().adventure;
    for chapter in &mut adventure.chapters {
        // Programs find these lines' messages by their numbers.
        let own = format!("story-{}-", chapter.level);
        let is_numbered =
            |line: &&StoryLine| line.text.starts_with(&own) && line.text.ends_with(char::is_numeric);
        chapter.opening = chapter.opening_scene.iter().filter(is_numbered).map(speaker).collect();
        chapter.closing = chapter.closing_scene.iter().filter(is_numbered).map(speaker).collect();
    }
    adventure
});
