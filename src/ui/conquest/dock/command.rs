//! Playing cards and setting traps.

use leptos::prelude::*;
use parlor_actions::conquest::{make_move, play_card};
use parlor_games::{
    Seat,
    conquest::{Aim, Area, Card, Commander, Face, Map, Move, Phase, Refusal, Role, Targets, Terrain, TerritoryId},
};

use super::{Choices, EndPhase, Heading};
use crate::{
    conquest::{
        Scene,
        cards::aiming,
        errands::Errand,
        leftovers::Leftover,
        names::{region_name, territory_name},
        tokens::{Badge, OwnerBadge, commander_glyph, commander_title},
    },
    room::ActionButton,
    widgets::{Glyph, Icon, IconButton},
    words::say,
};

#[component]
pub fn HandPanel() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let hint = Signal::derive(move || {
        let view = &scene.view.read().game;
        match scene.you.get().and_then(|you| Leftover::of(view, you)) {
            Some(_) => t!("dock-hand-hint"),
            None if view.hand.cards.is_empty() => t!("dock-hand-empty"),
            None => t!("dock-hand-spent"),
        }
        .to_owned()
    });
    let unset = Memo::new(move |_| {
        let hand = &scene.view.read().game.hand;
        let traps = hand.cards.iter().filter(|card| card.face.role() == Role::Trap && hand.trap(card.id).is_none());
        Vec::from_iter(traps.map(|card| card.id))
    });
    let set_all = move || {
        scene.send(
            unset
                .get_untracked()
                .into_iter()
                .map(|card_id| Errand::Make(Move::SetTrap { card_id, territory_id: None })),
        )
    };
    view! {
        <Heading title=t!("dock-hand-title") hint />
        <div class="dock-buttons">
            <Show when=move || !unset.read().is_empty()>
                <ActionButton on_press=set_all>{move || t!("dock-set-all", count = unset.read().len())}</ActionButton>
            </Show>
            <EndPhase phase=Phase::PlayCards label=t!("dock-done") class="button primary" />
        </div>
    }
}

fn prompt(face: Face, targets: &Targets) -> String {
    let terrain = match face.terrain() {
        Some(Terrain::Land) => "land",
        Some(Terrain::Sea) => "sea",
        Some(Terrain::Moon) => "moon",
        None => "any",
    };
    match (face.role(), targets.commander_type) {
        (Role::Trap, _) => t!("dock-aim-trap", terrain = terrain),
        (Role::Played(Aim::OwnTerritory | Aim::BaseSite), _) => t!("dock-aim-own", terrain = terrain),
        (Role::Played(Aim::OwnTerritories), _) => t!("dock-aim-several", count = face.amount(), terrain = terrain),
        (Role::Played(Aim::EnemyTerritory), _) => t!("dock-aim-enemy", terrain = terrain),
        (Role::Played(Aim::EnemyCommander), _) => t!("dock-aim-commander").to_owned(),
        (Role::Played(Aim::Opponent), _) => t!("dock-aim-opponent").to_owned(),
        (Role::Played(Aim::Postings), Some(moving)) => t!("dock-aim-post", commander = moving.wording()),
        (Role::Played(Aim::Postings), None) => t!("dock-aim-postings").to_owned(),
        (Role::Played(Aim::Nothing) | Role::Kept, _) => say(&face.wording()),
    }
}

fn set_label(sites: Area, map: &Map) -> String {
    match (sites.iter().next(), sites.size()) {
        (None, _) => t!("dock-set-everywhere").to_owned(),
        (Some(only), 1) => t!("dock-set-on", place = territory_name(map, only)),
        (Some(first), count) if sites.iter().all(|id| map[id].region == map[first].region) => {
            t!("dock-set-in-region", count = count, region = region_name(map, map[first].region))
        }
        (Some(_), count) => t!("dock-set-across", count = count),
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
        Some(refusal) => scene.explain(refusal),
    });
    let is_lifted = Memo::new(move |_| scene.targets.read().commander_type.is_some());
    let picker = move || match face.role() {
        Role::Played(Aim::Nothing) => ().into_any(),
        Role::Trap => view! {
            <Choices>
                <Regions face />
            </Choices>
        }
        .into_any(),
        Role::Played(Aim::Opponent) => Opponents().into_any(),
        Role::Played(Aim::EnemyCommander) => EnemyCommanders().into_any(),
        Role::Played(Aim::Postings) if !is_lifted.get() => OwnCommanders().into_any(),
        _ => view! { <Choices /> }.into_any(),
    };
    let put_down = move || scene.change_picks(|picks| picks.card = None);
    let send = move || {
        let targets = scene.targets.get_untracked();
        if is_trap {
            scene.live.send(|room| {
                put_down();
                make_move(
                    room,
                    match targets.territory_ids[..] {
                        [] | [_] => Move::SetTrap { card_id, territory_id: targets.territory_ids.first().copied() },
                        _ => Move::SetTrapAcross { card_id, territory_ids: targets.territory_ids },
                    },
                )
            });
        } else {
            scene.live.send(|room| play_card(room, card_id, targets));
        }
    };
    let label = move || match scene.table(|table| table.cost_of(face)) {
        _ if is_trap => set_label(scene.targets.read().sites().collect(), &scene.map.read()),
        0 => t!("dock-play-free").to_owned(),
        cost => t!("dock-play-for", cost = cost),
    };
    let name = face.kind().wording();
    let title = if is_trap { t!("dock-set-title", card = name) } else { t!("dock-play-title", card = name) };
    view! {
        <Heading title hint />
        {picker}
        <div class="dock-buttons">
            <IconButton glyph=Glyph::Close label=t!("dock-back") on_press=put_down />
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
        scene.placed_on.set(targets.read_value().sites().next());
    };
    view! {
        <button type="button" class="chip" aria-pressed=pressed on:click=choose>
            {children()}
        </button>
    }
}

/// The regions that a trap could guard, and that the player has a foot in.
#[component]
fn Regions(face: Face) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let (board, you) = untrack(|| (scene.board(), scene.you.get()));
    let map = board.map();
    let held = |region| you.map_or(0, |you| board.progress(region, you).0);
    let mut regions: Vec<_> =
        map.regions().filter(|&region| face.acts_on(map[region].terrain) && held(region) > 1).collect();
    regions.sort_by_key(|&region| board.habitable(region).count() - held(region));
    let chip = |region| {
        let name = t!("dock-whole-region", region = region_name(map, region));
        view! { <TargetChip targets=Targets::territories(board.habitable(region))>{name}</TargetChip> }
    };
    regions.into_iter().map(chip).collect_view()
}

#[component]
fn Opponents() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let chip = move |seat: Seat| {
        let (name, player) = (scene.name(seat), scene.table(|table| table.players[seat]));
        view! {
            <TargetChip targets=Targets::opponent(seat)>
                <Badge seat />
                <bdi>{name}</bdi>
                <span class="text-dim">{(!player.fogged).then(|| t!("dock-cards", count = player.cards.total()))}</span>
            </TargetChip>
        }
    };
    let chips = move || {
        let opponents: Vec<_> =
            scene.table(|table| scene.you.get().into_iter().flat_map(|you| table.opponents(you)).collect());
        opponents.into_iter().map(chip).collect_view()
    };
    view! {
        <div class="chips" role="group" aria-label=t!("dock-choices")>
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
                <span class="text-dim">{untrack(|| scene.place(id))}</span>
            </TargetChip>
        }
    };
    view! {
        <div class="chips" role="group" aria-label=t!("dock-choices")>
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
        let whereabouts = match destination {
            Some(id) => t!("dock-post-to", place = scene.place(id)),
            None => t!("dock-post-in", place = scene.place(post)),
        };
        Some(view! {
            <button
                type="button"
                class="chip"
                aria-pressed=destination.is_some().to_string()
                on:click=move |_| aiming::lift(&mut scene.targets.write(), commander)
            >
                <Icon glyph=commander_glyph(commander) />
                {commander_title(commander)}
                <span class="text-dim">{whereabouts}</span>
            </button>
        })
    };
    view! {
        <div class="chips" role="group" aria-label=t!("dock-choices")>
            {move || Commander::ALL.map(chip)}
        </div>
    }
}
