//! A screen of any type, with its focus and the page that it last built.

use std::any::TypeId;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use gambade_hmi::gambade::Act;
use gambade_hmi::{ActionEvent, MenuAction, Notice};
use gambade_render::Canvas;

use crate::screens::{Layer, Request, Screen, Transition};
use crate::services::Services;
use crate::services::audio::Tune;
use crate::ui::{ControlId, Focus, Page, Part, UiEvent};
use crate::view::{LayerView, Scene};

pub struct Entry {
    screen: Box<dyn AnyScreen>,
    pub kind: TypeId,
    pub serial: u64,
    pub has_picture: bool,
    pub is_animated: bool,
    pub contexts: &'static [&'static str],
    keeps_focus: bool,
    pub focus: Focus,
    /// The id and text that the trace has of the focus.
    pub traced_focus: Option<(ControlId, String)>,
    /// `None` once it may have changed. So is the scene.
    page: Option<Rc<Page>>,
    scene: Option<Scene>,
    is_drawn: bool,
}

impl Entry {
    pub fn new<S: Screen>(screen: S) -> Self {
        static NEXT_SERIAL: AtomicU64 = AtomicU64::new(1);
        Self {
            screen: Box::new(Typed { screen, page: Page::default() }),
            kind: TypeId::of::<S>(),
            serial: NEXT_SERIAL.fetch_add(1, Ordering::Relaxed),
            has_picture: S::HAS_PICTURE,
            is_animated: S::IS_ANIMATED,
            contexts: S::CONTEXTS,
            keeps_focus: S::KEEPS_FOCUS,
            focus: Focus::default(),
            traced_focus: None,
            page: None,
            scene: None,
            is_drawn: false,
        }
    }

    pub fn mark_changed(&mut self) {
        self.page = None;
        self.scene = None;
        self.is_drawn = false;
    }

    pub fn reset_focus(&mut self) {
        self.focus = Focus::default();
        self.traced_focus = None;
    }

    /// Another screen has opened over it.
    pub fn leave(&mut self) {
        self.traced_focus = None;
        if !self.keeps_focus {
            self.reset_focus();
        }
    }

    pub fn page(&mut self, services: &Services) -> Rc<Page> {
        self.page.get_or_insert_with(|| Rc::new(self.screen.build_page(services))).clone()
    }

    pub fn view(&mut self, services: &Services) -> LayerView {
        let (Layer::Screen { layout, .. } | Layer::Dialog { layout }) = self.layer();
        let page = self.page(services);
        let focus = self.focus.on(&page).map(|control| control.id.clone()).unwrap_or_default();
        let scene = self.scene.get_or_insert_with(|| self.screen.scene(services)).clone();
        LayerView { serial: self.serial, layout, page, focus, scene }
    }

    /// Draws it, if it has changed or `must`. Says whether it did.
    pub fn draw(&mut self, canvas: &mut Canvas, services: &Services, must: bool) -> bool {
        let is_due = !std::mem::replace(&mut self.is_drawn, true) || must;
        if is_due {
            self.screen.draw(canvas, services);
        }
        is_due
    }

    pub fn layer(&self) -> Layer {
        self.screen.layer()
    }

    pub fn tune(&self) -> Option<Tune> {
        self.screen.tune()
    }

    pub fn translate(&self, action: MenuAction) -> Option<MenuAction> {
        self.screen.translate(action)
    }

    pub fn wake_at(&self, now: Duration) -> Option<Duration> {
        self.screen.wake_at(now)
    }

    /// `id` is on the page as it was last built.
    pub fn run(&mut self, id: &ControlId, part: Part, services: &mut Services) -> Transition {
        self.mark_changed();
        self.screen.run(id, part, services)
    }

    pub fn focused(&mut self, id: &ControlId) {
        if self.screen.focused(id) {
            self.mark_changed();
        }
    }

    pub fn enter(&mut self, services: &mut Services) -> Transition {
        self.mark_changed();
        self.screen.enter(services)
    }

    pub fn back(&mut self, services: &mut Services) -> Transition {
        self.mark_changed();
        self.screen.back(services)
    }

    pub fn notice(&mut self, notice: &Notice, services: &mut Services) -> Option<Transition> {
        self.screen.notice(notice, services)
    }

    pub fn act(&mut self, press: ActionEvent<Act>, services: &mut Services) -> Option<Transition> {
        self.screen.act(press, services)
    }

    pub fn release(&mut self, release: ActionEvent<Act>, services: &mut Services) {
        self.screen.release(release, services);
    }

    pub fn handle(&mut self, event: &UiEvent, services: &mut Services) -> Transition {
        self.screen.handle(event, services)
    }

    pub fn tick(&mut self, elapsed: Duration, services: &mut Services) -> Transition {
        if self.is_animated {
            self.scene = None;
            self.is_drawn = false;
        }
        self.screen.tick(elapsed, services)
    }

    pub fn work_in_background(&mut self, services: &mut Services) {
        if self.screen.work_in_background(services) {
            self.mark_changed();
        }
    }

    pub fn take_request(&mut self, request: &Request, services: &mut Services) -> Option<Transition> {
        self.screen.take_request(request, services).inspect(|_| self.mark_changed())
    }

    pub fn follow_pack(&mut self, services: &mut Services) -> Option<Transition> {
        self.mark_changed();
        self.screen.follow_pack(services)
    }

    pub fn keep_work(&mut self, services: &mut Services) {
        self.screen.keep_work(services);
    }
}

/// A screen, and its page with the commands still in it.
struct Typed<S: Screen> {
    screen: S,
    page: Page<S::Command>,
}

/// Declares [`AnyScreen`], with those methods of [`Screen`] that are only passed on.
macro_rules! any_screen {
    ($(fn $name:ident($this:ident: $receiver:ty $(, $argument:ident: $kind:ty)*) $(-> $result:ty)?;)+) => {
        /// [`Screen`] less its command's type, so that different screens fit in one list.
        trait AnyScreen {
            fn build_page(&mut self, services: &Services) -> Page;
            fn run(&mut self, id: &ControlId, part: Part, services: &mut Services) -> Transition;
            fn focused(&mut self, id: &ControlId) -> bool;
            $(fn $name($this: $receiver $(, $argument: $kind)*) $(-> $result)?;)+
        }

        impl<S: Screen> AnyScreen for Typed<S> {
            fn build_page(&mut self, services: &Services) -> Page {
                self.page = self.screen.page(services);
                self.page.without_commands()
            }

            fn run(&mut self, id: &ControlId, part: Part, services: &mut Services) -> Transition {
                let command = self.page.control(id).and_then(|control| control.command_for(part));
                command.map_or(Transition::Stay, |command| self.screen.run(command.clone(), services))
            }

            fn focused(&mut self, id: &ControlId) -> bool {
                self.page.control(id).is_some_and(|control| self.screen.focused(&control.command))
            }

            $(fn $name($this: $receiver $(, $argument: $kind)*) $(-> $result)? {
                $this.screen.$name($($argument),*)
            })+
        }
    };
}

any_screen! {
    fn layer(self: &Self) -> Layer;
    fn scene(self: &Self, services: &Services) -> Scene;
    fn draw(self: &mut Self, canvas: &mut Canvas, services: &Services);
    fn tune(self: &Self) -> Option<Tune>;
    fn enter(self: &mut Self, services: &mut Services) -> Transition;
    fn back(self: &mut Self, services: &mut Services) -> Transition;
    fn notice(self: &mut Self, notice: &Notice, services: &mut Services) -> Option<Transition>;
    fn act(self: &mut Self, press: ActionEvent<Act>, services: &mut Services) -> Option<Transition>;
    fn release(self: &mut Self, release: ActionEvent<Act>, services: &mut Services);
    fn translate(self: &Self, action: MenuAction) -> Option<MenuAction>;
    fn handle(self: &mut Self, event: &UiEvent, services: &mut Services) -> Transition;
    fn tick(self: &mut Self, elapsed: Duration, services: &mut Services) -> Transition;
    fn work_in_background(self: &mut Self, services: &mut Services) -> bool;
    fn wake_at(self: &Self, now: Duration) -> Option<Duration>;
    fn take_request(self: &mut Self, request: &Request, services: &mut Services) -> Option<Transition>;
    fn follow_pack(self: &mut Self, services: &mut Services) -> Option<Transition>;
    fn keep_work(self: &mut Self, services: &mut Services);
}
