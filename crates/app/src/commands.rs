//! The subcommands, which need no display.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use gambade_content::{Rulebook, built_in};
use gambade_files::settings::Document;
use gambade_files::{Message, SETTINGS_LIMIT, read_text};
use gambade_game::{Translations, UserFolder};
use gambade_hmi::gambade::AllBindings;

use crate::cli::{Command, Listing};
use crate::{levels, simulate};

pub fn run(command: Command, folder: &UserFolder, translations: &Translations) -> ExitCode {
    let outcome = match command {
        Command::Bindings { file } => bindings(&file, translations),
        Command::Check { files } => {
            rules(folder).and_then(|book| levels::check(&files, &book.rules, translations)).map(print)
        }
        Command::Convert { from, to } => levels::convert(&from, &to).map_err(|problem| problem.message()),
        Command::Solve(asked) => levels::solve(&asked, translations).map(print),
        Command::Replay { file, .. } => {
            levels::replay(&file).map_err(|problem| problem.message()).and_then(|(figures, finished)| {
                print(figures);
                finished.then_some(()).ok_or_else(|| gambade_files::message!("replay-unfinished"))
            })
        }
        Command::Simulate(asked) => {
            rules(folder).and_then(|book| simulate::report(book.rules, &asked, translations)).map(print)
        }
        Command::List { what: Listing::Encounters } => {
            rules(folder).map(|book| book.rules.encounters.iter().for_each(|encounter| print(&encounter.id)))
        }
        Command::List { what: Listing::Levels } => {
            built_in::LEVELS.iter().for_each(|(id, _)| print(id));
            Ok(())
        }
    };
    outcome.map_or_else(|message| fail(&translations.text(&message)), |()| ExitCode::SUCCESS)
}

pub fn fail(text: &str) -> ExitCode {
    eprintln!("{text}");
    ExitCode::FAILURE
}

/// Unlike `println!`, this does not panic when the reader of a pipe has had enough.
fn print(line: impl Display) {
    _ = writeln!(io::stdout(), "{line}");
}

/// Figures from other rules than were asked for would mislead, so here a bad file is an error.
fn rules(folder: &UserFolder) -> Result<Rulebook, Message> {
    let (rules, problems) = Rulebook::load(Some(&folder.rules()));
    problems.first().map_or(Ok(rules), |problem| Err(problem.message()))
}

fn bindings(file: &Path, translations: &Translations) -> Result<(), Message> {
    let document = read_text(file, SETTINGS_LIMIT).and_then(|text| Document::parse(file, &text));
    let (bindings, warnings) = AllBindings::from_document(document.map_err(|problem| problem.message())?);
    warnings.iter().for_each(|warning| eprintln!("{}", translations.text(&warning.message())));
    print(format_args!("{:#}", bindings.to_full_json()));
    Ok(())
}
