//! What the world asks of an object, and what an object is given to answer with.

use crate::hero::Medium;
use crate::{
    GameEvent, Hero, Level, Moves, Object, ObjectId, Perks, Point, Rect, Talent, Terrain, Tuning, World,
};

/// An object in its level.
#[derive(Clone, Copy)]
pub(crate) struct Site<'a> {
    pub id: ObjectId,
    pub object: &'a Object,
    /// What [`Behaviour::span`] gave.
    pub span: i64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Solidity {
    None,
    /// It stops only a fall, and carries whoever stands on it.
    Ledge,
    Block,
}

impl Solidity {
    pub fn block_unless_spent(site: Site<'_>, world: &World) -> Self {
        if world.is_spent(site.id) { Self::None } else { Self::Block }
    }
}

/// What a danger is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Activity {
    /// Nothing.
    Resting,
    /// It is about to act.
    Warning,
    /// It falls, fires or advances.
    Acting,
    /// It is not there for now.
    Gone,
}

/// A kind of object writes only the methods that it needs.
pub(crate) trait Behaviour {
    /// How far the terrain lets it go, in a unit of its own. It is asked once.
    fn span(&self, _area: Rect, _terrain: &Terrain) -> i64 {
        0
    }

    /// Everywhere that it ever acts or shows.
    fn range(&self, site: Site<'_>) -> Rect {
        site.object.range()
    }

    /// Where it was this many steps ago.
    fn area(&self, site: Site<'_>, world: &World, ago: u32) -> Rect {
        site.object.area_at(site.object.trip().map_or(0, |trip| trip.time(world).saturating_sub(ago)))
    }

    fn activity(&self, _site: Site<'_>, _world: &World) -> Activity {
        Activity::Resting
    }

    fn solidity(&self, _site: Site<'_>, _world: &World) -> Solidity {
        Solidity::None
    }

    /// The middle of a hero is in its area.
    fn surround(&self, _medium: &mut Medium, _perks: &Perks) {}

    /// At each step, for each hero who is near, until it is spent.
    fn touch(&self, _contact: &mut Contact<'_>) {}

    /// If Interact uses it: its rank among others, the lowest first, and from how far.
    fn reach(&self) -> Option<(u8, i64)> {
        None
    }

    fn interact(&self, _contact: &mut Contact<'_>) {}

    /// Where a dagger hits it.
    fn target(&self, _site: Site<'_>, _world: &World) -> Option<Rect> {
        None
    }

    fn take_dagger(&self, _contact: &mut Contact<'_>) {}

    /// How many steps into its cycle it is, if waiting for it can get the solver anywhere.
    fn phase(&self, _site: Site<'_>, _world: &World) -> Option<u32> {
        None
    }
}

impl Site<'_> {
    pub fn behaviour(&self) -> &dyn Behaviour {
        self.object.kind.behaviour()
    }

    /// Where it is now.
    pub fn area(self, world: &World) -> Rect {
        self.behaviour().area(self, world, 0)
    }

    pub fn phase_of_trip(self, world: &World) -> Option<u32> {
        self.object.trip().map(|trip| trip.time(world) % trip.period())
    }
}

/// One hero and one object, during a step.
pub(crate) struct Contact<'a> {
    pub world: &'a mut World,
    pub level: &'a Level,
    pub site: Site<'a>,
    pub tuning: &'a Tuning,
    pub moves: Moves,
    pub player: usize,
    /// Where the hero's feet were when the step began.
    pub before: Point,
    /// The one whose button is down.
    pub talent: Option<Talent>,
    pub events: &'a mut Vec<GameEvent>,
    /// Set to end the hero's try.
    pub is_deadly: bool,
}

impl Contact<'_> {
    pub fn hero(&self) -> &Hero {
        self.world.heroes.hero(self.player)
    }

    pub fn hero_mut(&mut self) -> &mut Hero {
        self.world.heroes.hero_mut(self.player)
    }

    pub fn area(&self) -> Rect {
        self.site.area(self.world)
    }

    pub fn is_inside(&self) -> bool {
        self.area().overlaps(self.hero().body())
    }

    /// Inside it, or right against it.
    pub fn touches(&self) -> bool {
        self.area().overlaps(self.hero().body().grown(1))
    }

    pub fn stands_on(&self) -> bool {
        let (area, body) = (self.area(), self.hero().body());
        body.bottom == area.top && area.shares_columns(body)
    }

    /// Tells of a hero who has just come this near.
    pub fn greet(&mut self, margin: i64) {
        let is_near = |feet, ago| {
            let area = self.site.behaviour().area(self.site, self.world, ago);
            area.grown(margin).contains(Hero::at(feet).body().middle())
        };
        if is_near(self.hero().feet(), 0) && !is_near(self.before, 1) {
            self.tell(GameEvent::Entered);
        }
    }

    pub fn tell(&mut self, event: fn(ObjectId) -> GameEvent) {
        self.events.push(event(self.site.id));
    }

    /// Spends the object for good, with any door that it opens.
    pub fn finish(&mut self, event: fn(ObjectId) -> GameEvent) {
        for id in self.site.object.kind.door().into_iter().chain([self.site.id]) {
            self.world.objects.finish(id);
        }
        self.tell(event);
    }

    /// Has a pounding hero bounce, and says whether they are safe from what they touch.
    pub fn bounce(&mut self) -> bool {
        if self.hero().is_pounding() {
            let (speed, tuning) = (self.moves.pound_bounce_speed, self.tuning);
            self.hero_mut().bounce(speed, tuning);
            self.events.push(GameEvent::Bounced);
        }
        self.hero().is_bouncing()
    }
}
