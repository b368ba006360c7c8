//! Runs the solver against the clock.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use gambade_core::{Inputs, Level, PlayerInput, Search, Solver, Team};

/// How long a search may take, unless the command line says otherwise.
pub const SOLVING_BUDGET: Duration = Duration::from_secs(30);

/// The inputs that reach the exit, or else the column and row of each cell that was reached.
pub type Answer = Result<Vec<PlayerInput>, BTreeSet<(i64, i64)>>;

/// As [`Answer`], with the talents.
pub type Route = Result<Vec<Inputs>, BTreeSet<(i64, i64)>>;

/// Searches until the budget is spent, with no talent. `go_on` is told the percentage of it that is gone, and may cancel.
///
/// [`Solver::forgiving`] says what a `forgiving` route is.
pub fn solve(level: &Level, budget: Duration, forgiving: bool, go_on: impl FnMut(u64) -> bool) -> Answer {
    let route = solve_with(Team::default(), level, budget, forgiving, go_on)?;
    Ok(route.iter().map(|inputs| inputs[0]).collect())
}

/// As [`solve`], for a team. Talents slow a search down, so its first third does without them.
pub fn solve_with(
    team: Team,
    level: &Level,
    budget: Duration,
    forgiving: bool,
    mut go_on: impl FnMut(u64) -> bool,
) -> Route {
    let (tuning, start, mut is_wanted) = (gambade_content::built_in::tuning(), Instant::now(), true);
    let mut search = |team, until: Duration| {
        let solver = Solver::new(level, &tuning).with_team(team);
        let mut solver = if forgiving { solver.forgiving() } else { solver };
        loop {
            let outcome = solver.run(200);
            is_wanted =
                is_wanted && go_on((100.0 * start.elapsed().div_duration_f64(budget)).min(100.0) as u64);
            match outcome {
                Search::Found(_) => return Ok(solver.route().to_vec()),
                Search::Running if is_wanted && start.elapsed() < until => {}
                _ => return Err(solver.reached()),
            }
        }
    };
    if !level.has_talents() || team == Team::default() {
        return search(Team::default(), budget);
    }
    search(Team::default(), budget / 3)
        .or_else(|reached| search(team, budget).map_err(|more| &reached | &more))
}
