use leptos::prelude::*;
use parlor_games::conquest::{Outcome, Owner, Prestige, Stage, Standing};

use super::{
    Scene,
    cards::deck_class,
    players::per_member,
    tokens::{Badge, commander_glyph, owner_class, team_letter},
};
use crate::{
    room::{KeepTable, NextGame, Tonight},
    widgets::{Avatar, Glyph, Icon, figures, isolated, listed},
};

pub fn verdict(scene: Scene, outcome: &Outcome) -> String {
    let winners: Vec<_> = outcome.winners().collect();
    let names: Vec<_> = winners.iter().map(|&seat| isolated(&scene.name(seat))).collect();
    let team = scene.table(|table| {
        winners.first().and_then(|&first| table.team_of(first)).filter(|_| table.count_sides(outcome.winners()) == 1)
    });
    match winners[..] {
        _ if team.is_some() && scene.you.get().is_some_and(|you| winners.contains(&you)) => {
            t!("board-your-team-wins").to_owned()
        }
        _ if let Some(team) = team => t!("board-team-wins", team = team_letter(team)),
        [winner] if Some(winner) == scene.you.get() => t!("board-you-win").to_owned(),
        [_] => t!("board-player-wins", player = listed(&names)),
        _ => t!("board-shared-win", players = listed(&names)),
    }
}

#[component]
pub fn Standings() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let outcome = Memo::new(move |_| {
        scene.table(|table| if let Stage::Finished(outcome) = &table.stage { Some(outcome.clone()) } else { None })
    });
    let row = move |Standing { seat, rank, score }: Standing, best: u32| {
        let detail = scene.table(|table| match table.board.region_bonus(seat) {
            _ if table.resigned.contains(&seat) => t!("board-resigned").to_owned(),
            _ if table.is_out(seat) => t!("board-knocked-out").to_owned(),
            bonus => {
                let held = table.board.held_by(seat).count();
                let points = match table.counted(seat) {
                    Some(points) => t!("board-banked", points = points),
                    None if bonus > 0 => t!("board-held-regions", held = held, bonus = bonus),
                    None => t!("board-held", held = held),
                };
                format!("{points} · {}", t!("board-energy-left", energy = table.players[seat].energy))
            }
        });
        let team = scene.table(|table| {
            let (team, members) = (table.team_of(seat)?, table.members_with(seat));
            let points = per_member(members.clone().map(|member| table.score(member)).sum(), members.count());
            Some(t!("board-team-each", team = team_letter(team), points = points))
        });
        let prestige: Vec<_> =
            scene.table(|table| table.prestige.iter().copied().filter(|card| card.seat == seat).collect());
        view! {
            <li class=format!("{} {}", owner_class(Some(Owner::Player(seat))), if rank == 1 { "winner" } else { "" })>
                <svg class="bar" viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
                    <rect width=100 * score / best.max(1) height="1" />
                </svg>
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
                    <span class="flex flex-wrap items-center gap-x-1 text-xs text-dim">
                        {team.unwrap_or(detail)} {prestige.into_iter().map(turned_over).collect_view()}
                    </span>
                </span>
                <b class="text-2xl">{score}</b>
            </li>
        }
    };
    move || {
        let outcome = outcome.get().filter(|_| !scene.standings_hidden.get() && scene.tray.read().is_none())?;
        let best = outcome.standings.iter().map(|standing| standing.score).max().unwrap_or(0);
        Some(view! {
            <section class="tray standings" aria-label=t!("board-standings")>
                <ol>{outcome.standings.into_iter().map(|standing| row(standing, best)).collect_view()}</ol>
                <div class="flex flex-col gap-1 pt-1 empty:hidden">
                    <Tonight />
                    <NextGame />
                    <KeepTable />
                </div>
            </section>
        })
    }
}

fn turned_over(Prestige { deck, points, .. }: Prestige) -> impl IntoView {
    let worth = figures(format!("+{points}"));
    let (class, label) = match points {
        0 => ("prestige void", t!("board-prestige-void", deck = deck.wording())),
        _ => ("prestige", t!("board-prestige", deck = deck.wording(), worth = worth.as_str())),
    };
    view! {
        <span class=format!("{class} {}", deck_class(deck)) role="img" aria-label=label>
            <Icon glyph=commander_glyph(deck) />
            {if points == 0 { t!("board-prestige-lost").to_owned() } else { worth }}
        </span>
    }
}
