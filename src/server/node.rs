//! One running server, from binding its port to stopping.

use std::time::Duration;

use anyhow::Context;
use axum::Router;
use tokio::{
    net::TcpListener,
    time::{Instant, sleep, timeout},
};
use tokio_util::task::TaskTracker;

use crate::{App, Config, Services, listener, rooms::GameKind};

const SWEEP_EVERY: Duration = Duration::from_mins(5);
const PACK_EVERY: Duration = Duration::from_mins(1);
/// How long a stopping server lets the requests that it has go on, before it stops its rooms.
const GRACE: Duration = Duration::from_millis(300);
const LONGEST_STOP: Duration = Duration::from_secs(8);

pub struct Node {
    pub app: App,
    listener: TcpListener,
}

impl Node {
    /// # Errors
    /// If the port is taken, the database cannot be opened or migrated, or NATS cannot be reached.
    pub async fn bind(config: Config, games: &'static [GameKind], build: &'static str) -> anyhow::Result<Node> {
        let listener =
            TcpListener::bind(config.addr).await.with_context(|| format!("cannot listen on {}", config.addr))?;
        Ok(Node { app: Services::start(config, listener.local_addr()?, games, build).await?, listener })
    }

    /// Serves until `stop` completes. It then answers the requests that it has, hands its rooms over and closes its
    /// sockets.
    pub async fn serve(self, router: Router, stop: impl Future<Output = ()>) {
        let (app, requests) = (self.app, TaskTracker::new());
        requests.spawn(listener::accept(self.listener, router, requests.clone(), app.stopping.clone()));
        requests.close();
        tokio::select! {
            () = stop => app.stopping.cancel(),
            never = sweep(&app) => never,
            never = pack(&app) => never,
        }
        let draining = async {
            let _ = timeout(GRACE, requests.wait()).await;
            app.rooms.stop().await;
            app.sockets.close();
            tokio::join!(requests.wait(), app.sockets.wait());
            app.store.close().await;
        };
        // Whatever was acknowledged is on disk already.
        if timeout(LONGEST_STOP, draining).await.is_err() {
            tracing::warn!("stopping without waiting any longer");
        }
    }
}

async fn sweep(app: &App) -> ! {
    loop {
        app.limits.sweep();
        if let Err(error) = app.store.sweep(app.clock.now()).await {
            tracing::error!(%error, "cannot delete what has expired");
        }
        sleep(SWEEP_EVERY).await;
    }
}

/// Packs one room at a time, and rests for as long as each took.
async fn pack(app: &App) -> ! {
    loop {
        let (rooms, mut any_packed) = (app.store.rooms_to_pack(app.clock.now()).await, false);
        for room in rooms.inspect_err(|error| tracing::error!(%error, "cannot list the rooms to pack")).unwrap_or_default() {
            let began = Instant::now();
            match app.store.pack(&room).await {
                Ok(()) => any_packed = true,
                Err(error) => tracing::error!(%room, %error, "cannot pack a room"),
            }
            sleep(began.elapsed()).await;
        }
        if !any_packed {
            sleep(PACK_EVERY).await;
        }
    }
}
