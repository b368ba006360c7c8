//! bevy_enhanced_input on the rich workload: the bindings of `rich_map`, in `crates/hmi/benches/input/workload.rs`.

use std::hint::black_box;

use bevy_enhanced_input::bindings;
use bevy_enhanced_input::prelude::{
    Action, ActionEvents, ActionOf, ActionSettings, ActionValue, Axial, Binding, BindingOf, Bindings,
    Cardinal, Chord, Combo, ComboStep, ContextPriority, DeadZone, EnhancedInputPlugin, ExponentialCurve,
    Hold, InputAction, InputContextAppExt, InputModKeys, ModKeys, Toggle, TriggerState,
};

use super::*;

pub const NAME: &str = "bevy_enhanced_input 0.26, rich";

#[derive(Component)]
struct Layer<const LEVEL: usize>;

#[derive(InputAction)]
#[action_output(bool)]
struct Button;

#[derive(InputAction)]
#[action_output(Vec2)]
struct Direction;

pub fn app(frame: Duration) -> App {
    use GamepadButton::*;
    use KeyCode::{
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyM, KeyP, KeyQ, KeyT, KeyV, KeyX, KeyY, Space,
    };
    let mut app = clocked(frame);
    app.add_plugins((InputPlugin, EnhancedInputPlugin)).add_systems(Update, read);
    app.add_input_context::<Layer<0>>().add_input_context::<Layer<1>>().add_input_context::<Layer<2>>();
    let mut app = started(app);
    let world = app.world_mut();
    let player = world.spawn((layer::<0>(), layer::<1>(), layer::<2>())).id();

    let direction = || {
        (
            Action::<Direction>::new(),
            ActionOf::<Layer<0>>::new(player),
            DeadZone::default(),
            ExponentialCurve::splat(2.0),
        )
    };
    world.spawn((direction(), Bindings::spawn((Cardinal::arrows(), Axial::left_stick()))));
    world.spawn((direction(), Bindings::spawn((Spawn(Binding::mouse_motion()), Axial::right_stick()))));
    world.spawn((button::<0>(player), bindings![MouseButton::Left, RightTrigger2]));
    for (key, pad) in [(Space, South), (KeyA, West), (KeyB, East), (KeyQ, North), (KeyE, DPadRight)] {
        world.spawn((button::<0>(player), bindings![key, pad]));
    }

    world.spawn((button::<1>(player), Hold::new(0.1), bindings![KeyC, RightTrigger]));
    world.spawn((button::<1>(player), Toggle::default(), bindings![KeyF, DPadDown]));
    let [lean, ..] = [(KeyD, DPadLeft), (KeyX, LeftThumb), (KeyT, RightThumb)]
        .map(|(key, pad)| world.spawn((button::<1>(player), bindings![key, pad])).id());
    let tap = ComboStep::new(lean).with_timeout(0.3);
    world.spawn((button::<1>(player), Combo::default().with_step(tap).with_step(tap)));

    let [bumper, ..] = [(KeyV, LeftTrigger), (KeyM, Select), (KeyY, Mode), (KeyP, Start)]
        .map(|(key, pad)| world.spawn((button::<2>(player), bindings![key, pad])).id());
    for (key, pad) in [(KeyG, DPadUp), (KeyA, South)] {
        let chord = world.spawn(button::<2>(player)).id();
        world.spawn((BindingOf(chord), key.with_mod_keys(ModKeys::SHIFT)));
        world.spawn((BindingOf(chord), Binding::from(pad), Chord::single(bumper).with_ongoing(false)));
    }
    app
}

fn layer<const LEVEL: usize>() -> impl Bundle {
    (Layer::<LEVEL>, ContextPriority::<Layer<LEVEL>>::new(LEVEL))
}

fn button<const LEVEL: usize>(player: Entity) -> impl Bundle {
    let settings = ActionSettings { consume_input: true, ..ActionSettings::default() };
    (Action::<Button>::new(), ActionOf::<Layer<LEVEL>>::new(player), settings)
}

fn read(actions: Query<(&TriggerState, &ActionEvents, &ActionValue)>, mut seen: ResMut<Seen>) {
    for (state, events, value) in &actions {
        seen.note(0, *state == TriggerState::Fired, events.contains(ActionEvents::START));
        black_box(value);
    }
}
