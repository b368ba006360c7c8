//! A party in a save or a replay. Heroes and items go by their ids, so that it outlives a change of the rules.

use gambade_core::battle::{MOST_HEROES, Member, Outfit, Party, Rules};
use gambade_files::{Message, Problem, message};
use indexmap::{IndexMap, IndexSet};
use serde::{Deserialize, Serialize};

use crate::fields::{Field, Whole};

#[derive(Serialize, Deserialize)]
pub struct PartyFile {
    members: Vec<MemberFile>,
    pub experience: Whole,
    coins: Whole,
    bag: IndexMap<String, Whole>,
}

#[derive(Serialize, Deserialize)]
struct MemberFile {
    hero: String,
    health: Whole,
    mana: Whole,
    #[serde(default)]
    charge: Whole,
}

impl PartyFile {
    pub fn new(party: &Party, rules: &Rules) -> Self {
        let member = |member: &Member| MemberFile {
            hero: rules[member.creature].id.clone(),
            health: Whole(member.health.into()),
            mana: Whole(member.mana.into()),
            charge: Whole(member.charge.into()),
        };
        Self {
            members: party.members.iter().map(member).collect(),
            experience: Whole(party.experience.into()),
            coins: Whole(party.coins.into()),
            bag: party
                .bag
                .iter()
                .map(|&(item, count)| (rules[item].id.clone(), Whole(count.into())))
                .collect(),
        }
    }

    /// Leaves out the heroes and items that the rules lack. With no hero left, the first of the rules steps in.
    pub fn keep_known(&mut self, rules: &Rules) {
        self.bag.retain(|id, _| rules.item(id).is_some());
        self.members.retain(|member| rules.hero(member.hero.trim()).is_some());
        if self.members.is_empty() {
            self.members = Self::new(&Party::of(rules, 1, 1), rules).members;
        }
    }

    pub fn read(&self, rules: &Rules, field: &Field<'_>) -> Result<Party, Problem> {
        let (count, list) = (self.members.len(), field.child("members"));
        if !(1..=MOST_HEROES).contains(&count) {
            return Err(list.fault(message!("rules-length", count = count, least = 1, most = MOST_HEROES)));
        }
        let members =
            self.members.iter().enumerate().map(|(index, member)| member.read(rules, &list.item(index)));
        let mut bag = Vec::new();
        for (id, &count) in &self.bag {
            let field = field.child("bag").child(id);
            match rules.item(id) {
                Some(item) => bag.push((item, count.within(0..=Party::STACK.into(), &field)?)),
                // To have had an item that the rules no longer know is no fault.
                None if count == Whole(0) => {}
                None => return Err(field.fault(unknown(id, "items"))),
            }
        }
        Ok(Party {
            members: members.collect::<Result<_, _>>()?,
            experience: self
                .experience
                .within(0..=Party::MOST_EXPERIENCE.into(), &field.child("experience"))?,
            coins: self.coins.within(0..=i32::MAX.into(), &field.child("coins"))?,
            bag,
        })
    }
}

impl MemberFile {
    fn read(&self, rules: &Rules, field: &Field<'_>) -> Result<Member, Problem> {
        let id = self.hero.trim();
        Ok(Member {
            creature: rules.hero(id).ok_or_else(|| field.child("hero").fault(unknown(id, "heroes")))?,
            health: self.health.within(0..=u16::MAX.into(), &field.child("health"))?,
            mana: self.mana.within(0..=u16::MAX.into(), &field.child("mana"))?,
            charge: self.charge.within(0..=u8::MAX.into(), &field.child("charge"))?,
        })
    }
}

pub fn unknown(id: &str, sections: &str) -> Message {
    message!("rules-unknown-id", id = id, sections = sections)
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OutfitFile {
    charms: Vec<String>,
    worn: Vec<String>,
    gifts: Vec<String>,
}

impl OutfitFile {
    /// Each list is searched for each of its ids.
    const LIMIT: usize = 2000;

    pub fn new(Outfit { charms, worn, gifts, .. }: &Outfit) -> Self {
        Self { charms: charms.clone(), worn: worn.clone(), gifts: gifts.clone() }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// A charm that is listed twice counts once, and one that is worn is owned.
    pub fn read(&self, field: &Field<'_>) -> Result<Outfit, Problem> {
        if [&self.charms, &self.worn, &self.gifts].iter().any(|ids| ids.len() > Self::LIMIT) {
            return Err(field.fault(message!("rules-too-many", limit = Self::LIMIT)));
        }
        let trimmed = |id: &String| id.trim().to_owned();
        let mut outfit = Outfit::default();
        outfit.charms =
            Vec::from_iter(IndexSet::<_>::from_iter(self.charms.iter().chain(&self.worn).map(trimmed)));
        outfit.worn = Vec::from_iter(IndexSet::<_>::from_iter(self.worn.iter().map(trimmed)));
        outfit.gifts = self.gifts.iter().map(trimmed).collect();
        Ok(outfit)
    }
}
