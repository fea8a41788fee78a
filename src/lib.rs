//! Game night on everyone's phone. `docs/architecture.md` is the tour.
//!
//! Each part is a crate of its own, and this one wires them together.

#[cfg(feature = "ssr")]
mod app;

#[cfg(feature = "pages")]
pub use parlor_actions as actions;
pub use parlor_games as games;
#[cfg(feature = "maps")]
pub use parlor_maps as maps;
pub use parlor_protocol as protocol;
#[cfg(feature = "pages")]
pub use parlor_ui as ui;
#[cfg(feature = "hydrate")]
pub use parlor_ui::hydrate;

/// The server, with this app's games and pages.
#[cfg(feature = "ssr")]
pub mod server {
    pub use parlor_actions::coaching as coach;
    pub use parlor_server::*;

    pub use crate::app::{GAMES, Server};

    pub mod http {
        pub use parlor_server::http::qr_code;

        pub use crate::app::{BUILD, router};
    }
}
