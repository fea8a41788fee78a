mod authenticator;
mod bucket;
mod certificate;
mod client;
mod cluster;
mod conquest;
mod crowd;
mod engines;
mod frozen;
mod push_service;
mod relay;
mod script;
mod site;
mod socket;
mod venue;

use std::time::{Duration, Instant};

pub use authenticator::{Authenticator, PUBLIC, sign_up};
pub use bucket::Bucket;
pub use certificate::Certificate;
pub use client::{Client, Reply};
pub use cluster::Cluster;
pub use conquest::{beat, bidding_game, duel, next_move, play_out, table};
pub use crowd::Crowd;
pub use engines::{Engine, free_port};
pub use frozen::Frozen;
use parlor::{games::Seed, protocol::RoomId};
pub use push_service::PushService;
pub use relay::Relay;
pub use script::Script;
pub use site::{Site, parlor};
pub use socket::Socket;
pub use venue::{Layout, Venue};

/// Only a test that is going to fail waits this long.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

/// Asks again until there is an answer.
pub async fn eventually<T>(mut ask: impl AsyncFnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(answer) = ask().await {
            return answer;
        }
        assert!(started.elapsed() < LONGEST_WAIT, "it never happened");
        // Tokio's own sleep would not end on a paused clock.
        tokio::task::spawn_blocking(|| std::thread::sleep(Duration::from_millis(10))).await.unwrap();
    }
}

/// How many times a test repeats something, unless `make test-long` asks for more.
pub fn rounds(short: usize, long: usize) -> usize {
    if std::env::var_os("PARLOR_TEST_LONG").is_some() { long } else { short }
}

/// The path of a room that does not exist, a different one for each number.
pub fn wrong_room(number: u64) -> String {
    format!("/api/rooms/{}", RoomId::random(&mut Seed::chosen(number).chance("code")))
}
