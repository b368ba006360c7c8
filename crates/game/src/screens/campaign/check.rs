//! Reads the pack again after each change, off the main thread: its first fault, a picture and a battle's odds.

use std::path::Path;
use std::sync::Arc;

use gambade_content::{PackPlace, Sprite};
use gambade_core::battle::{EncounterId, Party};
use gambade_editor::Project;
use gambade_files::{Message, message};
use gambade_render::paint_map;
use serde_json::json;

use super::Part;
use crate::packs::LoadedPack;
use crate::report::Odds;
use crate::screens::preview::{of_encounter, of_level, painted};
use crate::services::Services;
use crate::services::worker::Task;
use crate::view::Scene;

/// The party levels at which a monster is tried.
const LEVELS: [u8; 3] = [1, 3, 6];

#[derive(Default)]
pub struct Check {
    running: Option<Task<Result<Checked, Message>>>,
    /// Of the last version that could be read.
    last: Option<Checked>,
    fault: Option<Message>,
}

struct Checked {
    pack: Arc<LoadedPack>,
    picture: Option<Arc<Sprite>>,
    /// By the party's level.
    odds: Vec<(u8, Odds)>,
}

impl Check {
    pub fn start(&mut self, project: &Project, part: &Part, services: &mut Services) {
        let (place, adventure, part) =
            (PackPlace::Disk(project.folder().into()), services.packs.adventure.clone(), part.clone());
        self.running = Some(services.browser.run_with_progress(move |progress| {
            let pack = LoadedPack::open(&place, &adventure, &mut |percent| progress.report(percent));
            pack.map(|pack| Checked::of(pack.into(), &part)).map_err(|faults| faults[0].problem.message())
        }));
    }

    /// Says whether it has just ended.
    pub fn poll(&mut self, services: &mut Services) -> bool {
        let Some(outcome) = self.running.as_ref().and_then(Task::poll) else { return false };
        self.fault = match outcome {
            Ok(checked) => self.last.insert(checked).pack.flaws().next().map(|fault| fault.problem.message()),
            Err(fault) => Some(fault),
        };
        let rates =
            || self.last.iter().flat_map(|it| &it.odds).map(|(_, odds)| odds.win_rate).collect::<Vec<_>>();
        services
            .trace
            .write("campaign:checked", || json!({"sound": self.fault.is_none(), "win_rates": rates()}));
        true
    }

    pub fn pack(&self) -> Option<&Arc<LoadedPack>> {
        self.last.as_ref().map(|checked| &checked.pack)
    }

    pub fn fault(&self) -> Option<Message> {
        self.fault.clone()
    }

    pub fn odds(&self, services: &Services) -> Option<String> {
        let line = |(level, odds): &(u8, Odds)| {
            let percent = (100.0 * odds.win_rate).round();
            services.say(message!(
                "campaign-odds-line",
                level = *level,
                percent = percent,
                rounds = odds.mean_rounds
            ))
        };
        let lines: Vec<String> = self.last.as_ref()?.odds.iter().map(line).collect();
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    pub fn scene(&self, services: &Services) -> Scene {
        let picture = self.last.as_ref().and_then(|checked| checked.picture.as_ref());
        Scene::Preview(picture.map(|sprite| services.gallery.id_of(sprite)).unwrap_or_default())
    }
}

impl Checked {
    fn of(pack: Arc<LoadedPack>, part: &Part) -> Self {
        let (rules, chapters) = (pack.rules(), &pack.adventure.chapters);
        let odds = |id: EncounterId, level: u8| {
            (level, Odds::of(&pack.rulebook, id, &Party::of(rules, level, rules[id].heroes.into())))
        };
        let (picture, odds) = match part {
            Part::Monster(entry) if let Some(id) = rules.encounter(entry.key()) => {
                (Some(of_encounter(&pack, id)), LEVELS.map(|level| odds(id, level)).into())
            }
            Part::Encounter(entry) if let Some(id) = rules.encounter(entry.key()) => {
                (Some(of_encounter(&pack, id)), vec![odds(id, rules[id].level)])
            }
            Part::Chapter(index) if let Some(chapter) = chapters.get(*index) => {
                (of_level(&pack, Path::new(&chapter.level)).ok(), Vec::new())
            }
            _ => {
                let leader = &rules[rules.balance.party[0]].art;
                (
                    Some(painted(|canvas| paint_map(canvas, &pack, chapters, chapters.len(), leader, 0))),
                    Vec::new(),
                )
            }
        };
        Self { pack, picture, odds }
    }
}
