//! One player's actions for one step, as a value.

use std::fmt;
use std::marker::PhantomData;

use serde::{Deserialize, Serialize};

use crate::Action;

/// The most axes that a game's actions may have between them.
pub(crate) const MOST_AXES: usize = 8;

/// All that one player asks for in one step: what a replay records, and what rollback sends.
///
/// It takes 56 bytes, and so holds up to 64 actions with 8 axes between them. It is stored by the order of the
/// actions, so add new ones at the end. A test or a computer player builds its own:
///
/// ```
/// # use gambade_hmi::{Step, actions};
/// actions! { enum Act { Walk: TwoAxes = "walk", Jump = "jump" } }
/// let step = Step::default().with_axes(Act::Walk, [1.0, 0.0]).with_press(Act::Jump);
/// assert!(step.pressed(Act::Jump) && !step.without_edges().pressed(Act::Jump));
/// ```
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Step<A> {
    /// One bit for each action.
    pub(crate) down: u64,
    pub(crate) pressed: u64,
    pub(crate) released: u64,
    pub(crate) axes: [f32; MOST_AXES],
    #[serde(skip)]
    actions: PhantomData<A>,
}

impl<A> Default for Step<A> {
    fn default() -> Self {
        Self { down: 0, pressed: 0, released: 0, axes: [0.0; MOST_AXES], actions: PhantomData }
    }
}

pub(crate) fn bit(action: impl Action) -> u64 {
    1 << action.index()
}

/// Where the action's axes are among all.
pub(crate) fn first_axis<A: Action>(action: A) -> usize {
    A::ALL[..action.index()].iter().map(|earlier| earlier.kind().axes()).sum()
}

impl<A: Action> Step<A> {
    /// Whether it is held at the end of the step.
    pub fn down(&self, action: A) -> bool {
        self.down & bit(action) != 0
    }

    /// Whether this step gets one of its presses, even if it is up again. Each press reaches exactly one step, and
    /// several that come together reach consecutive steps.
    pub fn pressed(&self, action: A) -> bool {
        self.pressed & bit(action) != 0
    }

    /// Whether it came up during the step, and is still up.
    pub fn released(&self, action: A) -> bool {
        self.released & bit(action) != 0
    }

    /// The value of an action of one axis, or the X of one of two. A button is 1 or 0.
    pub fn axis(&self, action: A) -> f32 {
        self.axes(action)[0]
    }

    /// X, which grows to the right, and Y, which grows downward. Of several bindings, the strongest each way counts.
    pub fn axes(&self, action: A) -> [f32; 2] {
        match action.kind().axes() {
            0 => [f32::from(self.down(action) || self.pressed(action)), 0.0],
            1 => [self.axes[first_axis(action)], 0.0],
            _ => [self.axes[first_axis(action)], self.axes[first_axis(action) + 1]],
        }
    }

    /// The same, with the action held.
    pub fn with_down(self, action: A) -> Self {
        Self { down: self.down | bit(action), released: self.released & !bit(action), ..self }
    }

    /// The same, with the action pressed and held.
    pub fn with_press(self, action: A) -> Self {
        Self { pressed: self.pressed | bit(action), ..self.with_down(action) }
    }

    /// The same, with another value for the action, such as an aim that the game works out from the pointer.
    pub fn with_axes(mut self, action: A, value: [f32; 2]) -> Self {
        let (first, count) = (first_axis(action), action.kind().axes());
        self.axes[first..first + count].copy_from_slice(&value[..count]);
        if value[..count].iter().any(|&axis| axis != 0.0) { self.with_down(action) } else { self }
    }

    /// What is held, with no press or release: the best guess at a remote player's next step.
    pub fn without_edges(self) -> Self {
        Self { pressed: 0, released: 0, ..self }
    }
}

/// Names the actions that are not at rest.
impl<A: Action> fmt::Debug for Step<A> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut map = out.debug_map();
        for &action in A::ALL {
            let flags = [("pressed", self.pressed), ("down", self.down), ("released", self.released)];
            let set = flags.iter().filter(|(_, bits)| bits & bit(action) != 0);
            let mut words: Vec<String> = set.map(|(word, _)| (*word).to_owned()).collect();
            let value = &self.axes(action)[..action.kind().axes()];
            words.extend(value.iter().any(|&axis| axis != 0.0).then(|| format!("{value:?}")));
            if !words.is_empty() {
                map.entry(&action, &format_args!("{}", words.join(" ")));
            }
        }
        map.finish()
    }
}
