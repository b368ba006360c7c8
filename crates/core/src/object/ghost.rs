//! A hero of no substance, who shows a move.

use super::Behaviour;
use crate::Inputs;

/// What it does from where it stands, each with for how many steps.
///
/// The rules leave playing it to whoever draws the level.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ghost(pub Vec<(Inputs, u16)>);

impl Behaviour for Ghost {}
