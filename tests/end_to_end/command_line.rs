//! The subcommands, and starting with no display.

use std::process::Command;

use serde_json::{Value, json};

use crate::desktop::{BINARY, sample};

/// The exit code, standard output and standard error of a run with no display.
pub fn gambade(arguments: &[&str]) -> (i32, String, String) {
    let home = tempfile::tempdir().unwrap();
    let output =
        Command::new(&*BINARY).env_clear().env("HOME", home.path()).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn bindings_of(text: &str) -> (i32, String, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    gambade(&["bindings", file.path().to_str().unwrap()])
}

#[test]
fn the_original_games_file_loads_unchanged_and_silently() {
    let (code, out, errors) = gambade(&["bindings", &sample("keybindings/original.json")]);
    let bindings: Value = serde_json::from_str(&out).unwrap();
    assert_eq!((code, errors.as_str()), (0, ""));
    assert_eq!((&bindings["jeu"]["gauche"], &bindings["manette"]["dash"]), (&json!([81]), &json!(["lb"])));
    assert_eq!(
        bindings["editeur"]["annuler"],
        json!([{"touche": 90, "ctrl": true, "maj": false, "alt": false}])
    );
}

#[test]
fn lists_of_bindings_load() {
    let bindings: Value =
        serde_json::from_str(&gambade(&["bindings", &sample("keybindings/extended.json")]).1).unwrap();
    assert_eq!(
        (&bindings["jeu"]["dash"], &bindings["editeur"]["refaire"][1]["maj"]),
        (&json!([88, 2]), &json!(true))
    );
}

#[test]
fn a_bad_entry_warns_and_only_bad_json_fails() {
    let (code, _, errors) = bindings_of(r#"{"jeu": {"sauter": 27}}"#);
    assert!(code == 0 && errors.contains("jeu.sauter: 27 is reserved"), "{errors}");
    let (code, out, errors) = bindings_of("{\"jeu\": {},\n}");
    assert!(code == 1 && out.is_empty() && errors.contains("line 2, column 1"), "{errors}");
}

#[test]
fn bad_usage_exits_with_two() {
    assert_eq!(
        [&["--screen", "attic"][..], &["bindings"], &["list", "hats"]].map(|words| gambade(words).0),
        [2; 3]
    );
}

#[test]
fn with_no_display_the_game_says_so() {
    let (code, _, errors) = gambade(&["--lang", "fr"]);
    assert!(code == 1 && errors.contains("ne peut pas ouvrir de fenêtre"), "{errors}");
}

#[test]
fn the_man_page_has_every_option_and_command() {
    let page = std::fs::read_to_string(crate::desktop::root().join("packaging/gambade.6"))
        .unwrap()
        .replace('\\', "");
    let help = gambade(&["-h"]).1;
    let commands = help.split("Commands:").nth(1).unwrap().split("Options:").next().unwrap();
    let commands = commands.lines().filter_map(|line| line.split_whitespace().next());
    let names: Vec<&str> =
        commands.chain(help.split_whitespace().filter(|word| word.starts_with("--"))).collect();
    assert!(names.len() > 15);
    assert_eq!(
        names.iter().find(|name| !page.lines().any(|line| line.starts_with(".B") && line.contains(**name))),
        None
    );
}

#[test]
fn every_released_command_flag_and_value_is_still_in_the_help() {
    let released = std::fs::read_to_string(sample("stored/1-names.txt")).unwrap();
    let ours = |line: &&str| ["command ", "flag ", "value "].iter().any(|kind| line.starts_with(kind));
    let is_lost = |line: &&str| {
        let mut words: Vec<&str> = line.split(' ').skip(1).collect();
        let name = words.pop().unwrap();
        words.push("--help");
        !gambade(&words).1.split([' ', ',', ':', ']', '\n']).any(|word| word == name)
    };
    assert!(released.lines().filter(ours).count() > 40);
    assert_eq!(released.lines().filter(ours).filter(is_lost).collect::<Vec<_>>(), [""; 0]);
}
