//! Runs this program again under callgrind.

use std::env;
use std::process::Command;

use crate::Outcome;

/// The instructions of a whole run with these arguments.
pub fn count(arguments: &[&str]) -> Outcome<u64> {
    let run = Command::new("valgrind")
        .args(["--tool=callgrind", "--callgrind-out-file=/dev/null"])
        .arg(env::current_exe()?)
        .args(arguments)
        .output()
        .map_err(|error| format!("cannot run valgrind: {error}"))?;
    let log = String::from_utf8_lossy(&run.stderr);
    let total = log.lines().find_map(|line| line.split_once("Collected :")?.1.trim().parse().ok());
    total.filter(|_| run.status.success()).ok_or_else(|| log.into_owned().into())
}
