//! One step of a run: the players' input going in, and its events going to the trace, the sound and the pads.

use gambade_core::{GameEvent, Inputs, Level, PlayerInput, RunCommand, TILE, TalentInput, World};
use gambade_hmi::Step;
use gambade_hmi::backend::Rumble;
use gambade_hmi::gambade::Act;
use gambade_sound::Effect;
use serde_json::{Value, json};

use super::explain;
use crate::model::Play;
use crate::services::controls::EVERYONE;
use crate::services::{Services, audio};

/// Spends one step's presses.
pub fn read_players(services: &mut Services) -> Inputs {
    let steps = services.input.end_step();
    let own = if steps.len() > 1 { &steps[EVERYONE + 1..] } else { steps };
    inputs_of(own)
}

/// As [`read_players`], with every device moving the one hero.
pub fn read_as_one_player(services: &mut Services) -> Inputs {
    inputs_of(&services.input.end_step()[EVERYONE..=EVERYONE])
}

fn inputs_of(steps: &[Step<Act>]) -> Inputs {
    steps.iter().map(|&step| (PlayerInput::from(step), TalentInput::from(step))).collect()
}

/// Goes back to the last checkpoint, with no menu.
pub fn retry(play: &mut Play, services: &mut Services) {
    play.take(RunCommand::Retry);
    services.trace.write("game:event", || json!({"name": "retry", "player": 0}));
    services.audio.play(Effect::Back);
}

/// Runs the step, or a replay's next one, and gives its events.
pub fn run(play: &mut Play, inputs: Inputs, services: &mut Services) -> Vec<GameEvent> {
    let has_stepped = if play.is_watched() {
        std::iter::from_fn(|| play.take_next()).any(|command| matches!(command, RunCommand::Step(_)))
    } else {
        play.take(RunCommand::Assist(services.options().assists()));
        play.take(RunCommand::BattleOptions(services.options().battle()));
        play.take(RunCommand::Step(inputs))
    };
    if !has_stepped {
        return Vec::new();
    }
    services.trace.count_steps(1);
    for player in 0..play.show.inputs.len() {
        services.trace.write("game:step", || step_line(play.run.world(), player, &play.show.inputs));
    }
    play.run.events().for_each(|(player, event)| pass_on(player, event, &play.map.level, services));
    play.run.events().map(|(_, event)| event).collect()
}

fn pass_on(player: usize, event: GameEvent, level: &Level, services: &mut Services) {
    if let GameEvent::Press(asked, outcome) = event {
        let text = || services.languages.translations.text(&explain::press(asked, outcome));
        services.trace.write("game:press", || json!({"text": text(), "player": player}));
    } else if let GameEvent::Missed(miss) = event {
        let text = || services.languages.translations.text(&explain::miss(miss));
        services.trace.write("game:miss", || json!({"text": text(), "player": player}));
    } else {
        services.trace.write("game:event", || json!({"name": event.name(), "player": player}));
    }
    if let Some(effect) = audio::of_event(event, level) {
        services.audio.play(effect);
    }
    match event {
        GameEvent::Dashed
        | GameEvent::Sprang(_)
        | GameEvent::Checkpoint(_)
        | GameEvent::Slammed
        | GameEvent::Bounced => services.rumble(player, Rumble::Light),
        GameEvent::Died | GameEvent::Met(..) | GameEvent::Exited => services.rumble(player, Rumble::Heavy),
        _ => {}
    }
}

/// A player who is on their way back is said to be where another is.
fn step_line(world: &World, player: usize, inputs: &Inputs) -> Value {
    let (input, talent) = (inputs[player], inputs.talent(player));
    let axis = |value: i8| f64::from(value) / f64::from(PlayerInput::FULL);
    let tiles = |sub_pixels: i64| (sub_pixels as f64 / TILE as f64 * 10_000.0).round() / 10_000.0;
    let hero = world.hero_of(player).unwrap_or(world.hero());
    json!({
        "step": world.steps(), "player": player, "move_x": axis(input.move_x), "move_y": axis(input.move_y),
        "jump_pressed": input.jump_pressed, "jump_held": input.jump_held, "dash_pressed": input.dash_pressed,
        "interact_pressed": input.interact_pressed, "talent_pressed": talent.pressed, "talent_held": talent.held,
        "swap_pressed": talent.swap_pressed,
        "x": tiles(hero.feet().x), "y": tiles(hero.feet().y), "grounded": hero.is_grounded(),
    })
}
