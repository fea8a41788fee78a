//! A guest whose phone has died gets their seat on another, by a link from the host.

use parlor_games::{Seat, room::PlayerId};
use parlor_protocol::{Link, Problem, RoomId, to_json};
use serde::{Deserialize, Serialize};

use super::{Limit, Visitor};
use crate::{
    name::Name,
    qr::qr_code,
    random::token,
    store::{Purpose, Ticket},
};

#[derive(Serialize, Deserialize)]
struct Grant {
    room: RoomId,
    guest: PlayerId,
    name: String,
}

impl Visitor {
    /// # Errors
    /// If the visitor is not the host, or the seat is not a guest's.
    pub async fn seat_link(&self, room: &RoomId, seat: Seat) -> Result<Link, Problem> {
        self.spend(Limit::SignIns)?;
        let (guest, name) = self.count_wrong_codes(room, self.app.rooms.guest_in(room, self.known()?, seat)).await?;
        let (token, data) = (token(), to_json(&Grant { room: room.clone(), guest, name }).to_string());
        self.app
            .store
            .issue(Purpose::SeatLink, &[&token], &Ticket { user_id: None, data }, self.app.clock.now())
            .await?;
        let url = format!("{}/seat/{token}", self.app.address.for_friends_of(&self.headers));
        Ok(Link { qr_code: qr_code(&url)?, url })
    }

    /// Whose seat a link gives.
    ///
    /// # Errors
    /// If it is used or out of date.
    pub async fn linked_guest(&self, token: &str) -> Result<String, Problem> {
        Ok(self.grant(token).await?.name)
    }

    /// # Errors
    /// If the link is used or out of date, or the visitor already has a seat in that room.
    pub async fn take_linked_seat(&mut self, token: &str) -> Result<RoomId, Problem> {
        let Grant { room, guest, name } = self.grant(token).await?;
        if self.user().await?.is_none() {
            self.introduce(&Name::parse(&name)?).await?;
        }
        // Only one can succeed, since the guest then has the seat no longer. So a refusal need not cost the link.
        self.app.rooms.move_seat(&room, self.known()?, (guest, name)).await?;
        self.app.store.redeem(Purpose::SeatLink, token, self.app.clock.now()).await?;
        Ok(room)
    }

    async fn grant(&self, token: &str) -> Result<Grant, Problem> {
        let ticket = self.app.store.inspect(Purpose::SeatLink, token, self.app.clock.now()).await?;
        ticket.and_then(|ticket| serde_json::from_str(&ticket.data).ok()).ok_or_else(Problem::dead_link)
    }
}
