//! The log: each die, each modifier with its source, and the threshold.

use gambade_core::battle::{Affinity, Check, Condition, Edge, Report, Rolled, Scales, Source, Test, Verdict};
use gambade_files::{Message, message};

use super::text::BattleText;

pub fn condition_name(condition: Condition) -> Message {
    message!(format!("condition-{}", Condition::NAMED[condition as usize].0))
}

impl BattleText<'_> {
    pub fn line(&self, report: Report) -> String {
        let about = |id: &str, index| message!(id, name = self.name(index));
        self.say(match report {
            Report::Used { actor, skill } => {
                message!("log-used", name = self.name(actor), skill = self.skill(skill))
            }
            Report::WindsUp { actor, skill } => {
                message!("log-winds-up", name = self.name(actor), skill = self.skill(skill))
            }
            Report::Rolled { roller, target, check, faces, verdict } => {
                self.roll(roller, target, check, faces, verdict)
            }
            Report::Hurt { target, rolled, modifiers, affinity, saved, guarded, amount } => {
                let factors = [
                    (affinity == Affinity::Weak, "log-weak"),
                    (affinity == Affinity::Resistant, "log-resistant"),
                    (affinity == Affinity::Immune, "log-immune"),
                    (saved, "log-saved"),
                    (guarded, "log-guarded"),
                ];
                let factors = factors
                    .into_iter()
                    .filter(|(applies, _)| *applies)
                    .map(|(_, id)| self.translations.get(id));
                let sum: Vec<String> = [self.sum(rolled, modifiers)].into_iter().chain(factors).collect();
                message!("log-hurt", name = self.name(target), amount = amount, sum = sum.join(", "))
            }
            Report::Healed { target, rolled, modifiers, amount } => {
                message!(
                    "log-healed",
                    name = self.name(target),
                    amount = amount,
                    sum = self.sum(rolled, modifiers)
                )
            }
            Report::Refreshed { target, mana } => {
                message!("log-refreshed", name = self.name(target), amount = mana)
            }
            Report::Afflicted { target, condition, turns } => {
                message!(
                    "log-afflicted",
                    name = self.name(target),
                    condition = condition_name(condition),
                    turns = turns
                )
            }
            Report::ShruggedOff { target, condition } => {
                message!("log-shrugged-off", name = self.name(target), condition = condition_name(condition))
            }
            Report::Poisoned { target, amount } => {
                message!("log-poisoned", name = self.name(target), amount = amount)
            }
            Report::Cured { target } => about("log-cured", target),
            Report::Dazed { target } => about("log-dazed", target),
            Report::Interrupted { target } => about("log-interrupted", target),
            Report::Fell { target } => about("log-fell", target),
            Report::Transformed { target, from } => {
                message!("log-transformed", name = self.creature(from), new = self.name(target))
            }
            Report::Exhausted => message!("log-exhausted"),
            Report::Timed { hero, is_defence: true } => {
                message!("log-parried", name = self.name(hero), percent = self.battle.arena().softening())
            }
            Report::Timed { hero, .. } => {
                message!(
                    "log-timed",
                    name = self.name(hero),
                    bonus = i32::from(self.battle.arena().timed_bonus())
                )
            }
            Report::Scaled { target, scales } => {
                message!("log-scaled", name = self.name(target), list = self.scales(scales))
            }
            Report::Opened { opening, .. } => message!("log-opened", opening = self.opening(opening)),
            Report::Exposed { target, blows } => {
                message!("log-exposed", name = self.name(target), blows = blows)
            }
            Report::Pricked { target, amount } => {
                message!("log-pricked", name = self.name(target), amount = amount)
            }
            Report::Mended { target, amount } => {
                message!("log-mended", name = self.name(target), amount = amount)
            }
            Report::Regrew { target } => about("log-regrew", target),
            Report::Summoned { actor, target } => {
                message!("log-summoned", name = self.name(actor), new = self.name(target))
            }
            Report::Fizzed { actor, turns } => message!("log-fizzed", name = self.name(actor), turns = turns),
            _ => return String::new(),
        })
    }

    fn scales(&self, Scales { shield, exposure, softening, difficulty, .. }: Scales) -> String {
        let all = [
            ("shield", shield),
            ("exposure", exposure),
            ("softening", softening),
            ("difficulty", difficulty),
        ];
        let term =
            |(cause, percent): (&str, u16)| self.say(message!("log-scale", cause = cause, percent = percent));
        all.into_iter().filter(|(_, percent)| *percent != 100).map(term).collect::<Vec<_>>().join(", ")
    }

    fn roll(&self, roller: usize, target: usize, check: Check, faces: [u8; 2], verdict: Verdict) -> Message {
        let kept = check.edge.keep(faces);
        let die = match check.edge {
            Edge::None => message!("log-die", kept = kept),
            Edge::Advantage => {
                message!("log-die-advantage", kept = kept, first = faces[0], second = faces[1])
            }
            Edge::Disadvantage => {
                message!("log-die-disadvantage", kept = kept, first = faces[0], second = faces[1])
            }
        };
        let id = match check.test {
            Test::Attack => "log-attack",
            Test::Save => "log-save",
            Test::None => "log-flight",
        };
        message!(
            id,
            name = self.name(if check.test == Test::Attack { target } else { roller }),
            sum = self.say(die) + &self.modifiers(check.modifiers),
            total = check.total(faces),
            threshold = i32::from(check.threshold),
            verdict = ["fumble", "failure", "success", "critical"][verdict as usize],
        )
    }

    fn sum(&self, rolled: Rolled, modifiers: [(Source, i16); 2]) -> String {
        let faces: Vec<String> = rolled.faces().iter().map(u8::to_string).collect();
        let dice = if faces.is_empty() {
            rolled.dice.to_string()
        } else {
            format!("{} ({})", rolled.dice, faces.join(", "))
        };
        dice + &self.modifiers(modifiers)
    }

    /// Such as ` +7 accuracy +1 level`.
    pub fn modifiers(&self, modifiers: [(Source, i16); 2]) -> String {
        let name =
            |source: Source| ["accuracy", "power", "magic", "save", "agility", "level"][source as usize];
        let term = |(source, value)| {
            format!(" {value:+} {}", self.translations.get(&format!("source-{}", name(source))))
        };
        modifiers.into_iter().filter(|(_, value)| *value != 0).map(term).collect()
    }
}
