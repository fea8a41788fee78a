use std::{
    collections::BTreeMap,
    ops::{Index, IndexMut},
};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::conquest::Commander;

/// Some cards as their backs show them: how many of each deck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DeckCounts([u32; 5]);

impl DeckCounts {
    pub fn total(self) -> u32 {
        self.0.into_iter().sum()
    }

    /// The deck of each card.
    pub fn each(self) -> impl Iterator<Item = Commander> {
        self.iter().flat_map(|(deck, count)| std::iter::repeat_n(deck, count as usize))
    }

    /// Leaves out the decks with none.
    pub fn iter(self) -> impl Iterator<Item = (Commander, u32)> {
        Commander::ALL.into_iter().zip(self.0).filter(|&(_, count)| count > 0)
    }
}

impl Index<Commander> for DeckCounts {
    type Output = u32;

    fn index(&self, deck: Commander) -> &u32 {
        &self.0[deck as usize]
    }
}

impl IndexMut<Commander> for DeckCounts {
    fn index_mut(&mut self, deck: Commander) -> &mut u32 {
        &mut self.0[deck as usize]
    }
}

impl FromIterator<Commander> for DeckCounts {
    fn from_iter<I: IntoIterator<Item = Commander>>(decks: I) -> Self {
        let mut counts = DeckCounts::default();
        decks.into_iter().for_each(|deck| counts[deck] += 1);
        counts
    }
}

impl Serialize for DeckCounts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de> Deserialize<'de> for DeckCounts {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let counts = BTreeMap::<Commander, u32>::deserialize(deserializer)?;
        Ok(DeckCounts(Commander::ALL.map(|deck| counts.get(&deck).copied().unwrap_or_default())))
    }
}
