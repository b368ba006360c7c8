//! Released names and calls that have since been replaced. Nothing in Gambade uses them.
//!
//! The released window sent raw events and laid out JSON. Both are derived here from the typed interface.

#![allow(deprecated)]

mod json;
mod pointer;
mod text_field;

use std::cell::OnceCell;
use std::time::Duration;

use crate::{Game, Pace, Translations, WindowSettings};

#[deprecated = "use `ScreenName`"]
pub use crate::ScreenName as Screen;

/// A localizer with Gambade's messages.
#[deprecated = "use `Translations`"]
pub type Words = Translations;
/// How the window should behave.
#[deprecated = "use `WindowSettings`"]
pub type WindowWishes = WindowSettings;

/// What only a window with no controls of its own knows, for [`Game::tick`].
pub trait Window {
    /// The id of the topmost control at a point, in the window's pixels.
    fn control_at(&self, x: f32, y: f32) -> Option<String>;

    /// The pixel of the canvas at that point. It may lie outside the canvas.
    fn pixel_at(&self, x: f32, y: f32) -> (f32, f32);
}

/// What the screen says, as JSON. Each part is `null` while it is not on screen.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// The screen's name.
    pub screen: &'static str,
    /// Its controls, the focus and any open list.
    pub page: String,
    /// What else the screen shows: signs in a level, the devices in the monitor.
    pub scene: String,
    /// Notices over the screen.
    pub toasts: String,
}

#[derive(Default)]
pub struct State {
    /// Built when it is first asked for.
    pub view: OnceCell<View>,
    pointer: pointer::Pointer,
    typing: text_field::Typing,
}

impl Game {
    /// As [`Self::update`], for a window that has no controls of its own and sends only raw events.
    #[deprecated = "use `update`"]
    pub fn tick(&mut self, now: Duration, window: &dyn Window) -> Pace {
        while self.next_scripted().is_some() {}
        self.services.update(now);
        let Self { services, router, compat, .. } = self;
        router.take_input(services);
        while let Some(notice) = router.next_notice(services) {
            let top = router.stack.top();
            let (serial, page) = (top.serial, top.page(services));
            let mut events = compat.pointer.read(&notice, &page, window);
            events.extend(compat.typing.read(&notice, serial, &page));
            if let gambade_hmi::Notice::MouseButton { x, y, .. } = notice
                && window.control_at(x, y).as_deref() == Some("capture/cancel")
            {
                router.handle(crate::ui::UiEvent::Hover(Some("capture/cancel".into())), services);
            }
            router.route(&notice, services);
            for event in events {
                if router.stack.top().serial == serial {
                    router.handle(event, services);
                }
            }
        }
        let pace = self.advance();
        // A screen at rest used to have its files read and written within the tick.
        if pace != Pace::Animated && self.wait_for_files() {
            self.services.update(now);
            return self.advance_again();
        }
        pace
    }

    /// Keeps the sounds of the advance before.
    fn advance_again(&mut self) -> Pace {
        for effect in self.sounds().effects {
            self.services.audio.play(effect);
        }
        self.advance()
    }

    /// What the screen says, as of the last tick.
    pub fn view(&self) -> &View {
        self.compat.view.get_or_init(|| json::view(self.current_view(), self.gallery()))
    }

    /// The messages, in the player's language.
    #[deprecated = "use `translations`"]
    pub fn words(&self) -> &Translations {
        self.translations()
    }

    /// How the window should behave.
    #[deprecated = "use `window_settings`"]
    pub fn wishes(&self) -> WindowSettings {
        self.window_settings()
    }
}
