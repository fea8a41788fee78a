use strum::IntoStaticStr;
use thiserror::Error;

use super::{
    Aim, Commander, MAX_BASES, MAX_NUKES, MAX_PURCHASE, Map, SEATS, TEAMS, Terrain, TerritoryId, YEARS,
    settings::TURN_SECONDS,
};
use crate::{Fault, Phrase, Reason, phrase, room::Version};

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

    /// The [sentence](Refusal::sentence), for any language.
    pub fn wording(&self, map: &Map) -> Phrase {
        self.phrase_on(map).unwrap_or_else(|| Phrase::of_refusal(self.code()))
    }

    /// None if the code says it all.
    pub(super) fn phrase_on(&self, map: &Map) -> Option<Phrase> {
        let name = |id: TerritoryId| if map.contains(id) { map.territory_wording(id) } else { id.key().into() };
        Some(match *self {
            Self::TooManyNukes => phrase!("refusal-too-many-nukes", most = MAX_NUKES),
            Self::BadTurnSeconds => phrase!(
                "refusal-bad-turn-seconds",
                seconds = *TURN_SECONDS.start(),
                days = *TURN_SECONDS.end() / 86_400
            ),
            Self::TooFewPlayers => phrase!("refusal-too-few-players", least = *SEATS.start()),
            Self::TooManyBases => phrase!("refusal-too-many-bases", most = MAX_BASES),
            Self::PurchaseSize => phrase!("refusal-purchase-size", most = MAX_PURCHASE),
            Self::NoYearToCut => phrase!("refusal-no-year-to-cut", year = YEARS - 1),
            Self::BadSeats => phrase!("refusal-bad-seats", least = *SEATS.start(), most = *SEATS.end()),
            Self::BadTeams => phrase!("refusal-bad-teams", least = *TEAMS.start(), most = *TEAMS.end()),
            Self::NotEnoughEnergy { needed, available } => {
                phrase!("refusal-not-enough-energy", needed = needed, available = available)
            }
            Self::WrongYear(year) => phrase!("refusal-wrong-year", year = year),
            Self::TooManyUnits(count) => phrase!("refusal-too-many-units", count = count),
            Self::NoSuchPlace(count) => phrase!("refusal-no-such-place", count = count),
            Self::TooManyTargets(count) => phrase!("refusal-too-many-targets", count = count),
            Self::SeatsTaken(count) => phrase!("refusal-seats-taken", count = count),
            Self::MapTooSmall(count) => phrase!("refusal-map-too-small", count = count),
            Self::NoSuchTeam(count) => phrase!("refusal-no-such-team", count = count),
            Self::NoSuchAction(action) => phrase!("refusal-no-such-action", action = action),
            Self::BeforeTheStart(action) => phrase!("refusal-before-the-start", action = action),
            Self::WrongCommander(kind) => phrase!("refusal-wrong-commander", commander = kind.wording()),
            Self::CommanderInPlay(kind) => phrase!("refusal-commander-in-play", commander = kind.wording()),
            Self::NoCommander(kind) => phrase!("refusal-no-commander", commander = kind.wording()),
            Self::CommanderNeeded(kind) => phrase!("refusal-commander-needed", commander = kind.wording()),
            Self::NotOnThisMap(kind) => phrase!("refusal-not-on-this-map", commander = kind.wording()),
            Self::DeckEmpty(deck) => phrase!("refusal-deck-empty", deck = deck.wording()),
            Self::DeckTooSmall { deck, left } => phrase!("refusal-deck-too-small", deck = deck.wording(), left = left),
            Self::TargetMissing(aim) => phrase!("refusal-target-missing", aim = aim.wording()),
            Self::UnknownTerritory(id) => phrase!("refusal-unknown-territory", id = id.key()),
            Self::NotYourTerritory(id) => phrase!("refusal-not-your-territory", place = name(id)),
            Self::BaseExists(id) => phrase!("refusal-base-exists", place = name(id)),
            Self::NobodyThere(id) => phrase!("refusal-nobody-there", place = name(id)),
            Self::CommanderNotThere(id) => phrase!("refusal-commander-not-there", place = name(id)),
            Self::UnderTruce(id) => phrase!("refusal-under-truce", place = name(id)),
            Self::OwnTerritory(id) => phrase!("refusal-own-territory", place = name(id)),
            Self::AlliedTerritory(id) => phrase!("refusal-allied-territory", place = name(id)),
            Self::Fogged(id) => phrase!("refusal-fogged", place = name(id)),
            Self::Nuked(id) => phrase!("refusal-nuked", place = name(id)),
            Self::PiecesMissing(id) => phrase!("refusal-pieces-missing", place = name(id)),
            Self::MustLeavePiece(id) => phrase!("refusal-must-leave-piece", place = name(id)),
            Self::WrongTerrain(id, terrain) => {
                phrase!("refusal-wrong-terrain", place = name(id), terrain = terrain.wording())
            }
            Self::AlreadyThere(kind, id) => {
                phrase!("refusal-already-there", commander = kind.wording(), place = name(id))
            }
            Self::NotAdjacent(from, to) => phrase!("refusal-not-adjacent", from = name(from), to = name(to)),
            Self::NotConnected(from, to) => phrase!("refusal-not-connected", from = name(from), to = name(to)),
            _ => return None,
        })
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

    fn phrase(&self) -> Option<Phrase> {
        self.phrase_on(Map::world())
    }
}
