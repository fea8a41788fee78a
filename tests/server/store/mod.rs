//! One suite, which puts every statement to both databases, and the leases that only PostgreSQL has.

mod leases;
mod rooms;
mod users;

use parlor::{
    games::{Millis, Progress, room::PlayerId},
    protocol::RoomId,
    server::store::{Claim, EntryRow, NodeId, Ownership, RoomChanges, SeatRow, Store, SummaryRow},
};

use crate::support::Engine;

const OTTER: PlayerId = PlayerId(i64::MIN + 1);
const HERON: PlayerId = PlayerId(2);
const NODE: NodeId = NodeId(1);

macro_rules! on_both {
    ($($module:ident::$test:ident,)*) => {
        mod sqlite {$(
            #[tokio::test]
            async fn $test() {
                let folder = tempfile::tempdir().unwrap();
                super::$module::$test(super::Store::open(folder.path()).await.unwrap()).await;
            }
        )*}
        mod postgres {$(
            #[tokio::test]
            async fn $test() {
                let (_server, store) = super::postgres().await;
                super::$module::$test(store).await;
            }
        )*}
    };
}

on_both! {
    rooms::a_log_is_read_back_as_it_was_written_and_takes_each_index_once,
    rooms::rooms_are_listed_woken_and_given_their_downtime_back,
    rooms::chat_and_an_endless_log_are_pruned_and_abandoned_lobbies_swept,
    rooms::a_finished_log_is_packed_by_two_at_once_and_outlasts_the_sweep_of_lobbies,
    users::results_become_ratings_and_go_with_their_user,
    users::passkeys_tickets_and_sessions_are_kept_until_used_ended_or_expired,
}

async fn postgres() -> (Engine, Store) {
    let server = Engine::postgres().await;
    let store = Store::connect(&server.url).await.unwrap();
    (server, store)
}

fn entry(version: u32, at: Millis) -> EntryRow {
    let (name, data, events) = ("join".to_owned(), "{}".to_owned(), format!("[\"'{version}' é\"]"));
    EntryRow { version, format: 1, at, seat: None, player_id: None, action_id: None, name, data, events }
}

fn commit(room: &RoomId, claim: Option<Claim>, entries: impl IntoIterator<Item = EntryRow>) -> RoomChanges {
    let (room, entries) = (room.clone(), entries.into_iter().collect());
    RoomChanges {
        room,
        claim,
        summary: None,
        members: Vec::new(),
        entries,
        snapshot: None,
        pruning: None,
        results: Vec::new(),
        sequels: Default::default(),
    }
}

fn summary(progress: Progress, deadline: Option<Millis>) -> Option<SummaryRow> {
    Some(SummaryRow { game: "conquest", progress, wake_at: deadline, deadline, shelved: false })
}

/// A lobby of Otter and Heron, opened at time 0.
async fn open(store: &Store, code: &str) -> RoomId {
    let room = code.parse().unwrap();
    let member = |(player, name): (_, &str)| SeatRow {
        player,
        name: Some(name.into()),
        seated: true,
        awaited: false,
        stood_in: false,
    };
    let members = [(OTTER, "Otter"), (HERON, "Heron")].map(member).into();
    let opening =
        RoomChanges { summary: summary(Progress::Lobby, None), members, ..commit(&room, None, [entry(0, 0)]) };
    store.commit(opening).await.unwrap();
    room
}

/// What lets the caller append, on either database.
async fn claim(store: &Store, room: &RoomId) -> Option<Claim> {
    if !store.is_shared() {
        return None;
    }
    if !store.renew_lease(NODE).await.unwrap() {
        store.enlist(NODE, 0).await.unwrap();
    }
    let Ownership::Ours(claim) = store.claim(room, NODE).await.unwrap() else { panic!("another node has it") };
    Some(claim)
}
