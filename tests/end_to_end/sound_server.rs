//! A private PipeWire or PulseAudio, whose speakers are null sinks that can be recorded.

use std::io::Read;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc::channel;
use std::thread;
use std::time::Instant;

use crate::desktop::{Desktop, PATIENCE, Process, until};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    PipeWire,
    PulseAudio,
}

pub struct SoundServer<'a> {
    desktop: &'a Desktop,
    kind: Kind,
    _processes: Vec<Process>,
}

/// A file of the packages that `scripts/packages` unpacks.
fn unpacked(name: &str) -> PathBuf {
    let mut find = Command::new("find");
    let found =
        find.args([concat!(env!("CARGO_TARGET_TMPDIR"), "/../unpacked"), "-name", name]).output().unwrap();
    String::from_utf8(found.stdout).unwrap().lines().next().expect("run scripts/packages test").into()
}

impl Kind {
    /// Has ALSA lead to this server, as it does on a desktop that runs it.
    pub fn set_up(self, desktop: &Desktop) {
        let config = match self {
            Self::PipeWire => {
                let plugin = unpacked("libasound_module_pcm_pipewire.so");
                format!("pcm_type.pipewire.lib {plugin:?} pcm.default.type pipewire")
            }
            Self::PulseAudio => "pcm.default.type pulse".to_owned(),
        };
        desktop.write("alsa.conf", &config);
    }

    /// It has no speakers yet.
    pub fn start(self, desktop: &Desktop) -> SoundServer<'_> {
        let start = |command: &mut Command| Process(command.stderr(Stdio::null()).spawn().unwrap());
        let processes = match self {
            Self::PipeWire => {
                let server = start(&mut desktop.command("pipewire"));
                until("PipeWire", || desktop.try_run("pw-cli info 0").status.success());
                let (bus, address) = desktop.session_bus();
                vec![
                    start(desktop.command("wireplumber").env("DBUS_SESSION_BUS_ADDRESS", address)),
                    server,
                    bus,
                ]
            }
            Self::PulseAudio => {
                let folder_of = |name| unpacked(name).parent().unwrap().to_owned();
                let modules = folder_of("module-null-sink.so");
                let libraries = std::env::join_paths([&folder_of("libpulsecore*"), &modules]).unwrap();
                let mut server =
                    desktop.command(unpacked("start-pulseaudio-x11").with_file_name("pulseaudio"));
                server.env("LD_LIBRARY_PATH", libraries).arg("--dl-search-path").arg(modules);
                let server =
                    start(server.args(["-n", "--exit-idle-time=-1", "--load=module-native-protocol-unix"]));
                until("PulseAudio", || desktop.try_run("pactl info").status.success());
                vec![server]
            }
        };
        SoundServer { desktop, kind: self, _processes: processes }
    }
}

impl SoundServer<'_> {
    pub fn plug(&self, speakers: &str) -> &Self {
        self.desktop.run(&match self.kind {
            Kind::PipeWire => format!(
                "pw-cli create-node adapter factory.name=support.null-audio-sink node.name={speakers} \
                 media.class=Audio/Sink object.linger=true audio.position=[FL,FR]"
            ),
            // Left to itself, a null sink takes two seconds of sound at a time.
            Kind::PulseAudio => {
                format!("pactl load-module module-null-sink sink_name={speakers} norewinds=1")
            }
        });
        self
    }

    /// There must be no others.
    pub fn unplug(&self, speakers: &str) -> &Self {
        self.desktop.run(&match self.kind {
            Kind::PipeWire => format!("pw-cli destroy {speakers}"),
            Kind::PulseAudio => "pactl unload-module module-null-sink".to_owned(),
        });
        self
    }

    /// Records until half a second of left and right samples is as `wanted`.
    #[track_caller]
    pub fn hear(&self, speakers: &str, what: &str, wanted: fn(&[[i16; 2]]) -> bool) -> &Self {
        let line = match self.kind {
            Kind::PipeWire => format!("pw-record -P stream.capture.sink=true --target {speakers} -"),
            Kind::PulseAudio => format!("parec --latency-msec=100 --device={speakers}.monitor"),
        };
        let mut words = line.split(' ');
        let mut recorder = self.desktop.command(words.next().unwrap());
        let mut recorder =
            Process(recorder.args(words).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let (mut recording, (sender, heard)) = (recorder.0.stdout.take().unwrap(), channel());
        thread::spawn(move || {
            let (mut bytes, started) = (vec![0; 4 * 24_000], Instant::now());
            while started.elapsed() < PATIENCE && recording.read_exact(&mut bytes).is_ok() {
                let samples: Vec<i16> =
                    bytes.as_chunks().0.iter().map(|pair| i16::from_ne_bytes(*pair)).collect();
                if wanted(samples.as_chunks().0) {
                    _ = sender.send(());
                    break;
                }
            }
        });
        assert!(heard.recv_timeout(PATIENCE).is_ok(), "{what} never came through {:?}", self.kind);
        self
    }
}

pub fn is_sound(frames: &[[i16; 2]]) -> bool {
    frames.iter().any(|frame| frame.iter().all(|sample| sample.unsigned_abs() > 200))
}
