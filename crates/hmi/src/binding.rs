//! One way to give an action: its controls, how they are pressed, and what is done to their value.

mod file;
mod processors;

use std::time::Duration;

use crate::{Button, Deadzone, Direction, Key, MouseButton, PadButton};
pub use file::BindingError;
pub use processors::Processors;

/// The controls that a binding reads. X grows to the right, and Y downward.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// From 0 to 1, with what lies between for a trigger or a stick's direction.
    Button(Button),
    /// From -1 for the first to 1 for the second.
    Axis([Button; 2]),
    /// Left, right, up and down. A diagonal is no longer than a straight line. An action of one axis takes its X.
    Axes([Button; 4]),
    /// The pixels that the pointer has moved since the last step.
    MouseMotion,
    /// The notches that the wheel has turned since the last step. Up is positive.
    Wheel,
}

macro_rules! each_direction {
    ($button:path) => {
        Self::Axes([
            $button(Direction::Left),
            $button(Direction::Right),
            $button(Direction::Up),
            $button(Direction::Down),
        ])
    };
}

#[allow(missing_docs)]
impl Source {
    pub const LEFT_STICK: Self = each_direction!(Button::left_stick);
    pub const RIGHT_STICK: Self = each_direction!(Button::right_stick);
    pub const DPAD: Self = each_direction!(Button::dpad);
    /// The keys in those places, which are ZQSD on a French keyboard.
    pub const WASD: Self = Self::Axes([Button::at('a'), Button::at('d'), Button::at('w'), Button::at('s')]);
    pub const ARROWS: Self = Self::Axes([
        Button::key(Key::LEFT),
        Button::key(Key::RIGHT),
        Button::key(Key::UP),
        Button::key(Key::DOWN),
    ]);

    /// From -1 for `less` to 1 for `more`, as of two keys or two triggers.
    pub fn axis(less: impl Into<Button>, more: impl Into<Button>) -> Self {
        Self::Axis([less.into(), more.into()])
    }

    /// Its buttons, in order. The mouse's motion and the wheel's distance have none.
    pub fn buttons(&self) -> &[Button] {
        match self {
            Self::Button(button) => std::slice::from_ref(button),
            Self::Axis(buttons) => buttons,
            Self::Axes(buttons) => buttons,
            Self::MouseMotion | Self::Wheel => &[],
        }
    }

    pub(crate) fn buttons_mut(&mut self) -> &mut [Button] {
        match self {
            Self::Button(button) => std::slice::from_mut(button),
            Self::Axis(buttons) => buttons,
            Self::Axes(buttons) => buttons,
            Self::MouseMotion | Self::Wheel => &mut [],
        }
    }

    /// What pushes it each way, by [`Direction`].
    pub(crate) fn parts(self) -> [Button; 4] {
        const NONE: Button = Button::NONE;
        match self {
            Self::Button(button) => [NONE, button, NONE, NONE],
            Self::Axis([less, more]) => [less, more, NONE, NONE],
            Self::Axes(buttons) => buttons,
            Self::MouseMotion => [NONE, Button::MOTION, NONE, NONE],
            Self::Wheel => [Button::WHEEL_DOWN, Button::WHEEL_UP, NONE, NONE],
        }
    }
}

/// How a binding must be pressed. Each is judged by the events' own times, whatever the frame rate.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Interaction {
    /// The action is down while the control is.
    #[default]
    Press,
    /// It fires at the release, if that comes sooner than this.
    Tap(Duration),
    /// It goes down once the control has been held this long, and up at the release.
    Hold(Duration),
    /// It goes down at a second press that comes within this time of the first.
    DoubleTap(Duration),
    /// One press puts it down, and the next lets it up.
    Toggle,
    /// It fires at the press, again after `delay`, and then at each `interval`.
    #[allow(missing_docs)]
    Repeat { delay: Duration, interval: Duration },
    /// It goes down if the presses just before were [`Binding::after`], each within this time of the next.
    Sequence(Duration),
}

/// One way to give an action. A key, a button or a [`Source`] converts into the plainest one.
///
/// ```
/// # use std::time::Duration;
/// # use gambade_hmi::{Binding, Deadzone, Key, PadButton, Source};
/// let save = Binding::new(Key::letter('S')).with(Key::CTRL);
/// let charge = Binding::new(PadButton::X).hold(Duration::from_millis(500));
/// let aim = Binding::new(Source::RIGHT_STICK).deadzone(Deadzone::round(0.2, 0.9)).curve(2.0).invert_y();
/// assert_eq!(serde_json::to_string(&save)?, r#""ctrl+s""#);
/// assert_eq!(serde_json::to_string(&charge)?, r#"{"on":"pad:x","hold":500}"#);
/// assert_eq!(serde_json::from_value::<Binding>(serde_json::to_value(&aim)?)?, aim);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Binding {
    /// What it reads.
    pub source: Source,
    /// What must be held with it, which makes it a chord.
    pub with: Vec<Button>,
    /// What must have been pressed before it, if it is a sequence.
    pub after: Vec<Button>,
    /// How it must be pressed.
    pub interaction: Interaction,
    /// What is done to its value.
    pub processors: Processors,
}

impl Binding {
    /// The most presses in a sequence, and the most buttons in a chord.
    pub const LONGEST: usize = 16;

    /// Down while the source is.
    pub fn new(source: impl Into<Source>) -> Self {
        Self {
            source: source.into(),
            with: Vec::new(),
            after: Vec::new(),
            interaction: Interaction::Press,
            processors: Processors::default(),
        }
    }

    /// These buttons one after another, each within `gap` of the next, with none of the player's other
    /// bound controls between them.
    pub fn sequence(buttons: impl IntoIterator<Item = impl Into<Button>>, gap: Duration) -> Self {
        let mut after: Vec<Button> = buttons.into_iter().map(Into::into).collect();
        let last = after.pop().unwrap_or(Button::NONE);
        Self { after, interaction: Interaction::Sequence(gap), ..Self::new(last) }
    }

    /// Adds a button to the chord. Shift, Ctrl and Alt must go down first, and other buttons in any order.
    ///
    /// Of the bindings that a press completes, only the longest fire: Ctrl+S does not also fire S.
    pub fn with(mut self, button: impl Into<Button>) -> Self {
        self.with.push(button.into());
        self
    }

    /// See [`Interaction::Tap`]. The same control may serve a hold.
    pub fn tap(self, under: Duration) -> Self {
        Self { interaction: Interaction::Tap(under), ..self }
    }

    /// See [`Interaction::Hold`].
    pub fn hold(self, time: Duration) -> Self {
        Self { interaction: Interaction::Hold(time), ..self }
    }

    /// See [`Interaction::DoubleTap`].
    pub fn double_tap(self, within: Duration) -> Self {
        Self { interaction: Interaction::DoubleTap(within), ..self }
    }

    /// See [`Interaction::Toggle`].
    pub fn toggle(self) -> Self {
        Self { interaction: Interaction::Toggle, ..self }
    }

    /// See [`Interaction::Repeat`].
    pub fn repeat(self, delay: Duration, interval: Duration) -> Self {
        Self { interaction: Interaction::Repeat { delay, interval }, ..self }
    }

    /// See [`Processors::deadzone`].
    pub fn deadzone(mut self, deadzone: Deadzone) -> Self {
        self.processors.deadzone = Some(deadzone);
        self
    }

    /// See [`Processors::curve`].
    pub fn curve(mut self, exponent: f32) -> Self {
        self.processors.curve = exponent;
        self
    }

    /// Swaps left and right, or the two ends of a single axis.
    pub fn invert_x(mut self) -> Self {
        self.processors.invert[0] = true;
        self
    }

    /// Swaps up and down.
    pub fn invert_y(mut self) -> Self {
        self.processors.invert[1] = true;
        self
    }

    /// Multiplies the value.
    pub fn sensitivity(mut self, factor: f32) -> Self {
        self.processors.sensitivity = factor;
        self
    }
}

macro_rules! conversions {
    ($($button:ty),+) => {$(
        impl From<$button> for Source {
            fn from(button: $button) -> Self {
                Self::Button(button.into())
            }
        }

        impl From<$button> for Binding {
            fn from(button: $button) -> Self {
                Self::new(button)
            }
        }
    )+};
}
conversions!(Button, Key, MouseButton, PadButton);

impl From<Source> for Binding {
    fn from(source: Source) -> Self {
        Self::new(source)
    }
}
