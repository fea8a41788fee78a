//! What follows from a room's entries for the rest of the server. It is written in their transaction.

use parlor_games::{
    Millis, Standing,
    room::{PlayerId, Version},
};
use parlor_protocol::{RoomId, to_text};

use super::{
    NoticeRow, Result, RoomChanges, StoreError, clubs, notices,
    sql::{Transaction, sql},
    values::Value,
};

#[derive(Debug, Default)]
pub struct Sequels {
    pub notices: Vec<NoticeRow>,
    /// Present when it has changed.
    pub listing: Option<Option<Listing>>,
    pub endings: Vec<GameEnding>,
    /// For the commit that opens a room.
    pub booking: Option<Booking>,
}

/// A room's place among the open tables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub host: PlayerId,
    pub settings: String,
    pub players: u32,
    pub seats: u32,
    pub until: Millis,
}

#[derive(Debug)]
pub struct GameEnding {
    pub version: Version,
    pub at: Millis,
    pub placings: Vec<Placing>,
    /// Those with which the table would play again.
    pub settings: String,
}

#[derive(Clone, Copy, Debug)]
pub struct Placing {
    pub player: PlayerId,
    pub standing: Standing,
    pub absent: bool,
}

/// What a room is opened for. If another has been opened for that, the commit fails with [`StoreError::Booked`].
#[derive(Clone, Debug)]
pub enum Booking {
    Fixture {
        tournament: String,
        round: usize,
        number: usize,
        seated: Vec<usize>,
    },
    Seekers(Vec<PlayerId>),
    /// A club's next room after this one.
    Club {
        id: String,
        after: RoomId,
    },
    /// The table of this room has moved on, and takes its club along if it has one. This never fails.
    Successor(RoomId),
}

pub(super) async fn write(db: &mut Transaction, commits: &[&RoomChanges]) -> Result<()> {
    let notices = commits.iter().flat_map(|commit| commit.sequels.notices.iter().map(|row| (&commit.room, row)));
    notices::replace(db, &Vec::from_iter(notices)).await?;
    for RoomChanges { room, sequels, .. } in commits {
        if let Some(booking) = &sequels.booking {
            book(db, room, booking).await?.then_some(()).ok_or(StoreError::Booked)?;
        }
        if let Some(listing) = &sequels.listing {
            list(db, room, listing.as_ref()).await?;
        }
        for ending in &sequels.endings {
            conclude(db, room, ending).await?;
        }
    }
    Ok(())
}

async fn book(db: &mut Transaction, room: &RoomId, booking: &Booking) -> Result<bool> {
    match booking {
        Booking::Fixture { tournament, round, number, seated } => {
            let book = sql("INSERT INTO fixtures (tournament_id, round, number, room_id, seated)
                 SELECT id, $2, $3, $4, $5 FROM tournaments WHERE id = $1 ON CONFLICT DO NOTHING");
            let book = book.bind(tournament).bind(*round as i64).bind(*number as i64).bind(room);
            Ok(book.bind(&to_text(seated)).run(db).await? > 0)
        }
        Booking::Seekers(users) => {
            let mut booked = 0;
            // In one order, so that two nodes cannot each wait for the other.
            for &user in std::collections::BTreeSet::from_iter(users) {
                let book = sql("UPDATE seekers SET room_id = $2 WHERE user_id = $1 AND room_id IS NULL");
                booked += book.bind(user).bind(room).run(&mut *db).await?;
            }
            Ok(booked == users.len() as u64)
        }
        Booking::Club { id, after } => {
            sql("UPDATE rooms SET club_id = $2 WHERE id = $1").bind(room).bind(id).run(&mut *db).await?;
            let book = sql("UPDATE clubs SET room_id = $2 WHERE id = $1 AND room_id = $3");
            Ok(book.bind(id).bind(room).bind(after).run(db).await? > 0)
        }
        Booking::Successor(before) => {
            for step in [
                "UPDATE rooms SET club_id = (SELECT club_id FROM rooms WHERE id = $2) WHERE id = $1",
                "UPDATE clubs SET room_id = $1 WHERE room_id = $2 AND id = (SELECT club_id FROM rooms WHERE id = $2)",
            ] {
                sql(step).bind(room).bind(before).run(&mut *db).await?;
            }
            Ok(true)
        }
    }
}

async fn list(db: &mut Transaction, room: &RoomId, listing: Option<&Listing>) -> Result<()> {
    sql("DELETE FROM open_tables WHERE room_id = $1").bind(room).run(&mut *db).await?;
    let Some(&Listing { host, ref settings, players, seats, until }) = listing else { return Ok(()) };
    let list = sql("INSERT INTO open_tables VALUES ($1, $2, $3, $4, $5, $6)");
    list.bind(room).bind(host).bind(settings).bind(players).bind(seats).bind(until).run(db).await.map(drop)
}

async fn conclude(db: &mut Transaction, room: &RoomId, ending: &GameEnding) -> Result<()> {
    let row = |&Placing { player, standing: Standing { seat, rank, score }, absent }: &Placing| -> [Value; 8] {
        let (version, seat) = (ending.version.into(), u32::from(seat.0).into());
        [room.into(), version, seat, player.into(), ending.at.into(), rank.into(), score.into(), absent.into()]
    };
    db.run_with_rows("INSERT INTO placings {rows}", ending.placings.iter().map(row).collect()).await?;
    wake_tournament_of(db, room).await?;
    clubs::note_ending(db, room, ending).await
}

pub(super) async fn wake_tournament_of(db: &mut Transaction, room: &RoomId) -> Result<()> {
    let wake = sql("UPDATE tournaments SET wake_at = 0, revision = revision + 1
         WHERE id = (SELECT tournament_id FROM fixtures WHERE room_id = $1) AND progress = 'playing'");
    wake.bind(room).run(db).await.map(drop)
}
