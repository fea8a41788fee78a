//! Hints during a game, and each player's chances after it.

use leptos::{prelude::*, task::spawn_local};
use parlor_actions::{
    coach::{advise, win_chances_at},
    conquest::make_move,
};
use parlor_games::{
    Seat,
    conquest::{Force, Milestone, Move, Phase, TerritoryId, View, coach::Advice},
    room::Version,
};

use super::{Scene, bids::places, charts::line_chart, names::territory_name, narration::describe_force, tokens::Badge};
use crate::{
    room::ActionButton,
    widgets::{AsyncTask, Glyph, Icon, IconButton, figures, isolated, listed},
    words::say,
};

const TURNING_POINTS: usize = 3;

#[component]
pub fn HintButton() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let thinking = RwSignal::new(false);
    Effect::watch(move || scene.live.version.get(), move |_, _, _| scene.hint.set(None), false);
    Effect::watch(
        move || scene.tray.read().is_some(),
        move |&is_open, _, _| {
            if is_open {
                scene.hint.set(None)
            }
        },
        false,
    );
    let ask = move |_| {
        let asked_at = scene.live.version.get_untracked();
        thinking.set(true);
        spawn_local(async move {
            let answer = advise(scene.live.room()).await;
            if thinking.try_set(false).is_none() && scene.live.version.get_untracked() == asked_at {
                answer.map_or_else(|problem| scene.live.refusal.set(Some(problem)), |hint| show(scene, hint));
            }
        });
    };
    let offered = move || scene.awaits_you() && scene.view.with(|view| !view.game.procedure.is_rated(&view.game.table));
    view! {
        <Show when=offered>
            <button
                type="button"
                class="icon-button"
                aria-label=t!("hint-label")
                title=t!("hint-label")
                disabled=thinking
                on:click=ask
            >
                <Icon glyph=Glyph::Bulb />
            </button>
        </Show>
    }
}

/// A march is lit as if the player had picked it, and any other place is pointed at.
fn show(scene: Scene, hint: Advice) {
    match hint.chosen {
        Move::AttackTerritory { from_id, to_id, .. } | Move::FortifyTerritory { from_id, to_id, .. } => {
            scene.pick(vec![from_id, to_id])
        }
        _ => scene.placed_on.set(site(&hint.chosen)),
    }
    scene.hint.set(Some(hint));
}

pub fn site(chosen: &Move) -> Option<TerritoryId> {
    match *chosen {
        Move::PlaceUnit { territory_id, .. }
        | Move::PlaceCommander { territory_id, .. }
        | Move::PlaceSpaceBase { territory_id } => Some(territory_id),
        Move::SetTrap { territory_id, .. } => territory_id,
        Move::PlayCard { ref targets, .. } => targets.territory_id.or(targets.territory_ids.first().copied()),
        _ => None,
    }
}

fn advice(view: &View, chosen: &Move) -> String {
    let card = |id| view.hand.card(id).map(|card| say(&card.face.kind().wording())).unwrap_or_default();
    let name = |id| territory_name(view.table.map(), id);
    match *chosen {
        Move::PlaceUnit { territory_id, count, .. } => t!("hint-place", units = count, place = name(territory_id)),
        Move::PlaceCommander { territory_id, commander_type, .. } => {
            t!("hint-hire", commander = commander_type.wording(), place = name(territory_id))
        }
        Move::PlaceSpaceBase { territory_id } => t!("hint-build", place = name(territory_id)),
        Move::SubmitBid { bid_amount, .. } => t!("hint-bid", energy = bid_amount),
        Move::ChoosePlace { place } => match places().get(place as usize).copied() {
            Some(ordinal) => t!("hint-go", ordinal = ordinal),
            None => t!("hint-go-last").to_owned(),
        },
        Move::BuyCards { ref decks } => {
            t!("hint-buy", decks = listed(&Vec::from_iter(decks.iter().map(|deck| say(&deck.wording())))))
        }
        Move::PlayCard { card_id, .. } => match site(chosen) {
            Some(id) => t!("hint-play-on", card = card(card_id), place = name(id)),
            None => t!("hint-play", card = card(card_id)),
        },
        Move::SetTrap { card_id, territory_id, .. } => match territory_id {
            Some(id) => t!("hint-set-on", card = card(card_id), place = name(id)),
            None => t!("hint-set", card = card(card_id)),
        },
        Move::AttackTerritory { from_id, to_id, .. } => t!("hint-attack", to = name(to_id), from = name(from_id)),
        Move::Advance { units, commanders } => t!("hint-advance", force = describe_force(Force { units, commanders })),
        Move::FortifyTerritory { to_id, units, commanders, .. } => {
            t!("hint-move", force = describe_force(Force { units, commanders }), place = name(to_id))
        }
        Move::EndPhase { phase: Phase::Invade } => t!("hint-stop-attacking").to_owned(),
        Move::EndPhase { phase: Phase::Fortify } => t!("hint-end-turn").to_owned(),
        Move::EndPhase { .. } => t!("hint-next-phase").to_owned(),
        _ => t!("hint-auto-place").to_owned(),
    }
}

#[component]
pub fn HintCard() -> impl IntoView {
    let scene = expect_context::<Scene>();
    move || {
        let Advice { chosen, phrase, .. } = scene.hint.get().filter(|_| scene.awaits_you())?;
        let title = advice(&scene.view.read_untracked().game, &chosen);
        let reason = say(&phrase);
        Some(view! {
            <section class="tray urgent flex items-center gap-1 pe-0" role="status" aria-label=t!("hint-label")>
                <div class="min-w-0 flex-1 leading-tight">
                    <h2 class="font-bold">{title}</h2>
                    <p class="text-sm text-dim">{reason}</p>
                </div>
                <ActionButton
                    class="button primary shrink-0"
                    on_press=move || scene.live.send(|room| make_move(room, chosen.clone()))
                >
                    {t!("hint-do-it")}
                </ActionButton>
                <IconButton glyph=Glyph::Close label=t!("hint-close") on_press=move || scene.hint.set(None) />
            </section>
        })
    }
}

#[component]
pub fn Chances(milestones: StoredValue<Vec<Milestone>>, at: Version) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let (task, chances) = (AsyncTask::default(), RwSignal::new(None));
    Effect::new(move || task.run(win_chances_at(scene.live.room(), at), move |figures| chances.set(Some(figures))));
    let point = move |(turn, seat, before, after): (usize, Seat, u32, u32)| {
        let Milestone { action_index, year, seat: mover, .. } = milestones.read_value()[turn].clone();
        let watch = move |_| {
            scene.charts_open.set(false);
            scene.replay.play_from(action_index);
        };
        let name = |seat| isolated(&scene.name(seat));
        let [before, after] = [before, after].map(|chance| figures(format!("{chance}%")));
        let (mover, player) = (mover.map(name).unwrap_or_default(), name(seat));
        let text =
            t!("hint-turning-point", year = year, mover = mover, player = player, before = before, after = after);
        view! {
            <li>
                <button type="button" class="button w-full justify-between text-start text-sm" on:click=watch>
                    <Badge seat />
                    <span class="flex-1">{text}</span>
                    <Icon glyph=Glyph::Play />
                </button>
            </li>
        }
    };
    let content = move || {
        let figures: Vec<Vec<u32>> =
            chances.get().filter(|figures: &Vec<_>| figures.len() == milestones.read_value().len())?;
        let points = turning_points(&figures).into_iter().map(point).collect_view();
        Some(view! {
            {line_chart(&milestones.read_value(), figures, "%")}
            <ul class="flex flex-col gap-1" aria-label=t!("hint-turning-points")>
                {points}
            </ul>
        })
    };
    view! {
        {content}
        {task.alert()}
    }
}

/// The turns in which someone's chance rose most, in the order played: the turn, who, from what and to what.
fn turning_points(figures: &[Vec<u32>]) -> Vec<(usize, Seat, u32, u32)> {
    let rise = |&(_, _, before, after): &(usize, Seat, u32, u32)| i64::from(after) - i64::from(before);
    let greatest = |(turn, pair): (usize, &[Vec<u32>])| {
        Seat::all(pair[0].len()).map(|seat| (turn, seat, pair[0][seat], pair[1][seat])).max_by_key(rise)
    };
    let mut points: Vec<_> =
        figures.windows(2).enumerate().filter_map(greatest).filter(|point| rise(point) > 0).collect();
    points.sort_by_key(|point| -rise(point));
    points.truncate(TURNING_POINTS);
    points.sort_by_key(|&(turn, ..)| turn);
    points
}
