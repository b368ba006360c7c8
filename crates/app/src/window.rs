//! Starts Qt, and hands the game to the QML window.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use cxx_qt_lib::{QGuiApplication, QQmlApplicationEngine};
use gambade_files::Problem;
use gambade_game::{Game, Launch};

use crate::bridge::{art, startup};
use crate::cli::{Cli, system_locales};
use crate::commands::fail;

thread_local! {
    /// QML builds the shell itself and can pass it nothing, so the game waits for it here.
    pub static WAITING: RefCell<Option<(Game, Instant)>> = const { RefCell::new(None) };
}

/// Whether SIGTERM, SIGINT or SIGHUP has come. The next update saves and ends the game.
pub static IS_SIGNALLED: AtomicBool = AtomicBool::new(false);

pub fn run(cli: Cli, replay: Option<gambade_content::Replay>, started: Instant) -> ExitCode {
    let mut launch = Launch::new(cli.folder());
    launch.replay = replay;
    launch.trace = match cli.trace.as_deref().map(open_trace).transpose() {
        Ok(trace) => trace,
        Err(problem) => return fail(&cli.translations().text(&problem.message())),
    };
    launch.language = cli.lang;
    launch.other_system_locales = system_locales();
    launch.screen = cli.screen;
    launch.pack = cli.pack;
    launch.import_folders = import_folders();
    launch.level = cli.level;
    launch.script = cli.script;
    launch.encounter = cli.encounter;
    launch.real_pads = true;
    launch.started = started;
    let game = Game::new(launch);
    art::serve(game.gallery().clone());
    let feed = game.feed().clone();
    let on_signal = move || {
        IS_SIGNALLED.store(true, Ordering::Relaxed);
        feed.wake();
    };
    if let Err(error) = ctrlc::set_handler(on_signal) {
        tracing::info!(%error, "a signal will end the game without a save");
    }
    let [no_display, no_qml] = ["window-no-display", "window-no-qml"].map(|id| game.translations().get(id));
    WAITING.set(Some((game, started)));

    startup::before_application(&no_display.into());
    let mut application = QGuiApplication::new();
    startup::after_application();
    let (mut engine, failed) = (QQmlApplicationEngine::new(), Arc::new(AtomicBool::new(false)));
    let flag = failed.clone();
    engine.pin_mut().on_object_creation_failed(move |_, _| flag.store(true, Ordering::Relaxed)).release();
    // A development build can take its QML from this folder, which spares a rebuild for each change.
    let qml_folder = std::env::var("GAMBADE_QML").ok().filter(|_| cfg!(debug_assertions)).unwrap_or_default();
    startup::prepare_engine(engine.pin_mut(), &qml_folder.into());
    engine.pin_mut().load(&"qrc:/qt/qml/Gambade/qml/Main.qml".into());
    if failed.load(Ordering::Relaxed) {
        return fail(&no_qml);
    }
    ExitCode::from(application.pin_mut().exec() as u8)
}

/// Where a pack that was sent to the player is likely to be.
fn import_folders() -> Vec<PathBuf> {
    let Some(user) = directories::UserDirs::new() else { return Vec::new() };
    let downloads = user.download_dir().map_or_else(|| user.home_dir().join("Downloads"), Path::to_owned);
    [downloads].into_iter().chain(user.desktop_dir().map(Path::to_owned)).collect()
}

fn open_trace(path: &Path) -> Result<Box<dyn Write>, Problem> {
    if path == Path::new("-") {
        return Ok(Box::new(BufWriter::new(io::stdout())));
    }
    let file = File::create(path).map_err(|error| Problem::unwritable(path, &error))?;
    Ok(Box::new(BufWriter::new(file)))
}
