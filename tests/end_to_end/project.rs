//! Rules about the project itself: which crate may use which, and what the languages must hold.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::desktop::root;

#[test]
fn each_crate_uses_only_those_below_it() {
    let allowed = BTreeMap::from([
        ("gambade-build", ""),
        ("gambade-core", ""),
        ("gambade-files", ""),
        ("gambade-hmi", "core files"),
        ("gambade-content", "core files"),
        ("gambade-render", "content core files"),
        ("gambade-editor", "content core files"),
        ("gambade-sound", ""),
        ("gambade-game", "editor sound render hmi content core files"),
        ("gambade", "game editor sound render hmi content core files qt"),
        ("gambade-tests", "editor content"),
        ("twin-stick", "hmi"),
    ]);
    let metadata =
        Command::new(env!("CARGO")).args(["metadata", "--no-deps", "--format-version=1"]).output().unwrap();
    let metadata: Value = serde_json::from_slice(&metadata.stdout).unwrap();
    for package in metadata["packages"].as_array().unwrap() {
        let name = package["name"].as_str().unwrap();
        let dependencies = package["dependencies"].as_array().unwrap().iter();
        for used in
            dependencies.filter_map(|used| used["name"].as_str()).filter(|used| *used != "gambade-build")
        {
            let layer = used.strip_prefix("gambade-").or(used.starts_with("cxx").then_some("qt"));
            assert!(
                layer.is_none_or(|layer| allowed[name].split(' ').any(|below| below == layer)),
                "{name} uses {used}"
            );
        }
    }
}

fn text_under(path: &Path, extension: &str) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| text_under(&entry.unwrap().path(), extension)).collect(),
        Err(_) if path.extension().is_some_and(|found| found == extension) => {
            fs::read_to_string(path).unwrap()
        }
        Err(_) => String::new(),
    }
}

/// Each message's id, with the variables that it names.
fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), String::new());
    let text = ["locales", "crates/hmi/locales"]
        .map(|folder| text_under(&root().join(folder).join(language), "ftl"));
    for line in text.join("\n").lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            id = line.split(' ').next().unwrap().to_owned();
            assert!(messages.insert(id.clone(), BTreeSet::new()).is_none(), "{id} is given twice");
        }
        let variables =
            line.split('$').skip(1).map(|rest| rest.split([' ', ')', ',']).next().unwrap().to_owned());
        messages
            .get_mut(&id)
            .into_iter()
            .zip([variables])
            .for_each(|(known, variables)| known.extend(variables));
    }
    messages
}

#[test]
fn french_and_english_have_the_same_messages_and_variables() {
    let (english, french) = (messages("en"), messages("fr"));
    let differing: Vec<&String> =
        english.keys().chain(french.keys()).filter(|id| english.get(*id) != french.get(*id)).collect();
    assert_eq!(differing, [""; 0]);
}

/// Ids that are put together at run time are covered by the game's own tests, where a missing one panics.
#[test]
fn every_message_that_the_code_names_exists() {
    let (known, mut named) = (messages("en"), 0);
    for package in fs::read_dir(root().join("crates")).unwrap() {
        let code = text_under(&package.unwrap().path().join("src"), "rs");
        let code: String =
            code.lines().filter(|line| !line.trim_start().starts_with("//")).map(str::trim).collect();
        for call in code.split("message!(\"").skip(1) {
            let id = call.split('"').next().unwrap();
            assert!(known.contains_key(id), "{id}");
            named += 1;
        }
    }
    assert!(named > 100);
}
