//! FNV-1a, and the checksum of a run that saves hold, which is the same on every machine and in every build.

use std::hash::Hasher;

use crate::World;
use crate::battle::Party;

#[derive(Debug, Clone, Copy)]
pub struct Checksum(u64);

impl Default for Checksum {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Hasher for Checksum {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    /// Lengths and variants are hashed as this type, whose size differs between machines.
    fn write_usize(&mut self, number: usize) {
        self.write_u64(number as u64);
    }
}

impl Checksum {
    pub fn add(&mut self, world: &World, party: &Party) {
        let heroes =
            world.heroes().flat_map(|(_, hero)| [hero.feet(), hero.velocity()]).flat_map(|it| [it.x, it.y]);
        let members =
            party.members.iter().flat_map(|member| [member.health, member.mana, member.charge.into()]);
        // The bag's order follows that of keys in a file, which must not matter.
        let items: i64 = party.bag.iter().map(|(_, count)| i64::from(*count).pow(2)).sum();
        let counts = members.map(i64::from).chain([items]);
        let sums = [party.experience, party.coins, world.keys()].map(i64::from);
        for number in heroes.chain(counts).chain(sums) {
            self.write(&number.to_le_bytes());
        }
    }
}
