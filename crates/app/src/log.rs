//! Log lines on standard error, down to the level that `input.json` asks for.

use std::sync::OnceLock;

use tracing::Level;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::prelude::*;
use tracing_subscriber::{Registry, fmt, reload};

static FILTER: OnceLock<reload::Handle<LevelFilter, Registry>> = OnceLock::new();

pub fn start() {
    let (filter, handle) = reload::Layer::new(LevelFilter::INFO);
    let lines = fmt::layer().without_time().with_target(false).with_writer(std::io::stderr);
    tracing_subscriber::registry().with(filter).with(lines).init();
    FILTER.get_or_init(|| handle);
}

pub fn keep_down_to(level: Level) {
    if let Some(filter) = FILTER.get().filter(|_| LevelFilter::current() != level) {
        _ = filter.reload(level);
    }
}
