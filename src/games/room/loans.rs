//! A seat that is picked up by name is only lent: whoever had it before can have it back.

use serde::{Deserialize, Serialize};

use super::{PlayerId, RoomEvent, Roster};
use crate::Seat;

/// For one seat: the first to have had it, and the latest few.
const LENDERS_REMEMBERED: usize = 4;

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loans(Vec<Loan>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Loan {
    lender: PlayerId,
    /// The lender too, for the moment between their displacement and the newcomer's joining.
    holder: PlayerId,
}

impl Loans {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn seat_lent_by(&self, player: PlayerId, roster: &Roster<PlayerId>) -> Option<Seat> {
        roster.seat_kept_for(self.0.iter().find(|loan| loan.lender == player)?.holder)
    }

    /// `roster` is the one from before the event.
    pub(super) fn apply(&mut self, event: &RoomEvent<PlayerId>, roster: &Roster<PlayerId>) {
        let holder_of = |seat: Seat| roster.members.get(seat.index()).map(|member| member.player);
        match *event {
            RoomEvent::PlayerDisplaced { seat } => {
                self.0.extend(holder_of(seat).map(|holder| Loan { lender: holder, holder }))
            }
            RoomEvent::PlayerJoined { seat, player, .. } => {
                holder_of(seat).into_iter().filter(|&former| former != player).for_each(|one| self.pass(one, player));
                self.0.retain(|loan| loan.lender != player);
            }
            RoomEvent::PlayerLeft { seat } => self.0.retain(|loan| Some(loan.holder) != holder_of(seat)),
            RoomEvent::SeatsCleared => self.0.clear(),
            _ => {}
        }
    }

    /// A lender who comes back ends the claims of all who came after them.
    fn pass(&mut self, former: PlayerId, player: PlayerId) {
        let mut lenders: Vec<_> = self.0.extract_if(.., |loan| loan.holder == former).map(|loan| loan.lender).collect();
        if lenders.last() == Some(&former) {
            lenders.truncate(lenders.iter().position(|&lender| lender == player).unwrap_or(lenders.len()));
            if lenders.len() > LENDERS_REMEMBERED {
                lenders.remove(1);
            }
            self.0.extend(lenders.into_iter().map(|lender| Loan { lender, holder: player }));
        }
    }
}
