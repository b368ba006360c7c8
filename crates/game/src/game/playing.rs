//! Runs the steps of a level, and passes on what took place in them.

use std::time::Duration;

use gambade_core::{Cue, Happening, Inputs, Kind, PlayerInput, TILE, World};
use gambade_files::message;
use gambade_hmi::backend::Rumble;
use gambade_hmi::gambade::player_input;
use serde_json::{Value, json};

use super::Game;
use crate::options::Setting;
use crate::play::Play;
use crate::screens::battle::name_of;
use crate::screens::hud;
use crate::{Screen, sounds};

impl Game {
    fn running(&mut self) -> Option<&mut Play> {
        match self.screen {
            Screen::Game => self.play.as_mut(),
            _ => self.monitor.as_mut().map(|monitor| &mut monitor.room),
        }
    }

    pub(super) fn run_steps(&mut self, elapsed: Duration) {
        self.monitor.iter_mut().for_each(|monitor| monitor.listen(self.input.bus()));
        let speed = self.settings.options.value.get(Setting::GameSpeed);
        let Some(steps) = self.running().map(|play| play.steps_due(elapsed, speed)) else { return };
        self.canvas_is_stale = true;
        (0..steps).for_each(|_| self.step());
    }

    /// Spends one step's presses. In the monitor, every device moves the one hero.
    fn read_players(&mut self) -> Inputs {
        let (all, opposites) =
            (self.settings.bindings.value.controls(), self.settings.options.value.opposites());
        let shares = if self.monitor.is_some() {
            [Some(all), None, None, None]
        } else {
            self.players.share(&self.input, all)
        };
        let inputs = shares
            .iter()
            .flatten()
            .map(|&controls| player_input(self.input.state(), controls, opposites))
            .collect();
        self.input.end_step_for(shares.into_iter().flatten());
        inputs
    }

    fn step(&mut self) {
        if self.running().is_none() {
            return;
        }
        let (inputs, assists) = (self.read_players(), self.settings.options.value.assists());
        let Some(play) = self.running() else { return };
        let has_stepped = if play.is_watched() {
            std::iter::from_fn(|| play.show_next()).any(|cue| matches!(cue, Cue::Step(_)))
        } else {
            play.take(Cue::Assist(assists));
            play.take(Cue::Step(inputs))
        };
        let (world, inputs, is_over) = (play.run.world().clone(), play.inputs, play.is_over());
        let happenings: Vec<_> = play.run.happenings().filter(|_| has_stepped).collect();
        self.unshown_steps += u32::from(has_stepped);
        for (player, &input) in inputs.iter().enumerate().filter(|_| has_stepped) {
            self.trace.write("game:step", || step_line(&world, player, input));
        }
        happenings.into_iter().for_each(|(player, happening)| self.pass_on(player, happening));
        if is_over {
            self.end_level();
        } else if self.screen == Screen::Game
            && self.play.as_ref().is_some_and(|play| play.run.battle().is_some())
        {
            self.return_to_level();
        }
    }

    fn pass_on(&mut self, player: usize, happening: Happening) {
        match happening {
            Happening::Press(asked, fate) => {
                let text = || self.words.text(&hud::explain(asked, fate));
                self.trace.write("game:press", || json!({"text": text(), "player": player}));
            }
            _ => self.trace.write("game:event", || json!({"name": happening.name(), "player": player})),
        }
        self.effects.extend(sounds::of_happening(happening));
        if self.screen == Screen::Game {
            self.respond(happening);
        }
        match happening {
            Happening::Dashed | Happening::Sprang(_) | Happening::Checkpoint(_) => {
                self.rumble(player, Rumble::Light)
            }
            Happening::Died | Happening::Met(..) | Happening::Exited => self.rumble(player, Rumble::Heavy),
            _ => {}
        }
    }

    fn respond(&mut self, happening: Happening) {
        let Some(play) = self.play.as_ref().filter(|play| !play.is_watched()) else { return };
        match happening {
            Happening::Opened(id)
                if let Kind::Chest { item, count } = &play.replay.map.level.thing(id).kind
                    && play.run.terms().rules.item(item).is_some() =>
            {
                self.tell(message!("hud-found", item = name_of(&self.words, "skill", item), count = *count));
            }
            Happening::TookGem(_) => self.tell(message!("hud-gem")),
            Happening::Checkpoint(_) => self.save(),
            Happening::Rested(_) => {
                self.tell(message!("hud-rested"));
                self.save();
            }
            Happening::Hailed(_) if play.run.battle().is_none() => self.open(Screen::Shop),
            _ => {}
        }
    }

    /// A lone player feels it in the pad that they used last, if it was a pad.
    pub(super) fn rumble(&self, player: usize, rumble: Rumble) {
        let strength = self.settings.options.value.get(Setting::Rumble);
        if self.players.count(&self.input) == 1 {
            return self.devices.rumble(&self.input, rumble, strength);
        }
        self.players
            .pads_of(&self.input, player)
            .for_each(|id| self.devices.rumble_pad(&self.input, id, rumble, strength));
    }
}

/// A player who is on their way back is said to be where another is.
fn step_line(world: &World, player: usize, input: PlayerInput) -> Value {
    let axis = |value: i8| f64::from(value) / f64::from(PlayerInput::FULL);
    let tiles = |sub_pixels: i64| (sub_pixels as f64 / TILE as f64 * 10_000.0).round() / 10_000.0;
    let hero = world.hero_of(player).unwrap_or(world.hero());
    json!({
        "step": world.steps(), "player": player, "move_x": axis(input.move_x), "move_y": axis(input.move_y),
        "jump_pressed": input.jump_pressed, "jump_held": input.jump_held, "dash_pressed": input.dash_pressed,
        "interact_pressed": input.interact_pressed,
        "x": tiles(hero.feet().x), "y": tiles(hero.feet().y), "grounded": hero.is_grounded(),
    })
}
