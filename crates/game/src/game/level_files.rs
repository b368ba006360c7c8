//! The editor's files: opening, saving, and asking before anything is lost.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use gambade_content::{Draft, Property, built_in};
use gambade_editor::Document;
use gambade_files::settings::{self, Document as SettingsFile};
use gambade_files::{LEVEL_LIMIT, message, read_bytes};
use gambade_hmi::gambade::EditorAction as Act;
use serde_json::json;

use super::Game;
use crate::Screen;
use crate::workbench::{Dialog, Edit, Question, Workbench};

const RECENT: usize = 8;

/// 0 for a file that is not there.
fn digest(path: &Path) -> u64 {
    read_bytes(path, LEVEL_LIMIT).map_or(0, |bytes| {
        let mut hasher = DefaultHasher::new();
        bytes.hash(&mut hasher);
        hasher.finish()
    })
}

/// A name that stays inside its folder, on any system.
fn file_name(name: &str) -> String {
    let safe = name
        .trim_end_matches(".tmj")
        .chars()
        .take(60)
        .map(|letter| if "/\\:*?\"<>|".contains(letter) { '_' } else { letter });
    format!("{}.tmj", safe.collect::<String>().trim_matches(['.', ' ']))
}

impl Game {
    pub(super) fn enter_editor(&mut self, level: Option<&Path>) {
        let bench = self.workbench.insert(Workbench::new(&self.folder, &self.rulebook.rules));
        let is_left_over = bench.autosave.is_left_over();
        self.open(Screen::Editor);
        level.into_iter().for_each(|level| self.load_document(level));
        if is_left_over {
            self.show_dialog(Dialog::Recover);
        }
    }

    /// The window's close button. Unsaved work asks first.
    pub fn ask_to_quit(&mut self) {
        if self.workbench.is_some() {
            self.open(Screen::Editor);
            self.edit(Edit::Quit);
        } else {
            self.quit = true;
        }
    }

    pub(super) fn edit_files(&mut self, edit: Edit) {
        let Some(bench) = &mut self.workbench else { return };
        let drops_work = matches!(edit, Edit::Action(Act::New) | Edit::Load(_) | Edit::Leave | Edit::Quit);
        if drops_work && bench.editor.document.is_modified() {
            bench.pending = Some(edit);
            return self.show_dialog(Dialog::Unsaved);
        }
        if matches!(edit, Edit::Action(_)) {
            bench.pending = None;
        }
        match edit {
            Edit::Action(Act::Open) => {
                let set_aside = bench.autosave.set_aside_copies();
                let (own, built_in): (Vec<_>, _) =
                    self.known_levels().into_iter().partition(|path| path.is_absolute());
                self.show_dialog(Dialog::Open([own, set_aside, built_in].concat()))
            }
            Edit::Action(Act::Save) | Edit::SaveFirst => match bench.file.clone() {
                Some((path, known)) if ![known, 0].contains(&digest(&path)) => {
                    self.show_dialog(Dialog::Overwrite(path, true))
                }
                Some((path, _)) => self.save_document(path),
                None => self.show_dialog(Dialog::Ask(Question::SaveAs)),
            },
            Edit::Action(Act::SaveAs) => self.show_dialog(Dialog::Ask(Question::SaveAs)),
            Edit::Overwrite(path) => self.save_document(path),
            Edit::Submit => self.submit(),
            Edit::Discard => {
                bench.pending.take().into_iter().for_each(|pending| self.replace_document(pending))
            }
            Edit::Recover(wanted) => self.recover(wanted),
            _ => self.replace_document(edit),
        }
    }

    /// Unsaved work has been saved, or given up.
    fn replace_document(&mut self, edit: Edit) {
        self.focus.close_list();
        let Some(bench) = &mut self.workbench else { return };
        if let Edit::Load(path) = edit {
            return self.load_document(&path);
        }
        bench.autosave.forget();
        match edit {
            Edit::Quit => self.quit = true,
            Edit::Leave => self.open(Screen::Menu),
            _ => bench.switch_to(
                Document::new(&self.folder.levels().join("untitled.tmj"), self.rulebook.rules.clone()),
                None,
            ),
        }
    }

    /// Only a `.tmj` is saved over. Anything else is saved under a new name.
    fn load_document(&mut self, path: &Path) {
        let is_own_format = path.extension().is_some_and(|end| end == "tmj" || end == "json");
        let file = std::path::absolute(path)
            .ok()
            .filter(|_| is_own_format)
            .map(|path| (path.clone(), digest(&path)));
        let opened = Draft::open(path).and_then(|draft| Document::open(draft, self.rulebook.rules.clone()));
        let (Some(document), Some(bench)) = (self.report(opened), &mut self.workbench) else { return };
        bench.autosave.forget();
        bench.switch_to(document, file);
        self.trace.write("editor:opened", || json!({"file": path.to_string_lossy()}));
        self.remember(path);
    }

    fn recover(&mut self, wanted: bool) {
        self.focus.close_list();
        let Some(bench) = &mut self.workbench else { return };
        if !wanted {
            let outcome = bench.autosave.set_aside();
            return self.report(outcome).into_iter().for_each(|()| self.tell(message!("editor-set-aside")));
        }
        let recovered = bench
            .autosave
            .recover()
            .and_then(|(draft, file)| Ok((Document::open(draft, self.rulebook.rules.clone())?, file)));
        let (Some((mut document, file)), Some(bench)) = (self.report(recovered), &mut self.workbench) else {
            return;
        };
        document.set_saved(false);
        bench.switch_to(document, file);
    }

    fn save_document(&mut self, path: PathBuf) {
        self.focus.close_list();
        let Some(saved) = self.workbench.as_ref().map(|bench| bench.editor.document.draft().save(&path))
        else {
            return;
        };
        let (Some(_), Some(bench)) = (self.report(saved), &mut self.workbench) else { return };
        bench.editor.document.set_saved(true);
        bench.file = Some((path.clone(), digest(&path)));
        let pending = bench.pending.take();
        self.trace.write("editor:saved", || json!({"file": path.to_string_lossy()}));
        self.tell(message!(
            "editor-saved",
            file = path.file_name().unwrap_or_default().to_string_lossy().into_owned()
        ));
        self.remember(&path);
        pending.into_iter().for_each(|pending| self.replace_document(pending));
    }

    fn submit(&mut self) {
        let Some(bench) = &mut self.workbench else { return };
        let (text, selected, document) = (bench.field.text(), bench.selected(), &mut bench.editor.document);
        let Dialog::Ask(question) = bench.dialog else { return };
        match question {
            Question::Sign => selected.into_iter().for_each(|(sign, _)| {
                document.set_property(sign, "text", Property::Text, text.as_str().into())
            }),
            _ if file_name(&text) == ".tmj" => return self.tell(message!("editor-type-something")),
            Question::Rename => document.set_text("name", &text),
            Question::Path => {
                let typed = text.trim_matches(['"', '\'']);
                let at_home =
                    typed.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
                return self.edit(Edit::Load(at_home.unwrap_or_else(|| typed.into())));
            }
            Question::Resize => {
                let sizes: Option<Vec<u32>> = text
                    .split(['x', 'X', '×', '*', ',', ' '])
                    .filter(|part| !part.is_empty())
                    .map(|part| part.parse().ok())
                    .collect();
                let outcome = if let Some(&[width, height]) = sizes.as_deref() {
                    bench.resize(width, height)
                } else {
                    Err(message!("editor-two-numbers"))
                };

                if let Err(cause) = outcome {
                    return self.warn(message!("editor-cannot-resize", cause = cause));
                }
            }
            Question::SaveAs => {
                if gambade_content::property(&document.draft().fields, "name").is_none() {
                    document.set_text("name", text.trim_end_matches(".tmj"));
                }
                let path = self.folder.levels().join(file_name(&text));
                return if path.exists() {
                    self.show_dialog(Dialog::Overwrite(path, false))
                } else {
                    self.save_document(path)
                };
            }
        }
        self.focus.close_list();
    }

    fn recent_levels(&self) -> Vec<PathBuf> {
        let file =
            SettingsFile::read(&self.folder.recent_levels()).and_then(|file| file.up_to_version(1)).ok();
        file.and_then(|file| serde_json::from_value(file.get("files")?.clone()).ok()).unwrap_or_default()
    }

    fn remember(&mut self, path: &Path) {
        let Ok(path) = path.canonicalize() else { return };
        let others = self.recent_levels().into_iter().filter(|other| *other != path);
        let files: Vec<String> = [path.clone()]
            .into_iter()
            .chain(others)
            .take(RECENT)
            .map(|file| file.to_string_lossy().into())
            .collect();
        let saved = settings::update(&self.folder.recent_levels(), Some(1), |root| {
            _ = root.insert("files".into(), files.into())
        });
        self.report(saved);
    }

    /// Recent files, then those of the user folder, then the built-in ids.
    pub(super) fn known_levels(&self) -> Vec<PathBuf> {
        let mut own: Vec<PathBuf> = self
            .folder
            .levels()
            .read_dir()
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(|entry| entry.path().canonicalize().ok())
            .collect();
        let recent = self.recent_levels();
        own.retain(|path| {
            path.extension().is_some_and(|end| end == "tmj" || end == "tmx") && !recent.contains(path)
        });
        own.sort();
        recent
            .into_iter()
            .filter(|path| path.is_file())
            .chain(own)
            .chain(built_in::LEVELS.iter().map(|(id, _)| id.into()))
            .collect()
    }
}
