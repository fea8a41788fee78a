//! Every card's figures and words. The rules, the card faces and the rule book all read them here.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::conquest::{
    Commander::{self, Diplomat, Naval, Nuclear, Space},
    Terrain,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "title_case")]
pub enum Kind {
    Muster,
    Reserves,
    Blackout,
    Prestige,
    SleeperCell,
    Reassignment,
    Levy,
    Disarmament,
    Embassy,
    Airlift,
    Salvage,
    HeliumMine,
    DropPods,
    Decapitation,
    ClusterStrike,
    Missile,
    Firestorm,
    Doomsday,
    Ambush,
    Minefield,
    HiddenBase,
    Truce,
    Withdrawal,
}

pub(super) struct Design {
    pub kind: Kind,
    pub deck: Commander,
    /// Where it acts, if not everywhere.
    pub terrain: Option<Terrain>,
    pub copies: u32,
    pub cost: u32,
    /// The figure in its sentence.
    pub amount: u32,
}

const LAND: Option<Terrain> = Some(Terrain::Land);
const SEA: Option<Terrain> = Some(Terrain::Sea);
const MOON: Option<Terrain> = Some(Terrain::Moon);

const fn row(deck: Commander, kind: Kind, terrain: Option<Terrain>, copies: u32, cost: u32, amount: u32) -> Design {
    Design { kind, deck, terrain, copies, cost, amount }
}

/// A deck is shuffled from this order, so changing it changes what every seed deals.
#[rustfmt::skip]
pub(super) const DESIGNS: &[Design] = {
    use {Commander::Land, Kind::*};
    &[
        //  deck      card           terrain copies cost amount
        row(Diplomat, Reassignment,  None,   2,     0,   0),
        row(Diplomat, Levy,          None,   2,     0,   1),
        row(Diplomat, Disarmament,   None,   2,     2,   4),
        row(Diplomat, Embassy,       LAND,   3,     1,   0),
        row(Diplomat, Airlift,       None,   3,     0,   0),
        row(Diplomat, Truce,         None,   2,     2,   0),
        row(Diplomat, Withdrawal,    None,   2,     0,   0),
        row(Diplomat, Prestige,      None,   4,     0,   3),

        row(Land,     Muster,        LAND,   3,     1,   3),
        row(Land,     Reserves,      LAND,   3,     0,   3),
        row(Land,     Blackout,      None,   2,     0,   0),
        row(Land,     SleeperCell,   LAND,   3,     0,   5),
        row(Land,     Ambush,        LAND,   5,     0,   3),
        row(Land,     Minefield,     LAND,   1,     3,   0),
        row(Land,     HiddenBase,    LAND,   1,     0,   0),
        row(Land,     Prestige,      None,   2,     0,   3),

        row(Naval,    Muster,        SEA,    3,     1,   3),
        row(Naval,    Reserves,      SEA,    2,     0,   3),
        row(Naval,    Blackout,      None,   2,     0,   0),
        row(Naval,    Salvage,       SEA,    5,     0,   4),
        row(Naval,    Ambush,        SEA,    5,     0,   3),
        row(Naval,    Minefield,     SEA,    1,     3,   0),
        row(Naval,    Prestige,      None,   2,     0,   3),

        row(Space,    Muster,        MOON,   3,     1,   3),
        row(Space,    Reserves,      MOON,   3,     0,   3),
        row(Space,    Blackout,      None,   2,     0,   0),
        row(Space,    HeliumMine,    MOON,   1,     1,   7),
        row(Space,    DropPods,      LAND,   3,     0,   0),
        row(Space,    Ambush,        MOON,   4,     0,   3),
        row(Space,    Minefield,     MOON,   2,     2,   0),
        row(Space,    Prestige,      None,   2,     0,   3),

        row(Nuclear,  Decapitation,  None,   3,     1,   3),
        row(Nuclear,  ClusterStrike, LAND,   3,     1,   3),
        row(Nuclear,  ClusterStrike, SEA,    2,     1,   2),
        row(Nuclear,  ClusterStrike, MOON,   2,     1,   2),
        row(Nuclear,  Missile,       LAND,   2,     2,   6),
        row(Nuclear,  Missile,       SEA,    2,     2,   6),
        row(Nuclear,  Missile,       MOON,   2,     2,   6),
        row(Nuclear,  Firestorm,     LAND,   1,     3,   1),
        row(Nuclear,  Firestorm,     SEA,    1,     3,   1),
        row(Nuclear,  Firestorm,     MOON,   1,     3,   1),
        row(Nuclear,  Doomsday,      None,   1,     4,   0),
        // The nuclear deck of the standard rules. No row may differ from one above in its amount alone, since a card
        // is stored without that.
        row(Nuclear,  Decapitation,  None,   3,     0,   3),
        row(Nuclear,  ClusterStrike, LAND,   3,     0,   3),
        row(Nuclear,  ClusterStrike, SEA,    1,     0,   2),
        row(Nuclear,  ClusterStrike, MOON,   1,     0,   2),
        row(Nuclear,  Missile,       LAND,   4,     0,   6),
        row(Nuclear,  Missile,       SEA,    2,     0,   6),
        row(Nuclear,  Missile,       MOON,   2,     0,   6),
        row(Nuclear,  Prestige,      None,   4,     0,   3),
    ]
};
/// How many rows the classic rules have.
pub(super) const CLASSIC_ROWS: u8 = 42;

impl Design {
    pub fn sentence(&self) -> String {
        let Design { deck, amount, .. } = self;
        let terrain = self.terrain.map(|terrain| terrain.to_string()).unwrap_or_default();
        match self.kind {
            Kind::Muster => format!("Add {amount} units to one of your {terrain} territories."),
            Kind::Reserves => format!("Add a unit to each of up to {amount} of your {terrain} territories."),
            Kind::Blackout => "Switch off one opponent’s traps for this turn.".to_owned(),
            Kind::Prestige => format!("Keep it to score {amount} points at the end, if your {deck} commander lives."),
            Kind::SleeperCell => format!("{amount} units hide in a random {terrain} territory until you hold it."),
            Kind::Reassignment => "Send any of your commanders to other territories of yours.".to_owned(),
            Kind::Levy => format!("Every opponent pays you {amount} energy, if they can."),
            Kind::Disarmament => {
                format!("From the largest stacks, disband {amount} units per opponent and {} of yours.", amount / 2)
            }
            Kind::Embassy => format!("Build a base in one of your {terrain} territories."),
            Kind::Airlift => "Fortify one extra time this turn.".to_owned(),
            Kind::Salvage => format!("End this turn holding a randomly named {terrain} to gain {amount} energy."),
            Kind::HeliumMine => format!("End this turn ruling a {terrain} region to gain {amount} energy."),
            Kind::DropPods => format!("This turn, you may attack one random {terrain} territory from the Moon."),
            Kind::Decapitation => format!("Roll {amount} or more on a d8 to kill an enemy commander that you pick."),
            Kind::ClusterStrike => format!("Kill half the enemy pieces in {amount} random {terrain} territories."),
            Kind::Missile => format!("Roll a d{amount} and kill that many pieces in an enemy {terrain} territory."),
            Kind::Firestorm => {
                format!("Kill {amount} piece in each territory of a random {terrain} region, even yours.")
            }
            Kind::Doomsday => format!("For the rest of this turn, your {deck} cards are free."),
            Kind::Ambush => format!("{amount} units join the defence of an attacked {terrain} territory."),
            Kind::Minefield => format!("Whoever attacks a {terrain} territory first loses half their stack."),
            Kind::HiddenBase => format!("An attacked {terrain} territory gains a base before the dice roll."),
            Kind::Truce => "Stop an attack, and that player’s attacks on you for their turn.".to_owned(),
            Kind::Withdrawal => "Attacked pieces escape to your strongest other territory.".to_owned(),
        }
    }
}

/// How a card is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Played(Aim),
    Trap,
    Kept,
}

/// What the player of a card must choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Aim {
    #[strum(to_string = "nothing")]
    Nothing,
    #[strum(to_string = "one of your territories")]
    OwnTerritory,
    #[strum(to_string = "some of your territories")]
    OwnTerritories,
    #[strum(to_string = "a site for the base")]
    BaseSite,
    #[strum(to_string = "an opponent")]
    Opponent,
    #[strum(to_string = "your commanders and where they go")]
    Postings,
    #[strum(to_string = "an enemy territory")]
    EnemyTerritory,
    #[strum(to_string = "an enemy commander and its territory")]
    EnemyCommander,
}

impl Kind {
    pub fn role(self) -> Role {
        use Kind::*;
        match self {
            Muster => Role::Played(Aim::OwnTerritory),
            Reserves => Role::Played(Aim::OwnTerritories),
            Embassy => Role::Played(Aim::BaseSite),
            Blackout => Role::Played(Aim::Opponent),
            Reassignment => Role::Played(Aim::Postings),
            Missile => Role::Played(Aim::EnemyTerritory),
            Decapitation => Role::Played(Aim::EnemyCommander),
            SleeperCell | Levy | Disarmament | Airlift | Salvage | HeliumMine | DropPods | ClusterStrike
            | Firestorm | Doomsday => Role::Played(Aim::Nothing),
            Ambush | Minefield | HiddenBase | Truce | Withdrawal => Role::Trap,
            Prestige => Role::Kept,
        }
    }
}
