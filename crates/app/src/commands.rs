//! The subcommands, which need no display.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use gambade_content::PackPlace;
use gambade_files::settings::Document;
use gambade_files::{Message, Problem, SETTINGS_LIMIT, message, read_text};
use gambade_game::Translations;
use gambade_game::packs::{Faults, LoadedPack};
use gambade_hmi::gambade::AllBindings;

use crate::cli::{Cli, Command, Listing, PackCommand};
use crate::{levels, packs, report, simulate};

/// Why a command failed. Each is said on a line of its own.
pub struct Failure(pub Vec<Message>);

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self(vec![message])
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        problem.message().into()
    }
}

impl From<Faults> for Failure {
    fn from(faults: Faults) -> Self {
        Self(faults.iter().map(|fault| fault.problem.message()).collect())
    }
}

pub fn run(command: Command, cli: &Cli) -> ExitCode {
    let translations = cli.translations();
    match perform(command, cli, &translations) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure(messages)) if messages.is_empty() => ExitCode::FAILURE,
        Err(Failure(messages)) => {
            fail(&messages.iter().map(|message| translations.text(message)).collect::<Vec<_>>().join("\n"))
        }
    }
}

fn perform(command: Command, cli: &Cli, translations: &Translations) -> Result<(), Failure> {
    let (folder, name) = (cli.folder(), cli.pack.as_deref());
    let pack = || packs::open(name, &folder);
    // A level that lies in a pack's folder has that pack's rules and art.
    let pack_for = |level: &Path| {
        let around = packs::around(level).filter(|_| name.is_none() && level.is_file());
        let own = around.and_then(|around| packs::open(Some(around), &folder).ok());
        own.map_or_else(|| packs::open_with_rules(name, &folder), Ok)
    };
    match command {
        Command::Bindings { file } => bindings(&file, translations)?,
        Command::Check { files } => {
            // A pack is checked by itself, whatever is wrong with the player's battle files.
            let pack = match files.iter().find(|file| !PackPlace::is_meant_by(file)) {
                Some(level) => pack_for(level)?,
                None => LoadedPack::adventure(),
            };
            print(levels::check(&files, &pack, translations)?);
        }
        Command::Convert { from, to } => levels::convert(&from, &to, &*pack()?)?,
        Command::Solve(asked) => print(levels::solve(&asked, &*pack()?, translations)?),
        Command::Report(asked) => {
            let (text, is_clean) = report::run(&asked, &*pack_for(&asked.level)?, translations)?;
            print(text);
            is_clean.then_some(()).ok_or(Failure(Vec::new()))?;
        }
        Command::Render { level, out } => levels::render(&level, &out, &*pack_for(&level)?, translations)?,
        Command::Replay { file, .. } => {
            let (figures, is_finished) = levels::replay(&file)?;
            print(figures);
            is_finished.then_some(()).ok_or_else(|| message!("replay-unfinished"))?;
        }
        Command::Simulate(asked) => {
            print(simulate::report(&*packs::open_with_rules(name, &folder)?, &asked, translations)?);
        }
        Command::List { what: Listing::Encounters } => {
            packs::open_with_rules(name, &folder)?
                .rules()
                .encounters
                .iter()
                .for_each(|encounter| print(&encounter.id));
        }
        Command::List { what: Listing::Levels } => pack()?.levels.iter().for_each(|level| print(&level.id)),
        Command::List { what: Listing::Packs } => packs::list(&folder, translations),
        Command::Pack(PackCommand::Build { folder: source, out }) => {
            print(packs::build(&source, &out, &folder, translations)?);
        }
        Command::Pack(PackCommand::Install { file }) => print(packs::install(&file, &folder, translations)?),
    }
    Ok(())
}

pub fn fail(text: &str) -> ExitCode {
    eprintln!("{text}");
    ExitCode::FAILURE
}

/// Unlike `println!`, this does not panic when the reader of a pipe has had enough.
pub fn print(line: impl Display) {
    _ = writeln!(io::stdout(), "{line}");
}

fn bindings(file: &Path, translations: &Translations) -> Result<(), Message> {
    let document = read_text(file, SETTINGS_LIMIT).and_then(|text| Document::parse(file, &text));
    let (bindings, warnings) = AllBindings::from_document(document.map_err(|problem| problem.message())?);
    warnings.iter().for_each(|warning| eprintln!("{}", translations.text(&warning.message())));
    print(format_args!("{:#}", bindings.to_full_json()));
    Ok(())
}
