//! Writes that are cut short, refused or made by two games at once. The binary runs off screen, fed by a script.

use std::fs;
use std::io::{BufRead, BufReader, Lines};
use std::path::Path;
use std::process::{ChildStdout, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::desktop::{BINARY, Process, sample};
use crate::rng::{Rng, effort};

const ENTER: u8 = 13;
const LEFT: u8 = 37;
const RIGHT: u8 = 39;
const DOWN: u8 = 40;

/// A way to have the game write one file over and over.
struct Chore {
    file: &'static str,
    arguments: &'static [&'static str],
    /// Keys to press once, then keys to press again and again. A letter is held with Ctrl.
    keys: (&'static [u8], &'static [u8]),
    /// A JSON pointer to something that every whole file has.
    part: &'static str,
}

const OPTIONS: Chore = Chore {
    file: "Settings/options.json",
    arguments: &["--screen", "options-comfort"],
    keys: (&[], &[LEFT, RIGHT]),
    part: "/noHazards",
};
const SAVE: Chore = Chore {
    file: "Saves/slot-2.json",
    arguments: &["--screen", "saves"],
    keys: (&[DOWN, ENTER, DOWN, RIGHT, ENTER], &[ENTER]),
    part: "/party/coins",
};
const LEVEL: Chore = Chore {
    file: "Levels/Sample.tmj",
    arguments: &["--screen", "editor", "--level", "Levels/Sample.tmj"],
    keys: (&[], b"S"),
    part: "/layers/3/objects/4",
};

impl Chore {
    fn folder(&self) -> TempDir {
        let folder = tempfile::tempdir().unwrap();
        assert!(
            Command::new("cp")
                .args(["-r", &sample("stored/1/.")])
                .arg(folder.path())
                .status()
                .unwrap()
                .success()
        );
        self.restock(folder.path());
        folder
    }

    /// The pedlar sells only so much to one party.
    fn restock(&self, folder: &Path) {
        let mut save = read(&folder.join(SAVE.file));
        (save["party"]["coins"], save["party"]["bag"]) = (json!(9999), json!({}));
        fs::write(folder.join(SAVE.file), save.to_string()).unwrap();
    }

    /// `before` is a shell command that the binary's own is added to.
    fn start(&self, folder: &Path, before: &str, times: usize) -> (Process, Lines<BufReader<ChildStdout>>) {
        let keys = self.keys.0.iter().chain(self.keys.1.iter().cycle().take(times));
        let line = |(index, key): (usize, &u8), pressed| {
            let line = json!({"ms": index, "topic": "input:keyboard:key", "key": key, "pressed": pressed, "ctrl": key.is_ascii_uppercase()});
            format!("{line}\n")
        };
        let script: String = keys.enumerate().map(|key| line(key, true) + &line(key, false)).collect();
        let mut command = Command::new("sh");
        command.args(["-c", &format!("{before} \"$@\""), "sh"]).arg(&*BINARY).args([
            "--user-dir",
            ".",
            "--lang",
            "en",
            "--trace",
            "-",
            "--script",
            "-",
        ]);
        command
            .args(self.arguments)
            .current_dir(folder)
            .env("QT_QPA_PLATFORM", "offscreen")
            .env("QT_QUICK_BACKEND", "software");
        let mut game = Process(
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap(),
        );
        std::io::Write::write_all(game.0.stdin.as_mut().unwrap(), script.as_bytes()).unwrap();
        let trace = BufReader::new(game.0.stdout.take().unwrap()).lines();
        (game, trace)
    }
}

#[track_caller]
fn read(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

#[test]
fn a_kill_in_the_middle_of_writing_leaves_each_file_whole() {
    let (mut rng, kills) = (Rng(1), effort(4, 334));
    for chore in [OPTIONS, SAVE, LEVEL] {
        let folder = chore.folder();
        let (file, written) = (folder.path().join(chore.file), || {
            fs::metadata(folder.path().join(chore.file)).unwrap().modified().unwrap()
        });
        for _ in 0..kills {
            chore.restock(folder.path());
            let (before, (mut game, trace)) = (written(), chore.start(folder.path(), "exec", 90));
            let warnings = std::thread::spawn(|| {
                trace.map_while(Result::ok).filter(|line| line.contains("app:warning")).collect::<Vec<_>>()
            });
            while written() == before && game.0.try_wait().unwrap().is_none() {
                std::thread::sleep(Duration::from_micros(500));
            }
            std::thread::sleep(Duration::from_micros(rng.below(20_000) as u64));
            game.0.kill().unwrap();
            assert_eq!(warnings.join().unwrap(), [""; 0]);
            assert!(written() != before && read(&file).pointer(chore.part).is_some());
        }
        let names = file.parent().unwrap().read_dir().unwrap().map(|entry| entry.unwrap().path());
        names
            .filter(|path| path.to_string_lossy().contains(".json") && path.extension().unwrap() != "lock")
            .for_each(|path| _ = read(&path));
    }
}

#[test]
fn a_full_disk_or_a_read_only_folder_keeps_the_old_file_and_the_player_is_told() {
    let full = "trap '' XFSZ; ulimit -f 0; exec";
    // The superuser would write all the same, unless that power is dropped.
    let read_only = "chmod -R a-w .; [ $(id -u) != 0 ] || set -- setpriv --bounding-set=-dac_override --inh-caps=-dac_override \"$@\"; exec";
    for (chore, before) in [OPTIONS, SAVE, LEVEL].iter().flat_map(|chore| [(chore, full), (chore, read_only)])
    {
        let folder = chore.folder();
        let old = fs::read(folder.path().join(chore.file)).unwrap();
        let (mut game, trace) = chore.start(folder.path(), before, 1);
        assert!(
            trace
                .map_while(Result::ok)
                .any(|line| line.contains("app:warning") && line.contains("cannot be written"))
        );
        assert!(
            fs::read(folder.path().join(chore.file)).unwrap() == old && game.0.try_wait().unwrap().is_none(),
            "{}",
            chore.file
        );
        assert!(Command::new("chmod").args(["-R", "u+w"]).arg(folder.path()).status().unwrap().success());
    }
}

#[test]
fn two_games_that_save_options_at_once_keep_each_others_changes() {
    let (folder, times) = (OPTIONS.folder(), effort(41, 401));
    let games = [OPTIONS, Chore { keys: (&[DOWN], OPTIONS.keys.1), ..OPTIONS }]
        .map(|chore| chore.start(folder.path(), "exec", times));
    let _open = games.map(|(game, mut trace)| {
        let releases = trace
            .by_ref()
            .map_while(Result::ok)
            .filter(|line| line.contains("\"pressed\":false") && !line.contains("\"key\":40"));
        assert_eq!(releases.take(times).count(), times);
        assert!(trace.by_ref().map_while(Result::ok).any(|line| line.contains("app:frame")));
        (game, trace)
    });
    let options = read(&folder.path().join(OPTIONS.file));
    assert_eq!([&options["musicVolume"], &options["effectsVolume"]], [50, 70]);
}

#[test]
fn a_second_game_cannot_play_in_the_same_slot() {
    let folder = SAVE.folder();
    let (_first, mut trace) = SAVE.start(folder.path(), "exec", 1);
    assert!(trace.by_ref().map_while(Result::ok).any(|line| line.contains("game:saved")));
    let (_second, trace) = Chore { keys: (&[DOWN, ENTER], &[]), ..SAVE }.start(folder.path(), "exec", 0);
    assert!(trace.map_while(Result::ok).any(|line| line.contains("in another window")));
}
