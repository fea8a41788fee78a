//! Takes the notices that are due to the push services. Every node does this, and claims each one first.

use std::{sync::Arc, time::Duration};

use parlor_games::Millis;
use parlor_protocol::{push::Notice, to_text};
use tokio::{sync::Semaphore, time::sleep};

use crate::{
    App,
    occasionally::Occasionally,
    push::{Answer, Attention, Letter, Occasion, word},
    store::{DueNotice, NoticeKind, StoreError},
};

const LOOK_EVERY: Duration = Duration::from_secs(1);
const MOST_AT_ONCE: usize = 64;
/// Longer than a push service may take. After a crash, the notice is tried again by then.
const CLAIMED_FOR: Millis = 20_000;
const LONGEST_REST: Duration = Duration::from_hours(24);
/// How long a push service keeps a notice that has no deadline, for a phone that is off.
const USUAL_LIFE: Duration = Duration::from_hours(72);

static TROUBLE: Occasionally = Occasionally::new();

pub async fn run(app: &App) -> ! {
    let turns = Arc::new(Semaphore::new(MOST_AT_ONCE));
    loop {
        if let Err(error) = dispatch(app, &turns).await {
            TROUBLE.run(|| tracing::error!(%error, "cannot read the notices that are due"));
        }
        sleep(LOOK_EVERY).await;
    }
}

async fn dispatch(app: &App, turns: &Arc<Semaphore>) -> Result<(), StoreError> {
    let now = app.clock.now();
    for notice in app.store.due_notices(now).await? {
        let glance = app.attention.last_glance(notice.user, &notice.room);
        // On another node, that node will hear of it.
        let may_be_looking = app.store.is_shared() || glance.is_some_and(|at| now - at < Attention::SPAN);
        if glance >= Some(notice.due_at) {
            app.store.forget_notice(&notice).await?;
        } else if !(may_be_looking && now - notice.due_at < Attention::SPAN)
            && let Ok(turn) = turns.clone().try_acquire_owned()
            && app.store.claim_notice(&notice, app.clock.now() + CLAIMED_FOR).await?
        {
            let app = app.clone();
            tokio::spawn(async move {
                let _turn = turn;
                deliver(&app, &notice).await.inspect_err(StoreError::report)
            });
        }
    }
    Ok(())
}

async fn deliver(app: &App, notice: &DueNotice) -> Result<(), StoreError> {
    let (store, endpoint) = (&app.store, &notice.subscription.endpoint);
    let Some(letter) = compose(app, notice).await? else { return store.forget_notice(notice).await };
    let answer = app.push.send(letter, app.clock.now()).await;
    let now = app.clock.now();
    if let Answer::Refused(reason) | Answer::Failed(reason) = &answer {
        TROUBLE.run(|| tracing::warn!(reason, "a push service has not taken a notice"));
    }
    match answer {
        Answer::Taken | Answer::Refused(_) => store.forget_notice(notice).await,
        Answer::Gone => store.drop_endpoint(endpoint).await,
        Answer::RestFor(rest) => {
            store.rest_endpoint(endpoint, now + rest.min(LONGEST_REST).as_millis() as Millis).await?;
            store.retry_notice(notice, now).await
        }
        // Each wait is as long as all before it.
        Answer::Failed(_) => store.retry_notice(notice, now + (now - notice.due_at).clamp(2000, 3_600_000)).await,
    }
}

/// None if there is no longer anything to tell.
async fn compose(app: &App, notice: &DueNotice) -> Result<Option<Letter>, StoreError> {
    let DueNotice { room, user, kind, .. } = notice;
    let rooms = app.store.rooms_of(*user, app.clock.now()).await?;
    let waiting = rooms.iter().filter(|listing| listing.waiting_on_you).count() as u32;
    let occasion = match kind {
        NoticeKind::Invitation => {
            let invitations = app.store.invitations_of(*user, app.clock.now()).await?;
            invitations.into_iter().find(|invitation| invitation.room == *room).map(Occasion::Invited)
        }
        _ => rooms.into_iter().find(|listing| listing.id == *room).map(Occasion::InRoom),
    };
    let Some(occasion) = occasion else { return Ok(None) };
    let (game, time_left) = match &occasion {
        Occasion::InRoom(listing) => (&listing.game, listing.time_left_ms.filter(|_| !listing.bot_has_seat)),
        Occasion::Invited(invitation) => (&invitation.game, None),
    };
    let (title, body) = word(*kind, &occasion, app.rooms.title_of(game), &notice.language);
    Ok(Some(Letter {
        to: notice.subscription.clone(),
        site: notice.site.clone(),
        text: to_text(&Notice { title, body, tag: room.to_string(), url: room.page(), waiting }),
        // The push service reads this, and a room's code lets anyone in.
        topic: app.keyed_hash(&format!("topic/{room}"))[..16].to_owned(),
        is_urgent: *kind != NoticeKind::Ended,
        lasts: time_left.map_or(USUAL_LIFE, |left| Duration::from_millis(left.max(30_000).unsigned_abs())),
    }))
}
