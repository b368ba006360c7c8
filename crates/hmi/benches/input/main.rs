//! Counts the instructions of one frame of input, with callgrind: those of 2N frames less those of N, over N.
//!
//!     cargo bench -p gambade-hmi

mod workload;

use std::error::Error;
use std::process::Command;
use std::{env, io};

const FRAMES: u64 = 1200;

fn main() -> Result<(), Box<dyn Error>> {
    let numbers: Vec<u64> = env::args().filter_map(|argument| argument.parse().ok()).collect();
    if let [events, frames] = numbers[..] {
        let mut workload = workload::Workload::new(events as usize);
        println!("{}", (0..frames).map(|_| workload.frame()).sum::<usize>());
        return Ok(());
    }
    for events in [0, 4, 100] {
        let count = (instructions(events, 2 * FRAMES)? - instructions(events, FRAMES)?) / FRAMES;
        println!("{events:>3} events a frame: {count:>6} instructions");
    }
    Ok(())
}

fn instructions(events: u64, frames: u64) -> io::Result<u64> {
    let run = Command::new("valgrind")
        .args(["--tool=callgrind", "--callgrind-out-file=/dev/null"])
        .arg(env::current_exe()?)
        .args([events, frames].map(|number| number.to_string()))
        .output()?;
    let log = String::from_utf8_lossy(&run.stderr);
    let total = log.lines().find_map(|line| line.split_once("Collected :")?.1.trim().parse().ok());
    total.ok_or_else(|| io::Error::other(log.into_owned()))
}
