//! The games of Conquest that a room held before the one that it holds now.

use leptos::server;
use parlor_games::{conquest::Milestone, room::Version};
use parlor_protocol::{Problem, RoomId};
use serde::{Deserialize, Serialize};
#[cfg(feature = "ssr")]
use {
    super::{coaching::view, request::visitor},
    parlor_games::{
        conquest::{Conquest, Stage},
        room::RoomView,
    },
};

use super::Call;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EarlierGame {
    pub first: Version,
    pub last: Version,
    /// Empty if it was given up.
    pub winners: Vec<String>,
    pub milestones: Vec<Milestone>,
}

/// The latest first.
#[server(prefix = "/fn", endpoint = "earlier_games", protocol = Call)]
pub async fn earlier_games(room: RoomId) -> Result<Vec<EarlierGame>, Problem> {
    let (visitor, mut games) = (visitor().await?, Vec::new());
    let mut next_began = view(&visitor, &room, None).await?.game.procedure.started_at;
    while let Some(last) = next_began.checked_sub(1)
        && let Some(game) = ending_with(view(&visitor, &room, Some(last)).await?)
    {
        next_began = game.first;
        games.push(game);
    }
    Ok(games)
}

#[cfg(feature = "ssr")]
fn ending_with(RoomView { version, roster, game }: RoomView<Conquest>) -> Option<EarlierGame> {
    let winners = match &game.table.stage {
        Stage::Lobby => return None,
        Stage::Finished(outcome) => outcome.winners().map(|seat| roster.name(seat).to_owned()).collect(),
        _ => Vec::new(),
    };
    Some(EarlierGame { first: game.procedure.started_at, last: version, winners, milestones: game.table.milestones })
}
