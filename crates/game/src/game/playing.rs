//! Runs the steps of a level, and passes on what took place in them.

use std::path::Path;
use std::time::Duration;

use gambade_content::{Draft, Map, built_in, load_rules};
use gambade_core::{Happening, Kind, PlayerInput, TILE};
use gambade_files::{Problem, message};
use gambade_hmi::backend::Rumble;
use gambade_hmi::gambade::player_input;
use serde_json::{Value, json};

use super::{Command, Game};
use crate::Screen;
use crate::journey::Journey;
use crate::options::Setting;
use crate::play::Play;
use crate::screens::battle::name_of;
use crate::screens::hud;

impl Game {
    /// Says whether it could be loaded. A level that is played `alone` gets a party that suits it.
    pub(super) fn load_level(&mut self, level: &Path, alone: bool) -> bool {
        let map = Draft::open(level).and_then(|draft| Map::build(&draft, Some(&self.journey.rules), None));
        let Some(play) = self.report(map).map(|map| Play::new(level, map)) else { return false };
        play.map.warnings.iter().take(20).for_each(|warning| self.warn(warning.message()));
        if alone {
            self.journey.suit(&play.map.level);
        }
        self.journey.rest();
        self.journey.party_at_entry = self.journey.party.clone();
        self.play = Some(play);
        true
    }

    /// The player's rules are read again, so that they can be tried without a restart.
    pub(super) fn new_game(&mut self) {
        let (rules, problems) = load_rules(Some(&self.folder.rules()));
        self.warn_of_rules(&problems);
        self.journey = Journey::new(rules);
        self.run(Command::Play(built_in::LEVELS[0].0.into()));
    }

    pub(super) fn warn_of_rules(&mut self, problems: &[Problem]) {
        problems
            .iter()
            .for_each(|problem| self.warn(message!("rules-left-out", problem = problem.message())));
    }

    /// What a thing of the level does to the party.
    fn touch_party(&mut self, happening: Happening) {
        let Some(play) = self.play.as_mut().filter(|play| self.screen == Screen::Game && !play.is_recorded())
        else {
            return;
        };
        let (Happening::Met(id, _) | Happening::Opened(id) | Happening::Checkpoint(id)) = happening else {
            return;
        };
        match (happening, &play.map.level.thing(id).kind) {
            (Happening::Met(_, surprise), Kind::Monster { encounter, .. }) => {
                let Some(encounter) = self.journey.rules.encounter(encounter) else {
                    return play.leave_battle(false);
                };
                self.prepare_battle(encounter, surprise);
                self.open(Screen::Battle);
            }
            (_, &Kind::Chest { ref item, count }) => {
                let Some(found) = self.journey.item(item) else { return };
                self.journey.party.receive(found, count);
                self.toasts.add(
                    message!("hud-found", item = name_of(&self.words, "skill", item), count = count),
                    false,
                    self.now,
                );
            }
            _ => {
                let before = self.journey.party.clone();
                self.journey.rest();
                if self.journey.party != before {
                    self.toasts.add(message!("hud-rested"), false, self.now);
                }
            }
        }
    }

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

    fn step(&mut self) {
        let (options, controls) = (&self.settings.options.value, self.settings.bindings.value.controls());
        let (input, assists) =
            (player_input(self.input.state(), controls, options.opposites()), options.assists());
        self.input.end_step(controls);
        let Some(play) = self.running() else { return };
        play.step(input, assists);
        let (world, input, happenings, is_over) =
            (play.world.clone(), play.input, play.happenings.clone(), play.is_over());
        self.unshown_steps += 1;
        self.trace.write("game:step", || step_line(&world, input));
        happenings.into_iter().for_each(|happening| self.pass_on(happening));
        if is_over && self.workbench.is_some() {
            self.open(Screen::Editor);
            self.tell(message!("editor-finished", time = crate::clock(world.steps())));
        } else if is_over {
            self.open(if world.phase() == gambade_core::Phase::Finished {
                Screen::Finish
            } else {
                Screen::Menu
            });
        }
    }

    fn pass_on(&mut self, happening: Happening) {
        match happening {
            Happening::Press(asked, fate) => {
                self.trace
                    .write("game:press", || json!({"text": self.words.text(&hud::explain(asked, fate))}));
            }
            _ => self.trace.write("game:event", || json!({"name": happening.name()})),
        }
        self.touch_party(happening);
        let rumble = match happening {
            Happening::Dashed | Happening::Sprang(_) | Happening::Checkpoint(_) => Rumble::Light,
            Happening::Died | Happening::Met(..) | Happening::Exited => Rumble::Heavy,
            _ => return,
        };
        self.devices.rumble(&self.input, rumble, self.settings.options.value.get(Setting::Rumble));
    }
}

fn step_line(world: &gambade_core::World, input: PlayerInput) -> Value {
    let axis = |value: i8| f64::from(value) / f64::from(PlayerInput::FULL);
    let tiles = |sub_pixels: i64| (sub_pixels as f64 / TILE as f64 * 10_000.0).round() / 10_000.0;
    let hero = world.hero();
    json!({
        "step": world.steps(), "player": 0, "move_x": axis(input.move_x), "move_y": axis(input.move_y),
        "jump_pressed": input.jump_pressed, "jump_held": input.jump_held, "dash_pressed": input.dash_pressed,
        "interact_pressed": input.interact_pressed,
        "x": tiles(hero.feet().x), "y": tiles(hero.feet().y), "grounded": hero.is_grounded(),
    })
}
