//! Makes a mapping by asking a player for one control after another.

use super::gesture::Gesture;
use super::{Element, Guid, Mapping, Source, Span, Target};
use crate::PadAxis::{LeftTrigger, LeftX, LeftY, RightTrigger, RightX, RightY};
use crate::PadButton;

/// What a press on the pad came to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Heard {
    /// It is the control that was asked for, and the lesson has moved on.
    Learnt,
    /// It is already this control, so nothing has changed.
    Known(Target),
}

/// The answers so far.
#[derive(Debug)]
pub struct Lesson {
    guid: Guid,
    name: String,
    /// `None` for a control that was skipped.
    answers: Vec<Option<Source>>,
    gesture: Gesture,
}

impl Lesson {
    /// What is asked for, in order. A and B come first, so that they can steer the rest.
    pub const CONTROLS: [Target; 25] = [
        Target::Button(PadButton::A),
        Target::Button(PadButton::B),
        Target::Button(PadButton::X),
        Target::Button(PadButton::Y),
        Target::Button(PadButton::UP),
        Target::Button(PadButton::DOWN),
        Target::Button(PadButton::LEFT),
        Target::Button(PadButton::RIGHT),
        Target::Axis(LeftY, Span::Negative),
        Target::Axis(LeftY, Span::Positive),
        Target::Axis(LeftX, Span::Negative),
        Target::Axis(LeftX, Span::Positive),
        Target::Axis(RightY, Span::Negative),
        Target::Axis(RightY, Span::Positive),
        Target::Axis(RightX, Span::Negative),
        Target::Axis(RightX, Span::Positive),
        Target::Button(PadButton::LEFT_BUMPER),
        Target::Button(PadButton::RIGHT_BUMPER),
        Target::axis(LeftTrigger),
        Target::axis(RightTrigger),
        Target::Button(PadButton::START),
        Target::Button(PadButton::BACK),
        Target::Button(PadButton::LEFT_STICK),
        Target::Button(PadButton::RIGHT_STICK),
        Target::Button(PadButton::GUIDE),
    ];

    /// For the model that has this id, and is to have this name.
    pub fn new(guid: Guid, name: &str) -> Self {
        Self { guid, name: name.to_owned(), answers: Vec::new(), gesture: Gesture::default() }
    }

    /// How many controls have been learnt or skipped.
    pub fn answered(&self) -> usize {
        self.answers.len()
    }

    /// `None` once the lesson is over.
    pub fn asked(&self) -> Option<Target> {
        Self::CONTROLS.get(self.answers.len()).copied()
    }

    /// An element has a new value. A press counts once it is let go.
    pub fn hear(&mut self, element: Element, value: f32) -> Option<Heard> {
        let wants_trigger = matches!(self.asked(), Some(Target::Axis(axis, _)) if axis.is_trigger());
        let source = self.gesture.hear(element, value, wants_trigger)?;
        if let Some((known, _)) = self.learnt().find(|(_, known)| *known == source) {
            return Some(Heard::Known(known));
        }
        self.asked()?;
        self.answers.push(Some(source));
        Some(Heard::Learnt)
    }

    /// The pad has no such control.
    pub fn skip(&mut self) {
        if self.asked().is_some() {
            self.answers.push(None);
        }
    }

    /// Asks for the last control again.
    pub fn go_back(&mut self) {
        self.answers.pop();
    }

    fn learnt(&self) -> impl Iterator<Item = (Target, Source)> {
        Self::CONTROLS
            .into_iter()
            .zip(&self.answers)
            .filter_map(|(target, source)| Some((target, (*source)?)))
    }

    /// `None` unless it could work a menu: with A, B, and all four ways on the D-pad or the left stick.
    pub fn mapping(&self) -> Option<Mapping> {
        let has =
            |steps| self.answers.get(steps).is_some_and(|answers: &[_]| answers.iter().all(Option::is_some));
        if !(has(0..2) && (has(4..8) || has(8..12))) {
            return None;
        }
        let mut entries: Vec<(Target, Source)> = Vec::new();
        for entry in self.learnt() {
            match entries.last().and_then(|&last| joined(last, entry)) {
                Some(whole) => *entries.last_mut()? = whole,
                None => entries.push(entry),
            }
        }
        Some(Mapping { guid: self.guid.with_checksum(0), name: self.name.clone(), entries })
    }
}

/// The two halves of a stick's axis as one entry, if they are the two halves of one element.
fn joined(negative: (Target, Source), positive: (Target, Source)) -> Option<(Target, Source)> {
    let ((Target::Axis(axis, Span::Negative), first), (other, second)) = (negative, positive) else {
        return None;
    };
    let is_one_axis = other == Target::Axis(axis, Span::Positive)
        && first.element == second.element
        && matches!(first.element, Element::Axis(_));
    let whole =
        Source { element: first.element, span: Span::Whole, is_inverted: first.span == Span::Positive };
    is_one_axis.then_some((Target::axis(axis), whole))
}
