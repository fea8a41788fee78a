use leptos::prelude::*;
use parlor_games::{
    Seat,
    conquest::{Holding, Map, Owner, Sighting, Team, Terrain, TerritoryId},
};

use super::{camera::Camera, looks::Look};
use crate::{
    conquest::{
        Scene,
        cards::{Mark, art},
        details::summary,
        names::territory_name,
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
    let (name, is_landing_site) = (territory_name(&map, id), map[id].is_landing_site);
    let lines = two_lines(lunar_name(&map, id).unwrap_or(&name))
        .map(|(line, y)| {
            view! {
                <tspan x="0" y=y>
                    {shortened(line)}
                </tspan>
            }
        })
        .collect_view();
    let lettering = if name.contains(is_wide) { "name wide" } else { "name" };
    // The teams are fixed for as long as there is a board.
    let teams = StoredValue::new(untrack(|| scene.table(|table| table.teams.clone())));
    let team_of = move |seat: Seat| teams.read_value().get(seat.index()).copied();
    let team = move || if let Some(Owner::Player(seat)) = holding.get().owner { team_of(seat) } else { None };
    let label = move || {
        let sighting =
            if is_fogged.get() { Sighting::Fogged(holding.get().owner) } else { Sighting::Clear(holding.get()) };
        let marked: String = marks.read().iter().map(|mark| format!(" {}", mark.sentence)).collect();
        t!("board-counter", place = name.as_str(), summary = summary(scene, id, sighting)) + marked.as_str()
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
            <text class=lettering>{lines}</text>
            {move || pieces(holding.get(), is_fogged.get(), team())}
            <g class="pins">{move || pins(marks.get())}</g>
        </g>
    }
}

pub const LANDING_PAD: &str = "M-29-17v-12h12M17-29h12v12M29 17v12h-12M-17 29h-12v-12";
const LONGEST_LINE: usize = 11;

const LONGEST_WRITTEN: usize = 14;

/// The Moon is too crowded for "Sea of" on half its names.
fn lunar_name(map: &Map, id: TerritoryId) -> Option<&str> {
    let (_, short) = map[id].name.rsplit_once(" of ").filter(|_| map[id].terrain == Terrain::Moon)?;
    Some(match short {
        _ if !map.is_world() => short,
        "Dew" => t!("board-moon-dew"),
        "Rains" => t!("board-moon-rains"),
        "Storms" => t!("board-moon-storms"),
        "Serenity" => t!("board-moon-serenity"),
        "Crises" => t!("board-moon-crises"),
        "Nectar" => t!("board-moon-nectar"),
        "Clouds" => t!("board-moon-clouds"),
        _ => return None,
    })
}

/// Chinese, Japanese and Korean letters are about twice as wide as others.
fn is_wide(letter: char) -> bool {
    letter >= '\u{2e80}'
}

fn width(text: &str) -> usize {
    text.chars().map(|letter| 1 + usize::from(is_wide(letter))).sum()
}

/// A long name is broken at the gap nearest its middle, or between wide letters if it has none and would not fit.
/// Each line comes with its height.
fn two_lines(name: &str) -> impl Iterator<Item = (&str, i32)> {
    let (whole, off_centre) = (width(name), |at: &usize| (2 * at).abs_diff(name.len() + 2));
    let gaps = name.match_indices([' ', '-', '・']).map(|(at, gap)| at + gap.len()).filter(|_| whole > LONGEST_LINE);
    let joints = name.match_indices(is_wide).map(|(at, _)| at).filter(|_| whole > LONGEST_WRITTEN);
    let middle = gaps.min_by_key(off_centre).or_else(|| joints.min_by_key(off_centre));
    let (first, second) = name.split_at(middle.unwrap_or(name.len()));
    [first.trim_end(), second].into_iter().filter(|line| !line.is_empty()).zip([41, 56])
}

fn shortened(line: &str) -> String {
    if width(line) <= LONGEST_WRITTEN {
        return line.to_owned();
    }
    let starts = line.char_indices().map(|(at, _)| &line[..at]);
    format!("{}…", starts.take_while(|start| width(start) <= LONGEST_WRITTEN - 2).last().unwrap_or_default())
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
