//! What a server does for itself now and then.

use std::{path::PathBuf, time::Duration};

use parlor_games::Millis;
use tokio::time::{Instant, sleep};

use crate::{App, backup, store::StoreError};

const SWEEP_EVERY: Duration = Duration::from_mins(5);
const PACK_EVERY: Duration = Duration::from_mins(1);
const DAY: Millis = 24 * 60 * 60 * 1000;

pub async fn sweep(app: &App) -> ! {
    loop {
        let now = app.clock.now();
        app.limits.sweep();
        app.attention.forget_before(now - SWEEP_EVERY.as_millis() as Millis);
        if let Err(error) = app.store.sweep(now).await {
            tracing::error!(%error, "cannot delete what has expired");
        }
        if let Some(days) = app.config.keep_games
            && let Err(error) = prune(app, now - Millis::from(days) * DAY).await
        {
            tracing::error!(%error, "cannot delete old games");
        }
        sleep(SWEEP_EVERY).await;
    }
}

async fn prune(app: &App, finished_by: Millis) -> Result<(), StoreError> {
    loop {
        let rooms = app.store.rooms_finished_by(finished_by).await?;
        if rooms.is_empty() {
            return Ok(());
        }
        for room in rooms {
            gently(app.rooms.erase(&room)).await?;
        }
    }
}

pub async fn pack(app: &App) -> ! {
    loop {
        let (rooms, mut any_packed) = (app.store.rooms_to_pack(app.clock.now()).await, false);
        for room in rooms.inspect_err(StoreError::report).unwrap_or_default() {
            match gently(app.store.pack(&room)).await {
                Ok(()) => any_packed = true,
                Err(error) => tracing::error!(%room, %error, "cannot pack a room"),
            }
        }
        if !any_packed {
            sleep(PACK_EVERY).await;
        }
    }
}

/// Rests for as long as the work took.
async fn gently<T>(work: impl Future<Output = T>) -> T {
    let (began, outcome) = (Instant::now(), work.await);
    sleep(began.elapsed()).await;
    outcome
}

pub async fn back_up(app: &App) -> ! {
    let every = match app.config.backup_every {
        Some(every) => every,
        None => std::future::pending().await,
    };
    loop {
        if let Err(error) = back_up_if_due(app, every).await {
            tracing::error!(%error, "cannot note a backup");
        }
        sleep((every / 10).min(Duration::from_mins(1))).await;
    }
}

async fn back_up_if_due(app: &App, every: Duration) -> Result<(), StoreError> {
    let now = app.clock.now();
    let Some(number) = app.store.claim_backup(now - every.as_millis() as Millis, now).await? else { return Ok(()) };
    let outcome = backup::make_in_rotation(&app.config, &app.files).await;
    let outcome = outcome.map(|file: PathBuf| file.display().to_string()).map_err(|error| format!("{error:#}"));
    match &outcome {
        Ok(file) => tracing::info!(file, "backed up"),
        Err(error) => tracing::error!(error, "cannot back up"),
    }
    app.store.note_backup(number, outcome.as_deref().map_err(String::as_str)).await
}
