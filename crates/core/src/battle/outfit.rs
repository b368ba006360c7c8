//! The charms that a party owns and wears, and the gifts that it has chosen.

use super::{Party, Rules, Tactics};
use crate::{Perk, Perks};

/// An index in [`Tactics::charms`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct CharmId(pub u16);

/// An index in [`Tactics::gifts`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct GiftId(pub u16);

/// It acts while it is worn.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Charm {
    pub id: String,
    pub perks: Vec<(Perk, u8)>,
    /// `None` if the pedlar does not sell it.
    pub price: Option<u32>,
    /// The party's level from which it is for sale.
    pub level: u8,
}

/// It acts for good.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Gift {
    pub id: String,
    pub perks: Vec<(Perk, u8)>,
    /// How many times it can be chosen.
    pub most: u8,
}

/// All go by their ids in the files. One that the rules lack does nothing, and is kept for when they have it again.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Outfit {
    /// Those that are owned, worn or not.
    pub charms: Vec<String>,
    /// Past the last slot, they do nothing.
    pub worn: Vec<String>,
    /// One for each time that it was chosen.
    pub gifts: Vec<String>,
}

/// What a player can do to an outfit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum OutfitChange {
    Buy(CharmId),
    Wear(CharmId),
    TakeOff(CharmId),
    Choose(GiftId),
}

impl Outfit {
    fn chosen<'a>(&self, tactics: &'a Tactics) -> impl Iterator<Item = &'a Gift> {
        self.gifts.iter().filter_map(|id| tactics.gifts.iter().find(|gift| gift.id == *id))
    }

    /// How many charms can be worn.
    pub fn slots(&self, tactics: &Tactics) -> usize {
        let perks: Perks = self.chosen(tactics).flat_map(|gift| gift.perks.iter().copied()).collect();
        usize::from(tactics.charm_slots) + usize::from(perks[Perk::Slots])
    }

    /// The charms that act.
    pub fn in_slots<'a>(&self, tactics: &'a Tactics) -> impl Iterator<Item = &'a Charm> {
        let known = self.worn.iter().filter_map(|id| tactics.charms.iter().find(|charm| charm.id == *id));
        known.take(self.slots(tactics))
    }

    /// Of the charms that act and of the gifts.
    pub fn perks(&self, tactics: &Tactics) -> Perks {
        let of_charms = self.in_slots(tactics).flat_map(|charm| &charm.perks);
        of_charms.chain(self.chosen(tactics).flat_map(|gift| &gift.perks)).copied().collect()
    }

    /// How many gifts the party's levels still owe it. None if it has all that there are.
    pub fn gifts_due(&self, party: &Party, rules: &Rules, tactics: &Tactics) -> usize {
        let all: usize = tactics.gifts.iter().map(|gift| usize::from(gift.most)).sum();
        all.min(usize::from(party.level(rules)) - 1).saturating_sub(self.chosen(tactics).count())
    }

    /// Takes a charm, and wears it if a slot is free. Says whether it is new.
    pub fn receive(&mut self, charm: &Charm, tactics: &Tactics) -> bool {
        let is_new = !self.charms.contains(&charm.id);
        if is_new {
            self.charms.push(charm.id.clone());
            self.wear(charm, tactics);
        }
        is_new
    }

    fn wear(&mut self, charm: &Charm, tactics: &Tactics) -> bool {
        let has_room = self.in_slots(tactics).count() < self.slots(tactics);
        let can = has_room && self.charms.contains(&charm.id) && !self.worn.contains(&charm.id);
        self.worn.extend(can.then(|| charm.id.clone()));
        can
    }

    /// Says whether it could be made. One that cannot changes nothing.
    pub fn change(
        &mut self,
        change: OutfitChange,
        party: &mut Party,
        rules: &Rules,
        tactics: &Tactics,
    ) -> bool {
        let charm = |id: CharmId| tactics.charms.get(usize::from(id.0));
        match change {
            OutfitChange::Buy(id) if let Some(charm) = charm(id) => {
                let price =
                    charm.price.filter(|&price| price <= party.coins && charm.level <= party.level(rules));
                price.filter(|_| self.receive(charm, tactics)).map(|price| party.coins -= price).is_some()
            }
            OutfitChange::Wear(id) if let Some(charm) = charm(id) => self.wear(charm, tactics),
            OutfitChange::TakeOff(id) if let Some(charm) = charm(id) => self
                .worn
                .iter()
                .position(|worn| *worn == charm.id)
                .map(|index| self.worn.remove(index))
                .is_some(),
            OutfitChange::Choose(id) if let Some(gift) = tactics.gifts.get(usize::from(id.0)) => {
                let is_left =
                    self.gifts.iter().filter(|chosen| **chosen == gift.id).count() < gift.most.into();
                let can = is_left && self.gifts_due(party, rules, tactics) > 0;
                self.gifts.extend(can.then(|| gift.id.clone()));
                can
            }
            _ => false,
        }
    }
}
