//! How a server function travels: JSON both ways.

use std::{pin::pin, time::Duration};

use futures_channel::oneshot;
use futures_util::future::{Either, select};
use gloo_net::http::Method;
use leptos::prelude::set_timeout;
use leptos::server_fn::{
    Http, Protocol, client::Client, codec::Json, request::ClientReq, response::ClientRes, server::Server,
};
use parlor_protocol::Problem;
use serde::{Serialize, de::DeserializeOwned};

const JSON: &str = "application/json";
/// A browser can wait for minutes on a connection that has died.
const ANSWER_WITHIN: Duration = Duration::from_secs(20);

/// Leptos's own `Http<Json, Json>`, except that the wasm holds one copy of the request's code and
/// not one for each function. It follows no redirects.
pub struct Call;

impl<Input, Output, C, S> Protocol<Input, Output, C, S, Problem> for Call
where
    Http<Json, Json>: Protocol<Input, Output, C, S, Problem>,
    Input: Serialize,
    Output: DeserializeOwned,
    C: Client<Problem>,
    S: Server<Problem>,
{
    const METHOD: Method = Method::POST;

    fn run_server<F, Fut>(request: S::Request, function: F) -> impl Future<Output = Result<S::Response, Problem>> + Send
    where
        F: Fn(Input) -> Fut + Send,
        Fut: Future<Output = Result<Output, Problem>> + Send,
    {
        Http::<Json, Json>::run_server(request, function)
    }

    fn run_client(path: &str, input: Input) -> impl Future<Output = Result<Output, Problem>> + Send {
        exchange::<C, Output>(path, serde_json::to_string(&input).ok())
    }
}

pub(crate) async fn exchange<C: Client<Problem>, Output: DeserializeOwned>(
    path: &str,
    body: Option<String>,
) -> Result<Output, Problem> {
    let answer = post_in_time::<C>(path, body.ok_or_else(Problem::try_again)?).await?;
    serde_json::from_str(&answer).map_err(|_| Problem::try_again())
}

/// Dropping a request aborts it.
async fn post_in_time<C: Client<Problem>>(path: &str, body: String) -> Result<String, Problem> {
    let (ring, alarm) = oneshot::channel();
    set_timeout(|| _ = ring.send(()), ANSWER_WITHIN);
    match select(pin!(post::<C>(path, body)), alarm).await {
        Either::Left((answer, _)) => answer,
        Either::Right(_) => Err(Problem::offline()),
    }
}

async fn post<C: Client<Problem>>(path: &str, body: String) -> Result<String, Problem> {
    let response = C::send(C::Request::try_new_post(path, JSON, JSON, body)?).await?;
    let refused = response.status() >= 400;
    let answer = response.try_into_string().await?;
    if refused { Err(serde_json::from_str(&answer).unwrap_or_else(|_| Problem::try_again())) } else { Ok(answer) }
}
