//! Charms and gifts: how they are got, and that each is worth having.

use gambade_content::{Map, Pack};
use gambade_core::battle::*;
use gambade_core::{ObjectKind, Perk, Surprise};

use crate::ring::{BOOK, SHIPPED};

fn charm(id: &str) -> CharmId {
    BOOK.tactics.charm(id).unwrap()
}

#[test]
fn charms_are_paid_for_once_and_worn_up_to_the_slots_which_a_gift_adds_to() {
    let (mut outfit, mut party) = (Outfit::default(), Party { coins: 100, ..Party::at_level(&SHIPPED, 2) });
    let pocket = GiftId(BOOK.tactics.gifts.iter().position(|gift| gift.id == "pocket").unwrap() as u16);
    let changes = [
        (OutfitChange::Wear(charm("owl-eye")), false),
        (OutfitChange::Buy(charm("burr")), false),
        (OutfitChange::Buy(charm("ivory")), false),
        (OutfitChange::Buy(charm("owl-eye")), true),
        (OutfitChange::Buy(charm("owl-eye")), false),
        (OutfitChange::Buy(charm("lodestone")), true),
        (OutfitChange::Buy(charm("goat-hoof")), true),
        (OutfitChange::Buy(charm("anvil")), false),
        (OutfitChange::Wear(charm("goat-hoof")), false),
        (OutfitChange::Choose(pocket), true),
        (OutfitChange::Choose(pocket), false),
        (OutfitChange::Wear(charm("goat-hoof")), true),
        (OutfitChange::TakeOff(charm("owl-eye")), true),
    ];
    for (change, expected) in changes {
        assert_eq!(outfit.change(change, &mut party, &SHIPPED, &BOOK.tactics), expected, "{change:?}");
    }
    let perks = outfit.perks(&BOOK.tactics);
    assert_eq!((party.coins, perks[Perk::Accuracy], perks[Perk::Agility]), (25, 0, 6));
}

#[test]
fn each_of_the_24_is_bought_found_or_won_and_most_change_both_halves() {
    let maps = Pack::built_in().levels.into_iter().map(|level| Map::open(level.id.as_ref()).unwrap());
    let in_chest = |kind| if let ObjectKind::Chest { item, .. } = kind { Some(item) } else { None };
    let found: Vec<String> =
        maps.flat_map(|map| map.level.objects().to_vec()).filter_map(|it| in_chest(it.kind)).collect();
    let charms = &BOOK.tactics.charms;
    for it in charms {
        let is_won = BOOK.tactics.prizes.iter().any(|(_, prize)| *prize == charm(&it.id));
        assert!(it.price.is_some() || found.contains(&it.id) || is_won, "{}", it.id);
    }
    let has =
        |charm: &Charm, for_levels| charm.perks.iter().any(|(perk, _)| perk.is_for_levels() == for_levels);
    assert_eq!((charms.len(), charms.iter().filter(|it| has(it, true) && has(it, false)).count()), (24, 20));
}

/// The wins, the health left and the speed, over the same dice, each the higher the better.
fn scores(
    worn: Option<&Charm>,
    encounter: &Encounter,
    openings: &[Opening],
    timing: Timing,
    policy: Policy,
) -> [i64; 3] {
    let (mut outfit, mut tally) = (Outfit::default(), Tally::default());
    worn.into_iter().for_each(|charm| _ = outfit.receive(charm, &BOOK.tactics));
    let mut setup = Setup::new(BOOK.tactics.clone(), BattleOptions::new(Difficulty::Standard, timing));
    (setup.outfit, setup.openings) = (outfit.into(), openings.iter().copied().collect());
    let (id, party) = (SHIPPED.encounter(&encounter.id).unwrap(), Party::suited_to(&SHIPPED, encounter));
    for seed in 0..40 {
        policy.play(
            &mut Battle::with_setup(SHIPPED.clone(), id, &party, Surprise::None, seed, setup.clone()),
            &mut tally,
        );
    }
    [tally.wins as i64, tally.health.0 as i64, -(tally.rounds as i64)]
}

/// `perks.rs`, among the core's tests, shows that each perk for levels beats all the others somewhere.
#[test]
fn each_has_a_perk_for_levels_that_no_other_has_or_is_the_best_of_all_in_some_fight() {
    let charms = &BOOK.tactics.charms;
    let holders =
        |perk: Perk| charms.iter().filter(|it| it.perks.iter().any(|(own, _)| *own == perk)).count();
    for charm in charms
        .iter()
        .filter(|it| !it.perks.iter().any(|(perk, _)| perk.is_for_levels() && holders(*perk) == 1))
    {
        let ways = [Policy::Sensible, Policy::AttackOnly]
            .map(|policy| [&[][..], &[Opening::Stomp]].map(|it| (policy, it)));
        let mut fights = SHIPPED
            .encounters
            .iter()
            .rev()
            .flat_map(|it| ways.concat().into_iter().map(move |way| (it, way)));
        let is_best_somewhere = fights.any(|(encounter, (policy, openings))| {
            let score = |charm| scores(Some(charm), encounter, openings, Timing::Off, policy);
            let (own, mut leads) = (score(charm), [true; 3]);
            charms.iter().filter(|other| other.id != charm.id).map(score).all(|other| {
                leads = std::array::from_fn(|measure| leads[measure] && own[measure] > other[measure]);
                leads.contains(&true)
            })
        });
        assert!(is_best_somewhere, "{}", charm.id);
    }
}

#[test]
fn each_changes_how_some_fight_goes() {
    for charm in BOOK.tactics.charms.iter().filter(|charm| charm.id != "lodestone") {
        let helps = |encounter: &Encounter| {
            let [bare, worn] = [None, Some(charm)]
                .map(|it| scores(it, encounter, &[Opening::Stomp], Timing::Automatic, Policy::Sensible));
            worn[1] > bare[1] || worn[2] > bare[2]
        };
        assert!(SHIPPED.encounters.iter().rev().any(helps), "{}", charm.id);
    }
}

#[test]
fn a_fight_pays_coins_and_more_with_the_lodestone() {
    let pay = |worn: &[&str]| {
        let (mut setup, mut outfit) =
            (Setup::new(BOOK.tactics.clone(), BattleOptions::default()), Outfit::default());
        outfit.worn = worn.iter().map(|id| id.to_string()).collect();
        setup.outfit = outfit.into();
        let (id, party) = (SHIPPED.encounter("boar-run").unwrap(), Party::at_level(&SHIPPED, 5));
        let mut battle = Battle::with_setup(SHIPPED.clone(), id, &party, Surprise::None, 0, setup);
        Policy::Sensible.play(&mut battle, &mut Tally::default());
        battle.arena().party().coins
    };
    assert_eq!([pay(&[]), pay(&["lodestone"])], [6, 9]);
}
