//! A player's own screen.

use leptos::prelude::*;
use parlor_actions::room::{add_bot, pause, rejoin, start};
use parlor_games::{
    Level,
    rpsls::{Part, Phase},
};

use super::{
    Scene,
    awards::Habits,
    calling::{Calling, can_call},
    controls::{Menu, Modes, RoomControls, idle_reason},
    countdown::{GetReady, Timer},
    gestures::{Arrows, RING, spot},
    leaderboard::{Leaderboard, Line, arrow, standings},
    picture::PictureButton,
    podium::{Podium, champions},
    poster::Poster,
    reveal::{Reveal, headline},
    rules::Rules,
    throwing::{ThrowButtons, Throwers, heading},
};
use crate::{
    room::{
        ActionButton, AfterRefereedGame, BigScreenLink, Invite, JoinForm, KeepTable, NextGame, ReactionBar, Tonight,
        buzz, keep_focus,
    },
    widgets::{Glyph, Icon, IconButton, LanguagePicker},
};

#[component]
pub fn Phone() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let (rules, menu) = (RwSignal::new(false), RwSignal::new(false));
    let seated = Memo::new(move |_| scene.you.get().is_some());
    let part = Memo::new(move |_| scene.own_record.get().map_or(Part::Watching, |own| own.part));
    Effect::new(move || match (scene.phase.get(), part.get()) {
        (Phase::Throwing, Part::Throwing) => buzz(120),
        (Phase::Results, Part::Throwing) => buzz(40),
        _ => {}
    });
    let resting = Memo::new(move |_| scene.phase.get() == Phase::Idle);
    let way_in = move || {
        view! {
            <Show when=move || resting.get()>
                <section class="card overflow-hidden p-0">
                    <Poster />
                </section>
            </Show>
            <Show when=move || scene.live.roster.read().referee.is_none()>
                <Show when=move || scene.live.roster.read().shuts_you_out()>
                    <p class="card">{t!("party-locked")}</p>
                </Show>
                <JoinForm label=t!("party-join") />
            </Show>
        }
    };
    let takes_reactions = move || scene.room(|room| room.game.table.settings.reactions && !room.roster.open_to_all);
    let standings = standings(scene);
    let unstarted = Memo::new(move |_| scene.phase.get() == Phase::Idle && !scene.table(|table| table.started));
    view! {
        <main class="page rpsls">
            <header class="-mx-3 flex items-center">
                <a href="/" class="icon-button" aria-label=t!("party-home")>
                    <Icon glyph=Glyph::Back />
                </a>
                <h1 class="flex-1 text-xl font-black">
                    "RPSLS " <span class="code text-sm text-dim" dir="ltr">
                        {scene.live.room().to_string()}
                    </span>
                </h1>
                <IconButton glyph=Glyph::Help label=t!("party-rules") on_press=move || rules.set(true) />
                <IconButton glyph=Glyph::Menu label=t!("party-menu") on_press=move || menu.set(true) />
            </header>
            <div class="flex flex-col gap-3">
                <Show when=move || !seated.get()>{way_in}</Show>
                <Show
                    when=move || seated.get() || !resting.get()
                    fallback=move || {
                        view! {
                            <button type="button" class="button" on:click=move |_| rules.set(true)>
                                {t!("gesture-rules")}
                            </button>
                        }
                    }
                >
                    <Stage part />
                </Show>
                <Show when=move || seated.get() && takes_reactions()>
                    <ReactionBar />
                </Show>
                <Habits />
            </div>
            <div class="flex flex-col gap-3">
                <Leaderboard standings />
                <Tonight />
                <Show when=move || unstarted.get() && scene.live.roster.read().you_host()>
                    <section class="card flex flex-col gap-3">
                        <RoomControls />
                        <BigScreenLink />
                    </section>
                </Show>
            </div>
            <Show when=move || !seated.get()>
                <div class="col-span-full">
                    <LanguagePicker />
                </div>
            </Show>
            <OwnStanding standings />
            <p class="sr-only" role="status">
                {move || announcement(scene, part.get())}
            </p>
            <Rules open=rules />
            <Menu open=menu />
        </main>
    }
}

fn announcement(scene: Scene, part: Part) -> Option<String> {
    match scene.phase.get() {
        Phase::Finished => Some(champions(scene)),
        Phase::Starting => Some(t!("party-say-ready").to_owned()),
        Phase::Throwing if part == Part::Throwing => Some(t!("party-say-throw").to_owned()),
        _ => scene.table(|table| {
            table.verdict.as_ref().map(|verdict| t!("party-say-result", headline = headline(scene, verdict, None)))
        }),
    }
}

#[component]
fn Stage(part: Memo<Part>) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let live = scene.live;
    let element = NodeRef::new();
    keep_focus(element, move || scene.phase.track());
    let away = move || scene.own_record.get().is_some_and(|own| own.away);
    let calling = Memo::new(move |_| can_call(scene));
    let content = move || match scene.phase.get() {
        Phase::Idle => view! { <Waiting /> }.into_any(),
        Phase::Starting if calling.get() => view! { <Calling /> }.into_any(),
        Phase::Starting => view! { <GetReady /> }.into_any(),
        Phase::Throwing => view! { <Throwing part calling /> }.into_any(),
        Phase::Results => view! { <Reveal /> }.into_any(),
        Phase::Finished => view! {
            <Podium />
            <Show when=move || live.roster.with(|roster| roster.you_host() && !roster.shelved)>
                <Modes />
                <ActionButton class="button primary" on_press=move || live.send(start)>
                    {t!("party-again")}
                </ActionButton>
            </Show>
            {move || awaited_host(scene).map(|words| view! { <p class="text-center font-semibold">{words}</p> })}
            <AfterRefereedGame />
            <NextGame />
            <KeepTable />
            <PictureButton />
        }
        .into_any(),
    };
    view! {
        <Show when=away>
            <section class="card flex flex-col gap-2 text-center">
                <p>{t!("party-away")}</p>
                <ActionButton class="button primary" on_press=move || live.send(rejoin)>
                    {t!("party-back")}
                </ActionButton>
            </section>
        </Show>
        <section
            node_ref=element
            tabindex="-1"
            class="stage"
            class:resting=move || scene.phase.get() == Phase::Idle
            aria-label=t!("party-round")
        >
            {content}
        </section>
    }
}

#[component]
fn Throwing(part: Memo<Part>, calling: Memo<bool>) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let aside = |title: &'static str, detail: &'static str| {
        view! {
            <div class="text-center">
                <p class="text-2xl font-black">{title}</p>
                <p class="text-dim">{detail}</p>
            </div>
            <div class="gesture-ring small my-auto" dir="ltr">
                <Arrows />
                <div>{RING.map(spot)}</div>
            </div>
        }
        .into_any()
    };
    let own_part = move || match part.get() {
        Part::Throwing => view! { <ThrowButtons /> }.into_any(),
        _ if calling.get() => view! { <Calling /> }.into_any(),
        Part::SittingOut => aside(t!("verdict-you-sit-out"), t!("throw-sitting-out")),
        Part::Watching => aside(t!("throw-watching"), t!("throw-watching-why")),
    };
    view! {
        <div class="flex items-center gap-3">
            <h2 class="shrink-0 text-xl font-black">{move || heading(scene)}</h2>
            <Timer />
        </div>
        {own_part}
        <Throwers most_named=6 />
    }
}

/// After a match, for everyone but the host.
fn awaited_host(scene: Scene) -> Option<String> {
    let roster = scene.live.roster.read();
    let host = roster.host.filter(|_| !roster.you_host() && !roster.shelved && roster.moved_to.is_none())?;
    Some(t!("party-wait-host", host = scene.names(&[host])))
}

#[derive(Clone, Copy, PartialEq)]
enum HostsStep {
    AddBot,
    Start,
    Resume,
}

#[component]
fn Waiting() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let live = scene.live;
    let step = Memo::new(move |_| {
        scene.room(|room| match &room.game.table {
            _ if !room.roster.you_host() || room.roster.moved_to.is_some() => None,
            _ if room.roster.paused => Some(HostsStep::Resume),
            table if table.present(&room.roster).len() == 1 => Some(HostsStep::AddBot),
            table => (!table.started).then_some(HostsStep::Start),
        })
    });
    let button = move |step| {
        let (text, press): (_, Callback<()>) = match step {
            HostsStep::AddBot => {
                (t!("party-add-bot"), Callback::new(move |()| live.send(|room| add_bot(room, Level::Easy))))
            }
            HostsStep::Start => (t!("party-start"), Callback::new(move |()| live.send(start))),
            HostsStep::Resume => {
                (t!("party-resume-game"), Callback::new(move |()| live.send(|room| pause(room, false))))
            }
        };
        view! {
            <ActionButton class="button primary" on_press=press>
                {text}
            </ActionButton>
        }
    };
    view! {
        <h2 class="text-center text-xl font-black">{move || idle_reason(scene)}</h2>
        <Invite />
        <Show when=move || scene.room(|room| !room.game.table.started && !room.roster.shelved)>
            <Modes />
        </Show>
        {move || step.get().map(button)}
        <Show when=move || live.roster.read().shelved>
            <NextGame />
        </Show>
    }
}

/// The player's own line of the leaderboard, kept on the screen however far that has scrolled.
#[component]
fn OwnStanding(standings: Memo<Vec<Line>>) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let summary = Memo::new(move |_| {
        let (seat, all) = (scene.you.get()?, standings.read());
        let Line { rank, wins, other, climb, .. } = *all.iter().find(|line| line.seat == seat)?;
        let ranked = all.iter().filter(|line| line.rank.is_some()).count();
        let place =
            rank.map_or(t!("scores-next-match").to_owned(), |rank| t!("scores-own-rank", rank = rank, total = ranked));
        let record = match scene.table(|table| table.bracket.is_some()) {
            true => t!("scores-own-calls", wins = wins, calls = other),
            false => t!("scores-own-losses", wins = wins, losses = other),
        };
        Some((place, climb, rank.map(|_| record)))
    });
    move || {
        summary.get().map(|(place, climb, record)| {
            view! {
                <p class="own-standing">
                    <b>{place} " " {arrow(climb)}</b>
                    <span>{record}</span>
                </p>
            }
        })
    }
}
