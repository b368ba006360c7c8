//! Counts the instructions of one frame of input, with callgrind: those of 2N frames less those of N, over N.
//!
//!     cargo bench -p gambade-hmi

mod workload;

use std::error::Error;
use std::process::Command;
use std::{env, io};

use workload::Workload;

const FRAMES: u64 = 1200;

fn main() -> Result<(), Box<dyn Error>> {
    let numbers: Vec<u64> = env::args().filter_map(|argument| argument.parse().ok()).collect();
    match numbers[..] {
        [0, events, frames] => {
            let mut workload = Workload::plain(events as usize);
            (0..frames).for_each(|_| workload.frame());
        }
        [_, events, frames] => {
            let mut workload = Workload::rich(events as usize);
            (0..frames).for_each(|_| workload.frame());
        }
        _ => {
            for (index, name) in (0..).zip(["plain", "rich"]) {
                for events in [0, 4, 100] {
                    let run = |frames| instructions([index, events, frames]);
                    let count = (run(2 * FRAMES)? - run(FRAMES)?) / FRAMES;
                    println!("{name}, {events:>3} events a frame: {count} instructions");
                }
            }
        }
    }
    Ok(())
}

fn instructions(numbers: [u64; 3]) -> io::Result<u64> {
    let run = Command::new("valgrind")
        .args(["--tool=callgrind", "--callgrind-out-file=/dev/null"])
        .arg(env::current_exe()?)
        .args(numbers.map(|number| number.to_string()))
        .output()?;
    let log = String::from_utf8_lossy(&run.stderr);
    let total = log.lines().find_map(|line| line.split_once("Collected :")?.1.trim().parse().ok());
    total.ok_or_else(|| io::Error::other(log.into_owned()))
}
