//! From the entries of battle files to the tactics. A field that is left out does nothing, as in the first release.

use gambade_core::battle::*;
use gambade_core::{Perk, Perks, Talent};
use gambade_files::{Problem, message};

use super::entry::{Entry, Read};
use super::index::{CHARMS, ENCOUNTERS, ENEMIES, GIFTS, HEROES, Index, SPECIALS, SPELLS};
use super::sections::Names;

pub fn read(index: &Index<'_>, rules: &Rules) -> Read<Tactics> {
    let (names, mut tactics) = (Names(index), Tactics::default());
    tactics.traits = creatures(index).map(|entry| traits(entry, &names)).collect::<Read<_>>()?;
    tactics.charms =
        index.sections[CHARMS].iter().map(|(id, entry)| charm(id, entry)).collect::<Read<_>>()?;
    tactics.gifts = index.sections[GIFTS].iter().map(|(id, entry)| gift(id, entry)).collect::<Read<_>>()?;
    for (entry, skill) in index.sections[SPELLS..=SPECIALS].iter().flat_map(|it| it.values()).zip(0..) {
        tactics.exposing.extend(entry.maybe("exposes", |blows| Ok((SkillId(skill), blows.whole(1..=9)?)))?);
    }
    for (id, entry) in &index.sections[ENCOUNTERS] {
        let prize =
            entry.maybe("charm", |charm| index.id_of(&charm, CHARMS))?.and_then(|id| tactics.charm(&id));
        tactics.prizes.extend(rules.encounter(id).zip(prize));
    }
    read_balance(&names, &mut tactics)?;
    Ok(tactics)
}

/// The fault of each entry that has one, where [`read`] stops at the first.
pub fn faults(index: &Index<'_>) -> Vec<Problem> {
    let of_creatures = creatures(index).filter_map(|entry| traits(entry, &Names(index)).err());
    let of_charms = index.sections[CHARMS].iter().filter_map(|(id, entry)| charm(id, entry).err());
    let of_gifts = index.sections[GIFTS].iter().filter_map(|(id, entry)| gift(id, entry).err());
    of_creatures.chain(of_charms).chain(of_gifts).collect()
}

fn creatures<'a>(index: &'a Index<'_>) -> impl Iterator<Item = &'a Entry<'a>> {
    index.sections[HEROES].values().chain(index.sections[ENEMIES].values())
}

fn traits(entry: &Entry<'_>, names: &Names<'_>) -> Read<Traits> {
    let mut traits = Traits::default();
    traits.talent = entry.maybe("talent", |name| name.choice(Talent::NAMED))?;
    traits.gesture = entry.maybe("gesture", |name| name.choice(Gesture::NAMED))?.unwrap_or_default();
    traits.flies = entry.whole_or("flies", 0..=20, 0)?;
    traits.spikes = entry.whole_or("spikes", 0..=99, 0)?;
    traits.shields = entry.whole_or("shields", 0..=90, 0)?;
    traits.enrages = entry.whole_or("enrages", 0..=99, 0)?;
    traits.feeds = entry.whole_or("feeds", 0..=999, 0)?;
    traits.is_part = entry.flag("part", false)?;
    traits.exposes = entry.whole_or("exposes", 0..=9, 0)?;
    traits.coins = entry.whole_or("coins", 0..=999, 0)?;
    traits.summons = entry.maybe("summons", |call| {
        call.only("enemy every")?;
        Ok((names.creature(&call.need("enemy")?, &[ENEMIES])?, call.whole_or("every", 1..=99, 1)?))
    })?;
    traits.explodes = entry.maybe("explodes", |end| {
        end.only("use turn")?;
        Ok((names.skill(&end.need("use")?, &[SPELLS, SPECIALS])?, end.whole_or("turn", 1..=9, 2)?))
    })?;
    traits.regrows = entry.maybe("regrows", |it| {
        it.only("after unless")?;
        Ok((it.whole_or("after", 0..=9, 1)?, it.maybe("unless", |name| name.choice(&Element::NAMED))?))
    })?;
    Ok(traits)
}

fn perks(owner: &Entry<'_>) -> Read<Vec<(Perk, u8)>> {
    let (entry, known) = (owner.need("perks")?, Vec::from_iter(Perk::NAMED.iter().map(|(name, _)| *name)));
    entry.only(&known.join(" "))?;
    let mut perks = Vec::new();
    for &(name, perk) in Perk::NAMED {
        perks.extend(entry.maybe(name, |amount| Ok((perk, amount.whole(1..=Perks::MOST.into())?)))?);
    }
    if perks.is_empty() { Err(entry.fault(message!("rules-no-perk"))) } else { Ok(perks) }
}

fn charm(id: &str, entry: &Entry<'_>) -> Read<Charm> {
    entry.only("name perks price level")?;
    let mut charm = Charm::default();
    (charm.id, charm.perks) = (id.to_owned(), perks(entry)?);
    charm.price = entry.maybe("price", |price| price.whole(0..=99_999))?;
    charm.level = entry.whole_or("level", 1..=99, 1)?;
    Ok(charm)
}

fn gift(id: &str, entry: &Entry<'_>) -> Read<Gift> {
    entry.only("name perks most")?;
    let mut gift = Gift::default();
    (gift.id, gift.perks, gift.most) = (id.to_owned(), perks(entry)?, entry.whole_or("most", 1..=99, 99)?);
    Ok(gift)
}

fn read_balance(names: &Names<'_>, tactics: &mut Tactics) -> Read<()> {
    let whole = |name, most| names.0.balance(name).map_or(Ok(0), |field| field.whole(0..=most));
    (tactics.exposure, tactics.charm_slots) = (whole("exposure", 200)?, whole("charm_slots", 24)?);
    (tactics.timed_bonus, tactics.softening) = (whole("timed_bonus", 20)?, whole("softening", 90)?);
    if let Some(commands) = names.0.balance("commands") {
        tactics.commands = commands.list(0..=4, |spell| names.skill(&spell, &[SPELLS]))?;
    }
    if let Some(openings) = names.0.balance("openings") {
        tactics.openings = each(&openings, Opening::NAMED, |skill| names.skill(&skill, &[SPELLS, SPECIALS]))?;
    }
    if let Some(difficulties) = names.0.balance("difficulties") {
        tactics.difficulties = each(&difficulties, Difficulty::NAMED, |entry| {
            entry.only("heroes enemies")?;
            Ok([entry.whole_or("heroes", 1..=999, 100)?, entry.whole_or("enemies", 1..=999, 100)?])
        })?;
    }
    Ok(())
}

/// Reads an object whose fields are among `named`, in the order of that list.
fn each<K: Copy, V>(
    entry: &Entry<'_>,
    named: &[(&str, K)],
    read: impl Fn(Entry<'_>) -> Read<V>,
) -> Read<Vec<(K, V)>> {
    entry.only(&Vec::from_iter(named.iter().map(|(name, _)| *name)).join(" "))?;
    named.iter().filter_map(|&(name, key)| Some(read(entry.child(name)?).map(|value| (key, value)))).collect()
}
