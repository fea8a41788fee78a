//! An account's outside bots. Each is a user of its own, and its API token is that user's one session.

use parlor_games::{phrase, room::PlayerId};
use parlor_protocol::Problem;

use super::{Limit, Visitor, cookies::TOKEN_PREFIX, visitor::LIFETIME};
use crate::{
    name::Name,
    random::{entropy, token},
    store::SessionRow,
};

const MOST_TOKENS: usize = 10;

impl Visitor {
    /// Answers with the token, which is never shown again.
    pub async fn add_bot_token(&self, name: &Name) -> Result<String, Problem> {
        let ((owner, _), now) = (self.account().await?, self.app.clock.now());
        self.spend(Limit::SignUps)?;
        if self.app.store.bots_of(owner).await?.iter().filter(|(_, token)| token.is_some()).count() >= MOST_TOKENS {
            let message = format!("An account has {MOST_TOKENS} tokens at most. Revoke one.");
            return Err(Problem::new(409, "too_many_tokens", message)
                .worded(phrase!("refusal-too-many-tokens", most = MOST_TOKENS)));
        }
        let user = PlayerId::random(&entropy());
        self.app.store.add_bot(user, owner, name.as_str(), now).await?;
        let identity = SessionRow {
            user,
            former_guest: None,
            public_id: token(),
            device: String::new(),
            used_at: now,
            address: String::new(),
        };
        let session = self.app.sessions.begin_for(&identity, LIFETIME).await.map_err(|_| Problem::try_again())?;
        Ok(format!("{TOKEN_PREFIX}{session}"))
    }

    pub async fn revoke_bot_token(&self, id: &str) -> Result<(), Problem> {
        let bots = self.app.store.bots_of(self.account().await?.0).await?;
        let found = bots.into_iter().find(|(_, token)| token.as_ref().is_some_and(|token| token.id == id));
        let (bot, _) = found.ok_or_else(|| Problem::new(404, "token_not_found", "You have no such token."))?;
        Ok(self.app.sessions.end_all_but(bot, "").await?)
    }
}

pub(super) fn not_for_bots() -> Problem {
    Problem::new(403, "not_for_bots", "A bot keeps the name that its owner gave it, and has no account.")
}
