use std::ops::{AddAssign, Sub, SubAssign};

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use strum::Display;

/// Declared in the order in which they die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Display)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Commander {
    Diplomat,
    Land,
    Naval,
    Space,
    Nuclear,
}

impl Commander {
    pub const ALL: [Commander; 5] = [Self::Diplomat, Self::Land, Self::Naval, Self::Space, Self::Nuclear];
}

/// A set of commanders, which iterates in the order in which they die.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Commanders(u8);

impl Commanders {
    pub fn contains(self, commander: Commander) -> bool {
        self.0 & Self::bit(commander) != 0
    }

    pub fn set(&mut self, commander: Commander, present: bool) {
        self.0 = if present { self.0 | Self::bit(commander) } else { self.0 & !Self::bit(commander) };
    }

    pub fn iter(self) -> impl Iterator<Item = Commander> {
        Commander::ALL.into_iter().filter(move |&commander| self.contains(commander))
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn union(self, others: Commanders) -> Commanders {
        Commanders(self.0 | others.0)
    }

    pub fn without(self, others: Commanders) -> Commanders {
        Commanders(self.0 & !others.0)
    }

    fn bit(commander: Commander) -> u8 {
        1 << commander as u8
    }
}

impl FromIterator<Commander> for Commanders {
    fn from_iter<I: IntoIterator<Item = Commander>>(commanders: I) -> Self {
        let mut all = Commanders::default();
        commanders.into_iter().for_each(|commander| all.set(commander, true));
        all
    }
}

impl Serialize for Commanders {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Commanders {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(Commanders::from_iter)
    }
}

/// Some pieces: units and commanders.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Force {
    pub units: u32,
    pub commanders: Commanders,
}

impl Force {
    pub fn of_units(units: u32) -> Force {
        Force { units, commanders: Commanders::default() }
    }

    pub fn of_commander(commander: Commander) -> Force {
        Force { units: 0, commanders: Commanders::from_iter([commander]) }
    }

    pub fn pieces(self) -> u32 {
        self.units.saturating_add(self.commanders.count())
    }

    /// The first `count` pieces to die: units, then commanders.
    pub fn casualties(self, count: u32) -> Force {
        let units = count.min(self.units);
        Force { units, commanders: self.commanders.iter().take((count - units) as usize).collect() }
    }

    /// The last `count` pieces to die.
    pub fn strongest(self, count: u32) -> Force {
        self - self.casualties(self.pieces().saturating_sub(count))
    }

    /// The most that can march out and leave a piece behind.
    pub fn all_but_one(self) -> Force {
        self - self.casualties(1)
    }
}

impl AddAssign for Force {
    fn add_assign(&mut self, more: Force) {
        self.units += more.units;
        self.commanders = self.commanders.union(more.commanders);
    }
}

impl SubAssign for Force {
    fn sub_assign(&mut self, part: Force) {
        self.units -= part.units;
        self.commanders = self.commanders.without(part.commanders);
    }
}

impl Sub for Force {
    type Output = Force;

    fn sub(mut self, part: Force) -> Force {
        self -= part;
        self
    }
}
