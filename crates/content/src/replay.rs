//! A recorded run. It holds its level and its tuning, so editing either never breaks it.

use std::path::Path;

use gambade_core::{Assists, Phase, PlayerInput, Tuning, World};
use gambade_files::settings::{check_version, whole_number};
use gambade_files::{LEVEL_LIMIT, Problem, from_value, message, read_json, write_atomic};
use serde_json::{Value, json};

use crate::{Content, Draft, Map, Tilesets};

const VERSION: u32 = 1;
/// Ten hours of play.
const STEP_LIMIT: u64 = 2_160_000;

/// A level, and what was pressed at each step. Each monster that is touched counts as beaten.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Replay {
    pub map: Map,
    pub tuning: Tuning,
    pub assists: Assists,
    pub inputs: Vec<PlayerInput>,
}

/// What a replay comes to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Ending {
    pub steps: u32,
    pub finished: bool,
    /// Of the hero's place and speed at every step.
    pub checksum: u64,
}

/// Steps, the two axes, and the buttons as letters.
type Run = (u32, i8, i8, String);

impl Replay {
    /// Writes a replay of `draft`, played with no assist.
    pub fn save(path: &Path, draft: &Draft, tuning: &Tuning, inputs: &[PlayerInput]) -> Result<(), Problem> {
        let run = |same: &[PlayerInput]| -> Run {
            let input = same[0];
            let buttons = [
                (input.jump_pressed, 'J'),
                (input.jump_held, 'j'),
                (input.dash_pressed, 'D'),
                (input.interact_pressed, 'E'),
            ];
            (
                same.len() as u32,
                input.move_x,
                input.move_y,
                buttons.iter().filter(|(on, _)| *on).map(|(_, letter)| letter).collect(),
            )
        };
        let runs: Vec<Run> = inputs.chunk_by(|a, b| a == b).map(run).collect();
        let name = draft.path.file_stem().unwrap_or_default().to_string_lossy();
        let level = standalone(draft)?.text_at(&draft.path);
        let file = json!({
            "version": VERSION, "name": name, "level": level, "tuning": tuning, "assists": Assists::default(),
            "skip_battles": true, "inputs": runs,
        });
        write_atomic(path, format!("{file}\n").as_bytes())
    }

    /// Reads a replay.
    pub fn open(path: &Path) -> Result<Self, Problem> {
        let file: Value = read_json(path, LEVEL_LIMIT)?;
        check_version(path, file.get("version"), VERSION)?;
        let runs: Vec<Run> = from_value(path, "inputs", &file["inputs"])?;
        if runs.iter().map(|run| u64::from(run.0)).sum::<u64>() > STEP_LIMIT {
            return Err(Problem::in_field(path, "inputs", message!("replay-too-long", limit = STEP_LIMIT)));
        }
        if file["skip_battles"] != true {
            return Err(Problem::in_field(path, "skip_battles", message!("replay-with-battles")));
        }
        for section in ["tuning", "assists"] {
            for (name, value) in
                file[section].as_object().into_iter().flatten().filter(|(_, value)| value.is_number())
            {
                let most = match name.rsplit('_').next() {
                    Some("pixels") => 16,
                    Some("steps") if section == "assists" => 30,
                    Some("steps" | "percent" | "dashes") => 200,
                    _ => 3840,
                };
                whole_number(value, 0..=most)
                    .map_err(|cause| Problem::in_field(path, format!("{section}.{name}"), cause))?;
            }
        }
        let input = |(steps, x, y, buttons): Run| {
            let ([move_x, move_y], has) =
                ([x, y].map(|axis| axis.clamp(-PlayerInput::FULL, PlayerInput::FULL)), |letter| {
                    buttons.contains(letter)
                });
            let input = PlayerInput {
                move_x,
                move_y,
                jump_pressed: has('J'),
                jump_held: has('j'),
                dash_pressed: has('D'),
                interact_pressed: has('E'),
            };
            std::iter::repeat_n(input, steps as usize)
        };
        let (name, level): (String, String) =
            (from_value(path, "name", &file["name"])?, from_value(path, "level", &file["level"])?);
        let mut draft = Draft::parse(path, &level)?;
        if crate::property(&draft.fields, "name").is_none() {
            crate::set_property(&mut draft.fields, "name", "string", name.into());
        }
        let (tuning, assists) =
            (from_value(path, "tuning", &file["tuning"])?, from_value(path, "assists", &file["assists"])?);
        Ok(Self {
            map: Map::build(&draft, None, None)?,
            tuning,
            assists,
            inputs: runs.into_iter().flat_map(input).collect(),
        })
    }

    /// Plays it with no window.
    pub fn play(&self) -> Ending {
        let (mut world, mut happenings, mut checksum) =
            (World::new(&self.map.level), Vec::new(), 0xcbf2_9ce4_8422_2325_u64);
        for &input in &self.inputs {
            happenings.clear();
            world.step(&self.map.level, &self.tuning, self.assists, input, &mut happenings);
            world.leave_battle(true, &self.tuning);
            let (feet, velocity) = (world.hero().feet(), world.hero().velocity());
            // FNV-1a, which is the same on every machine and in every build.
            let bytes = [feet.x, feet.y, velocity.x, velocity.y].into_iter().flat_map(i64::to_le_bytes);
            checksum =
                bytes.fold(checksum, |sum, byte| (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3));
        }
        Ending { steps: world.steps(), finished: world.phase() == Phase::Finished, checksum }
    }
}

/// A copy that names no other file. It is drawn with the built-in art.
fn standalone(draft: &Draft) -> Result<Draft, Problem> {
    let mut copy = draft.clone();
    copy.fields.insert("tilesets".into(), Tilesets::open(draft)?.without_images());
    for layer in &mut copy.layers {
        if let Content::Objects(objects) = &mut layer.content {
            objects.iter_mut().for_each(|object| *object = draft.resolved(object));
        }
    }
    Ok(copy)
}
