//! Signing up and in, and looking after an account.

use leptos::server;
use parlor_protocol::{
    Link, Problem,
    account::{Account, Ceremony, Enrolment},
};
use serde::{Deserialize, Serialize};

use super::Call;

#[cfg(feature = "ssr")]
use {super::request::visitor, parlor_server::auth::Name};

/// What the pages that offer passkeys are first drawn from.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Doorway {
    /// The one origin at which passkeys work, if there is one.
    pub passkey_origin: Option<String>,
    pub name: Option<String>,
    pub signed_in: bool,
}

#[server(prefix = "/fn", endpoint = "doorway", protocol = Call, name = ReadDoorway)]
pub async fn doorway() -> Result<Doorway, Problem> {
    let visitor = visitor().await?;
    let origin = visitor.app.address.for_passkeys(&visitor.headers).map(|url| url.origin().ascii_serialization());
    let (name, handle) = visitor.user().await?.map(|user| (user.name, user.handle)).unzip();
    Ok(Doorway { passkey_origin: origin, name, signed_in: handle.flatten().is_some() })
}

#[server(prefix = "/fn", endpoint = "bot_check", protocol = Call)]
pub async fn bot_check() -> Result<Option<String>, Problem> {
    visitor().await?.bot_check().await
}

#[server(prefix = "/fn", endpoint = "begin_registration", protocol = Call)]
pub async fn begin_registration(enrolment: Enrolment) -> Result<Ceremony, Problem> {
    visitor().await?.begin_registration(enrolment).await
}

#[server(prefix = "/fn", endpoint = "finish_registration", protocol = Call)]
pub async fn finish_registration(ticket: String, credential: String) -> Result<Vec<String>, Problem> {
    visitor().await?.finish_registration(&ticket, &credential).await
}

#[server(prefix = "/fn", endpoint = "begin_sign_in", protocol = Call)]
pub async fn begin_sign_in() -> Result<Ceremony, Problem> {
    visitor().await?.begin_sign_in().await
}

#[server(prefix = "/fn", endpoint = "finish_sign_in", protocol = Call)]
pub async fn finish_sign_in(ticket: String, credential: String) -> Result<(), Problem> {
    visitor().await?.finish_sign_in(&ticket, &credential).await
}

/// Goes to the account's page, where the lost passkey can be replaced.
#[server(prefix = "/fn", endpoint = "recover")]
pub async fn recover(code: String) -> Result<(), Problem> {
    visitor().await?.recover(&code).await?;
    leptos_axum::redirect("/account?recovered");
    Ok(())
}

#[server(prefix = "/fn", endpoint = "sign_out")]
pub async fn sign_out() -> Result<(), Problem> {
    visitor().await?.sign_out().await?;
    leptos_axum::redirect("/");
    Ok(())
}

#[server(prefix = "/fn", endpoint = "account", protocol = Call, name = ReadAccount)]
pub async fn account() -> Result<Account, Problem> {
    visitor().await?.overview().await
}

#[server(prefix = "/fn", endpoint = "rename", protocol = Call)]
pub async fn rename(name: String) -> Result<(), Problem> {
    let mut visitor = visitor().await?;
    visitor.account().await?;
    visitor.introduce(&Name::parse(&name)?).await.map(drop)
}

#[server(prefix = "/fn", endpoint = "label_passkey", protocol = Call)]
pub async fn label_passkey(id: String, label: String) -> Result<(), Problem> {
    visitor().await?.label_passkey(&id, &Name::parse(&label)?).await
}

#[server(prefix = "/fn", endpoint = "remove_passkey", protocol = Call)]
pub async fn remove_passkey(id: String) -> Result<(), Problem> {
    visitor().await?.remove_passkey(&id).await
}

/// With no id, every session but the caller's.
#[server(prefix = "/fn", endpoint = "end_session", protocol = Call)]
pub async fn end_session(id: Option<String>) -> Result<(), Problem> {
    visitor().await?.end_session(id.as_deref()).await
}

/// Answers with the token.
#[server(prefix = "/fn", endpoint = "add_bot_token", protocol = Call)]
pub async fn add_bot_token(name: String) -> Result<String, Problem> {
    visitor().await?.add_bot_token(&Name::parse(&name)?).await
}

#[server(prefix = "/fn", endpoint = "revoke_bot_token", protocol = Call)]
pub async fn revoke_bot_token(id: String) -> Result<(), Problem> {
    visitor().await?.revoke_bot_token(&id).await
}

#[server(prefix = "/fn", endpoint = "renew_recovery_codes", protocol = Call)]
pub async fn renew_recovery_codes() -> Result<Vec<String>, Problem> {
    visitor().await?.renew_recovery_codes().await
}

#[server(prefix = "/fn", endpoint = "link_device", protocol = Call)]
pub async fn link_device() -> Result<Link, Problem> {
    visitor().await?.device_link().await
}

/// The name on the account that a link leads to.
#[server(prefix = "/fn", endpoint = "inspect_link", protocol = Call)]
pub async fn inspect_link(token: String) -> Result<String, Problem> {
    Ok(visitor().await?.linked_account(&token).await?.1.name)
}

#[server(prefix = "/fn", endpoint = "delete_account")]
pub async fn delete_account() -> Result<(), Problem> {
    visitor().await?.delete_account().await?;
    leptos_axum::redirect("/");
    Ok(())
}
