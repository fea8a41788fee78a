//! Bots think off the async threads, so a slow one holds up neither its room nor any other.

use std::{num::NonZero, sync::Arc, thread, time::Duration};

use futures_util::future::BoxFuture;
use parlor_games::{
    BotTurn, Game, Level, Seat,
    room::{Room, Version},
};
use rayon_core::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};
use tokio::{sync::Semaphore, task::spawn_blocking, time::timeout};

use crate::random::entropy;

const BOT_TIMEOUT: Duration = Duration::from_millis(1500);
/// The expert uses its time, and a busy or slow machine should not turn its move into a pass.
const EXPERT_TIMEOUT: Duration = Duration::from_secs(15);

/// Bots take turns on a few standing threads of low priority, which leave the players most of the processor.
#[derive(Clone)]
pub struct BotPool {
    threads: Arc<ThreadPool>,
    /// One for each thread, so that a bot's time runs only while it thinks.
    turns: Arc<Semaphore>,
}

impl BotPool {
    /// Two at least, so that one long thought never holds up every other game.
    pub fn one_for_each_core() -> Result<BotPool, ThreadPoolBuildError> {
        let count = thread::available_parallelism().map_or(1, NonZero::get).max(2);
        let threads =
            ThreadPoolBuilder::new().num_threads(count).thread_name(|_| "bot".to_owned()).start_handler(|_| {
                // Elsewhere it would lower the whole process. At 5, a bot keeps a quarter of a busy core.
                #[cfg(target_os = "linux")]
                let _ = rustix::process::nice(5);
            });
        Ok(BotPool { threads: Arc::new(threads.build()?), turns: Arc::new(Semaphore::new(count)) })
    }

    pub fn think<G: Game>(&self, room: &Room<G>, BotTurn { seat, level, .. }: BotTurn) -> PendingMove<G> {
        let (BotPool { threads, turns }, view) = (self.clone(), room.game.view(Some(seat)));
        let mut chance = room.game.bot_chance(seat, entropy());
        let chosen = Box::pin(async move {
            let turn = turns.acquire_owned().await;
            // By way of tokio, which catches a panic, and whose paused clock would otherwise skip to the timeout.
            let thinking = spawn_blocking(move || {
                let _turn = turn;
                threads.install(|| G::bot_move(&view, seat, level, &mut chance))
            });
            timeout(if level == Level::Expert { EXPERT_TIMEOUT } else { BOT_TIMEOUT }, thinking).await.ok()?.ok()
        });
        PendingMove { seat, version: room.version, chosen }
    }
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
