//! Measures how much earlier or later each press of a route could come.

use super::Survey;
use crate::solver::{Goal, Manner, Opened, Stroke};
use crate::{Phase, Point, TILE, World};

/// A press with this many steps to spare is not worth a word.
const AMPLE: u8 = 12;
/// As much as a forgiving route has.
const FORGIVING: u8 = 3;
const MOST_SPOTS: usize = 5;
/// No more presses than this are looked at for an easier way round.
const MOST_DETOURS: usize = 20;
const PATIENCE_FOR_A_DETOUR: usize = 400;
/// A detour leaves the route, and joins it again, within this many strokes.
const DETOUR: usize = 24;
/// How long one who is off the beat may take to land.
const LANDING_STEPS: u8 = 16;

/// A press that must be well timed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct TightSpot {
    /// Where the hero's feet are.
    pub at: Point,
    /// By how many steps it may be early or late, added up. With 0, only one step will do.
    pub slack_steps: u8,
}

struct Route<'a> {
    survey: Survey<'a>,
    strokes: &'a [Stroke],
    /// Before each stroke, and after the last.
    worlds: Vec<World>,
}

pub(super) fn find(survey: Survey<'_>, strokes: &[Stroke]) -> Vec<TightSpot> {
    let mut worlds = vec![survey.start()];
    for stroke in strokes {
        let mut world = worlds[worlds.len() - 1].clone();
        stroke.play(&mut world, survey.level, survey.tuning, &mut Vec::new());
        worlds.push(world);
    }
    let route = Route { survey, strokes, worlds };
    let presses = (1..strokes.len()).filter(|&index| strokes[index].has_press() && (survey.go_on)());
    let mut presses: Vec<(u8, usize)> = presses.map(|index| (route.slack(index), index)).collect();
    presses.sort_unstable();
    let (mut spots, mut landings) = (Vec::new(), Vec::new());
    for (slack_steps, index) in presses.into_iter().filter(|(slack, _)| *slack < AMPLE) {
        let landing = route.landing_after(index);
        if spots.len() < MOST_SPOTS && landings.len() < MOST_DETOURS && !landings.contains(&landing) {
            landings.push(landing);
            // A search takes needless risks, which say nothing of the level.
            if slack_steps >= FORGIVING || !route.has_a_detour(index, landing) {
                spots.push(TightSpot { at: route.worlds[index].hero().feet(), slack_steps });
            }
        }
    }
    spots
}

impl Route<'_> {
    fn is_on_ground(&self, index: usize) -> bool {
        self.worlds[index].hero().is_grounded()
    }

    fn landing_after(&self, press: usize) -> usize {
        (press + 1..self.strokes.len()).find(|&index| self.is_on_ground(index)).unwrap_or(self.strokes.len())
    }

    fn slack(&self, press: usize) -> u8 {
        let bears =
            |way: i8| (1..=AMPLE as i8).take_while(|steps| self.bears(press, way * steps)).count() as u8;
        bears(1) + bears(-1)
    }

    /// Whether the hero lands as the route does, if the press and all after it come this many steps late.
    fn bears(&self, press: usize, late: i8) -> bool {
        let (mut first, mut length) = (press - 1, self.strokes[press - 1].steps as i8 + late);
        while length < 1 && first > 0 && !self.strokes[first].has_press() {
            first -= 1;
            length += self.strokes[first].steps as i8;
        }
        let (landing, mut world) = (self.landing_after(press), self.worlds[first].clone());
        let play = |world: &mut World, stroke: Stroke| {
            stroke.play(world, self.survey.level, self.survey.tuning, &mut Vec::new());
            !matches!(world.phase(), Phase::Down(_))
        };
        let mut strokes = [self.strokes[first].lasting(length.max(0) as u8)]
            .into_iter()
            .chain(self.strokes[press..landing].iter().copied());
        let has_landed = |world: &World| {
            let (aim, gap) =
                (&self.worlds[landing], world.hero().feet() - self.worlds[landing].hero().feet());
            world.phase() == Phase::Finished
                || (aim.phase() != Phase::Finished
                    && world.hero().is_grounded()
                    && gap.y <= 0
                    && gap.x.abs() < 8 * TILE)
        };
        let wait = self.strokes[landing - 1].held(1);
        length > 0
            && strokes.all(|stroke| play(&mut world, stroke))
            && (has_landed(&world)
                || (0..LANDING_STEPS).any(|_| play(&mut world, wait) && has_landed(&world)))
    }

    /// Whether a forgiving way leads from ground before the press to ground after it.
    fn has_a_detour(&self, press: usize, landing: usize) -> bool {
        let before =
            (0..=press.saturating_sub(DETOUR / 4)).rfind(|&index| self.is_on_ground(index)).unwrap_or(0);
        let after = (landing..self.strokes.len()).take(DETOUR).filter(|&index| self.is_on_ground(index));
        let grounds = after.map(|index| Goal::Ground(self.worlds[index].hero().feet().standing_cell()));
        let exit = (landing + DETOUR > self.strokes.len()).then_some(Goal::Exit);
        let mut explorer = self.survey.explorer(grounds.chain(exit));
        explorer.manner = Manner::Forgiving;
        explorer.start(self.worlds[before].clone(), Opened::default(), &[]);
        self.survey.run(&mut explorer, PATIENCE_FOR_A_DETOUR, |explorer| !explorer.finds.is_empty());
        !explorer.finds.is_empty()
    }
}
