use leptos::prelude::*;
use parlor_protocol::Problem;

use super::{AsyncTask, Glyph, IconButton, Sheet};
use crate::words::explain;

/// Left to the browser, so that what is typed before the wasm loads is kept.
#[component]
pub fn NameField(name: Option<String>) -> impl IntoView {
    view! {
        <label class="flex flex-col gap-1">
            <span class="label">{t!("form-name")}</span>
            <input
                name="name"
                class="field"
                value=name
                placeholder=t!("form-name-hint")
                required
                autocomplete="nickname"
                dir="auto"
            />
        </label>
    }
}

/// What is typed before the page is live is picked up then.
#[component]
pub fn TextField(label: &'static str, placeholder: &'static str, value: RwSignal<String>) -> impl IntoView {
    let input = NodeRef::<leptos::html::Input>::new();
    Effect::new(move || _ = input.get().inspect(|input| value.set(input.value())));
    view! {
        <label class="flex flex-col gap-1">
            <span class="label">{label}</span>
            <input
                node_ref=input
                class="field"
                value=value.get_untracked()
                placeholder=placeholder
                required
                autocomplete="off"
                dir="auto"
                on:input:target=move |input| value.set(input.target().value())
            />
        </label>
    }
}

/// Makes one call, and then says that it has.
#[component]
pub fn OnceButton<Call: Future<Output = Result<(), Problem>> + 'static>(
    label: &'static str,
    done: &'static str,
    task: AsyncTask,
    call: impl Fn() -> Call + Send + 'static,
) -> impl IntoView {
    let is_done = RwSignal::new(false);
    let press = move |_| _ = (!is_done.get()).then(|| task.run(call(), move |()| is_done.set(true)));
    view! {
        <button type="button" class="button px-4" aria-disabled=move || is_done.get().then_some("true") on:click=press>
            {move || if is_done.get() { done } else { label }}
        </button>
    }
}

#[component]
pub fn FormError<T: Send + Sync + 'static>(outcome: MappedSignal<Option<Result<T, Problem>>>) -> impl IntoView {
    move || alert(outcome.with(|outcome| outcome.as_ref()?.as_ref().err().cloned()))
}

/// Why something was refused, beside the control that asked for it.
pub fn alert(problem: Option<Problem>) -> impl IntoView {
    problem.map(|problem| {
        view! {
            <p role="alert" class="text-sm font-semibold text-alarm">
                {explain(&problem)}
            </p>
        }
    })
}

/// One choice out of a few.
#[component]
pub fn Segments<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    choices: Vec<(T, &'static str)>,
    #[prop(into)] chosen: Signal<T>,
    on_choose: impl Fn(T) + Copy + Send + 'static,
) -> impl IntoView {
    let segment = move |(value, text): (T, &'static str)| {
        let pressed = move || (chosen.get() == value).to_string();
        view! {
            <button type="button" aria-pressed=pressed on:click=move |_| on_choose(value)>
                {text}
            </button>
        }
    };
    view! {
        <div class="segments" role="group" aria-label=label>
            {choices.into_iter().map(segment).collect_view()}
        </div>
    }
}

/// A number from 0 to `most`, by slider or one at a time.
#[component]
pub fn Stepper(
    label: &'static str,
    #[prop(into)] value: Signal<u32>,
    #[prop(into)] most: Signal<u32>,
    #[prop(into)] on_change: Callback<(u32,)>,
) -> impl IntoView {
    let set = move |wanted: u32| on_change.run((wanted.min(most.get_untracked()),));
    view! {
        <div class="stepper" dir="ltr">
            <IconButton
                glyph=Glyph::Minus
                label=t!("form-less", label = label)
                on_press=move || set(value.get_untracked().saturating_sub(1))
            />
            <input
                type="range"
                aria-label=label
                min="0"
                max=most
                value=value.get_untracked()
                prop:value=value
                on:input:target=move |input| set(input.target().value().parse().unwrap_or_default())
            />
            <IconButton
                glyph=Glyph::Plus
                label=t!("form-more", label = label)
                on_press=move || set(value.get_untracked() + 1)
            />
        </div>
    }
}

/// A button for what cannot be undone. It only asks, in a sheet that a double tap cannot answer.
#[component]
pub fn ConfirmButton(
    #[prop(into)] label: String,
    #[prop(default = "button")] class: &'static str,
    question: &'static str,
    #[prop(into)] consequence: Signal<String>,
    yes: &'static str,
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <button type="button" class=class aria-haspopup="dialog" on:click=move |_| open.set(true)>
            {label}
        </button>
        <Confirm open question consequence yes on_confirm />
    }
}

#[component]
pub fn Confirm(
    open: RwSignal<bool>,
    question: &'static str,
    #[prop(into)] consequence: Signal<String>,
    yes: &'static str,
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    let confirm = move |_| {
        open.set(false);
        on_confirm.run(());
    };
    view! {
        <Sheet title=question open>
            <p>{consequence}</p>
            <div class="grid grid-cols-2 gap-2">
                <button type="button" class="button" on:click=move |_| open.set(false)>
                    {t!("form-cancel")}
                </button>
                <button type="button" class="button danger" on:click=confirm>
                    {yes}
                </button>
            </div>
        </Sheet>
    }
}
