//! Continues a long run of four players on sticks, and quits to the menu, which saves it.

use std::time::{Duration, Instant};

use gambade_content::{Attempt, LevelFile, Map, Pack, Replay, SaveSlot, SavedGame};
use gambade_core::{PlayerInput, Progress, RunCommand, STEPS_PER_SECOND};
use gambade_game::ui::{Part, UiEvent};
use gambade_game::{Game, Launch, UserFolder};

fn store(slot: &SaveSlot, steps: u32) {
    let (pack, file) = (Pack::built_in(), LevelFile::open("meadow".as_ref()).unwrap());
    let mut game = SavedGame::new(Progress::new(&pack.adventure, pack.rules()));
    let map = Map::build(&file, None, None).unwrap();
    let mut replay = Replay::new(file, map, &pack.rulebook, game.start_level(&pack), 0);
    // Every stick moves at every step, and leans left so that nobody meets a monster.
    let input = |step: u32, player: u32| PlayerInput {
        move_x: -(((step * 7 + player * 13) % 100) as i8),
        move_y: ((step * 11 + player) % 60) as i8 - 30,
        ..PlayerInput::default()
    };
    replay.cues =
        (0..steps).map(|step| RunCommand::Step((0..4).map(|player| input(step, player)).collect())).collect();
    game.attempt = Some(Attempt { chapter: 0, checksum: replay.play().checksum(), replay });
    slot.store(&game, &pack).unwrap();
}

/// How long the frame is held, and how long until the worker is done too.
fn press(game: &mut Game, id: &str) -> (Duration, Duration) {
    let start = Instant::now();
    game.handle(Duration::ZERO, UiEvent::Use(id.into(), Part::Press));
    game.update(Duration::ZERO);
    let held = start.elapsed();
    game.wait_for_files();
    game.update(Duration::ZERO);
    (held, start.elapsed())
}

fn main() {
    for hours in [1, 10] {
        let folder = tempfile::tempdir().unwrap();
        let slot = SaveSlot(folder.path().join("Saves/slot-1.json"));
        store(&slot, hours * 3600 * STEPS_PER_SECOND);
        let mut game = Game::new(Launch::new(UserFolder(folder.path().to_owned())));
        let (_, loading) = press(&mut game, "menu/continue");
        assert_eq!(game.current_view().name, "game");
        press(&mut game, "game/pause");
        let (held, saving) = press(&mut game, "pause/quit");
        assert!(game.current_view().name == "menu" && game.current_view().toasts.is_empty());
        let size = slot.0.metadata().unwrap().len() as f64 / f64::from(1 << 20);
        println!(
            "{hours:>2} h: {size:.1} MiB, loaded in {loading:.2?}, saved in {saving:.2?}, holding the frame {held:.2?}"
        );
    }
}
