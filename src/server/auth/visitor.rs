use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, header, request::Parts},
};
use parlor_games::{Millis, room::PlayerId};
use parlor_protocol::Problem;
use tower_sessions::{
    Expiry, Session, SessionManagerLayer,
    cookie::{SameSite, time::Duration},
};

use super::{Limit, Source};
use crate::{
    App,
    name::Name,
    random::{entropy, token},
    rooms::Caller,
    store::{Identity, Sessions, User},
};

const LIFETIME: Duration = Duration::days(14);
/// Reading a session does not extend it, and writing it on every request would cost a commit.
const RENEW_AFTER: Millis = 10 * 60 * 1000;

pub fn session_layer(app: &App) -> SessionManagerLayer<Sessions> {
    // Strict would drop the cookie on an invitation link, and Secure on a party's plain HTTP.
    SessionManagerLayer::new(app.sessions.clone())
        .with_name("parlor")
        .with_same_site(SameSite::Lax)
        .with_secure(app.address.is_https())
        .with_expiry(Expiry::OnInactivity(LIFETIME))
}

/// Whoever sent a request.
pub struct Visitor {
    pub app: App,
    pub headers: HeaderMap,
    pub(super) source: Source,
    pub(super) identity: Option<Identity>,
    session: Session,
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
        Visitor { identity: self.identity.filter(|_| !spectating), ..self }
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
        let user = known.as_ref().map_or_else(|| PlayerId::random(&entropy()), |(_, caller)| caller.user);
        self.app.store.save_user(user, name.as_str(), self.app.clock.now()).await?;
        if known.is_none() {
            self.start_session(user, None).await?;
        }
        Ok(user)
    }

    /// Signs in, under a new session id. A guest brings their seats along.
    pub(super) async fn sign_in_as(&mut self, account: PlayerId) -> Result<(), Problem> {
        let is_guest = self.user().await?.is_some_and(|user| user.handle.is_none());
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
        self.identity = None;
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
        if self.identity.is_some() {
            self.session.cycle_id().await.map_err(unavailable)?;
        }
        self.remember(Identity {
            user,
            former_guest,
            public_id: token(),
            device: self.device(),
            used_at: self.app.clock.now(),
        })
        .await
    }

    async fn remember(&mut self, identity: Identity) -> Result<(), Problem> {
        self.session.insert(Identity::KEY, &identity).await.map_err(unavailable)?;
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
            None => Box::pin(session.get(Identity::KEY)).await.map_err(unavailable)?,
            cached => cached,
        };
        let now = app.clock.now();
        let stale = identity.as_ref().filter(|identity| now - identity.used_at > RENEW_AFTER).cloned();
        let mut visitor = Visitor { app: app.clone(), headers: parts.headers.clone(), source, identity, session };
        if let Some(identity) = stale {
            Box::pin(visitor.remember(Identity { used_at: now, ..identity })).await?;
        }
        Ok(visitor)
    }
}

fn unavailable(error: impl std::fmt::Display) -> Problem {
    tracing::error!(%error, "the session store failed");
    Problem::try_again()
}
