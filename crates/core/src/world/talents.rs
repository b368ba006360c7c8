//! The swap and the four talents, and the daggers and leaves that they put in the level.

use super::World;
use super::step::HeroStep;
use crate::hero::{Medium, Stance};
use crate::object::{Site, Solidity};
use crate::{GameEvent, Miss, Moves, PIXEL, Point, Rect, TILE, Talent};

/// How near to its target a dagger must pass.
const DAGGER_RADIUS: i64 = 5 * PIXEL;

/// A dagger in flight.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Dagger {
    pub at: Point,
    pub velocity: Point,
    steps_left: u8,
}

/// A leaf that anybody can stand on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Leaf {
    /// The middle of its upper side.
    pub at: Point,
    pub age: u16,
    pub steps_left: u16,
}

impl Leaf {
    pub(super) fn area(&self) -> Rect {
        Rect { left: self.at.x - TILE, top: self.at.y, right: self.at.x + TILE, bottom: self.at.y + TILE / 2 }
    }
}

/// One player's. They outlast a swap.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Tools {
    pub dagger: Option<Dagger>,
    pub leaf: Option<Leaf>,
    /// Until the hero stands on something else.
    pub is_leaf_spent: bool,
}

impl World {
    /// Those in flight.
    pub fn daggers(&self) -> impl Iterator<Item = Dagger> {
        self.heroes.tools().filter_map(|tools| tools.dagger)
    }

    /// Those that can be stood on.
    pub fn leaves(&self) -> impl Iterator<Item = Leaf> + Clone {
        self.heroes.tools().filter_map(|tools| tools.leaf)
    }
}

impl HeroStep<'_> {
    pub fn own_talent(&self) -> Option<Talent> {
        self.world.team.talent(self.world.member_of(self.player)).filter(|_| self.level.has_talents())
    }

    fn tools(&mut self) -> &mut Tools {
        self.world.heroes.tools_mut(self.player)
    }

    pub fn use_talent(&mut self, medium: Medium) {
        let Some(moves) = self.moves else { return };
        if self.talent.swap_pressed {
            let event = match self.level.has_talents() {
                true if self.world.heroes.swap(self.player, self.world.team.size()) => GameEvent::Swapped,
                true => GameEvent::Missed(Miss::NobodyFree),
                false => GameEvent::Missed(Miss::NoTalent),
            };
            self.events.push(event);
        }
        let is_dry = medium.water.is_none();
        self.hold_stance(is_dry);
        let event = match self.own_talent() {
            _ if !self.talent.pressed => return,
            None => GameEvent::Missed(Miss::NoTalent),
            Some(Talent::Glide) => return,
            Some(talent) if self.begin(talent, &moves, is_dry) => GameEvent::Used(talent),
            Some(talent) => GameEvent::Missed(Miss::NotNow(talent)),
        };
        self.events.push(event);
    }

    /// A glide lasts while its button is down, and water ends a pound.
    fn hold_stance(&mut self, is_dry: bool) {
        let hero = *self.hero();
        let wants_to_glide = self.talent.held && self.own_talent() == Some(Talent::Glide);
        let stance = match hero.stance {
            _ if !is_dry => Stance::Plain,
            Stance::Pounding => Stance::Pounding,
            _ if wants_to_glide && !hero.is_grounded() && !hero.is_dashing() => Stance::Gliding,
            _ => Stance::Plain,
        };
        self.hero_mut().stance = stance;
        if stance == Stance::Gliding && !hero.is_gliding() {
            self.events.push(GameEvent::Used(Talent::Glide));
        }
    }

    /// Says whether it could.
    fn begin(&mut self, talent: Talent, moves: &Moves, is_dry: bool) -> bool {
        let (hero, tools) = (*self.hero(), *self.tools());
        match talent {
            Talent::Dagger if tools.dagger.is_none() => {
                let velocity = hero.aim(self.input, moves.dagger_speed);
                self.tools().dagger =
                    Some(Dagger { at: hero.body().middle(), velocity, steps_left: moves.dagger_steps });
            }
            Talent::Pound if is_dry && !hero.is_pounding() => self.hero_mut().pound(),
            Talent::Leaf if !hero.is_grounded() && !tools.is_leaf_spent => {
                let leaf = Some(Leaf { at: hero.feet, age: 0, steps_left: moves.leaf_steps });
                *self.tools() = Tools { leaf, is_leaf_spent: true, ..tools };
            }
            _ => return false,
        }
        true
    }

    pub fn wither_leaf(&mut self) {
        let older = |leaf: Leaf| {
            Some(Leaf { age: leaf.age + 1, steps_left: leaf.steps_left.checked_sub(1)?, ..leaf })
        };
        self.tools().leaf = self.tools().leaf.and_then(older);
    }

    pub fn fly_dagger(&mut self) {
        let Some(dagger) = self.tools().dagger.take().filter(|dagger| dagger.steps_left > 0) else { return };
        let (at, world) = (dagger.at + dagger.velocity, &*self.world);
        let is_hit = |site: &Site<'_>| {
            let target = site.behaviour().target(*site, world).filter(|_| !world.is_spent(site.id));
            target.is_some_and(|area| area.grown(DAGGER_RADIUS).contains(at))
        };
        let blocks = |site: Site<'_>| {
            site.behaviour().solidity(site, world) == Solidity::Block && site.area(world).contains(at)
        };
        let point = Rect { left: at.x, top: at.y, right: at.x + 1, bottom: at.y + 1 };
        if let Some(site) = self.level.near(at).find(is_hit) {
            self.meet(site, self.hero().feet, |it, contact| it.take_dagger(contact));
        } else if !self.level.terrain().blocks(point) && !self.level.near(at).any(blocks) {
            self.tools().dagger = Some(Dagger { at, steps_left: dagger.steps_left - 1, ..dagger });
            return;
        }
        self.events.push(GameEvent::Struck);
    }

    /// Firm ground ends a pound, and any ground but a leaf gives the leaf back.
    pub fn land_talent(&mut self) {
        let mut hero = *self.hero();
        if hero.is_pounding() && hero.is_grounded() {
            // What it landed on may have broken.
            hero.settle(&self.world.space(self.level, hero.feet));
            if hero.is_grounded() {
                hero.stance = Stance::Plain;
                self.events.push(GameEvent::Slammed);
            }
            *self.hero_mut() = hero;
        }
        let is_underfoot = |leaf: Leaf| leaf.at.y == hero.feet.y && leaf.area().shares_columns(hero.body());
        if hero.is_grounded() && !self.world.leaves().any(is_underfoot) {
            self.tools().is_leaf_spent = false;
        }
    }
}
