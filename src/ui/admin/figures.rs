use leptos::prelude::*;
use parlor_protocol::operator::{BackupListing, Overview};

use crate::widgets::ago;

fn size(bytes: i64) -> String {
    match bytes >> 20 {
        0 => t!("admin-kibibytes", size = bytes >> 10),
        mebibytes @ ..10_240 => t!("admin-mebibytes", size = mebibytes),
        mebibytes => t!("admin-gibibytes", size = mebibytes >> 10),
    }
}

pub fn figures(&Overview { load, census, disk, ref last_backup, now, .. }: &Overview) -> AnyView {
    let unknown = || "?".to_owned();
    let hundredths = |average: f64| (average * 100.0) as u32;
    let figures = [
        (t!("admin-games-playing"), census.playing.to_string()),
        (t!("admin-lobbies"), census.lobbies.to_string()),
        (t!("admin-games-finished"), census.finished.to_string()),
        (t!("admin-accounts"), census.accounts.to_string()),
        (t!("admin-guests"), census.guests.to_string()),
        (t!("admin-nodes"), census.nodes.to_string()),
        (t!("admin-open-pages"), load.sockets.to_string()),
        (t!("admin-in-memory"), load.rooms_in_memory.to_string()),
        (
            t!("admin-load"),
            load.average
                .map(hundredths)
                .map_or_else(unknown, |load| format!("{}{}{:02}", load / 100, t!("decimal-mark"), load % 100)),
        ),
        (t!("admin-moves"), (load.actions_since_start as u64).to_string()),
        (t!("admin-database"), size(disk.database_bytes)),
        (t!("admin-free-disk"), disk.free_bytes.map_or_else(unknown, size)),
    ];
    let (backup, is_well) = match last_backup {
        None => (t!("admin-backup-none").to_owned(), false),
        Some(BackupListing { at, error: Some(error), .. }) => {
            (t!("admin-backup-failed", ago = ago(*at, now), error = error.as_str()), false)
        }
        Some(BackupListing { at, file: Some(file), .. }) => {
            (t!("admin-backup-last", ago = ago(*at, now), file = file.as_str()), true)
        }
        Some(_) => (t!("admin-backup-first").to_owned(), true),
    };
    let figure = |(name, figure)| {
        view! {
            <div>
                <dt class="label">{name}</dt>
                <dd class="text-xl font-black text-gold">{figure}</dd>
            </div>
        }
    };
    view! {
        <section class="card flex flex-col gap-2" aria-label=t!("admin-figures")>
            <dl class="grid grid-cols-3 gap-y-2 text-center">{figures.map(figure)}</dl>
            <p class="text-sm text-dim">{t!("admin-this-node", ago = ago(load.started_at, now))}</p>
            <p class=if is_well { "text-sm" } else { "text-sm text-alarm" }>{backup}</p>
        </section>
    }
    .into_any()
}
