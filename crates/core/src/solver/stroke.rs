//! The pieces that a route is made of.

use super::BEAT;
use super::goals::{Goal, Goals};
use crate::{
    Assists, GameEvent, Inputs, Level, ObjectKind, PlayerInput, Rect, TILE, Talent, TalentInput, Tuning,
    World,
};

const WAYS: [i8; 3] = [PlayerInput::FULL, -PlayerInput::FULL, 0];
/// A dagger is tried when a target is this near.
const THROW: i64 = 12 * TILE;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum TalentUse {
    #[default]
    None,
    /// After this many swaps, one a step. It is then held.
    Press(u8),
    Hold,
}

/// One input, held for some steps. Its presses count for the first only.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Stroke {
    pub input: PlayerInput,
    talent: TalentUse,
    pub steps: u8,
}

impl Stroke {
    /// A dash takes two beats.
    pub fn of(input: PlayerInput) -> Self {
        Self { input, talent: TalentUse::None, steps: BEAT as u8 * (1 + u8::from(input.dash_pressed)) }
    }

    /// The one that these inputs begin with, if they are a route of the solver's.
    pub fn starting(inputs: &[Inputs]) -> Self {
        let swaps = inputs.iter().take_while(|inputs| inputs.talent(0).swap_pressed).count();
        let talent = match inputs[0].talent(0) {
            first if first.pressed || swaps > 0 => TalentUse::Press(swaps as u8),
            first if first.held => TalentUse::Hold,
            _ => return Self::of(inputs[0][0]),
        };
        Self { input: inputs[0][0], talent, steps: 2 * BEAT as u8 }
    }

    /// All that are worth trying. A chest stays shut unless it is a goal, as its charm may change how the hero moves.
    pub(super) fn all(
        world: &World,
        level: &Level,
        tuning: &Tuning,
        goals: &Goals,
    ) -> impl Iterator<Item = Self> + use<> {
        let interact_pressed = world.within_reach(level).is_some_and(|id| match level.object(id).kind {
            ObjectKind::Switch(_) => true,
            ObjectKind::Chest { .. } => goals.wants(Goal::Object(id)),
            _ => false,
        });
        let idle = PlayerInput { interact_pressed, ..PlayerInput::default() };
        let runs = [(false, true), (false, false), (true, true)].into_iter().flat_map(
            move |(jump_pressed, jump_held)| {
                WAYS.map(|move_x| Self::of(PlayerInput { move_x, jump_pressed, jump_held, ..idle }))
            },
        );
        let dashes = aims()
            .take(if world.hero().dashes_spent() < tuning.dashes { 8 } else { 0 })
            .map(move |aim| Self::of(PlayerInput { dash_pressed: true, interact_pressed, ..aim }));
        runs.chain(dashes).chain(Self::talents(world, level))
    }

    fn talents(world: &World, level: &Level) -> Vec<Self> {
        let (hero, mut strokes) = (world.hero(), Vec::new());
        let members = [world.member_of(0)].into_iter().chain(world.free_members());
        for (swaps, member) in (0..).zip(members).filter(|_| level.has_talents()) {
            let talent =
                if swaps == 0 && hero.is_gliding() { TalentUse::Hold } else { TalentUse::Press(swaps) };
            let stroke = |input| Self { input, talent, steps: 2 * BEAT as u8 };
            let sideways = WAYS.map(|move_x| stroke(PlayerInput { move_x, ..PlayerInput::default() }));
            match world.team().talent(member) {
                Some(Talent::Dagger) if has_a_target(world, level) => strokes.extend(aims().map(stroke)),
                Some(Talent::Glide) => strokes.extend(sideways),
                Some(Talent::Pound | Talent::Leaf) => strokes.push(sideways[2]),
                Some(Talent::Dagger) | None => {}
            }
        }
        strokes
    }

    pub fn has_press(self) -> bool {
        self.input.jump_pressed || self.input.dash_pressed || matches!(self.talent, TalentUse::Press(_))
    }

    /// The same directions and buttons for this many steps, with no new press.
    pub fn held(self, steps: u8) -> Self {
        let input =
            PlayerInput { jump_pressed: false, dash_pressed: false, interact_pressed: false, ..self.input };
        let talent = if self.talent == TalentUse::None { TalentUse::None } else { TalentUse::Hold };
        Self { input, talent, steps }
    }

    pub fn lasting(self, steps: u8) -> Self {
        Self { steps, ..self }
    }

    pub fn inputs(self) -> impl Iterator<Item = Inputs> {
        (0..self.steps).map(move |step| {
            let talent = match self.talent {
                TalentUse::None => TalentInput::default(),
                TalentUse::Press(swaps) => TalentInput::new(step == swaps, step >= swaps, step < swaps),
                TalentUse::Hold => TalentInput::new(false, true, false),
            };
            Inputs::from_iter([(if step == 0 { self.input } else { self.held(0).input }, talent)])
        })
    }

    /// Coins and gems are put back, as they change no route and a world that lists them is slow to copy.
    pub fn play(self, world: &mut World, level: &Level, tuning: &Tuning, events: &mut Vec<GameEvent>) {
        for inputs in self.inputs() {
            world.advance(level, tuning, Assists::default(), &inputs, std::slice::from_mut(events));
            world.leave_battle(true, tuning);
        }
        for event in events {
            if let GameEvent::TookCoin(id) | GameEvent::TookGem(id) = event {
                world.objects.put_back(*id);
            }
        }
    }
}

/// The eight directions.
fn aims() -> impl Iterator<Item = PlayerInput> {
    let aim = |move_x| WAYS.map(|move_y| PlayerInput { move_x, move_y, ..PlayerInput::default() });
    WAYS.into_iter().flat_map(aim).take(8)
}

/// Monsters are none, as their battles count as won.
fn has_a_target(world: &World, level: &Level) -> bool {
    let around: Rect = world.hero().body().grown(THROW);
    let mut sites =
        level.around(around).into_iter().filter(|&id| !world.is_spent(id)).map(|id| level.site(id));
    world.daggers().next().is_none()
        && sites.any(|site| {
            let target = site.behaviour().target(site, world);
            site.object.kind.encounter().is_none() && target.is_some_and(|area| area.overlaps(around))
        })
}
