//! F11 and Alt+Enter, which switch full screen on any screen unless the player has bound them.

use gambade_hmi::gambade::{AllBindings, EditorAction, LevelAction};
use gambade_hmi::{Action, Button, Chord, Key, Modifiers, Notice};

use crate::services::Services;
use crate::services::options::Setting;

const F11: Key = Key(122);
const PLAIN: Modifiers = Modifiers { shift: false, ctrl: false, alt: false };
const ALT: Modifiers = Modifiers { alt: true, ..PLAIN };

/// Says whether the notice was such a shortcut.
pub fn switch_on_shortcut(notice: &Notice, services: &mut Services) -> bool {
    let Notice::Key(stroke) = notice else { return false };
    let chord = Chord { key: stroke.key, modifiers: stroke.modifiers };
    let is_shortcut = stroke.pressed && is_free_shortcut(chord, &services.settings.bindings.value);
    if is_shortcut && !stroke.repeat {
        services.set_option(Setting::FullScreen, (!services.options().is_on(Setting::FullScreen)).into());
    }
    is_shortcut
}

/// A player who plays with Alt would press Enter under it by chance.
fn is_free_shortcut(chord: Chord, bindings: &AllBindings) -> bool {
    let buttons: &[Button] = match (chord.key, chord.modifiers) {
        (F11, PLAIN) => &[Button::key(F11)],
        (Key::ENTER, ALT) => &[Button::key(Key::ALT), Button::LEFT_ALT, Button::RIGHT_ALT],
        _ => return false,
    };
    let sets = [&bindings.keys].into_iter().chain(&bindings.halves);
    let mut in_levels = sets.flat_map(|keys| LevelAction::ALL.iter().flat_map(|&action| keys.of(action)));
    !in_levels.any(|entry| buttons.contains(&entry.0))
        && !EditorAction::ALL.iter().any(|&action| bindings.editor.of(action).contains(&chord))
}
