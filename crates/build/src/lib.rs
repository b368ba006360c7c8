//! Finds the top-level folders that a crate builds in, such as `assets/`.
//!
//! A crate reaches each through a link, so that `cargo package` takes it along. Where Git makes no links, as on
//! Windows, it leaves a file that holds the link's target instead.

use std::fs;
use std::path::PathBuf;

/// The folder that the crate's `link` leads to.
pub fn linked_folder(link: &str) -> PathBuf {
    let target = fs::read_to_string(link).unwrap_or_else(|_| link.to_owned());
    std::path::absolute(target).expect("a build script runs in its crate's folder")
}

/// Gives the crate that folder as `env!(variable)`, and has it built again when the folder changes.
pub fn export_folder(link: &str, variable: &str) {
    let folder = linked_folder(link);
    println!("cargo::rustc-env={variable}={}", folder.display());
    println!("cargo::rerun-if-changed={}", folder.display());
}
