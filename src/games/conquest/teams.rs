//! Who plays with whom. Without teams, each player is a side of one.

use super::{Draft, Event, Owner, Refusal, Stage, Table, TerritoryId};
use crate::{Level, Seat};

/// Counted from 0.
pub type Team = u32;

impl Table {
    pub fn team_of(&self, seat: Seat) -> Option<Team> {
        self.teams.get(seat.index()).copied()
    }

    /// A number that allies share, below the most seats that a game can have.
    pub fn side_of(&self, seat: Seat) -> usize {
        self.team_of(seat).map_or(seat.index(), |team| team as usize)
    }

    pub fn are_on_one_side(&self, one: Seat, other: Seat) -> bool {
        self.side_of(one) == self.side_of(other)
    }

    /// A seat and its allies, those who are out included.
    pub fn members_with(&self, seat: Seat) -> impl Iterator<Item = Seat> + Clone {
        Seat::all(self.players.len().max(self.teams.len())).filter(move |&other| self.are_on_one_side(seat, other))
    }

    pub fn count_sides(&self, seats: impl IntoIterator<Item = Seat>) -> u32 {
        seats.into_iter().fold(0_u32, |sides, seat| sides | 1 << self.side_of(seat)).count_ones()
    }

    /// Whether this seat or an ally holds a territory.
    pub fn is_friendly(&self, seat: Seat, id: TerritoryId) -> bool {
        matches!(self.board[id].owner, Some(Owner::Player(holder)) if self.are_on_one_side(seat, holder))
    }

    /// The neighbours of a territory that could attack its holder, or be taken from it.
    pub fn foreign_neighbours(&self, id: TerritoryId) -> impl Iterator<Item = TerritoryId> {
        let is_allied =
            move |other| matches!(self.board[id].owner, Some(Owner::Player(seat)) if self.is_friendly(seat, other));
        self.board.foreign_neighbours(id).filter(move |&other| !is_allied(other))
    }

    pub fn is_frontier(&self, id: TerritoryId) -> bool {
        self.foreign_neighbours(id).next().is_some()
    }
}

/// Deals the seats round the teams, or clears them if the game has none.
pub(super) fn balance(draft: &mut Draft) {
    let seats = 0..draft.roster().members.len() as u32;
    let teams = draft.game().table.settings.teams.map(|count| seats.map(|seat| seat % count).collect());
    change(draft, |all| *all = teams.unwrap_or_default());
}

/// A newcomer joins the smallest team.
pub(super) fn admit(draft: &mut Draft) {
    let table = &draft.game().table;
    let size = |team: &Team| table.teams.iter().filter(|&other| other == team).count();
    let smallest = (0..table.settings.teams.unwrap_or(0)).min_by_key(size);
    change(draft, |all| all.extend(smallest));
}

pub(super) fn release(draft: &mut Draft, seat: Seat) {
    if draft.game().table.team_of(seat).is_some() {
        change(draft, |all| _ = all.remove(seat.index()));
    }
}

/// The host moves anyone, and the others themselves.
pub(super) fn set(draft: &mut Draft, by: Seat, seat: Seat, team: Team) -> Result<(), Refusal> {
    check_may_sort(draft, by, seat == by)?;
    let table = &draft.game().table;
    let count = table.settings.teams.ok_or(Refusal::NoTeams)?;
    table.team_of(seat).ok_or(Refusal::UnknownSeat)?;
    if team >= count {
        return Err(Refusal::NoSuchTeam(count));
    }
    change(draft, |all| all[seat] = team);
    Ok(())
}

/// Makes a team of the humans and one of the bots, with as many bots as humans where there are seats for them.
pub(super) fn set_humans_against_bots(draft: &mut Draft, by: Seat, level: Level) -> Result<(), Refusal> {
    check_may_sort(draft, by, false)?;
    let (mut settings, members) = (draft.game().table.settings.clone(), &draft.roster().members);
    let (taken, humans) = (members.len(), members.iter().filter(|member| member.bot.is_none()).count());
    let seats = taken.max((2 * humans).min(settings.seats as usize));
    if seats == humans {
        return Err(Refusal::NoSeatForBots);
    }
    Seat::all(seats).skip(taken).for_each(|seat| draft.seat_bot(seat, level));
    if settings.teams.replace(2) != Some(2) {
        draft.emit(Event::SettingsChanged { settings });
    }
    let teams = draft.roster().members.iter().map(|member| member.bot.is_some().into()).collect();
    change(draft, |all| *all = teams);
    Ok(())
}

fn check_may_sort(draft: &Draft, by: Seat, only_themselves: bool) -> Result<(), Refusal> {
    if !only_themselves && draft.roster().host != Some(by) {
        Err(Refusal::NotHost)
    } else if draft.game().table.stage != Stage::Lobby {
        Err(Refusal::AlreadyStarted)
    } else {
        Ok(())
    }
}

fn change(draft: &mut Draft, change: impl FnOnce(&mut Vec<Team>)) {
    let mut teams = draft.game().table.teams.clone();
    change(&mut teams);
    if teams != draft.game().table.teams {
        draft.emit(Event::TeamsChanged { teams });
    }
}
