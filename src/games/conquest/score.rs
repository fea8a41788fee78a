use super::{Hand, Prestige, Role, Standing, Table};
use crate::Seat;

impl Table {
    /// With Prestige, once it has been turned over.
    pub fn score(&self, seat: Seat) -> u32 {
        self.board.score(seat)
            + self.prestige.iter().filter(|card| card.seat == seat).map(|card| card.points).sum::<u32>()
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

    /// The result if the game ended now, best first.
    pub fn standings(&self) -> Vec<Standing> {
        let merit = |seat: Seat| match (self.players[seat], self.resigned.iter().position(|&other| other == seat)) {
            (_, Some(order)) => (0, order as u32, 0, 0),
            (player, _) if self.is_out(seat) => (1, player.outlasted, 0, 0),
            (player, _) => (2, self.score(seat), player.energy, self.board.pieces_of(seat)),
        };
        let merits: Vec<_> = self.seats().map(merit).collect();
        let standing = |seat| Standing {
            seat,
            rank: 1 + merits.iter().filter(|&&other| other > merits[seat]).count() as u32,
            score: self.score(seat),
        };
        let mut standings: Vec<_> = self.seats().map(standing).collect();
        standings.sort_by_key(|standing| standing.rank);
        standings
    }
}
