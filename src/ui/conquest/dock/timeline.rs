//! The replay's controls.

use leptos::prelude::*;
use parlor_actions::conquest::rewind_to_action;
use parlor_games::{
    conquest::{Stage, Table},
    room::RoomView,
};

use super::Heading;
use crate::{
    conquest::{Scene, narration::isolated, replay::Stride, short_of_time::rating_lost},
    widgets::{ConfirmButton, Glyph, Icon, IconButton},
};

fn moment_of(scene: Scene, table: &Table) -> String {
    match table.stage {
        Stage::Playing(turn) => format!("Year {}, {}’s turn", table.year, isolated(&scene.name(turn.seat))),
        Stage::Bidding => format!("Year {}, bidding", table.year),
        Stage::Lobby | Stage::Setup(_) | Stage::Placing { .. } => "Setup".to_owned(),
        Stage::Finished(_) => "The end".to_owned(),
    }
}

fn said(scene: Scene) -> String {
    scene.replay.lines.read().iter().rfind(|line| !line.is_heading).map(|line| line.text.clone()).unwrap_or_default()
}

#[component]
pub fn Recap() -> impl IntoView {
    let scene = expect_context::<Scene>();
    view! {
        <Heading
            title="While you were away"
            hint=Signal::derive(move || scene.table(|table| moment_of(scene, table)))
        />
        <div class="dock-buttons">
            <p class="ticker">{move || said(scene)}</p>
            <button type="button" class="button primary narrow w-24" on:click=move |_| scene.replay.leave()>
                "Skip"
            </button>
        </div>
    }
}

#[component]
pub fn Timeline() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let replay = scene.replay;
    let span = Memo::new(move |_| replay.span());
    let stride = RwSignal::new(Stride::Turn);

    let may_rewind = Memo::new(move |_| {
        let (present, shown) = (replay.present.read(), scene.view.read().version);
        let in_play = !matches!(present.game.table.stage, Stage::Finished(_));
        let in_range = (present.game.procedure.started_at..present.version).contains(&shown);
        in_play
            && in_range
            && present.roster.referee.is_none()
            && scene.you.get().is_some_and(|you| !present.game.table.resigned.contains(&you))
    });
    let rewind = move || {
        let at = scene.view.read_untracked().version;
        scene.live.send_at_once(|room| rewind_to_action(room, at));
        replay.leave();
    };
    let terms = Signal::derive(move || {
        let RoomView { roster, game, .. } = &*replay.present.read();
        let is_alone = game.procedure.voters(&game.table, roster).iter().all(|&seat| Some(seat) == roster.you());
        let consent = if is_alone { "Every move since is taken back." } else { "The other players are asked first." };
        let forfeits = roster.you().is_some_and(|you| game.procedure.rewind_forfeits(you, &game.table, roster));
        let loss = if forfeits { "Nobody is here to agree, so it counts as your rated loss. " } else { "" };
        format!("{consent} {loss}{}", rating_lost(game))
    });
    let toggle = move |_| replay.playing.update(|playing| *playing = !*playing);
    let by_year = move || stride.get() == Stride::Year;
    view! {
        <header>
            <div aria-live="polite">
                <h2 class="dock-title">{move || scene.view.with(|view| moment_of(scene, &view.game.table))}</h2>
                <p class="dock-hint h-9 overflow-hidden">{move || said(scene)}</p>
            </div>
            <Show when=move || may_rewind.get()>
                <div class="contents" on:click=move |_| replay.playing.set(false)>
                    <ConfirmButton
                        label="Rewind"
                        question="Rewind to here?"
                        consequence=terms
                        yes="Yes, rewind"
                        on_confirm=rewind
                    />
                </div>
            </Show>
            <Show when=move || scene.table(|table| matches!(table.stage, Stage::Finished(_)))>
                <button type="button" class="button" on:click=move |_| scene.charts_open.set(true)>
                    "Charts"
                </button>
            </Show>
            <IconButton glyph=Glyph::Close label="Back to the game" on_press=move || replay.leave() />
        </header>
        <input
            type="range"
            class="timeline"
            aria-label="Action"
            min=move || span.get().0
            max=move || span.get().1
            prop:value=move || replay.wanted.get().unwrap_or_default()
            on:input:target=move |input| input.target().value().parse().into_iter().for_each(|at| replay.go_to(at))
        />
        <div class="dock-buttons">
            <IconButton
                glyph=Glyph::SkipBack
                label="Jump back"
                on_press=move || replay.jump(stride.get_untracked(), false)
            />
            <IconButton glyph=Glyph::Back label="Previous action" on_press=move || replay.step(-1) />
            <button
                type="button"
                class="button primary"
                aria-label=move || if replay.playing.get() { "Pause" } else { "Play" }
                on:click=toggle
            >
                {move || view! { <Icon glyph=if replay.playing.get() { Glyph::Pause } else { Glyph::Play } /> }}
            </button>
            <IconButton glyph=Glyph::Forward label="Next action" on_press=move || replay.step(1) />
            <IconButton
                glyph=Glyph::SkipForward
                label="Jump ahead"
                on_press=move || replay.jump(stride.get_untracked(), true)
            />
            <button
                type="button"
                class="button narrow w-16 whitespace-normal text-sm"
                on:click=move |_| stride.set(if untrack(by_year) { Stride::Turn } else { Stride::Year })
            >
                {move || if by_year() { "Jump by year" } else { "Jump by turn" }}
            </button>
        </div>
    }
}
