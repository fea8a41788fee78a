//! What the admin key allows.

use parlor_games::{phrase, room::PlayerId, sha256_hex};
use parlor_protocol::{
    Problem, RoomId,
    operator::{Act, Disk, Load, Overview},
};

use super::{Limit, Source, Visitor, account::replace_avatar, own_data::leave_every_game};
use crate::{App, metrics::METRICS, rooms::BOT_MARK};

pub fn check_admin_key(app: &App, source: Source, given: Option<&str>) -> Result<(), Problem> {
    app.limits.spend(Limit::SignIns, source, None)?;
    match &app.config.admin_key {
        // Hashes are compared, so that the time it takes says nothing of the key.
        Some(key) if given.map(sha256_hex) == Some(sha256_hex(key)) => Ok(()),
        Some(_) => Err(Problem::new(403, "wrong_key", "That needs the admin key.")),
        None => Err(Problem::new(403, "wrong_key", "That needs an admin key, and this server has none.")
            .worded(phrase!("refusal-no-admin-key"))),
    }
}

/// Someone who has given the admin key.
pub struct Operator(App);

impl Visitor {
    pub fn as_operator(&self, key: &str) -> Result<Operator, Problem> {
        check_admin_key(&self.app, self.source, Some(key.trim())).map(|()| Operator(self.app.clone()))
    }
}

impl Operator {
    /// `search` is a room's code, or a part of a name.
    pub async fn overview(&self, search: &str) -> Result<Overview, Problem> {
        let (Operator(app), search) = (self, search.trim());
        let (store, room) = (&app.store, search.parse::<RoomId>().ok());
        let load_averages = std::fs::read_to_string("/proc/loadavg").unwrap_or_default();
        Ok(Overview {
            load: Load {
                rooms_in_memory: METRICS.rooms.get() as u32,
                sockets: METRICS.sockets.get() as u32,
                actions_since_start: METRICS.actions.get() as f64,
                started_at: app.clock.started_at(),
                average: load_averages.split(' ').next().and_then(|minute| minute.parse().ok()),
            },
            census: store.census().await?,
            disk: Disk { database_bytes: store.size_in_bytes().await?, free_bytes: free_bytes(&app.config.data_dir) },
            last_backup: store.last_backup().await?,
            reports: store.reports().await?,
            rooms: store.room_summaries(room.as_ref()).await?,
            players: store.player_summaries(room.as_ref(), search).await?,
            banned: store.banned_players().await?,
            acts: store.recorded_acts().await?,
            now: app.clock.now(),
        })
    }

    /// The record is made first, so that no failure can leave an act without one. Each act can be repeated.
    pub async fn act(&self, act: Act) -> Result<(), Problem> {
        let Operator(app) = self;
        let user = match &act {
            Act::RemoveName { user } | Act::RemovePhoto { user } | Act::Ban { user } | Act::Unban { user } => {
                let user = PlayerId(user.parse().map_err(Problem::malformed)?);
                let unknown = || Problem::new(404, "player_not_found", "There is no such player.");
                Some(app.store.user(user).await?.map(|_| user).ok_or_else(unknown)?)
            }
            Act::CloseRoom { room } if *room == RoomId::global() => {
                return Err(Problem::new(409, "always_open", "That room is always open. /reset empties it."));
            }
            _ => None,
        };
        app.store.record_act(&act, user, app.clock.now()).await?;
        match (act, user) {
            (Act::CloseRoom { room }, _) => app.rooms.erase(&room).await?,
            (Act::RemoveMessage { room, number }, _) => {
                app.store.remove_message(&room, number).await?;
                app.rooms.resync(&room).await;
            }
            (Act::RemoveMap { id }, _) => app.store.remove_map(&id).await?,
            (Act::RemoveName { .. }, Some(user)) => {
                let mark = if app.store.user(user).await?.is_some_and(|user| user.is_bot) { BOT_MARK } else { "" };
                app.store.replace_name(user, &format!("Player {}", rand::random_range(1000..10_000)), mark).await?;
                app.rooms.refresh(&app.store.seats_of(user).await?).await;
            }
            (Act::RemovePhoto { .. }, Some(user)) => replace_avatar(app, user, None).await?,
            (Act::Ban { .. }, Some(user)) => self.ban(user).await?,
            (Act::Unban { .. }, Some(user)) => app.store.unban(user).await?,
            _ => {}
        }
        Ok(())
    }

    async fn ban(&self, user: PlayerId) -> Result<(), Problem> {
        let (Operator(app), now) = (self, self.0.clock.now());
        let address = app.sessions.of(user, now).await?.into_iter().map(|session| session.address).next();
        app.store.ban(user, address.as_deref().filter(|address| !address.is_empty()), now).await?;
        for user in app.store.bots_of(user).await?.into_iter().map(|(bot, _)| bot).chain([user]) {
            app.sessions.end_all_but(user, "").await?;
            leave_every_game(app, user.into()).await?;
        }
        Ok(())
    }
}

#[cfg(unix)]
fn free_bytes(folder: &std::path::Path) -> Option<i64> {
    rustix::fs::statvfs(folder).ok().and_then(|disk| (disk.f_bavail * disk.f_frsize).try_into().ok())
}

#[cfg(not(unix))]
fn free_bytes(_: &std::path::Path) -> Option<i64> {
    None
}
