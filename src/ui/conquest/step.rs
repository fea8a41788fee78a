//! What the player is being asked to do, worked out from the table and what they have picked so far.

use std::cmp::Reverse;

use parlor_games::{
    Seat,
    conquest::{
        Advance, Aim, Card, CardId, Commander, Conquest, Force, Move, Phase, Refusal, Role, SetupPhase, Stage, Table,
        Targets, TerritoryId, View,
    },
    room::{RoomView, Version},
};

use super::cards::aiming;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purchase {
    Commander(Commander),
    Base,
}

impl Purchase {
    pub fn placed_on(self, territory_id: TerritoryId) -> Move {
        match self {
            Purchase::Commander(commander_type) => Move::PlaceCommander { territory_id, commander_type },
            Purchase::Base => Move::PlaceSpaceBase { territory_id },
        }
    }
}

/// The two moves that go from one territory to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum March {
    Attack,
    Fortify,
}

impl March {
    pub fn ends(self, table: &Table, seat: Seat, from: TerritoryId) -> Vec<TerritoryId> {
        match self {
            _ if !table.board[from].is_held_by(seat) || table.board[from].pieces() < 2 => Vec::new(),
            March::Attack => table.targets(seat, from).collect(),
            March::Fortify => table.destinations(seat, from),
        }
    }

    /// Strongest first.
    pub fn sources(self, table: &Table, seat: Seat) -> Vec<TerritoryId> {
        let mut sources: Vec<_> =
            table.board.held_by(seat).filter(|&from| !self.ends(table, seat, from).is_empty()).collect();
        sources.sort_by_key(|&id| Reverse(table.board[id].pieces()));
        sources
    }
}

/// One phase of one turn, which is named by the action that began it.
pub type Occasion = Option<(Version, Phase)>;

pub fn occasion(table: &Table) -> Occasion {
    Some((table.milestones.last()?.action_index, table.turn().filter(|_| table.shows_turn())?.phase))
}

/// What the player has tapped but not yet sent. It lapses with its occasion.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picks {
    pub occasion: Occasion,
    pub purchase: Option<Purchase>,
    pub card: Option<CardId>,
    /// A source, and then its end or the targets to take one after another.
    pub route: Vec<TerritoryId>,
    /// The pieces to send, if not those that are offered.
    pub force: Option<Force>,
    pub declined: Option<Advance>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Watch,
    /// A bot has the player's seat.
    StoodIn,
    /// To a rematch that the player has yet to accept.
    Invited,
    Replay,
    /// Of what the player has missed.
    Recap,
    Bid,
    PickPlace,
    PlaceUnits,
    /// Hiring, building and buying cards.
    Shop,
    Place(Purchase),
    Hand,
    Aim(Card),
    PickSource(March),
    PickEnd(March, TerritoryId),
    PickForce(March, TerritoryId, TerritoryId),
    Advance(Advance),
    /// The attacks of a route are being made.
    Assault,
    /// The turn is about to end, unless the player takes that back.
    Ending,
    Over,
}

impl Step {
    pub fn of(RoomView { game, roster, .. }: &RoomView<Conquest>, picks: &Picks) -> Step {
        let (View { table, hand, procedure, .. }, you) = (game, roster.you());
        let awaited = you.filter(|seat| table.awaited().contains(seat) && !table.resigned.contains(seat));
        match (&table.stage, awaited) {
            (Stage::Finished(_), _) => Step::Over,
            _ if you.is_some_and(|seat| procedure.stand_in(seat).is_some() && !table.is_out(seat)) => Step::StoodIn,
            _ if you.is_some_and(|seat| procedure.is_invited(seat)) => Step::Invited,
            _ if roster.paused => Step::Watch,
            (Stage::Lobby, _) | (_, None) => Step::Watch,
            (Stage::Bidding, _) if table.picker().is_some() => Step::PickPlace,
            (Stage::Bidding, _) => Step::Bid,
            (Stage::Setup(_) | Stage::Placing { .. }, Some(seat)) => {
                match table.setup_of(seat).map(|setup| setup.phase) {
                    None | Some(SetupPhase::Units) => Step::PlaceUnits,
                    Some(phase) => Step::Place(phase.commander().map_or(Purchase::Base, Purchase::Commander)),
                }
            }
            (Stage::Playing(turn), Some(seat)) => match (turn.phase, turn.advance) {
                (Phase::Deploy, _) => Step::PlaceUnits,
                (Phase::Build, _) => picks.purchase.map_or(Step::Shop, Step::Place),
                (Phase::BuyCards, _) => Step::Shop,
                (Phase::PlayCards, _) => picks.card.and_then(|id| hand.card(id).ok()).map_or(Step::Hand, Step::Aim),
                (Phase::Invade, Some(advance)) if picks.declined != Some(advance) => Step::Advance(advance),
                (Phase::Invade, _) => Step::marching(March::Attack, table, seat, picks),
                (Phase::Fortify, _) => Step::marching(March::Fortify, table, seat, picks),
            },
        }
    }

    /// A pick that the board no longer allows counts as not made.
    fn marching(march: March, table: &Table, seat: Seat, picks: &Picks) -> Step {
        let [from, to] = [0, 1].map(|stop| picks.route.get(stop).copied());
        let ends = from.map(|from| march.ends(table, seat, from)).unwrap_or_default();
        match (from, to) {
            (Some(from), Some(to)) if ends.contains(&to) => Step::PickForce(march, from, to),
            (Some(from), _) if !ends.is_empty() => Step::PickEnd(march, from),
            _ => Step::PickSource(march),
        }
    }

    /// The territories that a tap would pick, the likeliest first.
    pub fn choices(self, view: &View, seat: Seat, targets: &Targets) -> Vec<TerritoryId> {
        let (table, board) = (&view.table, &view.table.board);
        let fronts_first = |mut ids: Vec<TerritoryId>| {
            // Not by strength, or the chips would swap places under the thumb as units land.
            let missing = |id: TerritoryId| {
                board.habitable(table.map()[id].region).filter(|&id| !board[id].is_held_by(seat)).count()
            };
            ids.sort_by_key(|&id| (!table.is_frontier(id), missing(id)));
            ids
        };
        match self {
            Step::PlaceUnits => fronts_first(board.held_by(seat).collect()),
            Step::Place(purchase) => {
                let mut sites: Vec<_> =
                    board.held_by(seat).filter(|&id| view.check(seat, &purchase.placed_on(id)).is_ok()).collect();
                sites.sort_by_key(|&id| Reverse(board[id].pieces()));
                sites
            }
            Step::Aim(card) => aiming::choices(table, seat, card.face, targets),
            Step::PickSource(march) => march.sources(table, seat),
            Step::PickEnd(March::Attack, from) => {
                let mut targets = March::Attack.ends(table, seat, from);
                targets.sort_by_key(|&id| board[id].pieces());
                targets
            }
            Step::PickEnd(March::Fortify, from) => fronts_first(March::Fortify.ends(table, seat, from)),
            _ => Vec::new(),
        }
    }

    /// The territories of the move being prepared.
    pub fn route(self, picks: &Picks) -> Vec<TerritoryId> {
        match self {
            Step::PickEnd(_, from) => vec![from],
            Step::PickForce(..) => picks.route.clone(),
            Step::Advance(Advance { from_id, to_id }) => vec![from_id, to_id],
            _ => Vec::new(),
        }
    }

    /// Why a tap on a territory does nothing, where the rules have a reason.
    pub fn obstacle(self, view: &View, seat: Seat, id: TerritoryId) -> Option<Refusal> {
        let table = &view.table;
        let alone = table.board[id].is_held_by(seat) && table.board[id].pieces() < 2;
        match self {
            Step::PlaceUnits => view.check(seat, &Move::PlaceUnit { territory_id: id, count: 1 }).err(),
            Step::Place(purchase) => view.check(seat, &purchase.placed_on(id)).err(),
            Step::Aim(card) if !matches!(card.face.role(), Role::Played(Aim::Nothing | Aim::Opponent)) => {
                table.check_card_target(seat, card.face, id).err()
            }
            Step::PickSource(_) if alone => Some(Refusal::MustLeavePiece(id)),
            Step::PickSource(March::Attack) => {
                let own_neighbour =
                    table.map()[id].neighbours.iter().copied().find(|&from| table.board[from].is_held_by(seat));
                let from = own_neighbour.filter(|_| !table.board[id].is_held_by(seat))?;
                Some(table.check_target(seat, from, id).err().unwrap_or(Refusal::MustLeavePiece(from)))
            }
            Step::PickEnd(March::Attack, from) | Step::PickForce(March::Attack, from, _) => {
                table.check_target(seat, from, id).err()
            }
            Step::PickEnd(March::Fortify, from) | Step::PickForce(March::Fortify, from, _) => {
                table.check_route(seat, from, id).err()
            }
            _ => None,
        }
    }
}

/// Whether the game waits for the viewer.
pub fn is_awaited(view: &RoomView<Conquest>) -> bool {
    let (game, you) = (&view.game, view.roster.you());
    let asked =
        game.procedure.proposal.as_ref().zip(you).is_some_and(|(proposal, you)| proposal.waiting.contains(&you));
    asked || !matches!(Step::of(view, &Picks::default()), Step::Watch | Step::StoodIn | Step::Over)
}
