use std::{
    net::SocketAddr,
    sync::{Arc, OnceLock},
};

use anyhow::Context;
use axum::{extract::Request, response::Response};
use futures_util::future::BoxFuture;
use parlor_games::sha256_hex;
use sha2::{Digest, Sha256};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    Address, Clock, Config,
    auth::{Limits, cookies::SHARED_NAME},
    backup,
    files::Files,
    push::{Attention, Push},
    random::token,
    rooms::{GameKind, Rooms, connect_to_nats},
    store::{FolderLock, Sessions, Store},
};

/// What every request may use.
pub type App = Arc<Services>;

/// Runs the server function that a request's path names.
pub type Functions = fn(Request) -> BoxFuture<'static, Response>;

pub struct Services {
    pub config: Config,
    pub address: Address,
    pub clock: Clock,
    pub store: Store,
    pub rooms: Rooms,
    pub limits: Limits,
    /// Names the pages that this server hands out, so that an open one can tell that it is out of date.
    pub(crate) build: &'static str,
    pub(crate) sessions: Sessions,
    pub(crate) files: Files,
    pub(crate) push: Push,
    pub(crate) attention: Attention,
    /// Random, and the same for as long as the database lasts.
    pub(crate) secret: String,
    pub(crate) stopping: CancellationToken,
    pub(crate) sockets: TaskTracker,
    pub(crate) cookie_name: String,
    pub(crate) functions: OnceLock<Functions>,
    _lock: Option<FolderLock>,
}

impl Services {
    pub(crate) async fn start(
        config: Config,
        bound: SocketAddr,
        games: &'static [GameKind],
        build: &'static str,
    ) -> anyhow::Result<App> {
        let lock = config.database_url.is_none().then(|| FolderLock::take(&config.data_dir)).transpose()?;
        let files = Files::open(&config).context("cannot open the file storage")?;
        let store = match &config.database_url {
            Some(url) => Store::connect(url).await.context("cannot open the PostgreSQL database")?,
            None => Store::open(&config.data_dir)
                .await
                .with_context(|| format!("cannot open the database in {}", config.data_dir.display()))?,
        };
        if let Err(error) = backup::unpack_avatars(&store, &files).await {
            tracing::error!(%error, "cannot unpack a backup's avatars; the next start tries again");
        }
        let (clock, secret) = (Clock::system(), store.secret(&token()).await?);
        let rooms = if config.nats_url.is_empty() {
            Rooms::start(store.clone(), clock, games).await?
        } else {
            if config.storage_url.is_none() {
                tracing::warn!("without --storage-url, avatars are seen only by nodes that share this data folder");
            }
            let nats = connect_to_nats(&config.nats_url).await.context("cannot reach NATS")?;
            Rooms::start(store.clone(), clock, games).await?.in_cluster(nats).await?
        };

        Ok(Arc::new(Services {
            push: Push::new(&Sha256::digest(format!("{secret}/push")).into(), config.push_hosts.clone()),
            attention: Attention::default(),
            address: Address::new(bound, config.public_url.clone()),
            cookie_name: format!("{SHARED_NAME}_{}", &sha256_hex(&format!("{secret}/cookie"))[..8]),
            secret,
            _lock: lock,
            sessions: Sessions::new(store.clone()),
            limits: Limits::new(config.rate_limit.is_on()),
            stopping: CancellationToken::new(),
            sockets: TaskTracker::new(),
            functions: OnceLock::new(),
            build,
            files,
            config,
            clock,
            store,
            rooms,
        }))
    }

    /// Lets sockets call the server functions that make moves.
    pub fn offer_to_sockets(&self, functions: Functions) {
        self.functions.get_or_init(|| functions);
    }

    /// A hash that only this installation can work out.
    pub fn keyed_hash(&self, text: &str) -> String {
        sha256_hex(&format!("{}/{text}", self.secret))
    }
}
