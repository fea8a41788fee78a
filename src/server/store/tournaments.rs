//! Tournaments, their entrants, and the rooms of their tables.

use parlor_games::{
    Millis, Progress,
    room::PlayerId,
    tournament::{Bracket, Finish},
};
use parlor_protocol::{
    RoomId, to_text,
    tournaments::{Terms, TournamentListing},
};

use super::{
    Result, Store, sql,
    values::{Encoded, Row},
};

#[derive(Clone, Debug)]
pub struct TournamentRow {
    pub id: String,
    pub owner: Option<PlayerId>,
    pub terms: Terms,
    /// None until it has begun.
    pub bracket: Option<Bracket>,
    pub next_round_at: Option<Millis>,
    revision: i64,
}

#[derive(Clone, Debug)]
pub struct EntrantRow {
    pub number: u32,
    /// None once their account is deleted, like their name.
    pub user: Option<PlayerId>,
    pub name: Option<String>,
    pub avatar: Option<String>,
    pub is_bot: bool,
    pub rating: Option<i32>,
    /// They have withdrawn, or been deleted or banned.
    pub has_gone: bool,
}

#[derive(Clone, Debug)]
pub struct FixtureRow {
    pub round: usize,
    pub number: usize,
    pub room: RoomId,
    pub seated: Vec<usize>,
    pub is_finished: bool,
    pub is_erased: bool,
}

impl TournamentRow {
    pub fn with_bracket(self, bracket: Bracket) -> TournamentRow {
        TournamentRow { bracket: Some(bracket), ..self }
    }

    pub fn progress(&self) -> Progress {
        match &self.bracket {
            None => Progress::Lobby,
            Some(bracket) if bracket.is_over() => Progress::Finished,
            Some(_) => Progress::Playing,
        }
    }
}

impl Store {
    pub async fn open_tournament(&self, id: &str, owner: PlayerId, terms: &Terms, now: Millis) -> Result<()> {
        let open = sql("INSERT INTO tournaments (id, owner_id, terms, progress, revision, updated_at)
             VALUES ($1, $2, $3, 'lobby', 0, $4)");
        open.bind(id).bind(owner).bind(&to_text(terms)).bind(now).run(&self.writer).await.map(drop)
    }

    pub async fn tournament(&self, id: &str) -> Result<Option<TournamentRow>> {
        let read = |row: &Row| {
            Ok(TournamentRow {
                id: row.get("id")?,
                owner: row.get("owner_id")?,
                terms: row.get::<Encoded<_>>("terms")?.0,
                bracket: row.get::<Option<Encoded<_>>>("bracket")?.map(|bracket| bracket.0),
                next_round_at: row.get("next_round_at")?,
                revision: row.get("revision")?,
            })
        };
        sql("SELECT * FROM tournaments WHERE id = $1").bind(id).first(&self.readers, read).await
    }

    /// Those that a user owns or has entered, the unfinished first.
    pub async fn tournaments_of(&self, user: PlayerId) -> Result<Vec<TournamentListing>> {
        let query = sql("SELECT id, terms, progress FROM tournaments
             WHERE id IN (SELECT tournament_id FROM entrants WHERE user_id = $1 UNION SELECT id FROM tournaments WHERE owner_id = $1)
             ORDER BY progress = 'finished', updated_at DESC LIMIT 20");
        let read = |row: &Row| {
            let Encoded(Terms { name, .. }) = row.get("terms")?;
            Ok(TournamentListing { id: row.get("id")?, name, progress: row.get("progress")? })
        };
        query.bind(user).all(&self.readers, read).await
    }

    /// By seeding once there is one, and until then as they came.
    pub async fn entrants(&self, id: &str) -> Result<Vec<EntrantRow>> {
        let query = sql("SELECT number, users.id, name, avatar, owner_id IS NOT NULL AS is_bot, rating,
                 withdrawn OR users.id IS NULL OR EXISTS (SELECT 1 FROM bans WHERE bans.user_id = users.id) AS has_gone
             FROM entrants LEFT JOIN users ON users.id = entrants.user_id LEFT JOIN ratings ON ratings.user_id = users.id
             WHERE tournament_id = $1 AND (users.id IS NOT NULL OR seeding IS NOT NULL) ORDER BY seeding, number");
        let read = |row: &Row| {
            Ok(EntrantRow {
                number: row.get("number")?,
                user: row.get("id")?,
                name: row.get("name")?,
                avatar: row.get("avatar")?,
                is_bot: row.get("is_bot")?,
                rating: row.get("rating")?,
                has_gone: row.get("has_gone")?,
            })
        };
        query.bind(id).all(&self.readers, read).await
    }

    /// This and the next two are false, and do nothing, if the tournament has changed since it was read.
    pub async fn enter(&self, read: &TournamentRow, user: PlayerId, now: Millis) -> Result<bool> {
        let mut transaction = self.writer.begin().await?;
        if revise(read, now).run(&mut transaction).await? == 0 {
            return Ok(false);
        }
        let enter = sql("INSERT INTO entrants (tournament_id, number, user_id, withdrawn) VALUES ($1, $2, $3, FALSE)");
        enter.bind(&read.id).bind(read.revision).bind(user).run(&mut transaction).await?;
        transaction.commit().await.map(|()| true)
    }

    /// Before the start the entrant is forgotten, and after it they are dealt to no further table.
    pub async fn withdraw(&self, read: &TournamentRow, number: u32, now: Millis) -> Result<bool> {
        let mut transaction = self.writer.begin().await?;
        if revise(read, now).run(&mut transaction).await? == 0 {
            return Ok(false);
        }
        for step in [
            "DELETE FROM entrants WHERE tournament_id = $1 AND number = $2 AND seeding IS NULL",
            "UPDATE entrants SET withdrawn = TRUE WHERE tournament_id = $1 AND number = $2",
        ] {
            sql(step).bind(&read.id).bind(number).run(&mut transaction).await?;
        }
        transaction.commit().await.map(|()| true)
    }

    /// Stores its bracket and its next round's time. At the start, `seeded` has the entrants' numbers in order.
    pub async fn save_tournament(
        &self,
        changed: &TournamentRow,
        seeded: &[u32],
        wake_at: Option<Millis>,
        now: Millis,
    ) -> Result<bool> {
        let mut transaction = self.writer.begin().await?;
        if revise(changed, now).run(&mut transaction).await? == 0 {
            return Ok(false);
        }
        let bracket = changed.bracket.as_ref().map(to_text);
        let save =
            sql("UPDATE tournaments SET progress = $2, bracket = $3, next_round_at = $4, wake_at = $5 WHERE id = $1");
        let save = save.bind(&changed.id).bind(<&str>::from(changed.progress())).bind(bracket.as_deref());
        save.bind(changed.next_round_at).bind(wake_at).run(&mut transaction).await?;
        for (seeding, &number) in (0u32..).zip(seeded) {
            let seed = sql("UPDATE entrants SET seeding = $3 WHERE tournament_id = $1 AND number = $2");
            seed.bind(&changed.id).bind(number).bind(seeding).run(&mut transaction).await?;
        }
        transaction.commit().await.map(|()| true)
    }

    /// Games under way go on by themselves.
    pub async fn delete_tournament(&self, id: &str) -> Result<()> {
        sql("DELETE FROM tournaments WHERE id = $1").bind(id).run(&self.writer).await.map(drop)
    }

    pub async fn tournaments_due(&self, now: Millis) -> Result<Vec<String>> {
        sql("SELECT id FROM tournaments WHERE wake_at <= $1").bind(now).column(&self.readers).await
    }

    pub async fn fixtures(&self, id: &str) -> Result<Vec<FixtureRow>> {
        let query = sql("SELECT fixtures.*, erased, progress = 'finished' AS is_finished
             FROM fixtures JOIN rooms ON rooms.id = room_id WHERE tournament_id = $1");
        let read = |row: &Row| {
            Ok(FixtureRow {
                round: row.get("round")?,
                number: row.get("number")?,
                room: row.get("room_id")?,
                seated: row.get::<Encoded<_>>("seated")?.0,
                is_finished: row.get("is_finished")?,
                is_erased: row.get("erased")?,
            })
        };
        query.bind(id).all(&self.readers, read).await
    }

    /// Empty until its game has ended.
    pub async fn finishes(&self, fixture: &FixtureRow) -> Result<Vec<Finish>> {
        let read = |row: &Row| {
            let Some(&entrant) = fixture.seated.get(row.get::<usize>("seat")?) else { return Ok(None) };
            Ok(Some(Finish::of(entrant, row.get("rank")?, row.get("score")?, row.get("absent")?)))
        };
        let placed = sql("SELECT * FROM placings WHERE room_id = $1").bind(&fixture.room).all(&self.readers, read);
        Ok(placed.await?.into_iter().flatten().collect())
    }
}

fn revise(read: &TournamentRow, now: Millis) -> super::sql::Statement<'_> {
    let revise = sql("UPDATE tournaments SET revision = revision + 1, updated_at = $3 WHERE id = $1 AND revision = $2");
    revise.bind(&read.id).bind(read.revision).bind(now)
}
