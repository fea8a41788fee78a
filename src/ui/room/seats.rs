//! Taking, listing and leaving seats.

use leptos::prelude::*;
use leptos_router::hooks::use_navigate;
use parlor_actions::{
    entry::Join,
    evening::sit_out,
    room::{add_bot, claim_host, leave, lock, remove_player},
};
use parlor_games::{
    Level, Seat,
    room::{Member, Person},
};

use super::{ActionButton, Live, PresenceDot};
use crate::{
    account::sign_in_path,
    widgets::{Avatar, ConfirmButton, FormError, Glyph, Icon, IconButton, NameField, called, figures, paragraph},
};

#[component]
pub fn JoinForm(label: &'static str) -> impl IntoView {
    let live = expect_context::<Live>();
    let join = ServerAction::<Join>::new();
    // The socket was opened before there was a session, and so speaks for a spectator.
    Effect::new(move || {
        if matches!(*join.value().read(), Some(Ok(_))) {
            live.reconnect();
        }
    });
    view! {
        <ActionForm action=join attr:class="flex flex-col gap-3">
            <input type="hidden" name="room" value=live.room().to_string() />
            <NameField name=live.arrival.read_value().visitor_name.clone() />
            <FormError outcome=join.value() />
            <button class="button primary" disabled=join.pending()>
                {label}
            </button>
        </ActionForm>
    }
}

/// Who is here. `badge` draws what marks a seat in this game.
#[component]
pub fn Seats(badge: fn(Seat) -> AnyView) -> impl IntoView {
    let live = expect_context::<Live>();
    let row = move |seat: Seat, Member { player, bot, .. }: Member<Person>| {
        let roster = live.roster.read();
        let label = t!("seat-remove", name = player.name.as_str());
        let removal = (roster.you_host() && !player.you).then(|| {
            let remove = move || live.send(|room| remove_player(room, seat));
            match bot.is_none() && roster.evening.watchers().next().is_some() {
                true => view! {
                    <ActionButton
                        class="button me-2 whitespace-nowrap"
                        label=t!("seat-out-name", name = player.name.as_str())
                        on_press=move || live.send(|room| sit_out(room, seat))
                    >
                        {t!("seat-out")}
                    </ActionButton>
                }
                .into_any(),
                false => view! { <IconButton glyph=Glyph::Close label on_press=remove /> }.into_any(),
            }
        });
        view! {
            <li class="seat">
                {badge(seat)} <Avatar person=player.clone() />
                <bdi class="truncate font-semibold">{called(&player.name)}</bdi> <PresenceDot seat />
                {player.you.then(|| view! { <span class="tag">{t!("seat-you")}</span> })}
                {(roster.host == Some(seat)).then(|| view! { <span class="tag">{t!("seat-host")}</span> })}
                {bot
                    .map(|level| {
                        view! {
                            <span class="tag">
                                <Icon glyph=Glyph::Bot />
                                {bot_label(level)}
                            </span>
                        }
                    })} <span class="-me-2 ms-auto">{removal}</span>
            </li>
        }
    };
    let rows = move || live.roster.get().seats().map(|(seat, member)| row(seat, member.clone())).collect_view();
    view! { <ul aria-label=t!("seat-list")>{rows}</ul> }
}

fn bot_label(level: Level) -> &'static str {
    match level {
        Level::Easy => t!("seat-easy"),
        Level::Medium => t!("seat-medium"),
        Level::Hard => t!("seat-hard"),
        Level::Expert => t!("seat-expert"),
    }
}

/// The host's say over who may sit down, or another player's way to replace a host who has gone.
#[component]
pub fn HostTools(
    #[prop(into)] full: Signal<bool>,
    #[prop(into, default = Level::Easy.into())] level: Signal<Level>,
) -> impl IntoView {
    let live = expect_context::<Live>();
    let locked = move || live.roster.read().locked;
    let role = Memo::new(move |_| live.roster.with(|roster| roster.you().map(|_| roster.you_host())));
    move || match role.get() {
        Some(true) => view! {
            <div class="grid grid-cols-2 gap-2">
                <ActionButton disabled=full on_press=move || live.send(|room| add_bot(room, level.get_untracked()))>
                    <Icon glyph=Glyph::Bot />
                    {t!("seat-add-bot")}
                </ActionButton>
                <ActionButton on_press=move || {
                    live.send(|room| lock(room, !untrack(locked)))
                }>{move || if locked() { t!("seat-unlock") } else { t!("seat-lock") }}</ActionButton>
            </div>
        }
        .into_any(),
        Some(false) => view! { <ClaimHost /> }.into_any(),
        None => ().into_any(),
    }
}

#[component]
pub fn ClaimHost() -> impl IntoView {
    let live = expect_context::<Live>();
    let may_be_away = move || {
        let (roster, present) = (live.roster.read(), live.talk.present.read());
        let is_yet_to_hear = live.with_talk && present.is_empty();
        roster.referee.is_none() && !is_yet_to_hear && roster.host.is_none_or(|host| !present.contains(&host))
    };
    view! {
        <Show when=may_be_away>
            <ActionButton class="button quiet" on_press=move || live.send(claim_host)>
                {t!("seat-claim")}
            </ActionButton>
        </Show>
    }
}

#[component]
pub fn LeaveButton() -> impl IntoView {
    let live = expect_context::<Live>();
    let navigate = StoredValue::new(use_navigate());
    let depart = move || {
        let navigate = navigate.get_value();
        live.leaving.set_value(true);
        live.send_at_once(|room| async move {
            let outcome = leave(room).await.inspect(|_| navigate("/", Default::default()));
            outcome.inspect_err(|_| _ = live.leaving.try_set_value(false))
        });
    };
    let consequence = Signal::derive(move || {
        let (roster, code) = (live.roster.read(), figures(live.room().to_string()));
        let way_back = if roster.locked { t!("exit-code-locked", code = code) } else { t!("exit-code", code = code) };
        if roster.you_host() { paragraph(&[t!("exit-host"), &way_back]) } else { way_back }
    });
    view! {
        <ConfirmButton
            label=t!("exit-button")
            class="button quiet"
            question=t!("exit-ask")
            consequence
            yes=t!("exit-yes")
            on_confirm=depart
        />
    }
}

/// Offers a guest an account, and brings them back here afterwards.
#[component]
pub fn AccountLink() -> impl IntoView {
    let live = expect_context::<Live>();
    (!live.arrival.read_value().signed_in).then(|| {
        view! {
            <a href=sign_in_path(&live.room().page()) class="button">
                <Icon glyph=Glyph::Key />
                {t!("seat-sign-in")}
            </a>
        }
    })
}
