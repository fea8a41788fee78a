//! Conquest's coach. It is given only what the visitor may see.

use parlor_games::{
    Chance,
    conquest::{
        self, Conquest, Stage,
        coach::{self, Advice, Hint},
    },
    phrase,
    room::{Refusal, RoomRefusal, RoomView, Version},
};
use parlor_protocol::{Problem, RoomId, socket::Shape};
use parlor_server::{
    auth::{Limit, Visitor},
    entropy,
};

/// # Errors
/// If the game is rated, or is not waiting for the visitor.
pub async fn advise(visitor: &Visitor, room: &RoomId) -> Result<Advice, Problem> {
    visitor.spend(Limit::Analyses)?;
    let RoomView { roster, game, .. } = view(visitor, room, None).await?;
    let seat = roster.you().ok_or(RoomRefusal::NoSeat)?;
    if game.procedure.is_rated(&game.table) {
        return Err(Problem::new(409, "rated_game", "There are no hints in a rated game."));
    }
    if !game.table.awaited().contains(&seat) {
        return Err(Refusal::<Conquest>::Game(conquest::Refusal::NotYourTurn).into());
    }
    let thinking = tokio::task::spawn_blocking(move || coach::advise(&game, seat, &mut Chance::new(entropy())));
    thinking.await.map_err(|_| Problem::try_again())
}

/// # Errors
/// As [`advise`].
pub async fn hint(visitor: &Visitor, room: &RoomId) -> Result<Hint, Problem> {
    advise(visitor, room).await.map(|Advice { chosen, reason, .. }| Hint { chosen, reason })
}

/// # Errors
/// If the game is not over.
pub async fn win_chances(visitor: &Visitor, room: &RoomId) -> Result<Vec<Vec<u32>>, Problem> {
    win_chances_at(visitor, room, None).await
}

/// # Errors
/// If the game was not over just after that action.
pub async fn win_chances_at(visitor: &Visitor, room: &RoomId, at: Option<Version>) -> Result<Vec<Vec<u32>>, Problem> {
    visitor.spend(Limit::Analyses)?;
    let table = view(visitor, room, at).await?.game.table;
    if !matches!(table.stage, Stage::Finished(_)) {
        return Err(Problem::new(409, "not_finished", "The chances are shown once the game is over.")
            .worded(phrase!("refusal-chances-hidden")));
    }
    let mut chances = Vec::new();
    for milestone in &table.milestones {
        let then = view(visitor, room, Some(milestone.action_index)).await?.game.table;
        chances.push(coach::win_chances(&then).into_iter().map(|chance| (100.0 * chance).round() as u32).collect());
    }
    Ok(chances)
}

pub(crate) async fn view(visitor: &Visitor, room: &RoomId, at: Option<Version>) -> Result<RoomView<Conquest>, Problem> {
    let view = visitor.view_as(room, at, Shape::Typed).await?.into_view();
    view.ok_or_else(|| Problem::new(409, "no_coach", "Only Conquest has a coach."))
}
