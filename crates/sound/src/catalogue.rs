//! The list of effects.

use crate::{built_in, master, mixer};

/// Declares an enum of sounds, each with its name and the score `sound/FOLDER/NAME.score`.
macro_rules! sounds {
    ($(#[$doc:meta])* $kind:ident in $folder:literal {
        $($(#[$sound_doc:meta])* $sound:ident = $name:literal,)*
    }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $kind {
            $($(#[$sound_doc])* $sound,)*
        }

        impl $kind {
            /// Every one, in the order of declaration.
            pub const ALL: [Self; [$($name),*].len()] = [$(Self::$sound),*];

            /// Its name in kebab case, which is also that of its score.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$sound => $name,)*
                }
            }

            /// The text of its score.
            pub(crate) fn text(self) -> &'static str {
                match self {
                    $(Self::$sound => include_str!(concat!(env!("SOUND"), "/", $folder, "/", $name, ".score")),)*
                }
            }
        }
    };
}

pub(crate) use sounds;

sounds! {
    /// A short sound, played once.
    Effect in "effects" {
        /// A hero leaves the ground.
        Jump = "jump",
        /// A hero kicks off a wall.
        WallJump = "wall-jump",
        /// A hero dashes.
        Dash = "dash",
        /// A hero touches the ground.
        Land = "land",
        /// A hero dies in a level.
        Death = "death",
        /// A hero comes back.
        Respawn = "respawn",
        /// A checkpoint lights up.
        Checkpoint = "checkpoint",
        /// A level's exit is reached.
        Exit = "exit",
        /// A spring throws a hero.
        Spring = "spring",
        /// A block gives way.
        Crumble = "crumble",
        /// A dash is given back.
        Refill = "refill",
        /// A switch is thrown.
        Switch = "switch",
        /// A key is picked up.
        Key = "key",
        /// A locked door opens.
        Unlock = "unlock",
        /// A chest opens.
        Chest = "chest",
        /// A coin is picked up.
        Coin = "coin",
        /// A gem is picked up.
        Gem = "gem",
        /// Another player arrives.
        Join = "join",
        /// A battle begins.
        Encounter = "encounter",
        /// The die rolls.
        Roll = "roll",
        /// A blow lands.
        Hit = "hit",
        /// A critical blow lands.
        Critical = "critical",
        /// A blow misses.
        Miss = "miss",
        /// A spell is cast.
        Spell = "spell",
        /// A fighter is healed.
        Heal = "heal",
        /// A fighter gains a condition.
        Condition = "condition",
        /// An enemy gathers a great blow.
        WindUp = "wind-up",
        /// A fighter falls.
        Fall = "fall",
        /// A battle is won.
        Victory = "victory",
        /// A battle is lost.
        Defeat = "defeat",
        /// A menu's cursor moves.
        Move = "move",
        /// A menu's item is chosen.
        Confirm = "confirm",
        /// A menu is left.
        Back = "back",
        /// A menu's item cannot be chosen.
        Refuse = "refuse",
        /// Something is bought.
        Buy = "buy",
    }
}

impl Effect {
    /// Its left and right samples at [`RATE`](crate::RATE), from silence to silence.
    pub fn render(self) -> Vec<[f32; 2]> {
        let score = built_in::score(self.name(), self.text());
        master::one_shot(mixer::mix(&score), score.loudness)
    }
}
