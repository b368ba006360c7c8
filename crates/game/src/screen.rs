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
}

impl Tab {
    pub(crate) const ALL: [Self; 4] = [Self::General, Self::GameKeys, Self::EditorKeys, Self::Gamepad];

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
