//! A view out of the API's state, for a program in Rust that plays through the API.

use super::{BiddingState, PlayerState, SetupProgress, State, Status};
use crate::{
    Seat,
    conquest::{
        Attendance, Bidding, Board, Conquest, Hand, Outcome, Phase, Player, Procedure, Setup, Stage, Table, Turn, View,
    },
    room::{Member, Person, RoomView, Roster},
};

impl State {
    pub(in crate::conquest) fn into_view(self) -> Option<RoomView<Conquest>> {
        let stage = match (self.status, self.setup_phase) {
            (Status::Lobby, _) => Stage::Lobby,
            (Status::Setup, _) if let Some(waiting) = self.players_waiting_to_place => Stage::Placing { waiting },
            (Status::Setup, SetupProgress::Complete) => return None,
            (Status::Setup, SetupProgress::In(phase)) => {
                Stage::Setup(Setup { phase, seat: self.current_player_index?, allowance: self.units_to_place_now })
            }
            (Status::Bidding, _) => Stage::Bidding,
            (Status::Playing, _) => Stage::Playing(Turn {
                seat: self.current_player_index?,
                phase: self.current_player_phase.unwrap_or(Phase::Deploy),
                advance: self.advance,
                conquests: self.conquests_this_turn,
                bought_cards: self.bought_cards_this_turn,
            }),
            (Status::Finished, _) => Stage::Finished(Outcome { standings: self.standings, seed: self.seed? }),
        };
        let started = self.status != Status::Lobby;
        let players = self.players.iter().filter(|_| started).map(PlayerState::player).collect();
        let procedure = Procedure {
            started_at: self.first_action_index,
            last_finished: self.last_finished,
            clock: self.clock,
            attendance: self.players.iter().filter(|_| started).map(PlayerState::attendance).collect(),
            proposal: self.proposal,
            rewound: self.rewound,
            altered: self.altered,
            bots_wait_until: self.bots_wait_until,
        };
        let teams = self.players.iter().filter_map(|player| player.team).collect();
        let members = Seat::all(self.players.len())
            .zip(self.players)
            .map(|(seat, player)| player.into_member(self.you == Some(seat)));
        let (bidding, own_bid) = self.bidding.map(BiddingState::into_parts).unzip();
        let table = Table {
            settings: self.settings,
            teams,
            seed_hash: self.seed_hash,
            stage,
            year: self.current_year,
            turn_order: self.turn_order,
            players,
            eliminated: self.eliminated,
            board: Board::with(self.map, self.territories)?,
            bidding,
            decks: self.decks,
            effects: self.effects,
            prestige: self.prestige,
            resigned: self.resignations,
            milestones: self.milestones,
            undo_to: self.undo_to,
            ends_early: self.ends_early,
        };
        let hand = Hand { cards: self.hand, traps: self.traps, sleeper_cells: self.sleeper_cells };
        Some(RoomView {
            version: self.current_action_index,
            roster: Roster {
                members: members.collect(),
                host: self.host,
                open_to_all: false,
                locked: self.locked,
                paused: self.paused,
                moved_to: self.moved_to,
                referee: self.referee,
                shelved: self.shelved,
                evening: self.evening,
            },
            game: View { table, own_bid: own_bid.flatten(), hand, procedure, disclosed: self.disclosed },
        })
    }
}

impl PlayerState {
    fn attendance(&self) -> Attendance {
        let PlayerState { missed, stand_in, invited, has_proposed, has_returned, .. } = *self;
        Attendance { missed, stand_in, invited, has_proposed, has_returned }
    }

    fn into_member(self, you: bool) -> Member<Person> {
        let bot = self.bot.filter(|_| self.stand_in.is_none() && !self.resigned);
        Member { player: Person { name: self.name, avatar: self.avatar, you }, bot, left: self.left }
    }

    fn player(&self) -> Player {
        Player {
            energy: self.energy.unwrap_or_default(),
            reserve: self.remaining_units_to_place.unwrap_or_default(),
            auto_placing: self.auto_placing,
            cards: self.cards.unwrap_or_default(),
            outlasted: self.outlasted,
            luck: self.luck.unwrap_or_default(),
            traps: self.traps_announced.unwrap_or_default(),
            counted: self.counted,
            fogged: self.fogged,
        }
    }
}

impl BiddingState {
    /// The public bidding, and the viewer's sealed bid.
    fn into_parts(mut self) -> (Bidding, Option<u32>) {
        let own_bid = if self.bids_revealed { None } else { self.bids_submitted.pop_first().map(|(_, amount)| amount) };
        let bidding = Bidding {
            waiting: self.players_waiting_to_bid,
            bids: self.bids_submitted,
            tiebreaks: self.tiebreak_roll,
            ranking: self.ranking,
            places: self.places_chosen,
        };
        (bidding, own_bid)
    }
}
