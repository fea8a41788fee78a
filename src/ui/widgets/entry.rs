//! Ways into a room.

use leptos::prelude::*;
use parlor_actions::entry::{FindRoom, SetOut};

use super::FormError;

/// Submits the home page's form, to begin one of a game's presets.
#[component]
pub fn PresetButton(
    game: &'static str,
    preset: &'static str,
    label: &'static str,
    #[prop(default = "button")] class: &'static str,
) -> impl IntoView {
    let begin = expect_context::<ServerAction<SetOut>>();
    view! {
        <button name="plan" value=format!("{game}_with_{preset}") class=class disabled=begin.pending()>
            {label}
        </button>
    }
}

#[component]
pub fn CodeForm() -> impl IntoView {
    let find = ServerAction::<FindRoom>::new();
    view! {
        <ActionForm action=find attr:class="flex flex-col gap-1">
            <CodeField required=true pending=find.pending() />
            <FormError outcome=find.value() />
        </ActionForm>
    }
}

/// As its form's first button, Join is the one that Enter presses.
#[component]
pub fn CodeField(required: bool, pending: Memo<bool>) -> impl IntoView {
    view! {
        <div class="flex flex-col gap-1">
            <label for="code" class="label">
                {t!("form-code")}
            </label>
            <div class="flex gap-2">
                <input
                    id="code"
                    name="code"
                    class="field code"
                    dir="ltr"
                    placeholder="K7QM2X"
                    required=required
                    autocomplete="off"
                    autocapitalize="characters"
                    spellcheck="false"
                />
                <button class="button px-6" formnovalidate=!required disabled=pending>
                    {t!("form-join")}
                </button>
            </div>
        </div>
    }
}
