//! How everyone is doing.

use leptos::prelude::*;
use parlor_games::{
    Level, Seat,
    conquest::{Commander, Owner, Table},
};

use super::{
    Scene,
    cards::deck_class,
    names::region_name,
    tokens::{Badge, commander_glyph, commander_title, owner_class, team_letter},
};
use crate::{
    room::PresenceDot,
    widgets::{Avatar, Glyph, Icon, called, figures, isolated},
};

/// This year's turn order, and then those who were out before it began.
fn in_order(table: &Table) -> Vec<Seat> {
    table.turn_order.iter().copied().chain(table.seats().filter(|seat| !table.turn_order.contains(seat))).collect()
}

fn known(figure: Option<impl ToString>) -> String {
    figure.map_or_else(|| "?".to_owned(), |figure| figure.to_string())
}

/// With the Prestige that only the viewer knows of.
fn score(scene: Scene, seat: Seat) -> Option<u32> {
    scene.table(|table| table.shows_lands_of(seat).then(|| table.score(seat))).map(|score| score + scene.prestige(seat))
}

/// Without a fraction, if it has none.
pub fn per_member(points: u32, members: usize) -> String {
    let tenths = (10 * points + members as u32 / 2) / members.max(1) as u32;
    match (tenths / 10, tenths % 10) {
        (whole, 0) => whole.to_string(),
        (whole, tenth) => format!("{whole}{}{tenth}", t!("decimal-mark")),
    }
}

/// Each side's score, in turn order.
#[component]
pub fn ScoreStrip() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let chip = move |seat: Seat| {
        let (members, team) =
            untrack(|| scene.table(|table| (Vec::from_iter(table.members_with(seat)), table.team_of(seat))));
        let badges = members.iter().map(|&seat| view! { <Badge seat /> }).collect_view();
        let members = StoredValue::new(members);
        let class = move || {
            let members = members.read_value();
            let (state, mover) =
                scene.table(|table| match table.awaited().into_iter().find(|seat| members.contains(seat)) {
                    _ if members.iter().all(|&member| table.is_out(member)) => ("out", seat),
                    Some(mover) => ("awaited", mover),
                    None if members.iter().all(|&member| table.counted(member).is_some()) => ("counted", seat),
                    None => ("", seat),
                });
            let yours = if scene.you.get().is_some_and(|you| members.contains(&you)) { "yours" } else { "" };
            format!("score {} {state} {yours} {}", owner_class(Some(Owner::Player(mover))), team.map_or("", |_| "team"))
        };
        let points = move || {
            let total: Option<u32> = members.read_value().iter().map(|&member| score(scene, member)).sum();
            known(total.map(|total| per_member(total, members.read_value().len())))
        };
        view! {
            <span class=class data-you=t!("board-you")>
                {badges}
                <b>{points}</b>
                <bdi class="with-room">
                    {move || {
                        team.map_or_else(|| scene.name(seat), |team| t!("board-team-named", team = team_letter(team)))
                    }}
                </bdi>
                {team.is_none().then(|| view! { <PresenceDot seat /> })}
            </span>
        }
    };
    let sides = move || {
        scene.table(|table| {
            Vec::from_iter(in_order(table).into_iter().filter(|&seat| table.members_with(seat).next() == Some(seat)))
        })
    };
    view! { <For each=sides key=|seat| *seat children=chip /> }
}

#[component]
pub fn Stats() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let rows = move |seat: Seat| {
        let person = Memo::new(move |_| scene.live.roster.read().members[seat].player.clone());
        let role = Memo::new(move |_| {
            scene.view.with(|view| match view.roster.members[seat].bot {
                Some(Level::Easy) => Some(t!("board-bot-easy")),
                Some(Level::Medium) => Some(t!("board-bot-medium")),
                Some(Level::Hard) => Some(t!("board-bot-hard")),
                Some(Level::Expert) => Some(t!("board-bot-expert")),
                None if view.game.table.resigned.contains(&seat) => Some(t!("board-tag-resigned")),
                None => view.game.procedure.stand_in(seat).map(|_| t!("board-tag-stand-in")),
            })
        });
        let figure = move |is_shown: fn(&Table, Seat) -> bool, of: fn(&Table, Seat) -> u32| {
            view! { <td>{move || known(scene.table(|table| is_shown(table, seat).then(|| of(table, seat))))}</td> }
        };
        let is_clear = |table: &Table, seat: Seat| !table.players[seat].fogged;
        let team = untrack(|| scene.table(|table| table.team_of(seat)));
        let assets = Memo::new(move |_| {
            scene.table(|table| {
                let regions: Vec<_> =
                    table.map().regions().filter(|&region| table.board.ruler_of(region) == Some(seat)).collect();
                (table.is_out(seat), table.board.commanders_of(seat), table.board.bases_of(seat).count(), regions)
            })
        });
        let cards = Memo::new(move |_| scene.table(|table| table.players[seat].cards));
        let traps = Memo::new(move |_| scene.table(|table| table.players[seat].traps));
        let traps = move || {
            (traps.get() > 0).then(|| view! { <span class="tag">{t!("board-traps", count = traps.get())}</span> })
        };
        let prestige = Memo::new(move |_| scene.prestige(seat));
        let prestige = move || {
            let points = prestige.get();
            (points > 0).then(|| view! { <span class="tag">{t!("board-prestige-hidden", points = points)}</span> })
        };
        let backs = move || {
            let back = |(deck, count): (Commander, u32)| {
                let label = t!("board-cards", count = count, deck = deck.wording());
                view! {
                    <span
                        class=format!("card-back {}", deck_class(deck))
                        role="img"
                        title=label.clone()
                        aria-label=label
                    >
                        <Icon glyph=commander_glyph(deck) />
                        {count}
                    </span>
                }
            };
            cards.get().iter().map(back).collect_view()
        };
        let holdings = move || {
            let (out, commanders, bases, regions) = assets.get();
            let commanders =
                commanders.iter().map(|commander| (commander_glyph(commander), commander_title(commander)));
            let icons = commanders.chain(std::iter::repeat_n((Glyph::Base, t!("board-base")), bases));
            view! {
                {out.then_some(t!("board-out"))}
                {icons
                    .map(|(glyph, title)| {
                        view! {
                            <span role="img" title=title aria-label=title>
                                <Icon glyph />
                            </span>
                        }
                    })
                    .collect_view()}
                {regions
                    .into_iter()
                    .map(|region| {
                        let map = scene.map.read();
                        let bonus = figures(format!("+{}", map[region].bonus));
                        let label = format!("{} {bonus}", isolated(&region_name(&map, region)));
                        view! { <span class="tag">{label}</span> }
                    })
                    .collect_view()}
            }
        };
        view! {
            <tbody>
                <tr>
                    <th scope="row">
                        <span class="flex items-center gap-1.5">
                            <Badge seat />
                            {team
                                .map(|team| {
                                    view! {
                                        <span class="tag" title=t!("board-team")>
                                            {team_letter(team)}
                                        </span>
                                    }
                                })}
                            <bdi class="truncate">{move || called(&person.get().name)}</bdi>
                            <PresenceDot seat />
                        </span>
                    </th>
                    {figure(is_clear, |table, seat| table.players[seat].energy)}
                    {figure(
                        Table::shows_lands_of,
                        |table, seat| if table.is_out(seat) { 0 } else { table.board.income(seat) },
                    )}
                    {figure(Table::shows_lands_of, |table, seat| table.board.held_by(seat).count() as u32)}
                    {figure(is_clear, |table, seat| table.board.pieces_of(seat))}
                    <td>{move || known(score(scene, seat))}</td>
                </tr>
                <tr>
                    <td colspan="6">
                        <span class="flex flex-wrap items-center gap-1 text-xs text-dim">
                            {move || view! { <Avatar person=person.get() /> }}
                            {move || person.read().you.then(|| view! { <span class="tag">{t!("board-you")}</span> })}
                            {move || {
                                role.get()
                                    .map(|role| {
                                        view! {
                                            <span class="tag">
                                                <Icon glyph=Glyph::Bot />
                                                {role}
                                            </span>
                                        }
                                    })
                            }} {holdings} {backs} {traps} {prestige}
                        </span>
                    </td>
                </tr>
            </tbody>
        }
    };
    let headings = [t!("board-energy"), t!("board-income"), t!("board-lands"), t!("board-pieces"), t!("board-score")]
        .map(|heading| view! { <th scope="col">{heading}</th> });
    view! {
        <table class="stats">
            <thead>
                <tr>
                    <th scope="col">{t!("board-turn-order")}</th>
                    {headings}
                </tr>
            </thead>
            <For each=move || scene.table(in_order) key=|seat| *seat children=rows />
        </table>
    }
}
