use leptos::prelude::*;
use parlor_games::{
    Seat,
    rpsls::{self, Mode, Placing},
};

use super::{Scene, awards::awards};
use crate::widgets::{Avatar, Glyph, Icon, called};

const MOST_ON_A_STEP: usize = 4;

/// A match that finished before podiums were kept is placed by its leaderboard.
pub fn result(scene: Scene) -> rpsls::Podium {
    scene.room(|room| {
        let table = &room.game.table;
        let placing = |rpsls::Standing { seat, rank }| {
            let rpsls::Player { wins, losses, .. } = table.players[seat];
            Placing { seat, rank, wins, losses, right_calls: 0, stayed: true, throws: [0; 5] }
        };
        table.podium.clone().unwrap_or_else(|| {
            let placings = table.leaderboard(&room.roster).into_iter().map(placing).collect();
            rpsls::Podium { mode: Mode::Points, placings, awards: Vec::new() }
        })
    })
}

/// Those in each of the first three places, which equals share.
pub fn steps(podium: &rpsls::Podium) -> impl Iterator<Item = &[Placing]> {
    podium.placings.chunk_by(|one, other| one.rank == other.rank).take_while(|equals| equals[0].rank <= 3)
}

pub fn champions(scene: Scene) -> String {
    let first: Vec<Seat> = steps(&result(scene)).take(1).flatten().map(|placing| placing.seat).collect();
    t!("podium-champions", players = scene.names(&first), count = first.len())
}

#[component]
pub fn Podium() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let podium = Memo::new(move |_| result(scene));
    let person = move |placing: &Placing| {
        let person = scene.live.roster.read().members.get(placing.seat.index())?.player.clone();
        Some(view! {
            <p>
                <Avatar person=person.clone() />
                <bdi>{called(&person.name)}</bdi>
            </p>
        })
    };
    let step = move |mode: Mode, equals: &[Placing]| {
        let (Placing { rank, wins, .. }, is_shared) = (equals[0], equals.len() > 1);
        let named = if equals.len() > MOST_ON_A_STEP { MOST_ON_A_STEP - 1 } else { equals.len() };
        let unnamed = (equals.len() > named).then(|| t!("podium-more", count = equals.len() - named));
        view! {
            <li data-rank=rank class:shared=is_shared>
                {(rank == 1).then(|| view! { <Icon glyph=Glyph::Crown /> })}
                {equals[..named].iter().filter_map(person).collect_view()}
                {unnamed}
                <div>
                    <b>{rank}</b>
                    {(mode == Mode::Points || wins > 0).then(|| t!("podium-wins", count = wins))}
                </div>
            </li>
        }
    };
    let order = move || match podium.read().mode {
        Mode::Points => t!("podium-by-points"),
        Mode::Knockout => t!("podium-by-knockout"),
    };
    view! {
        <div class="banner win">
            <h2>{move || champions(scene)}</h2>
        </div>
        <ol class="podium" aria-label=t!("podium-title")>
            {move || podium.with(|podium| steps(podium).map(|equals| step(podium.mode, equals)).collect_view())}
        </ol>
        <p class="text-center text-xs text-dim">{order}</p>
        {move || awards(scene, &podium.read())}
    }
}
