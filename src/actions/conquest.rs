//! A player's moves in Conquest. Each answers with the version that shows it.

use leptos::server;
use parlor_games::{
    Seat,
    conquest::{CardId, Commander, Force, Move, Phase, Rolls, Targets, TerritoryId},
    room::Version,
};
use parlor_protocol::{Problem, RoomId};

use super::Act;

#[cfg(feature = "ssr")]
use super::request::act;

#[server(prefix = "/fn", endpoint = "place_unit", protocol = Act)]
pub async fn place_unit(room: RoomId, territory_id: TerritoryId, count: u32) -> Result<Version, Problem> {
    act(&room, Move::PlaceUnit { territory_id, count }).await
}

#[server(prefix = "/fn", endpoint = "place_commander", protocol = Act)]
pub async fn place_commander(
    room: RoomId,
    territory_id: TerritoryId,
    commander_type: Commander,
) -> Result<Version, Problem> {
    act(&room, Move::PlaceCommander { territory_id, commander_type }).await
}

#[server(prefix = "/fn", endpoint = "place_space_base", protocol = Act)]
pub async fn place_space_base(room: RoomId, territory_id: TerritoryId) -> Result<Version, Problem> {
    act(&room, Move::PlaceSpaceBase { territory_id }).await
}

#[server(prefix = "/fn", endpoint = "auto_place", protocol = Act)]
pub async fn auto_place(room: RoomId) -> Result<Version, Problem> {
    act(&room, Move::AutoPlace {}).await
}

#[server(prefix = "/fn", endpoint = "submit_bid", protocol = Act)]
pub async fn submit_bid(room: RoomId, bid_amount: u32, year: Option<u32>) -> Result<Version, Problem> {
    act(&room, Move::SubmitBid { bid_amount, year }).await
}

#[server(prefix = "/fn", endpoint = "choose_place", protocol = Act)]
pub async fn choose_place(room: RoomId, place: u32) -> Result<Version, Problem> {
    act(&room, Move::ChoosePlace { place }).await
}

#[server(prefix = "/fn", endpoint = "buy_cards", protocol = Act)]
pub async fn buy_cards(room: RoomId, decks: Vec<Commander>) -> Result<Version, Problem> {
    act(&room, Move::BuyCards { decks }).await
}

#[server(prefix = "/fn", endpoint = "play_card", protocol = Act)]
pub async fn play_card(room: RoomId, card_id: CardId, targets: Targets) -> Result<Version, Problem> {
    act(&room, Move::PlayCard { card_id, targets }).await
}

#[server(prefix = "/fn", endpoint = "set_trap", protocol = Act)]
pub async fn set_trap(room: RoomId, card_id: CardId, territory_id: Option<TerritoryId>) -> Result<Version, Problem> {
    act(&room, Move::SetTrap { card_id, territory_id }).await
}

#[server(prefix = "/fn", endpoint = "attack_territory", protocol = Act)]
pub async fn attack_territory(
    room: RoomId,
    from_id: TerritoryId,
    to_id: TerritoryId,
    force: Force,
    rolls: Rolls,
) -> Result<Version, Problem> {
    act(&room, Move::attack(from_id, to_id, force, rolls)).await
}

#[server(prefix = "/fn", endpoint = "advance", protocol = Act)]
pub async fn advance(room: RoomId, force: Force) -> Result<Version, Problem> {
    act(&room, Move::advance(force)).await
}

#[server(prefix = "/fn", endpoint = "fortify_territory", protocol = Act)]
pub async fn fortify_territory(
    room: RoomId,
    from_id: TerritoryId,
    to_id: TerritoryId,
    force: Force,
) -> Result<Version, Problem> {
    act(&room, Move::fortify(from_id, to_id, force)).await
}

#[server(prefix = "/fn", endpoint = "end_phase", protocol = Act)]
pub async fn end_phase(room: RoomId, phase: Phase) -> Result<Version, Problem> {
    act(&room, Move::EndPhase { phase }).await
}

#[server(prefix = "/fn", endpoint = "undo", protocol = Act)]
pub async fn undo(room: RoomId) -> Result<Version, Problem> {
    act(&room, Move::Undo {}).await
}

#[server(prefix = "/fn", endpoint = "rewind_to_action", protocol = Act)]
pub async fn rewind_to_action(room: RoomId, action_index: Version) -> Result<Version, Problem> {
    act(&room, Move::RewindToAction { action_index }).await
}

#[server(prefix = "/fn", endpoint = "restart_game_with_nuking", protocol = Act)]
pub async fn restart_game_with_nuking(room: RoomId, nuke_count: Option<u32>) -> Result<Version, Problem> {
    act(&room, Move::RestartGameWithNuking { nuke_count }).await
}

#[server(prefix = "/fn", endpoint = "answer", protocol = Act)]
pub async fn answer(room: RoomId, agree: bool) -> Result<Version, Problem> {
    act(&room, Move::Answer { agree }).await
}

#[server(prefix = "/fn", endpoint = "resign", protocol = Act)]
pub async fn resign(room: RoomId) -> Result<Version, Problem> {
    act(&room, Move::Resign {}).await
}

#[server(prefix = "/fn", endpoint = "hand_to_bot", protocol = Act)]
pub async fn hand_to_bot(room: RoomId, seat: Seat) -> Result<Version, Problem> {
    act(&room, Move::HandToBot { seat }).await
}

#[server(prefix = "/fn", endpoint = "take_back_seat", protocol = Act)]
pub async fn take_back_seat(room: RoomId) -> Result<Version, Problem> {
    act(&room, Move::TakeBackSeat {}).await
}

/// Any move, for a page that has it as a value.
#[server(prefix = "/fn", endpoint = "make_move", protocol = Act)]
pub async fn make_move(room: RoomId, chosen: Move) -> Result<Version, Problem> {
    act(&room, chosen).await
}
