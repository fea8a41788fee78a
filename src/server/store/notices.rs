//! Browsers' push subscriptions, and the notices that wait to be sent to them.

use parlor_games::{Millis, Summons, room::PlayerId};
use parlor_protocol::{
    RoomId,
    push::{PushKeys, PushSubscription},
};
use strum::{EnumString, IntoStaticStr};

use super::{
    Result, Store,
    sql::{Statement, Transaction, sql},
    values::{Row, Value},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum NoticeKind {
    Turn,
    Bid,
    Proposal,
    Rematch,
    Return,
    ClockLow,
    Ended,
    Invitation,
}

impl From<Summons> for NoticeKind {
    fn from(summons: Summons) -> NoticeKind {
        match summons {
            Summons::Turn => NoticeKind::Turn,
            Summons::Bid => NoticeKind::Bid,
            Summons::Proposal => NoticeKind::Proposal,
            Summons::Rematch => NoticeKind::Rematch,
            Summons::Return => NoticeKind::Return,
        }
    }
}

/// Takes the place of the player's unsent notice for that room, or of their warning about its clock.
#[derive(Clone, Copy, Debug)]
pub struct NoticeRow {
    pub player: PlayerId,
    pub is_warning: bool,
    /// What to tell them and when, if anything.
    pub news: Option<(NoticeKind, Millis)>,
}

#[derive(Clone, Debug)]
pub struct DueNotice {
    pub room: RoomId,
    pub user: PlayerId,
    pub kind: NoticeKind,
    pub due_at: Millis,
    pub subscription: PushSubscription,
    pub site: String,
    pub language: String,
    session: String,
    try_at: Millis,
}

impl DueNotice {
    fn read(row: &Row) -> Result<DueNotice> {
        let keys = PushKeys { p256dh: row.get("p256dh")?, auth: row.get("auth")? };
        Ok(DueNotice {
            room: row.get("room_id")?,
            user: row.get("user_id")?,
            kind: row.get::<String>("kind")?.parse().unwrap_or(NoticeKind::Turn),
            due_at: row.get("due_at")?,
            subscription: PushSubscription { endpoint: row.get("endpoint")?, keys },
            site: row.get("site")?,
            language: row.get("language")?,
            session: row.get("session_id")?,
            try_at: row.get("try_at")?,
        })
    }

    /// Binds what tells it from any notice that has taken its place.
    fn named_in(&self, text: &'static str) -> Statement<'_> {
        sql(text).bind(&self.room).bind(&self.session).bind(<&str>::from(self.kind)).bind(self.due_at)
    }
}

pub(super) async fn replace(db: &mut Transaction, rows: &[(&RoomId, &NoticeRow)]) -> Result<()> {
    let key = |&(room, row): &(_, &NoticeRow)| [Value::from(room), row.player.into(), row.is_warning.into()];
    let withdraw = "DELETE FROM notices WHERE (room_id, player_id, is_warning) IN (SELECT * FROM ({rows}) AS changes)";
    db.run_with_rows(withdraw, rows.iter().map(key).collect()).await?;
    let news = rows.iter().filter_map(|entry| {
        let ([room, player, is_warning], (kind, due_at)) = (key(entry), entry.1.news?);
        Some([room, player, is_warning, <&str>::from(kind).into(), due_at.into()])
    });
    let queue = "INSERT INTO notices SELECT column1, column2, column3, session_id, column4, column5, column5
         FROM ({rows}) AS changes JOIN members ON members.room_id = column1 AND members.player_id = column2
         JOIN sessions USING (user_id) JOIN subscriptions ON session_id = public_id WHERE TRUE ON CONFLICT DO NOTHING";
    db.run_with_rows(queue, news.collect()).await.map(drop)
}

/// For a user who need not be in the room.
pub(super) async fn queue_invitation(db: &mut Transaction, user: PlayerId, room: &RoomId, now: Millis) -> Result<()> {
    let queue = sql("INSERT INTO notices SELECT $2, user_id, FALSE, session_id, $3, $4, $4
         FROM sessions JOIN subscriptions ON session_id = public_id WHERE user_id = $1 ON CONFLICT DO NOTHING");
    queue.bind(user).bind(room).bind(<&str>::from(NoticeKind::Invitation)).bind(now).run(db).await.map(drop)
}

impl Store {
    /// An endpoint belongs to the last session to have given it. Without a language, it keeps the one that it has.
    pub async fn subscribe(
        &self,
        session: &str,
        subscription: &PushSubscription,
        site: &str,
        language: Option<&str>,
    ) -> Result<()> {
        let (PushSubscription { endpoint, keys }, mut transaction) = (subscription, self.writer.begin().await?);
        let others = sql("DELETE FROM subscriptions WHERE endpoint = $2 AND session_id <> $1");
        others.bind(session).bind(endpoint).run(&mut transaction).await?;
        let keep = sql("INSERT INTO subscriptions VALUES ($1, $2, $3, $4, $5, 0, COALESCE($6, 'en'))
             ON CONFLICT (session_id) DO UPDATE SET endpoint = $2, p256dh = $3, auth = $4, site = $5,
                 language = COALESCE($6, subscriptions.language)");
        let keep = keep.bind(session).bind(endpoint).bind(&keys.p256dh).bind(&keys.auth);
        keep.bind(site).bind(language).run(&mut transaction).await?;
        transaction.commit().await
    }

    pub async fn is_subscribed(&self, session: &str) -> Result<bool> {
        sql("SELECT EXISTS (SELECT 1 FROM subscriptions WHERE session_id = $1)")
            .bind(session)
            .value(&self.readers)
            .await
    }

    pub async fn unsubscribe(&self, session: &str) -> Result<()> {
        sql("DELETE FROM subscriptions WHERE session_id = $1").bind(session).run(&self.writer).await.map(drop)
    }

    pub async fn set_subscription_language(&self, session: &str, language: &str) -> Result<()> {
        let update = sql("UPDATE subscriptions SET language = $2 WHERE session_id = $1 AND language <> $2");
        update.bind(session).bind(language).run(&self.writer).await.map(drop)
    }

    /// For a browser whose session gets a new id.
    pub async fn move_subscription(&self, from: &str, to: &str) -> Result<()> {
        let update = sql("UPDATE subscriptions SET session_id = $2 WHERE session_id = $1");
        update.bind(from).bind(to).run(&self.writer).await.map(drop)
    }

    /// The oldest first.
    pub async fn due_notices(&self, now: Millis) -> Result<Vec<DueNotice>> {
        let due = sql("SELECT notices.*, endpoint, p256dh, auth, site, language, user_id
             FROM notices JOIN subscriptions USING (session_id) JOIN sessions ON public_id = session_id
             WHERE try_at <= $1 AND not_before <= $1 AND expires_at > $1 ORDER BY try_at LIMIT 500");
        due.bind(now).all(&self.readers, DueNotice::read).await
    }

    /// Keeps every node from it until then. False if another has been quicker, or it is out of date.
    pub async fn claim_notice(&self, notice: &DueNotice, until: Millis) -> Result<bool> {
        let claim = notice.named_in(
            "UPDATE notices SET try_at = $6
             WHERE room_id = $1 AND session_id = $2 AND kind = $3 AND due_at = $4 AND try_at = $5",
        );
        Ok(claim.bind(notice.try_at).bind(until).run(&self.writer).await? > 0)
    }

    pub async fn retry_notice(&self, notice: &DueNotice, at: Millis) -> Result<()> {
        let retry =
            "UPDATE notices SET try_at = $5 WHERE room_id = $1 AND session_id = $2 AND kind = $3 AND due_at = $4";
        notice.named_in(retry).bind(at).run(&self.writer).await.map(drop)
    }

    pub async fn forget_notice(&self, notice: &DueNotice) -> Result<()> {
        let forget = "DELETE FROM notices WHERE room_id = $1 AND session_id = $2 AND kind = $3 AND due_at = $4";
        notice.named_in(forget).run(&self.writer).await.map(drop)
    }

    /// Nothing is sent to it until then.
    pub async fn rest_endpoint(&self, endpoint: &str, until: Millis) -> Result<()> {
        let rest = sql("UPDATE subscriptions SET not_before = $2 WHERE endpoint = $1");
        rest.bind(endpoint).bind(until).run(&self.writer).await.map(drop)
    }

    pub async fn drop_endpoint(&self, endpoint: &str) -> Result<()> {
        sql("DELETE FROM subscriptions WHERE endpoint = $1").bind(endpoint).run(&self.writer).await.map(drop)
    }
}
