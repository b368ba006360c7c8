//! That nothing is lost: not to a later release, a rewind, a link, a battle file or a long run.

mod battle_files;
mod corpus;
mod links;
mod replays;
mod sync;
mod tally;

use std::path::{Path, PathBuf};

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/samples").join(name)
}
