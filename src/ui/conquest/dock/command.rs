//! Playing cards and setting traps.

use leptos::prelude::*;
use parlor_actions::conquest::{play_card, set_trap};
use parlor_games::{
    Seat,
    conquest::{Aim, Card, Commander, Face, Move, Phase, Refusal, Role, Targets, TerritoryId},
};

use super::{Choices, Heading, Onward};
use crate::{
    conquest::{
        Scene,
        cards::aiming,
        log::Ticker,
        tokens::{Badge, OwnerBadge, commander_glyph, commander_title},
    },
    room::ActionButton,
    widgets::{Glyph, Icon, IconButton, counted},
};

#[component]
pub fn HandPanel() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let hint = Signal::derive(move || {
        let is_empty = scene.view.read().game.hand.cards.is_empty();
        if is_empty { "Your hand is empty." } else { "Tap a card, or keep it for a later turn." }.to_owned()
    });
    view! {
        <Heading title="Your turn: play cards" hint />
        <Ticker />
        <Onward phase=Phase::PlayCards />
    }
}

fn prompt(face: Face, targets: &Targets) -> String {
    let terrain = face.terrain().map(|terrain| format!("{terrain} ")).unwrap_or_default();
    match (face.role(), targets.commander_type) {
        (Role::Trap, _) => format!("Guard one {terrain}territory, or all of them."),
        (Role::Played(Aim::OwnTerritory | Aim::BaseSite), _) => format!("Pick one of your {terrain}territories."),
        (Role::Played(Aim::OwnTerritories), _) => format!("Pick up to {} of your {terrain}territories.", face.amount()),
        (Role::Played(Aim::EnemyTerritory), _) => format!("Pick an enemy {terrain}territory."),
        (Role::Played(Aim::EnemyCommander), _) => "Pick an enemy commander.".to_owned(),
        (Role::Played(Aim::Opponent), _) => "Pick whose traps to switch off.".to_owned(),
        (Role::Played(Aim::Postings), Some(moving)) => format!("Where does your {moving} commander go?"),
        (Role::Played(Aim::Postings), None) => "Pick each commander to move.".to_owned(),
        (Role::Played(Aim::Nothing) | Role::Kept, _) => "It needs no target.".to_owned(),
    }
}

#[component]
pub fn AimPanel(card: Card) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let Card { id: card_id, face } = card;
    let is_trap = face.role() == Role::Trap;
    let obstacle = Memo::new(move |_| {
        let chosen = Move::PlayCard { card_id, targets: scene.targets.get() };
        scene.view.read().game.check(scene.you.get()?, &chosen).err().filter(|_| !is_trap)
    });
    let hint = Signal::derive(move || match obstacle.get() {
        None | Some(Refusal::TargetMissing(_)) => prompt(face, &scene.targets.read()),
        Some(refusal) => refusal.to_string(),
    });
    let is_lifted = Memo::new(move |_| scene.targets.read().commander_type.is_some());
    let picker = move || match face.role() {
        Role::Played(Aim::Nothing) => view! { <p class="text-sm">{face.sentence()}</p> }.into_any(),
        Role::Played(Aim::Opponent) => Opponents().into_any(),
        Role::Played(Aim::EnemyCommander) => EnemyCommanders().into_any(),
        Role::Played(Aim::Postings) if !is_lifted.get() => OwnCommanders().into_any(),
        _ => Choices().into_any(),
    };
    let put_down = move || scene.picks.write().card = None;
    let send = move || {
        let targets = scene.targets.get_untracked();
        if is_trap {
            scene.live.send(|room| {
                put_down();
                set_trap(room, card_id, targets.territory_id)
            });
        } else {
            scene.live.send(|room| play_card(room, card_id, targets));
        }
    };
    let label = move || match (scene.targets.read().territory_id, scene.table(|table| table.cost_of(face))) {
        (Some(id), _) if is_trap => format!("Set it on {id}"),
        (None, _) if is_trap => "Set it everywhere".to_owned(),
        (_, 0) => "Play it for free".to_owned(),
        (_, cost) => format!("Play it for {cost} energy"),
    };
    view! {
        <Heading title=format!("{} {}", if is_trap { "Set" } else { "Play" }, face.kind()) hint />
        {picker}
        <div class="dock-buttons">
            <IconButton glyph=Glyph::Back label="Back" on_press=put_down />
            <ActionButton
                class="button primary"
                disabled=Signal::derive(move || obstacle.get().is_some())
                on_press=send
            >
                {label}
            </ActionButton>
        </div>
    }
}

/// A chip that stands for a whole choice of targets.
#[component]
fn TargetChip(targets: Targets, children: Children) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let targets = StoredValue::new(targets);
    let pressed = move || (*scene.targets.read() == *targets.read_value()).to_string();
    let choose = move |_| {
        scene.targets.set(targets.get_value());
        scene.placed_on.set(targets.read_value().territory_id);
    };
    view! {
        <button type="button" class="chip" aria-pressed=pressed on:click=choose>
            {children()}
        </button>
    }
}

#[component]
fn Opponents() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let chip = move |seat: Seat| {
        let (name, held) = (scene.name(seat), scene.table(|table| table.players[seat].cards.total()));
        view! {
            <TargetChip targets=Targets::opponent(seat)>
                <Badge seat />
                <bdi>{name}</bdi>
                <span class="text-dim">{counted(held, "card")}</span>
            </TargetChip>
        }
    };
    let chips = move || {
        let opponents: Vec<_> =
            scene.table(|table| table.survivors().filter(|&seat| Some(seat) != scene.you.get()).collect());
        opponents.into_iter().map(chip).collect_view()
    };
    view! {
        <div class="chips" role="group" aria-label="Choices">
            {chips}
        </div>
    }
}

#[component]
fn EnemyCommanders() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let posts = move || -> Vec<_> {
        let commanders_in =
            |id: TerritoryId| scene.table(|table| table.board[id].commanders).iter().map(move |one| (one, id));
        scene.choices.get().into_iter().flat_map(commanders_in).collect()
    };
    let chip = move |(commander, id): (Commander, TerritoryId)| {
        let owner = untrack(|| scene.table(|table| table.board[id].owner));
        view! {
            <TargetChip targets=Targets::commander(
                commander,
                id,
            )>
                {owner.map(|owner| view! { <OwnerBadge owner /> })} {commander_title(commander)}
                <span class="text-dim">{id.name()}</span>
            </TargetChip>
        }
    };
    view! {
        <div class="chips" role="group" aria-label="Choices">
            <For each=posts key=|post| *post children=chip />
        </div>
    }
}

#[component]
fn OwnCommanders() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let chip = move |commander: Commander| {
        let post = scene.table(|table| table.board.post_of(scene.you.get()?, commander))?;
        let destination = aiming::destination(&scene.targets.read(), commander);
        Some(view! {
            <button
                type="button"
                class="chip"
                aria-pressed=destination.is_some().to_string()
                on:click=move |_| aiming::lift(&mut scene.targets.write(), commander)
            >
                <Icon glyph=commander_glyph(commander) />
                {commander_title(commander)}
                <span class="text-dim">
                    {destination.map_or_else(|| format!("in {post}"), |id| format!("to {id}"))}
                </span>
            </button>
        })
    };
    view! {
        <div class="chips" role="group" aria-label="Choices">
            {move || Commander::ALL.map(chip)}
        </div>
    }
}
