//! A table's regulars, and what its host can change.

use leptos::prelude::*;
use parlor_actions::clubs::{close_season, club_record, remove_regular, rename_club};
use parlor_games::room::Person;
use parlor_protocol::{Problem, clubs::ClubRecord};

use crate::widgets::{AsyncTask, Avatar, ConfirmButton, go_to, isolated};

#[component]
pub fn Tools(id: StoredValue<String>, record: RwSignal<ClubRecord>) -> impl IntoView {
    let (task, hosting) = (AsyncTask::default(), Memo::new(move |_| record.read().you_host));
    let regulars = Memo::new(move |_| record.read().regulars.clone());
    let open_season = Memo::new(move |_| {
        record
            .read()
            .seasons
            .first()
            .filter(|season| hosting.get() && !season.standings.is_empty())
            .map(|season| season.number)
    });
    let row = move |(person, number): (Option<Person>, u32)| {
        let person = person?;
        let (you, name) = (person.you, isolated(&person.name));
        let remove = move || match remove_regular(id.get_value(), number) {
            call if you => task.run(call, |()| go_to("/")),
            call => change(id, record, task, call),
        };
        let (label, question, yes) = if you {
            (t!("club-leave"), t!("club-leave-question"), t!("club-leave-yes"))
        } else {
            (t!("club-remove"), t!("club-remove-question"), t!("club-remove-yes"))
        };
        let consequence = t!("club-remove-consequence", name = name);
        Some(view! {
            <li>
                <Avatar person=person.clone() />
                <bdi class="min-w-0 flex-1">{person.name}</bdi>
                {(you || hosting.get())
                    .then(|| {
                        view! {
                            <ConfirmButton label class="button quiet" question consequence yes on_confirm=remove />
                        }
                    })}
            </li>
        })
    };
    let close = move |season: u32| {
        view! {
            <ConfirmButton
                label=t!("club-close-season", season = season)
                question=t!("club-close-question")
                consequence=t!("club-close-consequence")
                yes=t!("club-close-yes")
                on_confirm=move || change(id, record, task, close_season(id.get_value(), season))
            />
        }
    };
    view! {
        <section class="card flex flex-col gap-1" aria-label=t!("club-regulars")>
            <h2 class="label">{t!("club-regulars")}</h2>
            <ul class="rows">{move || regulars.get().into_iter().zip(0..).filter_map(row).collect_view()}</ul>
        </section>
        {move || open_season.get().map(close)}
        <Show when=move || hosting.get()>
            <label class="flex flex-col gap-1">
                <span class="label">{t!("club-name")}</span>
                <input
                    class="field"
                    value=record.read_untracked().name.clone()
                    dir="auto"
                    on:change:target=move |typed| change(
                        id,
                        record,
                        task,
                        rename_club(id.get_value(), typed.target().value()),
                    )
                />
            </label>
        </Show>
        {task.alert()}
    }
}

fn change(
    id: StoredValue<String>,
    record: RwSignal<ClubRecord>,
    task: AsyncTask,
    call: impl Future<Output = Result<(), Problem>> + 'static,
) {
    let id = id.get_value();
    let changed = async {
        call.await?;
        club_record(id).await
    };
    task.run(changed, move |fresh| record.set(fresh));
}
