//! A browser's push subscription, which lasts as long as its session.

use parlor_protocol::{
    Problem,
    push::{PushStatus, PushSubscription},
};

use super::{Limit, Visitor};

impl Visitor {
    pub async fn push_status(&self) -> Result<PushStatus, Problem> {
        let subscribed = self.app.store.is_subscribed(self.session_id()).await?;
        Ok(PushStatus { key: self.app.push.public_key(), subscribed })
    }

    /// With none, nothing more is sent.
    pub async fn subscribe(&self, subscription: Option<PushSubscription>) -> Result<PushStatus, Problem> {
        self.known()?;
        self.spend(Limit::SignUps)?;
        match subscription {
            Some(subscription) => {
                self.app.push.check(&subscription)?;
                let site = self.app.address.as_contact(&self.headers);
                self.app.store.subscribe(self.session_id(), &subscription, &site).await?
            }
            None => self.app.store.unsubscribe(self.session_id()).await?,
        }
        self.push_status().await
    }
}
