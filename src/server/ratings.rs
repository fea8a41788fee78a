//! The leaderboard and players' records, as a viewer is shown them.

use parlor_games::{
    Millis,
    room::{Person, PlayerId},
};
use parlor_protocol::{
    account::avatar_path,
    ratings::{PlayedGame, Profile, Ranked, profile_path},
};

use crate::store::{AccountRow, ResultRow, Store, StoreError};

const PLAYERS_LISTED: u32 = 100;
const GAMES_LISTED: u32 = 50;

impl Store {
    pub async fn leaderboard(&self, viewer: Option<PlayerId>) -> Result<Vec<Ranked>, StoreError> {
        let ranked = |account: AccountRow| {
            let (rating, rated_games) = account.rating?;
            Some(Ranked { profile: profile_path(&account.slug), person: person(account, viewer), rating, rated_games })
        };
        Ok(self.best_rated(PLAYERS_LISTED).await?.into_iter().filter_map(ranked).collect())
    }

    pub async fn profile(
        &self,
        slug: &str,
        viewer: Option<PlayerId>,
        now: Millis,
    ) -> Result<Option<Profile>, StoreError> {
        let Some(account) = self.account_at(slug).await? else { return Ok(None) };
        let (played, won) = self.games_played_and_won(account.id).await?;
        let game = |ResultRow { room, version, at, players, rank, score, rating_change, is_kept }| PlayedGame {
            room: (is_kept && viewer == Some(account.id)).then_some(room),
            last_action: version,
            at,
            players,
            rank,
            score,
            rating_change,
        };
        let games = self.latest_results(account.id, GAMES_LISTED).await?.into_iter().map(game).collect();
        let rating = account.rating.map(|(rating, _)| rating);
        Ok(Some(Profile { person: person(account, viewer), rating, played, won, games, now }))
    }
}

fn person(AccountRow { id, name, avatar, .. }: AccountRow, viewer: Option<PlayerId>) -> Person {
    Person { name, avatar: avatar.as_deref().map(avatar_path), you: viewer == Some(id) }
}
