//! What the rest of the server is told of a room: how its games end, and whether it is open to strangers.

use parlor_games::{
    Game, Level, Millis, Scoresheet, Seating, Standing,
    room::{Entry, Event, Member, Pace, Room},
};
use parlor_protocol::to_text;

use crate::store::{Finisher, GameEnding, GameResult, LOBBY_LIFETIME, Listing, Placing};

/// After its last change, by when its host has probably gone.
const LIVE_TABLE_LISTED_FOR: Millis = 60 * 60 * 1000;
/// So that a busy room's listing is seldom written.
const LISTING_STEP: Millis = 10 * 60 * 1000;

/// For players' records and ratings, if this entry gives one.
pub fn result<G: Game>(Room { game, roster, .. }: &Room<G>, entry: &Entry<G>) -> Option<GameResult> {
    let (version, Scoresheet { rated, standings }) = match game.last_finished() {
        Some((_, last)) if last == entry.index => (last, game.scoresheet()?),
        _ => (entry.index.checked_sub(1)?, entry.events.iter().filter_map(Event::of_game).find_map(G::forfeit)?),
    };
    let finisher = |standing: Standing| {
        let Member { player, bot, left } = roster.members[standing.seat];
        // Whoever had left before the deal has no part in what a bot did with their seat.
        Finisher { player, bot: bot.or(left.then_some(Level::Medium)), standing }
    };
    Some(GameResult { version, at: entry.at, rated, finishers: standings.into_iter().map(finisher).collect() })
}

/// For a game that has just finished.
pub fn ending<G: Game>(room: &Room<G>) -> GameEnding {
    let placing = |standing: Standing| {
        let member = room.roster.members.get(standing.seat.index())?;
        Some(Placing { player: member.player, standing, absent: member.left || room.game.is_away(standing.seat) })
    };
    GameEnding {
        version: room.version,
        at: room.changed_at,
        placings: G::ranking(room).into_iter().filter_map(placing).collect(),
        settings: to_text(&room.game.settings_to_keep()),
    }
}

pub fn listing<G: Game>(Room { game, roster, changed_at, .. }: &Room<G>) -> Option<Listing> {
    let is_open = game.is_public()
        && matches!(game.seating(), Seating::Gathering | Seating::Rolling { .. })
        && !roster.locked
        && roster.moved_to.is_none();
    let host = roster.members[roster.host.filter(|_| is_open)?].player;
    let (players, seats) = (roster.members.iter().filter(|member| !member.left).count() as u32, game.capacity() as u32);
    let lasts = if game.pace() == Pace::Days { LOBBY_LIFETIME } else { LIVE_TABLE_LISTED_FOR };
    let until = changed_at - changed_at % LISTING_STEP + lasts;
    (players < seats).then(|| Listing { host, settings: to_text(game.settings()), players, seats, until })
}
