//! Tables that are kept: their regulars, settings and results.

use parlor_games::{
    Millis,
    room::{EarlierRoom, PODIUM_POINTS, PlayerId, Version},
};
use parlor_protocol::{RoomId, clubs::ClubListing};

use super::{
    GameEnding, Result, Store,
    sql::{Target, Transaction, sql},
    values::Row,
};
use crate::name::Likeness;

/// Further players are not recorded.
pub const MOST_REGULARS: usize = 50;

pub struct ClubRow {
    pub name: String,
    pub room: RoomId,
    pub season: u32,
}

pub struct RegularRow {
    /// None for one who has gone.
    pub user: Option<PlayerId>,
    pub name: Option<String>,
    pub avatar: Option<String>,
    pub has_account: bool,
}

pub struct ClubResultRow {
    pub room: RoomId,
    pub version: Version,
    pub regular: u32,
    pub season: u32,
    pub game: String,
    pub at: Millis,
    pub rank: u32,
    pub points: u32,
}

struct Player {
    user: PlayerId,
    name: String,
    has_account: bool,
}

/// By number.
async fn regulars(db: impl Into<Target<'_>>, club: &str) -> Result<Vec<RegularRow>> {
    let query = sql("SELECT user_id, avatar, handle IS NOT NULL AS has_account,
             CASE WHEN handle IS NULL THEN regulars.name ELSE users.name END AS name
         FROM regulars LEFT JOIN users ON users.id = user_id WHERE club_id = $1 ORDER BY number");
    let read = |row: &Row| {
        Ok(RegularRow {
            user: row.get("user_id")?,
            name: row.get("name")?,
            avatar: row.get("avatar")?,
            has_account: row.get("has_account")?,
        })
    };
    query.bind(club).all(db, read).await
}

/// Answers with each player's number. A guest's cookie seldom lasts, so a guest who plays under the name of a guest who
/// is not there is taken for them.
async fn enrol(db: &mut Transaction, club: &str, players: &[&Player]) -> Result<Vec<Option<u32>>> {
    sql("UPDATE clubs SET season = season WHERE id = $1").bind(club).run(&mut *db).await?;
    let (mut known, mut numbers) = (regulars(&mut *db, club).await?, Vec::new());
    for &&Player { user, ref name, has_account } in players {
        let is_absent_namesake = |other: &RegularRow| {
            let resembles = |other: &String| Likeness::of(other).resembles(&Likeness::of(name));
            !other.has_account
                && players.iter().all(|player| Some(player.user) != other.user)
                && other.name.as_ref().is_some_and(resembles)
        };
        let own = known.iter().position(|other| other.user == Some(user));
        let has_room = known.iter().filter(|other| other.user.is_some()).count() < MOST_REGULARS;
        let number = own.or_else(|| known.iter().position(is_absent_namesake)).or(has_room.then_some(known.len()));
        if let Some(number) = number {
            let row = RegularRow { user: Some(user), name: Some(name.clone()), avatar: None, has_account };
            known.splice(number..known.len().min(number + 1), [row]);
            let keep = sql("INSERT INTO regulars VALUES ($1, $2, $3, $4)
                 ON CONFLICT (club_id, number) DO UPDATE SET user_id = $3, name = $4");
            keep.bind(club).bind(number as u32).bind(user).bind(name).run(&mut *db).await?;
        }
        numbers.push(number.map(|number| number as u32));
    }
    Ok(numbers)
}

/// The points are those of the night's score.
async fn record(db: &mut Transaction, club: &str, room: &RoomId, version: Version) -> Result<()> {
    let placed = sql("SELECT users.id, members.name, handle IS NOT NULL AS has_account, rank, at,
             rank < (SELECT MAX(rank) FROM placings WHERE room_id = $1 AND version = $2) AS is_above_someone
         FROM placings JOIN members USING (room_id, player_id) JOIN users ON users.id = user_id
         WHERE room_id = $1 AND version = $2 ORDER BY rank, seat LIMIT 100");
    let read = |row: &Row| {
        let player = Player { user: row.get("id")?, name: row.get("name")?, has_account: row.get("has_account")? };
        let rank: u32 = row.get("rank")?;
        let points = PODIUM_POINTS.get((rank as usize).wrapping_sub(1)).copied().unwrap_or(0);
        Ok((player, rank, if row.get("is_above_someone")? { points } else { 0 }, row.get::<Millis>("at")?))
    };
    let placed = placed.bind(room).bind(version).all(&mut *db, read).await?;
    let numbers = enrol(db, club, &Vec::from_iter(placed.iter().map(|(player, ..)| player))).await?;
    for (&(_, rank, points, at), number) in placed.iter().zip(numbers) {
        let Some(number) = number else { continue };
        let keep = sql("INSERT INTO club_results SELECT clubs.id, rooms.id, $3, $4, season, game, $5, $6, $7
             FROM clubs, rooms WHERE clubs.id = $1 AND rooms.id = $2 ON CONFLICT DO NOTHING");
        keep.bind(club).bind(room).bind(version).bind(number).bind(at).bind(rank).bind(points).run(&mut *db).await?;
    }
    Ok(())
}

async fn remember_settings(db: &mut Transaction, club: &str, game: &str, settings: &str) -> Result<()> {
    let keep =
        sql("INSERT INTO club_settings VALUES ($1, $2, $3) ON CONFLICT (club_id, game) DO UPDATE SET settings = $3");
    keep.bind(club).bind(game).bind(settings).run(db).await.map(drop)
}

pub(super) async fn note_ending(db: &mut Transaction, room: &RoomId, ending: &GameEnding) -> Result<()> {
    let club = sql("SELECT club_id, game FROM rooms JOIN clubs ON clubs.id = club_id WHERE rooms.id = $1").bind(room);
    let read = |row: &Row| Ok((row.get::<String>("club_id")?, row.get::<String>("game")?));
    let Some((club, game)) = club.first(&mut *db, read).await? else { return Ok(()) };
    record(db, &club, room, ending.version).await?;
    remember_settings(db, &club, &game, &ending.settings).await
}

impl Store {
    /// Makes a club of an evening's people, the host first, and of its rooms so far, the present one last. False if that
    /// is in a club already.
    pub async fn found_club(
        &self,
        ClubListing { id, name }: &ClubListing,
        people: Vec<(PlayerId, String)>,
        rooms: &[EarlierRoom],
    ) -> Result<bool> {
        let (Some(present), mut transaction) = (rooms.last(), self.writer.begin().await?) else { return Ok(false) };
        let adopt = |room| {
            sql("UPDATE rooms SET club_id = $2
                 WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM clubs WHERE clubs.id = rooms.club_id AND clubs.id <> $2)")
            .bind(room)
            .bind(id)
        };
        if adopt(&present.id).run(&mut transaction).await? == 0 {
            return Ok(false);
        }
        let found = sql("INSERT INTO clubs VALUES ($1, $2, $3, 1)");
        found.bind(id).bind(name).bind(&present.id).run(&mut transaction).await?;
        let people = Vec::from_iter(people.into_iter().map(|(user, name)| Player { user, name, has_account: false }));
        let people = Vec::from_iter(people.iter().take(MOST_REGULARS));
        enrol(&mut transaction, id, &people).await?;
        for room in rooms {
            remember_settings(&mut transaction, id, &room.game, &room.settings).await?;
            let is_ours = adopt(&room.id).run(&mut transaction).await? > 0;
            let endings = sql("SELECT DISTINCT room_id, version FROM placings WHERE room_id = $1").bind(&room.id);
            let endings = endings.all(&mut transaction, |row| Ok((row.get("room_id")?, row.get("version")?))).await?;
            for (room, version) in endings.into_iter().filter(|_| is_ours) {
                record(&mut transaction, id, &room, version).await?;
            }
        }
        // An earlier game may have known a guest on another phone.
        enrol(&mut transaction, id, &people).await?;
        transaction.commit().await.map(|()| true)
    }

    pub async fn club(&self, id: &str) -> Result<Option<ClubRow>> {
        let read =
            |row: &Row| Ok(ClubRow { name: row.get("name")?, room: row.get("room_id")?, season: row.get("season")? });
        sql("SELECT * FROM clubs WHERE id = $1").bind(id).first(&self.readers, read).await
    }

    pub async fn club_of_room(&self, room: &RoomId) -> Result<Option<ClubListing>> {
        let query = sql("SELECT clubs.* FROM rooms JOIN clubs ON clubs.id = club_id WHERE rooms.id = $1");
        query.bind(room).first(&self.readers, listing).await
    }

    pub async fn clubs_of(&self, user: PlayerId) -> Result<Vec<ClubListing>> {
        let query =
            sql("SELECT * FROM clubs WHERE id IN (SELECT club_id FROM regulars WHERE user_id = $1) ORDER BY name");
        query.bind(user).all(&self.readers, listing).await
    }

    pub async fn regulars(&self, club: &str) -> Result<Vec<RegularRow>> {
        regulars(&self.readers, club).await
    }

    pub async fn club_settings(&self, club: &str, game: &str) -> Result<Option<String>> {
        let query = sql("SELECT settings FROM club_settings WHERE club_id = $1 AND game = $2");
        Ok(query.bind(club).bind(game).column(&self.readers).await?.pop())
    }

    /// The latest game first, and in each the best.
    pub async fn club_results(&self, club: &str) -> Result<Vec<ClubResultRow>> {
        let query =
            sql("SELECT * FROM club_results WHERE club_id = $1 ORDER BY at DESC, room_id, version, rank LIMIT 10000");
        let read = |row: &Row| {
            Ok(ClubResultRow {
                room: row.get("room_id")?,
                version: row.get("version")?,
                regular: row.get("regular")?,
                season: row.get("season")?,
                game: row.get("game")?,
                at: row.get("at")?,
                rank: row.get("rank")?,
                points: row.get("points")?,
            })
        };
        query.bind(club).all(&self.readers, read).await
    }

    /// Does nothing unless that is the present season, and a game has been played in it.
    pub async fn close_season(&self, club: &str, season: u32) -> Result<()> {
        let close = sql("UPDATE clubs SET season = season + 1 WHERE id = $1 AND season = $2
             AND EXISTS (SELECT 1 FROM club_results WHERE club_id = $1 AND season = $2)");
        close.bind(club).bind(season).run(&self.writer).await.map(drop)
    }

    pub async fn rename_club(&self, club: &str, name: &str) -> Result<()> {
        sql("UPDATE clubs SET name = $2 WHERE id = $1").bind(club).bind(name).run(&self.writer).await.map(drop)
    }

    pub async fn remove_regular(&self, club: &str, user: PlayerId) -> Result<()> {
        let remove = sql("UPDATE regulars SET user_id = NULL, name = NULL WHERE club_id = $1 AND user_id = $2");
        remove.bind(club).bind(user).run(&self.writer).await.map(drop)
    }

    /// Whether anything has happened in a room since then, or its clock is running.
    pub async fn is_in_use(&self, room: &RoomId, since: Millis) -> Result<bool> {
        let query = sql("SELECT EXISTS (SELECT 1 FROM rooms WHERE id = $1 AND NOT erased
             AND (updated_at > $2 OR deadline IS NOT NULL))");
        query.bind(room).bind(since).value(&self.readers).await
    }
}

fn listing(row: &Row) -> Result<ClubListing> {
    Ok(ClubListing { id: row.get("id")?, name: row.get("name")? })
}
