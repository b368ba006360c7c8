//! The time and the memory that `gambade report` takes on each built-in level.

use std::process::Stdio;
use std::time::{Duration, Instant};

use gambade_content::Pack;

use crate::desktop::{BINARY, Desktop, Process};
use crate::memory_of;

pub fn measure(desktop: &Desktop) {
    for level in Pack::built_in().levels {
        let (start, mut command, mut peak) = (Instant::now(), desktop.command(&*BINARY), 0.0);
        let mut report = Process(command.args(["report", &level.id]).stdout(Stdio::null()).spawn().unwrap());
        while report.0.try_wait().unwrap().is_none() {
            peak = memory_of(&report, "VmHWM:").unwrap_or(peak);
            std::thread::sleep(Duration::from_millis(10));
        }
        assert!(report.0.wait().unwrap().success(), "{}", level.id);
        println!("report on {}: {:.1?}, {peak:.0} MiB", level.id, start.elapsed());
    }
}
