//! Connections that never finish, and more of them than there is room for.

use clap::Parser;
use parlor::server::{Config, Server};
use serde_json::json;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use crate::support::{Site, eventually, table};

#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    config: Config,
}

#[tokio::test]
async fn a_request_whose_headers_or_body_never_finish_is_ended() {
    let data = tempfile::tempdir().unwrap();
    let options = ["parlor", "--addr", "127.0.0.1:0", "--data-dir", data.path().to_str().unwrap()];
    let server = Server::bind(Arguments::parse_from(options).config).await.unwrap();
    let address = server.app.address.local().replace("http://", "");
    tokio::spawn(server.run(std::future::pending()));
    let head = "POST /api/guests HTTP/1.1\r\nHost: parlor\r\nExpect: 100-continue\r\nContent-Length: 15\r\n\r\n";
    let mut unfinished = Vec::new();
    for sent in ["", &head[..40], head] {
        let mut stream = TcpStream::connect(&address).await.unwrap();
        stream.write_all(sent.as_bytes()).await.unwrap();
        unfinished.push(stream);
    }
    unfinished[2].read_exact(&mut [0; b"HTTP/1.1 100 Continue\r\n\r\n".len()]).await.unwrap();

    tokio::time::pause();
    tokio::time::advance(std::time::Duration::from_secs(31)).await;
    tokio::time::resume();
    for (mut stream, expected) in unfinished.into_iter().zip(["", "", "HTTP/1.1 408"]) {
        let mut answer = String::new();
        let closed = tokio::time::timeout(std::time::Duration::from_secs(20), stream.read_to_string(&mut answer));
        closed.await.expect("the connection is closed").unwrap();
        assert!(answer.starts_with(expected), "{answer}");
    }
}

#[tokio::test]
async fn at_the_limit_of_open_files_newcomers_are_refused_and_those_inside_are_served() {
    let mut site = Site::stopped(&[]);
    site.launcher = &["/bin/sh", "-c", r#"ulimit -n 100; exec "$0" "$@""#];
    site.restart().await;
    let (room, players) = table(&site, 1, json!({})).await;
    let (mut inside, _) = players[0].watch(&room).await;
    let mut crowd = Vec::new();
    for _ in 0..120 {
        crowd.push(TcpStream::connect(players[0].address()).await.unwrap());
    }
    let mut answer = String::new();
    crowd.last_mut().unwrap().read_to_string(&mut answer).await.unwrap();
    assert!(answer.starts_with("HTTP/1.1 503") && site.log().contains("limit of open files"), "{answer}");
    assert_eq!(inside.ping().await.unwrap()["type"], "pong");
    drop(crowd);
    let ask = || players[0].try_send(players[0].request(reqwest::Method::GET, "/healthz"));
    eventually(async || ask().await.ok().filter(|reply| reply.status == 200)).await;
}
