//! A private X server with a window manager, and a user folder.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(40);

/// Waits for something that no trace tells of.
#[track_caller]
pub fn until(what: &str, has_come: impl Fn() -> bool) {
    let started = Instant::now();
    while !has_come() {
        assert!(started.elapsed() < PATIENCE, "{what} never came");
        std::thread::sleep(Duration::from_millis(50));
    }
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub fn sample(name: &str) -> String {
    root().join("tests/samples").join(name).display().to_string()
}

/// Built first, as cargo does not know that these tests need it. The whole workspace is named so that
/// features resolve as they did for the tests, and Qt's bindings are not compiled again.
pub static BINARY: LazyLock<PathBuf> = LazyLock::new(|| built("gambade"));

pub fn built(binary: &str) -> PathBuf {
    let build =
        escargot::CargoBuild::new().manifest_path(root().join("Cargo.toml")).arg("--workspace").bin(binary);
    build.current_release().run().unwrap().path().to_owned()
}

/// Has the game draw as it does on a graphics card. Left to itself under Xvfb, it draws in software.
pub fn on_opengl(command: &mut Command) {
    command.env("QSG_RHI_BACKEND", "opengl");
}

/// A process that ends with the test.
pub struct Process(pub Child);

impl Process {
    /// What all its threads take of a core, in percent, over the time to come.
    pub fn share_of_a_core(&self, time: Duration) -> f64 {
        let nanoseconds = |thread: fs::DirEntry| {
            fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').next()?.parse::<f64>().ok()
        };
        let spent = || {
            let threads = fs::read_dir(format!("/proc/{}/task", self.0.id())).unwrap();
            threads.flatten().filter_map(nanoseconds).sum::<f64>()
        };
        let before = spent();
        std::thread::sleep(time);
        100.0 * (spent() - before) / time.as_nanos() as f64
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // A polite signal lets Xvfb remove its socket.
        if matches!(self.0.try_wait(), Ok(None)) {
            _ = Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).status();
        }
        _ = self.0.wait();
    }
}

pub struct Desktop {
    _manager: Process,
    _server: Process,
    display: String,
    pub home: TempDir,
}

impl Desktop {
    pub fn new() -> Self {
        Self::with_screen("1400x900")
    }

    pub fn with_screen(size: &str) -> Self {
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-noreset",
            "-nolisten",
            "tcp",
            "-screen",
            "0",
            &format!("{size}x24"),
        ]);
        let (server, number) = until_first_line(&mut server);
        let (display, home) = (format!(":{number}"), tempfile::tempdir().unwrap());
        // With its usual bindings, Openbox grabs each click and passes it on, and loses some on a busy machine.
        let config = home.path().join("rc.xml");
        fs::write(
            &config,
            r#"<openbox_config xmlns="http://openbox.org/3.4/rc"><mouse/><keyboard/></openbox_config>"#,
        )
        .unwrap();
        let mut manager = Command::new("openbox");
        manager.arg("--config-file").arg(config);
        manager.args(["--startup", "echo managed"]).env("DISPLAY", &display).env("HOME", home.path());
        let desktop = Self { _manager: until_first_line(&mut manager).0, _server: server, display, home };
        desktop.write("alsa.conf", "");
        desktop
    }

    /// Starts one, and gives its address.
    pub fn session_bus(&self) -> (Process, String) {
        let listen = format!("--address=unix:dir={}", self.home.path().display());
        until_first_line(self.command("dbus-daemon").args([
            "--session",
            "--nofork",
            "--print-address",
            &listen,
        ]))
    }

    /// See `x11.py`.
    pub fn ask_x11(&self, question: &str) -> String {
        let mut script = self.command("python3");
        let output =
            script.arg(root().join("tests/end_to_end/x11.py")).args(question.split(' ')).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    pub fn set_refresh_rate(&self, hertz: usize) {
        // A frame of 1,500 by 1,000 pixels, blanking included, gives the clock in MHz.
        let clock = 1.5 * hertz as f64;
        self.run(&format!("xrandr --newmode at{hertz} {clock} 1400 1420 1440 1500 900 910 920 1000"));
        self.run(&format!("xrandr --addmode screen at{hertz}"));
        self.run(&format!("xrandr --output screen --mode at{hertz}"));
    }

    /// Gives the card, which is a pipe that ALSA's file plugin writes samples to.
    pub fn plug_sound_card(&self) -> PathBuf {
        let pipe = self.file("card");
        self.write(
            "alsa.conf",
            &format!("pcm.default {{ type file slave.pcm {{ type null }} file {pipe:?} }}"),
        );
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        pipe
    }

    /// The window manager names it a moment after the window has had focus.
    pub fn active_window(&self) -> String {
        let ask = "xdotool getactivewindow";
        until("an active window", || self.try_run(ask).status.success());
        self.run(ask)
    }

    /// In English, and away from the real user's files and desktop. It has no session bus, and no sound device until
    /// `alsa.conf` is written.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env("QT_QPA_PLATFORM", "xcb").env("LANG", "C.UTF-8");
        command.env("XDG_RUNTIME_DIR", self.home.path()).env("XDG_CACHE_HOME", self.home.path());
        command.env("XDG_CONFIG_HOME", self.home.path()).env("XDG_STATE_HOME", self.home.path());
        command.env("ALSA_CONFIG_PATH", self.file("alsa.conf")).env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        for name in
            ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "PULSE_SERVER", "PIPEWIRE_REMOTE", "WAYLAND_DISPLAY"]
        {
            command.env_remove(name);
        }
        fs::set_permissions(self.home.path(), std::os::unix::fs::PermissionsExt::from_mode(0o700)).unwrap();
        command
    }

    /// Runs a command line of plain words, and gives its output.
    #[track_caller]
    pub fn run(&self, line: &str) -> String {
        let output = self.try_run(line);
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    pub fn try_run(&self, line: &str) -> Output {
        let mut words = line.split(' ');
        self.command(words.next().unwrap()).args(words).output().unwrap()
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.home.path().join("user").join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.file(name).parent().unwrap()).unwrap();
        fs::write(self.file(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> Value {
        serde_json::from_slice(&fs::read(self.file(name)).unwrap()).unwrap()
    }
}

pub fn until_first_line(command: &mut Command) -> (Process, String) {
    let mut process = Process(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let mut line = String::new();
    BufReader::new(process.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    (process, line.trim().to_owned())
}
