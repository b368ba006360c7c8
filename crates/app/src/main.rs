//! Gambade's binary: the command line, and the Qt window around the game.

mod bridge;
mod cli;
mod commands;
mod levels;
mod log;
mod pacer;
mod packs;
mod report;
mod simulate;
mod speaker;
mod window;

use std::process::ExitCode;
use std::time::Instant;

use clap::Parser;

fn main() -> ExitCode {
    let started = Instant::now();
    let mut cli = cli::Cli::parse();
    log::start();
    match cli.command.take() {
        Some(cli::Command::Replay { file, headless: false }) => match gambade_content::Replay::open(&file) {
            Ok(replay) => window::run(cli, Some(replay), started),
            Err(problem) => commands::fail(&cli.translations().text(&problem.message())),
        },
        Some(command) => commands::run(command, &cli),
        None => window::run(cli, None, started),
    }
}
