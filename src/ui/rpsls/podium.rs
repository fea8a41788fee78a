use leptos::prelude::*;

use super::{
    Scene,
    leaderboard::{Line, lines},
};
use crate::widgets::{Avatar, Glyph, Icon, counted};

pub fn champions(scene: Scene) -> String {
    let standings = scene.room(|room| room.game.table.leaderboard(&room.roster));
    let first: Vec<_> = standings.iter().filter(|standing| standing.rank == 1).map(|standing| standing.seat).collect();
    format!("{} {} the match!", scene.names(&first), if first.len() == 1 { "wins" } else { "share" })
}

#[component]
pub fn Podium() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let leaders = Memo::new(move |_| lines(scene, 3, None));
    let step = |Line { standing, member, wins, .. }| {
        view! {
            <li data-rank=standing
                .rank>
                {(standing.rank == 1).then(|| view! { <Icon glyph=Glyph::Crown /> })}
                <Avatar person=member.player.clone() /> <bdi>{member.player.name}</bdi> <div>
                    <b>{standing.rank}</b>
                    {counted(wins, "win")}
                </div>
            </li>
        }
    };
    view! {
        <div class="banner win">
            <h2>{move || champions(scene)}</h2>
        </div>
        <ol class="podium" aria-label="Podium">
            {move || leaders.get().into_iter().map(step).collect_view()}
        </ol>
    }
}
