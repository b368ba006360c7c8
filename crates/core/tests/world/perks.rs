//! Each perk that acts in a level does better there than none. Light and Secrets are for the eye alone.

use gambade_core::*;

use crate::run::Run;

/// A drawing, and a trial in it whose score the perk must raise.
fn trial(perk: Perk) -> (String, fn(&mut Run) -> f64) {
    let floor = format!("@{} {}", ".".repeat(59), "#".repeat(60));
    let pit = format!(".@# {}", "..# ".repeat(30));
    match perk {
        Perk::StompBounce => ("@ . . m #".into(), |run| {
            run.until("", |run| run.world.phase() != Phase::Playing)
                .world
                .leave_battle(true, &crate::run::tuning());
            -run.hold("", 15).moved().1
        }),
        Perk::Grace => (format!("@......... #......... {}", ".......... ".repeat(9)), |run| {
            run.until(">", |run| !run.hero().is_grounded()).hold(">", 8).tap(">J").hold("j", 20).peak()
        }),
        Perk::Grip => (pit, |run| -run.hold(">", 60).moved().1),
        Perk::Magnet => ("@.o ###".into(), |run| run.hold("", 2).events.len() as f64),
        Perk::LeafTime => (pit, |run| -run.lead(Talent::Leaf).tap("T").hold("", 220).moved().1),
        Perk::DaggerRange => {
            ("@............/D ###############".into(), |run| run.tap("T").hold("", 40).events.len() as f64)
        }
        Perk::Glide => (pit, |run| -run.lead(Talent::Glide).hold("t", 60).moved().1),
        Perk::PoundBounce => ("@ . ^ #".into(), |run| run.lead(Talent::Pound).tap("T").hold("", 40).peak()),
        Perk::Swim => (format!("@{} {}", "~".repeat(29), "#".repeat(30)), |run| run.hold(">", 60).moved().0),
        Perk::Spring => ("@S. ###".into(), |run| run.hold(">", 6).hold("", 40).peak()),
        Perk::Anchor => {
            (format!("@{} {}", "w".repeat(29), "#".repeat(30)), |run| run.hold(">", 60).moved().0)
        }
        Perk::SoftStep => ("@ % . . #".into(), |run| -run.hold("", 45).moved().1),
        Perk::Alert => (".@..M #####".into(), |run| {
            run.tap("<").until("", |run| run.world.phase() != Phase::Playing);
            run.saw(GameEvent::Met(ObjectId(0), Surprise::None)).into()
        }),
        Perk::DashLength => (floor, |run| run.tap("D").hold("", 30).moved().0),
        Perk::Momentum => (floor, |run| run.tap(">D").tap(">J").hold(">j", 40).moved().0),
        Perk::Run => (floor, |run| run.hold(">", 60).moved().0),
        Perk::Regrow => ("@ % . . #".into(), |run| (!run.hold("", 150).world.is_spent(ObjectId(0))).into()),
        Perk::JumpHold => (floor, |run| run.tap("J").hold("j", 60).peak()),
        _ => panic!("{perk:?} has no trial"),
    }
}

#[test]
fn each_does_better_than_all_the_others_in_its_trial() {
    let for_levels = || Perk::NAMED.iter().map(|(_, perk)| *perk).filter(|perk| perk.is_for_levels());
    for perk in for_levels().filter(|perk| ![Perk::Light, Perk::Secrets].contains(perk)) {
        let (drawing, score) = trial(perk);
        let amount = |perk| match perk {
            Perk::Grace | Perk::DashLength | Perk::JumpHold | Perk::Magnet | Perk::LeafTime => 4,
            Perk::Run => 8,
            _ => 60,
        };
        let score = |perk| score(&mut Run::new(&drawing).with(&[(perk, amount(perk))]));
        for other in for_levels().filter(|other| *other != perk) {
            assert!(score(perk) > score(other), "{perk:?}: {}, and {other:?}: {}", score(perk), score(other));
        }
    }
}
