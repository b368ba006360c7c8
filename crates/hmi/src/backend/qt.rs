//! Qt's key, mouse and focus events, passed as plain numbers so that nothing here links Qt.

use std::collections::BTreeSet;
use std::time::Duration;

use super::scancodes::{is_a_key, position, scancode};
use crate::{Feed, InputEvent, Key, KeyStroke, Layout, Modifiers, MouseButton};

/// `Qt::Key` values from here on are no character.
const QT_FIRST_NAMED: i32 = 0x0100_0000;
const QT_SHIFT: u32 = 0x0200_0000;
const QT_CTRL: u32 = 0x0400_0000;
const QT_ALT: u32 = 0x0800_0000;
/// What Qt reports for one notch of a wheel.
const NOTCH: f32 = 120.0;
/// A time stamp that seems older than this is from a clock that has wrapped round or stood still.
const LONGEST_DELAY: Duration = Duration::from_secs(1);

/// The fields of a `QKeyEvent`.
#[derive(Debug, Clone, Copy, Default)]
pub struct QtKey<'a> {
    /// `key()`.
    pub key: i32,
    /// `nativeScanCode()`, or on macOS `nativeVirtualKey()`.
    pub native: u32,
    /// `modifiers()`.
    pub modifiers: u32,
    /// `text()`.
    pub text: &'a str,
    /// Whether it is a press.
    pub pressed: bool,
    /// `isAutoRepeat()`. X11 gets it wrong, so it should be false there, with detectable auto-repeat on.
    pub auto_repeat: bool,
}

/// The key map, and the rest of what a Qt window hears.
#[derive(Debug)]
pub struct QtBackend {
    feed: Feed,
    layout: Layout,
    /// Whether the system told the layout. If not, it is learnt from the keys that are pressed.
    layout_is_known: bool,
    /// Native codes that are physically down. A press of one of these is a repeat.
    held: BTreeSet<u32>,
    /// The last time stamp, and when that was on the feed's clock.
    stamped: Option<(u64, Duration)>,
}

impl QtBackend {
    /// A back end that sends to `feed`.
    pub fn new(feed: Feed) -> Self {
        Self { feed, layout: Layout::default(), layout_is_known: false, held: BTreeSet::new(), stamped: None }
    }

    /// The keyboard's layout, as far as it is known.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Takes each native code's unshifted character, or its X keysym if it is a dead key.
    pub fn set_layout(&mut self, characters: impl IntoIterator<Item = (u32, u32)>) {
        let known =
            characters.into_iter().filter_map(|(native, code)| Some((position(native)?, printed(code)?)));
        (self.layout, self.layout_is_known) = (known.collect(), true);
    }

    /// Gives the events that follow their `QInputEvent::timestamp()`, so that they are judged by when they happened
    /// and not by when Qt got round to them.
    pub fn set_timestamp(&mut self, milliseconds: u64) {
        let now = self.feed.now();
        let by_stamps = self.stamped.and_then(|(stamp, time)| {
            time.checked_add(Duration::from_millis(milliseconds.checked_sub(stamp)?))
        });
        // No event comes before it happens, so the two clocks line up on the promptest one.
        let time = by_stamps
            .filter(|time| now.saturating_sub(*time) < LONGEST_DELAY)
            .map_or(now, |time| time.min(now));
        self.stamped = Some((milliseconds, time));
    }

    fn send(&self, event: InputEvent) {
        match self.stamped {
            Some((_, time)) => self.feed.send_at(event, time),
            None => self.feed.send(event),
        }
    }

    /// A key went down, repeated or came up.
    pub fn key(&mut self, event: QtKey<'_>) {
        if event.auto_repeat && !event.pressed {
            return;
        }
        if is_a_key(event.native) {
            let stroke = self.stroke(event);
            self.send(InputEvent::Key(stroke));
        }
        if event.pressed {
            self.text(event.text);
        }
    }

    fn stroke(&mut self, event: QtKey<'_>) -> KeyStroke {
        let is_new =
            if event.pressed { self.held.insert(event.native) } else { self.held.remove(&event.native) };
        let scancode = scancode(event.native);
        if !self.layout_is_known {
            self.learn(scancode, event);
        }
        // People move these four about with their system's settings, and mean it.
        let key = match event.key.wrapping_sub(QT_FIRST_NAMED) {
            0x00 => Key::ESCAPE,
            0x03 => Key::BACKSPACE,
            0x21 => Key::CTRL,
            0x24 if scancode != 225 && scancode != 229 => Key::CAPS_LOCK,
            _ => self.layout.key_at(scancode),
        };
        let held = |flag| event.modifiers & flag != 0;
        let modifiers = Modifiers { shift: held(QT_SHIFT), ctrl: held(QT_CTRL), alt: held(QT_ALT) };
        let repeat = event.pressed && (event.auto_repeat || !is_new);
        KeyStroke { key, scancode, pressed: event.pressed, repeat, modifiers }
    }

    /// With a modifier the text is another or none, but Qt still names a key that has a Latin letter.
    fn learn(&mut self, scancode: u16, event: QtKey<'_>) {
        let letter = u8::try_from(event.key).ok().filter(u8::is_ascii_uppercase).map(char::from);
        match (event.modifiers, event.text.chars().next(), letter) {
            (0, Some(character), _) if event.key < QT_FIRST_NAMED => self.layout.learn(scancode, character),
            (_, _, Some(letter)) if self.layout.key_at(scancode) != Key::letter(letter) => {
                self.layout.learn(scancode, letter.to_ascii_lowercase());
            }
            _ => {}
        }
    }

    /// Text came from a key or from an input method, which is how Qt composes accents.
    pub fn text(&self, text: &str) {
        text.chars().filter(|character| !character.is_control()).for_each(|character| {
            self.send(InputEvent::Text(character));
        });
    }

    /// The pointer moved.
    pub fn mouse_move(&self, x: f32, y: f32) {
        self.send(InputEvent::MouseMove { x, y });
    }

    /// A `Qt::MouseButton` went down or came up.
    pub fn mouse_button(&self, qt_button: u32, pressed: bool, x: f32, y: f32) {
        use MouseButton::{Back, Forward, Left, Middle, Right};
        if let Some(&button) = [Left, Right, Middle, Back, Forward].get(qt_button.trailing_zeros() as usize) {
            self.send(InputEvent::MouseButton { button, pressed, x, y });
        }
    }

    /// The wheel turned by `angleDelta().y()`.
    pub fn wheel(&self, angle: i32) {
        if angle != 0 {
            self.send(InputEvent::Wheel(angle as f32 / NOTCH));
        }
    }

    /// The window gained or lost focus. `is_down` says whether a native code was down as focus came.
    ///
    /// Such a key goes on repeating, and must not pass for a fresh press.
    pub fn focus(&mut self, focused: bool, is_down: impl Fn(u32) -> bool) {
        if focused {
            self.held = (0..512).filter(|&native| is_down(native)).collect();
        }
        self.feed.send(InputEvent::Focus(focused));
    }
}

fn printed(code: u32) -> Option<char> {
    const FIRST_DEAD_KEYSYM: u32 = 0xfe50;
    match code.checked_sub(FIRST_DEAD_KEYSYM) {
        Some(index @ 0..0x50) => Some("`´^~¯˘˙¨˚˝ˇ¸˛".chars().nth(index as usize).unwrap_or('´')),
        _ => char::from_u32(code),
    }
}
