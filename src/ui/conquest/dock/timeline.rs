//! The replay's controls.

use leptos::prelude::*;
use parlor_actions::conquest::rewind_to_action;
use parlor_games::{
    conquest::{Stage, Table},
    room::RoomView,
};

use super::Heading;
use crate::{
    conquest::{Scene, replay::Stride, short_of_time::rating_lost},
    widgets::{ConfirmButton, Glyph, Icon, IconButton, isolated, paragraph},
};

fn moment_of(scene: Scene, table: &Table) -> String {
    match table.stage {
        Stage::Playing(turn) => t!("dock-moment-turn", year = table.year, player = isolated(&scene.name(turn.seat))),
        Stage::Bidding => t!("dock-moment-bidding", year = table.year),
        Stage::Lobby | Stage::Setup(_) | Stage::Placing { .. } => t!("dock-moment-setup").to_owned(),
        Stage::Finished(_) => t!("dock-moment-end").to_owned(),
    }
}

fn said(scene: Scene) -> String {
    scene.replay.lines.read().iter().rfind(|line| !line.is_heading).map(|line| line.text.clone()).unwrap_or_default()
}

#[component]
pub fn Recap() -> impl IntoView {
    let scene = expect_context::<Scene>();
    view! {
        <Heading title=t!("dock-recap") hint=Signal::derive(move || scene.table(|table| moment_of(scene, table))) />
        <div class="dock-buttons">
            <p class="ticker">{move || said(scene)}</p>
            <button type="button" class="button primary narrow w-24" on:click=move |_| scene.replay.leave()>
                {t!("dock-skip")}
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
        let consent = if is_alone { t!("dock-rewind-alone") } else { t!("dock-rewind-asks") };
        let forfeits = roster.you().is_some_and(|you| game.procedure.rewind_forfeits(you, &game.table, roster));
        let loss = if forfeits { t!("dock-rewind-loss") } else { "" };
        paragraph(&[consent, loss, rating_lost(game)])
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
                        label=t!("dock-rewind")
                        question=t!("dock-rewind-question")
                        consequence=terms
                        yes=t!("dock-rewind-yes")
                        on_confirm=rewind
                    />
                </div>
            </Show>
            <Show when=move || scene.table(|table| matches!(table.stage, Stage::Finished(_)))>
                <button type="button" class="button" on:click=move |_| scene.charts_open.set(true)>
                    {t!("dock-charts")}
                </button>
            </Show>
            <IconButton glyph=Glyph::Close label=t!("dock-replay-leave") on_press=move || replay.leave() />
        </header>
        <input
            type="range"
            class="timeline"
            dir="ltr"
            aria-label=t!("dock-replay-action")
            min=move || span.get().0
            max=move || span.get().1
            prop:value=move || replay.wanted.get().unwrap_or_default()
            on:input:target=move |input| input.target().value().parse().into_iter().for_each(|at| replay.go_to(at))
        />
        <div class="dock-buttons" dir="ltr">
            <IconButton
                glyph=Glyph::SkipBack
                label=t!("dock-replay-back")
                on_press=move || replay.jump(stride.get_untracked(), false)
            />
            <IconButton glyph=Glyph::Back label=t!("dock-replay-previous") on_press=move || replay.step(-1) />
            <button
                type="button"
                class="button primary"
                aria-label=move || if replay.playing.get() { t!("dock-replay-pause") } else { t!("dock-replay-play") }
                on:click=toggle
            >
                {move || view! { <Icon glyph=if replay.playing.get() { Glyph::Pause } else { Glyph::Play } /> }}
            </button>
            <IconButton glyph=Glyph::Forward label=t!("dock-replay-next") on_press=move || replay.step(1) />
            <IconButton
                glyph=Glyph::SkipForward
                label=t!("dock-replay-ahead")
                on_press=move || replay.jump(stride.get_untracked(), true)
            />
            <button
                type="button"
                class="button narrow w-16 text-sm"
                on:click=move |_| stride.set(if untrack(by_year) { Stride::Turn } else { Stride::Year })
            >
                {move || if by_year() { t!("dock-replay-by-year") } else { t!("dock-replay-by-turn") }}
            </button>
        </div>
    }
}
