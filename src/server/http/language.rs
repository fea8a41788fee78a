//! A reader's own choice of language, which outranks their browser's.

use axum::{
    extract::{Request, State},
    http::{HeaderValue, Method, header},
    middleware::Next,
    response::Response,
};
use parlor_protocol::socket;
use parlor_words::fluent;
use tower_sessions::cookie::{Cookie, SameSite, time::Duration};
use url::form_urlencoded;

use crate::auth::{ChosenLanguage, cookies};

const COOKIE: &str = "parlor_language";
const REMEMBERED_FOR: Duration = Duration::days(365);

/// Puts the choice, by `?lang=` or else by cookie, in the place of `Accept-Language`.
///
/// Goes round [`cookies::keep_apart`], which would drop this cookie on its way in and rename it on its way out.
pub async fn choose(State(is_https): State<bool>, mut request: Request, next: Next) -> Response {
    if request.method() != Method::GET || !is_page(request.uri().path()) {
        return next.run(request).await;
    }
    let chosen = request.uri().query().and_then(named_in);
    let language = chosen.clone().or_else(|| fluent::find(&cookies::value_of(request.headers(), COOKIE)?));
    if let Some(language) = language.and_then(|id| HeaderValue::try_from(id).ok()) {
        request.headers_mut().insert(header::ACCEPT_LANGUAGE, language);
    }
    let Some(chosen) = chosen else { return next.run(request).await };
    request.extensions_mut().insert(ChosenLanguage(chosen.clone()));
    let mut response = next.run(request).await;
    let cookie = Cookie::build((COOKIE, chosen)).path("/").max_age(REMEMBERED_FOR).same_site(SameSite::Lax);
    if let Some(cookie) = cookies::header_of(&cookie.secure(is_https).build()) {
        response.headers_mut().append(header::SET_COOKIE, cookie);
    }
    response
}

fn is_page(path: &str) -> bool {
    let is_data = ["/api/", "/fn/", "/avatars/", socket::PATH].into_iter().any(|start| path.starts_with(start));
    path == "/offline.html" || !(is_data || path.contains('.'))
}

fn named_in(query: &str) -> Option<String> {
    form_urlencoded::parse(query.as_bytes()).filter(|(name, _)| name == "lang").find_map(|(_, id)| fluent::find(&id))
}
