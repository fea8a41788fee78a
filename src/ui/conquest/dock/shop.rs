//! Phases 2 and 3 at one counter: a commander's place offers the commander, and once that is hired, its deck.

use leptos::prelude::*;
use parlor_games::conquest::{BASE_COST, CARD_PRICE, Commander, MAX_PURCHASE, Move, Phase, Refusal};

use super::Heading;
use crate::{
    conquest::{
        Scene,
        cards::deck_class,
        errands::Errand,
        scene::Tray,
        step::Purchase,
        tokens::{commander_glyph, commander_title},
    },
    room::ActionButton,
    widgets::{Glyph, Icon},
    words::{SLOTS, spliced},
};

pub fn purpose(purchase: Purchase) -> &'static str {
    match purchase {
        Purchase::Commander(Commander::Diplomat) => t!("dock-for-diplomat"),
        Purchase::Commander(Commander::Land) => t!("dock-for-land"),
        Purchase::Commander(Commander::Naval) => t!("dock-for-naval"),
        Purchase::Commander(Commander::Space) => t!("dock-for-space"),
        Purchase::Commander(Commander::Nuclear) => t!("dock-for-nuclear"),
        Purchase::Base => t!("dock-for-base"),
    }
}

fn speciality(deck: Commander) -> &'static str {
    match deck {
        Commander::Diplomat => t!("dock-deck-diplomat"),
        Commander::Land => t!("dock-deck-land"),
        Commander::Naval => t!("dock-deck-naval"),
        Commander::Space => t!("dock-deck-space"),
        Commander::Nuclear => t!("dock-deck-nuclear"),
    }
}

#[derive(Clone, Copy)]
struct Counter {
    scene: Scene,
    basket: RwSignal<Vec<Commander>>,
    hint: RwSignal<String>,
}

impl Counter {
    fn is_hiring(self) -> bool {
        self.scene.occasion.get().is_some_and(|(_, phase)| phase == Phase::Build)
    }

    fn obstacle(self, purchase: Purchase) -> Option<Refusal> {
        let you = self.scene.you.get()?;
        self.scene.table(|table| match purchase {
            Purchase::Commander(commander) if !self.is_hiring() => Some(Refusal::NoCommander(commander)),
            Purchase::Commander(commander) => table.check_hire(you, commander).err(),
            Purchase::Base => table.check_build(you).err(),
        })
    }

    fn choose(self, purchase: Purchase) {
        match self.obstacle(purchase) {
            None => self.scene.change_picks(|picks| picks.purchase = Some(purchase)),
            Some(refusal) => self.hint.set(self.scene.explain(refusal)),
        }
    }

    fn take(self, deck: Commander) {
        let (Some(you), wanted) = (self.scene.you.get(), [self.basket.get(), vec![deck]].concat()) else { return };
        self.scene.browsed_deck.set(deck);
        self.hint.set(match self.scene.table(|table| table.check_basket(you, &wanted)) {
            Err(refusal) => self.scene.explain(refusal),
            Ok(()) => {
                let spends_all = self.scene.energy() == Some(wanted.len() as u32 * CARD_PRICE);
                self.basket.set(wanted);
                if spends_all { t!("dock-shop-spent") } else { speciality(deck) }.to_owned()
            }
        });
    }

    fn leave(self) {
        let (decks, end) = (self.basket.get(), |phase| Move::EndPhase { phase });
        let last = if decks.is_empty() { end(Phase::BuyCards) } else { Move::BuyCards { decks } };
        self.scene.send(self.is_hiring().then(|| end(Phase::Build)).into_iter().chain([last]).map(Errand::Make));
    }
}

#[component]
pub fn Shop() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let hint = RwSignal::new(t!("dock-shop-hint", price = CARD_PRICE, most = MAX_PURCHASE));
    let counter @ Counter { basket, .. } = Counter { scene, basket: RwSignal::default(), hint };
    let stall = move |commander: Commander| {
        let is_hired = Memo::new(move |_| {
            scene.you.get().is_some_and(|you| scene.table(|table| table.board.commanders_of(you).contains(commander)))
        });
        move || if is_hired.get() { deck(counter, commander) } else { offer(counter, Purchase::Commander(commander)) }
    };
    let count = Memo::new(move |_| basket.read().len() as u32);
    let label = move || match count.get() {
        0 => t!("dock-done").to_owned(),
        count => t!("dock-buy", count = count, cost = count * CARD_PRICE),
    };
    let browse = move |_| if count.get_untracked() == 0 { scene.toggle(Tray::Library) } else { basket.write().clear() };
    view! {
        <Heading title=t!("dock-shop-title") hint />
        <div
            class=move || if scene.tray.get() == Some(Tray::Library) { "stalls shuttered" } else { "stalls" }
            role="group"
            aria-label=t!("dock-for-sale")
        >
            {scene.map.read_untracked().commanders().map(stall).collect_view()}
            {offer(counter, Purchase::Base)}
        </div>
        <div class="dock-buttons">
            <button type="button" class="button narrow w-24" on:click=browse>
                {move || if count.get() == 0 { t!("dock-card-list") } else { t!("dock-put-back") }}
            </button>
            <ActionButton class="button primary" on_press=move || untrack(|| counter.leave())>
                {label}
            </ActionButton>
        </div>
    }
}

fn offer(counter: Counter, purchase: Purchase) -> AnyView {
    let (glyph, title, price, cost) = match purchase {
        Purchase::Commander(commander) => {
            let cost = untrack(|| counter.scene.table(|table| table.settings.rules.commander_cost()));
            (commander_glyph(commander), commander_title(commander), t!("dock-hire", cost = SLOTS[0]), cost)
        }
        Purchase::Base => (Glyph::Base, t!("dock-base"), t!("dock-build", cost = SLOTS[0]), BASE_COST),
    };
    let price = spliced(
        &price,
        [view! {
            <span class="whitespace-nowrap">
                <Icon glyph=Glyph::Bolt />
                {cost}
            </span>
        }
        .into_any()],
    );
    view! {
        <button
            type="button"
            class=move || if counter.obstacle(purchase).is_some() { "offer barred" } else { "offer" }
            title=purpose(purchase)
            data-naval=matches!(purchase, Purchase::Commander(Commander::Naval))
            on:click=move |_| untrack(|| counter.choose(purchase))
        >
            <Icon glyph />
            <b>{title}</b>
            <span class="price">{price}</span>
        </button>
    }
    .into_any()
}

fn deck(counter: Counter, deck: Commander) -> AnyView {
    let taken = Memo::new(move |_| counter.basket.read().iter().filter(|&&other| other == deck).count());
    let note = move || match (taken.get(), counter.scene.table(|table| table.decks[deck])) {
        (0, left) => t!("dock-cards", count = left),
        (taken, _) => t!("dock-take", count = taken),
    };
    view! {
        <button
            type="button"
            class=move || format!("offer pile {} {}", deck_class(deck), if taken.get() > 0 { "taken" } else { "" })
            title=speciality(deck)
            on:click=move |_| untrack(|| counter.take(deck))
        >
            <Icon glyph=commander_glyph(deck) />
            <b>{commander_title(deck)}</b>
            <span class="price">{note}</span>
        </button>
    }
    .into_any()
}
