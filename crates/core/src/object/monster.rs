//! Starts a battle, which the way of meeting it opens.

use super::{Behaviour, Contact, Site};
use crate::battle::{Opening, Openings};
use crate::{GameEvent, ObjectKind, Perk, Rect, Side, Surprise, World};

pub struct Monster;

impl Behaviour for Monster {
    fn touch(&self, contact: &mut Contact<'_>) {
        if !contact.is_inside() || contact.world.is_in_truce() {
            return;
        }
        if contact.hero().is_pounding() {
            mark(contact, Opening::Pound);
        }
        if !contact.bounce() {
            let (id, surprise, openings) = (contact.site.id, surprise(contact), openings(contact));
            contact.world.begin_fight(id, contact.player, openings);
            contact.events.push(GameEvent::Met(id, surprise));
        }
    }

    fn target(&self, site: Site<'_>, world: &World) -> Option<Rect> {
        Some(site.area(world))
    }

    fn take_dagger(&self, contact: &mut Contact<'_>) {
        mark(contact, Opening::Dagger);
    }
}

fn mark(contact: &mut Contact<'_>, opening: Opening) {
    contact.world.objects.mark(contact.site.id, opening);
    contact.tell(GameEvent::Marked);
}

fn is_stomped(contact: &Contact<'_>) -> bool {
    contact.before.y <= contact.area().top
}

fn surprise(contact: &Contact<'_>) -> Surprise {
    let (hero, world) = (contact.hero(), &*contact.world);
    let is_behind = Side::of(contact.area().feet().x - hero.feet.x) == Some(hero.facing().opposite());
    let is_coming = world.facing_of(contact.level, contact.site.id) == hero.facing();
    if hero.is_dashing() || is_stomped(contact) {
        Surprise::ByParty
    } else if is_behind && is_coming && world.team().perks()[Perk::Alert] == 0 {
        Surprise::ByEnemies
    } else {
        Surprise::None
    }
}

fn openings(contact: &Contact<'_>) -> Openings {
    let burns = |site: Site<'_>| match &site.object.kind {
        ObjectKind::Brazier(brazier) => brazier.is_lit || contact.world.is_spent(site.id),
        _ => false,
    };
    let here = [
        is_stomped(contact).then_some(Opening::Stomp),
        contact.level.near(contact.area().middle()).any(burns).then_some(Opening::Brazier),
    ];
    contact.world.marks_of(contact.site.id).iter().chain(here.into_iter().flatten()).collect()
}
