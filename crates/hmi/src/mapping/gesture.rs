//! Works out which source a hand has pressed and let go, on a pad of which nothing is known.

use std::collections::BTreeMap;

use super::{Element, Source, Span};

/// How far from rest an element goes to count, and how near it comes back to be let go.
const AWAY: f32 = 0.6;
const BACK: f32 = 0.25;
/// From here on an axis is at one of its ends.
const END: f32 = 0.9;

/// A pad does not say where an axis rests, which is at an end for a trigger. Its first values tell.
#[derive(Debug, Clone, Copy)]
enum Rest {
    /// It was first seen at this value, toward an end. It may have started from there, or jumped there.
    Unsure(f32),
    At(f32),
}

/// An element that has left its rest during the gesture.
#[derive(Debug, Clone, Copy)]
struct Trip {
    rest: f32,
    furthest: f32,
    last: f32,
}

#[derive(Debug, Default)]
pub struct Gesture {
    rests: BTreeMap<Element, Rest>,
    trips: BTreeMap<Element, Trip>,
}

impl Gesture {
    /// Gives the source once all that moved is at rest again.
    pub fn hear(&mut self, element: Element, value: f32, wants_trigger: bool) -> Option<Source> {
        // A trigger that is pulled briskly is well on its way by its first value.
        let doubtful = if wants_trigger { BACK } else { END };
        let rest = match (element, self.rests.get(&element).copied()) {
            (Element::Axis(_), None) if value.abs() >= doubtful => {
                self.rests.insert(element, Rest::Unsure(value));
                return None;
            }
            (_, Some(Rest::Unsure(first))) if first.abs() < END => {
                let goes_outward = (value - first) * first > 0.0;
                if goes_outward { 0.0 } else { first.signum() }
            }
            (_, Some(Rest::Unsure(end))) if (value - end).abs() >= END => {
                self.follow(element, value.round(), end);
                value.round()
            }
            (_, Some(Rest::Unsure(end))) => end.round(),
            (_, Some(Rest::At(rest))) => rest,
            (_, None) => 0.0,
        };
        self.rests.insert(element, Rest::At(rest));
        // A stick that is held askew can wobble in and out, which is no second try.
        let is_a_stick = matches!(element, Element::Axis(_)) && rest == 0.0;
        if !is_a_stick && (value - rest).abs() >= AWAY && self.trips.get(&element).is_some_and(Trip::is_back)
        {
            self.start_over();
        }
        self.follow(element, rest, value);
        // Some triggers are a button and an axis at once, and are not let go until both are.
        let may_be_held = self.rests.values().any(|rest| matches!(rest, Rest::Unsure(end) if *end >= END));
        if may_be_held || !self.trips.values().all(Trip::is_back) {
            return None;
        }
        let weight = |(element, trip): &(Element, Trip)| {
            (matches!(element, Element::Axis(_)), ((trip.furthest - trip.rest).abs() * 100.0) as u32)
        };
        std::mem::take(&mut self.trips)
            .into_iter()
            .max_by_key(weight)
            .map(|(element, trip)| trip.source(element))
    }

    /// The player is trying again, as their press went unanswered. The axes that held it up rest where they are.
    fn start_over(&mut self) {
        for rest in self.rests.values_mut() {
            if let Rest::Unsure(value) = *rest {
                *rest = Rest::At(value.round());
            }
        }
        for (element, trip) in std::mem::take(&mut self.trips) {
            if matches!(element, Element::Axis(_)) {
                self.rests.insert(element, Rest::At(trip.last.round()));
            }
        }
    }

    fn follow(&mut self, element: Element, rest: f32, value: f32) {
        let distance = (value - rest).abs();
        if distance >= AWAY {
            self.trips.entry(element).or_insert(Trip { rest, furthest: value, last: value });
        }
        if let Some(trip) = self.trips.get_mut(&element) {
            trip.last = value;
            if distance > (trip.furthest - rest).abs() {
                trip.furthest = value;
            }
        }
    }
}

impl Trip {
    fn is_back(&self) -> bool {
        (self.last - self.rest).abs() <= BACK
    }

    fn source(self, element: Element) -> Source {
        if self.rest != 0.0 {
            return Source { element, span: Span::Whole, is_inverted: self.rest > 0.0 };
        }
        Source::new(element, if self.furthest > 0.0 { Span::Positive } else { Span::Negative })
    }
}
