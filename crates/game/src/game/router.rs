//! Takes keys, pads and the window's events to the screen on top. This is the one navigation code for them all.

use gambade_content::PackPlace;
use gambade_hmi::gambade::Act;
use gambade_hmi::{Edge, Intern, MenuAction, Notice, Subscription};
use gambade_sound::Effect;
use serde_json::json;

use super::full_screen::switch_on_shortcut;
use crate::screens::menu::MenuScreen;
use crate::screens::{Layer, Request, Transition, packs};
use crate::services::Services;
use crate::stack::{Entry, Stack};
use crate::ui::{ControlId, Part, Region, UiEvent};

pub struct Router {
    pub stack: Stack,
    notices: Subscription,
    hovered: Option<ControlId>,
    /// The serial of the screen or dialog whose contexts are on.
    listening: u64,
    /// The serial of the screen that the trace has as open.
    opened: u64,
    /// Whether the trace has a level's controls as lingering.
    lingers: bool,
}

impl Router {
    pub fn new(first: Transition, services: &mut Services) -> Self {
        let mut stack = Stack::new(Entry::new(MenuScreen::default()));
        let entered = stack.top().enter(services);
        let mut router = Self {
            stack,
            notices: services.input.bus().subscribe(&["input:.*"]).expect("there are input topics"),
            hovered: None,
            listening: 0,
            opened: 0,
            lingers: false,
        };
        router.apply(entered.then(first), services);
        router
    }

    /// Every change of screen goes through here, so that nothing held crosses it.
    pub fn apply(&mut self, transition: Transition, services: &mut Services) {
        self.stack.apply(transition, services);
        let top = self.stack.top();
        if std::mem::replace(&mut self.listening, top.serial) != top.serial {
            self.hovered = None;
            services.controls.enter(top.contexts, &mut services.input, services.now);
            self.trace_linger(services);
        }
        if self.stack.dialog().is_some_and(|dialog| dialog.page(services).controls().next().is_some()) {
            self.stack.screen().traced_focus = None;
        }
        let screen = self.stack.screen();
        if std::mem::replace(&mut self.opened, screen.serial) != screen.serial
            && let Layer::Screen { name, .. } = screen.layer()
        {
            services.trace.write("ui:screen", || json!({"name": name}));
        }
    }

    pub fn answer_input(&mut self, services: &mut Services) {
        self.take_input(services);
        while let Some(notice) = self.next_notice(services) {
            self.route(&notice, services);
        }
    }

    pub fn take_input(&mut self, services: &mut Services) {
        services.controls.stop_lingering_if_due(&mut services.input, services.now);
        self.trace_linger(services);
        services.input.start_update(services.now);
    }

    fn trace_linger(&mut self, services: &mut Services) {
        let lingers = services.controls.linger_end().is_some();
        if std::mem::replace(&mut self.lingers, lingers) != lingers {
            services.trace.write("ui:linger", || json!({"on": lingers}));
        }
    }

    /// Events are applied one at a time, so that each finds the screen that the one before it has led to.
    ///
    /// The caller routes each notice. Its actions are answered at the next call.
    pub fn next_notice(&mut self, services: &mut Services) -> Option<Notice> {
        loop {
            if let Some(notice) = services.input.bus().pull(&self.notices) {
                return Some(notice);
            }
            self.answer_actions(services);
            if !services.input.apply_next() {
                break;
            }
            services.flush_trace();
        }
        services.input.end_update();
        self.answer_actions(services);
        if services.take_change() {
            self.stack.entries().iter_mut().for_each(Entry::mark_changed);
        }
        None
    }

    pub fn route(&mut self, notice: &Notice, services: &mut Services) {
        tracing::trace!(?notice);
        services.follow_pads(notice);
        services.hands.note(notice, services.now);
        let answer = self.stack.top().notice(notice, services);
        // A text field holds keys back from the menus, but makes no use of these.
        let is_shortcut =
            matches!(answer, None | Some(Transition::Stay)) && switch_on_shortcut(notice, services);
        if let Some(transition) = answer.or(is_shortcut.then_some(Transition::Stay)) {
            if matches!(notice, Notice::Key(_) | Notice::PadButton { .. }) {
                services.controls.drop_presses(&mut services.input);
            }
            self.apply(transition, services);
        }
        services.players.note_use(&services.input, notice);
    }

    fn answer_actions(&mut self, services: &mut Services) {
        while let Some(press) = services.controls.next_press(&mut services.input, services.now) {
            if press.edge == Edge::Released {
                self.stack.top().release(press, services);
                continue;
            }
            match (self.stack.top().act(press, services), press.action) {
                (Some(transition), _) => self.apply(transition, services),
                (None, Act::Menu(action)) => self.act(action, services),
                (None, Act::Pause) => self.act(MenuAction::Back, services),
                (None, _) => {}
            }
        }
    }

    fn act(&mut self, action: MenuAction, services: &mut Services) {
        let top = self.stack.top();
        let Some(action) = top.translate(action) else { return };
        let page = top.page(services);
        let part = match action {
            MenuAction::Confirm => Some(Part::Press),
            MenuAction::Left => Some(Part::Less),
            MenuAction::Right => Some(Part::More),
            MenuAction::Clear => Some(Part::Clear),
            _ => None,
        };
        match (action, top.focus.on(&page).zip(part)) {
            (MenuAction::Back, _) => self.go_back(services),
            (MenuAction::PreviousTab | MenuAction::NextTab, _) if !page.is_long => {
                let tabs = &page.tabs.controls;
                if let Some(current) = tabs.iter().position(|tab| tab.is_checked) {
                    let by = if action == MenuAction::NextTab { 1 } else { tabs.len() - 1 };
                    let transition = top.run(&tabs[(current + by) % tabs.len()].id, Part::Press, services);
                    self.apply(transition, services);
                }
            }
            (_, Some((control, part))) if control.command_for(part).is_some() => {
                self.activate(&control.id, part, services);
            }
            _ => top.focus.step(&page, action),
        }
        self.settle_focus(services);
    }

    fn go_back(&mut self, services: &mut Services) {
        services.audio.play(Effect::Back);
        let transition = self.stack.top().back(services);
        self.apply(transition, services);
    }

    fn activate(&mut self, id: &ControlId, part: Part, services: &mut Services) {
        services.publish(Notice::Action(Intern::from_ref(id.as_str())));
        services.audio.play(Effect::Confirm);
        let transition = self.stack.top().run(id, part, services);
        self.apply(transition, services);
    }

    pub fn handle(&mut self, event: UiEvent, services: &mut Services) {
        let transition = self.stack.top().handle(&event, services);
        self.apply(transition, services);
        match event {
            UiEvent::Hover(id) => self.hover(id, services),
            UiEvent::Focus(id) => self.move_focus(&id, services),
            UiEvent::Use(id, part) => self.click(&id, part, services),
            UiEvent::Dismiss if self.stack.dialog().is_some() => self.go_back(services),
            UiEvent::FileDropped(path) if PackPlace::is_meant_by(&path) => {
                let transition = packs::install(path, services);
                self.apply(transition, services);
            }
            UiEvent::FileDropped(path) => _ = self.offer(&Request::Open(path), services),
            _ => {}
        }
        self.settle_focus(services);
    }

    fn hover(&mut self, id: Option<ControlId>, services: &mut Services) {
        let top = self.stack.top();
        let page = top.page(services);
        let is_typing = top.focus.on(&page).is_some_and(|control| control.takes_text());
        let id = id.filter(|id| page.control(id).is_some());
        if let Some(id) = &id {
            if self.hovered.as_ref() != Some(id) {
                services.publish(Notice::Hover(Intern::from_ref(id.as_str())));
            }
            if !is_typing {
                self.move_focus(id, services);
            }
        }
        self.hovered = id;
    }

    /// The window may still show a control that the page has lost.
    fn click(&mut self, id: &ControlId, part: Part, services: &mut Services) {
        let has_part = |entry: &mut Entry, services: &Services| {
            entry.page(services).control(id).is_some_and(|control| control.command_for(part).is_some())
        };
        if has_part(self.stack.top(), services) {
            self.move_focus(id, services);
            services.publish(Notice::Click(Intern::from_ref(id.as_str())));
            self.activate(id, part, services);
        }
    }

    fn move_focus(&mut self, id: &ControlId, services: &mut Services) {
        let top = self.stack.top();
        if top.page(services).row_of(id).is_some() {
            top.focus.0 = id.clone();
            self.settle_focus(services);
        }
    }

    /// Puts the focus on a control of the page, and tells the screen and the trace if that or its text is new.
    pub fn settle_focus(&mut self, services: &mut Services) {
        let top = self.stack.top();
        let page = top.page(services);
        let Some(id) = top.focus.on(&page).map(|control| control.id.clone()) else { return };
        top.focus.0 = id.clone();
        if top.traced_focus.as_ref().is_none_or(|(traced, _)| *traced != id) {
            if top.traced_focus.is_some() {
                services.audio.play_alone(Effect::Move);
            }
            top.focused(&id);
        }
        let page = top.page(services);
        let Some((row, control)) = page.row_of(&id).zip(page.control(&id)) else { return };
        let has_label = row.controls.len() == 1 && !row.label.is_empty() && row.region == Region::Main;
        let text = if has_label { format!("{} {}", row.label, control.text) } else { control.text.clone() };
        if top.traced_focus.as_ref().is_none_or(|traced| (&traced.0, &traced.1) != (&id, &text)) {
            services.trace.write("ui:focus", || json!({"id": id.as_str(), "text": text}));
            top.traced_focus = Some((id, text));
        }
    }

    /// Tells each screen, from the bottom up, of a new version of the pack.
    pub fn follow_pack(&mut self, services: &mut Services) {
        for index in 0..self.stack.entries().len() {
            let entry = &mut self.stack.entries()[index];
            if let Some(transition) = entry.follow_pack(services) {
                let close_those_above = Transition::PopTo(entry.kind);
                return self.apply(close_those_above.then(transition), services);
            }
        }
    }

    /// Says whether a screen took the request.
    pub fn offer(&mut self, request: &Request, services: &mut Services) -> bool {
        let entries = self.stack.entries();
        for index in (0..entries.len()).rev() {
            if let Some(transition) = entries[index].take_request(request, services) {
                entries[index + 1..].iter_mut().for_each(|entry| entry.keep_work(services));
                let close_those_above = Transition::PopTo(entries[index].kind);
                self.apply(close_those_above.then(transition), services);
                return true;
            }
        }
        false
    }
}
