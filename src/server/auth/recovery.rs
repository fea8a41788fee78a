//! Ways into an account from a device that has no passkey for it.

use parlor_games::{Chance, room::PlayerId};
use parlor_protocol::{Link, Problem, code};

use super::{Limit, Visitor};
use crate::{
    pasted,
    qr::qr_code,
    random::{entropy, token},
    store::{Purpose, Ticket, User},
};

const RECOVERY_CODES: usize = 8;

impl Visitor {
    /// Earlier codes stop working.
    ///
    /// # Errors
    /// If the visitor has no account.
    pub async fn renew_recovery_codes(&self) -> Result<Vec<String>, Problem> {
        let (user, _) = self.account().await?;
        let mut chance = Chance::new(entropy());
        // 74 bits each, which is beyond guessing even from their hashes.
        let codes = [(); RECOVERY_CODES].map(|()| [(); 4].map(|()| code::random(4, &mut chance)).join("-"));
        let tokens = codes.each_ref().map(|shown| code::as_meant(shown));
        self.issue_to(user, Purpose::Recovery, &tokens.each_ref().map(String::as_str)).await?;
        Ok(codes.into())
    }

    /// # Errors
    /// If the code is wrong or used.
    pub async fn recover(&mut self, typed: &str) -> Result<(), Problem> {
        self.spend(Limit::SignIns)?;
        let ticket =
            self.app.store.redeem(Purpose::Recovery, &pasted::code_of_length(typed, 16), self.app.clock.now()).await?;
        let wrong = || Problem::new(401, "wrong_recovery_code", "That recovery code is wrong, or has been used.");
        self.sign_in_as(holder(ticket).ok_or_else(wrong)?).await
    }

    /// An earlier link stops working.
    ///
    /// # Errors
    /// If the visitor has no account, or passkeys are off here.
    pub async fn device_link(&self) -> Result<Link, Problem> {
        let (user, _) = self.account().await?;
        let origin = self.app.address.for_passkeys(&self.headers).ok_or_else(Problem::passkeys_off)?;
        let token = token();
        self.issue_to(user, Purpose::DeviceLink, &[&token]).await?;
        let url = format!("{origin}account/link/{token}");
        Ok(Link { qr_code: qr_code(&url)?, url })
    }

    /// Whose link this is. Looking does not use it up, so a cancelled prompt can be tried again.
    ///
    /// # Errors
    /// If it is used or out of date.
    pub async fn linked_account(&self, token: &str) -> Result<(PlayerId, User), Problem> {
        let ticket = self.app.store.inspect(Purpose::DeviceLink, token, self.app.clock.now()).await?;
        let id = holder(ticket).ok_or_else(Problem::dead_link)?;
        Ok((id, self.app.store.user(id).await?.ok_or_else(Problem::dead_link)?))
    }

    pub(super) async fn use_device_link(&self, token: &str) -> Result<PlayerId, Problem> {
        holder(self.app.store.redeem(Purpose::DeviceLink, token, self.app.clock.now()).await?)
            .ok_or_else(Problem::dead_link)
    }

    async fn issue_to(&self, user: PlayerId, purpose: Purpose, tokens: &[&str]) -> Result<(), Problem> {
        self.spend(Limit::SignIns)?;
        let ticket = Ticket { user_id: Some(user.0), ..Ticket::default() };
        Ok(self.app.store.issue(purpose, tokens, &ticket, self.app.clock.now()).await?)
    }
}

fn holder(ticket: Option<Ticket>) -> Option<PlayerId> {
    ticket?.user_id.map(PlayerId)
}
