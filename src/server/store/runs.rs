//! When the server was up.

use parlor_games::Millis;

use super::{
    Result, Store,
    sql::{Statement, sql},
};

pub(super) fn begin(now: Millis) -> Statement<'static> {
    sql("INSERT INTO runs (started_at, down_since, alive_at) SELECT $1, COALESCE(MAX(alive_at), $1), $1 FROM runs
         WHERE TRUE ON CONFLICT DO NOTHING")
    .bind(now)
}

impl Store {
    pub async fn begin_run(&self, now: Millis) -> Result<()> {
        begin(now).run(&self.writer).await.map(drop)
    }

    /// Writes only while some room has a deadline, so that an idle server leaves its disk alone.
    pub async fn note_alive(&self, now: Millis) -> Result<()> {
        let note = sql("UPDATE runs SET alive_at = $1 WHERE started_at = (SELECT MAX(started_at) FROM runs)
             AND EXISTS (SELECT 1 FROM rooms WHERE wake_at IS NOT NULL)");
        note.bind(now).run(&self.writer).await.map(drop)
    }

    pub async fn downtime_since(&self, time: Millis) -> Result<Millis> {
        let runs = sql("SELECT down_since, started_at FROM runs WHERE started_at > $1").bind(time);
        let outages = runs.all(&self.readers, |row| Ok((row.get("down_since")?, row.get("started_at")?))).await?;
        Ok(outages.into_iter().map(|(down, up): (Millis, Millis)| (up - down.max(time)).max(0)).sum())
    }
}
