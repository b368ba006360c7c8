//! The screens, by their names on the command line and in the trace.

/// What the window shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Screen {
    Menu,
    Game,
    Pause,
    Battle,
    Editor,
    /// The list of levels to play.
    Levels,
    /// The end of a level.
    Finish,
    /// A level's best run, to race or to watch.
    Records,
    /// The regions of the adventure.
    Map,
    Story,
    Party,
    Shop,
    Saves,
    Players,
    Monitor,
    Options(Tab),
}

/// A tab of the options.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Tab {
    General,
    GameKeys,
    EditorKeys,
    Gamepad,
    /// Sound, effects and assists.
    Comfort,
}

impl Tab {
    pub(crate) const ALL: [Self; 5] =
        [Self::General, Self::GameKeys, Self::EditorKeys, Self::Gamepad, Self::Comfort];

    /// The tab this many places further, going round.
    pub(crate) fn moved(self, by: isize) -> Self {
        Self::ALL[(self as isize + by).rem_euclid(Self::ALL.len() as isize) as usize]
    }
}

impl Screen {
    /// Those that the game can start on.
    pub const FIRST: &[Self] = &[
        Self::Menu,
        Self::Game,
        Self::Pause,
        Self::Battle,
        Self::Editor,
        Self::Levels,
        Self::Monitor,
        Self::Options(Tab::General),
        Self::Options(Tab::GameKeys),
        Self::Options(Tab::EditorKeys),
        Self::Options(Tab::Gamepad),
        Self::Options(Tab::Comfort),
        Self::Saves,
        Self::Players,
    ];

    /// Its name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Menu => "menu",
            Self::Game => "game",
            Self::Pause => "pause",
            Self::Battle => "battle",
            Self::Editor => "editor",
            Self::Levels => "levels",
            Self::Finish => "finish",
            Self::Monitor => "monitor",
            Self::Records => "records",
            Self::Map => "map",
            Self::Story => "story",
            Self::Party => "party",
            Self::Shop => "shop",
            Self::Saves => "saves",
            Self::Players => "players",
            Self::Options(Tab::Comfort) => "options-comfort",
            Self::Options(Tab::General) => "options-general",
            Self::Options(Tab::GameKeys) => "options-game-keys",
            Self::Options(Tab::EditorKeys) => "options-editor-keys",
            Self::Options(Tab::Gamepad) => "options-gamepad",
        }
    }

    /// Whether it moves by itself, and so needs frames while nothing is touched.
    pub(crate) fn is_animated(self) -> bool {
        matches!(self, Self::Game | Self::Battle | Self::Monitor)
    }
}
