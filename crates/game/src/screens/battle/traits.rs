//! What a player needs to know to answer a fighter: what it will do, what it has, and what hurts it.

use gambade_core::battle::{Affinity, Element, Intent};
use gambade_files::{Message, message};

use super::log::condition_name;
use super::skills::element_name;
use super::text::BattleText;

impl BattleText<'_> {
    /// `None` if there is nothing to say.
    pub fn about(&self, index: usize) -> Option<String> {
        let lines = self.intent(index).into_iter().chain(self.traits(index)).chain(self.affinities(index));
        Some(lines.map(|line| self.say(line)).collect::<Vec<_>>().join(" · ")).filter(|line| !line.is_empty())
    }

    fn intent(&self, index: usize) -> Option<Message> {
        Some(match self.battle.arena().intent(self.battle.rules(), index)? {
            Intent::Use(skill) | Intent::Explode(skill) => message!("intent-use", skill = self.skill(skill)),
            Intent::WindUp(skill) => message!("intent-wind-up", skill = self.skill(skill)),
            Intent::Unleash(skill) => message!("trait-winding-up", skill = self.skill(skill)),
            Intent::Summon(creature) => message!("intent-summon", name = self.creature(creature)),
            Intent::Fuse(turns) => message!("intent-fuse", turns = turns + 1),
            Intent::Feed(amount) => message!("intent-feed", amount = amount),
            _ => message!("battle-dazed"),
        })
    }

    fn traits(&self, index: usize) -> impl Iterator<Item = Message> {
        let (arena, traits) = (self.battle.arena(), self.battle.arena().traits(index));
        let amounts = [
            ("trait-exposed", arena.fighters()[index].exposed.into()),
            ("trait-shielded", arena.shielding_of(index).into()),
            ("trait-flies", traits.flies.into()),
            ("trait-spikes", traits.spikes),
            ("trait-shields", traits.shields.into()),
            ("trait-enrages", traits.enrages),
            ("trait-exposes", traits.exposes.into()),
        ];
        let regrowth = traits.regrows.map(|(_, unless)| match unless {
            Some(element) => message!("trait-regrows-unless", element = element_name(element)),
            None => message!("trait-regrows"),
        });
        amounts
            .into_iter()
            .filter(|(_, amount)| *amount > 0)
            .map(|(id, amount)| message!(id, amount = amount))
            .chain(regrowth)
    }

    fn affinities(&self, index: usize) -> impl Iterator<Item = Message> {
        let creature = &self.battle.rules()[self.battle.arena().fighters()[index].creature];
        let listed = |id: &str, names: Vec<Message>| {
            let names: Vec<String> = names.into_iter().map(|name| self.say(name)).collect();
            (!names.is_empty()).then(|| message!(id, list = names.join(", ")))
        };
        let elements = |affinity| {
            let all = Element::NAMED.into_iter().map(|(_, element)| element);
            all.filter(move |element| creature.affinities[*element as usize] == affinity).map(element_name)
        };
        let immunities =
            elements(Affinity::Immune).chain(creature.shrugs_off.iter().copied().map(condition_name));
        let lines = [
            listed("trait-weak", elements(Affinity::Weak).collect()),
            listed("trait-resistant", elements(Affinity::Resistant).collect()),
            listed("trait-immune", immunities.collect()),
        ];
        lines.into_iter().flatten()
    }
}
