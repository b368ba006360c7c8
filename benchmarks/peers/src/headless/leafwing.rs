//! leafwing-input-manager, with its default settings.

use leafwing_input_manager::prelude::{ActionState, Actionlike, InputManagerPlugin, InputMap};

use super::*;

pub const NAME: &str = "leafwing-input-manager 0.21";

#[derive(Actionlike, Reflect, Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Act {
    Left,
    Right,
    Up,
    Down,
    Jump,
    Dash,
}

const ACTS: [Act; 6] = [Act::Left, Act::Right, Act::Up, Act::Down, Act::Jump, Act::Dash];

pub fn app(frame: Duration, pace: Pace) -> App {
    let mut app = clocked(frame);
    app.add_plugins((InputPlugin, InputManagerPlugin::<Act>::default()));
    // The plugin keeps a second state for the fixed step, and swaps it in by itself.
    match pace {
        Pace::EachFrame => app.add_systems(Update, read),
        Pace::EachStep => app.add_systems(FixedUpdate, read),
    };
    let mut map = InputMap::default();
    for (act, (key, button)) in ACTS.into_iter().zip(BINDINGS) {
        map.insert(act, key).insert(act, button);
    }
    app.world_mut().spawn(map);
    started(app)
}

fn read(state: Single<&ActionState<Act>>, mut seen: ResMut<Seen>) {
    for (index, act) in ACTS.iter().enumerate() {
        seen.note(index, state.pressed(act), state.just_pressed(act));
    }
}
