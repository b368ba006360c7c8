//! Gambade's binary: the command line, and the Qt window around the game.

mod cli;
mod commands;
mod log;
mod pacer;
mod shell;
mod simulate;
mod window;

use std::process::ExitCode;
use std::time::Instant;

use clap::Parser;

fn main() -> ExitCode {
    let started = Instant::now();
    let mut cli = cli::Cli::parse();
    log::start();
    match cli.command.take() {
        Some(command) => commands::run(command, &cli.folder(), &cli.words()),
        None => window::run(cli, started),
    }
}
