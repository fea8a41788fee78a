//! More at once than usual, and more than the server takes.

use futures_util::{StreamExt, future::join_all, stream::FuturesUnordered};
use parlor::{games::rpsls::Rpsls, server::rooms::GameKind};
use serde_json::json;

use crate::support::{Frozen, Site, Socket};

const GAMES: &[GameKind] = &[GameKind::of::<Rpsls>()];
const MOST_AT_ONCE: usize = 4096;

#[tokio::test]
async fn actions_beyond_the_limit_are_refused_at_once_and_the_rest_are_made() {
    let parlor = Frozen::new(GAMES).await;
    let otter = parlor.user("Otter").await;
    let rooms = join_all((0..7).map(|_| parlor.open("rpsls", otter, json!({})))).await;
    let lock = |number: usize| {
        parlor.act(&rooms[number % rooms.len()], otter, "lock", json!({"locked": number.is_multiple_of(2)}))
    };
    let mut flood = FuturesUnordered::new();
    for number in 0..MOST_AT_ONCE {
        let mut action = Box::pin(tokio::task::unconstrained(lock(number)));
        assert!(futures_util::poll!(&mut action).is_pending());
        flood.push(action);
    }
    let std::task::Poll::Ready(Err(refusal)) = futures_util::poll!(Box::pin(lock(0))) else {
        panic!("it was kept waiting")
    };
    assert_eq!((refusal.status, refusal.code.as_str()), (503, "try_again"));
    while let Some(outcome) = flood.next().await {
        outcome.unwrap();
    }
    lock(0).await.unwrap();
}

#[tokio::test]
async fn moves_in_the_journal_of_a_busy_database_are_read_back_count_once_and_outlast_a_kill() {
    let mut site = Site::with(&["--rate-limit", "off"]).await;
    let (otter, database) = (site.guest("Otter").await, site.database().await);
    let rooms = join_all((0..100).map(|_| otter.open("rpsls", json!({})))).await;
    let mut sockets = join_all(rooms.iter().map(async |room| otter.watch(room).await.0)).await;
    let add_bot = |id: u32| json!({"type": "action", "id": id.to_string(), "action": {"type": "add_bot"}});
    let in_journal =
        async || sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM journal").fetch_one(&database).await.unwrap();
    let mut made = 0;
    while made == 0 || in_journal().await == 0 {
        made += 1;
        assert!(made < 50, "the journal is never used");
        join_all(sockets.iter_mut().map(|socket: &mut Socket| socket.ask(add_bot(made)))).await;
    }
    site.restart().await;
    for room in &rooms {
        assert_eq!(otter.actions(room).await.len(), 1 + made as usize);
    }
    let (mut socket, _) = otter.watch(&rooms[99]).await;
    for id in [made, made + 1] {
        assert_eq!(socket.ask(add_bot(id)).await["version"], id);
    }
    assert_eq!((in_journal().await, otter.actions(&rooms[0]).await.len()), (0, 1 + made as usize));
}
