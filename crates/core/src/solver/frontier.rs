//! The states that a search has yet to try, in bounded memory.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::goals::Opened;
use super::late_presses::LatePresses;
use super::{Node, Stroke};
use crate::World;

/// Past this, the least promising states are dropped.
const MOST_BYTES: usize = 80 << 20;

#[derive(Debug, Clone)]
pub(super) struct State {
    pub node: Node,
    /// The one that led here.
    pub stroke: Stroke,
    pub world: World,
    pub opened: Opened,
    pub late_presses: LatePresses,
    /// What the things that it has opened are worth, in tiles.
    pub credit: i64,
    /// What counts against it besides its distance, in tiles.
    pub handicap: i64,
}

impl State {
    fn bytes(&self) -> usize {
        (size_of::<Self>() + self.world.objects.bytes()) * (1 + self.late_presses.worlds())
    }
}

/// The lowest cost comes first, and then the oldest.
#[derive(Debug, Default)]
pub(super) struct Frontier {
    states: BTreeMap<(i64, Reverse<u32>, Node), Box<State>>,
    bytes: usize,
}

impl Frontier {
    pub fn push(&mut self, cost: i64, state: Box<State>) {
        self.bytes += state.bytes();
        self.states.insert((cost, Reverse(state.opened.count), state.node), state);
        while self.bytes > MOST_BYTES
            && let Some((_, worst)) = self.states.pop_last()
        {
            self.bytes -= worst.bytes();
        }
    }

    pub fn pop(&mut self) -> Option<(i64, Box<State>)> {
        let ((cost, ..), state) = self.states.pop_first()?;
        self.bytes -= state.bytes();
        Some((cost, state))
    }
}
