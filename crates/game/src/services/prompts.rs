//! Key caps, glyphs and names of controls, which follow the live bindings and the device used last.

use gambade_files::{Argument, Message, message};
use gambade_hmi::gambade::{Act, EditorAction, LevelAction, LevelPad};
use gambade_hmi::{
    Action, Button, Explanation, InputDevice, Key, LastUsed, Localizer, Pad, PadButton, PadFamily, PadId,
};
use gambade_render::has_picture;

use super::Services;
use crate::ui::Caption;

#[derive(Clone, Copy)]
pub struct Prompts<'a>(pub(super) &'a Services);

/// What signs call each [`LevelAction`].
pub const NAMES_ON_SIGNS: [&str; LevelAction::ALL.len()] =
    ["left", "right", "up", "down", "jump", "dash", "interact", "retry", "talent", "swap"];

impl<'a> Prompts<'a> {
    /// The pad used last, unless the keyboard or the mouse was used since.
    fn pad_in_hand(self) -> Option<&'a Pad> {
        let LastUsed::Pad(id) = self.0.input.state().last_used() else { return None };
        self.0.input.pad(id)
    }

    /// The pad to show where one must be.
    pub fn pad(self) -> Option<&'a Pad> {
        let last = self.pad_in_hand().or_else(|| self.0.input.pad(self.0.players.last_pad?));
        last.or_else(|| PadId::ALL.into_iter().find_map(|id| self.0.input.pad(id)))
    }

    pub fn pad_family(self) -> PadFamily {
        self.pad().map(|pad| pad.info().family).unwrap_or_default()
    }

    /// Those of that pad: its model's own, or the ones that pads share.
    pub fn pad_bindings(self) -> &'a LevelPad {
        let profile = self.pad().and_then(|pad| self.0.settings.devices.value.profile(&pad.info().name));
        profile.map_or(&self.0.settings.bindings.value.pad, |profile| &profile.bindings)
    }

    pub fn pad_name(self, id: PadId) -> String {
        self.0.say(match self.0.input.pad(id) {
            Some(pad) => message!("pad-connected", number = id.index() + 1, name = &pad.info().name),
            None => message!("pad-absent", number = id.index() + 1),
        })
    }

    pub fn label(self, button: Button) -> Message {
        button.label(self.0.devices.layout(), self.pad_family())
    }

    pub fn key_name(self, key: Key) -> String {
        self.0.say(self.0.devices.layout().label(key))
    }

    /// The picture of a pad's button. A key has none, nor a button that goes by its number.
    pub fn glyph(self, button: Button) -> Option<String> {
        let name =
            button.to_string().trim_start_matches("pad:").replace("dpad-or-stick", "dpad").replace(':', "-");
        let names = [format!("{}-{name}", self.pad_family().name()), name];
        let name = names.into_iter().find(|name| button.is_on_pad() && has_picture("pad", name))?;
        Some(format!("pad/{name}"))
    }

    fn cap(self, button: Button) -> String {
        let label = self.0.say(self.label(button));
        self.glyph(button).map_or_else(|| Caption::key(&label), |picture| Caption::glyph(&picture, &label))
    }

    pub fn action_name(action: impl Action) -> Message {
        message!(format!("action-{}", action.name()))
    }

    pub fn context_name(name: &str) -> Message {
        message!(format!("context-{name}"))
    }

    /// What was pressed and for what, and why that did not come of it.
    pub fn explanation(self, why: &Explanation<Act>) -> [String; 2] {
        let pad = if let InputDevice::Pad(id) = why.device { self.0.input.pad(id) } else { None };
        let button =
            why.button.label(self.0.devices.layout(), pad.map(|pad| pad.info().family).unwrap_or_default());
        let press = match why.action {
            Some(action) => message!("monitor-missed", button = button, action = Self::action_name(action)),
            None => button,
        };
        [press, why.reason.message(Self::action_name, Self::context_name)].map(|line| self.0.say(line))
    }

    pub fn shortcut(self, action: EditorAction) -> String {
        self.0.say(self.0.devices.layout().chord_label(self.0.settings.bindings.value.editor.of(action)[0]))
    }

    /// Two who share the keyboard are each shown their key.
    fn action_cap(self, action: LevelAction) -> String {
        let bindings = &self.0.settings.bindings.value;
        let buttons: Vec<Button> = match self.pad_in_hand() {
            Some(pad) => {
                let entries = self.pad_bindings().of(action).iter().map(|entry| entry.0);
                let is_numbered =
                    |button: Button| button.as_pad_button().is_some_and(|it| it.0 > PadButton::RIGHT.0);
                let suits =
                    |button: &Button| is_numbered(*button) == (pad.info().family == PadFamily::Joystick);
                entries.clone().find(suits).or(entries.clone().next()).into_iter().collect()
            }
            None if self.0.players.share_the_keyboard() => {
                bindings.halves.iter().filter_map(|half| Some(half.of(action).first()?.0)).collect()
            }
            None => bindings.keys.of(action).iter().take(1).map(|entry| entry.0).collect(),
        };
        let caps: Vec<String> = buttons.into_iter().map(|button| self.cap(button)).collect();
        if caps.is_empty() { self.cap(Button::NONE) } else { caps.join("/") }
    }

    /// A message that may name `$confirm`, `$back`, `$pause`, `$clear`, `$previous` and `$next`.
    pub fn hints(self, id: &str) -> Caption {
        let pad = self.pad_in_hand();
        let cap =
            |key: Key, button: PadButton| self.cap(if pad.is_some() { button.into() } else { key.into() });
        let family = self.pad_family();
        let is_joystick = pad.is_some() && family == PadFamily::Joystick;
        let (confirm, cancel) = self.0.input.config().confirm.buttons(family);
        Caption::new(&self.0.say(message!(
            id,
            confirm = cap(Key::ENTER, confirm),
            back = cap(Key::ESCAPE, cancel),
            // A joystick has no Start.
            pause =
                if is_joystick { self.cap(Key::ESCAPE.into()) } else { cap(Key::ESCAPE, PadButton::START) },
            clear = cap(Key::DELETE, PadButton::numbered(3).filter(|_| is_joystick).unwrap_or(PadButton::X)),
            previous = cap(Key::PAGE_UP, PadButton::LEFT_BUMPER),
            next = cap(Key::PAGE_DOWN, PadButton::RIGHT_BUMPER),
            bumpers = if is_joystick { "no" } else { "yes" },
        )))
    }

    /// A message that may name the game's actions, such as `$jump`.
    pub fn in_level(self, id: &str) -> Caption {
        self.with_actions(self.0.translations(), id)
    }

    fn with_actions(self, messages: &Localizer, id: &str) -> Caption {
        let key =
            |&action: &LevelAction| (NAMES_ON_SIGNS[action.index()], Argument::from(self.action_cap(action)));
        let arguments = LevelAction::ALL.iter().map(key).collect();
        Caption::new(&messages.text(&Message { id: id.to_owned(), arguments }))
    }

    /// A sign's text, which is the id of a message, or a maker's own words with names such as `{jump}`.
    pub fn sign(self, text: &str) -> Caption {
        if let Some(messages) = self.0.translations().with_sign(text) {
            return self.with_actions(messages, text);
        }
        let put_in = |text: String, &action: &LevelAction| {
            text.replace(&format!("{{{}}}", NAMES_ON_SIGNS[action.index()]), &self.action_cap(action))
        };
        Caption::new(&LevelAction::ALL.iter().fold(text.to_owned(), put_in))
    }
}
