//! A player's own rules files.

use gambade_core::Surprise;
use gambade_core::battle::{Battle, Party};
use gambade_files::Place;
use serde_json::json;

use crate::ring::{Ring, SHIPPED, against, with_files};

#[test]
fn files_add_to_the_rules_replace_them_and_may_name_each_other() {
    let first = r#"{"encounters": {"mine": {"enemies": ["rat", "slime"]}}, "balance": {"party": "mage"}}"#;
    let second = "\u{feff}{\"enemies\": {\r\n\"rat\": {\"art\": \" Bat\", \"health\": \"5\", \"armour\": 9.0, \"agility\": 1, \"attack\": \"D4 + 1\"},\r\n\
        \"slime\": {\"art\": \"slime\", \"health\": 7, \"armour\": 9, \"agility\": 1, \"attack\": 2}}}";
    let (rules, problems) = with_files(&[first, second]);
    assert_eq!(problems, []);
    let healths: Vec<u16> =
        rules[rules.encounter("mine").unwrap()].enemies.iter().map(|&enemy| rules[enemy].health).collect();
    assert_eq!(
        (healths, rules.balance.party.len(), rules.creatures.len()),
        (vec![5, 7], 1, SHIPPED.creatures.len() + 1)
    );
}

#[test]
fn a_fault_is_refused_with_its_file_and_field_and_the_other_files_load() {
    let check = |text: &str, field: &str, cause: &str| {
        let (rules, problems) = with_files(&[text, r#"{"encounters": {"good": {"enemies": "bat"}}}"#]);
        let [problem] = &problems[..] else { panic!("{problems:?}") };
        assert_eq!((&problem.place, problem.cause.id.as_str()), (&Place::Field(field.into()), cause));
        assert!(problem.file.ends_with("0.json") && rules.encounters.len() == SHIPPED.encounters.len() + 1);
    };
    check(r#"{"spells": {"a": {"aim": "foe", "damage": "2d"}}}"#, "spells.a.damage", "rules-dice");
    check(r#"{"spells": {"a": {"aim": "foe", "damage": "999d999"}}}"#, "spells.a.damage", "rules-dice");
    check(r#"{"spells": {"a": {"aim": "foe", "damgae": "1d4"}}}"#, "spells.a.damgae", "rules-unknown-field");
    check(r#"{"items": {"a": {"aim": "foe"}}}"#, "items.a", "rules-no-effect");
    check(r#"{"items": {"a": {"heal": 3}}}"#, "items.a", "rules-missing");
    check(
        r#"{"encounters": {"a": {"enemies": ["bat", "bta"]}}}"#,
        "encounters.a.enemies[1]",
        "rules-unknown-id",
    );
    check(r#"{"encounters": {"a": {"enemies": []}}}"#, "encounters.a.enemies", "rules-length");
    check(r#"{"balance": {"party": []}}"#, "balance.party", "rules-length");
    check(r#"{"enemies": {"a": {"art": "bat", "health": 1e9}}}"#, "enemies.a.health", "value-not-whole");
    check(r#"{"enemies": {"a": {"art": "dragon"}}}"#, "enemies.a.art", "value-not-a-choice");
    check(r#"{"enemies": []}"#, "enemies", "rules-not-an-object");
    check(r#"{"enemys": {}}"#, "enemys", "rules-sections");
    check(r#"{"balance": {"full_charge": 1, "full_charge": 2}}"#, "balance.full_charge", "rules-repeated");
}

#[test]
fn a_charge_is_cut_down_to_what_new_rules_call_full() {
    let (rules, _) = with_files(&[r#"{"balance": {"full_charge": 1}}"#]);
    let mut party = Party::at_level(&SHIPPED, 1);
    party.members[0].charge = SHIPPED.balance.full_charge;
    assert_eq!(party.carried_over(&SHIPPED, &rules).members[0].charge, 1);
}

#[test]
fn experience_stops_at_the_most_that_a_save_holds() {
    let rules = against(&[json!({"health": 1, "experience": 100})]);
    let party = Party { experience: Party::MOST_EXPERIENCE - 1, ..Party::at_level(&rules, 1) };
    let battle = Battle::new(rules.clone(), rules.encounter("test").unwrap(), &party, Surprise::None, 1);
    let mut ring = Ring { battle, reports: Vec::new() };
    ring.play_on();
    assert_eq!(ring.attack_through(9).battle.arena().party().experience, Party::MOST_EXPERIENCE);
}
