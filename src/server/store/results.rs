//! Finished games and ratings.

use parlor_games::{
    Level, Millis, Standing,
    rating::{self, Competitor, Rating, RatingChange},
    room::{PlayerId, Version},
};
use parlor_protocol::RoomId;

use super::{
    Result, Store,
    sql::{Transaction, sql},
    users,
    values::Row,
};

#[derive(Debug)]
pub struct GameResult {
    pub version: Version,
    pub at: Millis,
    pub rated: bool,
    /// Best first.
    pub finishers: Vec<Finisher>,
}

#[derive(Debug)]
pub struct Finisher {
    pub player: PlayerId,
    pub bot: Option<Level>,
    pub standing: Standing,
}

pub struct AccountRow {
    pub id: PlayerId,
    pub name: String,
    pub avatar: Option<String>,
    pub slug: String,
    /// The figure that is shown, and the games behind it.
    pub rating: Option<(i32, u32)>,
}

pub struct ResultRow {
    pub room: RoomId,
    pub version: Version,
    pub at: Millis,
    pub players: u32,
    pub rank: u32,
    pub score: u32,
    pub rating_change: Option<i32>,
    /// Whether the room can still be opened.
    pub is_kept: bool,
}

impl AccountRow {
    fn read(row: &Row) -> Result<AccountRow> {
        Ok(AccountRow {
            id: PlayerId(row.get("id")?),
            name: row.get("name")?,
            avatar: row.get("avatar")?,
            slug: row.get("slug")?,
            rating: row.get::<Option<i32>>("rating")?.zip(row.get("games")?),
        })
    }
}

impl ResultRow {
    fn read(row: &Row) -> Result<ResultRow> {
        Ok(ResultRow {
            room: row.get("room_id")?,
            version: row.get("version")?,
            at: row.get("at")?,
            players: row.get("players")?,
            rank: row.get("rank")?,
            score: row.get("score")?,
            rating_change: row.get("rating_change")?,
            is_kept: row.get("is_kept")?,
        })
    }
}

pub(super) async fn write(db: &mut Transaction, room: &RoomId, result: &GameResult) -> Result<()> {
    let mut ranked = Vec::new();
    for finisher in &result.finishers {
        ranked.push((competitor(db, room, finisher).await?, finisher.standing.rank));
    }
    let outcomes = result.finishers.iter().zip(rating::changes(&ranked));
    for (Finisher { player, standing, .. }, change) in outcomes.filter(|(finisher, _)| finisher.bot.is_none()) {
        let change = change.filter(|_| result.rated);
        if let Some(change) = change {
            set_rating(db, change).await?;
        }
        sql("INSERT INTO results (room_id, version, seat, player_id, at, players, rank, score, rating_change)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)")
        .bind(room)
        .bind(result.version)
        .bind(u32::from(standing.seat.0))
        .bind(*player)
        .bind(result.at)
        .bind(result.finishers.len() as u32)
        .bind(standing.rank)
        .bind(standing.score)
        .bind(change.map(|change| i64::from(change.points)))
        .run(&mut *db)
        .await?;
    }
    Ok(())
}

async fn competitor(db: &mut Transaction, room: &RoomId, finisher: &Finisher) -> Result<Competitor> {
    if let Some(level) = finisher.bot {
        return Ok(Competitor::Bot(level));
    }
    let account = sql("SELECT id FROM members JOIN users ON id = user_id
                       WHERE room_id = $1 AND player_id = $2 AND handle IS NOT NULL");
    let Some(user) = account.bind(room).bind(finisher.player).column(&mut *db).await?.pop().map(PlayerId) else {
        return Ok(Competitor::Guest);
    };
    // Another of their games may be ending on another node.
    users::lock(db, user).await?;
    let read = |row: &Row| Ok(Rating::new(row.get("skill")?, row.get("uncertainty")?));
    let rating = sql("SELECT * FROM ratings WHERE user_id = $1").bind(user).first(db, read).await?;
    Ok(Competitor::Account(user, rating.unwrap_or_default()))
}

async fn set_rating(db: &mut Transaction, RatingChange { account, after, .. }: RatingChange) -> Result<()> {
    let save = sql("INSERT INTO ratings (user_id, skill, uncertainty, rating, games) VALUES ($1, $2, $3, $4, 1)
        ON CONFLICT (user_id) DO UPDATE SET skill = $2, uncertainty = $3, rating = $4, games = ratings.games + 1");
    let save = save.bind(account).bind(after.skill()).bind(after.uncertainty()).bind(i64::from(after.shown()));
    save.run(db).await.map(drop)
}

impl Store {
    pub async fn best_rated(&self, count: u32) -> Result<Vec<AccountRow>> {
        let best = sql("SELECT * FROM ratings JOIN users ON id = user_id ORDER BY rating DESC LIMIT $1");
        best.bind(count).all(&self.readers, AccountRow::read).await
    }

    pub async fn account_at(&self, slug: &str) -> Result<Option<AccountRow>> {
        let account = sql("SELECT * FROM users LEFT JOIN ratings ON id = user_id WHERE slug = $1");
        account.bind(slug).first(&self.readers, AccountRow::read).await
    }

    pub async fn games_played_and_won(&self, user: PlayerId) -> Result<(u32, u32)> {
        let totals = sql("SELECT COUNT(*) AS played, COUNT(*) FILTER (WHERE rank = 1) AS won
                          FROM members JOIN results USING (room_id, player_id) WHERE user_id = $1");
        let totals = totals.bind(user).first(&self.readers, |row| Ok((row.get("played")?, row.get("won")?))).await?;
        Ok(totals.unwrap_or_default())
    }

    pub async fn latest_results(&self, user: PlayerId, count: u32) -> Result<Vec<ResultRow>> {
        let latest = sql("SELECT results.*, NOT erased AS is_kept
                          FROM members JOIN results USING (room_id, player_id) JOIN rooms ON rooms.id = room_id
                          WHERE user_id = $1 ORDER BY at DESC LIMIT $2");
        latest.bind(user).bind(count).all(&self.readers, ResultRow::read).await
    }
}
