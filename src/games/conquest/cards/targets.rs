use serde::{Deserialize, Serialize};

use crate::{
    Seat,
    conquest::{Commander, TerritoryId},
};

/// What a player aims a card at, before the rules have checked it. Each card reads the fields that
/// its [`Aim`](super::Aim) calls for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase", default)]
pub struct Targets {
    pub territory_id: Option<TerritoryId>,
    pub territory_ids: Vec<TerritoryId>,
    pub target_seat: Option<Seat>,
    pub commander_type: Option<Commander>,
    pub postings: Vec<Posting>,
}

/// Where a commander is sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Posting {
    pub commander_type: Commander,
    pub territory_id: TerritoryId,
}

impl Targets {
    /// Every territory that they name.
    pub fn sites(&self) -> impl Iterator<Item = TerritoryId> {
        let destinations = self.postings.iter().map(|posting| posting.territory_id);
        self.territory_id.into_iter().chain(self.territory_ids.iter().copied()).chain(destinations)
    }

    pub fn territory(id: TerritoryId) -> Targets {
        Targets { territory_id: Some(id), ..Targets::default() }
    }

    pub fn territories(ids: impl IntoIterator<Item = TerritoryId>) -> Targets {
        Targets { territory_ids: ids.into_iter().collect(), ..Targets::default() }
    }

    pub fn opponent(seat: Seat) -> Targets {
        Targets { target_seat: Some(seat), ..Targets::default() }
    }

    pub fn commander(commander: Commander, at: TerritoryId) -> Targets {
        Targets { commander_type: Some(commander), ..Targets::territory(at) }
    }

    pub fn postings(postings: impl IntoIterator<Item = (Commander, TerritoryId)>) -> Targets {
        let posting = |(commander_type, territory_id)| Posting { commander_type, territory_id };
        Targets { postings: postings.into_iter().map(posting).collect(), ..Targets::default() }
    }
}
