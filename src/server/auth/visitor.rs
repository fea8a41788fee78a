use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, header, request::Parts},
};
use parlor_games::{Millis, phrase, room::PlayerId};
use parlor_protocol::Problem;
use tower_sessions::{
    Expiry, Session, SessionManagerLayer, SessionStore,
    cookie::{SameSite, time::Duration},
};

use super::{ChosenLanguage, Limit, Source, bot_tokens::not_for_bots, cookies};
use crate::{
    App,
    name::Name,
    random::{entropy, token},
    rooms::Caller,
    store::{Purpose, SessionRow, Sessions, User},
};

/// As long as browsers allow, since a guest has no other way back to a seat.
pub(super) const LIFETIME: Duration = Duration::days(400);
/// Reading a session does not extend it, and writing it on every request would cost a commit.
const RENEW_AFTER: Millis = 10 * 60 * 1000;

/// A banned guest would otherwise be back with a new cookie. Addresses change hands, so this does not last.
const ADDRESS_BANNED_FOR: Millis = 7 * 24 * 60 * 60 * 1000;

pub fn session_layer(app: &App) -> SessionManagerLayer<Sessions> {
    // Strict would drop the cookie on an invitation link, and Secure on a party's plain HTTP.
    SessionManagerLayer::new(app.sessions.clone())
        .with_name(cookies::SHARED_NAME)
        .with_same_site(SameSite::Lax)
        .with_secure(app.address.is_https())
        .with_expiry(Expiry::OnInactivity(LIFETIME))
}

/// Whoever sent a request.
pub struct Visitor {
    pub app: App,
    pub headers: HeaderMap,
    pub(super) source: Source,
    pub(super) identity: Option<SessionRow>,
    /// Whose browser this is, when it asks as a spectator.
    pub(super) behind_screen: Option<PlayerId>,
    session: Session,
    /// How many sessions had ended when this one was last seen to be live.
    confirmed_after: AtomicU64,
}

impl Visitor {
    pub fn caller(&self) -> Option<Caller> {
        self.identity.as_ref().map(|identity| Caller { user: identity.user, former_guest: identity.former_guest })
    }

    /// # Errors
    /// If the visitor has no session.
    pub fn known(&self) -> Result<Caller, Problem> {
        self.caller().ok_or_else(Problem::no_session)
    }

    /// # Errors
    /// If the store fails.
    pub async fn user(&self) -> Result<Option<User>, Problem> {
        let Some(caller) = self.caller() else { return Ok(None) };
        Ok(self.app.store.user(caller.user).await?)
    }

    /// For a screen that a whole room can see, which must be sent nobody's secrets.
    pub fn anonymous_if(self, spectating: bool) -> Visitor {
        if !spectating {
            return self;
        }
        let behind_screen = self.caller().map(|caller| caller.user).or(self.behind_screen);
        Visitor { identity: None, behind_screen, ..self }
    }

    /// For a socket, which lasts. Headers keep the whole buffer that their request was read into.
    pub(crate) fn without_headers(self) -> Visitor {
        Visitor { headers: HeaderMap::new(), ..self }
    }

    /// The check that a request gets as it arrives, for each move of a socket.
    pub(crate) async fn confirm_session(&self) -> Result<(), Problem> {
        let (sessions, endings) = (&self.app.sessions, self.app.sessions.endings());
        if self.confirmed_after.load(Relaxed) != endings {
            let id = self.session.id().filter(|_| self.identity.is_some()).ok_or_else(Problem::no_session)?;
            if sessions.cached(id).is_none() {
                sessions.load(&id).await.map_err(unavailable)?.ok_or_else(Problem::no_session)?;
            }
            self.confirmed_after.store(endings, Relaxed);
        }
        Ok(())
    }

    /// What a socket holds while it is open.
    pub(crate) fn admit_socket(&self) -> Result<impl Send + use<>, Problem> {
        self.app.limits.admit_socket(self.source)
    }

    /// Makes a stranger a guest. Someone already known takes the new name and keeps their games.
    ///
    /// # Errors
    /// If there have been too many new guests from their address, or the store fails.
    pub async fn introduce(&mut self, name: &Name) -> Result<PlayerId, Problem> {
        let known = self.user().await?.zip(self.caller());
        if let Some((user, caller)) = &known
            && user.name == name.as_str()
        {
            return Ok(caller.user);
        }
        self.spend(Limit::Guests)?;
        let (store, now) = (&self.app.store, self.app.clock.now());
        if let Some((before, caller)) = known {
            if before.is_bot {
                return Err(not_for_bots());
            }
            store.save_user(caller.user, name.as_str(), now).await?;
            if before.handle.is_some() {
                self.rename_in_rooms(caller.user, &before.name, name).await?;
            }
            return Ok(caller.user);
        }
        if store.is_address_banned(&self.source.disguised(&self.app), now - ADDRESS_BANNED_FOR).await? {
            return Err(Problem::new(403, "banned", "This server takes no new players from your network for now.")
                .worded(phrase!("refusal-network-banned")));
        }
        let fresh = PlayerId::random(&entropy());
        let guest = match cookies::visit(&self.headers) {
            Some(visit) => store.guest_of_visit(&visit, fresh, name.as_str(), now).await?,
            None => store.save_user(fresh, name.as_str(), now).await.map(|()| fresh)?,
        };
        self.start_session(guest, None).await.map(|()| guest)
    }

    /// Signs in, under a new session id. A guest brings their seats along.
    pub(super) async fn sign_in_as(&mut self, account: PlayerId) -> Result<(), Problem> {
        let user = self.user().await?;
        if self.app.store.is_banned(account).await? {
            return Err(Problem::new(403, "banned", "This account has been banned by whoever runs the server."));
        } else if user.as_ref().is_some_and(|user| user.is_bot) {
            return Err(not_for_bots());
        }
        let is_guest = user.is_some_and(|user| user.handle.is_none());
        let former_guest = match self.caller() {
            Some(guest) if is_guest => {
                self.app.store.absorb_guest(account, guest.user).await?;
                Some(guest.user)
            }
            earlier => earlier.filter(|earlier| earlier.user == account).and_then(|earlier| earlier.former_guest),
        };
        self.app.rooms.refresh(&self.app.store.seats_of(account).await?).await;
        self.start_session(account, former_guest).await
    }

    /// # Errors
    /// If the store fails.
    pub async fn sign_out(&mut self) -> Result<(), Problem> {
        if let Some(identity) = self.identity.take() {
            self.app.store.revoke(Purpose::DeviceLink, identity.user).await?;
        }
        self.session.flush().await.map_err(unavailable)
    }

    /// Completes when this session is ended, from wherever that is done.
    pub fn signed_out(&self) -> impl Future<Output = ()> + use<> {
        let ending = self.identity.as_ref().map(|identity| self.app.sessions.ending(identity));
        async move {
            match ending {
                Some(ending) => ending.await,
                None => std::future::pending().await,
            }
        }
    }

    /// "Safari on iPhone"
    pub(super) fn device(&self) -> String {
        let agent = self.headers.get(header::USER_AGENT).and_then(|agent| agent.to_str().ok());
        let parsed = agent.and_then(|agent| woothee::parser::Parser::new().parse(agent));
        let known = parsed.filter(|parsed| ![parsed.name, parsed.os].contains(&woothee::woothee::VALUE_UNKNOWN));
        known.map_or_else(|| "Unknown device".to_owned(), |parsed| format!("{} on {}", parsed.name, parsed.os))
    }

    /// # Errors
    /// If the visitor or their address has used up its allowance.
    pub fn spend(&self, limit: Limit) -> Result<(), Problem> {
        self.app.limits.spend(limit, self.source, self.caller().map(|caller| caller.user))
    }

    async fn start_session(&mut self, user: PlayerId, former_guest: Option<PlayerId>) -> Result<(), Problem> {
        let public_id = token();
        if let Some(earlier) = &self.identity {
            if [Some(user), former_guest].contains(&Some(earlier.user)) {
                self.app.store.move_subscription(&earlier.public_id, &public_id).await?;
            }
            self.session.cycle_id().await.map_err(unavailable)?;
        }
        self.remember(SessionRow {
            user,
            former_guest,
            public_id,
            address: self.source.disguised(&self.app),
            device: self.device(),
            used_at: self.app.clock.now(),
        })
        .await
    }

    /// The layer fails a request whose session it cannot save, so it is not asked to while the store takes no writes.
    async fn renew(&mut self, identity: SessionRow) -> Result<(), Problem> {
        if self.app.sessions.note_use(&identity).await.is_err() {
            return Ok(());
        }
        self.session.set_expiry(Some(Expiry::OnInactivity(LIFETIME)));
        self.remember(identity).await
    }

    async fn remember(&mut self, identity: SessionRow) -> Result<(), Problem> {
        self.session.insert(SessionRow::KEY, &identity).await.map_err(unavailable)?;
        self.identity = Some(identity);
        Ok(())
    }
}

impl FromRequestParts<App> for Visitor {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Visitor, Problem> {
        let session = Session::from_request_parts(parts, app).await.map_err(|(_, reason)| unavailable(reason))?;
        let source = Source::from_request_parts(parts, app).await?;
        let identity = match session.id().and_then(|id| app.sessions.cached(id)) {
            None => Box::pin(session.get(SessionRow::KEY)).await.map_err(unavailable)?,
            cached => cached,
        };
        let now = app.clock.now();
        let stale = identity.as_ref().filter(|identity| now - identity.used_at > RENEW_AFTER).cloned();
        let mut visitor = Visitor {
            app: app.clone(),
            headers: parts.headers.clone(),
            source,
            identity,
            behind_screen: None,
            session,
            confirmed_after: AtomicU64::new(u64::MAX),
        };
        if let Some(identity) = stale {
            Box::pin(visitor.renew(SessionRow { used_at: now, address: source.disguised(app), ..identity })).await?;
        }
        if let Some(ChosenLanguage(language)) = parts.extensions.remove() {
            Box::pin(visitor.notify_in(&language)).await;
        }
        Ok(visitor)
    }
}

fn unavailable(error: impl std::fmt::Display) -> Problem {
    tracing::error!(%error, "the session store failed");
    Problem::try_again()
}
