//! Rendered pages and the server functions behind them.

use std::time::Duration;

use axum::{
    Router,
    body::{Body, to_bytes},
    extract::{FromRequestParts, Request, State},
    http::{HeaderValue, StatusCode, header, request::Parts},
    middleware::{self, Next},
    response::{Html, IntoResponse, Response},
    routing::get,
};
use leptos::{nonce::use_nonce, prelude::*};
use leptos_axum::{
    LeptosRoutes, ResponseOptions, generate_route_list, handle_server_fns, render_app_async_with_context,
};
use parlor_protocol::{
    Problem,
    http::{headers, status},
};
use parlor_server::{
    App,
    auth::{Limit, Visitor},
};
use tokio::{runtime::Handle, sync::Semaphore, task::spawn_blocking, time::timeout};
use tower_http::compression::CompressionLayer;

use super::{BUILD, classic};

static DRAWING: Semaphore = Semaphore::const_new(3);
const LONGEST_WAIT: Duration = Duration::from_secs(20);

pub fn routes(app: &App, options: LeptosOptions) -> Router {
    app.offer_to_sockets(|request| Box::pin(async { handle_server_fns(request).await.into_response() }));
    let (app, gate) = (app.clone(), middleware::from_fn_with_state(app.clone(), take_turns));
    let provide_app = move || provide_context(app.clone());
    let shell = {
        let options = options.clone();
        move || {
            set_page_policy();
            parlor_ui::shell(options.clone(), BUILD)
        }
    };
    let not_found = render_app_async_with_context(provide_app.clone(), shell.clone());
    Router::new()
        .leptos_routes_with_context(&options, generate_route_list(parlor_ui::App), provide_app, shell)
        .fallback(move |request: Request| not_found(request))
        .layer((
            middleware::from_fn(classic::list_routes_for_scripts),
            gate,
            CompressionLayer::new(),
            middleware::map_response(restore_status),
        ))
        // It takes no turn, since a worker that is refused it is not installed.
        .route("/offline.html", get(offline_page))
        .with_state(options)
}

async fn offline_page(request: Parts) -> impl IntoResponse {
    let policy = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; frame-ancestors 'none'";
    ([(header::CONTENT_SECURITY_POLICY, policy)], Html(parlor_ui::offline_page(request)))
}

/// Pages are drawn and compressed off the async threads, a few at a time, and within a rate limit.
async fn take_turns(State(app): State<App>, request: Request, next: Next) -> Response {
    if request.uri().path().starts_with("/fn/") {
        return next.run(request).await;
    }
    let (mut parts, body) = request.into_parts();
    let asker = parts.clone();
    let turn = async {
        Visitor::from_request_parts(&mut parts, &app).await?.spend(Limit::Pages)?;
        timeout(LONGEST_WAIT, DRAWING.acquire()).await.map_err(|_| Problem::try_again())
    };
    let refuse = move |refusal: Problem| {
        (status(&refusal), headers(&refusal), parlor_ui::plain_refusal(asker, &refusal)).into_response()
    };
    let turn = match turn.await {
        Ok(turn) => turn,
        Err(refusal) => return refuse(refusal),
    };
    let draw = async move {
        let (_turn, (head, page)) = (turn, next.run(Request::from_parts(parts, body)).await.into_parts());
        Some(Response::from_parts(head, to_bytes(page, usize::MAX).await.ok()?.into()))
    };
    let drawn = spawn_blocking(|| Handle::current().block_on(draw)).await;
    drawn.ok().flatten().unwrap_or_else(|| refuse(Problem::try_again()))
}

/// Leptos answers any server function's error with a 500, though most are plain refusals.
async fn restore_status(response: Response) -> Response {
    if response.status() != StatusCode::INTERNAL_SERVER_ERROR {
        return response;
    }
    let (mut parts, body) = response.into_parts();
    let body = to_bytes(body, usize::MAX).await.unwrap_or_default();
    if let Ok(refusal) = serde_json::from_slice::<Problem>(&body) {
        parts.status = status(&refusal);
        parts.headers.extend(headers(&refusal));
    }
    Response::from_parts(parts, Body::from(body))
}

/// Lets a page run our own scripts and no others. Call this while it is rendered, when its nonce exists.
fn set_page_policy() {
    let (Some(nonce), Some(response)) = (use_nonce(), use_context::<ResponseOptions>()) else { return };
    // `cargo leptos watch` reloads the page through a socket on another port.
    let sockets = if cfg!(feature = "bundle") { "" } else { " ws:" };
    let policy = format!(
        "default-src 'self'; script-src 'self' 'nonce-{nonce}' 'wasm-unsafe-eval'; connect-src 'self'{sockets}; \
         object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    );
    if let Ok(policy) = HeaderValue::try_from(policy) {
        response.insert_header(header::CONTENT_SECURITY_POLICY, policy);
    }
}
