//! Taking one's data away, or having it erased.

use base64::{Engine, prelude::BASE64_STANDARD};
use parlor_protocol::{ActionRequest, Problem};
use serde_json::{Value, json};

use super::{Limit, Visitor};
use crate::{
    App,
    rooms::{Caller, Detail},
    store::{EntryRow, Membership},
};

impl Visitor {
    /// # Errors
    /// If the visitor has no account.
    pub async fn export(&self) -> Result<Value, Problem> {
        let (id, user) = self.account().await?;
        self.spend(Limit::SignUps)?;
        let mut rooms = Vec::new();
        for Membership { room, game, name } in self.app.store.seats_of(id).await? {
            // Not the events, which can hold others' secrets.
            let action = |EntryRow { version, at, name, data, .. }| json!({"index": version, "at": at, "type": name, "data": serde_json::from_str::<Value>(&data).ok()});
            let actions: Vec<_> = self.app.store.entries_by(&room, id).await?.into_iter().map(action).collect();
            let chat =
                self.app.store.chat_by(&room, id).await?.into_iter().map(|row| json!({"at": row.at, "text": row.text}));
            rooms.push(
                json!({"id": room, "game": game, "name": name, "actions": actions, "chat": Vec::from_iter(chat)}),
            );
        }
        let mut maps = Vec::new();
        for listing in self.own_maps().await? {
            maps.extend(self.app.store.map(&listing.id).await?.and_then(|map| map.row.file.parse::<Value>().ok()));
        }
        let avatar = match &user.avatar {
            Some(key) => self.app.files.avatar(key).await?,
            None => None,
        };
        let avatar = avatar.map(|jpeg| format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(jpeg)));
        let record = self.app.store.profile(&user.slug.unwrap_or_default(), Some(id), self.app.clock.now()).await?;
        Ok(
            json!({"account": self.overview().await?, "record": record, "createdAt": user.created_at, "avatar": avatar, "rooms": rooms, "maps": maps,
                "tables": self.app.store.clubs_of(id).await?, "tournaments": self.app.store.tournaments_of(id).await?, "people": self.acquaintances().await?}),
        )
    }

    /// # Errors
    /// If the visitor has no account.
    pub async fn delete_account(&mut self) -> Result<(), Problem> {
        let (id, user) = self.account().await?;
        // First, since nothing would lead to the picture once the account had gone.
        if let Some(key) = &user.avatar {
            self.app.files.remove_avatar(key).await?;
        }
        for (bot, _) in self.app.store.bots_of(id).await? {
            erase_user(&self.app, bot.into(), "").await?;
        }
        erase_user(&self.app, self.known()?, self.session_id()).await?;
        self.sign_out().await
    }
}

async fn erase_user(app: &App, caller: Caller, but_session: &str) -> Result<(), Problem> {
    leave_every_game(app, caller).await?;
    let seats = app.store.seats_of(caller.user).await?;
    app.sessions.end_all_but(caller.user, but_session).await?;
    app.store.delete_user(caller.user).await?;
    app.rooms.refresh(&seats).await;
    Ok(())
}

pub(super) async fn leave_every_game(app: &App, caller: Caller) -> Result<(), Problem> {
    for room in app.store.unfinished_rooms_of(caller.user).await? {
        // Whichever of the two the game allows now.
        for way_out in ["resign", "leave"] {
            let _ = app.rooms.act(&room, caller, ActionRequest::named(way_out), Detail::Version).await;
        }
    }
    Ok(())
}
