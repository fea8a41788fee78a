//! What a screen that has followed a match can say about it.

use super::{Event, Table};
use crate::Seat;

/// So many wins behind the leader is far enough to come back from.
const DEFICIT: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Callout {
    /// So many rounds in a row.
    Streak(Seat, u32),
    /// Level with the best again, from so many wins behind.
    Comeback(Seat, u32),
    TakesTheLead(Seat),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Commentary {
    /// On the round just settled.
    pub callout: Option<Callout>,
    streak: Option<(Seat, u32)>,
    /// By seat, the furthest behind since last on top.
    deficits: Vec<u32>,
}

impl Commentary {
    /// `table` is the one from after the event's entry.
    pub fn hear(&mut self, event: &Event, table: &Table) {
        match *event {
            Event::ScoresChanged { winner: Some(winner), .. } => self.callout = self.on_win(winner, table),
            Event::ScoresChanged { winner: None, .. } => self.streak = None,
            Event::RoundEnded => self.callout = None,
            Event::RecordCleared { seat } => {
                self.streak.take_if(|&mut (holder, _)| holder == seat);
                self.deficits.get_mut(seat.index()).into_iter().for_each(|deficit| *deficit = 0);
            }
            Event::ScoresReset | Event::RecordsDropped => *self = Commentary::default(),
            _ => {}
        }
    }

    fn on_win(&mut self, winner: Seat, table: &Table) -> Option<Callout> {
        let (wins, most) = (table.players.get(winner.index())?.wins, table.players.iter().map(|one| one.wins).max()?);
        let run = self.streak.filter(|&(holder, _)| holder == winner).map_or(1, |(_, run)| run + 1);
        self.streak = Some((winner, run));
        self.deficits.resize(table.players.len(), 0);
        let overcome = self.deficits[winner];
        for (deficit, player) in self.deficits.iter_mut().zip(&table.players) {
            *deficit = if player.wins == most { 0 } else { (most - player.wins).max(*deficit) };
        }
        let pursuers = table.seats_where(|player| player.wins + 1 >= wins).filter(|&seat| seat != winner);
        match pursuers.map(|seat| table.players[seat].wins).max() {
            _ if wins == most && overcome >= DEFICIT => Some(Callout::Comeback(winner, overcome)),
            _ if run > 1 => Some(Callout::Streak(winner, run)),
            Some(nearest) if nearest < wins && wins > 1 => Some(Callout::TakesTheLead(winner)),
            _ => None,
        }
    }
}
