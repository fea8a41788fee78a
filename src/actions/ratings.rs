use leptos::server;
use parlor_protocol::{
    Problem,
    ratings::{Profile, Ranked},
};

use super::Call;

#[cfg(feature = "ssr")]
use super::request::visitor;

#[server(prefix = "/fn", endpoint = "leaderboard", protocol = Call)]
pub async fn leaderboard() -> Result<Vec<Ranked>, Problem> {
    let visitor = visitor().await?;
    Ok(visitor.app.store.leaderboard(visitor.caller().map(|caller| caller.user)).await?)
}

#[server(prefix = "/fn", endpoint = "profile", protocol = Call, name = ReadProfile)]
pub async fn profile(slug: String) -> Result<Profile, Problem> {
    let visitor = visitor().await?;
    let profile = visitor.app.store.profile(&slug, visitor.caller().map(|caller| caller.user), visitor.app.clock.now());
    profile.await?.ok_or_else(|| Problem::new(404, "player_not_found", "There is no such player."))
}
