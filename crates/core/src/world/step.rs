//! One step of one hero: the talent, the move, and then all that the hero meets.

use super::{Phase, World};
use crate::hero::StepContext;
use crate::object::{Behaviour, Contact, Site, Solidity};
use crate::{
    Assists, GameEvent, Hero, Level, Move, Moves, PlayerInput, Point, PressOutcome, TILE, TalentInput, Tile,
    Tuning,
};

pub(super) struct HeroStep<'a> {
    pub world: &'a mut World,
    pub level: &'a Level,
    /// With the team's perks, as are the moves.
    pub tuning: &'a Tuning,
    pub moves: Option<Moves>,
    pub assists: Assists,
    pub player: usize,
    pub input: PlayerInput,
    pub talent: TalentInput,
    pub events: &'a mut Vec<GameEvent>,
}

impl HeroStep<'_> {
    pub fn run(mut self) {
        self.wither_leaf();
        if self.world.hero_of(self.player).is_none() {
            let presses = [(self.input.jump_pressed, Move::Jump), (self.input.dash_pressed, Move::Dash)];
            let ignored = presses.into_iter().filter(|(pressed, _)| *pressed);
            return self
                .events
                .extend(ignored.map(|(_, asked)| GameEvent::Press(asked, PressOutcome::HeroDown)));
        }
        self.ride();
        let (before, medium) = (self.hero().feet, self.world.medium_around(self.hero(), self.level));
        self.use_talent(medium);

        let Self { input, tuning, moves, assists, .. } = self;
        let (mut hero, space) = (*self.hero(), self.world.space(self.level, before));
        hero.step(&mut StepContext { input, tuning, moves, medium, assists, space, events: self.events });
        *self.hero_mut() = hero;

        self.bounce_off_friends(before);
        self.fly_dagger();
        let is_hit = self.touch(before);
        if self.input.interact_pressed
            && let Some(id) = self.world.within_reach_of(self.hero(), self.level)
        {
            self.meet(self.level.site(id), before, |it, contact| it.interact(contact));
        }
        let is_spiked = self.is_spiked();
        self.land_talent();
        if self.assists.no_hazards {
            self.spare();
        } else if (is_hit || is_spiked || self.is_in_a_pit()) && self.world.phase == Phase::Playing {
            self.world.heroes.hero_mut(self.player).give_up_presses(self.events);
            self.events.push(GameEvent::Died);
            self.world.heroes.send_away(self.player, self.tuning);
        }
    }

    pub fn hero(&self) -> &Hero {
        self.world.heroes.hero(self.player)
    }

    pub fn hero_mut(&mut self) -> &mut Hero {
        self.world.heroes.hero_mut(self.player)
    }

    /// Carries a hero who stands on a moving ledge, and lifts one whose feet it has just risen past.
    fn ride(&mut self) {
        let (world, feet, body) = (&*self.world, self.hero().feet, self.hero().body());
        let ledges =
            self.level.near(feet).filter(|it| it.behaviour().solidity(*it, world) == Solidity::Ledge);
        let carried = ledges
            .map(|site| [1, 0].map(|ago| site.behaviour().area(site, world, ago)))
            .filter(|[was, _]| was.shares_columns(body))
            .find_map(|[was, is]| match feet.y {
                y if y == was.top => Some(is.feet() - was.feet()),
                y if (is.top..was.top).contains(&y) => Some(Point::new(0, is.top - y)),
                _ => None,
            });
        let Some(by) = carried else { return };
        let free = world.space(self.level, feet).sweep(body, by);
        self.hero_mut().feet = feet + free;
        if self.moves.is_some() {
            self.hero_mut().feel_lift(by);
        }
    }

    fn bounce_off_friends(&mut self, before: Point) {
        let (Some(moves), hero, tuning) = (self.moves, *self.hero(), self.tuning) else { return };
        let is_landed_on = |(player, other): (usize, &Hero)| {
            let head = other.body().top;
            let was_above = before.y <= head - other.velocity.y.min(0);
            player != self.player
                && was_above
                && head < hero.feet.y
                && other.body().shares_columns(hero.body())
        };
        if hero.velocity.y > 0 && self.world.heroes().any(is_landed_on) {
            self.hero_mut().throw(moves.head_bounce_speed, tuning);
            self.events.push(GameEvent::Bounced);
        }
    }

    /// Says whether anything was deadly.
    fn touch(&mut self, before: Point) -> bool {
        let mut is_hit = false;
        for site in self.level.near(self.hero().feet) {
            if !self.world.is_spent(site.id) && self.world.phase == Phase::Playing {
                is_hit |= self.meet(site, before, |it, contact| it.touch(contact));
            }
        }
        is_hit
    }

    /// Has an object answer the hero, and says whether that was deadly.
    pub fn meet(
        &mut self,
        site: Site<'_>,
        before: Point,
        answer: fn(&dyn Behaviour, &mut Contact<'_>),
    ) -> bool {
        let talent = self.own_talent().filter(|_| self.talent.pressed || self.talent.held);
        let Self { level, tuning, player, .. } = *self;
        let (world, events, moves) = (&mut *self.world, &mut *self.events, self.moves.unwrap_or_default());
        let mut contact =
            Contact { world, level, site, tuning, moves, player, before, talent, events, is_deadly: false };
        answer(site.behaviour(), &mut contact);
        contact.is_deadly
    }

    /// A pounding hero bounces off them instead.
    fn is_spiked(&mut self) -> bool {
        let (is_on_spikes, tuning) = (self.level.terrain().hurts(self.hero().body()), self.tuning);
        if let Some(moves) = self.moves.filter(|_| is_on_spikes && self.hero().is_pounding()) {
            self.hero_mut().bounce(moves.pound_bounce_speed, tuning);
            self.events.push(GameEvent::Bounced);
        }
        is_on_spikes && !self.hero().is_bouncing()
    }

    fn is_in_a_pit(&self) -> bool {
        self.hero().body().top > self.level.terrain().height() * TILE
    }

    /// Follows a hero whom hazards spare, and takes them from a pit back to the ground that was last stood on.
    fn spare(&mut self) {
        let (hero, (column, row)) = (*self.hero(), self.hero().feet.cell());
        if hero.is_grounded() && matches!(self.level.terrain().tile(column, row), Tile::Solid | Tile::OneWay)
        {
            self.world.footing = Some(Point::new(column * TILE + TILE / 2, hero.feet.y));
        } else if self.is_in_a_pit() {
            self.world.heroes.hero_mut(self.player).give_up_presses(self.events);
            *self.hero_mut() = Hero::at(self.world.footing.unwrap_or(self.world.checkpoint_feet(self.level)));
            self.events.push(GameEvent::Rejoined);
        }
    }
}
