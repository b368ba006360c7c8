//! A party in a save or a replay. Heroes and items go by their ids, so that it outlives a change of the rules.

use gambade_core::battle::{MOST_HEROES, Member, Party, Rules, SkillId};
use gambade_files::{Message, message};
use serde_json::{Value, json};

use crate::rulebook::{Entry, Read};

pub fn write(party: &Party, rules: &Rules) -> Value {
    let member = |it: &Member| json!({"hero": rules[it.creature].id, "health": it.health, "mana": it.mana, "charge": it.charge});
    json!({
        "members": party.members.iter().map(member).collect::<Value>(),
        "experience": party.experience,
        "coins": party.coins,
        "bag": party.bag.iter().map(|&(item, count)| (rules[item].id.clone(), count)).collect::<Value>(),
    })
}

pub fn read(party: &Entry<'_>, rules: &Rules) -> Read<Party> {
    let member = |member: Entry<'_>| {
        let hero = member.need("hero")?;
        let id = hero.text()?;
        let creature = rules.hero(id).ok_or_else(|| hero.fault(unknown(id, "heroes")))?;
        let amount = |name| member.need(name)?.whole(0..=u16::MAX.into());
        let charge = member.whole_or("charge", 0..=u8::MAX.into(), 0)?.min(rules.balance.full_charge);
        Ok(Member { creature, health: amount("health")?, mana: amount("mana")?, charge })
    };
    let held = |(id, count): (&str, Entry<'_>)| {
        Ok((item(id, rules).map_err(|cause| count.fault(cause))?, count.whole(0..=Party::STACK.into())?))
    };
    // To have had an item that the rules no longer know is no fault.
    let is_wanted = |(id, count): &(&str, Entry<'_>)| *count.value() != 0 || rules.item(id).is_some();

    Ok(Party {
        members: party.need("members")?.list(1..=MOST_HEROES, member)?,
        experience: party.need("experience")?.whole(0..=Party::MOST_EXPERIENCE as i32)?,
        coins: party.need("coins")?.whole(0..=i32::MAX)?,
        bag: party.need("bag")?.fields()?.into_iter().filter(is_wanted).map(held).collect::<Read<_>>()?,
    })
}

pub fn item(id: &str, rules: &Rules) -> Result<SkillId, Message> {
    rules.item(id).ok_or_else(|| unknown(id, "items"))
}

pub fn unknown(id: &str, sections: &str) -> Message {
    message!("rules-unknown-id", id = id, sections = sections)
}
