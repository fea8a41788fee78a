//! The game's terms, for saying in each reader's language.

use super::{Aim, Commander, Face, Kind, Terrain};
use crate::{Phrase, phrase};

impl Commander {
    /// As in "your land commander" and "the land deck".
    pub fn wording(self) -> Phrase {
        match self {
            Commander::Diplomat => phrase!("term-diplomat"),
            Commander::Land => phrase!("term-land"),
            Commander::Naval => phrase!("term-naval"),
            Commander::Space => phrase!("term-space"),
            Commander::Nuclear => phrase!("term-nuclear"),
        }
    }
}

impl Terrain {
    /// As in "a lunar territory".
    pub fn wording(self) -> Phrase {
        match self {
            Terrain::Land => phrase!("term-terrain-land"),
            Terrain::Sea => phrase!("term-terrain-sea"),
            Terrain::Moon => phrase!("term-terrain-moon"),
        }
    }
}

impl Aim {
    pub fn wording(self) -> Phrase {
        match self {
            Aim::Nothing => phrase!("term-aim-nothing"),
            Aim::OwnTerritory => phrase!("term-aim-own-territory"),
            Aim::OwnTerritories => phrase!("term-aim-own-territories"),
            Aim::BaseSite => phrase!("term-aim-base-site"),
            Aim::Opponent => phrase!("term-aim-opponent"),
            Aim::Postings => phrase!("term-aim-postings"),
            Aim::EnemyTerritory => phrase!("term-aim-enemy-territory"),
            Aim::EnemyCommander => phrase!("term-aim-enemy-commander"),
        }
    }
}

impl Kind {
    /// The card's name.
    pub fn wording(self) -> Phrase {
        match self {
            Kind::Muster => phrase!("card-muster"),
            Kind::Reserves => phrase!("card-reserves"),
            Kind::Blackout => phrase!("card-blackout"),
            Kind::Prestige => phrase!("card-prestige"),
            Kind::SleeperCell => phrase!("card-sleeper-cell"),
            Kind::Reassignment => phrase!("card-reassignment"),
            Kind::Levy => phrase!("card-levy"),
            Kind::Disarmament => phrase!("card-disarmament"),
            Kind::Embassy => phrase!("card-embassy"),
            Kind::Airlift => phrase!("card-airlift"),
            Kind::Salvage => phrase!("card-salvage"),
            Kind::HeliumMine => phrase!("card-helium-mine"),
            Kind::DropPods => phrase!("card-drop-pods"),
            Kind::Decapitation => phrase!("card-decapitation"),
            Kind::ClusterStrike => phrase!("card-cluster-strike"),
            Kind::Missile => phrase!("card-missile"),
            Kind::Firestorm => phrase!("card-firestorm"),
            Kind::Doomsday => phrase!("card-doomsday"),
            Kind::Ambush => phrase!("card-ambush"),
            Kind::Minefield => phrase!("card-minefield"),
            Kind::HiddenBase => phrase!("card-hidden-base"),
            Kind::Truce => phrase!("card-truce"),
            Kind::Withdrawal => phrase!("card-withdrawal"),
        }
    }
}

impl Face {
    /// The card's sentence.
    pub fn wording(self) -> Phrase {
        let (amount, deck) = (self.amount(), self.deck().wording());
        let terrain = self.terrain().unwrap_or_default().wording();
        match self.kind() {
            Kind::Muster => phrase!("card-muster-text", amount = amount, terrain = terrain),
            Kind::Reserves => phrase!("card-reserves-text", amount = amount, terrain = terrain),
            Kind::Blackout => phrase!("card-blackout-text"),
            Kind::Prestige => phrase!("card-prestige-text", amount = amount, deck = deck),
            Kind::SleeperCell => phrase!("card-sleeper-cell-text", amount = amount, terrain = terrain),
            Kind::Reassignment => phrase!("card-reassignment-text"),
            Kind::Levy => phrase!("card-levy-text", amount = amount),
            Kind::Disarmament => phrase!("card-disarmament-text", amount = amount, own = amount / 2),
            Kind::Embassy => phrase!("card-embassy-text", terrain = terrain),
            Kind::Airlift => phrase!("card-airlift-text"),
            Kind::Salvage => phrase!("card-salvage-text", amount = amount),
            Kind::HeliumMine => phrase!("card-helium-mine-text", terrain = terrain, amount = amount),
            Kind::DropPods => phrase!("card-drop-pods-text", terrain = terrain),
            Kind::Decapitation => phrase!("card-decapitation-text", amount = amount),
            Kind::ClusterStrike => phrase!("card-cluster-strike-text", amount = amount, terrain = terrain),
            Kind::Missile => phrase!("card-missile-text", amount = amount, terrain = terrain),
            Kind::Firestorm => phrase!("card-firestorm-text", amount = amount, terrain = terrain),
            Kind::Doomsday => phrase!("card-doomsday-text", deck = deck),
            Kind::Ambush => phrase!("card-ambush-text", amount = amount, terrain = terrain),
            Kind::Minefield => phrase!("card-minefield-text", terrain = terrain),
            Kind::HiddenBase => phrase!("card-hidden-base-text", terrain = terrain),
            Kind::Truce => phrase!("card-truce-text"),
            Kind::Withdrawal => phrase!("card-withdrawal-text"),
        }
    }
}
