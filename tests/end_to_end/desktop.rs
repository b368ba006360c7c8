//! A private X server with a window manager, and a user folder.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::sync::LazyLock;

use serde_json::Value;
use tempfile::TempDir;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub fn sample(name: &str) -> String {
    root().join("tests/samples").join(name).display().to_string()
}

/// Built first, as cargo does not know that these tests need it. The whole workspace is named so that
/// features resolve as they did for the tests, and Qt's bindings are not compiled again.
pub static BINARY: LazyLock<PathBuf> = LazyLock::new(|| {
    let build = escargot::CargoBuild::new()
        .manifest_path(root().join("Cargo.toml"))
        .arg("--workspace")
        .bin("gambade");
    build.current_release().run().unwrap().path().to_owned()
});

/// Has the game draw as it does on a graphics card. Left to itself under Xvfb, it draws in software.
pub fn on_opengl(command: &mut Command) {
    command.env("QSG_RHI_BACKEND", "opengl");
}

/// A process that ends with the test.
pub struct Process(pub Child);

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
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1400x900x24"]);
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
        Self { _manager: until_first_line(&mut manager).0, _server: server, display, home }
    }

    /// The window manager names it a moment after the window has had focus.
    pub fn active_window(&self) -> String {
        let ask = "xdotool getactivewindow";
        for _ in (0..100).take_while(|_| !self.try_run(ask).status.success()) {
            std::thread::sleep(std::time::Duration::from_millis(50));
        }
        self.run(ask)
    }

    /// In English, and away from the real user's files and desktop.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env("QT_QPA_PLATFORM", "xcb").env("LANG", "C.UTF-8");
        command.env("XDG_RUNTIME_DIR", self.home.path()).env("XDG_CACHE_HOME", self.home.path());
        ["LANGUAGE", "LC_ALL", "LC_MESSAGES"].iter().for_each(|name| _ = command.env_remove(name));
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

fn until_first_line(command: &mut Command) -> (Process, String) {
    let mut process = Process(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let mut line = String::new();
    BufReader::new(process.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    (process, line.trim().to_owned())
}
