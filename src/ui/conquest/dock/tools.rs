//! The row of small things at the top of the dock.

use leptos::prelude::*;
use parlor_actions::conquest::undo;
use parlor_games::conquest::Phase;

use crate::{
    conquest::{Scene, coach::HintButton, map::Camera, scene::Tray, step::Step},
    room::ActionButton,
    widgets::{Glyph, Icon, IconButton},
};

const ZOOM: f64 = 1.6;

#[component]
pub fn Tools() -> impl IntoView {
    let (scene, camera) = (expect_context::<Scene>(), expect_context::<Camera>());
    let can_start_over = Memo::new(move |_| {
        let is_at_the_table = scene.awaits_you() || scene.step.get() == Step::Watch;
        let can = |you| scene.table(|table| table.can_start_over(you) && !table.resigned.contains(&you));
        is_at_the_table && scene.you.get().is_some_and(can)
    });
    let can_undo = Memo::new(move |_| {
        scene.awaits_you() && scene.errands.shown.get().is_none() && scene.table(|table| table.undo_to.is_some())
    });
    let energy = Memo::new(move |_| scene.energy());
    let held = Memo::new(move |_| {
        let is_laid_out = matches!(scene.step.get(), Step::Hand | Step::Over);
        Some(scene.view.read().game.hand.cards.len() as u32).filter(|&held| held > 0 && !is_laid_out)
    });
    let purse = |energy: u32| {
        view! {
            <b class="energy" title=t!("dock-your-energy")>
                <Icon glyph=Glyph::Bolt />
                {energy}
                <span class="sr-only">" " {t!("dock-energy-unit", count = energy)}</span>
            </b>
        }
    };
    let hand = move |held: u32| {
        view! {
            <button
                type="button"
                class="icon-button"
                aria-label=t!("dock-cards", count = held)
                on:click=move |_| scene.toggle(Tray::Hand)
            >
                <span class="card-back">{held}</span>
            </button>
        }
    };
    let mark = move |phase: Phase| view! { <i class=move || scene.occasion.get().is_some_and(|(_, now)| phase <= now).then_some("done") /> };
    view! {
        <span class="marks">{Phase::ALL.map(mark)}</span>
        <div class="tools">
            {move || energy.get().map(purse)} {move || held.get().map(hand)} <span class="flex-1" />
            <Show when=move || can_undo.get() || can_start_over.get()>
                <ActionButton class="button quiet" on_press=move || scene.live.send_at_once(undo)>
                    <Icon glyph=Glyph::Undo />
                    {move || if can_start_over.get() { t!("dock-start-over") } else { t!("dock-undo") }}
                </ActionButton>
            </Show> <HintButton /> <span class="with-room">
                <IconButton glyph=Glyph::ZoomOut label=t!("dock-zoom-out") on_press=move || camera.zoom(1.0 / ZOOM) />
            </span> <IconButton glyph=Glyph::ZoomIn label=t!("dock-zoom-in") on_press=move || camera.zoom(ZOOM) />
            <IconButton glyph=Glyph::Fit label=t!("dock-fit") on_press=move || camera.fit() />
            <IconButton glyph=Glyph::Help label=t!("dock-help") on_press=move || scene.toggle(Tray::Help) />
        </div>
    }
}
