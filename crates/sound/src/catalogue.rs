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
        /// A jump takes the speed of a dash.
        LongJump = "long-jump",
        /// A low jump takes the speed of a slanting dash.
        Skim = "skim",
        /// A hero bounces off a wall in a dash.
        WallBounce = "wall-bounce",
        /// A jump takes a platform's speed.
        Lift = "lift",
        /// A quick jump keeps its speed.
        Hop = "hop",
        /// Speed comes back past a wall.
        Graze = "graze",
        /// A dash that waited goes off.
        EarlyDash = "early-dash",
        /// Another hero takes the lead.
        Swap = "swap",
        /// A dagger is thrown.
        Dagger = "dagger",
        /// A dagger hits.
        Strike = "strike",
        /// A pound begins.
        Pound = "pound",
        /// A pound meets the ground.
        Slam = "slam",
        /// A hero bounces off spikes, a monster or a friend.
        Bounce = "bounce",
        /// A glide begins.
        Glide = "glide",
        /// A leaf grows.
        Leaf = "leaf",
        /// A cracked block breaks.
        Break = "break",
        /// A brazier is lit.
        Ignite = "ignite",
        /// A rope is cut.
        Cut = "cut",
        /// A false wall fades.
        Reveal = "reveal",
        /// A hero comes into wind.
        Wind = "wind",
        /// A hero comes into a current.
        Current = "current",
        /// A hero comes into water.
        Splash = "splash",
        /// A hero makes a stroke.
        Swim = "swim",
        /// Something is about to fall.
        Creak = "creak",
        /// It hits the ground.
        Shatter = "shatter",
        /// A shooter fires.
        Shoot = "shoot",
        /// A saw comes close.
        Whirr = "whirr",
        /// A chaser or a flood wakes.
        Rumble = "rumble",
        /// A hero comes into the dark.
        Dark = "dark",
        /// A hero comes to a light.
        Glow = "glow",
        /// A beat on the way to a timed press.
        Beat = "beat",
        /// The moment for a timed press.
        Cue = "cue",
        /// A blow is well timed.
        Timed = "timed",
        /// A blow is met in time.
        Parry = "parry",
        /// A medal is won.
        Medal = "medal",
        /// The results count up.
        Tally = "tally",
        /// The frost melts.
        Thaw = "thaw",
        /// A boss is beaten.
        Triumph = "triumph",
    }
}

impl Effect {
    /// Its left and right samples at [`RATE`](crate::RATE), from silence to silence.
    pub fn render(self) -> Vec<[f32; 2]> {
        let score = built_in::score(self.name(), self.text());
        master::one_shot(mixer::mix(&score), score.loudness)
    }
}
