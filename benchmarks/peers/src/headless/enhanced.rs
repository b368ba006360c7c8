//! bevy_enhanced_input, with its default settings.

use bevy_enhanced_input::bindings;
use bevy_enhanced_input::prelude::{
    Action, ActionEvents, ActionOf, EnhancedInputPlugin, InputAction, InputContextAppExt, TriggerState,
};

use super::*;

pub const NAME: &str = "bevy_enhanced_input 0.26";

#[derive(Component)]
struct Player;

#[derive(Component)]
struct Rank(usize);

#[derive(InputAction)]
#[action_output(bool)]
struct Act<const RANK: usize>;

pub fn app(frame: Duration, pace: Pace) -> App {
    let mut app = clocked(frame);
    app.add_plugins((InputPlugin, EnhancedInputPlugin));
    match pace {
        Pace::EachFrame => app.add_input_context::<Player>().add_systems(Update, read),
        Pace::EachStep => app.add_input_context_to::<FixedPreUpdate, Player>().add_systems(FixedUpdate, read),
    };
    let mut app = started(app);
    let player = app.world_mut().spawn(Player).id();
    for bind in [bind::<0>, bind::<1>, bind::<2>, bind::<3>, bind::<4>, bind::<5>] {
        bind(app.world_mut(), player);
    }
    app
}

fn bind<const RANK: usize>(world: &mut World, player: Entity) {
    let (key, button) = BINDINGS[RANK];
    let action = (Action::<Act<RANK>>::new(), ActionOf::<Player>::new(player), Rank(RANK));
    world.spawn((action, bindings![key, button]));
}

fn read(actions: Query<(&Rank, &TriggerState, &ActionEvents)>, mut seen: ResMut<Seen>) {
    for (index, state, events) in &actions {
        seen.note(index.0, *state == TriggerState::Fired, events.contains(ActionEvents::START));
    }
}
