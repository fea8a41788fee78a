use futures_util::future::join_all;
use parlor::{
    games::Progress,
    server::store::{EntryRow, LOBBY_LIFETIME, PACK_AFTER, Pruning, RoomChanges, SeatRow, SnapshotRow, Store},
};

use super::{HERON, OTTER, claim, commit, entry, open, summary};

fn snapshot(version: u32) -> Option<SnapshotRow> {
    Some(SnapshotRow { version, format: 1, state: format!("at {version}") })
}

pub async fn a_log_is_read_back_as_it_was_written_and_takes_each_index_once(store: Store) {
    let (room, other) = (open(&store, "AAAAAA").await, open(&store, "CCCCCC").await);
    let (right, other_right) = (claim(&store, &room).await, claim(&store, &other).await);
    let by_otter = EntryRow { seat: Some(3), player_id: Some(OTTER.0), action_id: Some("once".into()), ..entry(1, 5) };
    let entries: Vec<_> = [by_otter].into_iter().chain((2..=200).map(|version| entry(version, 6))).collect();
    store.commit(RoomChanges { snapshot: snapshot(200), ..commit(&room, right, entries.clone()) }).await.unwrap();
    assert_eq!(format!("{:?}", store.entries(&room, 1, u32::MAX).await.unwrap()), format!("{entries:?}"));
    assert_eq!(store.action_ids(&room).await.unwrap(), [(OTTER, "once".to_owned(), 1)]);
    assert_eq!(store.entries_by(&room, OTTER).await.unwrap().len(), 1);
    assert_eq!(store.snapshot(&room, 200).await.unwrap().unwrap().state, "at 200");
    assert!(store.snapshot(&room, 199).await.unwrap().is_none());

    let (stale, sound) =
        (commit(&room, right, [entry(200, 7), entry(201, 7)]), commit(&other, other_right, [entry(1, 7)]));
    let outcomes = join_all([stale, sound].map(|commit| store.commit(commit))).await;
    assert!(outcomes[0].is_err() && outcomes[1].is_ok(), "one room's fault fails no other: {outcomes:?}");
    assert!(store.entries(&room, 201, 201).await.unwrap().is_empty());
    let reopening = RoomChanges { summary: summary(Progress::Lobby, None), ..commit(&room, None, [entry(0, 8)]) };
    assert!(store.commit(reopening).await.unwrap_err().is_duplicate());
}

pub async fn rooms_are_listed_woken_and_given_their_downtime_back(store: Store) {
    store.begin_run(0).await.unwrap();
    let (quiet, urgent) = (open(&store, "AAAAAA").await, open(&store, "CCCCCC").await);
    let members = vec![SeatRow { player: OTTER, name: None, seated: true, awaited: true, stood_in: false }];
    let turn = commit(&urgent, claim(&store, &urgent).await, [entry(1, 100)]);
    store.commit(RoomChanges { summary: summary(Progress::Playing, Some(1000)), members, ..turn }).await.unwrap();
    store.note_alive(200).await.unwrap();
    store.begin_run(700).await.unwrap();
    assert_eq!(store.downtime_since(100).await.unwrap(), 500);

    let listed = store.rooms_of(OTTER, 800).await.unwrap();
    let told: Vec<_> =
        listed.iter().map(|room| (&room.id, room.progress, room.waiting_on_you, room.time_left_ms)).collect();
    assert_eq!(told, [(&urgent, Progress::Playing, true, Some(700)), (&quiet, Progress::Lobby, false, None)]);
    assert_eq!(listed[0].others, ["Heron"]);
    let otter = store.members(&urgent).await.unwrap().into_iter().find(|member| member.awaited).unwrap();
    assert_eq!((otter.name.as_deref(), otter.user_id, otter.has_account), (Some("Otter"), Some(OTTER.0), false));
    assert!(store.is_member(&quiet, HERON).await.unwrap());
    assert_eq!(store.unfinished_rooms_of(HERON).await.unwrap().len(), 2);
    assert_eq!(store.game_of(&quiet).await.unwrap().as_deref(), Some("conquest"));

    assert_eq!(
        (store.rooms_due_by(999).await.unwrap(), store.rooms_due_by(1000).await.unwrap()),
        (vec![], vec![urgent.clone()])
    );
    store.cancel_wake_up(&urgent).await.unwrap();
    assert_eq!(store.rooms_due_by(1000).await.unwrap(), []);
    assert_eq!([store.secret("first").await.unwrap(), store.secret("second").await.unwrap()], ["first"; 2]);
    store.check_health().await.unwrap();
}

pub async fn chat_and_an_endless_log_are_pruned_and_abandoned_lobbies_swept(store: Store) {
    let (endless, chatty) = (open(&store, "AAAAAA").await, open(&store, "CCCCCC").await);
    let (abandoned, played) = (open(&store, "DDDDDD").await, open(&store, "EEEEEE").await);
    for version in 1..=3 {
        let step = commit(&endless, claim(&store, &endless).await, [entry(version, 5)]);
        let pruning = (version == 3).then(|| Pruning { keep_from: 3, former_players: vec![HERON] });
        store.commit(RoomChanges { snapshot: snapshot(version), pruning, ..step }).await.unwrap();
    }
    assert_eq!(store.entries(&endless, 0, 9).await.unwrap().iter().map(|row| row.version).collect::<Vec<_>>(), [3]);
    assert!(
        store.snapshot(&endless, 1).await.unwrap().is_none() && store.snapshot(&endless, 2).await.unwrap().is_some()
    );
    assert!(!store.is_member(&endless, HERON).await.unwrap());
    for player in [HERON].into_iter().chain([OTTER; 500]) {
        store.add_chat(&chatty, player, "hello".to_owned(), 5).await.unwrap();
    }
    let kept = store.chat(&chatty).await.unwrap();
    assert_eq!((kept.len(), kept[0].number, store.chat_by(&chatty, OTTER).await.unwrap().len()), (500, 2, 500));

    let start = EntryRow { name: "start".to_owned(), ..entry(1, 0) };
    store.commit(commit(&played, claim(&store, &played).await, [start])).await.unwrap();
    store.add_chat(&abandoned, OTTER, "anyone?".to_owned(), 0).await.unwrap();
    let late = commit(&abandoned, claim(&store, &abandoned).await, [entry(1, 9)]);
    store.sweep(LOBBY_LIFETIME - 1).await.unwrap();
    assert_eq!(store.seats_of(OTTER).await.unwrap().len(), 4);
    store.sweep(LOBBY_LIFETIME).await.unwrap();
    assert_eq!((store.seats_of(OTTER).await.unwrap().len(), store.game_of(&abandoned).await.unwrap()), (3, None));
    assert!(store.commit(RoomChanges { summary: summary(Progress::Playing, None), ..late }).await.is_err());
}

pub async fn a_finished_log_is_packed_by_two_at_once_and_outlasts_the_sweep_of_lobbies(store: Store) {
    let room = open(&store, "AAAAAA").await;
    let right = claim(&store, &room).await;
    let by_otter = EntryRow { player_id: Some(OTTER.0), action_id: Some("once".into()), ..entry(1, 5) };
    let first = [by_otter].into_iter().chain((2..=100).map(|version| entry(version, 6)));
    store.commit(RoomChanges { snapshot: snapshot(100), ..commit(&room, right, first) }).await.unwrap();
    let rest = commit(&room, right, (101..=150).map(|version| entry(version, 7)));
    store.commit(RoomChanges { summary: summary(Progress::Finished, None), ..rest }).await.unwrap();
    let read = async || {
        let entries = (store.entries(&room, 0, u32::MAX).await.unwrap(), store.entries(&room, 90, 110).await.unwrap());
        let snapshots = (store.snapshot(&room, 99).await.unwrap(), store.snapshot(&room, 100).await.unwrap());
        let own = (store.action_ids(&room).await.unwrap(), store.entries_by(&room, OTTER).await.unwrap());
        format!("{entries:?} {snapshots:?} {own:?}")
    };
    let before = read().await;

    assert_eq!(store.rooms_to_pack(PACK_AFTER).await.unwrap(), []);
    assert_eq!(store.rooms_to_pack(PACK_AFTER + 7).await.unwrap(), std::slice::from_ref(&room));
    assert!(join_all([store.pack(&room), store.pack(&room)]).await.iter().all(Result::is_ok));
    assert_eq!((read().await, store.rooms_to_pack(PACK_AFTER + 7).await.unwrap()), (before, vec![]));

    let rematch = commit(&room, right, [entry(151, 8)]);
    store.commit(RoomChanges { summary: summary(Progress::Lobby, None), ..rematch }).await.unwrap();
    store.sweep(2 * LOBBY_LIFETIME).await.unwrap();
    assert_eq!(store.entries(&room, 0, u32::MAX).await.unwrap().len(), 152);
}
