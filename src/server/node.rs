//! One running server, from binding its ports to stopping.

use std::{net::SocketAddr, time::Duration};

use anyhow::Context;
use axum::Router;
use tokio::{net::TcpListener, time::timeout};
use tokio_util::task::{AbortOnDropHandle, TaskTracker};

use crate::{
    App, Config, Services, courier, director, http, listener,
    rooms::GameKind,
    tls::{Renewal, Tls},
    upkeep,
};

/// How long a stopping server lets the requests that it has go on, before it stops its rooms.
const GRACE: Duration = Duration::from_millis(300);
const LONGEST_STOP: Duration = Duration::from_secs(8);

pub struct Node {
    pub app: App,
    listener: TcpListener,
    secure: Option<(TcpListener, (Tls, Renewal))>,
}

impl Node {
    /// # Errors
    /// If a port is taken, the database cannot be opened or migrated, NATS cannot be reached, or HTTPS is set up wrongly.
    pub async fn bind(config: Config, games: &'static [GameKind], build: &'static str) -> anyhow::Result<Node> {
        let secure = match config.secure_address()? {
            Some(address) => Some(listen(address).await?),
            None => None,
        };
        let listener = listen(config.addr).await?;
        let app = Services::start(config, listener.local_addr()?, games, build).await?;
        Ok(Node { secure: secure.zip(Tls::of(&app.config, &app.store)?), app, listener })
    }

    /// Serves until `stop` completes. It then answers the requests that it has, hands its rooms over and closes its
    /// sockets.
    pub async fn serve(self, router: Router, stop: impl Future<Output = ()>) {
        let (app, requests) = (self.app, TaskTracker::new());
        let accept = |port, tls, router| {
            requests.spawn(listener::accept(port, tls, router, requests.clone(), app.stopping.clone()));
        };
        let renewal = self.secure.map(|(port, (tls, renewing))| {
            accept(port, Some(tls), router.clone());
            AbortOnDropHandle::new(tokio::spawn(renewing))
        });
        accept(self.listener, None, if renewal.is_some() { http::redirects_to_https(app.clone()) } else { router });
        requests.close();
        tokio::select! {
            () = stop => app.stopping.cancel(),
            never = courier::run(&app) => never,
            never = director::run(&app) => never,
            never = upkeep::sweep(&app) => never,
            never = upkeep::pack(&app) => never,
            never = upkeep::back_up(&app) => never,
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

async fn listen(address: SocketAddr) -> anyhow::Result<TcpListener> {
    TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address}"))
}
