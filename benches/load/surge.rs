//! Ten times a festival's moves, on nearly twice its sockets: what gives first, and whether the server recovers.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::{Instant, sleep_until};

use crate::{
    gauges::{Spread, cpu_seconds, peak_kib, pinned_server},
    support::Site,
    table::{Path, Table, scripts, tables},
};

/// For a machine that allows a process 20,000 open files.
const GAMES: u32 = 4800;
const FESTIVAL_MOVES_A_SECOND: u32 = 1250;
const STAGE: Duration = Duration::from_secs(12);

pub async fn run() {
    let site = pinned_server().await;
    let mut games = tables(&site, &site, GAMES as usize, &scripts(Path::Pages, 400)).await;
    for load in [1, 3, 5, 10, 1] {
        games = stage(&site, games, load).await;
    }
}

/// A table that falls behind its schedule moves as soon as it can.
async fn stage(site: &Site, games: Vec<Table>, load: u32) -> Vec<Table> {
    let (pace, start) = (Duration::from_secs(GAMES.into()) / (load * FESTIVAL_MOVES_A_SECOND), Instant::now());
    let before = cpu_seconds(site.pid());
    let playing = games.into_iter().map(|mut table| {
        tokio::spawn(async move {
            let (mut due, mut outcomes) = (start + pace.mul_f64(rand::random()), Vec::new());
            while due.max(Instant::now()) < start + STAGE {
                sleep_until(due).await;
                outcomes.push(table.try_move().await);
                due += pace;
            }
            (table, outcomes)
        })
    });
    let (games, outcomes): (Vec<_>, Vec<_>) = join_all(playing).await.into_iter().map(Result::unwrap).unzip();
    let (outcomes, seconds) = (outcomes.concat(), start.elapsed().as_secs_f64());
    let busy = cpu_seconds(site.pid()) - before;
    let (made, refused): (Vec<_>, Vec<_>) = (
        outcomes.iter().filter_map(|outcome| outcome.ok()).collect(),
        outcomes.iter().filter_map(|outcome| outcome.err()).collect(),
    );
    println!(
        "{load} times a festival's moves: {:.0} a second, {}; core {:.0}% busy, at most {:.0} MiB",
        made.len() as f64 / seconds,
        Spread::of(made),
        100.0 * busy / seconds,
        peak_kib(site) / 1024.0,
    );
    if !refused.is_empty() {
        println!("  refused with 503: {}", Spread::of(refused));
    }
    games
}
