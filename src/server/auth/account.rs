//! Looking after an account. Everything here fails with a 401 for a visitor who has none.

use axum::body::Bytes;
use parlor_games::room::PlayerId;
use parlor_protocol::{
    Problem,
    account::{Account, PasskeyListing, SessionListing, avatar_path},
    ratings::profile_path,
};

use super::{Limit, Visitor};
use crate::{
    App,
    name::{Likeness, Name},
    store::{PasskeyRow, Purpose, SessionRow, StoredMember, User},
};

impl Visitor {
    pub async fn account(&self) -> Result<(PlayerId, User), Problem> {
        let user = self.user().await?.filter(|user| user.handle.is_some());
        self.caller().map(|caller| caller.user).zip(user).ok_or_else(Problem::no_account)
    }

    pub async fn overview(&self) -> Result<Account, Problem> {
        let (id, user) = self.account().await?;
        let (store, now) = (&self.app.store, self.app.clock.now());
        let passkey =
            |PasskeyRow { id, label, created_at, used_at, .. }| PasskeyListing { id, label, created_at, used_at };
        let session = |SessionRow { public_id, device, used_at, .. }| SessionListing {
            current: public_id == self.session_id(),
            id: public_id,
            device,
            used_at,
        };
        Ok(Account {
            name: user.name,
            avatar: user.avatar.as_deref().map(avatar_path),
            profile: profile_path(&user.slug.unwrap_or_default()),
            passkeys: store.passkeys_of(id).await?.into_iter().map(passkey).collect(),
            sessions: self.app.sessions.of(id, now).await?.into_iter().map(session).collect(),
            bots: store.bots_of(id).await?.into_iter().filter_map(|(_, token)| token).collect(),
            recovery_codes_left: store.count_tickets(Purpose::Recovery, id).await?,
            now,
        })
    }

    pub async fn label_passkey(&self, id: &str, label: &Name) -> Result<(), Problem> {
        let found = self.app.store.label_passkey(self.account().await?.0, id, label.as_str()).await?;
        found.then_some(()).ok_or_else(no_such_passkey)
    }

    pub async fn remove_passkey(&self, id: &str) -> Result<(), Problem> {
        let (user, _) = self.account().await?;
        self.app.store.passkey(id).await?.filter(|passkey| passkey.user_id == user.0).ok_or_else(no_such_passkey)?;
        let last = || Problem::new(409, "last_passkey", "That is your only passkey. Add another before you remove it.");
        self.app.store.remove_passkey(user, id).await?.then_some(()).ok_or_else(last)
    }

    /// With no id, every session but this one.
    pub async fn end_session(&self, id: Option<&str>) -> Result<(), Problem> {
        let (user, _) = self.account().await?;
        // Whoever is being signed out may have made a link to come back by.
        self.app.store.revoke(Purpose::DeviceLink, user).await?;
        let Some(id) = id else { return Ok(self.app.sessions.end_all_but(user, self.session_id()).await?) };
        let unknown = || Problem::new(404, "session_not_found", "You have no such session.");
        self.app.sessions.end(user, id).await?.then_some(()).ok_or_else(unknown)
    }

    /// Answers with the new picture's path. With no photo, the generated one comes back.
    pub async fn set_avatar(&self, photo: Option<Bytes>) -> Result<Option<String>, Problem> {
        let (user, _) = self.account().await?;
        self.spend(Limit::SignUps)?;
        let key = match photo {
            Some(photo) => Some(self.app.files.add_avatar(photo).await?),
            None => None,
        };
        replace_avatar(&self.app, user, key.as_deref()).await?;
        Ok(key.as_deref().map(avatar_path))
    }

    /// Not where the account went by another name, nor where someone seated has one like the new.
    pub(super) async fn rename_in_rooms(&self, user: PlayerId, from: &str, to: &Name) -> Result<(), Problem> {
        let (store, likeness) = (&self.app.store, Likeness::of(to.as_str()));
        let is_namesake = |other: &StoredMember| {
            let resembles = other.name.as_deref().is_some_and(|name| Likeness::of(name).resembles(&likeness));
            resembles && other.seated && other.user_id != Some(user.0)
        };
        let mut seats = store.seats_of(user).await?;
        seats.retain(|seat| seat.name.as_deref() == Some(from));
        for seat in &seats {
            if !store.members(&seat.room).await?.iter().any(is_namesake) {
                store.rename_member(&seat.room, user, from, to.as_str()).await?;
            }
        }
        self.app.rooms.refresh(&seats).await;
        Ok(())
    }

    pub(super) fn session_id(&self) -> &str {
        self.identity.as_ref().map_or("", |identity| &identity.public_id)
    }
}

pub(super) async fn replace_avatar(app: &App, user: PlayerId, key: Option<&str>) -> Result<(), Problem> {
    let earlier = app.store.set_avatar(user, key).await?;
    app.rooms.refresh(&app.store.seats_of(user).await?).await;
    if let Some(earlier) = earlier {
        // The new picture is in place, so the old one's fate is only the operator's concern.
        let _ = app.files.remove_avatar(&earlier).await;
    }
    Ok(())
}

fn no_such_passkey() -> Problem {
    Problem::new(404, "passkey_not_found", "You have no such passkey.")
}
