//! Gambade's contexts, made from a player's bindings and options.

use std::time::Duration;

use super::{Act, AllBindings, EditorAction, EditorKeyBindings, LevelAction, LevelKeys, LevelPad};
use crate::{
    Action, ActionMap, Binding, Button, Chord, Context, Direction, Key, MenuAction, Opposites, PadButton,
    Source,
};

/// The contexts of a menu, from the bottom up. So the fixed keys win a conflict with the player's own.
pub const IN_A_MENU: &[&str] = &["menu-letters", "menu-own", "menu"];
/// In a battle, Start pauses from any of its menus.
pub const IN_A_BATTLE: &[&str] = &["menu-letters", "menu-own", "menu", "battle"];
/// The player's bindings come first, so B pauses and WASD moves only while they are unbound.
pub const IN_A_LEVEL: &[&str] = &["pause", "level-letters", "level"];
/// Letters are shortcuts here, and move no focus.
pub const IN_THE_EDITOR: &[&str] = &["menu", "editor"];
/// A level, with Enter to confirm.
pub const IN_THE_MONITOR: &[&str] = &["monitor", "pause", "level-letters", "level"];
/// Left on top for a moment when a level gives way by itself, to take the presses that were meant for it.
pub const AFTER_A_LEVEL: &[&str] = &["level-letters", "level"];

const RETRY_HOLD: Duration = Duration::from_millis(500);
const REPEAT_DELAY: Duration = Duration::from_millis(400);
const MENU_REPEAT: Duration = Duration::from_millis(80);
const EDITOR_REPEAT: Duration = Duration::from_millis(40);
/// The actions that go left, right, up and down, in a level and in a menu.
const WAYS: [(LevelAction, MenuAction); 4] = [
    (LevelAction::Left, MenuAction::Left),
    (LevelAction::Right, MenuAction::Right),
    (LevelAction::Up, MenuAction::Up),
    (LevelAction::Down, MenuAction::Down),
];

/// All that one player's contexts are made from.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Setup<'a> {
    /// The whole keyboard's, or those of its halves that the player has.
    pub keys: Vec<&'a LevelKeys>,
    /// Whether two players are on the keyboard.
    pub is_keyboard_shared: bool,
    /// For their pads.
    pub pad: &'a LevelPad,
    /// The shortcuts.
    pub editor: &'a EditorKeyBindings,
    /// For left with right, and up with down.
    pub opposites: Opposites,
    /// The actions that a press switches on or off, where others must hold them.
    pub toggles: Vec<Act>,
}

impl<'a> Setup<'a> {
    /// For a lone player, with the default options.
    pub fn new(bindings: &'a AllBindings) -> Self {
        let AllBindings { keys, pad, editor, .. } = bindings;
        Self {
            keys: vec![keys],
            is_keyboard_shared: false,
            pad,
            editor,
            opposites: Opposites::Neutral,
            toggles: Vec::new(),
        }
    }

    /// Every context. The first is the level's.
    pub fn action_map(&self) -> ActionMap<Act> {
        let pause: [Button; 3] = [Key::ESCAPE.into(), PadButton::START.into(), PadButton::B.into()];
        ActionMap::new([
            self.in_a_level("level", self.own_controls()),
            self.in_a_level("level-letters", self.letters()),
            Context::new("pause").bind_all(pause.map(|button| (Act::Pause, button))),
            fixed_menu(),
            in_a_menu("menu-own", self.own_controls()),
            in_a_menu("menu-letters", self.letters()),
            Context::new("battle").bind(Act::Pause, PadButton::START),
            self.editor(),
            Context::new("monitor").bind(Act::Menu(MenuAction::Confirm), Key::ENTER),
        ])
    }

    fn own_controls(&self) -> Vec<(LevelAction, Button)> {
        let of = |&action: &LevelAction| {
            let keys = self.keys.iter().flat_map(move |keys| keys.of(action)).map(|entry| entry.0);
            keys.chain(self.pad.of(action).iter().map(|entry| entry.0)).map(move |button| (action, button))
        };
        LevelAction::ALL.iter().flat_map(of).collect()
    }

    /// The places of WASD, while one player has the keyboard and movement has its default keys.
    fn letters(&self) -> Vec<(LevelAction, Button)> {
        let defaults = LevelKeys::default();
        let is_default = |keys: &LevelKeys| WAYS.iter().all(|&(way, _)| keys.of(way) == defaults.of(way));
        if self.is_keyboard_shared || !self.keys.iter().all(|keys| is_default(keys)) {
            return Vec::new();
        }
        WAYS.iter().zip(Source::WASD.buttons()).map(|(&(way, _), &place)| (way, place)).collect()
    }

    fn in_a_level(&self, name: &'static str, controls: Vec<(LevelAction, Button)>) -> Context<Act> {
        let bind = |(action, button): (LevelAction, Button)| {
            let plain = Binding::new(button);
            let (act, binding) = match action {
                LevelAction::Left => (Act::Run, plain.invert_x()),
                LevelAction::Right => (Act::Run, plain),
                LevelAction::Up => (Act::Aim, plain.invert_x()),
                LevelAction::Down => (Act::Aim, plain),
                LevelAction::Jump => (Act::Jump, plain),
                LevelAction::Dash => (Act::Dash, plain),
                LevelAction::Interact => (Act::Interact, plain),
                LevelAction::Retry => (Act::Retry, plain.hold(RETRY_HOLD)),
                LevelAction::Talent => (Act::Talent, plain),
                LevelAction::Swap => (Act::Swap, plain),
            };
            (act, if self.toggles.contains(&act) { binding.toggle() } else { binding })
        };
        Context::new(name).opposites(self.opposites).bind_all(controls.into_iter().map(bind))
    }

    /// A mouse button is a shortcut only over the map, which the editor sees to.
    fn editor(&self) -> Context<Act> {
        use EditorAction::{PanDown, PanLeft, PanRight, PanUp, Redo, Undo};
        let mut context = Context::new("editor").exact_modifiers();
        for &action in EditorAction::ALL {
            for Chord { key, modifiers } in
                self.editor.of(action).iter().filter(|it| it.key.mouse_button().is_none())
            {
                let held =
                    [(modifiers.ctrl, Key::CTRL), (modifiers.alt, Key::ALT), (modifiers.shift, Key::SHIFT)];
                let held = held.into_iter().filter_map(|(is_held, modifier)| is_held.then_some(modifier));
                let mut binding = held.fold(Binding::new(*key), Binding::with);
                if matches!(action, Undo | Redo | PanLeft | PanRight | PanUp | PanDown) {
                    binding = binding.repeat(REPEAT_DELAY, EDITOR_REPEAT);
                }
                context = context.bind(Act::Editor(action), binding);
            }
        }
        context
    }
}

fn repeating(action: MenuAction, binding: Binding) -> (Act, Binding) {
    (Act::Menu(action), binding.repeat(REPEAT_DELAY, MENU_REPEAT))
}

fn fixed_menu() -> Context<Act> {
    use MenuAction::{Back, Clear, Confirm, Next, NextTab, Previous, PreviousTab};
    let arrows = WAYS.iter().zip(Source::ARROWS.buttons().iter().copied());
    let directions = arrows.chain(WAYS.iter().zip(Direction::ALL.map(Button::dpad_or_stick)));
    let third_of_a_joystick = PadButton::numbered(3).expect("a joystick may have three buttons");
    let others: [(MenuAction, &[Button]); 5] = [
        (Confirm, &[Key::ENTER.into(), Key::SPACE.into(), Button::PAD_CONFIRM]),
        (Back, &[Key::ESCAPE.into(), Button::PAD_CANCEL, PadButton::START.into()]),
        (PreviousTab, &[Key::PAGE_UP.into(), PadButton::LEFT_BUMPER.into()]),
        (NextTab, &[Key::PAGE_DOWN.into(), PadButton::RIGHT_BUMPER.into()]),
        (
            Clear,
            &[Key::DELETE.into(), Key::BACKSPACE.into(), PadButton::X.into(), third_of_a_joystick.into()],
        ),
    ];
    Context::new("menu")
        .ignore_slips()
        .bind_all(directions.map(|(&(_, way), button)| repeating(way, button.into())))
        .bind_all([
            repeating(Next, Key::TAB.into()),
            repeating(Previous, Binding::new(Key::TAB).with(Key::SHIFT)),
        ])
        .bind_all(
            others.iter().flat_map(|(action, buttons)| buttons.iter().map(|&it| (Act::Menu(*action), it))),
        )
}

/// The mouse is left out, as it works the controls that it points at.
fn in_a_menu(name: &'static str, controls: Vec<(LevelAction, Button)>) -> Context<Act> {
    let bind = |(action, button): (LevelAction, Button)| {
        let way = WAYS.iter().find(|(own, _)| *own == action).map(|(_, way)| *way);
        let meaning = way.or((action == LevelAction::Jump).then_some(MenuAction::Confirm))?;
        Some(match way {
            _ if button.is_on_mouse() => return None,
            // It may be the start of Shift+Tab or Alt+Tab, so it acts only when it comes up alone.
            _ if button.modifier().is_some() => {
                (Act::Menu(meaning), Binding::new(button).tap(Duration::from_secs(1)))
            }
            Some(way) => repeating(way, button.into()),
            None => (Act::Menu(meaning), button.into()),
        })
    };
    Context::new(name).ignore_slips().bind_all(controls.into_iter().filter_map(bind))
}
