//! What passes between a hero and the things that they stand on, touch or use.

use super::{Phase, World};
use crate::level::Alert;
use crate::{Happening, Hero, Kind, Level, PIXEL, Point, Side, Surprise, TILE, Thing, ThingId, Tile, Tuning};

impl World {
    /// Carries a hero who stands on a moving platform, and lifts one whose feet it has just risen past.
    pub(super) fn ride(&self, hero: &mut Hero, level: &Level) {
        let body = hero.body();
        let platforms = level.near(hero.feet).filter(|(_, thing)| matches!(thing.kind, Kind::Platform(_)));
        let carried = platforms
            .map(|(_, thing)| (thing.area_at(self.step - 1), thing.area_at(self.step)))
            .filter(|(was, _)| was.shares_columns(body))
            .find_map(|(was, is)| match body.bottom {
                feet if feet == was.top => Some(is.feet() - was.feet()),
                feet if (is.top..was.top).contains(&feet) => Some(Point::new(0, is.top - feet)),
                _ => None,
            });
        if let Some(by) = carried {
            hero.feet = hero.feet + self.things.space(level, hero.feet, self.step).sweep(body, by);
        }
    }

    #[inline(always)]
    pub(super) fn touch(
        &mut self,
        player: usize,
        level: &Level,
        tuning: &Tuning,
        before: Point,
        happenings: &mut Vec<Happening>,
    ) {
        let reach = self.company.hero(player).body().grown(1);
        level.for_each_entering(reach, |id| {
            if !self.is_spent(id) && self.phase == Phase::Playing {
                happenings.extend(self.meet(player, id, level.thing(id), tuning, before));
            }
        });
    }

    /// What the thing does if it touches the hero, whose feet were at `before` when the step began.
    #[inline(never)]
    fn meet(
        &mut self,
        player: usize,
        id: ThingId,
        thing: &Thing,
        tuning: &Tuning,
        before: Point,
    ) -> Option<Happening> {
        let (hero, area) = (*self.company.hero(player), thing.area_at(self.step));
        let body = hero.body();
        if !area.overlaps(body.grown(1)) {
            return None;
        }
        let inside = area.overlaps(body);
        Some(match thing.kind {
            Kind::Exit if inside => {
                self.phase = Phase::Finished;
                Happening::Exited
            }
            // Two heroes who stand in two checkpoints must not light them by turns.
            Kind::Checkpoint
                if inside
                    && self.checkpoint != Some(id)
                    && (self.checkpoint.is_none() || !area.overlaps(body.shifted(before - hero.feet))) =>
            {
                (self.checkpoint, self.footing) = (Some(id), None);
                Happening::Checkpoint(id)
            }
            Kind::Spring if inside && body.bottom >= area.bottom - 8 * PIXEL && hero.velocity.y >= 0 => {
                self.company.hero_mut(player).throw(tuning);
                Happening::Sprang(id)
            }
            Kind::Crumble
                if body.bottom == area.top && area.shares_columns(body) && !self.is_crumbling(id) =>
            {
                self.things.away.push((id, self.step + u32::from(tuning.crumble_steps)));
                Happening::Crumbled(id)
            }
            Kind::Refill if hero.dashes_spent() > 0 => {
                self.company.hero_mut(player).refill();
                self.things.away.push((id, self.step));
                Happening::Refilled(id)
            }
            Kind::Coin | Kind::Gem => {
                self.things.finish(id);
                if thing.kind == Kind::Coin { Happening::TookCoin(id) } else { Happening::TookGem(id) }
            }
            Kind::Key => {
                self.keys += 1;
                self.things.finish(id);
                Happening::TookKey(id)
            }
            Kind::LockedDoor if self.keys > 0 => {
                self.keys -= 1;
                self.things.finish(id);
                Happening::Unlocked(id)
            }
            Kind::Monster { patrol, .. } if inside && !self.is_in_truce() => {
                self.phase = Phase::Fighting(id);
                let monster_side = Side::of(area.feet().x - hero.feet.x);
                let at_the_back = Some(hero.facing().opposite());
                let surprise = if hero.is_dashing() || before.y <= area.top {
                    Surprise::ByParty
                } else if monster_side == at_the_back && patrol.facing(self.step) == hero.facing() {
                    Surprise::ByEnemies
                } else {
                    Surprise::None
                };
                Happening::Met(id, surprise)
            }
            _ => return None,
        })
    }

    pub(super) fn interact(&mut self, player: usize, level: &Level, happenings: &mut Vec<Happening>) {
        let Some(id) = self.within_reach_of(self.company.hero(player), level) else { return };
        happenings.push(match level.thing(id).kind {
            Kind::Switch(door) => {
                door.into_iter().chain([id]).for_each(|id| self.things.finish(id));
                Happening::Switched(id)
            }
            Kind::Chest { .. } => {
                self.things.finish(id);
                Happening::Opened(id)
            }
            Kind::Shop => Happening::Hailed(id),
            Kind::Checkpoint => Happening::Rested(id),
            _ => Happening::Read(id),
        });
    }

    /// The sign, switch, chest, pedlar or checkpoint that this hero's Interact would use.
    pub fn within_reach_of(&self, hero: &Hero, level: &Level) -> Option<ThingId> {
        let usable = |(id, thing): (ThingId, &Thing)| {
            // Eyes reach further than arms.
            let (precedence, reach) = match thing.kind {
                Kind::Switch(_) | Kind::Chest { .. } => (0, TILE / 2),
                Kind::Shop => (0, TILE),
                Kind::Sign(_) => (1, 3 * TILE / 2),
                Kind::Checkpoint => (1, 0),
                _ => return None,
            };
            (thing.area.overlaps(hero.body().grown(reach)) && !self.is_spent(id)).then_some((
                precedence,
                (thing.area.feet().x - hero.feet.x).abs(),
                id,
            ))
        };
        level.near(hero.feet).filter_map(usable).min().map(|(.., id)| id)
    }

    /// Follows a hero whom hazards spare, and takes them from a pit back to the ground that was last stood on.
    pub(super) fn spare(&mut self, player: usize, level: &Level, happenings: &mut Vec<Happening>) {
        let footing = self.footing.unwrap_or(self.checkpoint_feet(level));
        let hero = self.company.hero_mut(player);
        let (column, row) = hero.feet.cell();
        if hero.is_grounded() && matches!(level.terrain().tile(column, row), Tile::Solid | Tile::OneWay) {
            self.footing = Some(Point::new(column * TILE + TILE / 2, hero.feet.y));
        } else if is_in_a_pit(hero, level) {
            hero.give_up_jump(happenings);
            *hero = Hero::at(footing);
            happenings.push(Happening::Rejoined);
        }
    }
}

fn is_in_a_pit(hero: &Hero, level: &Level) -> bool {
    hero.body().top > level.terrain().height() * TILE
}

/// Whether spikes or a pit end this hero's try.
#[inline(always)]
pub(super) fn perishes(hero: &Hero, level: &Level, alert: Alert) -> bool {
    alert.has(Alert::HAZARD) && (is_in_a_pit(hero, level) || level.terrain().hurts(hero.body()))
}
