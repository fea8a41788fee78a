//! What is drawn over the map for a moment: marches, dice, gains, losses and blasts.

use leptos::prelude::*;
use parlor_games::conquest::{Owner, Terrain, TerritoryId, dice::Die};

use super::{
    arrangement::{Spot, pinned},
    arrows::{Ground, arrow, legs},
    camera::Camera,
    geography::region_outline,
};
use crate::conquest::{
    Scene,
    battle::Battle,
    flourish::Flourish,
    tokens::{owner_class, shape},
};

/// A mushroom cloud that stands on the origin.
const CLOUD: &str = "M-6 1q4-2 4-10h-5a3.3 3.3 0 0 1 0-6.5 8 7 0 0 1 14 0A3.3 3.3 0 0 1 7-9H2q0 8 4 10z";
/// The part of the way that a failed attack gets.
const REPULSED_AT: f64 = 0.7;
/// From one die to the next.
const DIE_STEP: i32 = 37;

/// Those that colour the ground, and lie under the counters.
#[component]
pub fn Washes(camera: Camera) -> impl IntoView {
    let flourishes = expect_context::<Scene>().feed.flourishes;
    let draw = move |(_, flourish)| match flourish {
        Flourish::Conquest { from, to, loser } => {
            let [[x, y], [to_x, to_y]] = untrack(|| legs(camera, from, to))[0];
            let way = match ((to_x - x).abs() > (to_y - y).abs(), to_x > x, to_y > y) {
                (true, true, _) => "eastward",
                (true, false, _) => "westward",
                (false, _, true) => "southward",
                (false, _, false) => "northward",
            };
            view! { <Ground id=to class=format!("sweep {way} {}", owner_class(loser)) camera /> }.into_any()
        }
        Flourish::Blast(id) => view! { <Ground id class="scorch" camera /> }.into_any(),
        Flourish::Triumph(region) => {
            let map = camera.map.get_value();
            let transform = untrack(|| camera.arrangement.get().transform(map[region].terrain == Terrain::Moon));
            view! { <use_ class="triumph" href=region_outline(&map, region) transform=transform /> }.into_any()
        }
        _ => ().into_any(),
    };
    view! { <For each=move || flourishes.get() key=|shown| *shown children=draw /> }
}

#[component]
pub fn Flourishes(camera: Camera) -> impl IntoView {
    let flourishes = expect_context::<Scene>().feed.flourishes;
    let on =
        move |id: TerritoryId, content: AnyView| view! { <g transform=move || camera.pin(id)>{content}</g> }.into_any();
    let float = |class: &'static str, y: i32, text: String| {
        view! {
            <text class=class x="34" y=y>
                {text}
            </text>
        }
        .into_any()
    };
    let draw = move |(_, flourish)| match flourish {
        Flourish::Gain(id, count) => on(id, float("float", -22, format!("+{count}"))),
        Flourish::Loss(id, count) => on(id, float("float loss", 10, format!("−{count}"))),
        Flourish::March { seat, from, to, arrives } => {
            let (owner, size) = (Owner::Player(seat), untrack(|| camera.lens(camera.is_lunar(to)).size));
            let marcher = |([start, end], rank): ([Spot; 2], &str)| {
                let [across, down] =
                    [0, 1].map(|axis| (end[axis] - start[axis]) * if arrives { 1.0 } else { REPULSED_AT });
                view! {
                    <g
                        class=format!("marcher {rank} {}", if arrives { "" } else { "repulsed" })
                        style=("--march", format!("{}px {}px", across as i32, down as i32))
                    >
                        <path class=owner_class(Some(owner)) d=shape(owner) transform=pinned(start, size * 0.55) />
                    </g>
                }
            };
            let legs = untrack(|| legs(camera, from, to));
            let column = legs.into_iter().flat_map(|leg| ["", "second", "third"].map(|rank| (leg, rank)));
            view! {
                <path class="arrow passing" d=move || arrow(camera, from, to) />
                {column.map(marcher).collect_view()}
            }
            .into_any()
        }
        Flourish::Ping(id) => on(id, view! { <circle class="ping" r="40" /> }.into_any()),
        Flourish::Beacon(id) => on(id, view! { <circle class="ping beacon" r="40" data-beacon=id.key() /> }.into_any()),
        Flourish::Blast(id) => on(
            id,
            view! {
                <g class="blast" data-blast=id.key()>
                    <circle class="shockwave" r="120" />
                    <circle class="fireball" r="50" />
                    <path class="cloud" d=CLOUD />
                </g>
            }
            .into_any(),
        ),
        Flourish::Conquest { .. } | Flourish::Triumph(_) => ().into_any(),
    };
    view! { <For each=move || flourishes.get() key=|shown| *shown children=draw /> }
}

/// The last roll of the latest attack, above the two counters.
#[component]
pub fn Dice(camera: Camera) -> impl IntoView {
    let latest = expect_context::<Scene>().feed.battle;
    let throw = move |Battle { seat, against, from, to, last_dice: [attack, defence], .. }: Battle| {
        let attacker_won = |place: usize| Some(attack.get(place)?.roll > defence.get(place)?.roll);
        let left = -(DIE_STEP * (attack.len() + defence.len()) as i32 - DIE_STEP + DIE_STEP / 2) / 2;
        let attacking = attack.iter().enumerate().map(|(place, &die)| {
            face(die, Some(Owner::Player(seat)), attacker_won(place) == Some(false), left + DIE_STEP * place as i32)
        });
        let defending = defence.iter().enumerate().map(|(place, &die)| {
            face(
                die,
                against,
                attacker_won(place) == Some(true),
                left + DIE_STEP * (attack.len() + place) as i32 + DIE_STEP / 2,
            )
        });
        let transform = move || {
            let ([start, end], size) =
                (legs(camera, from, to).pop().unwrap_or_default(), camera.lens(camera.is_lunar(to)).size);
            let are_close = (start[0] - end[0]).hypot(start[1] - end[1]) < 220.0 * size;
            let [x, y] = if are_close { [start[0].midpoint(end[0]), start[1].min(end[1])] } else { end };
            pinned([x, y - 68.0 * size], size)
        };
        view! {
            <g class="throw" transform=transform data-testid="dice" aria-hidden="true">
                {attacking.chain(defending).collect_view()}
            </g>
        }
    };
    // Keyed, so that each attack gets new elements and its dice tumble afresh.
    let rolled = StoredValue::new(0u32);
    let keyed = move || {
        rolled.update_value(|count| *count += 1);
        latest.get().filter(|battle| battle.rolls > 0).map(|battle| (rolled.get_value(), battle))
    };
    view! { <For each=keyed key=|(count, _)| *count children=move |(_, battle)| throw(battle) /> }
}

fn face(Die { sides, roll }: Die, owner: Option<Owner>, is_beaten: bool, x: i32) -> AnyView {
    const CUBE: &str = "M-10-16h20q6 0 6 6v20q0 6-6 6h-20q-6 0-6-6v-20q0-6 6-6z";
    const OCTAHEDRON: &str = "M0-22 19 0 0 22-19 0z";
    const PIPS: [&str; 6] = [
        "M0 0h.1",
        "M-7 7h.1M7-7h.1",
        "M-8 8h.1M0 0h.1M8-8h.1",
        "M-7-7h.1M7-7h.1M-7 7h.1M7 7h.1",
        "M-8-8h.1M8-8h.1M0 0h.1M-8 8h.1M8 8h.1",
        "M-7-9h.1M7-9h.1M-7 0h.1M7 0h.1M-7 9h.1M7 9h.1",
    ];
    let marks = match PIPS.get(usize::from(roll) - 1).filter(|_| sides == 6) {
        Some(&pips) => view! { <path class="pips" d=pips /> }.into_any(),
        None => view! { <text y="8">{roll}</text> }.into_any(),
    };
    view! {
        <g transform=format!("translate({x} 0)")>
            <g class=format!("thrown {} {}", owner_class(owner), if is_beaten { "beaten" } else { "" })>
                <path d=if sides == 6 { CUBE } else { OCTAHEDRON } />
                {marks}
            </g>
        </g>
    }
    .into_any()
}
