//! `/__gsync`: a room's changes, pushed, and its players' moves.
//!
//! A socket has two tasks, so that the busy one never looks at a timer: its [relay](super::relay), and one that ends it.

use std::{
    future::poll_fn,
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    extract::{Query, Request},
    response::Response,
};
use axum_extra::extract::WithRejection;
use parlor_protocol::{
    Problem,
    socket::{Interest, Shape},
};
use serde::Deserialize;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::{
    Message, Utf8Bytes,
    protocol::{CloseFrame, frame::coding::CloseCode},
};
use tokio_util::task::AbortOnDropHandle;

use super::{
    Checked, proxies,
    relay::{Ending, PEER_TIMEOUT, Relay, Watch, lock},
    socket_moves::Moves,
    wire::Wire,
};
use crate::{
    auth::Visitor,
    metrics::{Counted, METRICS},
};

const PROBE_EVERY: Duration = Duration::from_secs(15);

#[derive(Deserialize)]
pub struct Subject {
    key: String,
    #[serde(default)]
    spectate: bool,
    #[serde(default)]
    shape: Shape,
}

pub async fn connect(
    visitor: Visitor,
    WithRejection(Query(subject), _): Checked<Query<Subject>>,
    WithRejection(Query(interest), _): Checked<Query<Interest>>,
    request: Request,
) -> Result<Response, Problem> {
    proxies::check_upgrade(request.headers())?;
    let (response, wire) = Wire::accept(request)?;
    let visitor = visitor.anonymous_if(subject.spectate);
    let watch = Watch {
        app: visitor.app.clone(),
        room: subject.key.parse()?,
        viewer: visitor.caller(),
        interest,
        shape: subject.shape,
    };
    let (signed_out, place) = (Box::pin(visitor.signed_out()), visitor.admit_socket()?);
    let subscription = visitor.watch_as(&watch.room, interest, watch.shape).await?;
    let (app, moves) = (visitor.app.clone(), Moves::new(visitor, watch.room.clone()));
    // Boxed, so that the task keeps no room for it.
    let begin: Box<dyn FnOnce(_) -> _ + Send> =
        Box::new(|wire| AbortOnDropHandle::new(tokio::spawn(Relay::new(wire, watch, subscription, moves))));
    app.sockets.spawn(async move {
        let _held = (place, Counted::among(&METRICS.sockets));
        let Some(wire) = wire.await.map(Mutex::new).map(Arc::new) else { return };
        let ending = tokio::select! {
            ending = begin(wire.clone()) => ending.unwrap_or(Ending::Gone),
            () = signed_out => Ending::Close(None),
            () = silence(&wire) => Ending::Gone,
        };
        if let Ending::Close(code) = ending {
            Box::pin(close(&wire, code)).await;
        }
    });
    Ok(response)
}

/// Completes when the peer has stopped answering probes. One that does not read is not read either.
async fn silence(wire: &Mutex<Wire>) {
    loop {
        sleep(PROBE_EVERY).await;
        let mut wire = lock(wire);
        if wire.heard_at.elapsed() >= PEER_TIMEOUT {
            return;
        }
        wire.probe();
    }
}

async fn close(wire: &Mutex<Wire>, code: Option<CloseCode>) {
    lock(wire).queue_control(Message::Close(code.map(|code| CloseFrame { code, reason: Utf8Bytes::default() })));
    let _ = timeout(PEER_TIMEOUT, poll_fn(|context| lock(wire).poll_flush(context))).await;
}
