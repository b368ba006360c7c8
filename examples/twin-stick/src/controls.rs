//! The actions, their default bindings, and the rules for changing them.

use std::time::Duration;

use gambade_hmi::{
    ActionMap, Binding, Button, Consumes, Context, Deadzone, Direction, Key, PadButton, Policy, Source,
    actions,
};

actions! {
    pub enum Act {
        Move: TwoAxes = "move",
        Aim: TwoAxes = "aim",
        Shoot = "shoot",
        Charge = "charge",
        Pause = "pause",
        Previous = "previous",
        Next = "next",
        Remap = "remap",
    }
}

const CHARGE: Duration = Duration::from_millis(400);
const PAUSE_KEYS: [Key; 2] = [Key::ESCAPE, Key::letter('P')];

pub fn defaults(player: usize) -> ActionMap<Act> {
    let (walk, aim, fire) = match player {
        0 => (Source::WASD, ['f', 'h', 't', 'g'], Key::SPACE.into()),
        _ => (Source::ARROWS, ['j', 'l', 'i', 'k'], Button::RIGHT_SHIFT),
    };
    let pause =
        [PAUSE_KEYS[player].into(), Button::from(PadButton::START)].map(|button| (Act::Pause, button));
    let triggers = [fire, Button::RIGHT_TRIGGER].map(Binding::new);
    let play = Context::new("play")
        .carry_over()
        .bind_all([walk, Source::LEFT_STICK].map(|source| (Act::Move, source)))
        .bind(Act::Aim, Source::Axes(aim.map(Button::at)))
        .bind(Act::Aim, Binding::new(Source::RIGHT_STICK).deadzone(Deadzone::round(0.3, 0.9)))
        .bind_all(triggers.clone().map(|trigger| (Act::Shoot, trigger.tap(CHARGE))))
        .bind_all(triggers.map(|trigger| (Act::Charge, trigger.hold(CHARGE))))
        .bind_all(pause);

    let repeating =
        |button: Button| Binding::new(button).repeat(Duration::from_millis(400), Duration::from_millis(100));
    let menu = Context::new("pause")
        .consumes(Consumes::Everything)
        .ignore_slips()
        .bind_all(
            [Key::UP.into(), Button::dpad_or_stick(Direction::Up)].map(|it| (Act::Previous, repeating(it))),
        )
        .bind_all(
            [Key::DOWN.into(), Button::dpad_or_stick(Direction::Down)].map(|it| (Act::Next, repeating(it))),
        )
        .bind_all([Key::ENTER.into(), Button::PAD_CONFIRM].map(|button| (Act::Remap, button)))
        .bind_all(pause);
    ActionMap::new([play, menu])
}

pub fn policy() -> Policy {
    PAUSE_KEYS.into_iter().fold(Policy::default(), Policy::reserve).reserve(PadButton::START)
}
