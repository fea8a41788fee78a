//! A TV shows a short code, and a phone that enters it tells the TV which room to show.

use parlor_games::{Chance, phrase};
use parlor_protocol::{Pairing, Problem, RoomId, code, tournaments::tournament_page};

use super::{Limit, Visitor};
use crate::{
    pasted,
    random::{entropy, token},
    store::{Purpose, Ticket},
};

/// One less than a room's, so that neither can be taken for the other.
const CODE_LENGTH: usize = 5;

impl Visitor {
    /// # Errors
    /// If there have been too many, or the store fails.
    pub async fn begin_pairing(&self) -> Result<Pairing, Problem> {
        self.spend(Limit::SignIns)?;
        loop {
            let pairing = Pairing { code: code::random(CODE_LENGTH, &mut Chance::new(entropy())), secret: token() };
            let ticket = Ticket { user_id: None, data: pairing.secret.clone() };
            match self.app.store.issue(Purpose::Screen, &[&shown(&pairing.code)], &ticket, self.app.clock.now()).await {
                Err(error) if error.is_duplicate() => {}
                outcome => return Ok(outcome.map(|()| pairing)?),
            }
        }
    }

    /// # Errors
    /// If no TV shows that code, or there is no such room.
    pub async fn pair(&self, typed: &str, room: &RoomId) -> Result<(), Problem> {
        self.give_screen(typed, self.whereabouts(room).await?.to_string()).await
    }

    /// # Errors
    /// If no TV shows that code, or there is no such tournament.
    pub async fn pair_with_tournament(&self, typed: &str, id: &str) -> Result<(), Problem> {
        self.give_screen(typed, tournament_page(&self.tournament(id).await?.id)).await
    }

    /// `subject` is a room's id, or another page's path.
    async fn give_screen(&self, typed: &str, subject: String) -> Result<(), Problem> {
        self.spend(Limit::SignIns)?;
        let (store, now) = (&self.app.store, self.app.clock.now());
        let unknown = || {
            Problem::new(404, "unknown_screen", "No TV shows that code. It has 5 letters and digits.")
                .worded(phrase!("refusal-unknown-screen", length = CODE_LENGTH))
        };
        let waiting = store.redeem(Purpose::Screen, &shown(&pasted::code(typed)), now).await?.ok_or_else(unknown)?;
        Ok(store.issue(Purpose::Screen, &[&kept(&waiting.data)], &Ticket { user_id: None, data: subject }, now).await?)
    }

    /// # Errors
    /// If the store fails.
    pub async fn paired_room(&self, secret: &str) -> Result<Option<RoomId>, Problem> {
        Ok(self.screens_subject(secret).await?.and_then(|subject| subject.parse().ok()))
    }

    /// The path of the big screen that a TV has been given.
    ///
    /// # Errors
    /// If the store fails.
    pub async fn paired_page(&self, secret: &str) -> Result<Option<String>, Problem> {
        let page = |subject: String| subject.parse().map_or(subject.clone(), |room: RoomId| room.page()) + "/screen";
        Ok(self.screens_subject(secret).await?.map(page))
    }

    async fn screens_subject(&self, secret: &str) -> Result<Option<String>, Problem> {
        self.spend(Limit::Reads)?;
        Ok(self
            .app
            .store
            .inspect(Purpose::Screen, &kept(secret), self.app.clock.now())
            .await?
            .map(|ticket| ticket.data))
    }
}

fn shown(code: &str) -> String {
    format!("screen/code/{code}")
}

fn kept(secret: &str) -> String {
    format!("screen/secret/{secret}")
}
