//! The editor's commands, and the pointer and keys that drive it.

use std::time::Duration;

use gambade_content::{Map, Property, Theme, property};
use gambade_core::battle::School;
use gambade_core::{PlayerInput, Point, Rect};
use gambade_editor::{Selection, Tool, Viewport};
use gambade_files::{Message, message};
use gambade_hmi::gambade::EditorAction as Act;
use gambade_hmi::{Action, Chord, Key, KeyStroke, MouseButton, Notice};
use serde_json::{Value, json};

use super::{Game, Window};
use crate::Screen;
use crate::play::{Outing, Play};
use crate::screens::dial::Turn;
use crate::workbench::{Dialog, Edit, Knob, Question, Search, TOOLS, TextField, Workbench};

/// How far a key moves the view, in pixels of the canvas.
const PAN: i64 = 48;

impl Game {
    /// Says whether the editor took the notice. What it leaves goes to the menus.
    pub(super) fn offer_to_editor(&mut self, notice: &Notice, window: &dyn Window) -> bool {
        let Some(bench) = self.workbench.as_mut().filter(|_| self.screen == Screen::Editor) else {
            return false;
        };
        self.canvas_is_stale = true;
        if self.focus.list.is_some() {
            return matches!(bench.dialog, Dialog::Ask(_)) && bench.field.read(notice);
        }
        let shortcut =
            |key, modifiers| self.settings.bindings.value.editor.action_of(Chord { key, modifiers });
        let action = match *notice {
            Notice::Key(KeyStroke { key, pressed: true, repeat, modifiers, .. }) => {
                let repeats = |action| {
                    matches!(
                        action,
                        Act::Undo | Act::Redo | Act::PanLeft | Act::PanRight | Act::PanUp | Act::PanDown
                    )
                };
                // A jump that outlasts a quick test must not press a button.
                let Some(action) = shortcut(key, modifiers) else { return key == Key::SPACE };
                Some(action).filter(|&action| !repeat || repeats(action))
            }
            Notice::MouseMove { x, y } | Notice::MouseButton { x, y, .. } => {
                let (pixel, on_map) = (window.pixel_at(x, y), window.control_at(x, y).is_none());
                let before = std::mem::replace(
                    &mut bench.pointer,
                    (Point::new(pixel.0 as i64, pixel.1 as i64), on_map),
                )
                .0;
                if bench.panning {
                    bench.view.pan(before - bench.pointer.0, bench.editor.document.bounds());
                }
                bench.follow_pointer();
                let Notice::MouseButton { button, pressed, .. } = *notice else {
                    return bench.editor.is_dragging();
                };
                let action =
                    shortcut(button.key(), self.input.state().modifiers()).filter(|_| pressed && on_map);
                match (button, pressed && on_map && action.is_none()) {
                    (MouseButton::Middle, down) => bench.panning = down,
                    (MouseButton::Left | MouseButton::Right, true) => {
                        bench.editor.press(button == MouseButton::Right)
                    }
                    _ => bench.editor.release(),
                }
                if !on_map {
                    return false;
                }
                action
            }
            Notice::Wheel(delta) => {
                bench.view.zoom(delta > 0.0, Some(bench.pointer.0), bench.editor.document.bounds());
                None
            }
            Notice::Focus(false) => {
                bench.panning = false;
                bench.editor.release();
                None
            }
            _ => return false,
        };
        action.into_iter().for_each(|action| self.edit(Edit::Action(action)));
        true
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        let Some(bench) = &mut self.workbench else { return };
        self.canvas_is_stale = true;
        match edit {
            Edit::Action(action) => self.perform(action),
            Edit::Paint(paint) => bench.editor.choose(paint),
            Edit::Turn(knob, turn) => self.turn_knob(knob, turn),
            Edit::Link => bench.editor.start_linking(),
            Edit::Show(dialog) => self.show_dialog(dialog),
            Edit::GoTo(object) => {
                self.focus.close_list();
                if let Some(object) = object {
                    bench.view = Viewport::on(bench.editor.document.survey().placed[object].area.feet());
                    (bench.editor.selection, bench.editor.tool) =
                        (Some(Selection::Object(object)), Tool::Select);
                }
            }
            Edit::WatchRoute => {
                let route = bench.search.route().map(<[_]>::to_vec);
                self.quick_test(None, route);
            }
            _ => self.edit_files(edit),
        }
    }

    fn perform(&mut self, action: Act) {
        self.trace.write("editor:action", || json!({"name": action.name()}));
        let Some(bench @ Workbench { .. }) = &mut self.workbench else { return };
        let (editor, mut hint) = (&mut bench.editor, None);
        let (bounds, mut needs_selection) =
            (editor.document.bounds(), |had: bool| hint = (!had).then(|| message!("editor-select-first")));

        match action {
            Act::Undo | Act::Redo => bench.step_through_history(action == Act::Undo),
            Act::Copy => needs_selection(editor.copy()),
            Act::Cut => needs_selection(editor.copy() && editor.delete()),
            Act::Delete => needs_selection(editor.delete()),
            Act::FlipAcross | Act::FlipDown => needs_selection(editor.flip(action == Act::FlipAcross)),
            Act::Paste => hint = (!editor.start_pasting()).then(|| message!("editor-copy-first")),
            Act::Layer => editor.on_scenery ^= true,
            Act::Grid => bench.grid ^= true,
            Act::ZoomIn | Act::ZoomOut => bench.view.zoom(action == Act::ZoomIn, None, bounds),
            Act::PanLeft | Act::PanRight => {
                bench.view.pan(Point::new(if action == Act::PanLeft { -PAN } else { PAN }, 0), bounds)
            }
            Act::PanUp | Act::PanDown => {
                bench.view.pan(Point::new(0, if action == Act::PanUp { -PAN } else { PAN }), bounds)
            }
            Act::Help => return self.show_dialog(Dialog::Help),
            Act::Rename => return self.show_dialog(Dialog::Ask(Question::Rename)),
            Act::Resize => return self.show_dialog(Dialog::Ask(Question::Resize)),
            Act::QuickTest => return self.quick_test(None, None),
            Act::TestHere => {
                let feet = Rect::of_cell(editor.pointer.0, editor.pointer.1).feet();
                return self.quick_test(Some(feet), None);
            }
            Act::Solve => return self.start_or_cancel_search(),
            Act::New | Act::Open | Act::Save | Act::SaveAs => return self.edit_files(Edit::Action(action)),
            _ => {
                editor.rest();
                self.focus.id = format!("editor/{}", action.name());
                editor.tool =
                    TOOLS.iter().find(|(act, _)| *act == action).map_or(editor.tool, |(_, tool)| *tool);
            }
        }
        bench.follow_pointer();
        hint.into_iter().for_each(|hint| self.tell(hint));
    }

    pub(super) fn show_dialog(&mut self, dialog: Dialog) {
        let Some(bench) = &mut self.workbench else { return };
        bench.editor.rest();
        let (document, context_name) = (&bench.editor.document, &bench.editor.document.survey().name);
        let name = if context_name.starts_with("level-name-") {
            self.words.get(context_name)
        } else {
            context_name.clone()
        };
        let sign = bench
            .selected()
            .and_then(|(object, _)| Some(property(&document.object(object), "text")?.as_str()?.to_owned()));
        let text = match dialog {
            Dialog::Ask(Question::Rename | Question::SaveAs) if name != "untitled" => name,
            Dialog::Ask(Question::Resize) => {
                format!("{} x {}", document.draft().size.0, document.draft().size.1)
            }
            Dialog::Ask(Question::Sign) => sign.unwrap_or_default(),
            _ => String::new(),
        };
        (bench.field, bench.dialog, bench.panning) =
            (TextField::holding(text, dialog != Dialog::Ask(Question::Sign)), dialog, false);
        self.focus.close_list();
        self.focus.open_list(String::new());
    }

    fn turn_knob(&mut self, knob: Knob, turn: Turn) {
        let Some(bench) = &mut self.workbench else { return };
        let (selected, document, rules) =
            (bench.selected(), &mut bench.editor.document, &self.rulebook.rules);
        let by = if turn == Turn::Less { -1 } else { 1 };
        let next = |names: Vec<&str>, now: Option<&str>| {
            let rank = names.iter().position(|name| Some(*name) == now).map_or(0, |rank| rank as i64 + by);
            names
                .get(rank.rem_euclid(names.len().max(1) as i64) as usize)
                .map_or_else(String::new, |name| (*name).to_owned())
        };
        match (knob, selected) {
            (Knob::Theme, _) => document.set_text(
                "theme",
                &next(Theme::NAMED.map(|(name, _)| name).into(), Some(document.survey().theme.name())),
            ),
            (Knob::Length, Some((object, _))) => document.lengthen(object, by),
            (Knob::Property(name, kind), Some((object, _))) => {
                let now = property(&document.object(object), name).cloned().unwrap_or_default();
                let number = now.as_f64().unwrap_or(0.0);
                let items = rules
                    .skills
                    .iter()
                    .filter(|skill| skill.school == School::Item)
                    .map(|item| item.id.as_str());
                let value: Value = match kind {
                    Property::Number(_) if name == "seconds" => {
                        (number + by as f64 / 2.0).clamp(0.5, 600.0).into()
                    }
                    Property::Number(_) => (number + by as f64).clamp(-1000.0, 1000.0).into(),
                    Property::Count => (number as i64 + by).clamp(1, 99).into(),
                    Property::Item => next(items.collect(), now.as_str()).into(),
                    Property::Encounter => next(
                        rules.encounters.iter().map(|encounter| encounter.id.as_str()).collect(),
                        now.as_str(),
                    )
                    .into(),
                    _ => (now != true).into(),
                };
                let was_sound = document.survey().placed[object].thing.is_some();
                document.set_property(object, name, kind, value);
                if was_sound && document.survey().placed[object].thing.is_none() {
                    document.undo();
                    self.tell(message!("editor-too-fast"));
                }
            }
            _ => {}
        }
    }

    fn playable(&mut self, start: Option<Point>) -> Option<Map> {
        let editor = &mut self.workbench.as_mut()?.editor;
        editor.release();
        let map = Map::build(editor.document.draft(), None, start);
        map.map_err(|problem| self.tell(message!("editor-cannot-play", cause = problem.cause))).ok()
    }

    fn trial(&mut self, start: Option<Point>, route: Option<&[PlayerInput]>) -> Option<Play> {
        let map = self.playable(start)?;
        let replay = self.replay_of(self.workbench.as_ref()?.editor.document.draft().clone(), map);
        Some(match route {
            Some(route) => Play::watching(Outing::default(), replay.following(route)),
            None => Play::new(Outing::default(), replay),
        })
    }

    fn quick_test(&mut self, start: Option<Point>, route: Option<Vec<PlayerInput>>) {
        self.play = self.trial(start, route.as_deref());
        if self.play.is_some() {
            self.open(Screen::Game);
        }
    }

    fn start_or_cancel_search(&mut self) {
        let is_running = self.workbench.as_ref().is_some_and(|bench| bench.search.percent().is_some());
        let map = if is_running { None } else { self.playable(None) };
        let Some(bench) = &mut self.workbench else { return };
        bench.search =
            map.map(|map| Search::start(map.level, bench.editor.document.revision())).unwrap_or_default();
    }

    /// Without a route, this clears the path.
    fn draw_route(&mut self) {
        let route =
            self.workbench.as_ref().and_then(|bench| bench.search.route()).unwrap_or_default().to_vec();
        let (Some(mut trial), Some(bench)) = (self.trial(None, Some(&route)), &mut self.workbench) else {
            return;
        };
        while trial.show_next().is_some() {}
        (bench.path, self.canvas_is_stale) = (trial.path, true);
    }

    /// Looks after the search and the autosave. Says when to look again.
    pub(super) fn tend_workbench(&mut self) -> Option<Duration> {
        let bench = self.workbench.as_mut()?;
        if bench.search.revision != bench.editor.document.revision() {
            bench.search = Search::default();
        }
        let steps = bench.search.poll().map(|answer| answer.as_ref().map(Vec::len).ok());
        let saved = bench.autosave.follow(&bench.editor.document, bench.file.as_ref(), self.now);
        let is_busy = bench.autosave.is_busy() || bench.search.percent().is_some();
        if let Some(steps) = steps {
            self.draw_route();
            self.trace.write("editor:solved", || json!({"found": steps.is_some()}));
            self.tell(steps.map_or(message!("editor-no-way"), |steps| {
                message!("solve-found", time = crate::screens::menus::clock(steps as u32))
            }));
        }
        if saved.and_then(|saved| self.report(saved)).is_some() {
            self.trace.write("editor:autosaved", || json!({}));
        }
        is_busy.then_some(self.now + Duration::from_millis(100))
    }

    pub(super) fn tell(&mut self, message: Message) {
        self.toasts.add(message, false, self.now);
    }
}
