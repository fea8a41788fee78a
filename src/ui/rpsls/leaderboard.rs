use leptos::prelude::*;
use parlor_actions::room::remove_player;
use parlor_games::{
    Seat,
    room::{Member, Person},
    rpsls::Standing,
};

use super::Scene;
use crate::widgets::{Avatar, Glyph, IconButton};

const LEADERS: usize = 10;

#[derive(Clone, PartialEq)]
pub struct Line {
    pub standing: Standing,
    pub member: Member<Person>,
    pub wins: u32,
    pub losses: u32,
    pub away: bool,
}

/// The first `count` lines and, wherever it is, the viewer's own.
pub fn lines(scene: Scene, count: usize, own: Option<Seat>) -> Vec<Line> {
    scene.room(|room| {
        let table = &room.game.table;
        let shown = table.leaderboard(&room.roster).into_iter().enumerate();
        let shown = shown.filter(|(position, standing)| *position < count || Some(standing.seat) == own);
        let line = |(_, standing): (usize, Standing)| {
            let (member, player) = (room.roster.members[standing.seat].clone(), table.players[standing.seat]);
            Line { standing, member, wins: player.wins, losses: player.losses, away: player.away }
        };
        shown.map(line).collect()
    })
}

#[component]
pub fn Leaderboard() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let live = scene.live;
    let (expanded, to_remove) = (RwSignal::new(false), RwSignal::new(None));
    let own = move || scene.you.get();
    let shown = Memo::new(move |_| lines(scene, if expanded.get() { usize::MAX } else { LEADERS }, own()));
    let total = Memo::new(move |_| scene.room(|room| room.game.table.leaderboard(&room.roster).len()));
    let hosting = Memo::new(move |_| live.roster.read().you_host());
    let row = move |Line { standing: Standing { seat, rank }, member, wins, losses, away }| {
        let is_own = own() == Some(seat);
        let notes = [
            (is_own, "you"),
            (member.bot.is_some(), "bot"),
            (member.left, "left"),
            (away && !member.left, "away"),
            (to_remove.get() == Some(seat), "remove?"),
        ];
        // It erases a record, so it takes a second tap.
        let asked = to_remove.get() == Some(seat);
        let (glyph, verb) = if asked { (Glyph::Check, "Really remove") } else { (Glyph::Close, "Remove") };
        let label = format!("{verb} {}", member.player.name);
        let remove = move || {
            to_remove.set((!asked).then_some(seat));
            if asked {
                live.send(|room| remove_player(room, seat));
            }
        };
        let removal = (hosting.get() && !is_own).then(|| view! { <IconButton glyph label on_press=remove /> });
        view! {
            <tr class:own=is_own class:doomed=asked class:absent=away || member.left>
                <td>{rank}</td>
                <th scope="row">
                    <div>
                        <Avatar person=member.player.clone() />
                        <bdi class="truncate">{member.player.name}</bdi>
                        {notes.map(|(applies, note)| applies.then(|| view! { <span class="tag">{note}</span> }))}
                    </div>
                </th>
                <td class="font-black">{wins}</td>
                <td>{losses}</td>
                {hosting.get().then(|| view! { <td>{removal}</td> })}
            </tr>
        }
    };
    let more = move || match (total.get() > LEADERS, !live.is_big_screen()) {
        (true, true) => view! {
            <button type="button" class="button quiet w-full" on:click=move |_| expanded.set(!expanded.get_untracked())>
                {move || {
                    if expanded.get() { "Show the leaders".to_owned() } else { format!("Show all {}", total.get()) }
                }}
            </button>
        }
        .into_any(),
        (true, false) => {
            view! { <p class="text-center text-dim">{format!("{} players in all", total.get())}</p> }.into_any()
        }
        _ => ().into_any(),
    };
    view! {
        <section class="card leaderboard" class:hidden=move || total.get() == 0>
            <table aria-label="Leaderboard">
                <thead class="label">
                    <tr>
                        <th scope="col">"#"</th>
                        <th scope="col">"Player"</th>
                        <th scope="col">"Won"</th>
                        <th scope="col">"Lost"</th>
                        {move || hosting.get().then(|| view! { <td /> })}
                    </tr>
                </thead>
                <tbody>{move || shown.get().into_iter().map(row).collect_view()}</tbody>
            </table>
            {more}
        </section>
    }
}
