//! Stands between a node and PostgreSQL.

use std::sync::{Arc, Mutex};

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt, copy_bidirectional},
    net::{TcpListener, TcpStream},
    sync::Notify,
};

pub struct Relay {
    pub url: String,
    /// The first message of each connection, which holds its start-up parameters.
    pub greetings: Arc<Mutex<Vec<String>>>,
    silence: Arc<Notify>,
}

impl Relay {
    pub async fn to(url: &str) -> Relay {
        let (mut url, listener) = (url::Url::parse(url).unwrap(), TcpListener::bind("127.0.0.1:0").await.unwrap());
        let upstream = url.port().unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
        let relay = Relay { url: format!("{url}?sslmode=disable"), greetings: Arc::default(), silence: Arc::default() };
        let (greetings, silence) = (relay.greetings.clone(), relay.silence.clone());
        tokio::spawn(async move {
            while let Ok((node, _)) = listener.accept().await {
                tokio::spawn(carry(node, upstream, greetings.clone(), silence.clone()));
            }
        });
        relay
    }

    /// The connections that are open now lose every packet, and never close. New ones work.
    pub fn silence(&self) {
        self.silence.notify_waiters();
    }
}

async fn carry(
    mut node: TcpStream,
    upstream: u16,
    greetings: Arc<Mutex<Vec<String>>>,
    silence: Arc<Notify>,
) -> std::io::Result<()> {
    let mut postgres = TcpStream::connect(("127.0.0.1", upstream)).await?;
    let mut greeting = Vec::with_capacity(1024);
    node.read_buf(&mut greeting).await?;
    postgres.write_all(&greeting).await?;
    greetings.lock().unwrap().push(String::from_utf8_lossy(&greeting[8..]).into_owned());
    tokio::select! {
        carried = copy_bidirectional(&mut node, &mut postgres) => carried.map(drop),
        () = silence.notified() => std::future::pending().await,
    }
}
