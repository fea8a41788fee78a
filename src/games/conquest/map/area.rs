//! Sets of territories, which a search can combine in a few instructions.

use std::{
    array, fmt,
    ops::{BitAnd, BitOr, Sub},
};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{TerritoryId, ids::IDS};

const WORDS: usize = IDS.div_ceil(64);

#[derive(Clone, Copy, Default, Eq)]
pub struct Area([u64; WORDS]);

impl Area {
    pub const NOWHERE: Area = Area([0; WORDS]);

    pub fn of(TerritoryId(number): TerritoryId) -> Area {
        Area(array::from_fn(|word| u64::from(word == usize::from(number / 64)) << (number % 64)))
    }

    pub fn has(self, TerritoryId(number): TerritoryId) -> bool {
        self.0[usize::from(number / 64)] >> (number % 64) & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn size(self) -> u32 {
        self.0.into_iter().filter(|&word| word != 0).map(u64::count_ones).sum()
    }

    pub fn pop(&mut self) -> Option<TerritoryId> {
        let (word, bits) = self.0.iter_mut().enumerate().find(|(_, bits)| **bits != 0)?;
        let bit = bits.trailing_zeros();
        *bits &= *bits - 1;
        Some(TerritoryId(word as u16 * 64 + bit as u16))
    }

    pub fn iter(mut self) -> impl Iterator<Item = TerritoryId> {
        std::iter::from_fn(move || self.pop())
    }
}

/// A derived one would call `memcmp`, which took a third of a bot's time.
impl PartialEq for Area {
    fn eq(&self, other: &Area) -> bool {
        Area(array::from_fn(|word| self.0[word] ^ other.0[word])).is_empty()
    }
}

impl FromIterator<TerritoryId> for Area {
    fn from_iter<I: IntoIterator<Item = TerritoryId>>(ids: I) -> Area {
        let mut area = Area::NOWHERE;
        ids.into_iter().for_each(|TerritoryId(number)| area.0[usize::from(number / 64)] |= 1 << (number % 64));
        area
    }
}

impl BitOr for Area {
    type Output = Area;

    fn bitor(self, other: Area) -> Area {
        Area(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for Area {
    type Output = Area;

    fn bitand(self, other: Area) -> Area {
        Area(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl Sub for Area {
    type Output = Area;

    fn sub(self, other: Area) -> Area {
        Area(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl fmt::Debug for Area {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl Serialize for Area {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Area {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(Area::from_iter)
    }
}
