use serde::{Deserialize, Serialize};

use crate::conquest::{Commanders, Holding, Owner};

/// A territory as a viewer knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Fields", from = "Fields")]
pub enum Sighting {
    Clear(Holding),
    /// With its owner, if it has one and the fog is light.
    Fogged(Option<Owner>),
}

/// A holding's own, with null for what is hidden.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Fields {
    owner: Option<Owner>,
    units: Option<u32>,
    commanders: Option<Commanders>,
    space_base: Option<bool>,
    nuked: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    fogged: bool,
}

impl From<Sighting> for Fields {
    fn from(sighting: Sighting) -> Fields {
        match sighting {
            Sighting::Fogged(owner) => Fields { owner, fogged: true, ..Fields::default() },
            Sighting::Clear(Holding { owner, units, commanders, space_base, nuked }) => Fields {
                owner,
                units: Some(units),
                commanders: Some(commanders),
                space_base: Some(space_base),
                nuked,
                fogged: false,
            },
        }
    }
}

impl From<Fields> for Sighting {
    fn from(Fields { owner, units, commanders, space_base, nuked, .. }: Fields) -> Sighting {
        match (units, commanders, space_base) {
            (Some(units), Some(commanders), Some(space_base)) => {
                Sighting::Clear(Holding { owner, units, commanders, space_base, nuked })
            }
            _ => Sighting::Fogged(owner),
        }
    }
}
