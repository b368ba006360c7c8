//! A ledge that carries the hero.

use super::{Behaviour, Site, Solidity};
use crate::World;

pub struct Platform;

impl Behaviour for Platform {
    fn solidity(&self, _: Site<'_>, _: &World) -> Solidity {
        Solidity::Ledge
    }

    fn phase(&self, site: Site<'_>, world: &World) -> Option<u32> {
        site.phase_of_trip(world)
    }
}
