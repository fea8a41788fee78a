use leptos::prelude::*;
use parlor_protocol::operator::{BackupListing, Overview};

use crate::widgets::ago;

fn size(bytes: i64) -> String {
    match bytes >> 20 {
        0 => format!("{} KiB", bytes >> 10),
        mebibytes @ ..10_240 => format!("{mebibytes} MiB"),
        mebibytes => format!("{} GiB", mebibytes >> 10),
    }
}

pub fn figures(&Overview { load, census, disk, ref last_backup, now, .. }: &Overview) -> AnyView {
    let unknown = || "?".to_owned();
    let hundredths = |average: f64| (average * 100.0) as u32;
    let figures = [
        ("Playing", census.playing.to_string()),
        ("Lobbies", census.lobbies.to_string()),
        ("Finished", census.finished.to_string()),
        ("Accounts", census.accounts.to_string()),
        ("Guests", census.guests.to_string()),
        ("Nodes", census.nodes.to_string()),
        ("Open pages", load.sockets.to_string()),
        ("In memory", load.rooms_in_memory.to_string()),
        ("Load", load.average.map(hundredths).map_or_else(unknown, |load| format!("{}.{:02}", load / 100, load % 100))),
        ("Moves", (load.actions_since_start as u64).to_string()),
        ("Database", size(disk.database_bytes)),
        ("Free disk", disk.free_bytes.map_or_else(unknown, size)),
    ];
    let (backup, is_well) = match last_backup {
        None => ("No backup has been made by the server. --backup-every turns them on.".to_owned(), false),
        Some(BackupListing { at, error: Some(error), .. }) => {
            (format!("The backup of {} failed: {error}", ago(*at, now)), false)
        }
        Some(BackupListing { at, file: Some(file), .. }) => {
            (format!("Last backup: {}, in {file}", ago(*at, now)), true)
        }
        Some(_) => ("The first backup is under way.".to_owned(), true),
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
        <section class="card flex flex-col gap-2" aria-label="Figures">
            <dl class="grid grid-cols-3 gap-y-2 text-center">{figures.map(figure)}</dl>
            <p class="text-sm text-dim">
                {format!(
                    "Pages, memory, load and moves are those of this node, started {}.",
                    ago(load.started_at, now),
                )}
            </p>
            <p class=if is_well { "text-sm" } else { "text-sm text-alarm" }>{backup}</p>
        </section>
    }
    .into_any()
}
