//! The editor's dialogs.

use gambade_files::message;
use gambade_hmi::Action;
use gambade_hmi::gambade::EditorAction as Act;

use super::{control, shortcut};
use crate::game::Command;
use crate::menu::{Control, Kind, Page};
use crate::screens::Context;
use crate::screens::bindings::action_name;
use crate::screens::menus::level_button;
use crate::workbench::{Dialog, Edit, Question, Workbench};

pub fn dialog(context: Context<'_>, bench: &Workbench) -> Page {
    let get = |id: &str| context.words.get(id);
    let button = |id: &str, edit| control(Kind::Button, id, get(&format!("editor-{id}")), edit);
    let asked =
        |name: &str| (get(&format!("editor-{name}-title")), vec![get(&format!("editor-{name}-text"))]);
    let ((title, lines), controls): (_, Vec<Control>) = match &bench.dialog {
        Dialog::Open(paths) => {
            let files = paths.iter().map(|path| {
                level_button(context, "editor/open", path, Command::Edit(Edit::Load(path.clone())))
            });
            let mut controls: Vec<Control> = files.collect();
            let own = paths.iter().filter(|path| path.is_absolute()).count();
            controls.insert(own, button("elsewhere", Edit::Show(Dialog::Ask(Question::Path))));
            (asked("open"), controls)
        }
        Dialog::Ask(question) => {
            let field = Control {
                note: bench.field.after.clone(),
                on: bench.field.is_selected,
                ..control(Kind::Field, "field", bench.field.before.clone(), Edit::Submit)
            };
            (
                asked(["save-as", "path", "rename", "resize", "sign"][*question as usize]),
                vec![field, button("accept", Edit::Submit)],
            )
        }
        Dialog::Unsaved => {
            (asked("unsaved"), vec![button("save-first", Edit::SaveFirst), button("discard", Edit::Discard)])
        }
        Dialog::Overwrite(path, changed) => {
            let choices = vec![
                button("other-name", Edit::Show(Dialog::Ask(Question::SaveAs))),
                button("overwrite", Edit::Overwrite(path.clone())),
            ];
            (asked(if *changed { "changed" } else { "taken" }), choices)
        }
        Dialog::Recover => (
            asked("recover"),
            vec![button("recover", Edit::Recover(true)), button("start-afresh", Edit::Recover(false))],
        ),
        Dialog::Help => {
            let line = |&action: &Act| {
                format!("{}\t{}", context.say(action_name(action)), shortcut(context, action))
            };
            (
                (
                    get("action-aide"),
                    [get("editor-help-text")].into_iter().chain(Act::ALL.iter().map(line)).collect(),
                ),
                Vec::new(),
            )
        }
        Dialog::Problems => {
            let survey = bench.editor.document.survey();
            let entry = |(rank, fault): (usize, &gambade_content::Fault)| {
                let file = fault
                    .problem
                    .file
                    .file_name()
                    .filter(|_| fault.problem.file != bench.editor.document.draft().path);
                let what = match (fault.object, file) {
                    (Some(object), _) => {
                        crate::screens::battle::name_of(context.words, "class", &survey.placed[object].class)
                    }
                    (_, Some(file)) => file.to_string_lossy().into_owned(),
                    _ => get("editor-level"),
                };
                let text = context.say(message!("problem", file = what, cause = fault.problem.cause.clone()));
                control(Kind::Button, &format!("problem/{rank}"), text, Edit::GoTo(fault.object))
            };
            (
                asked(if survey.faults.is_empty() { "no-problem" } else { "problems" }),
                survey.faults.iter().enumerate().take(200).map(entry).collect(),
            )
        }
    };
    let close = context.button(
        if matches!(bench.dialog, Dialog::Help | Dialog::Problems) {
            "editor/close"
        } else {
            "editor/cancel"
        },
        Command::Back,
    );
    Page {
        title,
        lines,
        rows: controls.into_iter().map(Into::into).collect(),
        footer: close.into(),
        ..Page::default()
    }
}
