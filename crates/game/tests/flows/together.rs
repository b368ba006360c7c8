//! Joining, and who plays with which device.

use gambade_game::ScreenName;
use gambade_hmi::*;

use crate::menus::assert_translated;
use crate::player::Player;
use crate::watching::in_corridor;

fn with_pads(count: u8) -> Player {
    let mut player = in_corridor(true);
    (0..count).for_each(|device| _ = player.plug(device, PadFamily::Xbox));
    player
}

fn jumpers(player: &Player) -> Vec<u64> {
    let events = player.traced("game:event", "name").into_iter().zip(player.traced("game:event", "player"));
    events.filter(|(name, _)| name == "jump").map(|(_, player)| player.as_u64().unwrap()).collect()
}

#[test]
fn start_pauses_on_a_lone_pad_and_on_the_pad_in_hand() {
    assert_eq!(with_pads(1).push(0, &[PadButton::START]).screen(), "pause");
    assert_eq!(with_pads(2).push(1, &[PadButton::A, PadButton::START]).screen(), "pause");
}

#[test]
fn start_on_a_spare_pad_joins_once_and_player_one_keeps_the_rest() {
    let mut player = with_pads(3);
    assert_eq!(player.push(0, &[PadButton::Y]).push(2, &[PadButton::START]).screen(), "game");
    [2, 1, 0].into_iter().for_each(|device| _ = player.push(device, &[PadButton::A]).wait(40));
    assert_eq!(jumpers(player.tap(&[Key::SPACE])), [1, 0, 0, 0]);
    assert_eq!(player.push(2, &[PadButton::START]).screen(), "pause");
}

#[test]
fn a_fifth_player_cannot_join() {
    let mut player = with_pads(4);
    (0..4).for_each(|device| _ = player.push(device, &[PadButton::START]));
    assert_eq!((player.screen(), player.traced("game:step", "player").pop().unwrap()), ("pause", 3.into()));
}

#[test]
fn the_players_screen_puts_the_keyboard_beside_one_pad_and_each_commands_their_own_heroes() {
    let mut player = with_pads(1);
    assert_translated(player.tap(&[Key::ESCAPE]).click("pause/players").tap(&[
        Key::DOWN,
        Key::RIGHT,
        Key::RIGHT,
    ]));
    assert_eq!(player.page()["rows"][1]["controls"][0]["text"], "Player 2");
    assert_eq!(
        jumpers(player.tap(&[Key::ESCAPE, Key::ESCAPE]).wait(2).push(0, &[PadButton::A]).tap(&[Key::SPACE])),
        [1, 0]
    );
    player.wait(40).hold(Key::RIGHT, true).until("battle").hold(Key::RIGHT, false).wait(40);
    assert_eq!(player.push(0, &[PadButton::DOWN]).page()["focus"], "battle/attack");
    while player.page()["title"].as_str().unwrap().ends_with("player 1") {
        player.tap(&[Key::ENTER, Key::ENTER]);
    }
    assert_eq!(player.tap(&[Key::DOWN]).page()["focus"], "battle/attack");
    assert_eq!(player.push(0, &[PadButton::DOWN]).page()["focus"], "battle/magic");
    assert_eq!(player.tap(&[Key::ESCAPE]).screen(), ScreenName::Pause.name());
}

#[test]
fn an_unplugged_player_leaves_and_is_back_with_their_pad() {
    let mut player = with_pads(2);
    let players = |player: &mut Player| player.wait(2).traced("game:step", "player").pop().unwrap();
    player.push(1, &[PadButton::START]).send(InputEvent::PadDisconnected(Device(1)));
    assert_eq!(players(player.tap(&[Key::ESCAPE])), 0);
    assert_eq!(players(player.plug(1, PadFamily::Xbox)), 1);
}

#[test]
fn an_unplugged_pad_keeps_its_seat_while_another_player_joins() {
    let mut player = with_pads(3);
    player.push(0, &[PadButton::Y]).push(1, &[PadButton::START]).send(InputEvent::PadDisconnected(Device(1)));
    player.tap(&[Key::ESCAPE]).push(2, &[PadButton::START]).plug(1, PadFamily::Xbox).wait(40);
    [0, 1, 2].into_iter().for_each(|device| _ = player.push(device, &[PadButton::A]).wait(40));
    assert_eq!(jumpers(&player), [0, 1, 2]);
}
