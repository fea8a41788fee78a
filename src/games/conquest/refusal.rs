use strum::IntoStaticStr;
use thiserror::Error;

use super::{Aim, Commander, MAX_BASES, MAX_NUKES, MAX_PURCHASE, Map, SEATS, TEAMS, Terrain, TerritoryId};
use crate::{Fault, Reason, room::Version};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    #[error("A game has 0 to {MAX_NUKES} nuked territories.")]
    TooManyNukes,
    #[error("A turn can have 5 seconds to 7 days, or no clock.")]
    BadTurnSeconds,
    #[error("Once the game has started, only the bots' pace can change.")]
    SettingsFixed,
    #[error("Conquest needs at least 2 players. Invite a friend or add a bot.")]
    TooFewPlayers,
    #[error("The game has already started.")]
    AlreadyStarted,
    #[error("The game has not started yet.")]
    NotStarted,
    #[error("The game is over.")]
    GameOver,
    #[error("You are out of this game.")]
    Eliminated,
    #[error("It is not your turn.")]
    NotYourTurn,
    #[error("You cannot do that in this phase.")]
    WrongPhase,
    #[error("Place all your units first.")]
    UnitsLeftToPlace,
    #[error("Choose at least one piece.")]
    ZeroCount,
    #[error("{}", self.sentence(Map::world()))]
    NotYourTerritory(TerritoryId),
    #[error("You can place only {0} now.")]
    TooManyUnits(u32),
    #[error("It is time to place your {0} commander.")]
    WrongCommander(Commander),
    #[error("You already have a {0} commander.")]
    CommanderInPlay(Commander),
    #[error("That takes {needed} energy, and you have {available}.")]
    NotEnoughEnergy { needed: u32, available: u32 },
    #[error("A base must stand on land.")]
    BaseNeedsLand,
    #[error("{}", self.sentence(Map::world()))]
    BaseExists(TerritoryId),
    #[error("You can have only {MAX_BASES} bases.")]
    TooManyBases,
    #[error("Your bid is already sealed.")]
    AlreadyBid,
    #[error("That bid was for another year. This is year {0}.")]
    WrongYear(u8),
    #[error("This year's order has only {0} places.")]
    NoSuchPlace(u32),
    #[error("That place is taken.")]
    PlaceTaken,
    #[error("A purchase is 1 to {MAX_PURCHASE} cards.")]
    PurchaseSize,
    #[error("You have already bought cards this turn.")]
    AlreadyBought,
    #[error("You have no {0} commander.")]
    NoCommander(Commander),
    #[error("The {0} deck is empty.")]
    DeckEmpty(Commander),
    #[error("The {deck} deck has only {left} left.")]
    DeckTooSmall { deck: Commander, left: u32 },
    #[error("That card is not in your hand.")]
    CardNotHeld,
    #[error("Prestige is never played. It scores at the end.")]
    NeverPlayed,
    #[error("That card is a trap: set it, and it fires by itself.")]
    TrapMustBeSet,
    #[error("That card is not a trap.")]
    NotATrap,
    #[error("To play that card, choose {0}.")]
    TargetMissing(Aim),
    #[error("There is nothing to aim it at.")]
    NoTarget,
    #[error("That card takes {0} territories at most.")]
    TooManyTargets(u32),
    #[error("Choose each target only once.")]
    RepeatedTarget,
    #[error("{}", self.sentence(Map::world()))]
    WrongTerrain(TerritoryId, Terrain),
    #[error("{}", self.sentence(Map::world()))]
    NobodyThere(TerritoryId),
    #[error("{}", self.sentence(Map::world()))]
    CommanderNotThere(TerritoryId),
    #[error("{}", self.sentence(Map::world()))]
    AlreadyThere(Commander, TerritoryId),
    #[error("Choose an opponent who is still in the game.")]
    NotAnOpponent,
    #[error("{}", self.sentence(Map::world()))]
    UnderTruce(TerritoryId),
    #[error("{}", self.sentence(Map::world()))]
    OwnTerritory(TerritoryId),
    #[error("{}", self.sentence(Map::world()))]
    Nuked(TerritoryId),
    #[error("{}", self.sentence(Map::world()))]
    NotAdjacent(TerritoryId, TerritoryId),
    #[error("The Moon is reached from a base, at one of its landing sites.")]
    NoRouteToMoon,
    #[error("You need a {0} commander to attack there.")]
    CommanderNeeded(Commander),
    #[error("{}", self.sentence(Map::world()))]
    PiecesMissing(TerritoryId),
    #[error("{}", self.sentence(Map::world()))]
    MustLeavePiece(TerritoryId),
    #[error("You can advance only straight after a conquest.")]
    NoAdvance,
    #[error("{}", self.sentence(Map::world()))]
    NotConnected(TerritoryId, TerritoryId),
    #[error("There is nothing to undo. Dice, cards, bids and the end of a turn cannot be taken back.")]
    NothingToUndo,
    #[error("This room's actions are numbered 0 to {0}.")]
    NoSuchAction(Version),
    #[error("A game cannot be rewound past its start, which was action {0}.")]
    BeforeTheStart(Version),
    #[error("Another proposal is still waiting for answers.")]
    ProposalOpen,
    #[error("You have made one proposal in this turn. You can make another in the next.")]
    AlreadyProposed,
    #[error("You have taken your seat back once in this turn, so the bot finishes it.")]
    AlreadyReturned,
    #[error("You are invited to this game. Accept first.")]
    NotAccepted,
    #[error("Nothing is being proposed.")]
    NoProposal,
    #[error("This proposal is not waiting for your answer.")]
    NotAsked,
    #[error("You have resigned from this game.")]
    Resigned,
    #[error("A bot is playing your seat. Take it back first.")]
    SeatWithBot,
    #[error("No bot is playing your seat.")]
    SeatIsYours,
    #[error("Only the host can do that.")]
    NotHost,
    #[error("Nobody is in that seat.")]
    UnknownSeat,
    #[error("In a game with a clock, a bot stands in when time runs out, or when the table agrees.")]
    ClockDecides,
    #[error("Only one of years 1 to 4 can be made the last.")]
    NoYearToCut,
    #[error("No human is playing in that seat.")]
    NoHumanThere,
    #[error("No territory of this map is called \"{0:?}\".")]
    #[strum(serialize = "malformed")]
    UnknownTerritory(TerritoryId),
    #[error("No map has that id.")]
    UnknownMap,
    #[error("This map has no use for a {0} commander.")]
    NotOnThisMap(Commander),
    #[error("A game has {} to {} seats.", SEATS.start(), SEATS.end())]
    BadSeats,
    #[error("{0} players are here already. Remove some first.")]
    SeatsTaken(u32),
    #[error("This map has land for only {0} players.")]
    MapTooSmall(u32),
    #[error("A game has {} to {} teams, or none.", TEAMS.start(), TEAMS.end())]
    BadTeams,
    #[error("This game has no teams.")]
    NoTeams,
    #[error("This game has {0} teams, numbered from 0.")]
    NoSuchTeam(u32),
    #[error("Everyone is in one team. Move someone to another, or add a bot.")]
    TooFewTeams,
    #[error("No seat is left for a bot.")]
    NoSeatForBots,
    #[error("{}", self.sentence(Map::world()))]
    AlliedTerritory(TerritoryId),
    #[error("{}", self.sentence(Map::world()))]
    Fogged(TerritoryId),
    #[error("You have placed everything. The others are still at it.")]
    SetupDone,
}

impl Refusal {
    /// As `Display` has it, with the names that this map gives to its territories.
    pub fn sentence(&self, map: &Map) -> String {
        let name = |id: TerritoryId| if map.contains(id) { &map[id].name } else { id.key() };
        match *self {
            Self::NotYourTerritory(id) => format!("You do not hold {}.", name(id)),
            Self::BaseExists(id) => format!("{} already has a base.", name(id)),
            Self::WrongTerrain(id, terrain) => format!("{} is not a {terrain} territory.", name(id)),
            Self::NobodyThere(id) => format!("{} has no pieces to hit.", name(id)),
            Self::CommanderNotThere(id) => format!("{} has no such commander.", name(id)),
            Self::AlreadyThere(commander, id) => format!("Your {commander} commander is already in {}.", name(id)),
            Self::UnderTruce(id) => format!("A truce protects {} for the rest of this turn.", name(id)),
            Self::OwnTerritory(id) => format!("{} is already yours.", name(id)),
            Self::AlliedTerritory(id) => format!("{} is an ally's.", name(id)),
            Self::Fogged(id) => format!("The fog hides {}.", name(id)),
            Self::Nuked(id) => format!("{} is nuked. Nobody can enter it.", name(id)),
            Self::NotAdjacent(from, to) => format!("{} does not border {}.", name(from), name(to)),
            Self::PiecesMissing(id) => format!("{} does not have those pieces.", name(id)),
            Self::MustLeavePiece(id) => format!("One piece must stay in {}.", name(id)),
            Self::NotConnected(from, to) => {
                format!("No chain of your territories leads from {} to {}.", name(from), name(to))
            }
            _ => self.to_string(),
        }
    }
}

impl Reason for Refusal {
    fn code(&self) -> &'static str {
        self.into()
    }

    fn fault(&self) -> Fault {
        match self {
            Self::TooManyNukes
            | Self::BadTurnSeconds
            | Self::BadSeats
            | Self::BadTeams
            | Self::NoSuchTeam(_)
            | Self::ZeroCount
            | Self::PurchaseSize
            | Self::NoSuchAction(_)
            | Self::UnknownTerritory(_)
            | Self::UnknownMap
            | Self::UnknownSeat => Fault::Malformed,
            Self::NotHost => Fault::Forbidden,
            _ => Fault::Illegal,
        }
    }
}
