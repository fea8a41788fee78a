//! The one writer, which puts every waiting room's entries in one transaction.

use std::time::Instant;

use parlor_games::{
    Millis, Progress,
    room::{PlayerId, Version},
};
use parlor_protocol::RoomId;
use tokio::sync::{mpsc, oneshot};

use super::{
    Claim, EntryRow, GameResult, Result, Sequels, SnapshotRow, Store, StoreError,
    journal::Journal,
    leases, results, sequels,
    sql::{Pool, Transaction, sql},
    values::Value,
};
use crate::metrics::METRICS;

const LARGEST_BATCH: usize = 512;

/// Changes to one room that reach the disk together or not at all.
#[derive(Debug)]
pub struct RoomChanges {
    pub room: RoomId,
    /// What a shared database asks of any commit but the one that opens the room.
    pub claim: Option<Claim>,
    /// Present when it has changed.
    pub summary: Option<SummaryRow>,
    /// Those who have changed.
    pub members: Vec<SeatRow>,
    pub entries: Vec<EntryRow>,
    pub snapshot: Option<SnapshotRow>,
    pub pruning: Option<Pruning>,
    pub results: Vec<GameResult>,
    pub sequels: Sequels,
}

/// What a room that never ends no longer needs.
#[derive(Debug)]
pub struct Pruning {
    /// Nothing from here on is dropped, nor the snapshot that it is replayed from.
    pub keep_from: Version,
    pub former_players: Vec<PlayerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SummaryRow {
    pub game: &'static str,
    pub progress: Progress,
    pub wake_at: Option<Millis>,
    pub deadline: Option<Millis>,
    pub shelved: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatRow {
    pub player: PlayerId,
    /// Present when they have just joined.
    pub name: Option<String>,
    pub seated: bool,
    pub awaited: bool,
    /// A bot has their seat until they are back.
    pub stood_in: bool,
}

pub(super) type Job = (Box<RoomChanges>, oneshot::Sender<Result<()>>);

impl Store {
    /// Answers once the commit is on disk.
    ///
    /// # Errors
    /// If it could not be written, its claim is void, or another writer has used one of its versions.
    pub async fn commit(&self, commit: impl Into<RoomChanges>) -> Result<()> {
        let (done, outcome) = oneshot::channel();
        self.commits.send((Box::new(commit.into()), done)).await.map_err(|_| StoreError::Closed)?;
        let outcome = outcome.await.map_err(|_| StoreError::Closed)?;
        self.health.note_commit(&outcome);
        outcome
    }
}

pub(super) fn spawn_writer(pool: Pool) -> mpsc::Sender<Job> {
    let (sender, mut jobs) = mpsc::channel::<Job>(LARGEST_BATCH * 4);
    tokio::spawn(async move {
        let (mut batch, mut journal) = (Vec::new(), Journal::default());
        while jobs.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
            let commits: Vec<&RoomChanges> = batch.iter().map(|(commit, _)| &**commit).collect();
            let together = transact(&pool, &commits, &mut journal).await;
            // After a refusal each goes alone, so that one room's fault fails no other.
            let apart = batch.len() > 1 && together.as_ref().is_err_and(StoreError::is_refusal);
            for (commit, done) in batch.drain(..) {
                let _ =
                    done.send(if apart { transact(&pool, &[&commit], &mut journal).await } else { together.clone() });
            }
        }
    });
    sender
}

async fn transact(pool: &Pool, commits: &[&RoomChanges], journal: &mut Journal) -> Result<()> {
    write(pool, commits, journal).await.inspect_err(|_| journal.doubt())
}

async fn write(pool: &Pool, commits: &[&RoomChanges], journal: &mut Journal) -> Result<()> {
    let started = Instant::now();
    let mut db = pool.begin().await?;
    let opens = |commit: &&RoomChanges| commit.entries.first().is_some_and(|entry| entry.version == 0);
    let (openings, appends): (Vec<_>, Vec<_>) = commits.iter().copied().partition(opens);
    if let Pool::Postgres(_) = pool {
        leases::check_appends(&mut db, &appends).await?;
    }
    let open = "INSERT INTO rooms (id, game, progress, wake_at, deadline, updated_at, shelved) {rows}";
    db.run_with_rows(open, openings.into_iter().filter_map(summary).collect()).await?;
    let update = "UPDATE rooms SET progress = column3, wake_at = column4, deadline = column5, updated_at = column6,
         shelved = column7, packed = FALSE FROM ({rows}) AS changes WHERE id = column1";
    db.run_with_rows(update, appends.into_iter().filter_map(summary).collect()).await?;
    let prunes = commits.iter().any(|commit| commit.pruning.is_some());
    let append = match journal.admit(&mut db, commits.len(), prunes).await? {
        true => "INSERT INTO journal {rows}",
        false => "INSERT INTO entries {rows}",
    };
    let entries = db.run_with_rows(append, commits.iter().copied().flat_map(entries).collect()).await?;
    let seat =
        "INSERT INTO members (room_id, player_id, user_id, name, seated, awaited, stood_in, awaited_since) {rows}
         ON CONFLICT (room_id, player_id) DO UPDATE
         SET name = COALESCE(excluded.name, members.name), seated = excluded.seated, awaited = excluded.awaited,
         stood_in = excluded.stood_in,
         awaited_since = CASE WHEN members.awaited THEN members.awaited_since ELSE excluded.awaited_since END";
    db.run_with_rows(seat, commits.iter().copied().flat_map(members).collect()).await?;
    let keep = "INSERT INTO snapshots (room_id, version, format, state) {rows}";
    db.run_with_rows(keep, commits.iter().copied().filter_map(snapshot).collect()).await?;
    for RoomChanges { room, results, pruning, .. } in commits {
        for result in results {
            results::write(&mut db, room, result).await?;
        }
        if let Some(pruning) = pruning {
            prune(&mut db, room, pruning).await?;
        }
    }
    sequels::write(&mut db, commits).await?;
    db.commit().await?;
    METRICS.actions.inc_by(entries);
    METRICS.commit_seconds.observe(started.elapsed().as_secs_f64());
    Ok(())
}

fn summary(commit: &RoomChanges) -> Option<[Value<'_>; 7]> {
    let SummaryRow { game, progress, wake_at, deadline, shelved } = commit.summary?;
    let (progress, at): (&str, _) = (progress.into(), commit.entries.last()?.at);
    Some([
        (&commit.room).into(),
        game.into(),
        progress.into(),
        wake_at.into(),
        deadline.into(),
        at.into(),
        shelved.into(),
    ])
}

fn entries(commit: &RoomChanges) -> impl Iterator<Item = [Value<'_>; 10]> {
    commit.entries.iter().map(|entry| {
        [
            (&commit.room).into(),
            entry.version.into(),
            entry.format.into(),
            entry.at.into(),
            entry.seat.map(i64::from).into(),
            entry.player_id.into(),
            entry.action_id.as_deref().into(),
            entry.name.as_str().into(),
            entry.data.as_str().into(),
            entry.events.as_str().into(),
        ]
    })
}

fn members(commit: &RoomChanges) -> impl Iterator<Item = [Value<'_>; 8]> {
    commit.members.iter().map(|&SeatRow { player, ref name, seated, awaited, stood_in }| {
        let (room, at) = ((&commit.room).into(), commit.entries.last().map(|entry| entry.at).into());
        [room, player.into(), player.into(), name.as_deref().into(), seated.into(), awaited.into(), stood_in.into(), at]
    })
}

fn snapshot(commit: &RoomChanges) -> Option<[Value<'_>; 4]> {
    let &SnapshotRow { version, format, ref state } = commit.snapshot.as_ref()?;
    Some([(&commit.room).into(), version.into(), format.into(), state.into()])
}

async fn prune(db: &mut Transaction, room: &RoomId, pruning: &Pruning) -> Result<()> {
    let base = sql("SELECT MAX(version) FROM snapshots WHERE room_id = $1 AND version < $2");
    let base: Option<i64> = base.bind(room).bind(pruning.keep_from).value(&mut *db).await?;
    for deletion in [
        "DELETE FROM entries WHERE room_id = $1 AND version <= $2",
        "DELETE FROM packs WHERE room_id = $1 AND last_version <= $2",
        "DELETE FROM snapshots WHERE room_id = $1 AND version < $2",
    ] {
        sql(deletion).bind(room).bind(base).run(&mut *db).await?;
    }
    for &player in &pruning.former_players {
        sql("DELETE FROM members WHERE room_id = $1 AND player_id = $2").bind(room).bind(player).run(&mut *db).await?;
    }
    Ok(())
}
