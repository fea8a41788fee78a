//! Keeping tonight's table for another night.

use leptos::{ev::SubmitEvent, prelude::*, task::spawn_local};
use parlor_actions::clubs::{club_of_room, keep_table};
use parlor_protocol::clubs::{ClubListing, club_record_page};

use super::Live;
use crate::{
    widgets::{AsyncTask, Glyph, Icon, Sheet, TextField},
    words::{SLOTS, spliced},
};

/// The way to the table's record or, for the host of one that has none, the offer to keep it.
#[component]
pub fn KeepTable() -> impl IntoView {
    let live = expect_context::<Live>();
    let (club, open, task) = (RwSignal::new(None::<Option<ClubListing>>), RwSignal::new(false), AsyncTask::default());
    let has_a_table = Memo::new(move |_| {
        live.roster.with(|roster| roster.you().is_some() && !roster.open_to_all && roster.referee.is_none())
    });
    Effect::new(move || {
        if has_a_table.get() {
            let room = live.room();
            spawn_local(async move { _ = club.try_set(club_of_room(room).await.ok()) });
        }
    });
    let may_keep = move || {
        let roster = live.roster.read();
        let has_friends = roster.members.iter().any(|member| member.bot.is_none() && !member.player.you);
        club.get() == Some(None) && roster.you_host() && has_friends && roster.moved_to.is_none()
    };
    let name = RwSignal::new(String::new());
    let keep = move |submit: SubmitEvent| {
        submit.prevent_default();
        task.run(keep_table(live.room(), name.get_untracked()), move |kept| {
            open.set(false);
            club.set(Some(Some(kept)));
        });
    };
    let link = |ClubListing { id, name }| {
        let name = view! { <bdi>{name}</bdi> }.into_any();
        view! {
            <a href=club_record_page(&id) rel="external" class="button">
                <Icon glyph=Glyph::Crown />
                <span>{spliced(&t!("keep-record", name = SLOTS[0]), [name])}</span>
            </a>
        }
    };
    view! {
        {move || club.get().flatten().map(link)}
        <Show when=may_keep>
            <button type="button" class="button" aria-haspopup="dialog" on:click=move |_| open.set(true)>
                {t!("keep-button")}
            </button>
            <Sheet title=t!("keep-title") open>
                <p>{t!("keep-note")}</p>
                <form class="flex flex-col gap-2" on:submit=keep>
                    <TextField label=t!("keep-name") placeholder=t!("keep-example") value=name />
                    {task.alert()}
                    <button class="button primary">{t!("keep-yes")}</button>
                </form>
            </Sheet>
        </Show>
    }
}
