//! Ways into a room.

use leptos::prelude::*;
use parlor_actions::entry::{BeginPreset, FindRoom};

use super::FormError;

/// Submits the home page's form, to begin one of a game's presets.
#[component]
pub fn PresetButton(
    game: &'static str,
    preset: &'static str,
    label: &'static str,
    #[prop(default = "button")] class: &'static str,
) -> impl IntoView {
    let begin = expect_context::<ServerAction<BeginPreset>>();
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
            <label for="code" class="label">
                "Have a room code?"
            </label>
            <div class="flex gap-2">
                <input
                    id="code"
                    name="code"
                    class="field code"
                    placeholder="K7QM2X"
                    required
                    autocomplete="off"
                    autocapitalize="characters"
                    spellcheck="false"
                />
                <button class="button px-6" disabled=find.pending()>
                    "Join"
                </button>
            </div>
            <FormError outcome=find.value() />
        </ActionForm>
    }
}
