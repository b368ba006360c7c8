//! `gambade report`: what a search finds wrong with a level.

use gambade_content::Pack;
use gambade_core::{Point, TILE};
use gambade_files::Problem;
use gambade_game::Translations;
use gambade_game::report::{Report, Subject};
use indicatif::ProgressBar;
use serde_json::{Value, json};

use crate::cli::Reporting;

/// The text, and whether nothing is wrong.
pub fn run(asked: &Reporting, pack: &Pack, translations: &Translations) -> Result<(String, bool), Problem> {
    let (subject, bar) = (Subject::new(&pack.open_level(&asked.level)?, pack)?, ProgressBar::new(100));
    subject.warnings().iter().for_each(|warning| eprintln!("{}", translations.describe(warning)));
    let report = Report::of(subject, asked.budget, &|percent| {
        bar.set_position(percent);
        true
    });
    bar.finish_and_clear();
    let text = if asked.json {
        to_json(&report).to_string()
    } else {
        report.findings(translations).into_iter().map(|finding| finding.text).collect::<Vec<_>>().join("\n")
    };
    Ok((text, report.is_clean()))
}

fn to_json(report: &Report) -> Value {
    let tiles = |length: i64| (100.0 * length as f64 / TILE as f64).round() / 100.0;
    let at = |feet: Point, mut fields: Value| {
        fields["x"] = tiles(feet.x).into();
        fields["y"] = tiles(feet.y).into();
        fields
    };
    let unreached = report.prizes.iter().filter(|prize| prize.way.is_none());
    let unreached =
        unreached.map(|it| at(it.placed.area.feet(), json!({"id": it.placed.id, "class": it.placed.class})));
    let dead_ends = report.dead_ends.iter().map(|it| at(it.at, json!({"cause": it.trap.name()})));
    let tight_spots = report.tight_spots.iter().map(|it| at(it.at, json!({"slack_steps": it.slack_steps})));
    let battles = report
        .battles
        .iter()
        .map(|it| at(it.at, json!({"encounter": it.encounter, "win_rate": it.win_rate})));
    json!({
        "beatable": report.route.is_ok(), "steps": report.route.as_ref().ok().map(|way| report.inputs(way).len()),
        "unreached": unreached.collect::<Value>(), "dead_ends": dead_ends.collect::<Value>(),
        "tight_spots": tight_spots.collect::<Value>(), "battles": battles.collect::<Value>(), "complete": report.is_complete,
    })
}
