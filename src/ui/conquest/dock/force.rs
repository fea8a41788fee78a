use leptos::prelude::*;
use parlor_games::conquest::{Commander, Force, TerritoryId};

use crate::{
    conquest::{Scene, tokens::commander_glyph},
    widgets::{Icon, Stepper},
};

/// The pieces picked to leave a territory. It starts as all that can go, and shrinks with losses.
#[derive(Clone, Copy)]
pub struct Muster {
    present: Memo<Force>,
    wanted: RwSignal<Force>,
}

impl Muster {
    pub fn from(scene: Scene, territory: TerritoryId) -> Muster {
        let present = Memo::new(move |_| scene.table(|table| table.board[territory].force()));
        Muster { present, wanted: RwSignal::new(present.get_untracked()) }
    }

    pub fn force(self) -> Force {
        let (present, wanted) = (self.present.get(), self.wanted.get());
        let commanders = wanted.commanders.iter().filter(|&commander| present.commanders.contains(commander)).collect();
        let force = Force { units: wanted.units.min(present.units), commanders };
        if force == present { present.all_but_one() } else { force }
    }

    pub fn is_empty(self) -> Signal<bool> {
        Signal::derive(move || self.force().pieces() == 0)
    }

    fn change(self, change: impl FnOnce(&mut Force)) {
        let mut force = untrack(|| self.force());
        change(&mut force);
        self.wanted.set(force);
    }
}

#[component]
pub fn ForcePicker(muster: Muster) -> impl IntoView {
    let units = Signal::derive(move || muster.force().units);
    let most = Signal::derive(move || {
        let present = muster.present.get();
        present.units.saturating_sub((muster.force().commanders == present.commanders).into())
    });
    let toggle = move |commander: Commander| {
        let going = move || muster.force().commanders.contains(commander);
        let label = format!("Send the {commander} commander");
        view! {
            <button
                type="button"
                class="icon-button toggle"
                aria-label=label.clone()
                title=label
                aria-pressed=move || going().to_string()
                on:click=move |_| {
                    muster.change(|force| force.commanders.set(commander, !force.commanders.contains(commander)))
                }
            >
                <Icon glyph=commander_glyph(commander) />
            </button>
        }
    };
    view! {
        <div class="flex gap-1">
            <Stepper label="Units" value=units most on_change=move |units| muster.change(|force| force.units = units) />
            {move || muster.present.get().commanders.iter().map(toggle).collect_view()}
        </div>
    }
}
