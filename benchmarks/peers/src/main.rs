//! Measures Gambade side by side with other libraries, and prints Markdown tables.
//!
//!     cargo run --release --manifest-path benchmarks/peers/Cargo.toml -- [input] [presses]
//!
//! With no argument it runs both. `input` needs valgrind.

mod headless;
mod input;
mod presses;
mod table;

use std::env;
use std::error::Error;
use std::process::ExitCode;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;
type Comparison = fn() -> Outcome;

const COMPARISONS: [(&str, Comparison); 2] = [("input", input::compare), ("presses", presses::compare)];

fn main() -> ExitCode {
    match run(&env::args().skip(1).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("peers: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[String]) -> Outcome {
    if let [command, contestant, events, frames] = arguments
        && command == input::PLAY
    {
        return input::play(contestant, events.parse()?, frames.parse()?);
    }
    if let Some(unknown) = arguments.iter().find(|word| COMPARISONS.iter().all(|(name, _)| name != word)) {
        return Err(format!("no comparison is named {unknown:?}: try input or presses").into());
    }
    let is_wanted = |name: &str| arguments.is_empty() || arguments.iter().any(|word| word == name);
    COMPARISONS.iter().filter(|(name, _)| is_wanted(name)).try_for_each(|(_, compare)| compare())
}
