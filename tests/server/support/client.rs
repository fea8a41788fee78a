//! A script with a cookie of its own.

use std::sync::{Arc, LazyLock, Mutex};

use reqwest::{Method, RequestBuilder, header::HeaderMap, redirect::Policy};
use serde_json::{Value, json};

use super::eventually;

static HTTP: LazyLock<reqwest::Client> = LazyLock::new(|| {
    // Each test has its own runtime, which a pooled connection must not outlive.
    reqwest::Client::builder().no_proxy().redirect(Policy::none()).pool_max_idle_per_host(0).build().unwrap()
});

#[derive(Clone)]
pub struct Client {
    address: Arc<Mutex<String>>,
    pub cookie: Arc<Mutex<String>>,
    pub headers: Vec<(&'static str, String)>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub bytes: Vec<u8>,
}

impl Reply {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.bytes).unwrap_or_else(|_| panic!("not JSON: {} {}", self.status, self.text()))
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text());
        self.json()
    }

    /// The API wraps a refusal in `error`, and a server function does not.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) {
        let body = self.json();
        let error = body.get("error").unwrap_or(&body);
        assert_eq!((self.status, error["code"].as_str()), (status, Some(code)), "{body}");
        assert!(error["message"].as_str().is_some_and(|message| message.ends_with('.')), "{body}");
    }
}

impl Client {
    pub(super) fn new(address: Arc<Mutex<String>>) -> Client {
        Client { address, cookie: Arc::default(), headers: Vec::new() }
    }

    pub fn address(&self) -> String {
        self.address.lock().unwrap().clone()
    }

    /// The same session, on the server that another client uses.
    pub fn beside(&self, other: &Client) -> Client {
        Client { address: other.address.clone(), ..self.clone() }
    }

    /// The same session, sending one more header.
    pub fn with(&self, name: &'static str, value: &str) -> Client {
        let mut client = self.clone();
        client.headers.push((name, value.to_owned()));
        client
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = match self.address() {
            // The server is down, and its port may be another's by now. With no host, the request fails at once.
            address if address.is_empty() => HTTP.request(method, "http://"),
            address => HTTP.request(method, format!("http://{address}{path}")),
        };
        let request = self.headers.iter().fold(request, |request, (name, value)| request.header(*name, value));
        request.header("cookie", self.cookie.lock().unwrap().clone())
    }

    pub async fn send(&self, request: RequestBuilder) -> Reply {
        self.try_send(request).await.unwrap()
    }

    pub async fn try_send(&self, request: RequestBuilder) -> reqwest::Result<Reply> {
        let response = request.send().await?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let reply = Reply { status, headers, bytes: response.bytes().await?.into() };
        if let Some((cookie, _)) = reply.header("set-cookie").split_once(';') {
            *self.cookie.lock().unwrap() = cookie.to_owned();
        }
        Ok(reply)
    }

    pub async fn get(&self, path: &str) -> Reply {
        self.send(self.request(Method::GET, path)).await
    }

    pub async fn post(&self, path: &str, body: Value) -> Reply {
        self.send(self.request(Method::POST, path).json(&body)).await
    }

    /// A server function.
    pub async fn call(&self, function: &str, arguments: Value) -> Reply {
        self.post(&format!("/fn/{function}"), arguments).await
    }

    pub async fn delete(&self, path: &str) -> Reply {
        self.send(self.request(Method::DELETE, path)).await
    }

    /// What the home page shows.
    pub async fn welcome(&self) -> Value {
        self.call("welcome", json!({})).await.ok()
    }

    pub async fn open(&self, game: &str, settings: Value) -> String {
        let opened = self.post("/api/rooms", json!({"game": game, "settings": settings})).await.ok();
        opened["id"].as_str().unwrap().to_owned()
    }

    pub async fn act(&self, room: &str, action: &str, data: Value) -> Reply {
        self.post(&format!("/api/rooms/{room}/actions"), json!({"type": action, "data": data})).await
    }

    /// An action that takes no data and must succeed.
    pub async fn just(&self, room: &str, action: &str) -> Value {
        self.act(room, action, json!({})).await.ok()
    }

    /// Asks again for as long as the answer is "try again".
    pub async fn insist(&self, room: &str, action: &str, data: Value) -> Value {
        let request = json!({"type": action, "data": data, "id": rand::random::<u64>().to_string()});
        let path = format!("/api/rooms/{room}/actions");
        eventually(async || Some(self.post(&path, request.clone()).await).filter(|reply| reply.status != 503))
            .await
            .ok()
    }

    pub async fn view(&self, room: &str) -> Value {
        self.get(&format!("/api/rooms/{room}")).await.ok()
    }

    pub async fn state(&self, room: &str) -> Value {
        self.view(room).await["state"].take()
    }

    /// Every page of the history.
    pub async fn actions(&self, room: &str) -> Vec<Value> {
        let (mut actions, mut from) = (Vec::new(), json!(0));
        while !from.is_null() {
            let mut page = self.get(&format!("/api/rooms/{room}/actions?from={from}")).await.ok();
            actions.append(page["actions"].as_array_mut().unwrap());
            from = page["next"].take();
        }
        actions
    }
}
