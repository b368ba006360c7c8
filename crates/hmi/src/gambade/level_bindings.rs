//! One set of bindings for a level: the first release's actions, and those that came later.

use gambade_files::message;
use gambade_files::settings::{Document, JsonObject};
use serde_json::json;

use super::{GameAction, GameKeyBindings, KeyBindings, KeyEntry, PadEntry};
use crate::{Action, Bindings, Button, Control, Key, PadButton, actions};

actions! {
    /// What a player can bind for a level: each [`GameAction`], then those that came later.
    #[non_exhaustive]
    pub enum LevelAction {
        Left = "gauche",
        Right = "droite",
        Up = "haut",
        Down = "bas",
        Jump = "sauter",
        Dash = "dash",
        Interact = "interagir",
        Retry = "recommencer",
        Talent = "talent",
        Swap = "relais",
    }
}

impl LevelAction {
    /// Those that a stored file may know nothing of. They may have no control, and never take one that is in use.
    const LATER: &[Self] = Self::ALL.split_at(GameAction::ALL.len()).1;
}

/// For the keyboard and the mouse.
pub type LevelKeys = Bindings<LevelAction, KeyEntry>;
/// For a pad.
pub type LevelPad = Bindings<LevelAction, PadEntry>;

/// A kind of control that a level is played with.
pub trait LevelControl: Control + 'static {
    /// What a later action gets, in order of preference.
    fn choices(action: LevelAction) -> &'static [Self];
}

impl LevelControl for KeyEntry {
    fn choices(action: LevelAction) -> &'static [Self] {
        const fn letter(letter: char) -> KeyEntry {
            KeyEntry(Button::key(Key::letter(letter)))
        }
        match action {
            LevelAction::Retry => const { &[letter('R'), KeyEntry(Button::key(Key::BACKSPACE))] },
            LevelAction::Talent => const { &[letter('F'), letter('X'), letter('G'), letter('H')] },
            LevelAction::Swap => const { &[letter('C'), letter('V'), letter('B'), letter('N')] },
            _ => &[],
        }
    }
}

impl LevelControl for PadEntry {
    fn choices(action: LevelAction) -> &'static [Self] {
        const fn pad(button: PadButton) -> PadEntry {
            PadEntry(Button::pad(button))
        }
        match action {
            LevelAction::Retry => const { &[pad(PadButton::BACK), pad(PadButton::Y)] },
            LevelAction::Talent => {
                const {
                    &[
                        pad(PadButton::Y),
                        pad(PadButton::X),
                        pad(PadButton::RIGHT_BUMPER),
                        pad(PadButton::RIGHT_STICK),
                    ]
                }
            }
            LevelAction::Swap => {
                const {
                    &[
                        pad(PadButton::LEFT_BUMPER),
                        pad(PadButton::RIGHT_BUMPER),
                        pad(PadButton::X),
                        pad(PadButton::LEFT_STICK),
                    ]
                }
            }
            _ => &[],
        }
    }
}

impl<C: LevelControl> Bindings<LevelAction, C> {
    fn of_pairs(pairs: impl IntoIterator<Item = (LevelAction, C)>) -> Self {
        Self::with_optional(pairs, LevelAction::LATER).expect("these bindings are sound")
    }

    /// The same controls as in `released`, and a free one for each later action.
    fn extending<R: Control + Into<Button>>(
        released: &Bindings<GameAction, R>,
        entry: fn(Button) -> C,
    ) -> Self {
        let of = |(&old, &new)| released.of(old).iter().map(move |&control| (new, entry(control.into())));
        let mut bindings = Self::of_pairs(GameAction::ALL.iter().zip(LevelAction::ALL).flat_map(of));
        for &action in LevelAction::LATER {
            bindings.give_a_free_control(action);
        }
        bindings
    }

    /// Says whether there was one.
    fn give_a_free_control(&mut self, action: LevelAction) -> bool {
        let free = C::choices(action).iter().find(|&&control| self.action_of(control).is_none());
        free.is_some_and(|&control| self.rebind(action, 0, control).is_ok())
    }

    /// As [`Self::overlaid`]. A later action whose default is in use gets another control, or none and a warning.
    pub fn loaded(&self, file: &mut Document, section: &str) -> Self {
        let mut bindings = self.overlaid(file, section);
        for &action in LevelAction::LATER {
            let field = format!("{section}.{}", action.name());
            let is_left_out = bindings.of(action).is_empty() && file.get(&field) != Some(&json!([]));
            if is_left_out && !bindings.give_a_free_control(action) {
                file.warn(&field, message!("binding-none-free"));
            }
        }
        bindings
    }

    /// As [`Self::write`], less the later actions that have their defaults, so that older programs read it too.
    pub fn write_short(&self, defaults: &Self, section: &mut JsonObject) {
        self.write(defaults, section);
        self.leave_out_later_defaults(defaults, section);
    }

    pub(super) fn leave_out_later_defaults(&self, defaults: &Self, section: &mut JsonObject) {
        for &action in LevelAction::LATER.iter().filter(|&&action| self.of(action) == defaults.of(action)) {
            section.shift_remove(action.name());
        }
    }
}

impl LevelKeys {
    /// From a [preset](super::Preset), or the first release's keys.
    pub fn from_game_keys(keys: &GameKeyBindings) -> Self {
        Self::extending(keys, KeyEntry)
    }

    /// The defaults of two players on one keyboard, the left side first. They go by the keys' places.
    pub fn halves() -> [Self; 2] {
        use LevelAction::{Dash, Down, Interact, Jump, Left, Retry, Right, Swap, Talent, Up};
        let (key, at) = (Button::key, Button::at);
        let left = [
            (Left, at('a')),
            (Right, at('d')),
            (Up, at('w')),
            (Down, at('s')),
            (Jump, key(Key::SPACE)),
            (Dash, Button::LEFT_SHIFT),
            (Interact, at('e')),
            (Retry, at('r')),
            (Talent, at('f')),
            (Swap, at('q')),
        ];
        // The last keys of the bottom row and the one above them, and 0 to 4 of the numpad.
        let right = [
            (Left, key(Key::LEFT)),
            (Right, key(Key::RIGHT)),
            (Up, key(Key::UP)),
            (Down, key(Key::DOWN)),
            (Jump, Button::position(56)),
            (Jump, Button::RIGHT_CTRL),
            (Jump, key(Key(96))),
            (Dash, Button::RIGHT_SHIFT),
            (Dash, key(Key(97))),
            (Interact, Button::position(55)),
            (Interact, key(Key(98))),
            (Retry, key(Key::BACKSPACE)),
            (Talent, Button::position(54)),
            (Talent, key(Key(99))),
            (Swap, Button::position(51)),
            (Swap, key(Key(100))),
        ];
        [&left[..], &right]
            .map(|half| Self::of_pairs(half.iter().map(|&(action, button)| (action, KeyEntry(button)))))
    }

    /// Where one Shift, Ctrl or Alt is bound alone, an action that had both keeps the other. Returns that action.
    pub fn part_modifiers(&mut self) -> Option<(LevelAction, KeyEntry)> {
        let entries: Vec<KeyEntry> =
            LevelAction::ALL.iter().flat_map(|&action| self.of(action)).copied().collect();
        let mut parted = None;
        for (twin, both) in entries.iter().filter_map(|entry| entry.twin().zip(entry.0.modifier())) {
            let both = KeyEntry(both.into());
            if let Some(holder) = self.action_of(both).filter(|_| !entries.contains(&twin))
                && let Some(slot) = self.of(holder).iter().position(|entry| *entry == both)
                && self.rebind(holder, slot, twin).is_ok()
            {
                parted = Some((holder, twin));
            }
        }
        parted
    }
}

impl Default for LevelKeys {
    fn default() -> Self {
        Self::from_game_keys(&KeyBindings::default().game)
    }
}

impl Default for LevelPad {
    fn default() -> Self {
        Self::extending(&KeyBindings::default().gamepad, PadEntry)
    }
}
