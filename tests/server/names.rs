use serde_json::json;

use crate::support::{Site, table};

#[tokio::test]
async fn a_name_that_could_be_taken_for_a_seated_one_is_refused() {
    let site = Site::start().await;
    let (room, _) = table(&site, 1, json!({})).await;
    for name in ["otter", " Otter ", "\u{41E}tter", "0tter", "Ｏｔｔｅｒ"] {
        site.guest(name).await.act(&room, "join", json!({})).await.refused(409, "name_taken");
    }
    let newcomer = site.guest("Otter").await;
    let joined = newcomer.act(&room, "join", json!({"name": "Otter 2"})).await.ok();
    assert_eq!(joined["state"]["players"][1]["name"], "Otter 2");
}

#[tokio::test]
async fn a_name_is_short_and_wholly_visible() {
    let site = Site::start().await;
    let tower = format!("a{}", "\u{301}".repeat(40));
    for name in
        ["", "  ", "Ot\u{200B}ter", "Ot\u{200D}ter", "a\nb", "\u{202E}rettO", "\u{3164}", &"x".repeat(21), &tower]
    {
        site.stranger().post("/api/guests", json!({"name": name})).await.refused(400, "bad_name");
    }
}

#[tokio::test]
async fn every_script_and_joined_emoji_work() {
    let site = Site::start().await;
    let family = "👩\u{200D}👩\u{200D}👧\u{200D}👦".repeat(20);
    let kept = [
        "カワウソ",
        "ثعلب الماء",
        "می\u{200C}خواهم",
        "क्\u{200D}ष",
        "🏳\u{FE0F}\u{200D}🌈",
        &family,
        "'; DROP TABLE users",
    ];
    let tidied = [
        ("  Sea \u{A0} Otter ", "Sea Otter"),
        ("Zoe\u{308}", "Zo\u{EB}"),
        ("\u{200E}Ann\u{200F}", "Ann"),
        ("\u{202A}Ann\u{202C} \u{2068}Lee\u{2069}", "Ann Lee"),
        ("\u{FEFF} Ann", "Ann"),
        ("★\u{FE0F}Ann ❤\u{FE0F}", "★Ann ❤\u{FE0F}"),
    ];
    for (typed, shown) in kept.map(|name| (name, name)).into_iter().chain(tidied) {
        let guest = site.guest(typed).await;
        let room = guest.open("conquest", json!({})).await;
        assert_eq!(guest.state(&room).await["players"][0]["name"], shown);
    }
}

#[tokio::test]
async fn markup_in_a_name_stays_text_and_no_name_is_in_the_log() {
    let site = Site::start().await;
    let guest = site.guest("</script><i>Otter").await;
    let room = guest.open("conquest", json!({})).await;
    let page = guest.get(&format!("/game/{room}")).await.text();
    assert!(page.contains("&lt;/script&gt;&lt;i&gt;Otter") && !page.contains("<i>Otter"));

    site.guest("Heron").await.act(&room, "join", json!({"name": "Grey Heron"})).await.ok();
    let named = "SELECT COUNT(*) FROM entries WHERE data || events LIKE '%Otter%' OR data || events LIKE '%Heron%'";
    assert_eq!(sqlx::query_scalar::<_, i64>(named).fetch_one(&site.database().await).await.unwrap(), 0);
}

#[tokio::test]
async fn plain_names_that_differ_sit_together_and_their_forgeries_do_not() {
    let site = Site::start().await;
    let room = site.guest("Alice").await.open("rpsls", json!({"rejoinByName": false})).await;
    for name in ["Ian", "Lan", "Erna", "Ema", "Zo\u{EB}", "Zoe"] {
        site.guest(name).await.just(&room, "join").await;
    }
    for name in ["\u{410}lice", "AIice", "A1ice", "\u{406}an", "IAN"] {
        site.guest(name).await.act(&room, "join", json!({})).await.refused(409, "name_taken");
    }
}
