//! How platforms, monsters and saws go about. A place depends on the time alone, so it needs no state.

use std::sync::Arc;

use crate::{Point, Rect, Side, World};

/// A straight trip, there and back for ever.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Patrol {
    /// From the start to the far end.
    pub travel: Point,
    /// How long one way takes.
    pub steps: u32,
}

impl Patrol {
    fn leg(self, step: u32) -> (i64, i64) {
        let one_way = i64::from(self.steps.max(1));
        (i64::from(step) % (2 * one_way), one_way)
    }

    /// How far from its start the walker is.
    pub fn offset(self, step: u32) -> Point {
        let (elapsed, one_way) = self.leg(step);
        Point::default().toward(self.travel, one_way - (elapsed - one_way).abs(), one_way)
    }

    /// Where the walker looks. One that stays put looks left, whence heroes come.
    pub fn facing(self, step: u32) -> Side {
        let (elapsed, one_way) = self.leg(step);
        Side::of(self.travel.x * if elapsed < one_way { 1 } else { -1 }).unwrap_or(Side::Left)
    }
}

/// A line to follow at a steady speed, round and round or there and back.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Path {
    /// From the first, each with the distance to it along the line.
    corners: Arc<[(Point, i64)]>,
    loops: bool,
    steps: u32,
    rest_steps: u32,
}

impl Path {
    /// Only the shape of `points` counts: a follower starts where it stands.
    ///
    /// One way or one round takes `steps`, and is followed by a rest.
    pub fn new(points: &[Point], loops: bool, steps: u32, rest_steps: u32) -> Self {
        let first = points.first().copied().unwrap_or_default();
        let mut corners = vec![(Point::default(), 0)];
        for point in points.iter().chain(points.first().filter(|_| loops)).map(|&point| point - first) {
            let (last, distance) = corners[corners.len() - 1];
            let length = ((point.x - last.x).pow(2) + (point.y - last.y).pow(2)).isqrt();
            corners.extend((length > 0).then_some((point, distance + length)));
        }
        Self { corners: corners.into(), loops, steps: steps.max(1), rest_steps }
    }

    /// From where a follower starts.
    pub fn corners(&self) -> impl Iterator<Item = Point> {
        self.corners.iter().map(|(point, _)| *point)
    }

    /// Of one way or one round.
    pub fn length(&self) -> i64 {
        self.corners[self.corners.len() - 1].1
    }

    fn period(&self) -> u32 {
        (self.steps + self.rest_steps) * if self.loops { 1 } else { 2 }
    }

    fn offset(&self, step: u32) -> Point {
        let (elapsed, leg) = (step % self.period(), self.steps + self.rest_steps);
        let gone = self.length() * i64::from((elapsed % leg).min(self.steps)) / i64::from(self.steps);
        let distance = if elapsed < leg { gone } else { self.length() - gone };
        let index = self.corners.partition_point(|(_, at)| *at <= distance);
        let (from, start) = self.corners[index - 1];
        self.corners.get(index).map_or(from, |&(to, end)| from.toward(to, distance - start, end - start))
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Trip<'a> {
    Straight(Patrol),
    Along(&'a Path),
}

impl Trip<'_> {
    /// A path starts afresh after a death. A patrol goes on, as it did in the first release.
    pub fn time(self, world: &World) -> u32 {
        match self {
            Self::Straight(_) => world.steps(),
            Self::Along(_) => world.steps_of_this_try(),
        }
    }

    pub fn period(self) -> u32 {
        match self {
            Self::Straight(patrol) => 2 * patrol.steps.max(1),
            Self::Along(path) => path.period(),
        }
    }

    pub fn offset(self, time: u32) -> Point {
        match self {
            Self::Straight(patrol) => patrol.offset(time),
            Self::Along(path) => path.offset(time),
        }
    }

    pub fn facing(self, time: u32) -> Side {
        match self {
            Self::Straight(patrol) => patrol.facing(time),
            Self::Along(path) => {
                Side::of(path.offset(time + 1).x - path.offset(time).x).unwrap_or(Side::Left)
            }
        }
    }

    pub fn range(self, area: Rect) -> Rect {
        match self {
            Self::Straight(patrol) => area.union(area.shifted(patrol.travel)),
            Self::Along(path) => path.corners().map(|corner| area.shifted(corner)).fold(area, Rect::union),
        }
    }
}
