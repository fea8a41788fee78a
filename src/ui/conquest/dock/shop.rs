use leptos::prelude::*;
use parlor_games::conquest::{BASE_COST, COMMANDER_COST, Commander, Phase, Refusal};

use super::{Heading, Onward};
use crate::{
    conquest::{
        Scene,
        step::Purchase,
        tokens::{commander_glyph, commander_title},
    },
    widgets::{Glyph, Icon},
};

pub fn purpose(purchase: Purchase) -> &'static str {
    match purchase {
        Purchase::Commander(Commander::Diplomat) => "Defends with a d8.",
        Purchase::Commander(Commander::Land) => "Attacks on land with a d8, and defends with one.",
        Purchase::Commander(Commander::Naval) => "Opens the seas, and fights there with a d8.",
        Purchase::Commander(Commander::Space) => "Opens the Moon: attack it from a base.",
        Purchase::Commander(Commander::Nuclear) => "Fights anywhere with a d8.",
        Purchase::Base => "Defends with d8s, and adds a unit each turn.",
    }
}

#[component]
pub fn Shop() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let explained = RwSignal::new(None::<Refusal>);
    let offer = move |purchase: Purchase| {
        let (glyph, title, cost) = match purchase {
            Purchase::Commander(commander) => (commander_glyph(commander), commander_title(commander), COMMANDER_COST),
            Purchase::Base => (Glyph::Base, "Base", BASE_COST),
        };
        let obstacle = Memo::new(move |_| {
            let you = scene.you.get()?;
            scene.table(|table| match purchase {
                Purchase::Commander(commander) => table.check_hire(you, commander).err(),
                Purchase::Base => table.check_build(you).err(),
            })
        });
        let choose = move |_| match obstacle.get() {
            None => scene.picks.write().purchase = Some(purchase),
            refusal => explained.set(refusal),
        };
        let price = move || {
            if matches!(obstacle.get(), Some(Refusal::CommanderInPlay(_))) {
                "hired".to_owned()
            } else {
                cost.to_string()
            }
        };
        view! {
            <button
                type="button"
                class=move || if obstacle.get().is_some() { "offer barred" } else { "offer" }
                title=purpose(purchase)
                on:click=choose
            >
                <span class="flex items-center gap-0.5">
                    <Icon glyph />
                    <b class="text-gold">{price}</b>
                </span>
                {title}
            </button>
        }
    };
    let stock = Commander::ALL.into_iter().map(Purchase::Commander).chain([Purchase::Base]);
    let hint = Signal::derive(move || {
        explained
            .get()
            .map_or_else(|| "Each commander opens a deck of cards.".to_owned(), |refusal| refusal.to_string())
    });
    view! {
        <Heading title="Hire a commander or build" hint />
        <div class="grid grid-cols-6 gap-1" role="group" aria-label="For sale">
            {stock.map(offer).collect_view()}
        </div>
        <Onward phase=Phase::Build />
    }
}
