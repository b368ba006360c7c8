//! What a player can ask for.

use std::fmt::Debug;

/// A game's list of things that a player can ask for. [`actions!`](crate::actions) writes one.
pub trait Action: Copy + Eq + Debug + 'static {
    /// Every action. Where two entries of plain [`Bindings`](crate::Bindings) claim a control, the earlier keeps it.
    const ALL: &'static [Self];

    /// Its index in [`Self::ALL`].
    fn index(self) -> usize;

    /// Its entry in a file.
    fn name(self) -> &'static str;

    /// What kind of value it has.
    fn kind(self) -> ActionKind {
        ActionKind::Button
    }
}

/// What kind of value an [`Action`] has. One with axes is also down whenever a control of its is off its rest.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ActionKind {
    /// No more than down or up.
    Button,
    /// A number, such as a throttle. Read it with [`Step::axis`](crate::Step::axis).
    OneAxis,
    /// A direction, such as an aim. Read it with [`Step::axes`](crate::Step::axes).
    TwoAxes,
}

impl ActionKind {
    pub(crate) fn axes(self) -> usize {
        self as usize
    }
}

/// Declares an enum that is an [`Action`], with each variant's [`ActionKind`], unless it is a button, and its
/// name in a file.
///
/// ```
/// gambade_hmi::actions! {
///     pub enum Act { Walk: TwoAxes = "walk", Zoom: OneAxis = "zoom", Jump = "jump" }
/// }
/// ```
#[macro_export]
macro_rules! actions {
    (
        $(#[$meta:meta])* $visibility:vis enum $name:ident {
            $($variant:ident $(: $kind:ident)? = $entry:literal),+ $(,)?
        }
    ) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        $visibility enum $name {
            $(#[doc = concat!("`", $entry, "` in a file.")] $variant),+
        }

        impl $crate::Action for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn index(self) -> usize {
                self as usize
            }

            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $entry),+
                }
            }

            fn kind(self) -> $crate::ActionKind {
                match self {
                    $(Self::$variant => $crate::actions!(@kind $($kind)?)),+
                }
            }
        }
    };
    (@kind) => { $crate::ActionKind::Button };
    (@kind $kind:ident) => { $crate::ActionKind::$kind };
}
