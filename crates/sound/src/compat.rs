//! The released list of tunes. Tunes are now files of a pack, which [`Music`](crate::Music) reads.

#![allow(deprecated)]

use crate::catalogue::sounds;

sounds! {
    /// A piece of music, played in a loop.
    #[deprecated = "use `Music`"]
    Tune in "tunes" {
        /// The title screen: the theme, as a call to adventure.
        Title = "title",
        /// The meadow: a bouncing shuffle.
        Meadow = "meadow",
        /// The cavern: slow and glassy.
        Cavern = "cavern",
        /// The citadel: a clockwork waltz.
        Citadel = "citadel",
        /// An ordinary battle.
        Battle = "battle",
        /// A boss's battle: the theme, in the minor.
        Boss = "boss",
        /// The ending: the theme, as a lullaby.
        Ending = "ending",
    }
}

impl Tune {
    /// One turn of its loop, as left and right samples at [`RATE`](crate::RATE).
    pub fn render(self) -> Vec<[f32; 2]> {
        crate::music::render_score(&crate::built_in::score(self.name(), self.text()))
    }

    /// The one that has this name, or else the title's.
    #[doc(hidden)]
    pub fn standing_for(name: &str) -> Self {
        Self::ALL.into_iter().find(|tune| tune.name() == name).unwrap_or(Self::Title)
    }
}
