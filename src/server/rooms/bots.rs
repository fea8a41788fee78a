//! Bots think off the async threads, so a slow one holds up neither its room nor any other.

use std::{num::NonZero, sync::Arc, thread, time::Duration};

use futures_util::future::BoxFuture;
use parlor_games::{
    BotTurn, Game, Seat,
    room::{Room, Version},
};
use tokio::{sync::Semaphore, task::spawn_blocking, time::timeout};

use crate::random::entropy;

const BOT_TIMEOUT: Duration = Duration::from_millis(1500);

/// Bots take turns to think. With a thread each, they would leave the players a small share of the processor.
#[derive(Clone)]
pub struct BotPool(Arc<Semaphore>);

impl BotPool {
    pub fn one_for_each_core() -> BotPool {
        BotPool(Arc::new(Semaphore::new(thread::available_parallelism().map_or(1, NonZero::get))))
    }

    pub fn think<G: Game>(&self, room: &Room<G>, BotTurn { seat, level, .. }: BotTurn) -> PendingMove<G> {
        let (bots, view) = (self.0.clone(), room.game.view(Some(seat)));
        let mut chance = room.game.bot_chance(seat, entropy());
        let chosen = Box::pin(async move {
            let _turn = bots.acquire().await;
            let thinking =
                spawn_blocking(move || at_low_priority(move || G::bot_move(&view, seat, level, &mut chance)));
            timeout(BOT_TIMEOUT, thinking).await.ok()?.ok()?
        });
        PendingMove { seat, version: room.version, chosen }
    }
}

/// A thread cannot get its priority back, so this one is not tokio's. Answers with none if the work panics.
fn at_low_priority<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
    let thread = thread::Builder::new().spawn(|| {
        // Elsewhere it would lower the whole process. At 5, a bot keeps a quarter of a busy core.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(5);
        work()
    });
    thread.ok()?.join().ok()
}

pub struct PendingMove<G: Game> {
    pub seat: Seat,
    /// The version that the bot was shown.
    pub version: Version,
    chosen: BoxFuture<'static, Option<G::Move>>,
}

impl<G: Game> PendingMove<G> {
    /// The bot's move, or none if it panicked or stalled. With none pending, this waits for ever.
    pub async fn chosen(pending_move: Option<&mut Self>) -> Option<G::Move> {
        match pending_move {
            Some(pending_move) => (&mut pending_move.chosen).await,
            None => std::future::pending().await,
        }
    }
}
