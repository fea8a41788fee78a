use leptos::prelude::*;
use parlor_games::conquest::{Owner, Sighting, TerritoryId};

use super::{Scene, cards::marks_on, narration::describe_force, pings::PingButton, tokens::OwnerBadge};

/// All about the tapped territory, and why it could not be picked.
#[component]
pub fn Details(id: TerritoryId) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let details = move || {
        let (view, you, step) = (&scene.view.read().game, scene.you.get(), scene.step.get());
        let (board, map) = (&view.table.board, view.table.map());
        let (holding, region) = (board[id], map.region_of(id));
        let share = you
            .map(|seat| board.progress(map[id].region, seat))
            .map(|(held, all)| format!(" · you hold {held} of {all}"));
        let obstacle = you.and_then(|seat| step.obstacle(view, seat, id)).filter(|_| !holding.nuked);
        let notes = marks_on(view, id)
            .into_iter()
            .map(|mark| mark.sentence)
            .chain(obstacle.map(|refusal| refusal.sentence(map)));
        let borders = map[id].neighbours.iter().map(|&other| map[other].name.as_str()).collect::<Vec<_>>().join(", ");
        view! {
            <h2 class="tray-title">
                {holding.owner.map(|owner| view! { <OwnerBadge owner /> })} <bdi>{map[id].name.clone()}</bdi>
            </h2>
            <p>{summary(scene, id, board.sighting(id))}</p>
            <p class="text-dim">{format!("{region} +{}", region.bonus)}{share}". Borders " {borders}"."</p>
            {notes.map(|note| view! { <p class="font-bold text-gold">{note}</p> }).collect_view()}
        }
    };
    view! {
        {details}
        <PingButton id />
    }
}

/// Who has what in a territory, as a sentence.
pub fn summary(scene: Scene, id: TerritoryId, sighting: Sighting) -> String {
    let holding = match sighting {
        Sighting::Clear(holding) => holding,
        Sighting::Fogged(Some(Owner::Player(seat))) => return format!("{}: the fog hides how many.", scene.name(seat)),
        Sighting::Fogged(Some(Owner::Neutral)) => return "Neutral: the fog hides how many.".to_owned(),
        Sighting::Fogged(None) => return "Hidden by the fog.".to_owned(),
    };
    let force = describe_force(holding.force());
    let base = if holding.space_base { ", with a base" } else { "" };
    let landing = if scene.map.read_untracked()[id].is_landing_site { " A landing site." } else { "" };
    match holding.owner {
        _ if holding.nuked => "Nuked: nobody can enter.".to_owned(),
        None => format!("Empty.{landing}"),
        Some(Owner::Neutral) => format!("Neutral: {force}.{landing}"),
        Some(Owner::Player(seat)) => format!("{}: {force}{base}.{landing}", scene.name(seat)),
    }
}
