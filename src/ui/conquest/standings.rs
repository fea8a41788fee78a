use leptos::prelude::*;
use parlor_games::conquest::{Outcome, Prestige, Stage, Standing};

use super::{
    Scene,
    cards::deck_class,
    narration::{isolated, listed},
    tokens::{Badge, commander_glyph},
};
use crate::{
    room::NextGame,
    widgets::{Avatar, Glyph, Icon, IconButton},
};

pub fn verdict(scene: Scene, outcome: &Outcome) -> String {
    let winners: Vec<_> = outcome.winners().collect();
    let names: Vec<_> = winners.iter().map(|&seat| isolated(&scene.name(seat))).collect();
    match winners[..] {
        [winner] if Some(winner) == scene.you.get() => "You win!".to_owned(),
        [_] => format!("{} wins", listed(&names)),
        _ => format!("{} share the win", listed(&names)),
    }
}

#[component]
pub fn Standings() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let outcome = Memo::new(move |_| {
        scene.table(|table| if let Stage::Finished(outcome) = &table.stage { Some(outcome.clone()) } else { None })
    });
    let row = move |Standing { seat, rank, score }: Standing| {
        let detail = scene.table(|table| match table.board.region_bonus(seat) {
            _ if table.resigned.contains(&seat) => "Resigned".to_owned(),
            _ if table.is_out(seat) => "Knocked out".to_owned(),
            bonus => {
                let regions = if bonus > 0 { format!(" + {bonus} for regions") } else { String::new() };
                format!("{} held{regions} · {} energy", table.board.held_by(seat).count(), table.players[seat].energy)
            }
        });
        let prestige: Vec<_> =
            scene.table(|table| table.prestige.iter().copied().filter(|card| card.seat == seat).collect());
        view! {
            <li class="flex items-center gap-2 py-1">
                <span class="flex w-6 justify-center font-bold text-gold">
                    {if rank == 1 {
                        view! {
                            <span role="img" aria-label="1">
                                <Icon glyph=Glyph::Crown />
                            </span>
                        }
                            .into_any()
                    } else {
                        rank.into_any()
                    }}
                </span>
                <Badge seat />
                <Avatar person=scene.roster.read().members[seat].player.clone() />
                <span class="min-w-0 flex-1 leading-tight">
                    <bdi class="block truncate font-bold">{scene.name(seat)}</bdi>
                    <span class="text-xs text-dim">{detail}</span>
                    <span class="flex flex-wrap items-center gap-1 text-xs text-dim">
                        {(!prestige.is_empty()).then_some("Prestige")}
                        {prestige.into_iter().map(turned_over).collect_view()}
                    </span>
                </span>
                <b class="text-2xl">{score}</b>
            </li>
        }
    };
    move || {
        let outcome = outcome.get().filter(|_| !scene.standings_hidden.get())?;
        Some(view! {
            <section class="overlay standings my-auto pt-0" aria-label="Final standings">
                <header class="-mr-3 flex items-center justify-between">
                    <h2 class="text-lg font-black">"Final standings"</h2>
                    <IconButton
                        glyph=Glyph::Close
                        label="See the map"
                        on_press=move || scene.standings_hidden.set(true)
                    />
                </header>
                <ol>{outcome.standings.into_iter().map(row).collect_view()}</ol>
                <div class="flex flex-col pb-1 pt-2 empty:hidden">
                    <NextGame />
                </div>
            </section>
        })
    }
}

fn turned_over(Prestige { deck, points, .. }: Prestige) -> impl IntoView {
    let (class, worth) = match points {
        0 => ("prestige void", format!("0, with no {deck} commander")),
        _ => ("prestige", format!("+{points}")),
    };
    view! {
        <span
            class=format!("{class} {}", deck_class(deck))
            role="img"
            aria-label=format!("Prestige of the {deck} deck: {worth}")
        >
            <Icon glyph=commander_glyph(deck) />
            {if points == 0 { "lost".to_owned() } else { worth.clone() }}
        </span>
    }
}
