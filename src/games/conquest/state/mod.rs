//! A view as the API spells it: flat, and with the derived figures that a script would want.

mod reading;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Advance, Attendance, Bidding, Card, Clock, Conquest, DeckCounts, Disclosure, Effect, Luck, Map, Milestone, Phase,
    Prestige, Procedure, Proposal, Settings, SetupPhase, Sighting, SleeperCell, Stage, StandIn, Standing, Table, Team,
    TerritoryId, Trap, View,
};
use crate::{
    Game, Level, Millis, Seat, Seed,
    room::{Evening, Person, Referee, RoomView, Roster, Version},
};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct State {
    id: String,
    game: String,
    you: Option<Seat>,
    host: Option<Seat>,
    locked: bool,
    paused: bool,
    moved_to: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    referee: Option<Referee>,
    #[serde(default)]
    shelved: bool,
    #[serde(default, skip_serializing_if = "Evening::is_blank")]
    evening: Evening<Person>,
    settings: Settings,
    seed_hash: Option<String>,
    seed: Option<Seed>,
    status: Status,
    setup_phase: SetupProgress,
    current_year: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ends_early: Option<u8>,
    current_player_phase: Option<Phase>,
    current_player_index: Option<Seat>,
    current_action_index: Version,
    units_to_place_now: u32,
    /// While everyone sets up at once.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    players_waiting_to_place: Option<Vec<Seat>>,
    advance: Option<Advance>,
    conquests_this_turn: u32,
    bought_cards_this_turn: bool,
    effects: Vec<Effect>,
    turn_order: Vec<Seat>,
    active_turn_order: Vec<Seat>,
    eliminated: Vec<Seat>,
    players: Vec<PlayerState>,
    hand: Vec<Card>,
    traps: Vec<Trap>,
    sleeper_cells: Vec<SleeperCell>,
    decks: DeckCounts,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    map: Option<Map>,
    territories: BTreeMap<TerritoryId, Sighting>,
    bidding: Option<BiddingState>,
    prestige: Vec<Prestige>,
    standings: Vec<Standing>,
    winners: Vec<Seat>,
    resignations: Vec<Seat>,
    milestones: Vec<Milestone>,
    deadline: Option<Millis>,
    clock: Clock,
    proposal: Option<Proposal>,
    undo_to: Option<Version>,
    rated: bool,
    rewound: bool,
    #[serde(default)]
    altered: bool,
    bots_wait_until: Option<Millis>,
    first_action_index: Version,
    last_finished: Option<(Version, Version)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    disclosed: Option<Disclosure>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Status {
    Lobby,
    Setup,
    Bidding,
    Playing,
    Finished,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SetupProgress {
    Complete,
    #[serde(untagged)]
    In(SetupPhase),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct PlayerState {
    name: String,
    avatar: Option<String>,
    bot: Option<Level>,
    #[serde(default)]
    team: Option<Team>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    fogged: bool,
    energy: Option<u32>,
    remaining_units_to_place: Option<u32>,
    auto_placing: bool,
    income: Option<u32>,
    score: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    counted: Option<u32>,
    out: bool,
    outlasted: u32,
    cards: Option<DeckCounts>,
    luck: Option<Luck>,
    #[serde(default)]
    traps_announced: Option<u32>,
    stand_in: Option<StandIn>,
    missed: u32,
    #[serde(default)]
    invited: bool,
    #[serde(default)]
    has_proposed: bool,
    #[serde(default)]
    has_returned: bool,
    resigned: bool,
    left: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct BiddingState {
    year: u8,
    players_waiting_to_bid: Vec<Seat>,
    bids_revealed: bool,
    bids_submitted: BTreeMap<Seat, u32>,
    highest_bidder: Option<Seat>,
    tiebreak_roll: BTreeMap<Seat, Vec<u8>>,
    ranking: Vec<Seat>,
    places_chosen: BTreeMap<Seat, u32>,
    final_turn_order: Option<Vec<Seat>>,
}

impl State {
    pub(super) fn new(id: &str, RoomView { version, roster, game }: RoomView<Conquest>) -> State {
        let View { table, own_bid, hand, procedure, disclosed } = game;
        let you = roster.you();
        let turn = table.turn();
        // A script that takes turns can set up beside the others: the turn is its own for as long as it has to place.
        let own_setup = you.and_then(|seat| table.setup_of(seat));
        let placers = if let Stage::Placing { waiting } = &table.stage { Some(waiting.clone()) } else { None };
        let mover = own_setup.map(|setup| setup.seat).or(table.on_turn()).or(placers.iter().flatten().next().copied());
        let (status, setup_phase, outcome) = match &table.stage {
            Stage::Lobby => (Status::Lobby, SetupProgress::In(SetupPhase::Units), None),
            Stage::Setup(setup) => (Status::Setup, SetupProgress::In(setup.phase), None),
            Stage::Placing { .. } => {
                (Status::Setup, SetupProgress::In(own_setup.map_or(SetupPhase::Units, |setup| setup.phase)), None)
            }
            Stage::Bidding => (Status::Bidding, SetupProgress::Complete, None),
            Stage::Playing(_) => (Status::Playing, SetupProgress::Complete, None),
            Stage::Finished(outcome) => (Status::Finished, SetupProgress::Complete, Some(outcome)),
        };
        State {
            id: id.to_owned(),
            game: Conquest::NAME.to_owned(),
            you,
            host: roster.host,
            locked: roster.locked,
            paused: roster.paused,
            moved_to: roster.moved_to.clone(),
            referee: roster.referee.clone(),
            shelved: roster.shelved,
            evening: roster.evening.clone(),
            ends_early: table.ends_early,
            seed: outcome.map(|outcome| outcome.seed.clone()),
            status,
            setup_phase,
            current_year: table.year,
            current_player_phase: turn.filter(|_| table.shows_turn()).map(|turn| turn.phase),
            current_player_index: mover,
            current_action_index: version,
            units_to_place_now: own_setup.map_or(table.units_to_place(), |setup| setup.allowance),
            players_waiting_to_place: placers,
            advance: turn.and_then(|turn| turn.advance),
            conquests_this_turn: turn.map_or(0, |turn| turn.conquests),
            bought_cards_this_turn: turn.is_some_and(|turn| turn.bought_cards),
            active_turn_order: table.turn_order.iter().copied().filter(|&seat| !table.is_out(seat)).collect(),
            players: roster.seats().map(|(seat, _)| PlayerState::new(&table, &procedure, &roster, seat)).collect(),
            bidding: table.bidding.clone().map(|bidding| BiddingState::new(&table, bidding, you.zip(own_bid))),
            standings: outcome.map_or_else(Vec::new, |outcome| outcome.standings.clone()),
            winners: outcome.map_or_else(Vec::new, |outcome| outcome.winners().collect()),
            deadline: procedure.clock.deadline(),
            rated: procedure.is_rated(&table),
            clock: procedure.clock,
            proposal: procedure.proposal,
            rewound: procedure.rewound,
            altered: procedure.altered,
            bots_wait_until: procedure.bots_wait_until,
            first_action_index: procedure.started_at,
            last_finished: procedure.last_finished,
            disclosed,
            resignations: table.resigned,
            milestones: table.milestones,
            undo_to: table.undo_to,
            settings: table.settings,
            seed_hash: table.seed_hash,
            turn_order: table.turn_order,
            eliminated: table.eliminated,
            map: table.board.map().clone().unless_world(),
            territories: table.board.holdings().map(|(id, _)| (id, table.board.sighting(id))).collect(),
            decks: table.decks,
            effects: table.effects,
            prestige: table.prestige,
            hand: hand.cards,
            traps: hand.traps,
            sleeper_cells: hand.sleeper_cells,
        }
    }
}

impl PlayerState {
    fn new(table: &Table, procedure: &Procedure, roster: &Roster<Person>, seat: Seat) -> PlayerState {
        let member = &roster.members[seat];
        let Attendance { missed, stand_in, invited, has_proposed, has_returned } =
            procedure.attendance.get(seat.index()).copied().unwrap_or_default();
        let player = table.players.get(seat.index()).copied().unwrap_or_default();
        let (is_seen, lands_seen) = (!player.fogged, table.shows_lands_of(seat));
        PlayerState {
            name: member.player.name.clone(),
            avatar: member.player.avatar.clone(),
            bot: procedure.bot_in(seat, table, roster),
            team: table.team_of(seat),
            fogged: player.fogged,
            energy: is_seen.then_some(player.energy),
            remaining_units_to_place: is_seen.then_some(player.reserve),
            auto_placing: player.auto_placing,
            income: lands_seen.then(|| if table.is_out(seat) { 0 } else { table.board.income(seat) }),
            score: lands_seen.then(|| table.score(seat)),
            counted: player.counted,
            out: table.is_out(seat),
            outlasted: player.outlasted,
            cards: is_seen.then_some(player.cards),
            luck: (!table.is_fogged()).then_some(player.luck),
            traps_announced: is_seen.then_some(player.traps),
            stand_in,
            missed,
            invited,
            has_proposed,
            has_returned,
            resigned: table.resigned.contains(&seat),
            left: member.left,
        }
    }
}

impl BiddingState {
    fn new(table: &Table, bidding: Bidding, own_bid: Option<(Seat, u32)>) -> Self {
        let Bidding { waiting, mut bids, tiebreaks, ranking, places } = bidding;
        let revealed = waiting.is_empty();
        bids.extend(own_bid);
        BiddingState {
            year: table.year,
            players_waiting_to_bid: waiting,
            bids_revealed: revealed,
            bids_submitted: bids,
            highest_bidder: ranking.first().copied(),
            tiebreak_roll: tiebreaks,
            ranking,
            places_chosen: places,
            final_turn_order: (table.stage != Stage::Bidding).then(|| table.turn_order.clone()),
        }
    }
}
