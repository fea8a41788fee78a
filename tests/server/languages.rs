//! Whose language a page, a refusal and a notice are in. `tests/words` checks the messages themselves.

use futures_util::future::join_all;
use parlor::games::{Phrase, phrase};
use parlor_words::fluent::say;
use serde_json::json;

use crate::support::{Client, Layout, PushService, Site, duel, table};

async fn language_of(browser: &Client, path: &str) -> String {
    let page = browser.get(path).await.text();
    let attribute =
        |name: &str| page.split(&format!(" {name}=\"")).nth(1).unwrap().split('"').next().unwrap().to_owned();
    format!("{} {}", attribute("lang"), attribute("dir"))
}

#[tokio::test]
async fn a_page_is_in_the_best_language_that_its_browser_accepts_unless_one_has_been_picked() {
    let site = Site::start().await;
    for (accepted, expected) in [
        ("de-AT,de;q=0.9,en;q=0.8", "de ltr"),
        ("fr-FR, en;q=0.2, ar;q=0.7", "ar rtl"),
        ("ES-419", "es ltr"),
        ("fr", "en ltr"),
        (";;,=q,*", "en ltr"),
    ] {
        for path in ["/rules", "/nowhere", "/offline.html"] {
            assert_eq!(language_of(&site.stranger().with("accept-language", accepted), path).await, expected, "{path}");
        }
    }
    let browser = site.stranger().with("accept-language", "de");
    assert_eq!(language_of(&browser, "/sign-in?lang=klingon").await, "de ltr");
    assert_eq!(language_of(&browser, "/sign-in?lang=%20JA").await, "ja ltr");
    assert_eq!(language_of(&browser, "/rules").await, "ja ltr");
    *browser.cookie.lock().unwrap() = "parlor_language".to_owned();
    assert_eq!(language_of(&browser, "/rules").await, "de ltr");
}

#[tokio::test]
async fn pages_that_are_drawn_at_once_keep_to_their_own_languages() {
    let site = Site::with(&["--rate-limit", "off"]).await;
    let (room, players) = table(&site, 2, json!({})).await;
    players[0].just(&room, "start").await;
    let languages = ["en", "de", "ar", "ja"];
    let page = async |language: &&str| {
        let page = players[0].with("accept-language", language).get(&format!("/game/{room}")).await.text();
        // The picker names every language.
        languages.iter().fold(page, |page, language| page.replace(&say(language, &phrase!("language-name")), ""))
    };
    let pages = join_all(languages.iter().cycle().take(24).map(page)).await;
    for (page, language) in pages.iter().zip(languages.iter().cycle()) {
        let has = |script: std::ops::RangeInclusive<char>| page.contains(|letter| script.contains(&letter));
        assert_eq!([has('ا'..='ي'), has('ァ'..='ン')], [*language == "ar", *language == "ja"]);
        assert_eq!([page.contains("Your turn"), page.contains("Grönland")], [*language == "en", *language == "de"]);
    }
}

#[tokio::test]
async fn a_refusal_keeps_its_english_and_carries_its_arguments() {
    let site = Site::start().await;
    let (room, players) = table(&site, 2, json!({})).await;
    let state = players[0].just(&room, "start").await["state"].take();
    let (foreign, _) = state["territories"].as_object().unwrap().iter().find(|(_, held)| held["owner"] == 1).unwrap();
    let placing = json!({"territoryId": foreign, "count": 1});
    let error = players[0].with("accept-language", "de").act(&room, "place_unit", placing).await.json()["error"].take();
    let phrase: Phrase = serde_json::from_value(error["phrase"].clone()).unwrap();
    assert_eq!([&error["code"], &error["message"]], ["not_your_territory", &say("en", &phrase)]);
    assert!(!say("ja", &phrase).contains(|letter: char| letter.is_ascii_alphabetic()));
}

#[tokio::test]
async fn a_code_can_be_typed_in_arabic_digits_or_copied_from_right_to_left_text() {
    let site = Site::with(&["--rate-limit", "off"]).await;
    let (otter, mut room) = (site.guest("Otter").await, String::new());
    while !room.contains(|letter: char| letter.is_ascii_digit()) {
        room = otter.open("rpsls", json!({})).await;
    }
    for zero in ['٠', '۰', '０'] {
        let typed =
            |letter: char| letter.to_digit(10).and_then(|digit| char::from_u32(zero as u32 + digit)).unwrap_or(letter);
        let code = format!("\u{2066}{}\u{2069}", String::from_iter(room.chars().map(typed)));
        assert_eq!(otter.call("enter_room", json!({"code": code})).await.ok()["room"], room);
    }
}

#[tokio::test]
async fn a_notice_is_in_the_language_that_its_reader_last_picked() {
    let (mut service, venue) = PushService::with_venue(Layout::Alone).await;
    let [otter, heron] = venue.guests(["Otter", "Heron"]).await;
    service.subscribe(&heron, "heron").await;
    let session = heron.cookie.lock().unwrap().clone();
    heron.get("/sign-in?lang=de").await;
    *heron.cookie.lock().unwrap() = session;
    let otter = otter.with("accept-language", "ja");
    otter.just(&duel(&otter, &heron, json!({"turnSeconds": 86_400})).await, "auto_place").await;
    assert_eq!(service.next().await.notice["body"], "Dabei: Otter · Noch 24 Stunden");
}
