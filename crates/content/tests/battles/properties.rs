//! What holds for every encounter, seed and run of orders.

use gambade_core::Surprise;
use gambade_core::battle::*;
use proptest::prelude::*;

use crate::ring::{Ring, SHIPPED};

fn every_order() -> Vec<Order> {
    let skills = (0..SHIPPED.skills.len() as u16)
        .map(SkillId)
        .flat_map(|skill| [Action::Spell(skill), Action::Item(skill)]);
    let fixed = [
        Order::Open(List::Magic),
        Order::Open(List::Items),
        Order::Flee,
        Order::Back,
        Order::Continue,
        Order::Retry,
        Order::GiveUp,
    ];
    skills
        .chain([Action::Attack, Action::Special])
        .map(Order::Choose)
        .chain((0..20).map(Order::Target))
        .chain(fixed)
        .collect()
}

/// Plays orders picked by `picks` among those that can be taken, and calls `check` before each.
fn wander(
    encounter: usize,
    seed: u64,
    picks: &[usize],
    mut check: impl FnMut(&Battle),
) -> (Ring, Vec<Order>) {
    let surprise = [Surprise::None, Surprise::ByParty, Surprise::ByEnemies][seed as usize % 3];
    let (mut ring, mut given) =
        (Ring::surprised(&SHIPPED, &SHIPPED.encounters[encounter].id, surprise, seed), Vec::new());
    let (orders, mut picks) = (every_order(), picks.iter());
    while ring.battle.outcome().is_none() {
        check(&ring.battle);
        // A refused order changes nothing, so they can all be tried on the real battle.
        let start = picks.next().copied().unwrap_or(given.len() * 7919);
        let mut tried = (0..orders.len())
            .map(|index| orders[(start + index * 37) % orders.len()])
            .filter(|order| *order != Order::Flee || start % 8 == 0);
        given.push(tried.find(|&order| ring.battle.order(order)).expect("no state is a dead end"));
        assert!(given.len() < 20_000, "every battle ends");
        ring.play_on();
    }
    (ring, given)
}

fn battles() -> impl Strategy<Value = (usize, u64, Vec<usize>)> {
    (0..SHIPPED.encounters.len(), any::<u64>(), prop::collection::vec(0..10_000_usize, 2000))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: prop::test_runner::RngSeed::Fixed(20), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_battle_ends_with_health_mana_and_items_always_in_range((encounter, seed, picks) in battles()) {
        wander(encounter, seed, &picks, |battle| {
            for fighter in battle.arena().fighters() {
                assert!(fighter.health <= fighter.most_health && fighter.mana <= fighter.most_mana);
                assert!(fighter.charge <= SHIPPED.balance.full_charge);
                assert_eq!(fighter.is_standing(), fighter.state != FighterState::Fallen);
            }
            assert!(battle.arena().party().bag.iter().all(|(_, count)| *count <= 99));
        });
    }

    #[test]
    fn backing_out_of_a_choice_spends_nothing((encounter, seed, picks) in battles()) {
        wander(encounter, seed, &picks, |battle| {
            let (State::Menu(_), Some((hero, _))) = (battle.state(), battle.arena().actor()) else { return };
            for (action, _) in battle.arena().actions(&SHIPPED, hero) {
                let mut other = battle.clone();
                assert_eq!(other.order(Order::Choose(action)) && other.order(Order::Back), battle.arena().allows(&SHIPPED, hero, action).is_ok());
                other.reports().for_each(drop);
                assert_eq!((other.arena(), other.state()), (battle.arena(), battle.state()));
            }
        });
    }

    #[test]
    fn the_same_seed_and_orders_give_the_same_battle_at_any_speed((encounter, seed, picks) in battles()) {
        let (slow, orders) = wander(encounter, seed, &picks, |_| {});
        let party = Party::at_level(&SHIPPED, SHIPPED.encounters[encounter].level);
        let mut quick = Battle::new(SHIPPED.clone(), EncounterId(encounter as u16), &party, slow.battle.arena().surprise(), seed);
        quick.skip_animations();
        for order in orders {
            prop_assert!(quick.order(order));
            quick.skip_animations();
        }
        prop_assert_eq!(quick.reports().collect::<Vec<_>>(), slow.reports);
        prop_assert_eq!(quick.arena(), slow.battle.arena());
    }

    #[test]
    fn the_odds_shown_equal_an_enumeration_of_the_dice_and_bound_what_is_rolled((encounter, seed, picks) in battles()) {
        wander(encounter, seed, &picks, |battle| {
            let (State::Selection(selection), Some((hero, _))) = (battle.state(), battle.arena().actor()) else { return };
            let target = battle.arena().candidates(hero, &SHIPPED[selection.skill]).next().unwrap();
            let odds = battle.arena().odds(&SHIPPED, hero, selection.skill, target);
            let Some(check) = odds.check else { return };
            let modifier: i16 = check.modifiers.iter().map(|(_, value)| value).sum();
            let kept = (1..=20_i16).flat_map(|first| (1..=20).map(move |second| match check.edge {
                Edge::None => first,
                Edge::Advantage => first.max(second),
                Edge::Disadvantage => first.min(second),
            }));
            let lands = |die: &i16| match check.test {
                Test::Attack => *die == 20 || (*die != 1 && die + modifier >= check.threshold),
                _ => die + modifier < check.threshold,
            };
            assert_eq!(kept.clone().filter(lands).count(), usize::from(odds.lands));
            assert_eq!(kept.filter(|die| *die == 20 && check.test == Test::Attack).count(), usize::from(odds.critical));

            let mut played = battle.clone();
            played.order(Order::Target(target));
            played.skip_animations();
            let mut reports = played.reports().skip_while(|report| !matches!(report, Report::Rolled { .. }));
            let Some(Report::Rolled { check: rolled, faces, verdict, .. }) = reports.next() else { panic!("nothing was rolled") };
            assert_eq!(rolled, check);
            let landed = lands(&check.edge.keep(faces).into());
            match reports.next() {
                Some(Report::Hurt { amount, .. }) => {
                    let (least, most) = if landed && verdict != Verdict::Critical { odds.damage } else { odds.other_damage };
                    assert!((landed || check.test == Test::Save) && (least..=most).contains(&amount));
                }
                _ => assert!(!landed),
            }
        });
    }
}
