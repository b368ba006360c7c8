//! How much of a core the game takes: at rest through each way to the speakers, and in play beside SuperTux.

use std::fs::File;
use std::io::Read;
use std::process::Stdio;
use std::thread::{self, sleep};
use std::time::Duration;

use crate::desktop::{BINARY, Desktop, Process};
use crate::resident;
use crate::sound_server::{Kind, is_sound};

const SUPERTUX: &str = "unshare --map-root-user --net /usr/games/supertux2 --window --geometry 1280x720 \
                        /usr/share/games/supertux2/levels/world1/welcome_antarctica.stl --userdir";

fn share_of_a_core(program: &Process) -> f64 {
    sleep(Duration::from_secs(5));
    program.share_of_a_core(Duration::from_secs(10))
}

pub fn rest(desktop: &Desktop) {
    let report = |what: &str, game: &Process| println!("{what}: {:.2}% of a core", share_of_a_core(game));
    for kind in [Kind::PipeWire, Kind::PulseAudio] {
        kind.set_up(desktop);
        let game = desktop.start_with(&["xbox360"], &[], |_| {});
        report(&format!("a menu that waits for {kind:?}"), &game.game);
        let server = kind.start(desktop);
        server.plug("speakers").hear("speakers", "music", is_sound);
        report(&format!("a menu with music through {kind:?}"), &game.game);
    }
    let card = desktop.plug_sound_card();
    thread::spawn(move || {
        let (mut card, mut fiftieth) = (File::open(card).unwrap(), [0; 4 * 32_000 / 50]);
        while card.read_exact(&mut fiftieth).is_ok() {
            sleep(Duration::from_millis(20));
        }
    });
    let mut game = desktop.start_with(&["xbox360"], &[], |_| {});
    report("a menu with music through plain ALSA", &game.game);
    game.key("Return").screen("game").xdotool("getactivewindow windowminimize");
    report("a minimized level", &game.game);
}

/// In each game's first level, the hero runs to and fro and jumps.
pub fn play(desktop: &Desktop) {
    let gambade = format!("{} --user-dir", BINARY.display());
    let moves =
        "keydown Right keydown space sleep 0.5 keyup space keyup Right keydown Left sleep 0.5 keyup Left ";
    for (name, line) in [("Gambade", &*gambade), ("SuperTux", SUPERTUX)] {
        let mut words = line.split(' ');
        let mut game = desktop.command(words.next().unwrap());
        game.args(words).arg(desktop.file(name)).env("HOME", desktop.home.path());
        let game = Process(game.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
        desktop.active_window();
        desktop.run("xdotool sleep 2 key Return sleep 2");
        let share = thread::scope(|scope| {
            scope.spawn(|| desktop.run(format!("xdotool {}", moves.repeat(15)).trim()));
            share_of_a_core(&game)
        });
        println!("{name} in play: {share:.1}% of a core, {:.0} MiB", resident(&game));
    }
}
