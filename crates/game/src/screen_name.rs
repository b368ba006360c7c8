//! The screens, by their names on the command line and in the trace.

/// What the window shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum ScreenName {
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
    Packs,
}

/// A tab of the options.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Tab {
    /// The display and the language.
    General,
    GameKeys,
    EditorKeys,
    Gamepad,
    /// Sound.
    Comfort,
    Controls,
    Assists,
}

impl ScreenName {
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
        Self::Options(Tab::Controls),
        Self::Options(Tab::Assists),
        Self::Packs,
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
            Self::Packs => "packs",
            Self::Players => "players",
            Self::Options(Tab::Comfort) => "options-comfort",
            Self::Options(Tab::General) => "options-general",
            Self::Options(Tab::GameKeys) => "options-game-keys",
            Self::Options(Tab::EditorKeys) => "options-editor-keys",
            Self::Options(Tab::Gamepad) => "options-gamepad",
            Self::Options(Tab::Controls) => "options-controls",
            Self::Options(Tab::Assists) => "options-assists",
        }
    }
}
