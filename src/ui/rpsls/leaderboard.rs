use leptos::prelude::*;
use parlor_actions::room::remove_player;
use parlor_games::{
    Seat,
    room::{Person, RoomView},
    rpsls::{Fate, Phase, Rpsls, Standing},
};

use super::Scene;
use crate::{
    widgets::{Avatar, Confirm, Glyph, IconButton, called, figures, isolated},
    words::text,
};

const LEADERS: usize = 10;
/// As in the stylesheet.
const LONGEST_SLIDE: i32 = 4;

#[derive(Clone, PartialEq)]
pub struct Line {
    pub seat: Seat,
    /// None for someone who came after the match had finished.
    pub rank: Option<u32>,
    pub wins: u32,
    /// Losses or, in a knockout, right calls.
    pub other: u32,
    /// The lines gone up in the round just played.
    pub climb: i32,
}

/// A finished match stays as it was won.
fn lines(RoomView { roster, game, .. }: &RoomView<Rpsls>) -> Vec<Line> {
    let table = &game.table;
    let other = |losses, right_calls| if table.bracket.is_some() { right_calls } else { losses };
    let placings = table.podium.iter().flat_map(|podium| &podium.placings);
    let placed = placings.map(|one| Line {
        seat: one.seat,
        rank: Some(one.rank),
        wins: one.wins,
        other: other(one.losses, one.right_calls),
        climb: 0,
    });
    let is_unplaced = |one: &Standing| table.podium.as_ref().is_none_or(|podium| podium.placing_of(one.seat).is_none());
    let rest = table.leaderboard(roster).into_iter().filter(is_unplaced).map(|Standing { seat, rank }| {
        let (player, rank) = (table.players[seat], table.podium.is_none().then_some(rank));
        Line { seat, rank, wins: player.wins, other: other(player.losses, table.entrant(seat).right_calls), climb: 0 }
    });
    placed.chain(rest).collect()
}

/// Every line, and during the results how far it has moved.
pub fn standings(scene: Scene) -> Memo<Vec<Line>> {
    let now = Memo::new(move |_| scene.room(lines));
    let places_before = Memo::new(move |kept: Option<&Vec<Option<i32>>>| {
        kept.filter(|_| scene.phase.get() == Phase::Results).cloned().unwrap_or_else(|| {
            scene.phase.track();
            let mut places = vec![None; scene.live.roster.read().members.len()];
            for (line, place) in now.read().iter().zip(0..) {
                places.get_mut(line.seat.index()).into_iter().for_each(|slot| *slot = Some(place));
            }
            places
        })
    });
    Memo::new(move |_| {
        let before = places_before.read();
        let climb = |seat: Seat, place: i32| before.get(seat.index()).copied().flatten().map_or(0, |was| was - place);
        now.get().into_iter().zip(0..).map(|(line, place)| Line { climb: climb(line.seat, place), ..line }).collect()
    })
}

/// "▲2"
pub fn arrow(climb: i32) -> Option<impl IntoView> {
    let (class, sign) = if climb > 0 { ("climb up", '▲') } else { ("climb", '▼') };
    (climb != 0).then(|| {
        view! {
            <span class=class aria-hidden="true">
                {figures(format!("{sign}{}", climb.abs()))}
            </span>
        }
    })
}

#[derive(Clone, PartialEq)]
struct Row {
    line: Line,
    person: Person,
    notes: Vec<&'static str>,
    is_absent: bool,
}

fn row_of(line: &Line, RoomView { roster, game, .. }: &RoomView<Rpsls>) -> Option<Row> {
    let (seat, table) = (line.seat, &game.table);
    let (member, away) = (roster.members.get(seat.index())?, table.players.get(seat.index())?.away);
    let is_out = table.podium.is_none() && table.bracket.is_some() && table.entrant(seat).fate < Fate::In;
    let notes = [
        (member.player.you, key!("scores-tag-you")),
        (roster.host == Some(seat), key!("scores-tag-host")),
        (member.bot.is_some(), key!("scores-tag-bot")),
        (member.left, key!("scores-tag-left")),
        (away && !member.left, key!("scores-tag-away")),
        (is_out && !member.left, key!("scores-tag-out")),
    ];
    let notes = notes.into_iter().filter(|&(applies, _)| applies).map(|(_, note)| text(note)).collect();
    Some(Row { line: line.clone(), person: member.player.clone(), notes, is_absent: away || member.left || is_out })
}

#[component]
pub fn Leaderboard(standings: Memo<Vec<Line>>) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let live = scene.live;
    let (expanded, asking, to_remove) = (RwSignal::new(false), RwSignal::new(false), RwSignal::new(Seat(0)));
    let rows = Memo::new(move |_| {
        let (count, own, all) = (if expanded.get() { usize::MAX } else { LEADERS }, scene.you.get(), standings.read());
        let shown = all.iter().enumerate().filter(|(place, line)| *place < count || Some(line.seat) == own);
        scene.room(|room| Vec::from_iter(shown.filter_map(|(_, line)| row_of(line, room))))
    });
    let total = Memo::new(move |_| standings.read().len());
    let hosting = Memo::new(move |_| live.roster.read().you_host());
    let row = move |Row { line: Line { seat, rank, wins, other, climb }, person, notes, is_absent }| {
        let (is_own, label) = (person.you, t!("scores-remove", player = person.name.as_str()));
        let ask = move || {
            to_remove.set(seat);
            asking.set(true);
        };
        let removal = move || {
            hosting.get().then(|| view! { <td>{(!is_own).then(|| view! { <IconButton glyph=Glyph::Close label=label.clone() on_press=ask /> })}</td> })
        };
        view! {
            <tr
                class:own=is_own
                class:absent=is_absent
                data-climb=(climb != 0).then(|| climb.clamp(-LONGEST_SLIDE, LONGEST_SLIDE))
            >
                <td>{rank.map_or("–".to_owned(), |rank| rank.to_string())}</td>
                <th scope="row">
                    <div>
                        <Avatar person=person.clone() />
                        <bdi class="truncate">{called(&person.name)}</bdi>
                        {notes.into_iter().map(|note| view! { <span class="tag">{note}</span> }).collect_view()}
                        {arrow(climb)}
                    </div>
                </th>
                <td class="font-black">{wins}</td>
                <td>{other}</td>
                {removal}
            </tr>
        }
    };
    // A line that changes is a new element, which starts its slide.
    let key = |Row { line, person, notes, .. }: &Row| {
        (
            line.seat.0,
            line.rank,
            line.wins,
            line.other,
            line.climb,
            person.name.clone(),
            person.avatar.clone(),
            notes.clone(),
        )
    };
    let more = move || match (total.get() > LEADERS, !live.is_big_screen()) {
        (true, true) => view! {
            <button type="button" class="button quiet w-full" on:click=move |_| expanded.set(!expanded.get_untracked())>
                {move || {
                    if expanded.get() {
                        t!("scores-show-leaders").to_owned()
                    } else {
                        t!("scores-show-all", count = total.get())
                    }
                }}
            </button>
        }
        .into_any(),
        (true, false) => {
            view! { <p class="text-center text-dim">{t!("scores-total", count = total.get())}</p> }.into_any()
        }
        _ => ().into_any(),
    };
    let consequence =
        Signal::derive(move || t!("scores-remove-detail", player = isolated(live.roster.read().name(to_remove.get()))));
    view! {
        <section class="card leaderboard" class:hidden=move || total.get() == 0>
            <table aria-label=t!("scores-title")>
                <thead class="label">
                    <tr>
                        <th scope="col">"#"</th>
                        <th scope="col">{t!("scores-player")}</th>
                        <th scope="col">{t!("scores-won")}</th>
                        <th scope="col">
                            {move || {
                                if scene.table(|table| table.bracket.is_some()) {
                                    t!("scores-calls")
                                } else {
                                    t!("scores-lost")
                                }
                            }}
                        </th>
                        {move || hosting.get().then(|| view! { <td /> })}
                    </tr>
                </thead>
                <tbody>
                    <For each=move || rows.get() key=key children=row />
                </tbody>
            </table>
            {more}
            <Confirm
                open=asking
                question=t!("scores-remove-question")
                consequence
                yes=t!("scores-remove-yes")
                on_confirm=move || live.send_at_once(|room| remove_player(room, to_remove.get_untracked()))
            />
        </section>
    }
}
