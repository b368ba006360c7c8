//! Battles as the screens show them.

use gambade_game::ScreenName;
use gambade_hmi::*;

use crate::menus::assert_translated;
use crate::player::Player;

fn facing(encounter: &str, language: &str) -> Player {
    Player::with(&[("Settings/options.json", r#"{"battleSpeed": "instant"}"#)], |launch| {
        (launch.screen, launch.encounter, launch.language) =
            (Some(ScreenName::Battle), Some(encounter.into()), Some(language.into()));
    })
}

#[test]
fn battles_played_at_random_are_translated_and_drawn_to_their_end() {
    let rules = gambade_content::Rulebook::built_in().rules;
    for (encounter, language) in rules.encounters.iter().zip(["en", "fr"].iter().cycle()) {
        let (mut player, mut rng) = (facing(&encounter.id, language), 7_u32);
        while player.screen() == "battle" {
            rng = rng.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let page = player.wait(1).page();
            let rows: Vec<_> = page["rows"]
                .as_array()
                .unwrap()
                .iter()
                .map(|row| row["controls"][0]["id"].as_str().unwrap())
                .collect();
            let choices: Vec<_> = rows
                .into_iter()
                .filter(|id| !["battle/flee", "battle/retry"].contains(id))
                .chain(["battle/back"])
                .collect();
            assert_translated(player.click(choices[(rng >> 16) as usize % choices.len()]));
            player.game.draw();
        }
        let log = player.traced("battle:log", "text");
        assert_eq!(
            log.iter().find(|line| ["log-", "source-"].iter().any(|id| line.as_str().unwrap().contains(id))),
            None
        );
    }
    for (language, kind, id) in ["en", "fr"].into_iter().flat_map(|language| {
        let skills = rules.skills.iter().map(move |skill| (language, "skill", &skill.id));
        skills.chain(rules.creatures.iter().map(move |creature| (language, "creature", &creature.id)))
    }) {
        assert!(
            std::fs::read_to_string(format!("{}/{language}/bestiary.ftl", env!("LOCALES")))
                .unwrap()
                .contains(&format!("{kind}-{id} =")),
            "{id}"
        );
    }
}

#[test]
fn the_odds_show_before_confirming_and_back_returns_to_the_choice() {
    let mut player = facing("slimes", "en");
    let page = player.wait(1).tap(&[Key::ENTER]).page();
    assert_eq!(page["rows"][0]["controls"][0]["note"], "95% · 4–11");
    assert!(page["help"].as_str().unwrap().contains("d20 +7 accuracy against armour 9"));
    player.tap(&[Key::ESCAPE, Key::DOWN, Key::DOWN, Key::ENTER, Key::DOWN, Key::ENTER]);
    assert_eq!(player.tap(&[Key::ESCAPE]).page()["focus"], "battle/items/ether");
    assert_eq!(player.tap(&[Key::ESCAPE]).page()["focus"], "battle/items");
    assert_eq!(player.tap(&[Key::ESCAPE]).screen(), "pause");
    assert_eq!(player.tap(&[Key::ESCAPE]).screen(), "battle");
}

#[test]
fn with_two_pads_in_use_each_commands_its_own_heroes() {
    let mut player = facing("boar-run", "en");
    player
        .plug(0, PadFamily::Xbox)
        .plug(1, PadFamily::Xbox)
        .push(0, &[PadButton::Y])
        .push(1, &[PadButton::Y]);
    let mut titles = Vec::new();
    for (commander, other) in [(0, 1), (0, 1), (1, 0), (1, 0)] {
        titles.push(player.page()["title"].clone());
        assert_eq!(
            player.push(other, &[PadButton::DOWN, PadButton::A, PadButton::B]).page()["focus"],
            "battle/attack"
        );
        player.push(commander, &[PadButton::A, PadButton::A]);
    }
    assert_eq!(titles, ["Pip · pad 1", "Orla · pad 1", "Fenn · pad 2", "Bram · pad 2"]);
}

#[test]
fn a_level_that_names_an_unknown_encounter_says_so() {
    let level = include_str!("../../../../assets/levels/meadow.tmj").replace("\"slime-pair\"", "\"slims\"");
    let player =
        Player::with(&[("a.tmj", &level)], |launch| launch.level = Some(launch.folder.0.join("a.tmj")));
    assert!(player.screen() == "game" && player.game.view().toasts.contains("slims"));
}
