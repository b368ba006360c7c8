//! From starting a program to its first frame, and its resident memory soon after.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::desktop::{BINARY, Desktop, Process, root};
use crate::{percentile, resident};

const ROUNDS: usize = 11;

pub fn compare(desktop: &Desktop) {
    let (peers, bare, user) = (root().join("benchmarks"), desktop.home.path().join("bare"), desktop.file(""));
    let [peers, bare, user, game] = [&peers, &bare, &user, &*BINARY].map(|path| path.display().to_string());
    let crowded = desktop.home.path().join("crowded");
    crate::packs::install(desktop, &crowded);
    let crowded = crowded.display();
    let qt = desktop.run("pkg-config --cflags --libs Qt6Quick");
    desktop.run(&format!("g++ -O2 -fPIC -std=c++17 {peers}/bare-qt/main.cpp -o {bare} {qt}"));
    let programs = [
        ("Gambade, to the menu", format!("{game} --user-dir {user} --trace -"), "app:ready"),
        ("Gambade, with 200 packs", format!("{game} --user-dir {crowded} --trace -"), "app:ready"),
        (
            "Gambade, to one of them",
            format!("{game} --user-dir {crowded} --trace - --pack copy-7"),
            "app:ready",
        ),
        ("Gambade, to a level", format!("{game} --user-dir {user} --trace - --level throne"), "app:ready"),
        (
            "Gambade, to the menu on OpenGL",
            format!("env QSG_RHI_BACKEND=opengl {game} --user-dir {user} --trace -"),
            "app:ready",
        ),
        ("A bare Qt Quick window", bare.clone(), "ready"),
    ];
    let once = |(_, line, ready): &(&str, String, &str)| {
        let (mut words, start) = (line.split(' '), Instant::now());
        let mut command = desktop.command(words.next().unwrap());
        command.args(words).env("HOME", desktop.home.path()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut program = Process(command.spawn().unwrap());
        let mut lines = BufReader::new(program.0.stdout.take().unwrap()).lines().map_while(Result::ok);
        assert!(lines.any(|line| line.contains(ready)), "{line}");
        let time = start.elapsed().as_secs_f64() * 1000.0;
        std::thread::spawn(move || lines.count());
        std::thread::sleep(Duration::from_secs(1));
        [time, resident(&program)]
    };
    let rounds: Vec<_> = (0..=ROUNDS).map(|_| programs.each_ref().map(once)).skip(1).collect();
    for (index, (name, ..)) in programs.iter().enumerate() {
        let [time, memory] =
            [0, 1].map(|figure| percentile(rounds.iter().map(|round| round[index][figure]).collect(), 50));
        println!("{name:<32}{time:>6.0} ms{memory:>6.0} MiB");
    }
}
