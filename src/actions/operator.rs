//! The operator's page. Each call carries the admin key, so no cookie ever holds its powers.

use leptos::server;
use parlor_protocol::{
    Problem,
    operator::{Act, Overview},
};

use super::Call;
#[cfg(feature = "ssr")]
use super::request::visitor;

#[server(prefix = "/fn", endpoint = "operator_overview", protocol = Call)]
pub async fn operator_overview(key: String, #[server(default)] search: String) -> Result<Overview, Problem> {
    visitor().await?.as_operator(&key)?.overview(&search).await
}

#[server(prefix = "/fn", endpoint = "operator_act", protocol = Call)]
pub async fn operator_act(key: String, act: Act) -> Result<(), Problem> {
    visitor().await?.as_operator(&key)?.act(act).await
}
