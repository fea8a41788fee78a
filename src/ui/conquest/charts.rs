//! How a finished game went: each player's course by turn, and their luck.

use leptos::prelude::*;
use parlor_games::{
    Seat,
    conquest::{Luck, Milestone, Owner, Stage, Tally, View},
    room::RoomView,
};

use super::{
    Scene,
    coach::Chances,
    tokens::{Badge, owner_class, shape},
};
use crate::widgets::{self, Segments};

const WIDTH: u32 = 280;
const HEIGHT: u32 = 140;

#[derive(Clone, Copy, PartialEq)]
enum Measure {
    Score,
    Territories,
    Pieces,
    Chance,
}

#[component]
pub fn Charts() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let RoomView { version, game: View { table, .. }, .. } = scene.view.get_untracked();
    let milestones = StoredValue::new(table.milestones.clone());
    let measure = RwSignal::new(Measure::Score);
    let chart = move || {
        let figure: fn(&Tally) -> u32 = match measure.get() {
            Measure::Score => |tally| tally.score,
            Measure::Territories => |tally| tally.territories,
            Measure::Pieces => |tally| tally.pieces,
            Measure::Chance => return view! { <Chances milestones at=version /> }.into_any(),
        };
        let milestones = milestones.get_value();
        let figures = milestones.iter().map(|milestone| milestone.tallies.iter().map(figure).collect());
        line_chart(&milestones, figures.collect(), "")
    };
    let choices = vec![
        (Measure::Score, t!("board-score")),
        (Measure::Territories, t!("board-lands")),
        (Measure::Pieces, t!("board-pieces")),
        (Measure::Chance, t!("board-chances")),
    ];
    let seed =
        if let Stage::Finished(outcome) = &table.stage { outcome.seed.as_str().to_owned() } else { String::new() };
    view! {
        <Segments label=t!("board-chart") choices chosen=measure on_choose=move |chosen| measure.set(chosen) />
        {chart}
        <table class="stats" aria-label=t!("board-luck")>
            <thead>
                <tr>
                    <th scope="col" class="w-[40%]">
                        {t!("board-luck-pairs")}
                    </th>
                    <th scope="col">{t!("board-luck-won")}</th>
                    <th scope="col">{t!("board-luck-expected")}</th>
                    <th scope="col">{t!("board-luck")}</th>
                </tr>
            </thead>
            <tbody>{table.seats().map(|seat| luck_row(scene, seat, table.players[seat].luck)).collect_view()}</tbody>
        </table>
        <p class="break-all text-xs text-dim">
            {t!("board-seed", seed = seed)} <br /> {t!("board-seed-hash", hash = table.seed_hash.unwrap_or_default())}
        </p>
        <a
            href=format!("/api/rooms/{}/export?at={version}", scene.live.room())
            download=format!("conquest-{}.json", scene.live.room())
            class="button"
        >
            {t!("board-download")}
        </a>
    }
}

fn luck_row(scene: Scene, seat: Seat, Luck { contests, won, expected_thousandths }: Luck) -> impl IntoView {
    let expected = (expected_thousandths + 500) / 1000;
    let luck = i64::from(won) - i64::from(expected);
    view! {
        <tr>
            <th scope="row">
                <span class="flex items-center gap-1.5">
                    <Badge seat />
                    <bdi class="truncate">{untrack(|| scene.name(seat))}</bdi>
                </span>
            </th>
            <td class="whitespace-nowrap">{widgets::figures(format!("{won}/{contests}"))}</td>
            <td>{expected}</td>
            <td class="font-bold text-gold">{widgets::figures(format!("{luck:+}"))}</td>
        </tr>
    }
}

/// `figures` are by milestone and then by seat. Each line carries its owner's token, so that colour is not needed.
pub fn line_chart(milestones: &[Milestone], figures: Vec<Vec<u32>>, unit: &str) -> AnyView {
    let top = figures.iter().flatten().max().map_or(10, |most| most.next_multiple_of(10).max(10));
    let x = |turn: usize| turn as u32 * WIDTH / (figures.len().max(2) - 1) as u32;
    let y = |figure: u32| HEIGHT - figure * HEIGHT / top;
    let year_starts = milestones
        .iter()
        .enumerate()
        .filter(|&(turn, milestone)| turn == 0 || milestones[turn - 1].year != milestone.year);
    let year_starts: Vec<_> = year_starts.map(|(turn, milestone)| (turn, milestone.year)).collect();
    let line = |seat: Seat| {
        let points =
            figures.iter().enumerate().map(|(turn, figures)| format!("{},{}", x(turn), y(figures[seat.index()])));
        let token = |turn: usize| {
            let place = format!("translate({} {}) scale(.2)", x(turn), y(figures[turn][seat.index()]));
            view! { <path d=shape(Owner::Player(seat)) transform=place /> }
        };
        let marked = year_starts.iter().map(|&(turn, _)| turn).chain([figures.len() - 1]);
        view! {
            <g class=owner_class(Some(Owner::Player(seat)))>
                <polyline points=Vec::from_iter(points).join(" ") />
                {marked.map(token).collect_view()}
            </g>
        }
    };
    let levels = [0, top / 2, top].map(|level| {
        view! {
            <line x2=WIDTH y1=y(level) y2=y(level) />
            <text x="-8" y=y(level) + 4 text-anchor="end">
                {format!("{level}{unit}")}
            </text>
        }
    });
    let years = year_starts.iter().map(|&(turn, year)| {
        view! {
            <text x=x(turn) y=HEIGHT + 18>
                {t!("board-year", year = year)}
            </text>
        }
    });
    view! {
        <svg
            class="chart"
            direction="ltr"
            viewBox=format!("-38 -10 {} {}", WIDTH + 48, HEIGHT + 32)
            role="img"
            aria-label=t!("board-chart-lines")
        >
            {levels}
            {years.collect_view()}
            {Seat::all(figures.first().map_or(0, Vec::len)).map(line).collect_view()}
        </svg>
    }
    .into_any()
}
