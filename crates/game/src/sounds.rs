//! What should be heard. The game names sounds, and the binary plays them.

use gambade_content::Theme;
use gambade_core::Happening;
use gambade_core::battle::{Report, Rules, School, Verdict};
use gambade_sound::{Effect, Tune};

/// What one tick asks of the sound device.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sounds {
    /// To start now, each once.
    pub effects: Vec<Effect>,
    /// To loop.
    pub tune: Tune,
    /// In percent.
    pub effects_volume: u32,
    /// In percent.
    pub music_volume: u32,
}

pub fn of_theme(theme: Theme) -> Tune {
    match theme {
        Theme::Meadow => Tune::Meadow,
        Theme::Cavern => Tune::Cavern,
        Theme::Citadel => Tune::Citadel,
    }
}

pub fn of_happening(happening: Happening) -> Option<Effect> {
    Some(match happening {
        Happening::Jumped => Effect::Jump,
        Happening::WallJumped => Effect::WallJump,
        Happening::Dashed => Effect::Dash,
        Happening::Landed => Effect::Land,
        Happening::Died => Effect::Death,
        Happening::Respawned | Happening::Rejoined => Effect::Respawn,
        Happening::Checkpoint(_) => Effect::Checkpoint,
        Happening::Rested(_) => Effect::Heal,
        Happening::Exited => Effect::Exit,
        Happening::Sprang(_) => Effect::Spring,
        Happening::Crumbled(_) => Effect::Crumble,
        Happening::Refilled(_) => Effect::Refill,
        Happening::Switched(_) => Effect::Switch,
        Happening::TookKey(_) => Effect::Key,
        Happening::Unlocked(_) => Effect::Unlock,
        Happening::Opened(_) => Effect::Chest,
        Happening::TookCoin(_) => Effect::Coin,
        Happening::TookGem(_) => Effect::Gem,
        Happening::Met(..) => Effect::Encounter,
        _ => return None,
    })
}

pub fn of_report(report: Report, rules: &Rules) -> Option<Effect> {
    Some(match report {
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
        _ => return None,
    })
}
