//! What the table has to tell or ask a player.

use leptos::prelude::*;
use parlor_actions::conquest::answer;
use parlor_games::{
    Seat,
    conquest::{Card, Change, Proposal},
};

use super::{
    Scene,
    cards::guarded,
    clocks::clock_in_words,
    short_of_time::{rating_kept, rating_lost},
    tokens::Badge,
    turn_clock::time_until,
};
use crate::{
    room::ActionButton,
    widgets::{duration, isolated, listed, separated},
    words::say,
};

#[component]
pub fn ProposalPrompt() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let proposal = Memo::new(move |_| scene.procedure(|procedure| procedure.proposal.clone()));
    let left = time_until(scene, Memo::new(move |_| proposal.read().as_ref().map(|open| open.expires_at)));
    let reply = move |agree| scene.live.send(|room| answer(room, agree));
    move || {
        let Proposal { by, change, waiting, .. } = proposal.get()?;
        let (you, name) = (scene.you.get(), |&seat: &Seat| isolated(&scene.name(seat)));
        let (yours, player) = (you == Some(by), name(&by));
        let title = match change {
            Change::Rewind { action_index } => {
                let actions = scene.live.version.get_untracked().saturating_sub(action_index + 1);
                t!("log-ask-rewind", yours = yours, player = player, actions = actions)
            }
            Change::Restart { nuke_count } => t!("log-ask-restart", yours = yours, player = player, nukes = nuke_count),
            Change::StandIn { seat } if you == Some(seat) => t!("log-ask-your-seat", yours = yours, player = player),
            Change::StandIn { seat } => t!("log-ask-seat", yours = yours, player = player, owner = name(&seat)),
            Change::Clock { turn_seconds } => {
                t!("log-ask-clock", yours = yours, player = player, clock = clock_in_words(turn_seconds))
            }
            Change::LastYear => t!("log-ask-last-year", yours = yours, player = player),
        };
        let moment = if let Change::Rewind { action_index } = change { Some(action_index) } else { None };
        let cost = match change {
            Change::Rewind { .. } | Change::LastYear => rating_lost(&scene.replay.present.read_untracked().game),
            Change::StandIn { .. } | Change::Clock { .. } => rating_kept(&scene.replay.present.read_untracked().game),
            Change::Restart { .. } => t!("log-no-result"),
        };
        let asked = you.is_some_and(|you| waiting.contains(&you));
        let awaited = t!("log-waiting-for", players = listed(&Vec::from_iter(waiting.iter().map(name))));
        let objection =
            (!asked && you.is_some_and(|seat| seat != by && change == Change::StandIn { seat })).then(|| {
                view! {
                    <ActionButton class="button primary" on_press=move || reply(false)>
                        {t!("log-im-here")}
                    </ActionButton>
                }
            });
        Some(view! {
            <section class="tray urgent flex flex-col gap-1" role="alertdialog" aria-label=t!("log-proposal")>
                <h2 class="font-bold">{title}</h2>
                <p class="text-sm empty:hidden">{cost}</p>
                <p class="flex justify-between gap-2 text-sm text-dim">
                    <span>{awaited}</span>
                    <span class="whitespace-nowrap" role="timer">
                        {move || left.get().map(duration)}
                    </span>
                </p>
                <div class="dock-buttons">
                    {moment
                        .map(|at| {
                            view! {
                                <button type="button" class="button" on:click=move |_| scene.replay.go_to(at)>
                                    {t!("log-show-me")}
                                </button>
                            }
                        })}
                    {yours
                        .then(|| {
                            view! { <ActionButton on_press=move || reply(false)>{t!("log-withdraw")}</ActionButton> }
                        })} {objection}
                    {asked
                        .then(|| {
                            view! {
                                <ActionButton on_press=move || reply(false)>{t!("log-refuse")}</ActionButton>
                                <ActionButton
                                    class="button primary"
                                    on_press=move || {
                                        reply(true);
                                        scene.replay.leave();
                                    }
                                >
                                    {t!("log-agree")}
                                </ActionButton>
                            }
                        })}
                </div>
            </section>
        })
    }
}

/// Says for a moment what changed the course of the game without being a move.
#[component]
pub fn Bulletin() -> impl IntoView {
    let feed = expect_context::<Scene>().feed;
    view! {
        <For each=move || feed.bulletin.get() key=Clone::clone let:line>
            <p class="caption bulletin" role="status" on:animationend=move |_| feed.bulletin.set(None)>
                {line.text}
            </p>
        </For>
    }
}

/// In the replay of a game that is over, what each player was holding.
#[component]
pub fn OpenHands() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let disclosed = Memo::new(move |_| scene.view.read().game.disclosed.clone());
    move || {
        let disclosed = disclosed.get()?;
        let rows = Seat::all(disclosed.hands.len()).zip(&disclosed.hands).filter_map(|(seat, hand)| {
            let card = |card: &Card| match hand.trap(card.id) {
                Some(trap) => {
                    t!("log-secret-trap", card = card.face.kind().wording(), sites = guarded(trap, &scene.map.read()))
                }
                None => say(&card.face.kind().wording()),
            };
            let cells =
                hand.sleeper_cells.iter().map(|cell| t!("log-secret-cell", place = scene.place(cell.territory_id)));
            let bid = disclosed
                .bids
                .iter()
                .filter(|bid| bid.seat == seat)
                .map(|bid| t!("log-secret-bid", energy = bid.amount));
            let held: Vec<_> = bid.chain(hand.cards.iter().map(card)).chain(cells).collect();
            (!held.is_empty()).then(|| {
                view! {
                    <li class="flex gap-1">
                        <Badge seat />
                        <span class="sr-only">{scene.name(seat)}</span>
                        {separated(&held)}
                    </li>
                }
            })
        });
        let rows: Vec<_> = rows.collect();
        (!rows.is_empty()).then(|| {
            view! {
                <ul class="tray text-sm leading-5" aria-label=t!("log-secrets")>
                    {rows}
                </ul>
            }
        })
    }
}
