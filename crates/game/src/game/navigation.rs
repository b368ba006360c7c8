//! Hands each notice to the capture or the menus, and moves the focus.

use gambade_files::message;
use gambade_hmi::{Intern, Key, KeyStroke, MenuAction, MouseButton, Notice, PadControl, PadFamily};
use gambade_sound::Effect;
use serde_json::json;

use super::{Command, Game, Window};
use crate::Screen;
use crate::menu::{Control, Page, Scroll};
use crate::screens::dial::Turn;

/// Where the player is on the page.
#[derive(Debug, Default)]
pub struct Focus {
    /// An id that is not on the page means its first control.
    pub id: String,
    pub scroll: Scroll,
    /// While a drop-down list is open: the control that it hangs from, and its own scrolling.
    pub list: Option<(String, Scroll)>,
    hovered: Option<String>,
    /// What the left button went down on.
    pressed: Option<String>,
    /// The id and text that the trace has.
    told: (String, String),
}

impl Focus {
    pub fn reset(&mut self) {
        *self = Self::default();
    }

    pub fn open_list(&mut self, choice: String) {
        self.list = Some((std::mem::replace(&mut self.id, choice), Scroll::default()));
    }

    /// Whether one was open.
    pub fn close_list(&mut self) -> bool {
        self.list.take().map(|(owner, _)| self.id = owner).is_some()
    }
}

impl Game {
    pub(super) fn answer_input(&mut self, window: &dyn Window) {
        // Of a run of pointer moves, only the last is worth a search of the scene.
        let mut moved = None;
        while let Some(notice) = self.input.bus().pull(&self.notices) {
            tracing::trace!(?notice);
            if self.offer_to_editor(&notice, window) {
                continue;
            }
            if let Notice::MouseMove { x, y } = notice {
                moved = Some((x, y));
                continue;
            }
            moved.take().into_iter().for_each(|(x, y)| self.hover(window.control_at(x, y)));
            self.notice_devices(&notice);
            let in_level =
                self.screen == Screen::Game && !self.play.as_ref().is_some_and(|play| play.is_watched());
            if let Some(player) = self.players.hear(&self.input, &notice, in_level) {
                self.trace.write("game:event", || json!({"name": "join", "player": player}));
                self.tell(message!("players-joined", number = player + 1));
                self.effects.push(Effect::Join);
            } else if self.remapping.is_some() {
                self.capture(&notice, window);
            } else {
                self.answer(&notice, window);
            }
        }
        moved.into_iter().for_each(|(x, y)| self.hover(window.control_at(x, y)));
        self.count_down();
        if let Some(action) = self.menu_input.repeat(self.input.state(), self.now) {
            self.act(action);
        }
    }

    fn notice_devices(&mut self, notice: &Notice) {
        if let Notice::PadConnected { id, info, connected } = notice {
            let id_of_message = match (connected, info.family) {
                (false, _) => "pad-left",
                (true, PadFamily::Joystick) => "pad-needs-mapping",
                (true, _) => "pad-connected",
            };
            self.toasts.add(
                message!(id_of_message, number = id.index() + 1, name = &info.name),
                false,
                self.now,
            );
        }
        if matches!(notice, Notice::Focus(false) | Notice::PadConnected { connected: false, .. }) {
            self.focus.pressed = None;
            if matches!(self.screen, Screen::Game | Screen::Battle) {
                self.open(Screen::Pause);
            }
        }
    }

    fn answer(&mut self, notice: &Notice, window: &dyn Window) {
        match *notice {
            Notice::MouseButton { button: MouseButton::Left, pressed, x, y } => {
                self.click(window.control_at(x, y), pressed)
            }
            Notice::Wheel(delta)
                if self.focus.scroll.shown < self.focus.scroll.total || self.focus.list.is_some() =>
            {
                self.scroll(if delta > 0.0 { MenuAction::Up } else { MenuAction::Down });
            }
            // Space and A are for trying out here, so only Enter, which no action can have, confirms.
            Notice::Key(KeyStroke { key: Key::ENTER, pressed: true, repeat: false, .. })
                if self.screen == Screen::Monitor =>
            {
                self.focused(&self.active_page())
                    .cloned()
                    .into_iter()
                    .for_each(|control| self.activate(&control.id, control.command));
            }
            Notice::Key(KeyStroke { key: Key::ESCAPE, pressed: true, repeat: false, .. })
                if self.is_out_of_turn(notice) =>
            {
                self.open(Screen::Pause)
            }
            _ if self.is_out_of_turn(notice) || self.is_a_late_jump(notice) => {}
            // B steps back through a battle's menus, which leaves Start to pause from any of them.
            Notice::PadButton { fixed: Some(PadControl::START), .. } if self.screen == Screen::Battle => {
                self.open(Screen::Pause)
            }
            _ => self.menu_input.read(notice, self.now).into_iter().for_each(|action| self.act(action)),
        }
    }

    /// Space and A also jump, so a tap that was meant for the level must not skip the results, or buy a potion.
    fn is_a_late_jump(&self, notice: &Notice) -> bool {
        let jumps = matches!(
            notice,
            Notice::Key(KeyStroke { key: Key::SPACE, .. })
                | Notice::PadButton { fixed: Some(PadControl::A), .. }
        );
        jumps
            && (self.screen == Screen::Finish || (self.screen == Screen::Shop && self.play.is_some()))
            && self.now < self.opened_at + std::time::Duration::from_millis(600)
    }

    fn act(&mut self, action: MenuAction) {
        match (action, self.screen) {
            (MenuAction::Back, _) => {
                self.effects.push(Effect::Back);
                self.run(Command::Back);
            }
            (_, Screen::Game | Screen::Monitor) => {}
            (MenuAction::PreviousTab, Screen::Options(tab)) => {
                self.run(Command::Open(Screen::Options(tab.moved(-1))))
            }
            (MenuAction::NextTab, Screen::Options(tab)) => {
                self.run(Command::Open(Screen::Options(tab.moved(1))))
            }
            (MenuAction::Left, Screen::Party) if self.focus.list.is_some() => {
                self.act_on_page(MenuAction::Up)
            }
            (MenuAction::Right, Screen::Party) if self.focus.list.is_some() => {
                self.act_on_page(MenuAction::Down)
            }
            (MenuAction::Left, Screen::Battle) => self.act_on_page(MenuAction::Down),
            (MenuAction::Right, Screen::Battle) => self.act_on_page(MenuAction::Up),
            _ => self.act_on_page(action),
        }
        self.tell_focus();
    }

    fn act_on_page(&mut self, action: MenuAction) {
        let page = self.active_page();
        let Some(control) = self.focused(&page) else { return };
        match (action, &control.command) {
            (MenuAction::Confirm, command) => self.activate(&control.id, command.clone()),
            (MenuAction::Left, command) if let Some(less) = command.turned(Turn::Less) => {
                self.activate(&control.id, less)
            }
            (MenuAction::Right, command) if let Some(more) = command.turned(Turn::More) => {
                self.activate(&control.id, more)
            }
            (MenuAction::Clear, &Command::Capture(slot)) => self.activate(&control.id, Command::Clear(slot)),
            _ => page
                .neighbour(&control.id, action)
                .into_iter()
                .for_each(|next| self.focus.id = next.id.clone()),
        }
    }

    /// Moves the rows by one, and the focus with them if it would leave the screen.
    fn scroll(&mut self, direction: MenuAction) {
        let page = self.active_page();
        let scroll = self.focus.list.as_ref().map_or(self.focus.scroll, |(_, scroll)| *scroll);
        let beyond = if direction == MenuAction::Up {
            scroll.first.checked_sub(1)
        } else {
            Some(scroll.first + scroll.shown)
        };
        if let Some(control) = beyond.and_then(|row| page.rows.get(row)?.controls.first()) {
            self.focus.id = control.id.clone();
            self.refresh_view();
        }
    }

    fn hover(&mut self, hit: Option<String>) {
        if self.remapping.is_some() {
            return;
        }
        let page = self.active_page();
        let hovered = hit.and_then(|hit| Some(resolve(&page, &hit)?.0.id.clone()));
        if let Some(id) = &hovered {
            if self.focus.hovered != hovered {
                self.publish(Notice::Hover(Intern::from_ref(id)));
            }
            self.move_focus(&page, id);
        }
        self.focus.hovered = hovered;
    }

    /// A click is a press and a release on the same control.
    fn click(&mut self, hit: Option<String>, pressed: bool) {
        if pressed {
            self.focus.pressed = hit;
            return;
        }
        let Some(hit) = self.focus.pressed.take().filter(|pressed| Some(pressed) == hit.as_ref()) else {
            return;
        };
        let page = self.active_page();
        match (hit.as_str(), resolve(&page, &hit)) {
            ("scroll/up", _) => self.scroll(MenuAction::Up),
            ("scroll/down", _) => self.scroll(MenuAction::Down),
            (_, Some((control, command))) => {
                self.move_focus(&page, &control.id);
                self.publish(Notice::Click(Intern::from_ref(&control.id)));
                self.activate(&control.id, command);
            }
            ("sheet", _) => {}
            _ => _ = self.focus.close_list(),
        }
        self.tell_focus();
    }

    fn move_focus(&mut self, page: &Page, id: &str) {
        if page.control(id).is_some() {
            id.clone_into(&mut self.focus.id);
            self.tell_focus();
        }
    }

    fn activate(&mut self, id: &str, command: Command) {
        self.publish(Notice::Action(Intern::from_ref(id)));
        self.effects.push(Effect::Confirm);
        self.run(command);
    }

    fn publish(&mut self, notice: Notice) {
        self.input.bus().publish(notice);
        self.trace.catch_up(self.input.bus());
    }

    pub(super) fn focused<'a>(&self, page: &'a Page) -> Option<&'a Control> {
        page.control(&self.focus.id).or_else(|| page.controls().next())
    }

    /// The focus has come to a control that has this command.
    fn notice_focus(&mut self, command: &Command) {
        if !self.focus.told.0.is_empty() && self.effects.is_empty() {
            self.effects.push(Effect::Move);
            (self.saves.erasing, self.status) =
                (None, self.status.take().filter(|_| matches!(self.screen, Screen::Options(_))));
        }
        if let (Command::Choose(outing), Some(campaign)) = (command, &mut self.campaign) {
            (campaign.at, self.canvas_is_stale) = (outing.chapter.unwrap_or(campaign.at), true);
        }
    }

    /// Settles the focus on a control of the page, and tells the trace if that or its text is new.
    pub(super) fn tell_focus(&mut self) {
        let page = self.active_page();
        let Some(control) = self.focused(&page) else { return };
        let text = match page.row_of(&control.id) {
            Some(row)
                if row.controls.len() == 1 && !row.label.is_empty() && self.screen != Screen::Editor =>
            {
                format!("{} {}", row.label, control.text)
            }
            _ => control.text.clone(),
        };
        self.focus.id = control.id.clone();
        if self.focus.told.0 != control.id {
            self.notice_focus(&control.command);
        }
        if (&self.focus.told.0, &self.focus.told.1) != (&control.id, &text) {
            self.trace.write("ui:focus", || json!({"id": control.id, "text": text}));
            self.focus.told = (control.id.clone(), text);
        }
    }
}

/// The control that the pointer is on, and what a click there asks: a control's parts have ids below its own.
fn resolve<'a>(page: &'a Page, hit: &str) -> Option<(&'a Control, Command)> {
    if let Some(control) = page.control(hit).or(page.corner.as_ref().filter(|corner| corner.id == hit)) {
        return Some((control, control.command.clone()));
    }
    let (id, part) = hit.rsplit_once('/')?;
    let control = page.control(id)?;
    let command = match (part, &control.command) {
        ("less", command) => command.turned(Turn::Less)?,
        ("more", command) => command.turned(Turn::More)?,
        ("clear", &Command::Capture(slot)) => Command::Clear(slot),
        _ => return None,
    };
    Some((control, command))
}
