//! Choosing how many go.

use leptos::prelude::*;
use parlor_games::conquest::{Commander, Force, TerritoryId};

use crate::{
    conquest::{Scene, tokens::commander_glyph},
    widgets::{Glyph, Icon, Stepper},
};

#[component]
pub fn ForceButton(open: RwSignal<bool>) -> impl IntoView {
    let scene = expect_context::<Scene>();
    view! {
        <button
            type="button"
            class="button narrow"
            aria-label=t!("dock-force-choose")
            aria-expanded=move || open.get().to_string()
            on:click=move |_| open.update(|open| *open = !*open)
        >
            {move || scene.force().pieces()}
            <Icon glyph=Glyph::Up />
        </button>
    }
}

/// Folded away until it is asked for.
#[component]
pub fn ForcePicker(from: TerritoryId, open: RwSignal<bool>) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let content = move || {
        let present = Memo::new(move |_| scene.table(|table| table.board[from].force()));
        let force = Memo::new(move |_| scene.force());
        let set = move |force: Force| scene.change_picks(|picks| picks.force = Some(force));
        let most = Signal::derive(move || {
            present.get().units.saturating_sub((force.get().commanders == present.get().commanders).into())
        });
        let toggle = move |commander: Commander| {
            let label = t!("dock-force-send", commander = commander.wording());
            let switch = move |_| {
                let mut force = force.get_untracked();
                force.commanders.set(commander, !force.commanders.contains(commander));
                set(force);
            };
            view! {
                <button
                    type="button"
                    class="icon-button toggle"
                    aria-label=label.clone()
                    title=label
                    aria-pressed=move || force.get().commanders.contains(commander).to_string()
                    on:click=switch
                >
                    <Icon glyph=commander_glyph(commander) />
                </button>
            }
        };
        view! {
            <div class="flex gap-1">
                <Stepper
                    label=t!("dock-force-units")
                    value=Signal::derive(move || force.get().units)
                    most
                    on_change=move |units| set(Force {
                        units,
                        ..force.get_untracked()
                    })
                />
                {move || present.get().commanders.iter().map(toggle).collect_view()}
            </div>
        }
    };
    move || open.get().then(|| untrack(content))
}
