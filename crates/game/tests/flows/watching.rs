//! Recorded runs: watching them, keeping the best, and racing it.

use std::fs;
use std::path::Path;

use gambade_content::Replay;
use gambade_core::{Inputs, PlayerInput, RunCommand};
use gambade_hmi::*;
use serde_json::{Value, json};

use crate::player::Player;

fn shipped(level: &str) -> Replay {
    Replay::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../assets/replays/{level}.json")))
        .unwrap()
}

/// Takes the first choice until the battle is over.
pub fn fight(player: &mut Player) {
    while player.screen() == "battle" {
        let focus = player.wait(1).page()["focus"].as_str().unwrap().to_owned();
        player.click(&focus);
    }
}

/// The inputs of a level's shipped replay.
pub fn route(level: &str) -> impl Iterator<Item = Inputs> {
    shipped(level)
        .cues
        .into_iter()
        .filter_map(|command| if let RunCommand::Step(inputs) = command { Some(inputs) } else { None })
}

/// Plays one step with the keys, and lets them go if it opens a battle.
pub fn press(player: &mut Player, inputs: Inputs) -> &mut Player {
    let PlayerInput { move_x, move_y, jump_pressed, jump_held, dash_pressed, interact_pressed } = inputs[0];
    let talent = inputs.talent(0);
    let keys = [
        (Key::LEFT, move_x < 0),
        (Key::RIGHT, move_x > 0),
        (Key::UP, move_y < 0),
        (Key::DOWN, move_y > 0),
        (Key::SPACE, jump_held && !jump_pressed),
        (Key::SPACE, jump_held),
        (Key::SHIFT, false),
        (Key::SHIFT, dash_pressed),
        (Key::letter('e'), interact_pressed),
        (Key::letter('c'), false),
        (Key::letter('c'), talent.swap_pressed),
        (Key::letter('f'), talent.held && !talent.pressed),
        (Key::letter('f'), talent.held),
    ];
    keys.into_iter().for_each(|(key, down)| player.game.feed().send(InputEvent::key(key, down)));
    if player.wait(1).screen() == "battle" {
        keys.into_iter().for_each(|(key, _)| player.game.feed().send(InputEvent::key(key, false)));
    }
    player
}

/// Plays a level from its start, as its shipped replay does.
pub fn steer(player: &mut Player, level: &str) {
    player.tap(&[Key::ESCAPE]).click("pause/restart");
    route(level).for_each(|input| fight(press(player, input)));
}

/// Flat ground, with an exit this many tiles from the start and perhaps a monster on the way.
pub fn corridor(length: u32, monster: bool) -> String {
    let mut objects = vec![
        json!({"type": "start", "x": 24, "y": 32}),
        json!({"type": "exit", "x": 24 + 16 * length, "y": 32}),
    ];
    let properties = json!([{"name": "encounter", "value": "slimes"}]);
    objects.extend(monster.then(|| json!({"type": "encounter", "x": 88, "y": 32, "properties": properties})));
    let terrain =
        json!({"type": "tilelayer", "name": "terrain", "data": ([[0; 20], [0; 20], [1; 20]].concat())});
    json!({
        "width": 20, "height": 3, "tilewidth": 16, "tileheight": 16, "tilesets": [{"firstgid": 1, "name": "gambade"}],
        "layers": [terrain, {"type": "objectgroup", "objects": objects}],
    })
    .to_string()
}

pub fn in_corridor(monster: bool) -> Player {
    let files = [
        ("Levels/hall.tmj", &*corridor(10, monster)),
        ("Settings/options.json", r#"{"battleSpeed": "instant"}"#),
    ];
    Player::with(&files, |launch| launch.level = Some(launch.folder.0.join("Levels/hall.tmj")))
}

fn run_out(player: &mut Player, dawdle: u32) -> Value {
    player.wait(dawdle).hold(Key::RIGHT, true).until("finish").hold(Key::RIGHT, false).page()["lines"][2]
        .clone()
}

fn watched(replay: Replay, frames_a_second: u32) -> (Value, Player) {
    let mut player = Player::with(&[], |launch| launch.replay = Some(replay));
    while ["game", "battle"].contains(&player.screen()) {
        player.wait_at(frames_a_second, 1);
    }
    (player.traced("game:end", "checksum").remove(0), player)
}

fn kept(player: &Player, which: &str) -> Replay {
    let mut files = fs::read_dir(player.path("Replays")).unwrap().map(|entry| entry.unwrap().path());
    Replay::open(&files.find(|path| path.to_string_lossy().ends_with(which)).unwrap()).unwrap()
}

#[test]
fn a_run_with_a_battle_has_one_checksum_live_headless_and_at_any_frame_rate() {
    let mut player = in_corridor(true);
    fight(player.hold(Key::RIGHT, true).until("battle").hold(Key::RIGHT, false));
    run_out(&mut player, 0);
    let (live, replay) = (player.traced("game:end", "checksum").remove(0), kept(&player, "-best.json"));
    assert_eq!(format!("{:016x}", replay.play().checksum()), live);
    for frames_a_second in [20, 60, 240] {
        let (checksum, watcher) = watched(replay.clone(), frames_a_second);
        assert_eq!(
            (checksum, watcher.traced("battle:log", "text")),
            (live.clone(), player.traced("battle:log", "text"))
        );
    }
    let mut other_dice = replay;
    other_dice.terms.seed += 1;
    assert_ne!(watched(other_dice, 60).0, live);
}

#[test]
fn only_a_faster_run_replaces_the_best() {
    let mut player = in_corridor(false);
    assert_eq!(run_out(&mut player, 30), "A new best time!");
    assert!(run_out(player.click("finish/again"), 60).as_str().unwrap().starts_with("Best time 0:01."));
    assert_eq!(kept(&player, "-last.json").steps() - kept(&player, "-best.json").steps(), 30);
    assert_eq!(run_out(player.click("finish/again"), 0), "A new best time!");
}

#[test]
fn the_ghost_shows_and_can_be_raced_only_while_the_level_is_unchanged() {
    let mut player = in_corridor(false);
    run_out(&mut player, 0);
    let mut picture = |button| {
        let pixels = player.click(button).wait(25).game.draw().unwrap().to_vec();
        run_out(&mut player, 0);
        pixels
    };
    let [plain, again, race] = ["finish/again", "finish/again", "records/race"].map(&mut picture);
    assert!(plain == again && plain != race);
    fs::write(player.path("Levels/hall.tmj"), corridor(14, false)).unwrap();
    let page = player.click("finish/menu").click("menu/levels").tap(&[Key::ENTER]).page();
    assert!(
        !page.to_string().contains("records/race")
            && page["lines"][1].as_str().unwrap().contains("has changed")
    );
    assert_eq!(
        player.click("records/watch").until("records").traced("game:end", "finished").last().unwrap(),
        true
    );
    assert_eq!(run_out(player.click("records/play"), 0), "A new best time!");
    assert!(kept(&player, "-best.earlier.json").steps() < kept(&player, "-best.json").steps());
}
