//! One run of the game on a desktop: hands on its devices, and eyes on its trace.

use std::collections::VecDeque;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::desktop::{BINARY, Desktop, PATIENCE, Process, root};

/// Ends a test that goes round in circles. Release builds run the long forms, and have no such limit.
const LIFETIME: Duration = Duration::from_secs(if cfg!(debug_assertions) { 180 } else { 86_400 });

pub struct Session<'a> {
    pub desktop: &'a Desktop,
    pub game: Process,
    lines: Receiver<Value>,
    /// Lines that have come but are still to be read.
    ahead: VecDeque<Value>,
    /// Whether the screen ignores a level's controls, as of the lines that have come.
    lingers: bool,
    /// Every line read so far.
    pub seen: Vec<Value>,
    /// The id of the control that has focus, as of the lines read.
    pub focus: String,
    folder: tempfile::TempDir,
    marks: u32,
    started: Instant,
}

impl Desktop {
    pub fn start(&self, arguments: &[&str]) -> Session<'_> {
        self.start_with(&[], arguments, |_| {})
    }

    /// With pads of these models already plugged, and a last word on the command.
    pub fn start_with(
        &self,
        pads: &[&str],
        arguments: &[&str],
        adjust: impl FnOnce(&mut Command),
    ) -> Session<'_> {
        self.start_program(&BINARY, pads, |command| {
            command.args(["--trace", "-", "--user-dir"]).arg(self.file("")).args(arguments);
            adjust(command);
        })
    }

    /// Any program that writes a trace on its standard output.
    pub fn start_program(
        &self,
        program: &Path,
        pads: &[&str],
        adjust: impl FnOnce(&mut Command),
    ) -> Session<'_> {
        let folder = tempfile::tempdir().unwrap();
        let mut command = self.command(root().join("tests/virtual-pad/virtual-pad"));
        command.args(["run", "--timeout", "40", "--control"]).arg(folder.path().join("pads"));
        command.args(pads.iter().flat_map(|model| ["--plug", model])).arg("--").arg(program);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(File::create(folder.path().join("log")).unwrap());
        adjust(&mut command);
        let mut game = Process(command.spawn().unwrap());
        let (trace, (sender, lines)) = (BufReader::new(game.0.stdout.take().unwrap()), channel());
        thread::spawn(move || {
            trace
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(serde_json::from_str(&line).unwrap_or_default()))
        });
        let mut session = Session {
            desktop: self,
            game,
            lines,
            ahead: VecDeque::new(),
            lingers: false,
            seen: Vec::new(),
            focus: String::new(),
            folder,
            marks: 0,
            started: Instant::now(),
        };
        session.wait("app:ready", json!({}));
        for id in 0..pads.len() {
            session.ever("input:gamepad:connected", json!({"id": id}));
        }
        session
    }
}

fn matches(line: &Value, topic: &str, fields: &Value) -> bool {
    line["topic"] == topic && fields.as_object().unwrap().iter().all(|(name, value)| line[name] == *value)
}

impl Session<'_> {
    /// Reads on to the next line that `wanted` accepts.
    #[track_caller]
    pub fn wait_for(&mut self, what: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        self.read_on(PATIENCE, wanted).unwrap_or_else(|| self.give_up(what))
    }

    fn read_on(&mut self, patience: Duration, wanted: impl Fn(&Value) -> bool) -> Option<Value> {
        let deadline = (Instant::now() + patience).min(self.started + LIFETIME);
        loop {
            let left = deadline.checked_duration_since(Instant::now())?;
            let line = self.ahead.pop_front().or_else(|| self.receive(left))?;
            if line["topic"] == "ui:focus" {
                self.focus = line["id"].as_str().unwrap().to_owned();
            }
            self.seen.push(line.clone());
            if wanted(&line) {
                return Some(line);
            }
        }
    }

    fn receive(&mut self, patience: Duration) -> Option<Value> {
        let line = self.lines.recv_timeout(patience).ok()?;
        if line["topic"] == "ui:linger" {
            self.lingers = line["on"] == true;
        }
        Some(line)
    }

    /// Waits, as a player does, until the screen after a level hears every control.
    #[track_caller]
    fn let_linger_pass(&mut self) -> &mut Self {
        while self.lingers {
            let line = self.receive(PATIENCE).unwrap_or_else(|| self.give_up("the end of the linger"));
            self.ahead.push_back(line);
        }
        self
    }

    /// Sends commands to the pads once the window has focus, and reads on until the game has answered them.
    ///
    /// Says whether it is still running. It may have quit, but not crashed.
    #[track_caller]
    pub fn catch_up(&mut self, commands: &str) -> bool {
        let is_heard = |game: &mut Self| {
            // Two marks in turn, as a tick traces all its input before it answers any. No screen uses this axis.
            [0, 1].into_iter().all(|_| {
                game.marks += 1;
                let value = f64::from(game.marks % 7 + 2) / 10.0;
                let is_mark = |line: &Value| {
                    line["axis"] == 3 && line["raw"].as_f64().is_some_and(|raw| (raw - value).abs() < 0.01)
                };
                game.try_pads(&format!("nowait axis 0 right-y -{value}")).is_some()
                    && game.read_on(Duration::from_secs(1), is_mark).is_some()
            })
        };
        let mut commands = Some(commands).filter(|commands| !commands.is_empty());
        for _ in 0..PATIENCE.as_secs() {
            if let Some(status) = self.game.0.try_wait().unwrap() {
                assert!(status.success(), "{status}: {}", self.log());
                return false;
            }
            if !is_heard(self) {
                self.desktop.try_run("xdotool search --name Gambade windowactivate %@");
                thread::sleep(Duration::from_millis(50));
            } else if commands.take().and_then(|commands| self.try_pads(commands)).is_none() {
                return true;
            }
        }
        self.give_up("an answer")
    }

    /// The X server's events can come after a pad's later ones, so this sends a key that does nothing, and waits for it.
    ///
    /// A dialog's own window may take it instead. Says whether the game is still running.
    pub fn catch_up_with_keys(&mut self) -> bool {
        const F9: u32 = 120;
        self.desktop.run("xdotool key F9");
        self.read_on(Duration::from_secs(5), |line| line["key"] == F9 && line["pressed"] == false);
        self.catch_up("")
    }

    #[track_caller]
    fn give_up(&self, what: &str) -> ! {
        let telling =
            self.seen.iter().filter(|line| line["topic"] != "app:frame" && line["topic"] != "game:step");
        let last: Vec<String> = telling.rev().take(15).map(Value::to_string).collect();
        panic!("{what} never came. The last lines, newest first:\n{}\n{}", last.join("\n"), self.log());
    }

    /// Reads on to the next line of this topic that has these fields.
    #[track_caller]
    pub fn wait(&mut self, topic: &str, fields: Value) -> Value {
        self.wait_for(&format!("{topic} {fields}"), |line| matches(line, topic, &fields))
    }

    /// As `wait`, but a line that was read already will do.
    #[track_caller]
    pub fn ever(&mut self, topic: &str, fields: Value) -> Value {
        match self.seen.iter().find(|line| matches(line, topic, &fields)) {
            Some(line) => line.clone(),
            None => self.wait(topic, fields),
        }
    }

    pub fn count(&self, topic: &str, fields: Value) -> usize {
        self.seen.iter().filter(|line| matches(line, topic, &fields)).count()
    }

    #[track_caller]
    pub fn screen(&mut self, name: &str) -> &mut Self {
        self.wait("ui:screen", json!({"name": name}));
        if name != "game" {
            self.wait("ui:focus", json!({}));
        }
        self.wait("app:frame", json!({}));
        self
    }

    #[track_caller]
    pub fn event(&mut self, name: &str) -> &mut Self {
        self.wait("game:event", json!({"name": name}));
        self
    }

    /// Lets this many steps pass, and gives the last.
    pub fn steps(&mut self, count: usize) -> Value {
        (0..count).map(|_| self.wait("game:step", json!({}))).last().unwrap()
    }

    #[track_caller]
    pub fn xdotool(&mut self, words: &str) -> &mut Self {
        self.desktop.run(&format!("xdotool {words}"));
        self
    }

    #[track_caller]
    pub fn key(&mut self, names: &str) -> &mut Self {
        self.let_linger_pass().xdotool(&format!("key {names}"))
    }

    /// Moves the pointer to a place in the units of the 960 by 540 layout.
    pub fn point(&mut self, x: u32, y: u32) -> &mut Self {
        let window = self.desktop.active_window();
        self.xdotool(&format!("mousemove --window {window} {} {}", x * 4 / 3, y * 4 / 3))
    }

    /// Drags a file from another window onto the game's.
    pub fn drop_file(&mut self, path: &str) -> &mut Self {
        let (desktop, window) = (self.desktop, self.desktop.active_window());
        let mut source = desktop.command(desktop.run("qmake6 -query QT_INSTALL_BINS") + "/qml");
        source.arg(root().join("tests/end_to_end/drag_source.qml")).args(["--", path]);
        let _source =
            Process(source.env("QT_QUICK_BACKEND", "software").stderr(Stdio::null()).spawn().unwrap());
        self.wait("input:window:focus", json!({"focused": false}));
        let source = desktop.run("xdotool search --sync --onlyvisible --name Source");
        self.xdotool(&format!("mousemove --window {source} 50 50 sleep 0.3 mousedown 1"));
        for x in [300, 400, 500] {
            self.xdotool(&format!("sleep 0.3 mousemove --window {window} {x} 200"));
        }
        self.xdotool("sleep 0.3 mouseup 1").wait("ui:screen", json!({}));
        self.xdotool(&format!("windowactivate --sync {window}"))
    }

    /// Sends a command to the virtual pads, and gives the answer.
    #[track_caller]
    pub fn ask_pads(&mut self, command: &str) -> String {
        let reply = self.try_pads(command).unwrap();
        reply.strip_prefix("ok").unwrap_or_else(|| panic!("{command}: {reply}")).trim().to_owned()
    }

    /// `None` once the game has gone.
    pub fn try_pads(&self, command: &str) -> Option<String> {
        let mut pads = BufReader::new(UnixStream::connect(self.folder.path().join("pads/control")).ok()?);
        let mut reply = String::new();
        writeln!(pads.get_mut(), "{command}").ok()?;
        command.lines().try_for_each(|_| pads.read_line(&mut reply).map(drop)).ok().map(|()| reply)
    }

    #[track_caller]
    pub fn pad(&mut self, command: &str) -> &mut Self {
        self.let_linger_pass().ask_pads(command);
        self
    }

    /// Presses Down until the control has focus.
    #[track_caller]
    pub fn go_to(&mut self, id: &str) -> &mut Self {
        self.walk_to(id, |session| session.key("Down"))
    }

    #[track_caller]
    pub fn walk_to(&mut self, id: &str, step: impl Fn(&mut Self) -> &mut Self) -> &mut Self {
        for _ in 0..80 {
            let before = self.focus.clone();
            if before == id {
                return self;
            }
            step(self)
                .wait_for("a move of focus", |line| line["topic"] == "ui:focus" && line["id"] != before);
        }
        panic!("{id} is not on the page");
    }

    /// What the game wrote on standard error.
    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }
}

/// No test may leave a QML warning or a panic behind.
impl Drop for Session<'_> {
    fn drop(&mut self) {
        let log = self.log();
        assert!(thread::panicking() || !(log.contains("qrc:") || log.contains("panicked")), "{log}");
    }
}
