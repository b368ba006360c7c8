//! A report in words, for the terminal and the editor alike.

use gambade_core::{Point, STEPS_PER_SECOND};
use gambade_files::{Message, message};

use super::Report;
use crate::{Translations, clock};

/// One line of a report.
pub struct Finding {
    pub text: String,
    /// The feet of what it is about.
    pub at: Option<Point>,
    pub is_fault: bool,
}

impl Report {
    /// The route comes first, and then the faults.
    pub fn findings(&self, translations: &Translations) -> Vec<Finding> {
        let finding =
            |message: Message, at, is_fault| Finding { text: translations.text(&message), at, is_fault };
        let name = |class: &str| translations.text(&message!(format!("class-{class}")));
        let mut findings = vec![match &self.route {
            Ok(way) => {
                finding(message!("solve-found", time = clock(self.inputs(way).len() as u32)), None, false)
            }
            Err(_) => finding(message!("report-no-route"), None, true),
        }];
        if !self.is_complete {
            findings.push(finding(message!("report-incomplete"), None, false));
        } else if self.is_clean() {
            findings.push(finding(message!("report-clean"), None, false));
        }
        let mut placed = Vec::new();
        for it in &self.dead_ends {
            let (id, (column, row)) = (format!("report-dead-end-{}", it.trap.name()), it.at.standing_cell());
            let class = name(&self.subject.placed[&it.object].class);
            placed.push(finding(message!(id, class = class, column = column, row = row), Some(it.at), true));
        }
        for it in self.prizes.iter().filter(|prize| prize.way.is_none()).map(|prize| &prize.placed) {
            let (column, row) = it.area.feet().standing_cell();
            let message = message!("report-unreached", class = name(&it.class), column = column, row = row);
            placed.push(finding(message, Some(it.area.feet()), true));
        }
        for it in &self.tight_spots {
            let (column, row) = it.at.standing_cell();
            let message = message!(
                "report-tight-spot",
                ms = u32::from(it.slack_steps) * 1000 / STEPS_PER_SECOND,
                column = column,
                row = row
            );
            placed.push(finding(message, Some(it.at), false));
        }
        let level = self.subject.party.level(&self.subject.rulebook.rules);
        for it in &self.battles {
            let id = if it.is_too_hard() { "report-battle-too-hard" } else { "report-battle" };
            let message = message!(
                id,
                encounter = translations.name_of("encounter", &it.encounter),
                level = level,
                percent = (100.0 * it.win_rate).round()
            );
            placed.push(finding(message, Some(it.at), it.is_too_hard()));
        }
        placed.sort_by_key(|finding| !finding.is_fault);
        findings.extend(placed);
        findings
    }
}
