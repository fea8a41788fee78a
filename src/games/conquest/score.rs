use super::{Hand, Prestige, Role, Rules, Standing, Table, YEARS};
use crate::Seat;

/// A point is counted in so many shares, which any team divides evenly.
const SHARES: u32 = 420;

impl Table {
    /// With Prestige, once it has been turned over.
    pub fn score(&self, seat: Seat) -> u32 {
        self.counted(seat).filter(|_| !self.is_out(seat)).unwrap_or_else(|| self.board.score(seat))
            + self.prestige.iter().filter(|card| card.seat == seat).map(|card| card.points).sum::<u32>()
    }

    pub fn counted(&self, seat: Seat) -> Option<u32> {
        self.players.get(seat.index())?.counted
    }

    /// Whether the turns of this year each end with a count of their player's points.
    pub fn counts_by_turn(&self) -> bool {
        self.settings.rules == Rules::Standard && self.is_last_year()
    }

    pub fn last_year(&self) -> u8 {
        self.ends_early.unwrap_or(YEARS)
    }

    pub fn is_last_year(&self) -> bool {
        self.year == self.last_year()
    }

    /// What the Prestige in this seat's hand would score now.
    pub(super) fn prestige_in(&self, seat: Seat, hand: &Hand) -> impl Iterator<Item = Prestige> {
        let (kept, alive) =
            (hand.cards.iter().filter(|card| card.face.role() == Role::Kept), self.board.commanders_of(seat));
        kept.map(move |card| {
            let deck = card.face.deck();
            Prestige { seat, deck, points: if alive.contains(deck) { card.face.amount() } else { 0 } }
        })
    }

    /// The result if the game ended now, best first. Allies share a rank, unless they have resigned.
    pub fn standings(&self) -> Vec<Standing> {
        let merits: Vec<_> = self.seats().map(|seat| self.merit(seat)).collect();
        let rank = |seat: Seat| {
            let (resigned, playing): (Vec<_>, _) = self
                .seats()
                .filter(|&other| merits[other] > merits[seat])
                .partition(|other| self.resigned.contains(other));
            1 + self.count_sides(playing) + resigned.len() as u32
        };
        let mut standings: Vec<_> =
            self.seats().map(|seat| Standing { seat, rank: rank(seat), score: self.score(seat) }).collect();
        standings.sort_by_key(|standing| standing.rank);
        standings
    }

    /// The points for each member of a seat's side.
    pub fn side_score(&self, seat: Seat) -> f64 {
        f64::from(self.per_member(seat, |member| self.score(member))) / f64::from(SHARES)
    }

    fn merit(&self, seat: Seat) -> (u8, u32, u32, u32) {
        let members = self.members_with(seat);
        if let Some(order) = self.resigned.iter().position(|&other| other == seat) {
            return (0, order as u32, 0, 0);
        }
        if !self.contenders().any(|other| self.are_on_one_side(seat, other)) {
            return (1, members.map(|member| self.players[member].outlasted).max().unwrap_or(0), 0, 0);
        }
        let energy = |member| if self.is_out(member) { 0 } else { self.players[member].energy };
        let score = self.per_member(seat, |member| self.score(member));
        (2, score, self.per_member(seat, energy), self.per_member(seat, |member| self.board.pieces_of(member)))
    }

    fn per_member(&self, seat: Seat, figure: impl Fn(Seat) -> u32) -> u32 {
        let members = self.members_with(seat);
        members.clone().map(figure).sum::<u32>() * SHARES / members.count().max(1) as u32
    }
}
