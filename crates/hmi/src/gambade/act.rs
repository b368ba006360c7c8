//! Everything that a press can mean in Gambade, on any screen.

use gambade_core::{PlayerInput, TalentInput};

use super::EditorAction;
use crate::{Action, ActionKind, MenuAction, Step};

/// An action of any of Gambade's contexts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Act {
    /// Left and right.
    Run,
    /// Up and down.
    Aim,
    Jump,
    Dash,
    Interact,
    Retry,
    Talent,
    Swap,
    Pause,
    Menu(MenuAction),
    Editor(EditorAction),
}

const OF_A_LEVEL: [(Act, &str); 9] = [
    (Act::Run, "run"),
    (Act::Aim, "aim"),
    (Act::Jump, "sauter"),
    (Act::Dash, "dash"),
    (Act::Interact, "interagir"),
    (Act::Retry, "recommencer"),
    (Act::Talent, "talent"),
    (Act::Swap, "relais"),
    (Act::Pause, "pause"),
];
const FIRST_MENU: usize = OF_A_LEVEL.len();
const FIRST_EDITOR: usize = FIRST_MENU + MenuAction::ALL.len();
const COUNT: usize = FIRST_EDITOR + EditorAction::ALL.len();

impl Act {
    /// Whether it is one of those that a player binds for a level.
    pub fn is_of_a_level(self) -> bool {
        !matches!(self, Self::Pause | Self::Menu(_) | Self::Editor(_))
    }
}

impl Action for Act {
    const ALL: &'static [Self] = &{
        let mut all = [Self::Run; COUNT];
        let mut index = 0;
        while index < COUNT {
            all[index] = match index {
                ..FIRST_MENU => OF_A_LEVEL[index].0,
                FIRST_MENU..FIRST_EDITOR => Self::Menu(MenuAction::ALL[index - FIRST_MENU]),
                _ => Self::Editor(EditorAction::ALL[index - FIRST_EDITOR]),
            };
            index += 1;
        }
        all
    };

    fn index(self) -> usize {
        match self {
            Self::Run => 0,
            Self::Aim => 1,
            Self::Jump => 2,
            Self::Dash => 3,
            Self::Interact => 4,
            Self::Retry => 5,
            Self::Talent => 6,
            Self::Swap => 7,
            Self::Pause => 8,
            Self::Menu(action) => FIRST_MENU + action.index(),
            Self::Editor(action) => FIRST_EDITOR + action.index(),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Menu(action) => action.name(),
            Self::Editor(action) => action.name(),
            _ => OF_A_LEVEL[self.index()].1,
        }
    }

    fn kind(self) -> ActionKind {
        if matches!(self, Self::Run | Self::Aim) { ActionKind::OneAxis } else { ActionKind::Button }
    }
}

impl From<Step<Act>> for PlayerInput {
    fn from(step: Step<Act>) -> Self {
        Self {
            move_x: super::player_input::to_hundredths(step.axis(Act::Run)),
            move_y: super::player_input::to_hundredths(step.axis(Act::Aim)),
            jump_pressed: step.pressed(Act::Jump),
            jump_held: step.down(Act::Jump),
            dash_pressed: step.pressed(Act::Dash),
            interact_pressed: step.pressed(Act::Interact),
        }
    }
}

impl From<Step<Act>> for TalentInput {
    fn from(step: Step<Act>) -> Self {
        Self::new(step.pressed(Act::Talent), step.down(Act::Talent), step.pressed(Act::Swap))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_action_is_at_its_index() {
        assert!(Act::ALL.iter().map(|action| action.index()).eq(0..COUNT));
    }
}
