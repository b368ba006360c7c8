//! Traits, timed presses, openings and difficulties. The heroes are Pip, Bram, Orla and Fenn, and Pip acts first.

use gambade_core::battle::*;
use serde_json::{Value, json};

use crate::ring::{Ring, book_with_files};

const PIP: usize = 0;
const FOE: usize = 4;

fn against(enemies: &[Value]) -> Ring {
    Ring::tactical(enemies, |_| {})
}

impl Ring {
    fn spell(&self, id: &str) -> Action {
        Action::Spell(self.battle.rules().skill(id).unwrap())
    }

    /// Of the plain attack, or of a spell, by whoever acts.
    fn odds(&self, spell: Option<&str>, target: usize) -> Odds {
        let (rules, arena) = (self.battle.rules(), self.battle.arena());
        let hero = arena.actor().unwrap().0;
        let skill =
            spell.map_or(rules[arena.fighters()[hero].creature].attack, |id| rules.skill(id).unwrap());
        arena.odds(rules, hero, skill, target)
    }

    fn defend_through(&mut self, round: u16) -> &mut Self {
        while self.battle.arena().round() <= round && self.battle.state().is_a_turn() {
            self.act(self.spell("party-defend"), self.battle.arena().actor().unwrap().0);
        }
        self
    }

    fn intent(&self, enemy: usize) -> Option<Intent> {
        self.battle.arena().intent(self.battle.rules(), enemy)
    }
}

#[test]
fn flight_shelters_from_close_blows_until_a_feint() {
    let mut ring = against(&[json!({"armour": 12, "flies": 6})]);
    let threshold = |ring: &Ring, spell| ring.odds(spell, FOE).check.unwrap().threshold;
    assert_eq!([threshold(&ring, None), threshold(&ring, Some("venom-dart"))], [18, 12]);
    ring.act(ring.spell("party-feint"), FOE);
    assert_eq!(threshold(&ring, None), 12);
}

#[test]
fn a_feint_sets_up_the_next_two_blows() {
    let mut ring = against(&[json!({})]);
    assert_eq!(ring.act(ring.spell("party-feint"), FOE).odds(None, FOE).damage, (2, 9));
    assert_eq!(ring.act(Action::Attack, FOE).act(Action::Attack, FOE).fighter(FOE).exposed, 0);
}

#[test]
fn spikes_prick_a_close_blow_and_no_spell() {
    let lost = |ring: &mut Ring| ring.fighter(PIP).most_health - ring.fighter(PIP).health;
    assert_eq!(lost(against(&[json!({"spikes": 7})]).act(Action::Attack, FOE)), 7);
    let mut ring = against(&[json!({"spikes": 7})]);
    assert_eq!(lost(ring.act(ring.spell("venom-dart"), FOE)), 0);
}

#[test]
fn a_shield_spares_its_allies_until_it_falls() {
    let mut ring = against(&[json!({}), json!({"shields": 50, "health": 1})]);
    assert_eq!([FOE, FOE + 1].map(|target| ring.odds(None, target).damage), [(2, 6), (4, 11)]);
    assert_eq!(ring.act(Action::Attack, FOE + 1).odds(None, FOE).damage, (1, 6));
}

#[test]
fn a_caller_fills_its_side_and_no_more() {
    let mut ring = against(&[json!({"summons": {"enemy": "slime"}})]);
    let slime = ring.battle.rules().creature("slime").unwrap();
    assert_eq!(ring.intent(FOE), Some(Intent::Summon(slime)));
    assert_eq!(ring.defend_through(1).fighter(FOE + 1).creature, slime);
    assert_eq!(ring.defend_through(9).battle.arena().fighters().len(), 4 + MOST_ENEMIES);
}

#[test]
fn a_fuse_is_shown_then_ends_in_a_blast_that_defending_halves() {
    let mut ring = against(&[json!({"explodes": {"use": "spores", "turn": 2}}), json!({})]);
    assert_eq!(ring.intent(FOE), Some(Intent::Fuse(1)));
    assert!(matches!(ring.defend_through(1).intent(FOE), Some(Intent::Explode(_))));
    assert!(!ring.defend_through(2).fighter(FOE).is_standing());
    assert!(ring.saw(|report| matches!(report, Report::Hurt { target: PIP, guarded: true, .. })));
}

#[test]
fn a_part_enrages_or_feeds_its_master_makes_no_attack_and_falls_with_it() {
    let mut ring =
        against(&[json!({"health": 60, "accuracy": 99}), json!({"part": true, "enrages": 9, "feeds": 3})]);
    ring.attack_through(1);
    assert!(ring.saw(|report| matches!(report, Report::Hurt { target: ..4, amount: 10, .. })));
    assert!(ring.saw(|report| matches!(report, Report::Mended { target: FOE, amount: 3 })));
    assert!(matches!(ring.attack_through(9).battle.state(), State::Victory(_)));
    assert!(!ring.saw(|report| matches!(report, Report::Used { actor: 5, .. })));
}

#[test]
fn the_last_crystal_exposes_its_master_and_a_root_grows_back_unless_burnt() {
    let crystal = json!({"part": true, "health": 1, "exposes": 3});
    let mut ring = against(&[json!({}), crystal]);
    assert_eq!(ring.act(Action::Attack, FOE + 1).fighter(FOE).exposed, 3);

    let root = || {
        against(&[json!({}), json!({"part": true, "health": 1, "regrows": {"after": 0, "unless": "fire"}})])
    };
    assert!(root().act(Action::Attack, FOE + 1).defend_through(1).fighter(FOE + 1).is_standing());
    let mut ring = root();
    let bomb = Action::Item(ring.battle.rules().item("bomb").unwrap());
    assert!(!ring.act(bomb, FOE + 1).defend_through(3).fighter(FOE + 1).is_standing());
}

#[test]
fn an_intent_is_what_the_enemy_then_does() {
    let mut ring =
        against(&[json!({"habits": [{"use": "charge", "every": 3, "winds_up": true}], "power": -20})]);
    for round in 1..=6 {
        let intent = ring.intent(FOE).unwrap();
        ring.reports.clear();
        assert!(ring.defend_through(round).saw(|report| match (*report, intent) {
            (Report::WindsUp { skill, .. }, Intent::WindUp(meant)) => skill == meant,
            (Report::Used { actor: FOE, skill }, Intent::Use(meant) | Intent::Unleash(meant)) =>
                skill == meant,
            _ => false,
        }));
    }
}

#[test]
fn a_blow_waits_for_its_press_which_adds_to_the_roll_as_the_odds_said_or_softens() {
    let pressed = |setup: &mut Setup| setup.options.timing = Timing::Pressed;
    for is_timed in [false, true] {
        let mut ring = Ring::tactical(&[json!({"armour": 18})], pressed);
        let (rules, arena) = (ring.battle.rules(), ring.battle.arena());
        let timed = arena.timed_odds(rules, PIP, rules[ring.fighter(PIP).creature].attack, FOE).unwrap();
        let shown = [ring.odds(None, FOE), timed];
        assert_eq!(shown.map(|odds| odds.lands), [200, 280]);
        assert!(!ring.battle.judge_press(true) && ring.act(Action::Attack, FOE).battle.judge_press(is_timed));
        ring.play_on();
        assert!(ring.saw(|it| matches!(it, Report::Rolled { check, .. } if Some(*check) == shown[usize::from(is_timed)].check)));

        let mut ring = Ring::tactical(&[json!({"agility": 99, "accuracy": 99, "attack": "10"})], pressed);
        assert!(ring.battle.blow().unwrap().is_defence && ring.battle.judge_press(is_timed));
        ring.play_on();
        assert!(
            ring.saw(
                |it| matches!(it, Report::Hurt { amount, .. } if *amount == if is_timed { 7 } else { 10 })
            )
        );
    }
}

#[test]
fn each_opening_acts_before_the_first_turn_in_its_own_way() {
    let opened = |opening| {
        let ring =
            Ring::tactical(&[json!({}), json!({})], |setup| setup.openings = Openings::from_iter([opening]));
        let is_fiery = ring.saw(|it| matches!(it, Report::Opened { skill, .. } if ring.battle.rules()[*skill].element == Element::Fire));
        let (first, second) = (ring.fighter(FOE), ring.fighter(FOE + 1));
        assert!(first.health < 999);
        [first.exposed > 0, first.turns_of(Condition::Poison) > 0, second.health < 999, is_fiery]
    };
    assert_eq!(opened(Opening::Stomp), [true, false, false, false]);
    assert_eq!(opened(Opening::Dagger), [false, true, false, false]);
    assert_eq!(opened(Opening::Pound), [false, false, true, false]);
    assert_eq!(opened(Opening::Brazier), [false, false, true, true]);
}

#[test]
fn the_difficulty_can_change_in_a_battle() {
    let mut ring = against(&[json!({})]);
    let damage = [Difficulty::Story, Difficulty::Standard, Difficulty::Hard].map(|difficulty| {
        ring.battle.set_options(BattleOptions::new(difficulty, Timing::Off));
        ring.odds(None, FOE).damage
    });
    assert_eq!(damage, [(12, 33), (4, 11), (4, 10)]);
}

#[test]
fn every_roll_and_blow_of_every_shipped_fight_is_within_the_odds_that_were_shown() {
    let book = &*crate::ring::BOOK;
    for (seed, encounter) in (0..10).flat_map(|seed| book.rules.encounters.iter().map(move |it| (seed, it))) {
        let (id, party) =
            (book.rules.encounter(&encounter.id).unwrap(), Party::suited_to(&book.rules, encounter));
        let options =
            BattleOptions::new(Difficulty::NAMED[seed % 3].1, [Timing::Off, Timing::Automatic][seed % 2]);
        let setup = Setup::new(book.tactics.clone(), options);
        let mut battle =
            Battle::with_setup(book.rules.clone(), id, &party, Default::default(), seed as u64, setup);
        let check = |battle: &Battle| {
            let ((action, target), mut next) = (Policy::Sensible.choose(battle), battle.clone());
            let (arena, hero) = (battle.arena(), battle.arena().actor().unwrap().0);
            let skill = arena.allows(&book.rules, hero, action).unwrap();
            assert!(next.order(Order::Choose(action)) && next.order(Order::Target(target)));
            let reports = next
                .play(None)
                .into_iter()
                .take_while(|it| !matches!(it, Report::State { name: "check", .. }));
            for report in reports {
                match report {
                    Report::Rolled { target, check, .. } => {
                        assert_eq!(arena.odds(&book.rules, hero, skill, target).check, Some(check))
                    }
                    Report::Hurt { target, amount, .. } => {
                        let odds = arena.odds(&book.rules, hero, skill, target);
                        assert!(
                            [odds.damage, odds.other_damage]
                                .iter()
                                .any(|(least, most)| (least..=most).contains(&&amount))
                        );
                    }
                    _ => {}
                }
            }
            (action, target)
        };
        Tally::default().play(&mut battle, check, || false);
    }
}

#[test]
fn a_bad_trait_or_charm_is_named_by_its_field() {
    let enemy = |field: &str| {
        format!(
            r#"{{"enemies": {{"e": {{"art": "bat", "health": 1, "armour": 1, "agility": 1, "attack": "1", {field}}}}}}}"#
        )
    };
    for (file, field) in [
        (enemy(r#""shields": 100"#), "enemies.e.shields"),
        (enemy(r#""summons": {"enemy": "silme"}"#), "enemies.e.summons.enemy"),
        (enemy(r#""regrows": {"unless": "acid"}"#), "enemies.e.regrows.unless"),
        (r#"{"charms": {"c": {"perks": {"powr": 1}}}}"#.into(), "charms.c.perks.powr"),
        (r#"{"gifts": {"g": {"perks": {}}}}"#.into(), "gifts.g.perks"),
        (r#"{"encounters": {"e": {"enemies": "bat", "charm": "none"}}}"#.into(), "encounters.e.charm"),
        (r#"{"balance": {"openings": {"sneeze": "zap"}}}"#.into(), "balance.openings.sneeze"),
    ] {
        let places: Vec<_> = book_with_files(&[&file]).1.into_iter().map(|problem| problem.place).collect();
        assert_eq!(places, [gambade_files::Place::Field(field.into())]);
    }
}
