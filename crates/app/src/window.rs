//! Starts Qt, and hands the game to the QML window.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use cxx_qt_lib::{QGuiApplication, QQmlApplicationEngine};
use gambade_files::{Problem, message};
use gambade_game::{Game, Launch};

use crate::cli::{Cli, system_locale};
use crate::commands::fail;
use crate::shell::qobject;

thread_local! {
    /// QML builds the shell itself and can pass it nothing, so the game waits for it here.
    pub static WAITING: RefCell<Option<(Game, Instant)>> = const { RefCell::new(None) };
}

pub fn run(cli: Cli, replay: Option<gambade_content::Replay>, started: Instant) -> ExitCode {
    let mut launch = Launch::new(cli.folder());
    launch.replay = replay;
    launch.trace = match cli.trace.as_deref().map(open_trace).transpose() {
        Ok(trace) => trace,
        Err(problem) => return fail(&cli.words().text(&problem.message())),
    };
    (launch.language, launch.system_locale) = (cli.lang, system_locale());
    (launch.screen, launch.level, launch.script) = (cli.screen, cli.level, cli.script);
    (launch.encounter, launch.real_pads, launch.started) = (cli.encounter, true, started);
    let game = Game::new(launch);
    let [no_display, no_qml] = ["window-no-display", "window-no-qml"].map(|id| game.words().get(id));
    WAITING.set(Some((game, started)));

    qobject::before_application(&no_display.into());
    let mut application = QGuiApplication::new();
    qobject::after_application();
    let (mut engine, failed) = (QQmlApplicationEngine::new(), Arc::new(AtomicBool::new(false)));
    let flag = failed.clone();
    engine.pin_mut().on_object_creation_failed(move |_, _| flag.store(true, Ordering::Relaxed)).release();
    // Qt 6.4 does not look there by itself.
    engine.pin_mut().add_import_path(&"qrc:/qt/qml".into());
    engine.pin_mut().load(&"qrc:/qt/qml/Gambade/qml/Main.qml".into());
    if failed.load(Ordering::Relaxed) {
        return fail(&no_qml);
    }
    ExitCode::from(application.pin_mut().exec() as u8)
}

fn open_trace(path: &Path) -> Result<Box<dyn Write>, Problem> {
    if path == Path::new("-") {
        return Ok(Box::new(BufWriter::new(io::stdout())));
    }
    let file = File::create(path)
        .map_err(|error| Problem::new(path, message!("file-unwritable", reason = error.to_string())))?;
    Ok(Box::new(BufWriter::new(file)))
}
