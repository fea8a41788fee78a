use leptos::prelude::*;
use parlor_games::conquest::{Holding, Owner, TerritoryId};

use super::{Scene, cards::marks_on, narration::describe_force, tokens::OwnerBadge};
use crate::widgets::{Glyph, IconButton};

/// All about the tapped territory, and why it could not be picked.
#[component]
pub fn Details() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let card = move |id: TerritoryId| {
        let (holding, region, you, step) =
            (scene.table(|table| table.board[id]), id.region(), scene.you.get(), scene.step.get());
        let share = you.map(|seat| {
            scene.table(|table| {
                let held = table.board.habitable(region).filter(|&id| table.board[id].is_held_by(seat)).count();
                format!(" · you hold {held} of {}", table.board.habitable(region).count())
            })
        });
        let obstacle = you.and_then(|seat| step.obstacle(&scene.view.read().game, seat, id));
        let marks = marks_on(&scene.view.read().game, id)
            .into_iter()
            .map(|mark| view! { <p class="text-gold">{mark.sentence}</p> });
        let borders = id.neighbours().iter().map(|other| other.name()).collect::<Vec<_>>().join(", ");
        view! {
            <section class="overlay mt-auto flex py-2 pr-0 text-sm" aria-label="Territory">
                <div class="min-w-0 flex-1">
                    <h2 class="flex items-center gap-2 text-base font-bold">
                        {holding.owner.map(|owner| view! { <OwnerBadge owner /> })}{id.name()}
                    </h2>
                    <p>{summary(scene, id, holding)}</p>
                    {marks.collect_view()}
                    <p class="text-dim">{format!("{} +{}", region.name(), region.bonus())}{share}</p>
                    <p class="text-dim">"Borders " {borders}</p>
                    {obstacle
                        .filter(|_| !holding.nuked)
                        .map(|refusal| view! { <p class="font-semibold text-gold">{refusal.to_string()}</p> })}
                </div>
                <IconButton glyph=Glyph::Close label="Close details" on_press=move || scene.inspected.set(None) />
            </section>
        }
    };
    move || scene.inspected.get().map(card)
}

/// Who has what in a territory, as a sentence.
pub fn summary(scene: Scene, id: TerritoryId, holding: Holding) -> String {
    let force = describe_force(holding.force());
    let base = if holding.space_base { ", with a base" } else { "" };
    let landing = if id.is_landing_site() { " A landing site." } else { "" };
    match holding.owner {
        _ if holding.nuked => "Nuked: nobody can enter.".to_owned(),
        None => format!("Empty.{landing}"),
        Some(Owner::Neutral) => format!("Neutral: {force}.{landing}"),
        Some(Owner::Player(seat)) => format!("{}: {force}{base}.{landing}", scene.name(seat)),
    }
}
