//! The report as a list, each line of which leads to its place or to a route.

use gambade_files::message;

use super::Command;
use super::search::Search;
use crate::screens::Transition;
use crate::screens::dialogs::{Answer, Choice};
use crate::services::Services;
use crate::ui::Control;

/// Of findings, and of prizes.
const MOST_LINES: usize = 200;

pub fn list(answer: &Answer<Command>, search: &Search, services: &Services) -> Transition {
    let Some(report) = &search.report else { return Transition::Stay };
    let line =
        |id: String, text: String, icon, command| Control::button(id, text, Some(command)).with_icon(icon);
    let placed = search.findings.iter().filter_map(|finding| Some((finding, finding.at?))).take(MOST_LINES);
    let findings = placed.enumerate().map(|(index, (finding, at))| {
        let icon = if finding.is_fault { "warning" } else { "solve" };
        line(format!("editor/finding/{index}"), finding.text.clone(), icon, Command::LookAt(at))
    });
    let mut prizes: Vec<_> =
        report.prizes.iter().enumerate().filter(|(_, prize)| prize.way.is_some()).collect();
    prizes.sort_by_key(|(_, prize)| {
        ["checkpoint", "coin"].iter().position(|class| *class == prize.placed.class)
    });
    let ways = prizes.into_iter().take(MOST_LINES).map(|(index, prize)| {
        let (column, row) = prize.placed.area.feet().standing_cell();
        let class = services.translations().name_of("class", &prize.placed.class);
        let text = services.say(message!("editor-way-to", class = class, column = column, row = row));
        line(format!("editor/way/{index}"), text, "watch", Command::Watch(Some(index)))
    });
    let buttons: Vec<_> = findings.chain(ways).collect();
    let summary: Vec<String> =
        search.findings.iter().filter(|it| it.at.is_none()).map(|it| it.text.clone()).collect();
    let dialog = Choice::new(answer, move |services| {
        let mut page = Choice::page(services, "editor-report", buttons.clone(), "editor/close");
        page.lines.splice(..0, summary.clone());
        page
    });
    Transition::push(dialog.wide())
}
