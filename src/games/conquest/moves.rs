//! What a player can ask for, before the rules have checked it.

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::{Area, CardId, Commander, Commanders, Force, Phase, Targets, TerritoryId};
use crate::{Level, Seat, room::Version};

/// Declares each kind of move as an enum of its own, and [`Move`] as the one flat list of them that the API has.
macro_rules! moves {
    ($($(#[$about:meta])* $kind:ident {
        $($(#[$doc:meta])* $name:ident { $($(#[$wire:meta])* $field:ident: $type:ty),* })*
    })*) => {
        /// A move of any kind, as it crosses the wire.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, VariantNames)]
        #[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
        #[serde(rename_all = "snake_case", rename_all_fields = "camelCase")]
        #[strum(serialize_all = "snake_case")]
        pub enum Move {
            $($($(#[$doc])* $name { $($(#[$wire])* $field: $type),* },)*)*
        }

        pub(super) enum Kind {
            $($kind($kind),)*
        }

        impl Move {
            pub(super) fn into_kind(self) -> Kind {
                match self {
                    $($(Move::$name { $($field),* } => Kind::$kind($kind::$name { $($field),* }),)*)*
                }
            }
        }

        $(
            $(#[$about])*
            #[derive(Clone, Debug, PartialEq, Eq)]
            pub enum $kind {
                $($(#[$doc])* $name { $($field: $type),* },)*
            }

            impl From<$kind> for Move {
                fn from(chosen: $kind) -> Move {
                    match chosen {
                        $($kind::$name { $($field),* } => Move::$name { $($field),* },)*
                    }
                }
            }
        )*
    };
}

moves! {
    /// A move on the board, which `phases` decides. Bots make no other kind.
    Play {
        PlaceUnit { territory_id: TerritoryId, #[serde(default = "one")] count: u32 }
        PlaceCommander { territory_id: TerritoryId, commander_type: Commander }
        PlaceSpaceBase { territory_id: TerritoryId }
        AutoPlace {}
        SubmitBid { bid_amount: u32, year: Option<u32> }
        ChoosePlace { place: u32 }
        BuyCards { decks: Vec<Commander> }
        PlayCard { card_id: CardId, #[serde(flatten)] targets: Targets }
        SetTrap { card_id: CardId, territory_id: Option<TerritoryId> }
        SetTrapAcross { card_id: CardId, territory_ids: Vec<TerritoryId> }
        AttackTerritory {
            from_id: TerritoryId,
            to_id: TerritoryId,
            units: u32,
            #[serde(default)] commanders: Commanders,
            #[serde(default)] rolls: Rolls
        }
        Advance { units: u32, #[serde(default)] commanders: Commanders }
        FortifyTerritory {
            from_id: TerritoryId,
            to_id: TerritoryId,
            units: u32,
            #[serde(default)] commanders: Commanders
        }
        EndPhase { phase: Phase }
    }

    /// A move about the conduct of the game, which `procedure` decides.
    ProceduralMove {
        Undo {}
        RewindToAction { action_index: Version }
        /// With no count, as many as last time.
        RestartGameWithNuking { nuke_count: Option<u32> }
        Answer { agree: bool }
        Resign {}
        HandToBot { seat: Seat }
        TakeBackSeat {}
        ProposeStandIn { seat: Seat }
        ProposeClock { turn_seconds: Option<u32> }
        ProposeLastYear {}
        SetTeam { seat: Seat, team: u32 }
        /// With bots of this level added, where there are fewer than humans.
        HumansAgainstBots { #[serde(default)] level: Level }
    }
}

fn one() -> u32 {
    1
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Rolls {
    #[default]
    One,
    /// Until the target falls or the force is gone.
    All,
}

impl Play {
    /// Every territory that it names.
    pub fn territories(&self) -> Area {
        match *self {
            Play::PlaceUnit { territory_id, .. }
            | Play::PlaceCommander { territory_id, .. }
            | Play::PlaceSpaceBase { territory_id } => Area::of(territory_id),
            Play::PlayCard { ref targets, .. } => targets.sites().collect(),
            Play::SetTrap { territory_id, .. } => territory_id.into_iter().collect(),
            Play::SetTrapAcross { ref territory_ids, .. } => territory_ids.iter().copied().collect(),
            Play::AttackTerritory { from_id, to_id, .. } | Play::FortifyTerritory { from_id, to_id, .. } => {
                Area::of(from_id) | Area::of(to_id)
            }
            Play::AutoPlace {}
            | Play::SubmitBid { .. }
            | Play::ChoosePlace { .. }
            | Play::BuyCards { .. }
            | Play::Advance { .. }
            | Play::EndPhase { .. } => Area::NOWHERE,
        }
    }

    pub fn attack(from_id: TerritoryId, to_id: TerritoryId, Force { units, commanders }: Force, rolls: Rolls) -> Play {
        Play::AttackTerritory { from_id, to_id, units, commanders, rolls }
    }

    pub fn advance(Force { units, commanders }: Force) -> Play {
        Play::Advance { units, commanders }
    }

    pub fn fortify(from_id: TerritoryId, to_id: TerritoryId, Force { units, commanders }: Force) -> Play {
        Play::FortifyTerritory { from_id, to_id, units, commanders }
    }
}

impl Move {
    pub fn into_play(self) -> Option<Play> {
        if let Kind::Play(play) = self.into_kind() { Some(play) } else { None }
    }

    pub fn is_procedural(&self) -> bool {
        self.clone().into_play().is_none()
    }

    pub fn attack(from_id: TerritoryId, to_id: TerritoryId, force: Force, rolls: Rolls) -> Move {
        Play::attack(from_id, to_id, force, rolls).into()
    }

    pub fn advance(force: Force) -> Move {
        Play::advance(force).into()
    }

    pub fn fortify(from_id: TerritoryId, to_id: TerritoryId, force: Force) -> Move {
        Play::fortify(from_id, to_id, force).into()
    }
}
