//! Four players with a socket each, who make a script's moves one at a time.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use futures_util::{SinkExt, StreamExt, stream, stream::SplitSink};
use http_body_util::{BodyExt, Full};
use hyper::{Request, body::Bytes, client::conn::http1::SendRequest};
use hyper_util::rt::TokioIo;
use parlor::{
    games::conquest::Move,
    protocol::{ActionRequest, socket::call_message},
};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::{net::TcpStream, sync::mpsc};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, tungstenite::Message};

use crate::support::{Client, Script, Site};

/// Tables play different games, and share the work of scripting them.
const SEEDS: usize = 25;
/// As long as a page's.
const FIRST_ID: usize = 1 << 50;

#[derive(Clone, Copy, Debug)]
pub enum Path {
    Socket,
    /// Server functions on the socket, as the pages call them.
    Pages,
    Api,
    ServerFunctions,
}

pub struct Step {
    seat: usize,
    version: u32,
    by_socket: bool,
    /// For a server function, its name, and its arguments after the room.
    function: Option<String>,
    body: String,
}

pub fn scripts(path: Path, moves: usize) -> Vec<Arc<[Step]>> {
    let steps = |seed| {
        let mut script = Script::new(seed as u64);
        let step = |_| {
            let (seat, chosen) = script.step();
            let request = ActionRequest::of(&chosen);
            let (function, body) = match path {
                Path::Socket | Path::Api => (None, json!({"type": request.name, "data": request.data})),
                Path::Pages | Path::ServerFunctions => (Some(request.name), arguments(&chosen)),
            };
            let by_socket = matches!(path, Path::Socket | Path::Pages);
            Step { seat, by_socket, version: script.room.version, function, body: body.to_string() }
        };
        (0..moves).map(step).collect()
    };
    (0..SEEDS).map(steps).collect()
}

fn arguments(chosen: &Move) -> Value {
    let data = ActionRequest::of(chosen).data.unwrap();
    let snake_case = |name: &str| {
        name.chars().flat_map(|c| c.is_uppercase().then_some('_').into_iter().chain(c.to_lowercase())).collect()
    };
    let mut arguments = match chosen {
        Move::PlayCard { card_id, targets } => return json!({"card_id": card_id, "targets": targets}),
        _ => data.into_iter().map(|(name, value)| (snake_case(&name), value)).collect::<serde_json::Map<_, _>>(),
    };
    if let (Some(units), Some(commanders)) = (arguments.remove("units"), arguments.remove("commanders")) {
        arguments.insert("force".to_owned(), json!({"units": units, "commanders": commanders}));
    }
    arguments.into()
}

pub struct Table {
    room: String,
    address: String,
    cookies: Vec<String>,
    /// Unless the moves go by socket.
    http: Option<SendRequest<Full<Bytes>>>,
    sockets: Vec<SplitSink<WebSocketStream<MaybeTlsStream<TcpStream>>, Message>>,
    /// Each version that a socket has been sent, in events or in an acknowledgement, and when. A 503 has none.
    seen: mpsc::UnboundedReceiver<(Option<u32>, Instant)>,
    script: Arc<[Step]>,
    made: usize,
}

/// Rooms on `owner`, whose players are connected to `door`.
pub async fn tables(owner: &Site, door: &Site, count: usize, scripts: &[Arc<[Step]>]) -> Vec<Table> {
    let table = async |number: usize| {
        let (room, players) = Script::stage(owner, (number % SEEDS) as u64).await;
        let players: Vec<_> = players.iter().map(|player| player.beside(&door.stranger())).collect();
        Table::join(room, &players, scripts[number % SEEDS].clone()).await
    };
    stream::iter(0..count).map(table).buffer_unordered(8).collect().await
}

impl Table {
    async fn join(room: String, players: &[Client], script: Arc<[Step]>) -> Table {
        #[derive(Deserialize)]
        struct Versioned<'a> {
            r#type: &'a str,
            version: Option<u32>,
        }
        let ((tell, seen), mut sockets) = (mpsc::unbounded_channel(), Vec::new());
        for player in players {
            let (sink, mut socket) = player.watch(&format!("{room}&stream=events")).await.0.0.split();
            let tell = tell.clone();
            sockets.push(sink);
            tokio::spawn(async move {
                while let Some(Ok(message)) = socket.next().await {
                    let Message::Text(text) = message else { continue };
                    let Versioned { r#type, version } = serde_json::from_str(&text).unwrap();
                    assert!(version.is_some() || text.contains("try_again"), "{text}");
                    if r#type != "state_update" {
                        let _ = tell.send((version, Instant::now()));
                    }
                }
            });
        }
        let address = players[0].address();
        let http = if script[0].by_socket { None } else { Some(connect(&address).await) };
        let cookies = players.iter().map(|player| player.cookie.lock().unwrap().clone()).collect();
        Table { room, address, cookies, http, sockets, seen, script, made: 0 }
    }

    /// Answers with the time from the request to the last socket.
    pub async fn make_move(&mut self) -> Duration {
        self.try_move().await.expect("the server is overloaded")
    }

    /// As [`Table::make_move`], or with the time to a 503.
    pub async fn try_move(&mut self) -> Result<Duration, Duration> {
        let Step { seat, version, function, body, by_socket } = &self.script[self.made];
        let (room, id, sent_at) = (&self.room, (FIRST_ID + self.made).to_string(), Instant::now());
        let comma = if body.len() > 2 { "," } else { "" };
        let call =
            function.as_ref().map(|name| (format!("/fn/{name}"), format!(r#"{{"room":"{room}"{comma}{}"#, &body[1..])));
        if let Some(http) = &mut self.http {
            let (path, body) = call.unwrap_or_else(|| (format!("/api/rooms/{room}/actions"), body.clone()));
            let request = Request::post(path).header("host", &self.address).header("cookie", &self.cookies[*seat]);
            let request = request.header("content-type", "application/json").header("prefer", "return=minimal");
            http.ready().await.unwrap();
            let request = request.header("accept-encoding", "gzip").body(Full::from(body)).unwrap();
            let (head, body) = http.send_request(request).await.unwrap().into_parts();
            let body = body.collect().await.unwrap().to_bytes();
            assert_eq!(head.status, 200, "{body:?}");
        } else {
            let action = || format!(r#"{{"type":"action","id":"{id}","action":{body}}}"#);
            let message = call.map_or_else(action, |(path, arguments)| call_message(&id, &path, &arguments));
            self.sockets[*seat].send(Message::text(message)).await.unwrap();
        }
        let mut last_at = sent_at;
        for _ in 0..self.sockets.len() + usize::from(*by_socket) {
            let (seen, at) = self.seen.recv().await.unwrap();
            assert_eq!(seen.ok_or(at - sent_at)?, *version);
            last_at = at;
        }
        self.made += 1;
        Ok(last_at - sent_at)
    }
}

async fn connect(address: &str) -> SendRequest<Full<Bytes>> {
    let connection = TcpStream::connect(address).await.unwrap();
    connection.set_nodelay(true).unwrap();
    let (http, driver) = hyper::client::conn::http1::handshake(TokioIo::new(connection)).await.unwrap();
    tokio::spawn(driver);
    http
}
