//! What screens show besides their pages.

pub use super::battle::scene::{BattleScene, Fighter, FloatingText, Tone, Turn};
pub use super::dialogs::files::FilesScene;
pub use super::editor::scene::EditorScene;
pub use super::level::scene::{LevelScene, Speech};
pub use super::map::Spot;
pub use super::menu::{Marcher, TitleScene};
pub use super::monitor::scene::{MonitorScene, PadView, Stick};
pub use super::options::OptionsScene;
pub use super::party::cards::HeroCard;
use crate::view::{Fact, Line};

#[derive(Debug, Clone, Default, PartialEq)]
pub enum Scene {
    #[default]
    None,
    Title(TitleScene),
    /// Of the pack or the level that has focus. Empty until it is ready.
    Preview(String),
    Level(Box<LevelScene>),
    Battle(Box<BattleScene>),
    /// Of the battle that is paused.
    Log(Vec<Line>),
    Map(Vec<Spot>),
    /// Of whoever speaks. Empty for the narrator.
    Portrait(String),
    Party(Vec<HeroCard>),
    Options(OptionsScene),
    Monitor(Box<MonitorScene>),
    Editor(EditorScene),
    Shortcuts(Vec<Fact>),
    /// The one that a lesson asks for, such as `dpup`.
    PadControl(String),
    /// In seconds.
    Countdown(u64),
    /// In percent.
    Progress(usize),
    Files(FilesScene),
}
