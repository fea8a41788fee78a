//! The classic RPSLS API: plain GETs on the `global` room, with an id in place of a cookie.

use axum::{
    Json, Router,
    extract::{Query, Request, State},
    http::{HeaderValue, header},
    middleware::Next,
    response::{IntoResponse, Response},
    routing::get,
};
use axum_extra::extract::WithRejection;
use parlor_games::{
    Data,
    room::{self, PlayerId, Refusal, RoomAction, RoomRefusal},
    rpsls::{Event, Move, Rpsls},
};
use parlor_protocol::{Problem, RoomId, socket::Shape};
use parlor_server::{
    App,
    auth::{Limit, Name, Source},
    http::{Checked, check_admin_key},
    rooms::Caller,
};
use serde::Deserialize;
use serde_json::{Value, json};
use tower_http::cors::{Any, CorsLayer};

type Answer = Result<Json<Value>, Problem>;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/join-game", get(join))
        .route("/leave-game", get(leave))
        .route("/throw", get(throw))
        .route("/cancel-throw", get(cancel))
        .route("/status", get(status))
        .route("/reset", get(reset))
        .layer(CorsLayer::new().allow_origin(Any).allow_headers(Any))
}

/// The home page's address is also this API's index.
pub async fn list_routes_for_scripts(request: Request, next: Next) -> Response {
    let accept = request.headers().get(header::ACCEPT).and_then(|accept| accept.to_str().ok());
    if request.uri().path() != "/" || accept.is_some_and(|accept| accept.to_ascii_lowercase().contains("text/html")) {
        return next.run(request).await;
    }
    let routes = [
        "/join-game?user={name}",
        "/leave-game?user_id={id}",
        "/throw?user_id={id}&choice={rock, paper, scissors, lizard or spock}",
        "/cancel-throw?user_id={id}",
        "/status",
        "/reset?key={admin key}",
    ];
    let any_origin = [(header::ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"))];
    (any_origin, Json(json!({"routes": routes}))).into_response()
}

#[derive(Deserialize)]
struct Joining {
    user: String,
}

async fn join(
    State(app): State<App>,
    source: Source,
    WithRejection(Query(joining), _): Checked<Query<Joining>>,
) -> Answer {
    let name = Name::parse(&joining.user)?;
    // Derived, so that the same name gets the same id with no table that could grow.
    let folded = name.as_str().to_lowercase();
    let script = Script { user_id: app.keyed_hash(&format!("script/{folded}"))[..8].to_owned() };
    let player = script.player()?;
    app.limits.spend(Limit::Guests, source, None)?;

    let state = app.rooms.view_as(&RoomId::global(), Some(player.into()), None, Shape::Typed).await?;
    let view = state.into_view::<Rpsls>().ok_or_else(Problem::try_again)?;
    if view.roster.you().is_some_and(|seat| view.roster.name(seat).to_lowercase() != folded) {
        return Err(RoomRefusal::NameTaken.into());
    }
    if view.game.own_throw.is_some() {
        return Err(Problem::new(409, "throw_sealed", "That name has a sealed throw. Join after the reveal."));
    }
    match app.rooms.admit(&RoomId::global(), player, name).await {
        Err(problem) if problem.code == "name_taken" => Err(RoomRefusal::NameTaken.into()),
        outcome => outcome.map(|_| Json(json!({"user_id": script.user_id}))),
    }
}

#[derive(Deserialize)]
struct Script {
    user_id: String,
}

impl Script {
    fn player(&self) -> Result<PlayerId, Problem> {
        u32::from_str_radix(self.user_id.trim(), 16).map(PlayerId::of_script).map_err(|_| unknown_id())
    }

    fn caller(&self, app: &App, source: Source) -> Result<Caller, Problem> {
        let player = self.player()?;
        app.limits.spend(Limit::Actions, source, Some(player)).map(|()| player.into())
    }

    async fn act(&self, app: &App, source: Source, action: impl Data) -> Answer {
        app.rooms.play(&RoomId::global(), self.caller(app, source)?, action).await.map_err(reworded)?;
        Ok(Json(json!({"ok": true})))
    }
}

fn reworded(problem: Problem) -> Problem {
    if problem == RoomRefusal::NoSeat.into() { unknown_id() } else { problem }
}

fn unknown_id() -> Problem {
    Problem::new(404, "unknown_user_id", "Nobody here has that user_id. Join the game first.")
}

async fn leave(
    State(app): State<App>,
    source: Source,
    WithRejection(Query(script), _): Checked<Query<Script>>,
) -> Answer {
    script.act(&app, source, RoomAction::Leave {}).await
}

async fn cancel(
    State(app): State<App>,
    source: Source,
    WithRejection(Query(script), _): Checked<Query<Script>>,
) -> Answer {
    script.act(&app, source, Move::CancelThrow {}).await
}

#[derive(Deserialize)]
struct Throwing {
    user_id: String,
    choice: String,
}

async fn throw(
    State(app): State<App>,
    source: Source,
    WithRejection(Query(throwing), _): Checked<Query<Throwing>>,
) -> Answer {
    let choice = throwing.choice.parse().map_err(Refusal::<Rpsls>::Game)?;
    let (caller, chosen) =
        (Script { user_id: throwing.user_id }.caller(&app, source)?, Move::Throw { choice, round: None });
    let events = app.rooms.play_and_observe::<Rpsls>(&RoomId::global(), caller, chosen).await.map_err(reworded)?;
    Ok(Json(match events.first() {
        Some(room::Event::Game(Event::PlayerReturned { .. })) => {
            json!({"ok": true, "counted": false, "note": "You were away. You are back, and in the next round."})
        }
        _ => json!({"ok": true, "counted": true}),
    }))
}

async fn status(State(app): State<App>) -> Result<Json<parlor_protocol::Json>, Problem> {
    Ok(Json(app.rooms.view(&RoomId::global(), None, None).await?.state))
}

#[derive(Deserialize)]
struct Resetting {
    key: Option<String>,
}

async fn reset(
    State(app): State<App>,
    source: Source,
    WithRejection(Query(resetting), _): Checked<Query<Resetting>>,
) -> Answer {
    if app.config.admin_key.is_some() || app.config.public_url.is_some() {
        check_admin_key(&app, source, resetting.key.as_deref())?;
    }
    app.limits.spend(Limit::Rooms, source, None)?;
    app.rooms.reset(&RoomId::global()).await?;
    Ok(Json(json!({"ok": true})))
}
