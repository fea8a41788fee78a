//! The server, put together with its games, pages and assets.

mod assets;
mod classic;
mod maps;
mod pages;

pub use assets::BUILD;
use axum::Router;
use parlor_games::{Game, conquest::Conquest, rpsls::Rpsls};
use parlor_protocol::RoomId;
use parlor_server::{App, Config, Node, http, rooms::GameKind};

pub const GAMES: &[GameKind] = &[GameKind::with_pages::<Conquest>(), GameKind::with_pages::<Rpsls>()];

/// A server that has its database and its port.
pub struct Server {
    pub app: App,
    node: Node,
}

impl Server {
    /// # Errors
    /// As for [`Node::bind`].
    pub async fn bind(config: Config) -> anyhow::Result<Server> {
        let node = Node::bind(config, GAMES, BUILD).await?;
        node.app.rooms.keep_open_to_all(Rpsls::NAME, RoomId::global()).await?;
        Ok(Server { app: node.app.clone(), node })
    }

    /// [Serves](Node::serve) until `stop` completes.
    ///
    /// # Errors
    /// If the pages' configuration is not valid.
    pub async fn run(self, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
        self.node.serve(router(self.app)?, stop).await;
        Ok(())
    }
}

/// # Errors
/// If `cargo leptos` has left settings that are not valid.
pub fn router(app: App) -> anyhow::Result<Router> {
    let options = assets::leptos_options()?;
    let public = classic::routes().merge(maps::pictures()).with_state(app.clone()).merge(assets::routes(&options));
    Ok(http::router(app.clone(), maps::api(), pages::routes(&app, options), public))
}
