use parlor::{
    games::{Seat, Standing, room::PlayerId},
    server::store::{Finisher, GameResult, PasskeyRow, Purpose, RoomChanges, SessionRow, Sessions, Store, Ticket},
};
use serde_json::json;
use tower_sessions::{
    SessionStore,
    cookie::time::{Duration, OffsetDateTime},
    session::{Id, Record},
};

use super::{HERON, OTTER, claim, commit, entry, open};

fn passkey(id: &str, user: PlayerId) -> PasskeyRow {
    PasskeyRow {
        id: id.into(),
        user_id: user.0,
        label: "Phone".into(),
        credential: "{}".into(),
        created_at: 1,
        used_at: 1,
    }
}

async fn account(store: &Store, user: PlayerId, name: &str) {
    store.save_user(user, name, 1).await.unwrap();
    assert!(store.add_passkey(&passkey(name, user), name).await.unwrap());
}

pub async fn results_become_ratings_and_go_with_their_user(store: Store) {
    let (room, lynx) = (open(&store, "AAAAAA").await, PlayerId(3));
    account(&store, lynx, "Lynx").await;
    store.save_user(OTTER, "Otter", 1).await.unwrap();
    store.absorb_guest(lynx, OTTER).await.unwrap();
    assert!(store.user(OTTER).await.unwrap().is_none());
    for version in 1..=2 {
        let finisher = |(player, seat)| Finisher {
            player,
            bot: None,
            standing: Standing { seat: Seat(seat), rank: u32::from(seat) + 1, score: 9 },
        };
        let results =
            vec![GameResult { version, at: 5, rated: true, finishers: [(OTTER, 0), (HERON, 1)].map(finisher).into() }];
        store
            .commit(RoomChanges { results, ..commit(&room, claim(&store, &room).await, [entry(version, 5)]) })
            .await
            .unwrap();
    }
    assert_eq!(store.set_avatar(lynx, Some("a.jpg")).await.unwrap(), None);
    assert_eq!(store.set_avatar(lynx, None).await.unwrap().as_deref(), Some("a.jpg"));

    let [ranked] = store.leaderboard(Some(lynx)).await.unwrap().try_into().unwrap();
    assert!(ranked.person.you && ranked.rated_games == 2);
    let slug = store.user(lynx).await.unwrap().unwrap().slug.unwrap();
    let profile = store.profile(&slug, Some(lynx), 9).await.unwrap().unwrap();
    assert_eq!((profile.played, profile.won, profile.games[0].room.as_ref()), (2, 2, Some(&room)));
    assert_eq!(1000 + profile.games.iter().filter_map(|game| game.rating_change).sum::<i32>(), ranked.rating);

    store.add_chat(&room, OTTER, "well played".to_owned(), 6).await.unwrap();
    store.delete_user(lynx).await.unwrap();
    assert!(store.leaderboard(None).await.unwrap().is_empty() && store.chat(&room).await.unwrap().is_empty());
    assert!(store.profile(&slug, None, 9).await.unwrap().is_none() && store.passkey("Lynx").await.unwrap().is_none());
}

pub async fn passkeys_tickets_and_sessions_are_kept_until_used_ended_or_expired(store: Store) {
    account(&store, OTTER, "Otter").await;
    assert!(!store.add_passkey(&passkey("forged", OTTER), "another handle").await.unwrap());
    assert!(store.add_passkey(&passkey("Otter", OTTER), "Otter").await.unwrap_err().is_duplicate());
    assert!(store.add_passkey(&passkey("spare", OTTER), "Otter").await.unwrap());
    let used = async || store.note_passkey_use(&passkey("spare", OTTER), "counted", 2).await.unwrap();
    assert!(used().await && !used().await);
    assert!(store.label_passkey(OTTER, "spare", "Tablet").await.unwrap());
    let (one, other) = tokio::join!(store.remove_passkey(OTTER, "Otter"), store.remove_passkey(OTTER, "spare"));
    assert!(one.unwrap() != other.unwrap() && store.passkeys_of(OTTER).await.unwrap().len() == 1);

    let ticket = Ticket { user_id: Some(OTTER.0), data: "data".to_owned() };
    store.issue(Purpose::Recovery, &["first", "second"], &ticket, 0).await.unwrap();
    store.issue(Purpose::SignIn, &["challenge"], &Ticket::default(), 0).await.unwrap();
    assert_eq!(store.redeem(Purpose::Recovery, "first", 0).await.unwrap().unwrap().data, "data");
    assert!(store.redeem(Purpose::Recovery, "first", 0).await.unwrap().is_none());
    assert!(store.inspect(Purpose::SignIn, "challenge", 0).await.unwrap().is_some());

    let (sessions, now) = (Sessions::new(store.clone()), OffsetDateTime::now_utc());
    let mut ids = Vec::new();
    for (name, days) in [("ended", 3), ("deleted", 3), ("other", 3), ("stale", 1), ("kept", 1)] {
        let identity = SessionRow {
            user: OTTER,
            former_guest: None,
            public_id: name.into(),
            device: String::new(),
            address: Default::default(),
            used_at: 0,
        };
        let data = [(SessionRow::KEY.to_owned(), json!(identity))].into();
        let mut record = Record { id: Id::default(), data, expiry_date: now + Duration::days(days) };
        sessions.create(&mut record).await.unwrap();
        ids.push(record.id);
    }
    let kept = sessions.load(&ids[4]).await.unwrap().unwrap();
    sessions.save(&Record { expiry_date: now + Duration::days(4), ..kept }).await.unwrap();
    assert!(sessions.end(OTTER, "ended").await.unwrap() && !sessions.end(HERON, "other").await.unwrap());
    sessions.delete(&ids[1]).await.unwrap();
    store.sweep((now + Duration::days(2)).unix_timestamp() * 1000).await.unwrap();
    let left = async || sessions.of(OTTER, 0).await.unwrap().into_iter().map(|one| one.public_id).collect::<Vec<_>>();
    assert_eq!(left().await, ["kept", "other"]);
    sessions.end_all_but(OTTER, "kept").await.unwrap();
    assert_eq!(left().await, ["kept"]);
    assert!(store.inspect(Purpose::SignIn, "challenge", 0).await.unwrap().is_none());
    assert_eq!(store.count_tickets(Purpose::Recovery, OTTER).await.unwrap(), 1);
}
