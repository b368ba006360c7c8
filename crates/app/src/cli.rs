//! The command line. Scripts rely on these names: add to them, and change none.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use gambade_core::battle::Difficulty;
use gambade_game::{ScreenName, Translations, UserFolder};

#[derive(Parser)]
#[command(version, about)]
pub struct Cli {
    /// Keep settings in DIR instead of the platform's configuration folder
    #[arg(long, value_name = "DIR", global = true)]
    user_dir: Option<PathBuf>,
    /// Use this language, such as fr, for this run
    #[arg(long, value_name = "TAG", global = true)]
    pub lang: Option<String>,
    /// Play this pack, or use its levels, rules and art: its id, its folder or its zip file
    #[arg(long, value_name = "ID|PATH", global = true)]
    pub pack: Option<PathBuf>,
    /// Open on this screen
    #[arg(long, value_name = "NAME", value_parser = screens())]
    pub screen: Option<ScreenName>,
    /// Play this level at once: a .tmj or .tmx file, or its id in the pack
    #[arg(long, value_name = "FILE")]
    pub level: Option<PathBuf>,
    /// Fight this encounter with a party that suits it
    #[arg(long, value_name = "ID")]
    pub encounter: Option<String>,
    /// Write what happens as JSON lines (- for standard output)
    #[arg(long, value_name = "FILE", global = true)]
    pub trace: Option<PathBuf>,
    /// Feed a trace's input back in (- for standard input)
    #[arg(long, value_name = "FILE")]
    pub script: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the bindings that a keybindings.json results in, with warnings on standard error
    Bindings { file: PathBuf },
    /// Say what is wrong with each level or pack
    Check {
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
    /// Open a .tmx or .tmj map, and save it as .tmj
    Convert { from: PathBuf, to: PathBuf },
    /// Search a level for a way to its exit
    Solve(Solving),
    /// Search a level for prizes out of reach, dead ends, tight moves and hard battles
    Report(Reporting),
    /// Draw a whole level to a PNG file, at 16 pixels a cell
    Render { level: PathBuf, out: PathBuf },
    /// Play a recording
    Replay {
        file: PathBuf,
        /// Print what it comes to as JSON, with no window
        #[arg(long)]
        headless: bool,
    },
    /// Play an encounter many times, and report how the party fares
    Simulate(Simulation),
    /// Print ids, one a line
    List { what: Listing },
    /// Build or install a pack
    #[command(subcommand)]
    Pack(PackCommand),
}

#[derive(Subcommand)]
pub enum PackCommand {
    /// Check a pack's folder, and write it as one zip file
    Build { folder: PathBuf, out: PathBuf },
    /// Put a pack in the user folder, in place of any older copy
    Install { file: PathBuf },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Listing {
    Levels,
    /// Easiest first, with those of the user folder
    Encounters,
    /// Those that are built in or installed
    Packs,
}

#[derive(Args)]
pub struct Solving {
    pub level: PathBuf,
    /// Write the route as a replay
    #[arg(long, value_name = "OUT")]
    pub replay: Option<PathBuf>,
    /// How long to search
    #[arg(long, value_name = "SECONDS", default_value_t = gambade_game::SOLVING_BUDGET.as_secs())]
    #[arg(value_parser = value_parser!(u64).range(1..=86_400))]
    pub budget: u64,
    /// Take only a route on which any one press may come 3 steps late
    #[arg(long)]
    pub forgiving: bool,
    /// Spend the whole budget on finding quicker routes
    #[arg(long, conflicts_with = "forgiving")]
    pub quick: bool,
    /// With --quick, take no long jump, skim or wall bounce
    #[arg(long, requires = "quick")]
    pub no_momentum: bool,
    /// Use the talents of only the first N heroes
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=4))]
    pub heroes: Option<u8>,
}

#[derive(Args)]
pub struct Reporting {
    pub level: PathBuf,
    /// Print it as JSON
    #[arg(long)]
    pub json: bool,
    /// How long to search at most
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    pub budget: Duration,
}

#[derive(Args)]
pub struct Simulation {
    pub encounter: String,
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(1..=1_000_000_000))]
    pub runs: u64,
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub seed: u64,
    /// Print the figures as JSON
    #[arg(long)]
    pub json: bool,
    /// Instead of the level that the encounter is meant for
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..100))]
    pub party_level: Option<u8>,
    /// Use nothing but plain attacks
    #[arg(long)]
    pub attack_only: bool,
    /// How many timed presses land
    #[arg(long, value_name = "SHARE", value_enum, default_value_t = Presses::None)]
    pub timing: Presses,
    #[arg(long, value_name = "NAME", default_value = "standard", value_parser = difficulties())]
    pub difficulty: Difficulty,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Presses {
    None,
    Half,
    Perfect,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number from 0.001 to 86400")
}

fn difficulties() -> impl TypedValueParser<Value = Difficulty> {
    let named = |name: String| {
        Difficulty::NAMED.iter().find(|it| it.0 == name).map(|it| it.1).ok_or("no such difficulty")
    };
    PossibleValuesParser::new(Difficulty::NAMED.iter().map(|(name, _)| *name)).try_map(named)
}

fn screens() -> impl TypedValueParser<Value = ScreenName> {
    let named = |name: String| {
        ScreenName::FIRST.iter().copied().find(|screen| screen.name() == name).ok_or("no such screen")
    };
    PossibleValuesParser::new(ScreenName::FIRST.iter().map(|screen| screen.name())).try_map(named)
}

impl Cli {
    pub fn folder(&self) -> UserFolder {
        let configuration =
            || directories::BaseDirs::new().map_or_else(std::env::temp_dir, |base| base.config_dir().into());
        UserFolder(self.user_dir.clone().unwrap_or_else(|| configuration().join("gambade")))
    }

    /// For what is said on the terminal: the language of `--lang`, or else the system's.
    pub fn translations(&self) -> Translations {
        let mut translations = Translations::new(&self.folder());
        let tag =
            translations.first_available(&self.lang.clone().map_or_else(system_locales, |tag| vec![tag]));
        if let Err(problem) = translations.switch(&tag) {
            tracing::warn!("{}", translations.text(&problem.message()));
        }
        translations
    }
}

/// The most preferred first.
pub fn system_locales() -> Vec<String> {
    sys_locale::get_locales().collect()
}
