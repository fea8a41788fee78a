use parlor::games::{
    Level,
    rating::{self, Competitor, Rating},
    room::PlayerId,
};
use serde_json::{Value, json};

use crate::support::{Client, PUBLIC, Site, duel, sign_up};

async fn profile(owner: &Client, viewer: &Client) -> Value {
    let path = owner.post("/fn/account", json!({})).await.ok()["profile"].take();
    viewer.post("/fn/profile", json!({"slug": path.as_str().unwrap().rsplit('/').next()})).await.ok()
}

#[tokio::test]
async fn a_finished_game_is_rated_exactly_once_and_leaving_does_not_erase_a_loss() {
    let mut site = Site::with(&PUBLIC).await;
    let (otter, heron) = (sign_up(&site, "Otter").await.0, sign_up(&site, "Heron").await.0);
    let room = duel(&otter, &heron, json!({})).await;
    assert_eq!(otter.state(&room).await["rated"], true);
    let resign =
        async || heron.post(&format!("/api/rooms/{room}/actions"), json!({"type": "resign", "id": "once"})).await.ok();
    resign().await;
    let board = otter.get("/api/leaderboard").await.ok();
    assert_eq!([&board[0]["person"]["name"], &board[1]["person"]["name"]], ["Otter", "Heron"]);
    assert!(board[0]["rating"].as_i64() > Some(1000) && board[1]["rating"].as_i64() < Some(1000), "{board}");

    site.restart().await;
    resign().await;
    for action in ["leave", "join"] {
        heron.just(&room, action).await;
    }
    assert_eq!(otter.get("/api/leaderboard").await.ok(), board);
    let (own, public) = (profile(&heron, &heron).await, profile(&heron, &site.stranger()).await);
    assert_eq!((&own["played"], &own["won"], &own["games"][0]["rank"]), (&json!(1), &json!(0), &json!(2)));
    assert_eq!((&own["games"][0]["room"], &public["games"][0]["room"]), (&json!(room), &Value::Null));

    otter.just(&room, "restart_game_with_nuking").await;
    heron.act(&room, "answer", json!({"agree": true})).await.ok();
    otter.just(&room, "resign").await;
    assert_eq!(otter.get("/api/leaderboard").await.ok()[0]["ratedGames"], 2);
}

#[tokio::test]
async fn a_seeded_hinted_or_rewound_game_is_recorded_but_not_rated_and_guests_have_no_rating() {
    let site = Site::with(&PUBLIC).await;
    let (otter, guest) = (sign_up(&site, "Otter").await.0, site.guest("Heron").await);
    for settings in [json!({"seed": 1}), json!({"hints": true}), json!({})] {
        let room = duel(&otter, &guest, settings.clone()).await;
        if settings == json!({}) {
            otter.act(&room, "update_settings", json!({"hints": true})).await.refused(409, "settings_fixed");
            otter.act(&room, "rewind_to_action", json!({"actionIndex": 2})).await.ok();
            guest.act(&room, "answer", json!({"agree": true})).await.ok();
        }
        assert_eq!(guest.just(&room, "resign").await["state"]["rated"], false);
    }
    let record = profile(&otter, &otter).await;
    assert_eq!((&record["played"], &record["won"], &record["rating"]), (&json!(3), &json!(3), &Value::Null));

    guest.just(&duel(&otter, &guest, json!({})).await, "resign").await;
    assert_eq!(otter.get("/api/leaderboard").await.ok().as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn losing_to_a_better_bot_costs_less() {
    let site = Site::with(&PUBLIC).await;
    let mut ratings = Vec::new();
    for level in ["easy", "medium", "hard", "expert"] {
        let player = sign_up(&site, level).await.0;
        let room = player.open("conquest", json!({})).await;
        player.act(&room, "add_bot", json!({"level": level})).await.ok();
        for action in ["start", "resign"] {
            player.just(&room, action).await;
        }
        ratings.push(profile(&player, &player).await["rating"].as_i64().unwrap());
    }
    assert!(ratings.is_sorted_by(|lower, higher| lower < higher), "{ratings:?}");
}

#[tokio::test]
async fn the_coach_hints_only_in_an_unrated_game_and_only_to_the_player_awaited() {
    let site = Site::start().await;
    let (otter, heron) = (site.guest("Otter").await, site.guest("Heron").await);
    let hint = async |client: &Client, room: &str| client.post("/fn/hint", json!({"room": room})).await;
    hint(&otter, &duel(&otter, &heron, json!({})).await).await.refused(409, "rated_game");
    hint(&otter, "global").await.refused(409, "no_coach");

    let room = duel(&otter, &heron, json!({"hints": true})).await;
    hint(&heron, &room).await.refused(409, "not_your_turn");
    hint(&site.stranger(), &room).await.refused(403, "no_seat");
    let advice = otter.post("/fn/advise", json!({"room": room})).await.ok();
    assert!(advice["phrase"]["key"].as_str().unwrap().starts_with("hint-"), "{advice}");
    let chosen = hint(&otter, &room).await.ok()["chosen"].take();
    otter.post("/fn/follow_hint", json!({"room": room, "chosen": chosen})).await.ok();
    otter.post("/fn/win_chances", json!({"room": room})).await.refused(409, "not_finished");
    heron.just(&room, "resign").await;
    assert_eq!(otter.post("/fn/win_chances", json!({"room": room})).await.ok(), json!([[100, 0]]));
}

#[tokio::test]
async fn a_name_stays_text_in_the_title_of_its_profile() {
    let site = Site::with(&PUBLIC).await;
    let (otter, _, _) = sign_up(&site, "</title><b>Otter").await;
    let profile = otter.post("/fn/account", json!({})).await.ok()["profile"].take();
    let page = site.stranger().get(profile.as_str().unwrap()).await.text();
    assert!(page.contains("<title>&lt;/title&gt;&lt;b&gt;Otter on Parlor</title>") && !page.contains("<b>Otter"));
}

#[tokio::test]
async fn a_rating_follows_the_teams_result() {
    let site = Site::with(&PUBLIC).await;
    let mut players = Vec::new();
    for name in ["Otter", "Heron", "Badger"] {
        players.push(sign_up(&site, name).await.0);
    }
    let room = players[0].open("conquest", json!({"teams": 2})).await;
    for (seat, action) in [(1, "join"), (2, "join"), (0, "start"), (1, "resign")] {
        players[seat].just(&room, action).await;
    }
    let mut results = Vec::new();
    for player in &players {
        let record = profile(player, player).await;
        results.push((record["won"].as_u64().unwrap(), record["rating"].as_i64().unwrap()));
    }
    assert_eq!(results[0], results[2]);
    assert!(results[0].0 == 1 && results[0].1 > 1000 && results[1].0 == 0 && results[1].1 < 1000, "{results:?}");
}

#[test]
fn a_strong_player_gains_by_winning_beside_a_weak_ally_and_as_much_against_one_opponent_as_three() {
    let gain = |opponents: usize| {
        let team = [(Competitor::Account(PlayerId(1), Rating::new(40.0, 3.0)), 1), (Competitor::Bot(Level::Easy), 1)];
        let ranked = [&team[..], &vec![(Competitor::Bot(Level::Medium), 2); opponents]].concat();
        rating::changes(&ranked)[0].unwrap().points
    };
    assert!(gain(1) > 0 && gain(1) == gain(3));
}
