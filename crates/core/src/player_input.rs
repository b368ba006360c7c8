//! What a player wants during one step. The rules never see a key.

/// One step's intent.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PlayerInput {
    /// From `-FULL` (left) to `FULL` (right).
    pub move_x: i8,
    /// From `-FULL` (up) to `FULL` (down). It aims the dash and speeds a fall, and never walks.
    pub move_y: i8,
    /// Starts a jump. True for one step a press.
    pub jump_pressed: bool,
    /// Letting go cuts a jump short.
    pub jump_held: bool,
    /// True for one step a press.
    pub dash_pressed: bool,
    /// True for one step a press.
    pub interact_pressed: bool,
}

impl PlayerInput {
    /// An axis pushed all the way.
    pub const FULL: i8 = 100;

    pub(crate) fn aims_down(self) -> bool {
        self.move_y > 0 && self.aim().1 == 1
    }

    /// The nearest of the eight directions as two signs, or two zeros when none is held.
    pub(crate) fn aim(self) -> (i64, i64) {
        let (x, y) = (i64::from(self.move_x), i64::from(self.move_y));
        // 5/12 is the tangent of 22.6°, half of one direction's share of the circle.
        let sign =
            |along: i64, across: i64| if along.abs() * 12 > across.abs() * 5 { along.signum() } else { 0 };
        (sign(x, y), sign(y, x))
    }
}

/// One step's intent for the talents, which came after [`PlayerInput`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TalentInput {
    /// True for one step a press.
    pub pressed: bool,
    /// A glide lasts as long as this.
    pub held: bool,
    /// Hands the lead to the next free hero. True for one step a press.
    pub swap_pressed: bool,
}

impl TalentInput {
    /// With each of its fields.
    pub const fn new(pressed: bool, held: bool, swap_pressed: bool) -> Self {
        Self { pressed, held, swap_pressed }
    }
}
