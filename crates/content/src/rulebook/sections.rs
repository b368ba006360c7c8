//! From the entries of rules files to the rules. `docs/makers/battle-files.md` lists every field.

use gambade_core::battle::*;
use gambade_files::{Problem, message};

use super::entry::{Entry, Read};
use super::index::{ENCOUNTERS, ENEMIES, HEROES, ITEMS, Index, SPECIALS, SPELLS};
use super::looks::Looks;

const AIMS: [(&str, Aim); 6] = [
    ("foe", Aim::Foe),
    ("foes", Aim::Foes),
    ("ally", Aim::Ally),
    ("allies", Aim::Allies),
    ("fallen-ally", Aim::FallenAlly),
    ("self", Aim::Oneself),
];
const TESTS: [(&str, Test); 3] = [("none", Test::None), ("attack", Test::Attack), ("save", Test::Save)];
const BALANCE: &str = "party bag levels full_charge poison_damage haste_agility flee_threshold gem_worth \
    commands exposure timed_bonus softening openings difficulties charm_slots";
const STATS: &str = "name art portrait health mana armour agility accuracy power magic save weak resistant immune shrugs_off attack element";

/// Turns ids into indices. Skills are the spells, items and specials, in that order; creatures the heroes, then enemies.
pub struct Names<'a>(pub &'a Index<'a>);

impl Names<'_> {
    /// Looks in these sections, which count their indices from the section `first`.
    fn index_of(&self, id: &str, at: &Entry<'_>, first: usize, sections: &[usize]) -> Read<u16> {
        let find = |&section: &usize| {
            let before: usize = self.0.sections[first..section].iter().map(|entries| entries.len()).sum();
            Some(before + self.0.sections[section].get_index_of(id)?)
        };
        let names: Vec<&str> = sections.iter().map(|&section| super::SECTIONS[section]).collect();
        let unknown =
            || at.unknown_id(id, &names.join(", "), sections.iter().flat_map(|&section| self.0.ids(section)));
        sections.iter().find_map(find).map(|index| index as u16).ok_or_else(unknown)
    }

    pub fn skill(&self, entry: &Entry<'_>, sections: &[usize]) -> Read<SkillId> {
        self.index_of(entry.text()?, entry, 0, sections).map(SkillId)
    }

    pub fn creature(&self, entry: &Entry<'_>, sections: &[usize]) -> Read<CreatureId> {
        self.index_of(entry.text()?, entry, HEROES, sections).map(CreatureId)
    }

    /// In the order of the ids: each is rolled for in turn, and the order of a file's keys must not move the dice.
    fn loot(&self, entry: &Entry<'_>) -> Read<Vec<(SkillId, u8)>> {
        let mut loot = self.counted(entry, ITEMS, 100)?;
        loot.sort_by_key(|(item, _)| {
            self.0.sections[ITEMS].keys()[usize::from(item.0) - self.0.sections[SPELLS].len()]
        });
        Ok(loot)
    }

    /// An object that gives each skill a number.
    fn counted<T: TryFrom<i32>>(
        &self,
        entry: &Entry<'_>,
        section: usize,
        most: i32,
    ) -> Read<Vec<(SkillId, T)>> {
        let read = |(id, field): (&str, Entry<'_>)| {
            Ok((SkillId(self.index_of(id, &field, 0, &[section])?), field.whole(1..=most)?))
        };
        entry.fields()?.into_iter().map(read).collect()
    }
}

const SCHOOLS: [(usize, School); 3] =
    [(SPELLS, School::Spell), (ITEMS, School::Item), (SPECIALS, School::Special)];

pub fn read(index: &Index<'_>, looks: &Looks<'_>) -> Read<Rules> {
    for entry in index.sections.iter().flat_map(|section| section.values()) {
        entry.maybe("name", |name| name.text())?;
    }
    let (names, mut skills, mut creatures) = (Names(index), Vec::new(), Vec::new());
    for (section, school) in SCHOOLS {
        for (id, entry) in &index.sections[section] {
            skills.push(skill(id, entry, school, looks)?);
        }
    }
    for section in [HEROES, ENEMIES] {
        for (id, entry) in &index.sections[section] {
            let attack = SkillId(skills.len() as u16);
            creatures.push(creature(id, entry, attack, section == HEROES, &names, looks)?);
            skills.push(plain_attack(entry)?);
        }
    }
    let mut encounters = index.sections[ENCOUNTERS]
        .iter()
        .map(|(id, entry)| encounter(id, entry, &names, looks))
        .collect::<Read<Vec<_>>>()?;
    encounters.sort_by_key(|encounter| encounter.level);
    Ok(Rules {
        skills,
        creatures,
        heroes: index.sections[HEROES].len(),
        encounters,
        balance: balance(&index.balances, &names)?,
    })
}

/// The fault of each entry that has one, where [`read`] stops at the first.
pub fn faults(index: &Index<'_>, looks: &Looks<'_>) -> Vec<Problem> {
    let (names, mut faults) = (Names(index), Vec::new());
    for (section, school) in SCHOOLS {
        faults.extend(
            index.sections[section].iter().filter_map(|(id, entry)| skill(id, entry, school, looks).err()),
        );
    }
    for section in [HEROES, ENEMIES] {
        for (id, entry) in &index.sections[section] {
            let creature = creature(id, entry, SkillId(0), section == HEROES, &names, looks);
            faults.extend(creature.and_then(|_| plain_attack(entry)).err());
        }
    }
    faults.extend(
        index.sections[ENCOUNTERS].iter().filter_map(|(id, entry)| encounter(id, entry, &names, looks).err()),
    );
    faults.extend(index.balances.iter().filter_map(|entry| entry.only(BALANCE).err()));
    if index.balances.iter().all(|entry| entry.only(BALANCE).is_ok()) {
        faults.extend(balance(&index.balances, &names).err());
    }
    faults
}

fn skill(id: &str, entry: &Entry<'_>, school: School, looks: &Looks<'_>) -> Read<Skill> {
    entry.only("name aim test cost damage element heal mana condition turns cures exposes effect")?;
    let turns = entry.whole_or("turns", 1..=9, 1)?;
    let skill = Skill {
        id: id.to_owned(),
        school,
        aim: entry.need("aim")?.choice(&AIMS)?,
        test: entry.maybe("test", |test| test.choice(&TESTS))?.unwrap_or(Test::None),
        cost: entry.whole_or("cost", 0..=999, 0)?,
        damage: entry.maybe("damage", |dice| dice.dice())?,
        element: element(entry)?,
        heal: entry.maybe("heal", |dice| dice.dice())?,
        mana: entry.whole_or("mana", 0..=999, 0)?,
        condition: entry.maybe("condition", |name| Ok((name.choice(&Condition::NAMED)?, turns)))?,
        cures: entry.flag("cures", false)?,
        effect: entry.maybe("effect", |name| looks.effect(&name))?.unwrap_or_else(|| "slash".into()),
    };
    match skill {
        Skill { aim: Aim::FallenAlly, heal: None, .. } => {
            Err(entry.fault(message!("rules-missing", name = "heal")))
        }
        Skill { damage: None, heal: None, mana: 0, condition: None, cures: false, .. }
            if entry.child("exposes").is_none() =>
        {
            Err(entry.fault(message!("rules-no-effect")))
        }
        skill => Ok(skill),
    }
}

fn element(entry: &Entry<'_>) -> Read<Element> {
    Ok(entry.maybe("element", |name| name.choice(&Element::NAMED))?.unwrap_or(Element::Physical))
}

fn plain_attack(creature: &Entry<'_>) -> Read<Skill> {
    let (damage, element) = (Some(creature.need("attack")?.dice()?), element(creature)?);
    let effect = ["slash", "fire", "ice", "lightning", "thorns", "light"][element as usize].to_owned();
    let (school, aim, test, (cost, heal, mana, condition, cures)) =
        (School::Attack, Aim::Foe, Test::Attack, Default::default());
    Ok(Skill {
        id: "attack".into(),
        school,
        aim,
        test,
        cost,
        damage,
        element,
        heal,
        mana,
        condition,
        cures,
        effect,
    })
}

fn creature(
    id: &str,
    entry: &Entry<'_>,
    attack: SkillId,
    is_hero: bool,
    names: &Names<'_>,
    looks: &Looks<'_>,
) -> Read<Creature> {
    let own = if is_hero {
        "health_growth mana_growth spells special talent gesture"
    } else {
        "habits next_phase experience loot coins flies spikes shields enrages feeds summons explodes part regrows exposes"
    };
    entry.only(&format!("{STATS} {own}"))?;
    let mut affinities = [Affinity::Plain; 6];
    for (field, affinity) in
        [("weak", Affinity::Weak), ("resistant", Affinity::Resistant), ("immune", Affinity::Immune)]
    {
        let elements = entry.maybe(field, |list| list.list(0..=6, |name| name.choice(&Element::NAMED)))?;
        elements.into_iter().flatten().for_each(|element| affinities[element as usize] = affinity);
    }
    let modifier = |name| entry.whole_or(name, -20..=99, 0);
    let next_phase = |phase: Entry<'_>| {
        phase.only("below enemy")?;
        Ok((phase.need("below")?.whole(1..=99)?, names.creature(&phase.need("enemy")?, &[ENEMIES])?))
    };
    Ok(Creature {
        id: id.to_owned(),
        art: looks.figure(id, &entry.need("art")?)?,
        health: entry.need("health")?.whole(1..=9999)?,
        mana: entry.whole_or("mana", 0..=999, 0)?,
        growth: (entry.whole_or("health_growth", 0..=99, 0)?, entry.whole_or("mana_growth", 0..=99, 0)?),
        armour: entry.need("armour")?.whole(0..=40)?,
        agility: entry.need("agility")?.whole(0..=99)?,
        accuracy: modifier("accuracy")?,
        power: modifier("power")?,
        magic: modifier("magic")?,
        save: modifier("save")?,
        affinities,
        shrugs_off: entry
            .maybe("shrugs_off", |list| list.list(0..=4, |name| name.choice(&Condition::NAMED)))?
            .unwrap_or_default(),
        attack,
        spells: entry.maybe("spells", |spells| names.counted(&spells, SPELLS, 99))?.unwrap_or_default(),
        special: entry.maybe("special", |special| names.skill(&special, &[SPECIALS]))?,
        habits: entry
            .maybe("habits", |list| list.list(0..=16, |entry| habit(&entry, attack, names)))?
            .unwrap_or_default(),
        next_phase: entry.maybe("next_phase", next_phase)?,
        experience: entry.whole_or("experience", 0..=99_999, 0)?,
        loot: entry.maybe("loot", |loot| names.loot(&loot))?.unwrap_or_default(),
    })
}

fn habit(entry: &Entry<'_>, attack: SkillId, names: &Names<'_>) -> Read<Habit> {
    entry.only("use every from below picks_weakest winds_up")?;
    Ok(Habit {
        skill: entry.maybe("use", |skill| names.skill(&skill, &[SPELLS, SPECIALS]))?.unwrap_or(attack),
        every: entry.whole_or("every", 1..=99, 1)?,
        from: entry.whole_or("from", 1..=99, 1)?,
        below: entry.whole_or("below", 1..=100, 100)?,
        picks_weakest: entry.flag("picks_weakest", false)?,
        winds_up: entry.flag("winds_up", false)?,
    })
}

fn encounter(id: &str, entry: &Entry<'_>, names: &Names<'_>, looks: &Looks<'_>) -> Read<Encounter> {
    entry.only("name enemies level heroes theme can_flee lines charm")?;
    let line = |line: Entry<'_>| {
        line.only("speaker text round health")?;
        Ok(Line {
            speaker: names.creature(&line.need("speaker")?, &[HEROES, ENEMIES])?,
            text: line.need("text")?.text()?.chars().take(300).collect(),
            round: line.whole_or("round", 1..=99, 1)?,
            health: line.whole_or("health", 1..=100, 100)?,
        })
    };
    Ok(Encounter {
        id: id.to_owned(),
        enemies: entry.need("enemies")?.list(1..=MOST_ENEMIES, |enemy| names.creature(&enemy, &[ENEMIES]))?,
        level: entry.whole_or("level", 1..=99, 1)?,
        heroes: entry.whole_or("heroes", 1..=4, 4)?,
        theme: looks.theme(entry.child("theme"))?,
        can_flee: entry.flag("can_flee", true)?,
        lines: entry.maybe("lines", |lines| lines.list(0..=32, line))?.unwrap_or_default(),
    })
}

/// Each field comes from the last file that gives it. There is at least one entry.
fn balance(entries: &[Entry<'_>], names: &Names<'_>) -> Read<Balance> {
    entries.iter().try_for_each(|entry| entry.only(BALANCE))?;
    let field = |name| names.0.balance(name).map_or_else(|| entries[0].need(name), Ok);
    let mut levels: Vec<u32> = field("levels")?.list(0..=98, |needed| needed.whole(1..=9_999_999))?;
    levels.sort_unstable();
    Ok(Balance {
        party: field("party")?.list(1..=MOST_HEROES, |hero| names.creature(&hero, &[HEROES]))?,
        bag: names.counted(&field("bag")?, ITEMS, 99)?,
        levels,
        full_charge: field("full_charge")?.whole(1..=99)?,
        poison_damage: field("poison_damage")?.whole(0..=999)?,
        haste_agility: field("haste_agility")?.whole(0..=99)?,
        flee_threshold: field("flee_threshold")?.whole(0..=40)?,
        gem_worth: field("gem_worth")?.whole(0..=999)?,
    })
}
