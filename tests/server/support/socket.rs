use futures_util::{SinkExt, StreamExt};
use reqwest::header::HeaderValue;
use serde_json::{Value, json};
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{Error, Message, client::IntoClientRequest, protocol::WebSocketConfig},
};

use super::{Client, LONGEST_WAIT};

pub struct Socket(pub WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Client {
    /// `key` is a room's id, and perhaps more of the query. A refusal is its status.
    pub async fn try_watch(&self, key: &str) -> Result<Socket, u16> {
        let mut request = format!("ws://{}/__gsync?key={key}", self.address()).into_client_request().unwrap();
        let cookie = ("cookie", self.cookie.lock().unwrap().clone());
        for (name, value) in self.headers.iter().chain([&cookie]) {
            request.headers_mut().insert(*name, HeaderValue::from_str(value).unwrap());
        }
        // The benchmarks open thousands, and the default is 128 KiB each.
        let config = WebSocketConfig::default().read_buffer_size(4096);
        match connect_async_with_config(request, Some(config), true).await {
            Ok((socket, _)) => Ok(Socket(socket)),
            Err(Error::Http(response)) => Err(response.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    /// A socket and the state that it starts with.
    pub async fn watch(&self, key: &str) -> (Socket, Value) {
        let mut socket = self.try_watch(key).await.unwrap();
        let first = socket.next().await.unwrap();
        assert_eq!(first["type"], "state_update");
        (socket, first)
    }
}

impl Socket {
    /// None once it is closed.
    pub async fn next(&mut self) -> Option<Value> {
        loop {
            match timeout(LONGEST_WAIT, self.0.next()).await.expect("the socket fell silent") {
                Some(Ok(Message::Text(text))) => return Some(serde_json::from_str(&text).unwrap()),
                Some(Ok(Message::Ping(_))) => {}
                _ => return None,
            }
        }
    }

    /// Every message up to the first that shows `version`.
    pub async fn until(&mut self, version: &Value) -> Vec<Value> {
        let mut messages = Vec::new();
        while messages.last().is_none_or(|last: &Value| last["version"].as_u64() < version.as_u64()) {
            messages.push(self.next().await.unwrap());
        }
        messages
    }

    pub async fn say(&mut self, text: &str) {
        self.0.send(Message::text(text)).await.unwrap();
    }

    /// The next message that answers a move.
    pub async fn answer(&mut self) -> Value {
        loop {
            let message = self.next().await.unwrap();
            if message["type"] == "ack" || message["type"] == "error" {
                return message;
            }
        }
    }

    pub async fn ask(&mut self, message: Value) -> Value {
        self.say(&message.to_string()).await;
        self.answer().await
    }

    pub async fn ping(&mut self) -> Option<Value> {
        self.say(&json!({"type": "ping"}).to_string()).await;
        self.next().await
    }
}
