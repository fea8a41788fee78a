//! The ids that callers have given their actions, so that a repeat is known without asking the store.

use std::{collections::HashMap, hash::BuildHasher};

use parlor_games::room::{PlayerId, Version};
use parlor_protocol::Problem;

const LONGEST: usize = 128;

pub fn check(id: Option<&str>) -> Result<(), Problem> {
    if id.is_some_and(|id| id.len() > LONGEST || id.contains('\0')) {
        return Err(Problem::malformed(format_args!("an action's id can have {LONGEST} bytes at most, and no NUL")));
    }
    Ok(())
}

/// Keeps 64 bits of each id, hashed under a key that no caller knows.
#[derive(Default)]
pub struct ActionIds(HashMap<u64, Version>);

impl ActionIds {
    pub fn note(&mut self, player: PlayerId, id: &str, version: Version) {
        self.0.insert(self.digest(player, id), version);
    }

    pub fn version_of(&self, player: PlayerId, id: &str) -> Option<Version> {
        self.0.get(&self.digest(player, id)).copied()
    }

    pub fn forget_before(&mut self, version: Version) {
        self.0.retain(|_, noted| *noted >= version);
    }

    fn digest(&self, player: PlayerId, id: &str) -> u64 {
        self.0.hasher().hash_one((player, id))
    }
}
