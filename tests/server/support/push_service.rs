//! A push service on loopback, and the browsers behind it, which decrypt what it is sent.

use std::{io, net::SocketAddr, sync::Arc};

use axum::{
    Router,
    body::Bytes,
    http::{HeaderMap, StatusCode, Uri},
    response::{IntoResponse, Response},
    serve::Listener,
};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::{mpsc, oneshot},
    time::timeout,
};
use tokio_rustls::{TlsAcceptor, server::TlsStream};
use web_push_native::{
    Auth,
    p256::{
        SecretKey,
        ecdsa::{Signature, VerifyingKey, signature::Verifier},
        elliptic_curve::sec1::ToEncodedPoint,
    },
};

use super::{Certificate, Client, LONGEST_WAIT, Layout, Venue};

const AUTH: [u8; 16] = [7; 16];

pub struct PushService {
    pub host: String,
    _certificate: Certificate,
    key: SecretKey,
    deliveries: mpsc::UnboundedReceiver<Delivery>,
}

/// The server waits until this is answered, or dropped, which takes it.
pub struct Delivery {
    pub to: String,
    pub headers: HeaderMap,
    pub notice: Value,
    answer: oneshot::Sender<Response>,
}

struct Secure(TcpListener, TlsAcceptor);

impl Listener for Secure {
    type Io = TlsStream<TcpStream>;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Self::Io, SocketAddr) {
        loop {
            let (stream, peer) = self.0.accept().await.unwrap();
            if let Ok(stream) = self.1.accept(stream).await {
                return (stream, peer);
            }
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.0.local_addr()
    }
}

impl PushService {
    pub async fn with_venue(layout: Layout) -> (PushService, Venue) {
        let (port, certificate) = (TcpListener::bind("127.0.0.1:0").await.unwrap(), Certificate::of("127.0.0.1"));
        let (host, key) = (port.local_addr().unwrap().to_string(), SecretKey::from_slice(&[9; 32]).unwrap());
        let ((deliver, deliveries), browsers_key) = (mpsc::unbounded_channel(), Arc::new(key.clone()));
        let receive = async move |uri: Uri, headers: HeaderMap, body: Bytes| {
            let text = web_push_native::decrypt(body.into(), &browsers_key, &Auth::from(AUTH)).unwrap();
            let (answer, answered) = oneshot::channel();
            let notice = serde_json::from_slice(&text).unwrap();
            let _ = deliver.send(Delivery { to: uri.path()[1..].to_owned(), headers, notice, answer });
            answered.await.unwrap_or(StatusCode::CREATED.into_response())
        };
        let listener = Secure(port, certificate.for_serving().into());
        tokio::spawn(axum::serve(listener, Router::new().fallback(receive)).into_future());
        let venue = layout.open_with(&["--push-hosts", &host], &[certificate.trust()]).await;
        (PushService { host, _certificate: certificate, key, deliveries }, venue)
    }

    /// Its deliveries are `to` that name.
    pub async fn subscribe(&self, browser: &Client, name: &str) {
        let keys = json!({"p256dh": BASE64.encode(self.key.public_key().to_encoded_point(false)), "auth": BASE64.encode(AUTH)});
        let subscription = json!({"endpoint": format!("https://{}/{name}", self.host), "keys": keys});
        assert_eq!(
            browser.send(browser.request(Method::PUT, "/api/push").json(&subscription)).await.ok()["subscribed"],
            true
        );
    }

    pub async fn next(&mut self) -> Delivery {
        timeout(LONGEST_WAIT, self.deliveries.recv()).await.expect("no notice came").unwrap()
    }

    /// The next one, which must be this.
    pub async fn expect(&mut self, to: &str, title: &str) -> Delivery {
        let delivery = self.next().await;
        assert_eq!((delivery.to.as_str(), delivery.notice["title"].as_str().unwrap()), (to, title));
        delivery
    }

    pub fn is_idle(&self) -> bool {
        self.deliveries.is_empty()
    }
}

impl Delivery {
    pub fn answer(self, response: impl IntoResponse) {
        self.answer.send(response.into_response()).unwrap();
    }

    /// Checks the signature against the key that browsers are given, and answers with what is signed.
    pub fn claims(&self, server_key: &str) -> Value {
        let header = self.headers["authorization"].to_str().unwrap();
        let (token, key) = header.strip_prefix("vapid t=").unwrap().split_once(", k=").unwrap();
        let (signed, signature) = token.rsplit_once('.').unwrap();
        assert_eq!(key, server_key);
        let signature = Signature::from_slice(&BASE64.decode(signature).unwrap()).unwrap();
        VerifyingKey::from_sec1_bytes(&BASE64.decode(key).unwrap())
            .unwrap()
            .verify(signed.as_bytes(), &signature)
            .unwrap();
        serde_json::from_slice(&BASE64.decode(signed.split_once('.').unwrap().1).unwrap()).unwrap()
    }
}
