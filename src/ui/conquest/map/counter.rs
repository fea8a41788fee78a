use leptos::prelude::*;
use parlor_games::{
    Seat,
    conquest::{Holding, Owner, Sighting, Team},
};

use super::{camera::Camera, looks::Look};
use crate::{
    conquest::{
        Scene,
        cards::{Mark, art},
        details::summary,
        tokens::{commander_glyph, owner_class, shape, team_letter},
    },
    widgets::Glyph,
};

/// A territory's name and what stands in it. It is also the territory's button.
#[component]
pub fn Counter(look: Look, camera: Camera) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let Look { id, holding, is_fogged, marks, is_lit, .. } = look;
    let map = camera.map.get_value();
    let (name, is_landing_site) = (map[id].name.clone(), map[id].is_landing_site);
    // The Moon is too crowded for "Sea of" on half its names.
    let written = name.rsplit(" of ").next().filter(|_| camera.is_lunar(id)).unwrap_or(&name);
    let lines = two_lines(written)
        .map(|(line, y)| {
            view! {
                <tspan x="0" y=y>
                    {shortened(line)}
                </tspan>
            }
        })
        .collect_view();
    // The teams are fixed for as long as there is a board.
    let teams = StoredValue::new(untrack(|| scene.table(|table| table.teams.clone())));
    let team_of = move |seat: Seat| teams.read_value().get(seat.index()).copied();
    let team = move || if let Some(Owner::Player(seat)) = holding.get().owner { team_of(seat) } else { None };
    let label = move || {
        let sighting =
            if is_fogged.get() { Sighting::Fogged(holding.get().owner) } else { Sighting::Clear(holding.get()) };
        let marked: String = marks.read().iter().map(|mark| format!(" {}", mark.sentence)).collect();
        format!("{name}. {}{marked}", summary(scene, id, sighting))
    };
    let class = move || {
        let owner = holding.get().owner;
        let states = [
            (owner.is_none() && !holding.get().nuked, " vacant"),
            (is_fogged.get(), " fogged"),
            (team().is_some_and(|team| scene.you.get().map_or(Some(0), team_of) == Some(team)), " allied"),
        ];
        format!(
            "counter {}{}",
            owner_class(owner),
            String::from_iter(states.map(|(holds, class)| if holds { class } else { "" }))
        )
    };
    view! {
        <g
            class=class
            transform=move || camera.pin(id)
            role="button"
            tabindex="0"
            aria-label=label
            data-territory=id.key()
            data-lit=move || is_lit.get().then_some("")
        >
            <circle class="reach" r="31" />
            {is_landing_site.then(|| view! { <path class="landing-site" d=LANDING_PAD /> })}
            <text class="name">{lines}</text>
            {move || pieces(holding.get(), is_fogged.get(), team())}
            <g class="pins">{move || pins(marks.get())}</g>
        </g>
    }
}

pub const LANDING_PAD: &str = "M-29-17v-12h12M17-29h12v12M29 17v12h-12M-17 29h-12v-12";
const LONGEST_LINE: usize = 11;

const LONGEST_WRITTEN: usize = 14;

/// A long name is broken after the space or hyphen nearest its middle. Each line comes with its height.
fn two_lines(name: &str) -> impl Iterator<Item = (&str, i32)> {
    let breaks = name.match_indices([' ', '-']).map(|(at, _)| at + 1).filter(|_| name.chars().count() > LONGEST_LINE);
    let (first, second) =
        name.split_at(breaks.min_by_key(|&at| (2 * at).abs_diff(name.len() + 2)).unwrap_or(name.len()));
    [first.trim_end(), second].into_iter().filter(|line| !line.is_empty()).zip([41, 56])
}

fn shortened(line: &str) -> String {
    match line.chars().count() {
        ..=LONGEST_WRITTEN => line.to_owned(),
        _ => line.chars().take(LONGEST_WRITTEN - 2).chain(['…']).collect(),
    }
}

/// Little cards, fanned out to the left of the token.
fn pins(marks: Vec<Mark>) -> impl IntoView {
    let pin = |(mark, place): (Mark, i32)| {
        view! {
            <g
                class=if mark.secret { "pin secret" } else { "pin" }
                transform=format!("translate({} 0) scale(.75)", -35 - 15 * place)
            >
                <rect x="-14" y="-17" width="28" height="34" rx="5" />
                <path d=art(mark.kind) transform="scale(.9) translate(-12 -12)" />
            </g>
        }
    };
    marks.into_iter().zip(0..).map(pin).collect_view()
}

fn pieces(holding: Holding, is_fogged: bool, team: Option<Team>) -> AnyView {
    let Some(owner) = holding.owner else {
        return holding
            .nuked
            .then(|| view! { <path class="fallout" d=Glyph::Atom.path() transform="scale(1.6) translate(-12 -12)" /> })
            .into_any();
    };
    let glyphs: Vec<_> =
        holding.commanders.iter().map(commander_glyph).chain(holding.space_base.then_some(Glyph::Base)).collect();
    let left = -13 * (glyphs.len() as i32 - 1);
    let emblems = glyphs.into_iter().zip(0..).map(|(glyph, place)| {
        view! {
            <g
                class=if glyph == Glyph::Base { "emblem base" } else { "emblem" }
                transform=format!("translate({} -31)", left + 26 * place)
            >
                <circle r="13.5" />
                <path d=glyph.path() transform="scale(.8) translate(-12 -12)" />
            </g>
        }
    });
    view! {
        <path class="token" d=shape(owner) />
        <text class="count" y="8.5">
            {if is_fogged { "?".to_owned() } else { holding.pieces().to_string() }}
        </text>
        {team
            .map(|team| {
                view! {
                    <text class="team-mark detail" x="25" y="22">
                        {team_letter(team)}
                    </text>
                }
            })}
        {emblems.collect_view()}
    }
    .into_any()
}
