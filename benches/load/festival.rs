//! 2,500 live games at a human pace: memory, and the time from a move to its last socket.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;
use tokio::time::{Instant, sleep, sleep_until};

use crate::{
    gauges::{Spread, cpu_seconds, pinned_server, resident_kib},
    support::{Site, next_move},
    table::{Path, Table, scripts, tables},
};

const GAMES: usize = 2500;
const PACE: Duration = Duration::from_secs(2);
const MOVES: u32 = 15;
const THINKING_BOTS: usize = 20;

pub async fn run() {
    let (site, scripts) = (pinned_server().await, scripts(Path::Pages, 400));
    let (empty, mut games) = (resident_kib(&site), Vec::new());
    let report_memory = |games: &[Table], when| {
        let (sockets, now) = (4 * games.len(), resident_kib(&site));
        println!(
            "{sockets} sockets, {when}: {:.0} MiB, {:.1} KiB for each added",
            now / 1024.0,
            (now - empty) / sockets as f64
        );
    };
    for more in [250, 1000, GAMES - 1250] {
        games.extend(tables(&site, &site, more, &scripts).await);
        report_memory(&games, "seated");
    }
    // Past the setup, and each at its own point of the game.
    let head_start = async |(number, table): (usize, &mut Table)| {
        for _ in 0..100 + number % 100 {
            table.make_move().await;
        }
    };
    for few in games.chunks_mut(100) {
        join_all(few.iter_mut().enumerate().map(head_start)).await;
    }
    let games = play(&site, games, "no bots").await;
    report_memory(&games, "in mid-game");
    let bots = join_all((0..THINKING_BOTS).map(|_| keep_a_bot_thinking(&site)));
    let label = format!("{THINKING_BOTS} hard bots thinking");
    tokio::select! {
        _ = play(&site, games, &label) => {}
        _ = bots => {}
    }
}

/// Moves are due at fixed times, so that a slow answer cannot thin the load.
async fn play(site: &Site, games: Vec<Table>, label: &str) -> Vec<Table> {
    let start = Instant::now() + PACE;
    let playing = games.into_iter().map(|mut table| {
        let first = start + PACE.mul_f64(rand::random());
        tokio::spawn(async move {
            let mut times = Vec::new();
            for turn in 0..MOVES {
                sleep_until(first + PACE * turn).await;
                times.push(table.make_move().await);
            }
            (table, times)
        })
    });
    let playing: Vec<_> = playing.collect();
    sleep_until(start).await;
    let (cpu, actions) = (cpu_seconds(site.pid()), site.metric("actions_total").await);
    let (games, times): (Vec<_>, Vec<_>) = join_all(playing).await.into_iter().map(Result::unwrap).unzip();
    let busy = 100.0 * (cpu_seconds(site.pid()) - cpu) / start.elapsed().as_secs_f64();
    let others = (site.metric("actions_total").await - actions - f64::from(MOVES) * GAMES as f64).max(0.0);
    println!("{GAMES} games, {label}: {}; core {busy:.0}% busy, {others} other moves", Spread::of(times.concat()));
    games
}

/// One room of four hard bots that never pause, and a host who passes.
async fn keep_a_bot_thinking(site: &Site) {
    let host = site.guest("Otter").await;
    loop {
        let room = host.open("conquest", json!({"botPace": "instant"})).await;
        for _ in 0..4 {
            host.act(&room, "add_bot", json!({"level": "hard"})).await.ok();
        }
        let mut state = host.just(&room, "start").await["state"].take();
        while state["status"] != "finished" {
            match next_move(&state) {
                Some((action, data)) => _ = host.act(&room, action, data).await,
                None => sleep(Duration::from_millis(250)).await,
            }
            state = host.state(&room).await;
        }
    }
}
