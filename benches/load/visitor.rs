//! One guest does their worst within the default limits, while another room plays on.

use std::{
    cell::Cell,
    pin::{Pin, pin},
    time::Duration,
};

use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::time::{MissedTickBehavior, interval, sleep};

use crate::{
    gauges::{Spread, peak_kib, pinned_server_with, resident_kib},
    support::{Client, Site, Socket},
    table::{Path, Table, scripts, tables},
};

const BYSTANDERS_PACE: Duration = Duration::from_millis(25);

pub async fn run() {
    let site = pinned_server_with(&[]).await;
    let mut table = tables(&site, &site, 1, &scripts(Path::Pages, 10_000)).await.remove(0);
    let (guest, before) = (site.guest("Magpie").await, resident_kib(&site));
    let room = guest.open("rpsls", json!({})).await;
    let mut report = async |what: &str, mischief: Pin<&mut dyn Future<Output = ()>>| {
        let times = beside(&mut table, mischief).await;
        println!("{what}: {times}; at most {:.0} MiB more so far", (peak_kib(&site) - before) / 1024.0);
    };
    report("999 bots, then 120 changes for 150 sockets that do not read", pin!(stall(&guest, &room))).await;
    report("4,000 spectators who want talk", pin!(crowd(&site, &guest))).await;
    report("100 loads at once of a full room's TV page", pin!(load_pages(&guest, &room))).await;
    report("1,000 rewinds, then 20 exports at once", pin!(rewind_and_export(&guest))).await;
}

async fn beside(table: &mut Table, mischief: impl Future<Output = ()>) -> Spread {
    let (mut times, is_over) = (Vec::new(), Cell::new(false));
    let mut pace = interval(BYSTANDERS_PACE);
    pace.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let playing = async {
        while !is_over.get() {
            pace.tick().await;
            times.push(table.make_move().await);
        }
    };
    tokio::join!(playing, async {
        mischief.await;
        is_over.set(true);
    });
    Spread::of(times)
}

/// As fast as the limits allow.
async fn act(guest: &Client, room: &str, action: &str, data: Value) -> Value {
    loop {
        let reply = guest.with("prefer", "return=minimal").act(room, action, data.clone()).await;
        if reply.status != 429 {
            return reply.ok();
        }
        sleep(Duration::from_millis(100)).await;
    }
}

async fn stall(guest: &Client, room: &str) {
    for _ in 0..999 {
        act(guest, room, "add_bot", json!({})).await;
    }
    let _sockets: Vec<Socket> = join_all((0..150).map(async |_| guest.try_watch(room).await.unwrap())).await;
    for change in 0..120 {
        act(guest, room, "lock", json!({"locked": change % 2 == 0})).await;
    }
}

async fn crowd(site: &Site, guest: &Client) {
    let key = format!("{}&talk=true&stream=events&shape=typed", guest.open("conquest", json!({})).await);
    let mut sockets = Vec::new();
    for _ in 0..80 {
        sockets.extend(join_all((0..50).map(async |_| site.stranger().try_watch(&key).await.unwrap())).await);
    }
}

async fn load_pages(guest: &Client, room: &str) {
    let (guest, page) = (guest.with("accept-encoding", "gzip"), format!("/game/{room}/screen"));
    assert!(join_all((0..100).map(|_| guest.get(&page))).await.iter().all(|reply| reply.status == 200));
}

async fn rewind_and_export(guest: &Client) {
    let room = guest.open("conquest", json!({"botPace": "instant"})).await;
    let mut version = Value::Null;
    for action in ["add_bot", "start", "auto_place"] {
        version = act(guest, &room, action, json!({})).await["version"].take();
    }
    for _ in 0..1000 {
        act(guest, &room, "rewind_to_action", json!({"actionIndex": version})).await;
    }
    act(guest, &room, "resign", json!({})).await;
    let path = format!("/api/rooms/{room}/export");
    assert!(join_all((0..20).map(|_| guest.get(&path))).await.iter().all(|reply| reply.status == 200));
}
