//! What passes between a hero and the objects that they stand on, touch or use.

use super::{Phase, World};
use crate::level::Alert;
use crate::{
    GameEvent, Hero, Level, Object, ObjectId, ObjectKind, PIXEL, Point, Side, Surprise, TILE, Tile, Tuning,
};

impl World {
    /// Carries a hero who stands on a moving platform, and lifts one whose feet it has just risen past.
    pub(super) fn ride(&self, hero: &mut Hero, level: &Level) {
        let body = hero.body();
        let platforms =
            level.near(hero.feet).filter(|(_, object)| matches!(object.kind, ObjectKind::Platform(_)));
        let carried = platforms
            .map(|(_, object)| (object.area_at(self.step - 1), object.area_at(self.step)))
            .filter(|(was, _)| was.shares_columns(body))
            .find_map(|(was, is)| match body.bottom {
                feet if feet == was.top => Some(is.feet() - was.feet()),
                feet if (is.top..was.top).contains(&feet) => Some(Point::new(0, is.top - feet)),
                _ => None,
            });
        if let Some(by) = carried {
            hero.feet = hero.feet + self.objects.space(level, hero.feet, self.step).sweep(body, by);
        }
    }

    #[inline(always)]
    pub(super) fn touch(
        &mut self,
        player: usize,
        level: &Level,
        tuning: &Tuning,
        before: Point,
        events: &mut Vec<GameEvent>,
    ) {
        let reach = self.heroes.hero(player).body().grown(1);
        level.for_each_entering(reach, |id| {
            if !self.is_spent(id) && self.phase == Phase::Playing {
                events.extend(self.meet(player, id, level.object(id), tuning, before));
            }
        });
    }

    /// What the object does if it touches the hero, whose feet were at `before` when the step began.
    #[inline(never)]
    fn meet(
        &mut self,
        player: usize,
        id: ObjectId,
        object: &Object,
        tuning: &Tuning,
        before: Point,
    ) -> Option<GameEvent> {
        let (hero, area) = (*self.heroes.hero(player), object.area_at(self.step));
        let body = hero.body();
        if !area.overlaps(body.grown(1)) {
            return None;
        }
        let inside = area.overlaps(body);
        Some(match object.kind {
            ObjectKind::Exit if inside => {
                self.phase = Phase::Finished;
                GameEvent::Exited
            }
            // Two heroes who stand in two checkpoints must not light them by turns.
            ObjectKind::Checkpoint
                if inside
                    && self.checkpoint != Some(id)
                    && (self.checkpoint.is_none() || !area.overlaps(body.shifted(before - hero.feet))) =>
            {
                (self.checkpoint, self.footing) = (Some(id), None);
                GameEvent::Checkpoint(id)
            }
            ObjectKind::Spring
                if inside && body.bottom >= area.bottom - 8 * PIXEL && hero.velocity.y >= 0 =>
            {
                self.heroes.hero_mut(player).throw(tuning);
                GameEvent::Sprang(id)
            }
            ObjectKind::Crumble
                if body.bottom == area.top && area.shares_columns(body) && !self.is_crumbling(id) =>
            {
                self.objects.away.push((id, self.step + u32::from(tuning.crumble_steps)));
                GameEvent::Crumbled(id)
            }
            ObjectKind::Refill if hero.dashes_spent() > 0 => {
                self.heroes.hero_mut(player).refill();
                self.objects.away.push((id, self.step));
                GameEvent::Refilled(id)
            }
            ObjectKind::Coin | ObjectKind::Gem => {
                self.objects.finish(id);
                if object.kind == ObjectKind::Coin { GameEvent::TookCoin(id) } else { GameEvent::TookGem(id) }
            }
            ObjectKind::Key => {
                self.keys += 1;
                self.objects.finish(id);
                GameEvent::TookKey(id)
            }
            ObjectKind::LockedDoor if self.keys > 0 => {
                self.keys -= 1;
                self.objects.finish(id);
                GameEvent::Unlocked(id)
            }
            ObjectKind::Monster { patrol, .. } if inside && !self.is_in_truce() => {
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
                GameEvent::Met(id, surprise)
            }
            ObjectKind::Exit
            | ObjectKind::Checkpoint
            | ObjectKind::Sign(_)
            | ObjectKind::Spring
            | ObjectKind::Platform(_)
            | ObjectKind::Crumble
            | ObjectKind::Refill
            | ObjectKind::Switch(_)
            | ObjectKind::Door
            | ObjectKind::LockedDoor
            | ObjectKind::Shop
            | ObjectKind::Chest { .. }
            | ObjectKind::Monster { .. } => return None,
        })
    }

    pub(super) fn interact(&mut self, player: usize, level: &Level, events: &mut Vec<GameEvent>) {
        let Some(id) = self.within_reach_of(self.heroes.hero(player), level) else { return };
        events.push(match level.object(id).kind {
            ObjectKind::Switch(door) => {
                door.into_iter().chain([id]).for_each(|id| self.objects.finish(id));
                GameEvent::Switched(id)
            }
            ObjectKind::Chest { .. } => {
                self.objects.finish(id);
                GameEvent::Opened(id)
            }
            ObjectKind::Shop => GameEvent::Hailed(id),
            ObjectKind::Checkpoint => GameEvent::Rested(id),
            _ => GameEvent::Read(id),
        });
    }

    /// The sign, switch, chest, pedlar or checkpoint that this hero's Interact would use.
    pub fn within_reach_of(&self, hero: &Hero, level: &Level) -> Option<ObjectId> {
        let usable = |(id, object): (ObjectId, &Object)| {
            // Eyes reach further than arms.
            let (precedence, reach) = match object.kind {
                ObjectKind::Switch(_) | ObjectKind::Chest { .. } => (0, TILE / 2),
                ObjectKind::Shop => (0, TILE),
                ObjectKind::Sign(_) => (1, 3 * TILE / 2),
                ObjectKind::Checkpoint => (1, 0),
                _ => return None,
            };
            (object.area.overlaps(hero.body().grown(reach)) && !self.is_spent(id)).then_some((
                precedence,
                (object.area.feet().x - hero.feet.x).abs(),
                id,
            ))
        };
        level.near(hero.feet).filter_map(usable).min().map(|(.., id)| id)
    }

    /// Follows a hero whom hazards spare, and takes them from a pit back to the ground that was last stood on.
    pub(super) fn spare(&mut self, player: usize, level: &Level, events: &mut Vec<GameEvent>) {
        let footing = self.footing.unwrap_or(self.checkpoint_feet(level));
        let hero = self.heroes.hero_mut(player);
        let (column, row) = hero.feet.cell();
        if hero.is_grounded() && matches!(level.terrain().tile(column, row), Tile::Solid | Tile::OneWay) {
            self.footing = Some(Point::new(column * TILE + TILE / 2, hero.feet.y));
        } else if is_in_a_pit(hero, level) {
            hero.give_up_jump(events);
            *hero = Hero::at(footing);
            events.push(GameEvent::Rejoined);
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
