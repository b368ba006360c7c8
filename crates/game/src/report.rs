//! The maker's report on a level. It runs the parts of a [`Survey`] on two cores, against the clock.

mod findings;
mod odds;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

use gambade_content::{LevelAnalysis, LevelFile, Map, Pack, Placed, Rulebook, Tilesets, built_in};
use gambade_core::battle::Party;
use gambade_core::survey::{DeadEnd, Survey, TightSpot, Way};
use gambade_core::{Inputs, ObjectId, Perks, Point, Team, Tuning};
use gambade_files::Problem;

pub use findings::Finding;
pub(crate) use odds::Odds;

/// Each holds a search in memory.
const THREADS: usize = 2;
/// The route, two halves of the prizes, the dead ends and the rest.
const PARTS: u64 = 5;

/// A level that can be played, and who plays it.
pub struct Subject {
    map: Map,
    /// By the object of the rules that each has become.
    placed: BTreeMap<ObjectId, Placed>,
    rulebook: Rulebook,
    tuning: Tuning,
    /// Who must be able to finish it.
    party: Party,
    /// Who may come back for its prizes.
    everybody: Party,
}

/// A coin, gem, key, chest or checkpoint.
pub struct Prize {
    pub placed: Placed,
    pub way: Option<Way>,
}

/// One monster's.
pub struct BattleOdds {
    pub at: Point,
    pub encounter: String,
    pub win_rate: f64,
}

pub struct Report {
    subject: Subject,
    /// Or else the cells that were reached.
    pub route: Result<Way, BTreeSet<(i64, i64)>>,
    pub prizes: Vec<Prize>,
    pub dead_ends: Vec<DeadEnd>,
    pub tight_spots: Vec<TightSpot>,
    pub battles: Vec<BattleOdds>,
    /// False if it ran out of time, or was cancelled.
    pub is_complete: bool,
}

impl Subject {
    /// A chapter of `pack` has the party that comes to it. Any other level has the one that it is played with alone.
    pub fn new(level_file: &LevelFile, pack: &Pack) -> Result<Self, Problem> {
        let (map, rules) = (Map::build(level_file, Some(pack.rules()), None)?, pack.rules());
        let placed = LevelAnalysis::of(level_file, &Tilesets::open(level_file)?, None).placed;
        let everybody = Party::for_level(rules, &map.level);
        let chapter =
            pack.level(&level_file.path).or(pack.levels.iter().find(|it| it.file.path == level_file.path));
        let party = match chapter.and_then(|level| pack.adventure.index_of(&level.id)) {
            Some(index) => {
                let chapter = &pack.adventure.chapters[index];
                Party::of(rules, chapter.party_level, chapter.heroes.into())
            }
            None => everybody.clone(),
        };
        Ok(Self {
            map,
            placed: placed.into_iter().filter_map(|placed| Some((placed.thing?, placed))).collect(),
            rulebook: pack.rulebook.clone(),
            tuning: built_in::tuning(),
            party,
            everybody,
        })
    }

    /// What is amiss and shows with no search.
    pub fn warnings(&self) -> &[Problem] {
        &self.map.warnings
    }

    fn survey<'a>(&'a self, party: &Party, go_on: &'a (dyn Fn() -> bool + Sync)) -> Survey<'a> {
        let team = Team::of(party, &self.rulebook.tactics, Perks::default());
        Survey::new(&self.map.level, &self.tuning, team, go_on)
    }

    fn prizes(&self, survey: Survey<'_>, ids: &[ObjectId], route: Option<&Way>) -> Vec<Prize> {
        let mut ways: BTreeMap<ObjectId, Way> = survey.ways_to(ids, route).into_iter().collect();
        ids.iter().map(|id| Prize { placed: self.placed[id].clone(), way: ways.remove(id) }).collect()
    }

    fn battles(&self, go_on: &dyn Fn() -> bool) -> Vec<BattleOdds> {
        let (mut known, mut battles) = (BTreeMap::new(), Vec::new());
        for object in self.map.level.objects().iter().take_while(|_| go_on()) {
            let Some(id) = object.kind.encounter() else { continue };
            let Some(encounter) = self.rulebook.rules.encounter(id) else { continue };
            let win_rate =
                *known.entry(id).or_insert_with(|| Odds::of(&self.rulebook, encounter, &self.party).win_rate);
            battles.push(BattleOdds { at: object.area.feet(), encounter: id.to_owned(), win_rate });
        }
        battles
    }
}

impl Report {
    /// `go_on` is told the percentage that is done, and may cancel.
    pub fn of(subject: Subject, budget: Duration, go_on: &(dyn Fn(u64) -> bool + Sync)) -> Self {
        let progress =
            Progress { start: Instant::now(), budget, go_on, parts: 0.into(), is_cut_short: false.into() };
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(THREADS).build().expect("two threads can be started");
        let goes_on = || progress.goes_on();
        let [own, whole] = [&subject.party, &subject.everybody].map(|party| subject.survey(party, &goes_on));
        let ids = whole.prizes();
        let (left, right) = ids.split_at(ids.len() / 2);
        let (plain, skilled) = progress.part(|| pool.join(|| own.route(false), || own.route(true)));
        let route = plain.or(skilled);
        // Another team swaps otherwise, and so needs a route of its own to branch from.
        let is_everybody = subject.party.members.len() == subject.everybody.members.len();
        let trunk = if is_everybody || route.is_err() { route.clone().ok() } else { whole.route(true).ok() };
        let prizes = |ids| progress.part(|| subject.prizes(whole, ids, trunk.as_ref()));
        let dead_ends = || progress.part(|| route.as_ref().map_or(Vec::new(), |route| own.dead_ends(route)));
        let tight_spots = || route.as_ref().map_or(Vec::new(), |route| own.tight_spots(route));
        let the_rest = || progress.part(|| (subject.battles(&goes_on), tight_spots()));
        let ((left, right), (dead_ends, (battles, tight_spots))) =
            pool.join(|| rayon::join(|| prizes(left), || prizes(right)), || rayon::join(dead_ends, the_rest));
        let (prizes, is_complete) =
            (left.into_iter().chain(right).collect(), !progress.is_cut_short.into_inner());
        Self { subject, route, prizes, dead_ends, tight_spots, battles, is_complete }
    }

    /// Whether nothing that it lists is a fault.
    pub fn is_clean(&self) -> bool {
        self.route.is_ok()
            && self.dead_ends.is_empty()
            && self.prizes.iter().all(|prize| prize.way.is_some())
            && !self.battles.iter().any(BattleOdds::is_too_hard)
    }

    /// One for each step of the route.
    pub fn inputs(&self, route: &Way) -> Vec<Inputs> {
        self.subject.survey(&self.subject.party, &|| true).inputs(route)
    }

    /// Who follows the way to a prize, or else the route, and their inputs.
    pub(crate) fn to_watch(&self, prize: Option<usize>) -> Option<(Party, Vec<Inputs>)> {
        let (party, way) = match prize {
            Some(index) => (&self.subject.everybody, self.prizes[index].way.as_ref()?),
            None => (&self.subject.party, self.route.as_ref().ok()?),
        };
        Some((party.clone(), self.subject.survey(party, &|| true).inputs(way)))
    }
}

impl BattleOdds {
    /// A party that chooses well, with no timed press, should win more often than not.
    fn is_too_hard(&self) -> bool {
        self.win_rate < 0.5
    }
}

struct Progress<'a> {
    start: Instant,
    budget: Duration,
    go_on: &'a (dyn Fn(u64) -> bool + Sync),
    /// How many are done.
    parts: AtomicU64,
    is_cut_short: AtomicBool,
}

impl Progress<'_> {
    fn goes_on(&self) -> bool {
        let (gone, parts) =
            (self.start.elapsed().div_duration_f64(self.budget), self.parts.load(Ordering::Relaxed));
        let done = parts as f64 / PARTS as f64;
        let goes_on = gone < 1.0 && (self.go_on)((100.0 * (done + (1.0 - done) * gone)) as u64);
        if !goes_on {
            self.is_cut_short.store(true, Ordering::Relaxed);
        }
        goes_on
    }

    fn part<T>(&self, work: impl FnOnce() -> T) -> T {
        let result = work();
        self.parts.fetch_add(1, Ordering::Relaxed);
        result
    }
}
