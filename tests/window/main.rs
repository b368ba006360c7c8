//! Measures the real window under Xvfb, beside a bare Qt Quick window, a bare loop and SuperTux.
//!
//!     cargo bench --workspace --bench window -- [launch] [latency] [pacing] [rest] [play] [memory] [packs] [report]

#[allow(dead_code)]
#[path = "../end_to_end/desktop.rs"]
mod desktop;
mod launch;
mod pacing;
mod packs;
mod play;
mod processor;
mod report;
#[allow(dead_code)]
#[path = "../end_to_end/rng.rs"]
mod rng;
#[allow(dead_code)]
#[path = "../end_to_end/session.rs"]
mod session;
#[allow(dead_code)]
#[path = "../end_to_end/sound_server.rs"]
mod sound_server;

use desktop::Desktop;

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let measures = [
        ("launch", launch::compare as fn(&Desktop)),
        ("latency", play::latency),
        ("pacing", pacing::compare),
        ("rest", processor::rest),
        ("play", processor::play),
        ("memory", play::memory),
        ("packs", packs::measure),
        ("report", report::measure),
    ];
    measures
        .iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|word| word == name))
        .for_each(|(_, measure)| measure(&Desktop::new()));
}

fn percentile(mut values: Vec<f64>, percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) * percent / 100]
}

/// In MiB.
fn resident(process: &desktop::Process) -> f64 {
    memory_of(process, "VmRSS:").unwrap()
}

/// A field of its status, in MiB. `None` once it has ended.
fn memory_of(process: &desktop::Process, field: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", process.0.id())).ok()?;
    let kibibytes: f64 =
        status.lines().find_map(|line| line.strip_prefix(field)?.trim().strip_suffix(" kB")?.parse().ok())?;
    Some(kibibytes / 1024.0)
}
