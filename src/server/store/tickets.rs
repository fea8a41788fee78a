//! Secrets that work once. Only their hashes are kept.

use parlor_games::{Millis, room::PlayerId, sha256_hex};
use strum::IntoStaticStr;

use super::{
    Result, Store,
    sql::{Transaction, sql},
    values::Row,
};

#[derive(Clone, Copy, Debug, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Purpose {
    Registration,
    SignIn,
    DeviceLink,
    SeatLink,
    /// The code that a TV shows, and then the room that it has been given.
    Screen,
    BotCheck,
    Recovery,
    /// Names the guest that a browser has just become.
    Visit,
}

impl Purpose {
    fn name(self) -> &'static str {
        self.into()
    }

    fn expiry(self, now: Millis) -> Millis {
        match self {
            Purpose::Recovery => Millis::MAX,
            _ => now + 10 * 60 * 1000,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Ticket {
    pub user_id: Option<i64>,
    pub data: String,
}

impl Ticket {
    fn read(row: &Row) -> Result<Ticket> {
        Ok(Ticket { user_id: row.get("user_id")?, data: row.get("data")? })
    }
}

impl Store {
    /// A user's earlier tickets for the same purpose stop working.
    pub async fn issue(&self, purpose: Purpose, tokens: &[&str], ticket: &Ticket, now: Millis) -> Result<()> {
        let mut transaction = self.writer.begin().await?;
        let earlier = sql("DELETE FROM tickets WHERE user_id = $1 AND purpose = $2");
        earlier.bind(ticket.user_id).bind(purpose.name()).run(&mut transaction).await?;
        for token in tokens {
            sql("INSERT INTO tickets (hash, purpose, user_id, data, expires_at) VALUES ($1, $2, $3, $4, $5)")
                .bind(&sha256_hex(token))
                .bind(purpose.name())
                .bind(ticket.user_id)
                .bind(&ticket.data)
                .bind(purpose.expiry(now))
                .run(&mut transaction)
                .await?;
        }
        transaction.commit().await
    }

    /// Looks at a ticket without using it up.
    pub async fn inspect(&self, purpose: Purpose, token: &str, now: Millis) -> Result<Option<Ticket>> {
        let query = sql("SELECT user_id, data FROM tickets WHERE hash = $1 AND purpose = $2 AND expires_at > $3");
        query.bind(&sha256_hex(token)).bind(purpose.name()).bind(now).first(&self.readers, Ticket::read).await
    }

    pub async fn redeem(&self, purpose: Purpose, token: &str, now: Millis) -> Result<Option<Ticket>> {
        let query =
            sql("DELETE FROM tickets WHERE hash = $1 AND purpose = $2 AND expires_at > $3 RETURNING user_id, data");
        query.bind(&sha256_hex(token)).bind(purpose.name()).bind(now).first(&self.writer, Ticket::read).await
    }

    pub async fn revoke(&self, purpose: Purpose, user: PlayerId) -> Result<()> {
        let deletion = sql("DELETE FROM tickets WHERE user_id = $1 AND purpose = $2");
        deletion.bind(user).bind(purpose.name()).run(&self.writer).await.map(drop)
    }

    pub async fn count_tickets(&self, purpose: Purpose, user: PlayerId) -> Result<u32> {
        let query = sql("SELECT COUNT(*) FROM tickets WHERE user_id = $1 AND purpose = $2");
        query.bind(user).bind(purpose.name()).value(&self.readers).await
    }
}

/// `fresh`, unless the visit names an earlier user who is still a guest.
pub(super) async fn first_guest_of(
    db: &mut Transaction,
    visit: &str,
    fresh: PlayerId,
    now: Millis,
) -> Result<PlayerId> {
    let claim = sql("INSERT INTO tickets (hash, purpose, user_id, data, expires_at) VALUES ($1, $2, $3, '', $4)
                     ON CONFLICT DO NOTHING");
    let (hash, purpose) = (sha256_hex(&format!("visit/{visit}")), Purpose::Visit);
    claim.bind(&hash).bind(purpose.name()).bind(fresh).bind(purpose.expiry(now)).run(&mut *db).await?;
    let first = sql("SELECT id FROM tickets JOIN users ON id = user_id
                     WHERE tickets.hash = $1 AND expires_at > $2 AND handle IS NULL");
    Ok(first.bind(&hash).bind(now).column(db).await?.pop().map_or(fresh, PlayerId))
}
