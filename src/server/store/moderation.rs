//! Reports, bans, and what the operator removes.

use parlor_games::{Millis, room::PlayerId, sha256_hex};
use parlor_protocol::{
    RoomId,
    operator::{Act, RecordedAct, Report},
    to_text,
};

use super::{
    Result, Store, census, sql,
    values::{Encoded, Row},
};

pub struct ReportRow {
    pub accused: Option<PlayerId>,
    pub room: Option<RoomId>,
    pub evidence: String,
    pub remedy: Act,
}

impl Store {
    pub async fn file_report(&self, reporter: PlayerId, report: &ReportRow, now: Millis) -> Result<()> {
        let remedy = to_text(&report.remedy);
        let id = sha256_hex(&format!("{remedy}{}", report.evidence));
        let file = sql("INSERT INTO reports VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING");
        let file = file.bind(&id[..16]).bind(reporter).bind(report.accused.map(|user| user.0));
        let file = file.bind(report.room.as_ref().map(RoomId::as_str)).bind(&report.evidence).bind(&remedy);
        file.bind(now).run(&self.writer).await.map(drop)
    }

    /// The most reported first, and then the oldest.
    pub async fn reports(&self) -> Result<Vec<Report>> {
        let query = sql("SELECT filed.*, accused_id AS id, name, avatar, handle IS NOT NULL AS has_account,
                 EXISTS (SELECT 1 FROM bans WHERE user_id = accused_id) AS banned
             FROM (SELECT id AS report, MAX(accused_id) AS accused_id, MAX(room_id) AS room_id, MAX(evidence) AS evidence,
                 MAX(remedy) AS remedy, MIN(at) AS at, COUNT(*) AS reporters FROM reports GROUP BY id) AS filed
             LEFT JOIN users ON users.id = accused_id ORDER BY reporters DESC, at LIMIT 50");
        let read = |row: &Row| {
            Ok(Report {
                id: row.get("report")?,
                at: row.get("at")?,
                reporters: row.get("reporters")?,
                accused: row.get::<Option<i64>>("id")?.map(|_| census::player(row)).transpose()?,
                room: row.get("room_id")?,
                evidence: row.get("evidence")?,
                remedy: row.get::<Encoded<_>>("remedy")?.0,
            })
        };
        query.all(&self.readers, read).await
    }

    /// Closes the reports that the act answers.
    pub async fn record_act(&self, act: &Act, concerning: Option<PlayerId>, now: Millis) -> Result<()> {
        let (text, mut transaction) = (to_text(act), self.writer.begin().await?);
        let dismissed = if let Act::Dismiss { report } = act { report.as_str() } else { "" };
        let record = sql("INSERT INTO operator_acts
             VALUES ($1, $2, COALESCE($3, (SELECT MAX(accused_id) FROM reports WHERE remedy = $2 OR id = $4)))");
        record.bind(now).bind(&text).bind(concerning.map(|user| user.0)).bind(dismissed).run(&mut transaction).await?;
        sql("DELETE FROM reports WHERE remedy = $1 OR id = $2")
            .bind(&text)
            .bind(dismissed)
            .run(&mut transaction)
            .await?;
        transaction.commit().await
    }

    /// The latest first.
    pub async fn recorded_acts(&self) -> Result<Vec<RecordedAct>> {
        let query =
            sql("SELECT at, act, name FROM operator_acts LEFT JOIN users ON id = user_id ORDER BY at DESC LIMIT 100");
        let read = |row: &Row| {
            Ok(RecordedAct { at: row.get("at")?, act: row.get::<Encoded<_>>("act")?.0, name: row.get("name")? })
        };
        query.all(&self.readers, read).await
    }

    pub async fn ban(&self, user: PlayerId, address: Option<&str>, now: Millis) -> Result<()> {
        let ban = sql("INSERT INTO bans VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
        ban.bind(user).bind(address).bind(now).run(&self.writer).await.map(drop)
    }

    pub async fn unban(&self, user: PlayerId) -> Result<()> {
        sql("DELETE FROM bans WHERE user_id = $1").bind(user).run(&self.writer).await.map(drop)
    }

    pub async fn is_banned(&self, user: PlayerId) -> Result<bool> {
        sql("SELECT EXISTS (SELECT 1 FROM bans WHERE user_id = $1)").bind(user).value(&self.readers).await
    }

    pub async fn is_address_banned(&self, address: &str, since: Millis) -> Result<bool> {
        let query = sql("SELECT EXISTS (SELECT 1 FROM bans WHERE address = $1 AND at > $2)");
        query.bind(address).bind(since).value(&self.readers).await
    }

    /// In every room and club too, where `mark` follows it.
    pub async fn replace_name(&self, user: PlayerId, name: &str, mark: &str) -> Result<()> {
        let mut transaction = self.writer.begin().await?;
        sql("UPDATE users SET name = $2 WHERE id = $1").bind(user).bind(name).run(&mut transaction).await?;
        for step in
            ["UPDATE members SET name = $2 WHERE user_id = $1", "UPDATE regulars SET name = $2 WHERE user_id = $1"]
        {
            sql(step).bind(user).bind(&format!("{name}{mark}")).run(&mut transaction).await?;
        }
        transaction.commit().await
    }

    pub async fn remove_message(&self, room: &RoomId, number: u32) -> Result<()> {
        let remove = sql("UPDATE chat SET text = '' WHERE room_id = $1 AND number = $2");
        remove.bind(room).bind(number).run(&self.writer).await.map(drop)
    }

    /// With all its versions, even those that games are played on.
    pub async fn remove_map(&self, id: &str) -> Result<()> {
        let remove = sql("DELETE FROM maps WHERE family = (SELECT family FROM maps WHERE id = $1)");
        remove.bind(id).run(&self.writer).await.map(drop)
    }
}
