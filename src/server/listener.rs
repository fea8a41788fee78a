//! Taking connections, and refusing those for which there is no room.

use std::{io::Write, net::SocketAddr, pin::pin, time::Duration};

use axum::{
    Router,
    extract::{ConnectInfo, Request},
};
use hyper::{body::Incoming, server::conn::http1};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::{TcpListener, TcpStream},
    time::sleep,
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tower::ServiceExt;

use crate::{occasionally::Occasionally, tls::Tls};

/// It is also how long an idle connection is kept.
const HEADERS_TIMEOUT: Duration = Duration::from_secs(30);
const AFTER_A_FAILURE: Duration = Duration::from_millis(50);
const NO_ROOM: &[u8] =
    b"HTTP/1.1 503 Service Unavailable\r\nRetry-After: 5\r\nConnection: close\r\n\r\nThis server is full. Try again.\n";

static FULL: Occasionally = Occasionally::new();

/// Each connection is a task of `connections`, and ends with its request once `stopping` is cancelled.
pub async fn accept(
    listener: TcpListener,
    tls: Option<Tls>,
    router: Router,
    connections: TaskTracker,
    stopping: CancellationToken,
) {
    // Builds the routes once, and not for every request.
    let router = router.with_state(());
    while let Some(accepted) = stopping.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, _)) if is_short_of_files(&stream) => refuse(stream),
            Ok((stream, peer)) => {
                let (_, router, stopping) = (stream.set_nodelay(true), router.clone(), stopping.clone());
                match tls.clone() {
                    None => connections.spawn(converse(stream, peer, router, stopping)),
                    Some(tls) => connections.spawn(async move {
                        if let Some(Some(stream)) = stopping.run_until_cancelled(tls.accept(stream)).await {
                            converse(stream, peer, router, stopping).await;
                        }
                    }),
                };
            }
            Err(error) => {
                FULL.run(|| tracing::error!(%error, "cannot accept a connection"));
                sleep(AFTER_A_FAILURE).await;
            }
        }
    }
}

async fn converse(
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    peer: SocketAddr,
    router: Router,
    stopping: CancellationToken,
) {
    let service = router.map_request(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        request
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADERS_TIMEOUT);
    let mut connection =
        pin!(http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(service)).with_upgrades());
    if stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}

fn refuse(stream: TcpStream) {
    FULL.run(|| {
        tracing::error!("refusing connections at the limit of open files; raise it with ulimit -n or LimitNOFILE")
    });
    let _ = stream.into_std().and_then(|mut stream| stream.write_all(NO_ROOM));
}

/// A new file gets the lowest free number, so that number says how many are open. The last few are kept for the
/// database and the avatars.
#[cfg(unix)]
fn is_short_of_files(newest: &TcpStream) -> bool {
    use std::os::fd::AsRawFd;

    use rustix::process::{Resource, getrlimit};
    getrlimit(Resource::Nofile).current.is_some_and(|limit| newest.as_raw_fd() as u64 >= limit - (limit / 4).min(64))
}

#[cfg(not(unix))]
fn is_short_of_files(_: &TcpStream) -> bool {
    false
}
