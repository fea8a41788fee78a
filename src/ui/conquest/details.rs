use leptos::prelude::*;
use parlor_games::conquest::{Owner, Sighting, TerritoryId};

use super::{
    Scene,
    cards::marks_on,
    names::{region_name, territory_name},
    narration::describe_force,
    pings::PingButton,
    tokens::OwnerBadge,
};
use crate::{
    widgets::{figures, paragraph, separated},
    words::say,
};

/// All about the tapped territory, and why it could not be picked.
#[component]
pub fn Details(id: TerritoryId) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let details = move || {
        let (view, you, step) = (&scene.view.read().game, scene.you.get(), scene.step.get());
        let (board, map) = (&view.table.board, view.table.map());
        let (holding, region) = (board[id], region_name(map, map[id].region));
        let bonus = figures(format!("+{}", map.region_of(id).bonus));
        let share = match you.map(|seat| board.progress(map[id].region, seat)) {
            Some((held, all)) => t!("dock-region-held", region = region, bonus = bonus, held = held, all = all),
            None => t!("dock-region", region = region, bonus = bonus),
        };
        let obstacle = you.and_then(|seat| step.obstacle(view, seat, id)).filter(|_| !holding.nuked);
        let notes = marks_on(view, id)
            .into_iter()
            .map(|mark| mark.sentence)
            .chain(obstacle.map(|refusal| say(&refusal.wording(map))));
        let neighbours = Vec::from_iter(map[id].neighbours.iter().map(|&other| territory_name(map, other)));
        let borders = t!("dock-borders", places = separated(&neighbours));
        view! {
            <h2 class="tray-title">
                {holding.owner.map(|owner| view! { <OwnerBadge owner /> })} <bdi>{territory_name(map, id)}</bdi>
            </h2>
            <p>{summary(scene, id, board.sighting(id))}</p>
            <p class="text-dim">{paragraph(&[&share, &borders])}</p>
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
        Sighting::Fogged(Some(Owner::Player(seat))) => return t!("dock-fogged-player", player = scene.name(seat)),
        Sighting::Fogged(Some(Owner::Neutral)) => return t!("dock-fogged-neutral").to_owned(),
        Sighting::Fogged(None) => return t!("dock-fogged").to_owned(),
    };
    let force = describe_force(holding.force());
    let held = match holding.owner {
        _ if holding.nuked => return t!("dock-nuked").to_owned(),
        None => t!("dock-empty").to_owned(),
        Some(Owner::Neutral) => t!("dock-held-neutral", force = force),
        Some(Owner::Player(seat)) if holding.space_base => {
            t!("dock-held-base", player = scene.name(seat), force = force)
        }
        Some(Owner::Player(seat)) => t!("dock-held", player = scene.name(seat), force = force),
    };
    if scene.map.read_untracked()[id].is_landing_site { paragraph(&[&held, t!("dock-landing-site")]) } else { held }
}
