//! A duel for two, on `gambade-hmi` and winit. The title bar gives the score and the pause menu.
//!
//!     cargo run -p twin-stick -- [FOLDER]
//!
//! | | Move | Aim | Tap to shoot, hold to charge | Pause |
//! | --- | --- | --- | --- | --- |
//! | Player 1 | WASD | TFGH | Space | Escape |
//! | Player 2 | Arrows | IJKL | Right Shift | P |
//! | Either, on their pad | Left stick | Right stick | Right trigger | Start |
//!
//! Whoever pauses can remap their controls, which are saved in FOLDER. What happens is printed as JSON lines.

mod arena;
mod controls;
mod game;
mod pause;
mod picture;

use std::error::Error;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Instant;

use gambade_hmi::backend::{GamepadPoller, WinitBackend};
use softbuffer::{Context, Surface};
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Window, WindowId};

use game::Game;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

struct App {
    game: Game,
    backend: WinitBackend,
    surface: Option<Surface<Rc<Window>, Rc<Window>>>,
    failure: Outcome,
}

fn main() -> Outcome {
    let game = Game::new(std::env::args_os().nth(1).map_or_else(PathBuf::new, PathBuf::from));
    let feed = game.input.feed().clone();
    let _pads = GamepadPoller::start(feed.clone(), |reason| eprintln!("No pads: {reason}"));
    let mut app = App { game, backend: WinitBackend::new(feed), surface: None, failure: Ok(()) };
    EventLoop::new()?.run_app(&mut app)?;
    app.failure
}

impl App {
    fn open(&mut self, events: &ActiveEventLoop) -> Outcome {
        let size = LogicalSize::new(arena::SIZE[0], arena::SIZE[1]);
        let window = Rc::new(events.create_window(Window::default_attributes().with_inner_size(size))?);
        self.surface = Some(Surface::new(&Context::new(window.clone())?, window)?);
        Ok(())
    }

    fn draw(&mut self) -> Outcome {
        let Some(surface) = &mut self.surface else { return Ok(()) };
        surface.window().set_title(&self.game.title(self.backend.layout()));
        let size = surface.window().inner_size();
        let Some((width, height)) = NonZeroU32::new(size.width).zip(NonZeroU32::new(size.height)) else {
            return Ok(());
        };
        surface.resize(width, height)?;
        let mut pixels = surface.buffer_mut()?;
        picture::draw(&self.game, &mut pixels, size.width as usize);
        Ok(pixels.present()?)
    }

    fn stop_if_failed(&mut self, outcome: Outcome, events: &ActiveEventLoop) {
        if outcome.is_err() {
            self.failure = outcome;
            events.exit();
        }
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let outcome = self.open(events);
        self.stop_if_failed(outcome, events);
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.backend.window_event(&event);
        match event {
            WindowEvent::Focused(true) => game::report("app:ready", serde_json::json!({})),
            WindowEvent::CloseRequested => events.exit(),
            WindowEvent::RedrawRequested => {
                let outcome = self.draw();
                self.stop_if_failed(outcome, events);
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let now = self.game.input.feed().now();
        while self.game.next_step <= now {
            self.game.step();
            if let Some(surface) = &self.surface {
                surface.window().request_redraw();
            }
        }
        events.set_control_flow(ControlFlow::WaitUntil(Instant::now() + (self.game.next_step - now)));
    }
}
