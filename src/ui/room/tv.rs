//! Getting a room onto a TV.

use std::time::Duration;

use leptos::{ev::SubmitEvent, prelude::*};
use leptos_meta::Title;
use parlor_actions::evening::{begin_pairing, pair, paired_page};
use parlor_protocol::{Pairing, Problem};

use super::{Live, keep_screen_awake, next_game::page_of};
use crate::{
    widgets::{AsyncTask, Glyph, Icon, LanguagePicker, Logo, Sheet, go_to},
    words::{SLOTS, spliced},
};

const ASK_EVERY: Duration = Duration::from_millis(1500);
/// A code lasts 10 minutes.
const ASKS_FOR_A_CODE: u32 = 360;

#[component]
pub fn TvPage() -> impl IntoView {
    let (pairing, asks, task) = (RwSignal::new(None::<Pairing>), StoredValue::new(0), AsyncTask::default());
    let ask = move || match pairing.get_untracked().filter(|_| asks.get_value() < ASKS_FOR_A_CODE) {
        None => task.run(begin_pairing(), move |fresh| {
            asks.set_value(0);
            pairing.set(Some(fresh));
        }),
        Some(Pairing { secret, .. }) => {
            *asks.write_value() += 1;
            task.run(paired_page(secret), |page| page.iter().for_each(|page| go_to(page)));
        }
    };
    Effect::new(move || {
        untrack(ask);
        let interval = set_interval_with_handle(ask, ASK_EVERY);
        on_cleanup(move || interval.into_iter().for_each(|interval| interval.clear()));
    });
    keep_screen_awake();
    view! {
        <Title text=t!("tv-title") />
        <main class="big-screen pairing">
            <Logo />
            <h1 class="text-2xl font-bold">{t!("tv-enter")}</h1>
            <p class="code font-black text-gold" dir="ltr" data-testid="tv-code">
                {move || pairing.get().map(|pairing| pairing.code)}
            </p>
            {task.alert()}
            <LanguagePicker />
        </main>
    }
}

#[component]
pub fn BigScreenLink() -> impl IntoView {
    let live = expect_context::<Live>();
    view! {
        <TvButton site=live.site() page=page_of(live.room().as_str(), true) pair=move |code| pair(live.room(), code) />
    }
}

/// `pair` is given the code that the TV shows, and `page` is the big screen's path.
#[component]
pub fn TvButton<Call: Future<Output = Result<(), Problem>> + 'static>(
    site: String,
    page: String,
    pair: impl Fn(String) -> Call + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let (open, code, task) = (RwSignal::new(false), RwSignal::new(String::new()), AsyncTask::default());
    let send = move |submit: SubmitEvent| {
        submit.prevent_default();
        task.run(pair(code.get_untracked()), move |()| open.set(false));
    };
    let address = |site: &str| {
        let address = format!("{site}/tv");
        view! { <b dir="ltr">{address}</b> }.into_any()
    };
    view! {
        <button type="button" class="button" aria-haspopup="dialog" on:click=move |_| open.set(true)>
            <Icon glyph=Glyph::Screen />
            {t!("tv-button")}
        </button>
        <Sheet title=t!("tv-button") open>
            <p>{spliced(&t!("tv-go", address = SLOTS[0]), [address(&site)])}</p>
            <form class="flex flex-col gap-1" on:submit=send>
                <label for="tv-code" class="label">
                    {t!("tv-code")}
                </label>
                <div class="flex gap-2">
                    <input
                        id="tv-code"
                        class="field code"
                        dir="ltr"
                        required
                        autocomplete="off"
                        autocapitalize="characters"
                        spellcheck="false"
                        on:input:target=move |input| code.set(input.target().value())
                    />
                    <button class="button primary px-6" disabled=task.busy>
                        {t!("tv-show")}
                    </button>
                </div>
                {task.alert()}
            </form>
            <a href=page.clone() target="_blank" class="button">
                {t!("tv-here")}
            </a>
        </Sheet>
    }
}
