//! Runs the solver against the clock.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use gambade_core::{Inputs, Level, PlayerInput, Search, Solver, Team};

/// How long a search may take, unless the command line says otherwise.
pub const SOLVING_BUDGET: Duration = Duration::from_secs(30);

/// In tiles a second. No technique is faster.
const HIGHEST_PACE: u8 = 40;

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

/// As [`solve`], for a team.
pub fn solve_with(
    team: Team,
    level: &Level,
    budget: Duration,
    forgiving: bool,
    mut go_on: impl FnMut(u64) -> bool,
) -> Route {
    let tuning = gambade_content::built_in::tuning();
    let solver = Solver::new(level, &tuning).with_team(team);
    search(if forgiving { solver.forgiving() } else { solver }, Instant::now(), budget, &mut go_on)
}

/// Searches at a higher and higher pace until the budget is spent, and keeps the quickest route.
pub fn quickest(
    team: Team,
    level: &Level,
    budget: Duration,
    momentum: bool,
    mut go_on: impl FnMut(u64) -> bool,
) -> Route {
    let (tuning, start) = (gambade_content::built_in::tuning(), Instant::now());
    let mut at_pace = |pace| {
        let solver = Solver::new(level, &tuning).with_team(team).at_pace(pace);
        search(if momentum { solver } else { solver.without_momentum() }, start, budget, &mut go_on)
    };
    let first = at_pace(0)?;
    let others = (1..=HIGHEST_PACE).map_while(|pace| at_pace(pace).ok());
    Ok(others.fold(first, |best, route| if route.len() < best.len() { route } else { best }))
}

fn search(
    mut solver: Solver<'_>,
    start: Instant,
    budget: Duration,
    go_on: &mut impl FnMut(u64) -> bool,
) -> Route {
    loop {
        let outcome = solver.run(200);
        let is_wanted = go_on((100.0 * start.elapsed().div_duration_f64(budget)).min(100.0) as u64);
        match outcome {
            Search::Found(_) => return Ok(solver.route().to_vec()),
            Search::Running if is_wanted && start.elapsed() < budget => {}
            _ => return Err(solver.reached()),
        }
    }
}
