//! Levels in linked folders, and links to levels.

#![cfg(unix)]

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use gambade_content::{LevelFile, Map};
use tempfile::TempDir;

use crate::sample;

/// `work/` has the level and its tileset, and `link` leads to `deep/down/there`.
fn folders() -> TempDir {
    let root = tempfile::tempdir().unwrap();
    for folder in ["work", "deep/down/there"] {
        fs::create_dir_all(root.path().join(folder)).unwrap();
    }
    for name in ["a.tmj", "mine.tsj"] {
        fs::copy(sample("faults/linked").join(name), root.path().join("work").join(name)).unwrap();
    }
    symlink(root.path().join("deep/down/there"), root.path().join("link")).unwrap();
    root
}

#[track_caller]
fn check(root: &Path, from: &str, to: &str, real: &str, reference: &str) {
    let text = LevelFile::open(&root.join(from)).unwrap().save(&root.join(to)).unwrap();
    assert!(text.contains(&format!(r#""source":"{reference}""#)), "{text}");
    for name in [to, real] {
        assert_eq!(
            Map::open(&root.join(name)).unwrap().level,
            Map::open(&root.join("work/a.tmj")).unwrap().level
        );
    }
}

#[test]
fn a_level_saved_into_a_linked_folder_or_out_of_one_still_finds_its_tileset() {
    let root = folders();
    check(root.path(), "work/a.tmj", "link/b.tmj", "deep/down/there/b.tmj", "../../../work/mine.tsj");
    check(
        root.path(),
        "work/a.tmj",
        "link/new/b.tmj",
        "deep/down/there/new/b.tmj",
        "../../../../work/mine.tsj",
    );
    check(root.path(), "link/b.tmj", "c.tmj", "c.tmj", "work/mine.tsj");
}

#[test]
fn a_link_to_a_level_finds_the_tileset_beside_its_target_and_saves_through() {
    let root = folders();
    symlink(root.path().join("work/a.tmj"), root.path().join("deep/a.tmj")).unwrap();
    check(root.path(), "deep/a.tmj", "deep/a.tmj", "work/a.tmj", "mine.tsj");
    check(root.path(), "deep/a.tmj", "deep/copy.tmj", "deep/copy.tmj", "../work/mine.tsj");
    assert!(root.path().join("deep/a.tmj").is_symlink());
}

#[test]
fn a_level_whose_path_was_written_as_if_the_link_were_a_folder_opens() {
    let root = folders();
    let text = fs::read_to_string(root.path().join("work/a.tmj")).unwrap();
    fs::write(root.path().join("link/b.tmj"), text.replace("mine.tsj", "../work/mine.tsj")).unwrap();
    check(root.path(), "link/b.tmj", "link/c.tmj", "deep/down/there/c.tmj", "../../../work/mine.tsj");
}
