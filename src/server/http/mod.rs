//! Routes, sockets and guards.

mod account;
mod api;
mod guards;
mod invitation;
mod language;
mod meeting;
mod openapi;
mod operator;
mod proxies;
mod relay;
mod socket;
mod socket_moves;
mod wire;

use axum::{Router, extract::State, http::Uri, middleware, response::Redirect, routing::get};
use axum_extra::extract::WithRejection;
pub use guards::within;

use parlor_protocol::Problem;
pub use socket_moves::SocketCall;
use tower::util::MapResponseLayer;
use utoipa_axum::router::OpenApiRouter;

use crate::{App, auth};
pub use crate::{auth::check_admin_key, qr::qr_code};

/// An extractor that refuses with a [`Problem`].
pub type Checked<Extractor> = WithRejection<Extractor, Problem>;

/// The server's own routes, with more of the `api` and `pages`, which get a session and its guards, and `public` ones, which do not.
pub fn router(app: App, api: OpenApiRouter<App>, pages: Router, public: Router) -> Router {
    // Axum boxes each layer, and clones those inside it for every request, so there are few of them.
    let with_sessions = Router::new()
        .merge(api::routes(app.rooms.games(), api.merge(meeting::routes())))
        .route(parlor_protocol::socket::PATH, get(socket::connect))
        .route("/game/{room}/qr.svg", get(invitation::picture))
        .route("/tournaments/{id}/qr.svg", get(invitation::tournament_picture))
        .merge(account::routes())
        .with_state(app.clone())
        .merge(pages)
        .layer((
            middleware::from_fn_with_state(app.clone(), guards::admit),
            middleware::from_fn_with_state(app.clone(), auth::cookies::keep_apart),
            auth::session_layer(&app),
        ));
    let is_https = app.address.is_https();
    Router::new()
        .merge(operator::routes())
        .route("/avatars/{key}", get(account::avatar))
        .with_state(app)
        .merge(public)
        .merge(with_sessions)
        .layer((
            MapResponseLayer::new(move |response| guards::add_headers(response, is_https)),
            middleware::from_fn_with_state(is_https, language::choose),
        ))
}

/// For the plain port of a server that has HTTPS of its own. A health check need not speak that.
pub(crate) fn redirects_to_https(app: App) -> Router {
    let redirect = async |State(app): State<App>, uri: Uri| {
        let path = uri.path_and_query().map(|path| path.as_str()).filter(|path| path.starts_with('/'));
        Redirect::permanent(&(app.address.shared() + path.unwrap_or("/")))
    };
    Router::new().route("/healthz", get(operator::health)).fallback(redirect).with_state(app)
}
