//! Taking a table to another game.

use serde::{Deserialize, Serialize};

use super::{
    Context, Draft, EarlierRoom, Entry, Nearness, PlayerId, Refusal, Room, RoomEvent, RoomRefusal, Settings, evening,
    hosting, seating,
};
use crate::{Game, Parting, Progress, Seat};

const ROOMS_REMEMBERED: usize = 12;

/// All that goes with a table.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Luggage {
    /// The host, and then the rest by their claim to a seat.
    pub travellers: Vec<Traveller>,
    pub earlier: Vec<EarlierRoom>,
    pub locked: bool,
    pub rejoin_by_name: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Traveller {
    pub player: PlayerId,
    pub points: u32,
    /// Of someone who has left, only the points go along.
    pub comes: bool,
}

impl Luggage {
    /// Those with which the table last played a game.
    pub fn settings_for(&self, game: &str) -> Settings {
        let last_time = self.earlier.iter().rfind(|room| room.game == game);
        last_time.and_then(|room| serde_json::from_str(&room.settings).ok()).unwrap_or_default()
    }
}

impl<G: Game> Room<G> {
    /// Those who are present have first claim to a seat, and of them those who had none in this game.
    ///
    /// # Errors
    /// If the table has moved already.
    pub fn pack(&self, id: &str, nearness: impl Fn(PlayerId) -> Nearness) -> Result<Luggage, RoomRefusal> {
        let Room { roster, game, .. } = self;
        if roster.moved_to.is_some() {
            return Err(RoomRefusal::TableMoved);
        }
        let claim = |player, is_host: bool, is_away: bool, had_seat: bool| {
            let nearness = nearness(player);
            ((!is_host, is_away || nearness == Nearness::Gone, had_seat, nearness), player)
        };
        let humans = roster.seats().filter(|(_, member)| member.bot.is_none() && !member.left);
        let seated =
            humans.map(|(seat, member)| claim(member.player, roster.host == Some(seat), game.is_away(seat), true));
        let watching = roster.evening.watchers().map(|(_, watcher)| claim(watcher.player, false, false, false));
        let mut coming: Vec<_> = seated.chain(watching).collect();
        coming.sort_by_key(|&(claim, _)| claim);
        let gone = roster.evening.companions.iter().filter(|one| !one.watching && roster.seat_of(one.player).is_none());
        let everyone = coming.into_iter().map(|(_, player)| (player, true)).chain(gone.map(|one| (one.player, false)));

        let unscored = if game.progress() == Progress::Finished { Vec::new() } else { self.points_earned() };
        let traveller = |(player, comes)| {
            let fresh = unscored.iter().find(|&&(earner, _)| earner == player).map_or(0, |&(_, points)| points);
            Traveller { player, points: roster.evening.companion(player).points + fresh, comes }
        };
        let settings = serde_json::to_string(&game.settings_to_keep()).unwrap_or_default();
        let mut earlier = roster.evening.earlier.clone();
        earlier.push(EarlierRoom { id: id.to_owned(), game: G::NAME.to_owned(), settings });
        earlier.drain(..earlier.len().saturating_sub(ROOMS_REMEMBERED));
        Ok(Luggage {
            travellers: everyone.map(traveller).filter(|one| one.comes || one.points > 0).collect(),
            earlier,
            locked: roster.locked,
            rejoin_by_name: self.rejoins_by_name(),
        })
    }

    /// A new room for a table that has moved, and entry 0 of its log. Those for whom there is no seat watch.
    ///
    /// # Errors
    /// If the settings are not valid.
    pub fn unpack(luggage: &Luggage, settings: Settings, context: &Context) -> Result<(Self, Entry<G>), Refusal<G>> {
        let mut room = Room { changed_at: context.now, ..Room::default() };
        let mut draft = Draft::new(&mut room, context);
        hosting::configure(&mut draft, settings)?;
        let (earlier, rejoin_by_name) = (luggage.earlier.clone(), luggage.rejoin_by_name);
        draft.announce(RoomEvent::TableArrived { earlier, rejoin_by_name });
        for &Traveller { player, points, comes } in &luggage.travellers {
            let watching = comes && seating::join(&mut draft, player).is_err();
            evening::note(&mut draft, player, |one| (one.points, one.watching) = (one.points + points, watching));
        }
        hosting::lock(&mut draft, luggage.locked);
        let entry = Entry { index: 0, at: context.now, seat: Some(Seat(0)), events: draft.finish() };
        Ok((room, entry))
    }
}

/// Of two moves made at the same moment, the first stands.
pub fn depart<G: Game>(draft: &mut Draft<G>, room: String) {
    if draft.roster().moved_to.is_some() {
        return;
    }
    draft.announce(RoomEvent::TableMoved { room });
    if draft.game().parting() != Parting::GoesOn {
        draft.announce(RoomEvent::ShelvedChanged { shelved: true });
        if draft.game().progress() == Progress::Playing {
            hosting::pause(draft, true);
        }
    }
}

/// A game that was put aside is taken up again.
pub fn resume<G: Game>(draft: &mut Draft<G>) -> Result<(), RoomRefusal> {
    if draft.roster().shelved {
        if draft.game().parting() == Parting::Ends {
            return Err(RoomRefusal::TableMoved);
        }
        draft.announce(RoomEvent::ShelvedChanged { shelved: false });
    }
    hosting::pause(draft, false);
    Ok(())
}
