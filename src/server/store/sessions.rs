//! tower-sessions' store. The ready-made one would open a second writer, and has no cache.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::SeqCst},
    },
    time::Duration,
};

use async_trait::async_trait;
use moka::sync::Cache;
use parlor_games::{Millis, room::PlayerId, sha256_hex};
use parlor_protocol::to_text;
use serde::{Deserialize, Serialize};
use sqlx::{PgPool, postgres::PgListener};
use tokio::{sync::broadcast, time::timeout};
use tower_sessions::{
    SessionStore,
    cookie::time::OffsetDateTime,
    session::{Id, Record},
    session_store::{Error, Result},
};

use super::{
    Store,
    sql::{Pool, Statement, sql},
    values::Row,
};

const PROBE_EVERY: Duration = Duration::from_secs(2);

/// All that a session holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SessionRow {
    pub user: PlayerId,
    /// Who this browser was before it signed in.
    pub former_guest: Option<PlayerId>,
    /// Names the session without being its cookie.
    pub public_id: String,
    pub device: String,
    pub used_at: Millis,
    /// A keyed hash of where it was last used from, for a ban.
    #[serde(default)]
    pub address: String,
}

impl SessionRow {
    pub const KEY: &str = "identity";

    fn of(record: &Record) -> Result<SessionRow> {
        SessionRow::deserialize(record.data.get(SessionRow::KEY).unwrap_or_default()).map_err(failure)
    }
}

#[derive(Clone, Debug)]
pub struct Sessions {
    store: Store,
    /// By the hash of the cookie.
    cache: Cache<String, Arc<(SessionRow, OffsetDateTime)>>,
    endings: Arc<AtomicU64>,
    deaf: Arc<AtomicBool>,
    /// The public id of each session that ends. None says that some endings may have been missed.
    ended: broadcast::Sender<Option<String>>,
}

impl Sessions {
    pub fn new(store: Store) -> Sessions {
        let cache = Cache::builder().max_capacity(50_000).time_to_live(Duration::from_mins(10)).build();
        let sessions = Sessions {
            store,
            cache,
            endings: Arc::default(),
            deaf: Arc::default(),
            ended: broadcast::Sender::new(256),
        };
        if let Pool::Postgres(pool) = &sessions.store.readers {
            tokio::spawn(sessions.clone().follow_other_nodes(pool.clone()));
        }
        sessions
    }

    /// Spares most requests tower-sessions' round trip through JSON.
    pub fn cached(&self, id: Id) -> Option<SessionRow> {
        let (identity, expiry) = &*self.cache.get(&hash(id))?;
        (*expiry > OffsetDateTime::now_utc()).then(|| identity.clone())
    }

    /// Whether a cookie is one of this installation's. If the store cannot say, it may be.
    pub async fn may_know(&self, id: Id) -> bool {
        self.cached(id).is_some() || !matches!(Box::pin(self.read(id)).await, Ok(None))
    }

    pub async fn note_use(&self, identity: &SessionRow) -> super::Result<()> {
        let note = sql("UPDATE sessions SET identity = $3 WHERE user_id = $1 AND public_id = $2");
        let text = to_text(identity);
        note.bind(identity.user).bind(&identity.public_id).bind(&text).run(&self.store.writer).await.map(drop)
    }

    /// A count that rises both before and after a session leaves the cache.
    pub(crate) fn endings(&self) -> u64 {
        self.endings.load(SeqCst)
    }

    /// False while another node could end a session without this one hearing of it.
    pub fn hears_sign_outs(&self) -> bool {
        !self.deaf.load(SeqCst)
    }

    /// Completes when a session ends, from now on.
    pub fn ending(&self, identity: &SessionRow) -> impl Future<Output = ()> + use<> {
        let (store, user, own) = (self.store.clone(), identity.user, identity.public_id.clone());
        let mut endings = self.ended.subscribe();
        async move {
            loop {
                let is_over = match endings.recv().await {
                    Ok(Some(ended)) => ended == own,
                    Err(broadcast::error::RecvError::Closed) => true,
                    Ok(None) | Err(broadcast::error::RecvError::Lagged(_)) => {
                        let exists =
                            sql("SELECT EXISTS (SELECT 1 FROM sessions WHERE user_id = $1 AND public_id = $2)");
                        !Box::pin(exists.bind(user).bind(&own).value(&store.readers)).await.unwrap_or(false)
                    }
                };
                if is_over {
                    return;
                }
            }
        }
    }

    /// A session that no browser has. Answers with what would be its cookie.
    pub(crate) async fn begin_for(
        &self,
        identity: &SessionRow,
        lifetime: tower_sessions::cookie::time::Duration,
    ) -> Result<Id> {
        let data = [(SessionRow::KEY.to_owned(), serde_json::to_value(identity).map_err(failure)?)].into();
        let mut record = Record { id: Id::default(), data, expiry_date: OffsetDateTime::now_utc() + lifetime };
        self.create(&mut record).await.map(|()| record.id)
    }

    /// The latest used first.
    pub async fn of(&self, user: PlayerId, now: Millis) -> super::Result<Vec<SessionRow>> {
        let query =
            sql("SELECT identity FROM sessions WHERE user_id = $1 AND expires_at > $2 ORDER BY expires_at DESC");
        let rows: Vec<String> = query.bind(user).bind(now).column(&self.store.readers).await?;
        Ok(rows.iter().filter_map(|identity| serde_json::from_str(identity).ok()).collect())
    }

    /// Answers whether the user had such a session.
    pub async fn end(&self, user: PlayerId, public_id: &str) -> super::Result<bool> {
        let deletion = sql("DELETE FROM sessions WHERE user_id = $1 AND public_id = $2 RETURNING id_hash, public_id");
        self.delete_by(deletion.bind(user).bind(public_id)).await
    }

    pub async fn end_all_but(&self, user: PlayerId, public_id: &str) -> super::Result<()> {
        let deletion = sql("DELETE FROM sessions WHERE user_id = $1 AND public_id <> $2 RETURNING id_hash, public_id");
        self.delete_by(deletion.bind(user).bind(public_id)).await.map(drop)
    }

    async fn delete_by(&self, deletion: Statement<'_>) -> super::Result<bool> {
        let read = |row: &Row| Ok((row.get("id_hash")?, row.get("public_id")?));
        let deleted: Vec<(String, String)> = deletion.all(&self.store.writer, read).await?;
        deleted.iter().for_each(|(id_hash, public_id)| self.forget(id_hash, public_id));
        Ok(!deleted.is_empty())
    }

    fn forget(&self, id_hash: &str, public_id: &str) {
        self.endings.fetch_add(1, SeqCst);
        self.cache.invalidate(id_hash);
        self.endings.fetch_add(1, SeqCst);
        let _ = self.ended.send(Some(public_id.to_owned()));
    }

    /// PostgreSQL announces a sign-out as it commits it, and a listener knows when it has not been listening.
    async fn follow_other_nodes(self, pool: PgPool) {
        loop {
            if let Err(error) = self.listen(&pool).await {
                tracing::warn!(%error, "cannot listen for sign-outs");
            }
            self.deaf.store(true, SeqCst);
            tokio::time::sleep(Duration::from_millis(250)).await;
        }
    }

    async fn listen(&self, shared: &PgPool) -> anyhow::Result<()> {
        // A listener that has gone silent never gives its connection back, so each has a pool of its own.
        let pool = shared.options().clone().connect_lazy_with((*shared.connect_options()).clone());
        let mut listener = PgListener::connect_with(&pool).await?;
        listener.eager_reconnect(false);
        timeout(PROBE_EVERY, listener.listen("sign_outs")).await??;
        self.deaf.store(false, SeqCst);
        self.endings.fetch_add(1, SeqCst);
        self.cache.invalidate_all();
        self.endings.fetch_add(1, SeqCst);
        let _ = self.ended.send(None);
        loop {
            let Ok(heard) = timeout(PROBE_EVERY, listener.try_recv()).await else {
                timeout(PROBE_EVERY, sqlx::query("SELECT 1").execute(&mut listener)).await??;
                continue;
            };
            let Some(notice) = heard? else { return Ok(()) };
            if let Some((id_hash, public_id)) = notice.payload().split_once(' ') {
                self.forget(id_hash, public_id);
            }
        }
    }

    async fn read(&self, id: Id) -> Result<Option<Record>> {
        let (endings, id_hash) = (self.endings.load(SeqCst), hash(id));
        let query = sql("SELECT identity, expires_at FROM sessions WHERE id_hash = $1").bind(&id_hash);
        let read = |row: &Row| Ok((row.get::<String>("identity")?, row.get::<Millis>("expires_at")?));
        let Some((identity, expires_at)) = query.first(&self.store.readers, read).await.map_err(failure)? else {
            return Ok(None);
        };
        let record = Record {
            id,
            data: [(SessionRow::KEY.to_owned(), serde_json::from_str(&identity).map_err(failure)?)].into(),
            expiry_date: OffsetDateTime::from_unix_timestamp(expires_at / 1000).map_err(failure)?,
        };
        self.cache.insert(id_hash.clone(), Arc::new((SessionRow::of(&record)?, record.expiry_date)));
        // This very session may have ended while it was being read.
        if self.endings.load(SeqCst) != endings {
            self.cache.invalidate(&id_hash);
        }
        Ok(Some(record))
    }

    async fn write(&self, statement: &'static str, record: &Record) -> Result<()> {
        let identity = SessionRow::of(record)?;
        sql(statement)
            .bind(&hash(record.id))
            .bind(identity.user)
            .bind(&identity.public_id)
            .bind(&serde_json::to_string(&identity).map_err(failure)?)
            .bind(record.expiry_date.unix_timestamp() * 1000)
            .run(&self.store.writer)
            .await
            .map_err(failure)?;
        self.cache.invalidate(&hash(record.id));
        Ok(())
    }
}

#[async_trait]
impl SessionStore for Sessions {
    async fn create(&self, record: &mut Record) -> Result<()> {
        let statement =
            "INSERT INTO sessions (id_hash, user_id, public_id, identity, expires_at) VALUES ($1, $2, $3, $4, $5)";
        self.write(statement, record).await
    }

    /// Never an insert, which could bring back a session that has just been ended.
    async fn save(&self, record: &Record) -> Result<()> {
        let statement =
            "UPDATE sessions SET user_id = $2, public_id = $3, identity = $4, expires_at = $5 WHERE id_hash = $1";
        self.write(statement, record).await
    }

    async fn load(&self, id: &Id) -> Result<Option<Record>> {
        Ok(self.read(*id).await?.filter(|record| record.expiry_date > OffsetDateTime::now_utc()))
    }

    async fn delete(&self, id: &Id) -> Result<()> {
        let deletion = sql("DELETE FROM sessions WHERE id_hash = $1 RETURNING id_hash, public_id");
        self.delete_by(deletion.bind(&hash(*id))).await.map(drop).map_err(failure)
    }
}

fn hash(id: Id) -> String {
    sha256_hex(&id.to_string())
}

fn failure(error: impl ToString) -> Error {
    Error::Backend(error.to_string())
}
