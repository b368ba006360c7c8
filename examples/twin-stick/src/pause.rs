//! The pause menu, in which one player goes through their buttons and remaps them.

use std::path::Path;

use gambade_hmi::{Action, Button, Layout, Localizer, PadFamily, Player, Step};
use serde_json::json;

use crate::controls::{self, Act};
use crate::game::report;

pub struct Pause {
    pub player: usize,
    row: usize,
    is_capturing: bool,
}

/// Charging shares its buttons with shooting, and follows them.
fn rows(player: &Player<Act>) -> Vec<(Act, Button)> {
    let play = player.map().context("play");
    let buttons = |action| {
        play.bindings(action).flat_map(|binding| binding.source.buttons()).map(move |&it| (action, it))
    };
    [Act::Shoot, Act::Move, Act::Aim].into_iter().flat_map(buttons).collect()
}

impl Pause {
    pub fn new(player: usize) -> Self {
        Self { player, row: 0, is_capturing: false }
    }

    pub fn step(&mut self, step: Step<Act>, player: &mut Player<Act>, file: &Path) {
        let rows = rows(player);
        let Some(&(action, old)) = rows.get(self.row) else { return };
        if let Some(pressed) = player.captured() {
            self.is_capturing = false;
            let mut map = player.map().clone();
            if let Err(error) =
                map.context_mut("play").rebind(action, Some(old), pressed, &controls::policy())
            {
                return report("refused", json!({"why": error.to_string()}));
            }
            if let Err(problem) = map.save(file, &controls::defaults(self.player)) {
                eprintln!("{}", Localizer::for_input("en").describe(&problem));
            }
            player.set_map(map);
            report("remapped", json!({"action": action.name(), "button": pressed.button}));
        } else if step.pressed(Act::Remap) {
            self.is_capturing = true;
            player.capture();
            report("capturing", json!({"button": old}));
        } else if step.pressed(Act::Next) {
            self.row = (self.row + 1) % rows.len();
        } else if step.pressed(Act::Previous) {
            self.row = (self.row + rows.len() - 1) % rows.len();
        }
    }

    pub fn title(&self, player: &Player<Act>, layout: &Layout, texts: &Localizer) -> String {
        let Some(&(action, button)) = rows(player).get(self.row) else { return "Paused".to_owned() };
        let label = texts.text(&button.label(layout, PadFamily::Xbox));
        let advice =
            if self.is_capturing { "press the new one" } else { "Up and Down choose, Enter or A remaps" };
        format!("Player {}, {}: {label} ({advice})", self.player + 1, action.name())
    }
}
