//! The open screens, from the main menu up.

mod entry;

use std::any::TypeId;

use gambade_render::Canvas;

use crate::screens::{Layer, Transition};
use crate::services::Services;
use crate::services::audio::Tune;
pub use entry::Entry;

/// It is never empty.
pub struct Stack {
    entries: Vec<Entry>,
    /// The serial of the screen whose picture is on the canvas.
    drawn: Option<u64>,
    /// Whether a screen has asked to end the game.
    pub wants_to_quit: bool,
}

impl Stack {
    pub fn new(root: Entry) -> Self {
        Self { entries: vec![root], drawn: None, wants_to_quit: false }
    }

    pub fn entries(&mut self) -> &mut [Entry] {
        &mut self.entries
    }

    pub fn top(&mut self) -> &mut Entry {
        self.entries.last_mut().expect("the root is never popped")
    }

    /// The topmost that is no dialog.
    pub fn screen(&mut self) -> &mut Entry {
        let index = self.entries.iter().rposition(|entry| matches!(entry.layer(), Layer::Screen { .. }));
        &mut self.entries[index.unwrap_or(0)]
    }

    pub fn dialog(&mut self) -> Option<&mut Entry> {
        Some(self.top()).filter(|entry| matches!(entry.layer(), Layer::Dialog { .. }))
    }

    /// Makes a transition, and those with which the screens that it brings to the top answer.
    pub fn apply(&mut self, mut transition: Transition, services: &mut Services) {
        loop {
            let before = self.top().serial;
            self.perform(transition, services);
            if self.top().serial == before {
                return;
            }
            transition = self.top().enter(services);
        }
    }

    fn perform(&mut self, transition: Transition, services: &mut Services) {
        match transition {
            Transition::Stay => {}
            Transition::Refresh => self.top().mark_changed(),
            Transition::Push(entry) => {
                if matches!(entry.layer(), Layer::Screen { .. }) {
                    self.screen().leave();
                }
                self.entries.push(*entry);
            }
            Transition::Pop => self.entries.truncate((self.entries.len() - 1).max(1)),
            Transition::PopTo(kind) => self.pop_to(kind),
            Transition::Focus(id) => self.top().focus.0 = id,
            Transition::ResetFocus => self.top().reset_focus(),
            Transition::Ask(request) => {
                let answer = self.top().take_request(&request, services);
                self.perform(answer.unwrap_or(Transition::Stay), services);
            }
            Transition::Quit => self.wants_to_quit = true,
            Transition::Both(both) => {
                both.into_iter().for_each(|transition| self.perform(transition, services))
            }
        }
    }

    fn pop_to(&mut self, kind: TypeId) {
        let index = self.entries.iter().rposition(|entry| entry.kind == kind);
        debug_assert!(index.is_some(), "no such screen is open");
        self.entries.truncate(index.unwrap_or(0) + 1);
    }

    pub fn tune(&self) -> Tune {
        self.entries.iter().rev().find_map(Entry::tune).unwrap_or(Tune::Title)
    }

    /// Says whether the picture has changed.
    pub fn draw(&mut self, canvas: &mut Canvas, services: &Services) -> bool {
        let Some(entry) = self.entries.iter_mut().rfind(|entry| entry.has_picture) else { return false };
        let is_another = self.drawn.replace(entry.serial) != Some(entry.serial);
        entry.draw(canvas, services, is_another)
    }
}
