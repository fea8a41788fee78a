//! A browser's push subscription, which lasts as long as its session.

use parlor_protocol::{
    Problem,
    push::{PushStatus, PushSubscription},
};
use parlor_words::fluent;

use super::{Limit, Visitor};
use crate::store::StoreError;

/// Marks a request that chooses a language. Its [`Visitor`] is notified in that from then on.
#[derive(Clone)]
pub struct ChosenLanguage(pub String);

impl Visitor {
    pub async fn push_status(&self) -> Result<PushStatus, Problem> {
        let subscribed = self.app.store.is_subscribed(self.session_id()).await?;
        Ok(PushStatus { key: self.app.push.public_key(), subscribed })
    }

    /// With none, nothing more is sent. A language that the server does not have counts as none.
    pub async fn subscribe(
        &self,
        subscription: Option<PushSubscription>,
        language: Option<&str>,
    ) -> Result<PushStatus, Problem> {
        self.known()?;
        self.spend(Limit::SignUps)?;
        match subscription {
            Some(subscription) => {
                self.app.push.check(&subscription)?;
                let (site, language) = (self.app.address.as_contact(&self.headers), language.and_then(fluent::find));
                self.app.store.subscribe(self.session_id(), &subscription, &site, language.as_deref()).await?
            }
            None => self.app.store.unsubscribe(self.session_id()).await?,
        }
        self.push_status().await
    }

    /// The page that was asked for is drawn even if this fails.
    pub(super) async fn notify_in(&self, language: &str) {
        if self.caller().is_some() && self.spend(Limit::Reads).is_ok() {
            let _ = self
                .app
                .store
                .set_subscription_language(self.session_id(), language)
                .await
                .inspect_err(StoreError::report);
        }
    }
}
