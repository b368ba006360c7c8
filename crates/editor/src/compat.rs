//! Released names that have since been replaced. Nothing in Gambade uses them.

use gambade_content::{LevelAnalysis, LevelFile};

use crate::Document;

impl Document {
    /// The level as its file has it.
    #[deprecated = "use `level_file`"]
    pub fn draft(&self) -> &LevelFile {
        self.level_file()
    }

    /// What the game makes of it.
    #[deprecated = "use `analysis`"]
    pub fn survey(&self) -> &LevelAnalysis {
        self.analysis()
    }
}
