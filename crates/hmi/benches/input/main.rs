//! Counts the instructions of one frame of input, with callgrind: those of 2N frames less those of N, over N.
//!
//!     cargo bench -p gambade-hmi

mod workload;

use std::error::Error;
use std::hint::black_box;
use std::process::Command;
use std::{env, io};

use workload::{Sending, Workload};

const FRAMES: u64 = 1200;
const SENDINGS: [Sending; 2] = [Sending::Together, Sending::OneByOne];

fn main() -> Result<(), Box<dyn Error>> {
    let numbers: Vec<u64> = env::args().filter_map(|argument| argument.parse().ok()).collect();
    if let [way, events, frames] = numbers[..] {
        let mut workload = Workload::new(events as usize, SENDINGS[way as usize]);
        (0..frames).for_each(|_| workload.frame(|notice| _ = black_box(notice)));
        return Ok(());
    }
    for (way, sending) in (0..).zip(SENDINGS) {
        for events in [0, 4, 100] {
            let run = |frames| instructions([way, events, frames]);
            let count = (run(2 * FRAMES)? - run(FRAMES)?) / FRAMES;
            println!("{events:>3} events a frame, {sending:?}: {count} instructions");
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
