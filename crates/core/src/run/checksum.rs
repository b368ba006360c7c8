//! A fingerprint of all that a run has been through. It is FNV-1a, the same on every machine and in every build.

use crate::World;
use crate::battle::Party;

#[derive(Debug, Clone, Copy)]
pub struct Checksum(u64);

impl Default for Checksum {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Checksum {
    pub fn value(self) -> u64 {
        self.0
    }

    pub fn add(&mut self, world: &World, party: &Party) {
        let heroes =
            world.heroes().flat_map(|(_, hero)| [hero.feet(), hero.velocity()]).flat_map(|it| [it.x, it.y]);
        let members =
            party.members.iter().flat_map(|member| [member.health, member.mana, member.charge.into()]);
        // The bag's order follows that of keys in a file, which must not matter.
        let items: i64 = party.bag.iter().map(|(_, count)| i64::from(*count).pow(2)).sum();
        let counts = members.map(i64::from).chain([items]);
        let sums = [party.experience, party.coins, world.keys()].map(i64::from);
        let bytes = heroes.chain(counts).chain(sums).flat_map(i64::to_le_bytes);
        self.0 = bytes.fold(self.0, |sum, byte| (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3));
    }
}
