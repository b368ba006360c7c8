//! What should be heard. The game names sounds, and the binary plays them.

// `Sounds::tune` is released.
#![allow(deprecated)]

use std::path::PathBuf;

use gambade_core::battle::{Battle, Report, School, Verdict};
use gambade_core::{GameEvent, Level, ObjectKind, Talent, Technique};
use gambade_sound::{Effect, Music};

use super::options::{Options, Setting};
use crate::packs::LoadedPack;

/// What one update asks of the sound device.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sounds {
    /// To start now, each once.
    pub effects: Vec<Effect>,
    /// To loop.
    pub music: Music,
    /// That, if it is one of the adventure's first seven.
    #[deprecated = "use `music`"]
    pub tune: gambade_sound::Tune,
    /// In percent.
    pub effects_volume: u32,
    /// In percent.
    pub music_volume: u32,
    /// Whether both ears hear the same.
    pub is_mono: bool,
    /// Whether all is silent for now. The tune goes on unheard.
    pub is_muted: bool,
}

/// Which of a pack's tunes a screen wants.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Tune {
    Title,
    /// By the encounter's id, and whether it cannot be fled.
    Battle(String, bool),
    Ending,
    /// By the theme's id.
    Theme(String),
    /// By the path or the id of the level, and its theme's id.
    Level(PathBuf, String),
}

#[derive(Debug, Default)]
pub struct Audio {
    /// Since the last update ended.
    asked: Vec<Effect>,
    /// During the last update, and just before it.
    due: Vec<Effect>,
}

impl Audio {
    pub fn play(&mut self, effect: Effect) {
        self.asked.push(effect);
    }

    /// Only if nothing else is to be heard.
    pub fn play_alone(&mut self, effect: Effect) {
        if self.asked.is_empty() {
            self.play(effect);
        }
    }

    /// Takes the place of the plain sound of a choice.
    pub fn answer_with(&mut self, effect: Effect) {
        self.asked.retain(|other| *other != Effect::Confirm);
        self.play(effect);
    }

    pub fn end_update(&mut self) {
        self.due = std::mem::take(&mut self.asked);
    }

    pub fn sounds(&self, tune: Tune, pack: &LoadedPack, options: &Options, is_in_front: bool) -> Sounds {
        let common = match &tune {
            Tune::Title => &pack.tunes.title,
            Tune::Battle(_, false) => &pack.tunes.battle,
            Tune::Battle(_, true) => &pack.tunes.boss,
            Tune::Ending => &pack.tunes.ending,
            Tune::Theme(theme) | Tune::Level(_, theme) => &pack.theme(theme).tune,
        };
        let own = match &tune {
            Tune::Battle(id, _) => pack.tunes.encounters.get(id),
            Tune::Level(id, _) => pack.levels.iter().find(|it| *id == *it.id).and_then(|it| it.tune.as_ref()),
            Tune::Title | Tune::Ending | Tune::Theme(_) => None,
        };
        Sounds {
            effects: Effect::ALL.into_iter().filter(|effect| self.due.contains(effect)).collect(),
            music: pack.music(own.unwrap_or(common)),
            tune: gambade_sound::Tune::standing_for(
                &common.path.file_stem().unwrap_or_default().to_string_lossy(),
            ),
            effects_volume: options.get(Setting::Effects),
            music_volume: options.get(Setting::Music),
            is_mono: options.is_on(Setting::Mono),
            is_muted: options.is_on(Setting::MuteInBackground) && !is_in_front,
        }
    }
}

pub fn of_event(event: GameEvent, level: &Level) -> Option<Effect> {
    Some(match event {
        GameEvent::Jumped => Effect::Jump,
        GameEvent::WallJumped => Effect::WallJump,
        GameEvent::Dashed => Effect::Dash,
        GameEvent::Landed => Effect::Land,
        GameEvent::Died => Effect::Death,
        GameEvent::Respawned | GameEvent::Rejoined => Effect::Respawn,
        GameEvent::Checkpoint(_) => Effect::Checkpoint,
        GameEvent::Rested(_) => Effect::Heal,
        GameEvent::Exited => Effect::Exit,
        GameEvent::Sprang(_) => Effect::Spring,
        GameEvent::Crumbled(_) => Effect::Crumble,
        GameEvent::Refilled(_) => Effect::Refill,
        GameEvent::Switched(_) => Effect::Switch,
        GameEvent::TookKey(_) => Effect::Key,
        GameEvent::Unlocked(_) => Effect::Unlock,
        GameEvent::Opened(_) => Effect::Chest,
        GameEvent::TookCoin(_) => Effect::Coin,
        GameEvent::TookGem(_) => Effect::Gem,
        GameEvent::Met(..) => Effect::Encounter,
        GameEvent::Technique(Technique::LongJump) => Effect::LongJump,
        GameEvent::Technique(Technique::Skim) => Effect::Skim,
        GameEvent::Technique(Technique::WallBounce) => Effect::WallBounce,
        GameEvent::Technique(Technique::Lift) => Effect::Lift,
        GameEvent::Technique(Technique::Hop) => Effect::Hop,
        GameEvent::Technique(Technique::Graze) => Effect::Graze,
        GameEvent::Technique(Technique::EarlyDash) => Effect::EarlyDash,
        GameEvent::Swapped => Effect::Swap,
        GameEvent::Used(Talent::Dagger) => Effect::Dagger,
        GameEvent::Used(Talent::Pound) => Effect::Pound,
        GameEvent::Used(Talent::Glide) => Effect::Glide,
        GameEvent::Used(Talent::Leaf) => Effect::Leaf,
        GameEvent::Slammed => Effect::Slam,
        GameEvent::Bounced => Effect::Bounce,
        GameEvent::Struck => Effect::Strike,
        GameEvent::Swam => Effect::Swim,
        GameEvent::Broke(_) => Effect::Break,
        GameEvent::Lit(_) => Effect::Ignite,
        GameEvent::Cut(_) => Effect::Cut,
        GameEvent::Revealed(_) => Effect::Reveal,
        GameEvent::Marked(_) => Effect::Condition,
        GameEvent::Shot(_) => Effect::Shoot,
        GameEvent::Shattered(_) => Effect::Shatter,
        GameEvent::Entered(id) | GameEvent::Woke(id) => match level.object(id).kind {
            ObjectKind::Wind(_) => Effect::Wind,
            ObjectKind::Current(_) => Effect::Current,
            ObjectKind::Water(_) => Effect::Splash,
            ObjectKind::Faller(_) => Effect::Creak,
            ObjectKind::Saw(_) => Effect::Whirr,
            ObjectKind::Chaser(_) => Effect::Rumble,
            ObjectKind::Darkness => Effect::Dark,
            ObjectKind::Light(_) => Effect::Glow,
            _ => return None,
        },
        _ => return None,
    })
}

pub fn of_report(report: Report, battle: &Battle) -> Option<Effect> {
    let rules = battle.rules();
    Some(match report {
        Report::State { name: "victory", .. } if !rules[battle.arena().encounter()].can_flee => {
            Effect::Triumph
        }
        Report::State { name: "victory", .. } => Effect::Victory,
        Report::State { name: "lost", .. } => Effect::Defeat,
        Report::Used { skill, .. } if rules[skill].school == School::Attack => Effect::Roll,
        Report::Used { .. } => Effect::Spell,
        Report::WindsUp { .. } | Report::Transformed { .. } => Effect::WindUp,
        Report::Rolled { verdict: Verdict::Critical, .. } => Effect::Critical,
        Report::Rolled { verdict: Verdict::Failure | Verdict::Fumble, roller, target, .. }
            if roller != target =>
        {
            Effect::Miss
        }
        Report::Hurt { .. } | Report::Poisoned { .. } => Effect::Hit,
        Report::Healed { .. } | Report::Refreshed { .. } | Report::Cured { .. } => Effect::Heal,
        Report::Afflicted { .. } | Report::Dazed { .. } => Effect::Condition,
        Report::Fell { .. } => Effect::Fall,
        Report::Timed { is_defence: true, .. } => Effect::Parry,
        Report::Timed { .. } => Effect::Timed,
        Report::Pricked { .. } => Effect::Strike,
        Report::Exposed { .. } => Effect::Break,
        Report::Mended { .. } => Effect::Heal,
        Report::Regrew { .. } => Effect::Leaf,
        Report::Summoned { .. } => Effect::Join,
        Report::Fizzed { .. } => Effect::Ignite,
        _ => return None,
    })
}
