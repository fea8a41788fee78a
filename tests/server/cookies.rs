//! What keeps a browser in its seat.

use std::collections::BTreeMap;

use reqwest::Method;
use serde_json::json;

use crate::support::{Authenticator, Client, PUBLIC, Reply, Site, table};

/// A browser's cookies for one host, whatever the port.
#[derive(Clone, Default)]
struct Jar(BTreeMap<String, String>);

impl Jar {
    fn at(&self, site: &Site) -> Client {
        let client = site.stranger();
        *client.cookie.lock().unwrap() = Vec::from_iter(self.0.values().cloned()).join("; ");
        client
    }

    fn keep(&mut self, reply: Reply) -> Reply {
        for set in reply.headers.get_all("set-cookie") {
            let cookie = set.to_str().unwrap().split(';').next().unwrap();
            self.0.insert(cookie.split('=').next().unwrap().to_owned(), cookie.to_owned());
        }
        reply
    }

    async fn open_page(&mut self, site: &Site, path: &str) {
        self.keep(self.at(site).with("accept", "text/html").get(path).await);
    }
}

async fn join(client: Client, room: &str) -> Reply {
    client.send(client.request(Method::POST, "/fn/join").body(format!("room={room}&name=Heron"))).await
}

#[tokio::test(flavor = "multi_thread")]
async fn a_join_that_is_sent_twice_or_again_takes_one_seat_whichever_answer_is_kept() {
    let site = Site::with(&["--rate-limit", "off"]).await;
    for _ in 0..20 {
        let ((room, players), mut phone) = (table(&site, 1, json!({})).await, Jar::default());
        phone.open_page(&site, &format!("/game/{room}")).await;
        let (one, other) = tokio::join!(join(phone.at(&site), &room), join(phone.at(&site), &room));
        for answer in [one, other, join(phone.at(&site), &room).await] {
            let mut phone = phone.clone();
            phone.keep(answer).ok();
            assert_eq!(phone.at(&site).state(&room).await["you"], 1);
        }
        assert_eq!(players[0].state(&room).await["players"].as_array().unwrap().len(), 2);
        let mut namesake = Jar::default();
        namesake.open_page(&site, &format!("/game/{room}")).await;
        join(namesake.at(&site), &room).await.refused(409, "name_taken");
    }
}

#[tokio::test]
async fn a_visit_is_no_way_back_into_the_account_that_its_guest_became() {
    let site = Site::with(&PUBLIC).await;
    let ((room, _), mut shared_phone) = (table(&site, 1, json!({})).await, Jar::default());
    shared_phone.open_page(&site, "/").await;
    let heron = shared_phone.at(&site);
    join(heron.clone(), &room).await.ok();
    Authenticator::new().register(&heron, json!({"sign_up": {"name": "Heron"}})).await.ok();
    join(shared_phone.at(&site), &room).await.refused(409, "name_taken");
}

#[tokio::test]
async fn two_parlors_on_one_host_each_keep_their_seat_even_under_the_shared_name_alone() {
    let sites = [Site::start().await, Site::start().await];
    for has_only_the_shared_name in [false, true] {
        let (mut browser, mut rooms) = (Jar::default(), Vec::new());
        for site in &sites {
            browser.open_page(site, "/").await;
            browser.keep(browser.at(site).post("/api/guests", json!({"name": "Otter"})).await);
            rooms.push(browser.at(site).open("conquest", json!({})).await);
            browser.0.retain(|name, _| name == "parlor" || !has_only_the_shared_name || rooms.len() > 1);
        }
        for (site, room) in sites.iter().zip(&rooms) {
            browser.open_page(site, "/").await;
            assert_eq!(browser.at(site).state(room).await["you"], 0);
        }
        browser.keep(browser.at(&sites[1]).post("/fn/sign_out", json!({})).await);
        browser.at(&sites[1]).get("/api/rooms").await.refused(401, "no_session");
        browser.at(&sites[0]).get("/api/rooms").await.ok();
    }
}
