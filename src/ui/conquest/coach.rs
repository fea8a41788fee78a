//! Hints during a game, and each player's chances after it.

use leptos::{prelude::*, task::spawn_local};
use parlor_actions::{
    coach::{hint, win_chances_at},
    conquest::make_move,
};
use parlor_games::{
    Seat,
    conquest::{Force, Milestone, Move, Phase, TerritoryId, View, coach::Hint},
    room::Version,
};

use super::{
    Scene,
    bids::PLACES,
    charts::line_chart,
    narration::{describe_force, isolated, listed},
    tokens::Badge,
};
use crate::{
    room::ActionButton,
    widgets::{AsyncTask, Glyph, Icon, IconButton, counted},
};

const TURNING_POINTS: usize = 3;

#[component]
pub fn HintButton() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let thinking = RwSignal::new(false);
    Effect::watch(move || scene.live.version.get(), move |_, _, _| scene.hint.set(None), false);
    let ask = move |_| {
        let asked_at = scene.live.version.get_untracked();
        thinking.set(true);
        spawn_local(async move {
            let answer = hint(scene.live.room()).await;
            if thinking.try_set(false).is_none() && scene.live.version.get_untracked() == asked_at {
                answer.map_or_else(|problem| scene.live.refusal.set(Some(problem)), |hint| show(scene, hint));
            }
        });
    };
    let offered = move || scene.awaits_you() && scene.view.with(|view| !view.game.procedure.is_rated(&view.game.table));
    view! {
        <Show when=offered>
            <button type="button" class="icon-button" aria-label="Hint" title="Hint" disabled=thinking on:click=ask>
                <Icon glyph=Glyph::Bulb />
            </button>
        </Show>
    }
}

/// A march is lit as if the player had picked it, and any other place is pointed at.
fn show(scene: Scene, hint: Hint) {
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
    let card = |id| view.hand.card(id).map(|card| card.face.kind().to_string()).unwrap_or_default();
    let map = view.table.map();
    let on_site = site(chosen).map(|id| format!(" on {}", map[id])).unwrap_or_default();
    match *chosen {
        Move::PlaceUnit { count, .. } => format!("Place {}{on_site}", counted(count, "unit")),
        Move::PlaceCommander { commander_type, .. } => format!("Put a {commander_type} commander{on_site}"),
        Move::PlaceSpaceBase { .. } => format!("Build a base{on_site}"),
        Move::SubmitBid { bid_amount, .. } => format!("Bid {bid_amount}"),
        Move::ChoosePlace { place } => format!("Go {}", PLACES.get(place as usize).unwrap_or(&"last")),
        Move::BuyCards { ref decks } => {
            format!("Buy cards: {}", listed(&Vec::from_iter(decks.iter().map(ToString::to_string))))
        }
        Move::PlayCard { card_id, .. } => format!("Play {}{on_site}", card(card_id)),
        Move::SetTrap { card_id, .. } => format!("Set {}{on_site}", card(card_id)),
        Move::AttackTerritory { from_id, to_id, .. } => format!("Attack {} from {}", map[to_id], map[from_id]),
        Move::Advance { units, commanders } => format!("Advance {}", describe_force(Force { units, commanders })),
        Move::FortifyTerritory { to_id, units, commanders, .. } => {
            format!("Move {} to {}", describe_force(Force { units, commanders }), map[to_id])
        }
        Move::EndPhase { phase: Phase::Invade } => "Stop attacking".to_owned(),
        Move::EndPhase { phase: Phase::Fortify } => "End your turn".to_owned(),
        Move::EndPhase { .. } => "Go on to the next phase".to_owned(),
        _ => "Auto-place".to_owned(),
    }
}

#[component]
pub fn HintCard() -> impl IntoView {
    let scene = expect_context::<Scene>();
    move || {
        let Hint { chosen, reason } = scene.hint.get().filter(|_| scene.awaits_you())?;
        let title = advice(&scene.view.read_untracked().game, &chosen);
        Some(view! {
            <section class="tray urgent flex items-center gap-1 pr-0" role="status" aria-label="Hint">
                <div class="min-w-0 flex-1 leading-tight">
                    <h2 class="font-bold">{title}</h2>
                    <p class="text-sm text-dim">{reason}</p>
                </div>
                <ActionButton
                    class="button primary shrink-0"
                    on_press=move || scene.live.send(|room| make_move(room, chosen.clone()))
                >
                    "Do it"
                </ActionButton>
                <IconButton glyph=Glyph::Close label="Close the hint" on_press=move || scene.hint.set(None) />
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
        let text = format!(
            "Year {year}, {}’s turn: {} from {before}% to {after}%",
            mover.map(name).unwrap_or_default(),
            name(seat)
        );
        view! {
            <li>
                <button type="button" class="button w-full justify-between text-left text-sm" on:click=watch>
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
            <ul class="flex flex-col gap-1" aria-label="Turning points">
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
