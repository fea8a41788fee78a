use serde_json::{Value, json};

use crate::support::{Client, Layout, beat, duel};

crate::alone_and_in_a_cluster! {
    a_listing_says_whose_turn_it_is_who_has_the_seat_and_who_won,
}

async fn listing(player: &Client, room: &str) -> Value {
    player
        .get("/api/rooms")
        .await
        .ok()
        .as_array()
        .unwrap()
        .iter()
        .find(|listing| listing["id"] == room)
        .unwrap()
        .clone()
}

async fn a_listing_says_whose_turn_it_is_who_has_the_seat_and_who_won(layout: Layout) {
    let venue = layout.open().await;
    let [otter, heron] = venue.guests(["Otter", "Heron"]).await;
    let (urgent, slow) = (
        duel(&otter, &heron, json!({"turnSeconds": 600})).await,
        duel(&otter, &heron, json!({"turnSeconds": 86_400})).await,
    );
    assert_eq!(otter.call("waiting_rooms", json!({})).await.ok(), json!([urgent, slow]));
    let before = listing(&heron, &slow).await;
    assert_eq!((&before["waitingOnYou"], &before["waitingFor"]), (&json!(false), &json!(["Otter"])));

    for action in ["lock", "auto_place"] {
        assert_eq!(
            listing(&heron, &slow).await["waitingSince"],
            before["waitingSince"],
            "only a turn starts the wait anew"
        );
        otter.act(&slow, action, json!({"locked": true})).await.ok();
    }
    let after = listing(&heron, &slow).await;
    assert!(after["waitingOnYou"] == true && after["waitingSince"].as_i64() > before["waitingSince"].as_i64());
    assert_eq!(otter.call("waiting_rooms", json!({})).await.ok(), json!([urgent]));

    heron.act(&urgent, "hand_to_bot", json!({"seat": 1})).await.ok();
    assert_eq!(
        [&listing(&heron, &urgent).await["botHasSeat"], &listing(&otter, &urgent).await["botHasSeat"]],
        [true, false]
    );

    let room = beat(&otter, &heron).await;
    let (won, lost) = (listing(&otter, &room).await, listing(&heron, &room).await);
    assert_eq!([&won["youWon"], &lost["youWon"]], [true, false]);
    assert_eq!((&lost["winners"], &won["others"]), (&json!(["Otter"]), &json!(["Heron"])));
    assert_eq!(won["finishedAt"], otter.actions(&room).await.last().unwrap()["at"]);
}
