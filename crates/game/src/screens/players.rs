//! Who plays with which device.

use gambade_files::message;

use super::{Layer, Screen, Transition};
use crate::services::Services;
use crate::services::players::Device;
use crate::ui::{Control, ControlKind, Page, Row};

pub struct PlayersScreen;

#[derive(Clone, Copy)]
pub enum Command {
    /// Gives it to this player.
    Seat(Device, usize),
    ShareKeyboard(bool),
    Back,
}

impl Screen for PlayersScreen {
    type Command = Command;

    fn layer(&self) -> Layer {
        Layer::Screen { name: "players", layout: "players/PlayersScreen" }
    }

    fn page(&self, services: &Services) -> Page<Command> {
        let (players, input, help) = (&services.players, &services.input, services.text("players-advice"));
        let is_shared = players.share_the_keyboard();
        let row = |device: Device| {
            let (id, label) = match device {
                Device::Keyboard if is_shared => {
                    ("players/keyboard".into(), services.text("players-keyboard-left"))
                }
                Device::RightOfKeyboard => {
                    ("players/keyboard-right".into(), services.text("players-keyboard-right"))
                }
                Device::Keyboard => ("players/keyboard".into(), services.text("players-keyboard")),
                Device::Pad(id) => {
                    (format!("players/pad-{}", id.index() + 1), services.prompts().pad_name(id))
                }
            };
            let player = players.of(input, device);
            let seats: Vec<u32> = (0..=players.last_for(input, device) as u32).collect();
            let text = services.say(message!("players-player", number = player + 1));
            let control = Control::new(ControlKind::Stepper, id, text, Command::Back).on_scale(
                &seats,
                player as u32,
                |seat| Command::Seat(device, seat as usize),
            );
            Row { label, help: help.clone(), ..Control { is_faint: seats.len() == 1, ..control }.into() }
        };
        Page {
            title: services.text("players-title"),
            rows: players
                .present(input)
                .map(row)
                .chain(input.config().keyboard.then(|| sharing_row(services)))
                .collect(),
            footer: Row {
                help: help.clone(),
                ..services.button("players/back", "back", Command::Back).into()
            },
            hints: services.prompts().hints("hints-form"),
            ..Page::default()
        }
    }

    fn run(&mut self, command: Command, services: &mut Services) -> Transition {
        match command {
            Command::Seat(device, player) => services.players.seat(&services.input, device, player),
            Command::ShareKeyboard(is_shared) if is_shared == services.players.share_the_keyboard() => {}
            Command::ShareKeyboard(is_shared) => services.players.set_keyboard_shared(is_shared),
            Command::Back => return Transition::Pop,
        }
        services.keep_seats();
        Transition::Stay
    }
}

fn sharing_row(services: &Services) -> Row<Command> {
    let is_shared = services.players.share_the_keyboard();
    let text = services.text(if is_shared { "options-on" } else { "options-off" });
    let switch = Control::new(ControlKind::Switch, "players/share", text, Command::Back).on_scale(
        &[0, 1],
        is_shared.into(),
        |value| Command::ShareKeyboard(value == 1),
    );
    Row {
        label: services.text("players-share"),
        help: services.text("players-share-help"),
        ..Control { is_checked: is_shared, ..switch }.into()
    }
}
