//! A level with all that it takes to show it.

mod collage;
mod painter;

use std::path::Path;
use std::sync::Arc;

use gambade_core::battle::Rules;
use gambade_core::{Level, Object, Point, TILE, Terrain, Tile};
use gambade_files::{Problem, message};

use crate::{FileLayer, LevelAnalysis, LevelFile, Picture, Severity, Tilesets};
use painter::Painter;

/// A piece of built-in scenery, by the class of its tile, which is also its name in the art.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Decor(pub &'static str);

impl Decor {
    /// The first also stands in for scenery whose image is missing.
    pub const ALL: [Self; 8] = [
        Self("backwall"),
        Self("bush"),
        Self("rock"),
        Self("flowers"),
        Self("fence"),
        Self("vine"),
        Self("mushroom"),
        Self("tree"),
    ];
}

/// How a cell is drawn.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Look {
    /// With the theme's terrain, whose edges join by themselves. [`Tile::Empty`] draws nothing.
    Terrain(Tile),
    /// With the theme's scenery.
    Decor(Decor),
    /// With 16 by 16 pixels from the level's own tileset.
    Picture(Picture),
}

/// A visible layer, as large as the terrain. A hidden terrain has no cells.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Layer {
    /// Row by row, each an index in [`Map::looks`].
    pub cells: Vec<u32>,
    /// Whether it comes after the terrain, and so hides the hero.
    pub in_front: bool,
}

/// A loaded level.
#[derive(Debug, Clone, PartialEq)]
pub struct Map {
    /// What the rules play.
    pub level: Level,
    /// The property `name`, or else the file's name.
    pub name: String,
    /// The property `theme`, if it is one of the first three.
    #[deprecated = "use `LevelFile::theme` or `Replay::theme`"]
    #[allow(deprecated)]
    pub theme: crate::Theme,
    /// From back to front.
    pub layers: Vec<Layer>,
    /// The first is nothing.
    pub looks: Arc<Vec<Look>>,
    /// What is amiss but does not stop the level from being played.
    pub warnings: Vec<Problem>,
}

impl Map {
    /// Loads a `.tmj` or `.tmx` file, or the built-in level that has this id.
    pub fn open(name: &Path) -> Result<Self, Problem> {
        Self::build(&LevelFile::open(name)?, None, None)
    }

    /// Loads the text of the file `path`, beside which its tilesets are looked for.
    pub fn parse(path: &Path, text: &str) -> Result<Self, Problem> {
        Self::build(&LevelFile::parse(path, text)?, None, None)
    }

    /// Makes a level file playable. With `rules`, it warns of ids that they lack. `start` stands in for the level file's own.
    pub fn build(
        level_file: &LevelFile,
        rules: Option<&Rules>,
        start: Option<Point>,
    ) -> Result<Self, Problem> {
        let mut tilesets = Tilesets::open(level_file)?;
        let mut analysis = LevelAnalysis::of(level_file, &tilesets, rules);
        if let Some(feet) = start {
            tilesets.check_room(level_file, feet).map_err(|cause| Problem::new(&level_file.path, cause))?;
            let is_about_start =
                |object: Option<usize>| object.is_some_and(|index| analysis.placed[index].class == "start");
            analysis
                .faults
                .retain(|fault| !is_about_start(fault.object) && fault.problem.cause.id != "level-no-start");
            analysis.start = start;
        }
        if let Some(fatal) = analysis.faults.iter().find(|fault| fault.severity == Severity::Fatal) {
            return Err(fatal.problem.clone());
        }
        // How it differs from Tiled is for its maker, and would only puzzle a player.
        analysis.faults.retain(|fault| !fault.problem.cause.id.starts_with("tiled-"));
        Ok(Self::whole(level_file, &mut tilesets, analysis))
    }

    /// All of a level file, for drawing. It need not be playable, and its faults are its warnings.
    pub fn sketch(level_file: &LevelFile) -> Result<Self, Problem> {
        let mut tilesets = Tilesets::open(level_file)?;
        let analysis = LevelAnalysis::of(level_file, &tilesets, None);
        Ok(Self::whole(level_file, &mut tilesets, analysis))
    }

    fn whole(level_file: &LevelFile, tilesets: &mut Tilesets, analysis: LevelAnalysis) -> Self {
        let part = [0, 0, level_file.size.0, level_file.size.1];
        let whole = Self::cut(level_file, tilesets, &analysis, part, analysis.things.clone());
        let warnings = analysis.faults.into_iter().map(|fault| fault.problem).chain(whole.warnings).collect();
        Self { warnings, ..whole }
    }

    /// The cells at left, top, width, height as a map of their own, for drawing. It holds `things`, moved with it.
    ///
    /// It costs what the part does, however large the level file.
    pub fn cut(
        level_file: &LevelFile,
        tilesets: &mut Tilesets,
        analysis: &LevelAnalysis,
        part: [u32; 4],
        mut things: Vec<Object>,
    ) -> Self {
        let mut painter = Painter::new(level_file, tilesets, part);
        let (tiles, ground) = (painter.terrain(), level_file.layers.iter().rposition(FileLayer::collides));
        let mut layers = Vec::new();
        for (index, (layer, style)) in level_file.styled_layers().enumerate() {
            let cells = painter.paint(layer, style);
            if !cells.is_empty() || Some(index) == ground {
                layers.push(Layer { cells, in_front: ground.is_some_and(|ground| index > ground) });
            }
        }
        let warning =
            painter.is_cut_short().then(|| Problem::new(&level_file.path, message!("level-too-much-art")));
        let [left, top, ..] = part;
        let shift = Point::new(-i64::from(left) * TILE, -i64::from(top) * TILE);
        things.iter_mut().for_each(|thing| thing.area = thing.area.shifted(shift));
        let level =
            Level::new(Terrain::new(part[2], tiles), analysis.start.unwrap_or_default() + shift, things);
        #[allow(deprecated)]
        Self {
            level: match level_file.moves {
                Some(moves) => level.with_moves(moves, analysis.has_talents),
                None => level,
            },
            name: analysis.name.clone(),
            theme: analysis.theme,
            layers,
            looks: tilesets.looks.clone(),
            warnings: warning.into_iter().collect(),
        }
    }
}
