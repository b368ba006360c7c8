//! What a maker wants to know of a level: a route, the prizes out of reach, the dead ends and the tightest moves.
//!
//! Each part searches the real physics until it has long found nothing new, and needs only the route, so the parts can
//! run side by side. What is not found may still exist.

mod dead_ends;
mod tight_spots;

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::solver::{Explorer, Goal, Manner, Node, Opened, Stroke, Tree, inputs_of};
use crate::{Inputs, Level, ObjectId, ObjectKind, Team, Tuning, World};
pub use dead_ends::{DeadEnd, Trap};
pub use tight_spots::TightSpot;

/// How many tries in a row may bring nothing new before a search for the exit or a prize gives up.
const PATIENCE: usize = 40_000;

/// A way from the start. It is small until its inputs are asked for.
#[derive(Debug, Clone)]
pub struct Way {
    tree: Arc<Tree>,
    end: Node,
}

/// A level, and who plays it.
#[derive(Clone, Copy)]
pub struct Survey<'a> {
    level: &'a Level,
    tuning: &'a Tuning,
    team: Team,
    go_on: &'a (dyn Fn() -> bool + Sync),
}

impl<'a> Survey<'a> {
    /// `go_on` is asked before each try. Once it says no, each part gives what it has found so far.
    pub fn new(
        level: &'a Level,
        tuning: &'a Tuning,
        team: Team,
        go_on: &'a (dyn Fn() -> bool + Sync),
    ) -> Self {
        Self { level, tuning, team, go_on }
    }

    /// A way to the exit, or else the column and row of each cell that was reached.
    pub fn route(self, may_use_momentum: bool) -> Result<Way, BTreeSet<(i64, i64)>> {
        let mut explorer = self.explorer([Goal::Exit]);
        explorer.manner = if may_use_momentum { Manner::Skilled } else { Manner::Plain };
        explorer.start(self.start(), Opened::default(), &[]);
        // Where momentum is needed, a search without it tries for long, and in vain.
        self.run(&mut explorer, if may_use_momentum { PATIENCE } else { PATIENCE / 4 }, |_| false);
        match explorer.finds.first() {
            Some(&(_, end)) => Ok(Way { tree: explorer.into_tree().into(), end }),
            None => Err(explorer.reached().clone()),
        }
    }

    /// The coins, gems, keys, chests and checkpoints, from left to right.
    pub fn prizes(self) -> Vec<ObjectId> {
        let is_prize = |kind: &ObjectKind| {
            use ObjectKind::{Checkpoint, Chest, Coin, Gem, Key};
            matches!(kind, Coin | Gem | Key | Chest { .. } | Checkpoint)
        };
        let mut prizes: Vec<ObjectId> =
            self.level.objects_with_ids().filter(|(_, it)| is_prize(&it.kind)).map(|(id, _)| id).collect();
        prizes.sort_by_key(|&id| self.level.object(id).area.left);
        prizes
    }

    /// A way to each of `prizes` to which one is found. It branches off the `route` where that helps.
    pub fn ways_to(self, prizes: &[ObjectId], route: Option<&Way>) -> Vec<(ObjectId, Way)> {
        let mut explorer = self.explorer(prizes.iter().copied().map(Goal::Object));
        explorer.start(self.start(), Opened::default(), &route.map(Way::strokes).unwrap_or_default());
        self.run(&mut explorer, PATIENCE, |_| false);
        let finds = std::mem::take(&mut explorer.finds);
        let tree = Arc::new(explorer.into_tree());
        let way = |(goal, end)| match goal {
            Goal::Object(id) => Some((id, Way { tree: tree.clone(), end })),
            Goal::Exit | Goal::Ground(_) => None,
        };
        finds.into_iter().filter_map(way).collect()
    }

    /// One for each step.
    pub fn inputs(self, way: &Way) -> Vec<Inputs> {
        inputs_of(&way.strokes(), &self.start(), self.level, self.tuning)
    }

    /// Where a player can get to, and not out of again.
    pub fn dead_ends(self, route: &Way) -> Vec<DeadEnd> {
        dead_ends::find(self, &route.strokes())
    }

    /// The presses of the route that must be best timed, the tightest first.
    pub fn tight_spots(self, route: &Way) -> Vec<TightSpot> {
        tight_spots::find(self, &route.strokes())
    }

    fn start(self) -> World {
        let mut world = World::new(self.level);
        world.set_team(self.team);
        world
    }

    fn explorer(self, goals: impl IntoIterator<Item = Goal>) -> Explorer<'a> {
        Explorer::new(self.level, self.tuning, goals)
    }

    fn run(
        self,
        explorer: &mut Explorer<'_>,
        patience: usize,
        mut is_done: impl FnMut(&Explorer<'_>) -> bool,
    ) {
        while explorer.idle() < patience && (self.go_on)() && !is_done(explorer) && explorer.try_next() {}
    }
}

impl Way {
    fn strokes(&self) -> Vec<Stroke> {
        self.tree.strokes_to(self.end)
    }
}
