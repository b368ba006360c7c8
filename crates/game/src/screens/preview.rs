//! The picture beside a list, of the entry that has focus. It is made off the main thread, as the focus comes to it.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use gambade_content::{PackPlace, Sprite};
use gambade_core::battle::EncounterId;
use gambade_files::{Message, Problem};
use gambade_render::{Canvas, Comfort, Scenery, Stage, paint_encounter, paint_title};

use crate::model::LevelRef;
use crate::packs::LoadedPack;
use crate::services::Services;
use crate::services::worker::{Progress, Task};
use crate::view::Scene;

#[derive(Clone)]
pub enum Subject {
    Pack(PackPlace),
    Level(Arc<LoadedPack>, PathBuf),
}

/// The picture, or why there is none.
type Outcome = Result<Arc<Sprite>, Message>;

#[derive(Default)]
pub struct Preview {
    /// It is yet to be asked of the worker.
    wanted: Option<Subject>,
    /// Dropping it calls its job off.
    making: Option<Task<Option<Outcome>>>,
    shown: Option<Outcome>,
}

impl Preview {
    pub fn show(&mut self, subject: Option<Subject>) {
        *self = Self { wanted: subject, ..Self::default() };
    }

    /// Says whether it has changed.
    pub fn update(&mut self, services: &mut Services) -> bool {
        if let Some(subject) = self.wanted.take() {
            let adventure = services.packs.adventure.clone();
            self.making = Some(services.browser.run_with_progress(move |progress| {
                progress.report(0).then(|| match subject {
                    Subject::Pack(place) => of_pack(&place, &adventure, &progress),
                    Subject::Level(pack, path) => of_level(&pack, &path),
                })
            }));
        }
        let Some(outcome) = self.making.as_ref().and_then(Task::poll) else { return false };
        self.shown = outcome;
        true
    }

    pub fn wake_at(&self, now: Duration) -> Option<Duration> {
        self.wanted.as_ref().map(|_| now)
    }

    /// Why its subject cannot be played.
    pub fn fault(&self) -> Option<Message> {
        self.shown.clone()?.err()
    }

    pub fn scene(&self, services: &Services) -> Scene {
        let picture = self.shown.iter().flatten().next();
        Scene::Preview(picture.map(|sprite| services.gallery.id_of(sprite)).unwrap_or_default())
    }
}

fn of_pack(place: &PackPlace, adventure: &LoadedPack, progress: &Progress) -> Outcome {
    let pack = LoadedPack::open(place, adventure, &mut |percent| progress.report(percent));
    let pack = pack.map_err(|faults| faults[0].problem.message())?;
    let heroes: Vec<&str> = pack.rules().balance.party.iter().map(|&hero| &*pack.rules()[hero].art).collect();
    Ok(painted(|canvas| paint_title(canvas, &pack, &heroes)))
}

/// As it is at the start.
pub fn of_level(pack: &LoadedPack, path: &Path) -> Outcome {
    let start = LevelRef::Single(path.to_owned()).load(pack).map_err(|problem| {
        Problem { file: problem.file.file_name().unwrap_or_default().into(), ..problem }.message()
    })?;
    let (run, scenery) = (start.start(), Scenery::new(pack, start.theme()));
    let stage = Stage::new(&start.map, run.world());
    Ok(painted(|canvas| stage.paint(canvas, scenery, &start.map, &run, Comfort::default(), 0)))
}

/// Its enemies, and the heroes for whom it is meant.
pub fn of_encounter(pack: &LoadedPack, id: EncounterId) -> Arc<Sprite> {
    let rules = pack.rules();
    let heroes = rules.balance.party.iter().take(rules[id].heroes.into());
    let heroes: Vec<&str> = heroes.map(|&it| &*rules[it].art).collect();
    let enemies: Vec<&str> = rules[id].enemies.iter().map(|&it| &*rules[it].art).collect();
    painted(|canvas| paint_encounter(canvas, Scenery::new(pack, &rules[id].theme), &heroes, &enemies))
}

pub fn painted(paint: impl FnOnce(&mut Canvas)) -> Arc<Sprite> {
    let mut canvas = Canvas::default();
    paint(&mut canvas);
    Sprite::new(vec![canvas.to_picture()])
}
