//! Runs the solver against the clock.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use gambade_core::{Level, PlayerInput, Search, Solver};

/// How long a search may take, unless the command line says otherwise.
pub const SOLVING_BUDGET: Duration = Duration::from_secs(30);

/// The inputs that reach the exit, or else the column and row of each cell that was reached.
pub type Answer = Result<Vec<PlayerInput>, BTreeSet<(i64, i64)>>;

/// Searches until the budget is spent. `go_on` is told the percentage of it that is gone, and may cancel.
///
/// [`Solver::forgiving`] says what a `forgiving` route is.
pub fn solve(level: &Level, budget: Duration, forgiving: bool, mut go_on: impl FnMut(u64) -> bool) -> Answer {
    let (tuning, start) = (gambade_content::built_in::tuning(), Instant::now());
    let solver = Solver::new(level, &tuning);
    let mut solver = if forgiving { solver.forgiving() } else { solver };
    loop {
        match solver.run(200) {
            Search::Found(route) => return Ok(route),
            Search::Running
                if start.elapsed() < budget
                    && go_on((100.0 * start.elapsed().div_duration_f64(budget)) as u64) => {}
            _ => return Err(solver.reached()),
        }
    }
}
