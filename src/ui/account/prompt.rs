//! The browser's passkey prompts.

use js_sys::{Error, Object, Promise, Reflect};
use leptos::prelude::*;
use parlor_actions::account::{begin_registration, begin_sign_in, bot_check, finish_registration, finish_sign_in};
use parlor_games::phrase;
use parlor_protocol::{Problem, account::Enrolment, to_json};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::AbortSignal;

use super::credential_json::{options_from, to_text};
use crate::words::{explain, say};

#[wasm_bindgen]
extern "C" {

    #[wasm_bindgen(catch, js_namespace = PublicKeyCredential, js_name = isConditionalMediationAvailable)]
    fn can_autofill() -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "credentials"])]
    async fn create(options: &Object) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "credentials"])]
    async fn get(options: &Object) -> Result<JsValue, JsValue>;
}

/// Why this page cannot use passkeys, if it cannot. `origin` is where the server says that they work.
pub fn obstacle(origin: Option<String>) -> ReadSignal<Option<String>> {
    let (obstacle, set_obstacle) = signal(origin.is_none().then(|| explain(&Problem::passkeys_off())));
    Effect::new(move || {
        let Some(origin) = &origin else { return };
        let interface = Reflect::get(&window(), &"PublicKeyCredential".into());
        if window().location().origin().as_ref() != Ok(origin) {
            set_obstacle.set(Some(t!("account-passkeys-elsewhere", address = origin.as_str())));
        } else if !interface.is_ok_and(|interface| interface.is_function()) {
            set_obstacle.set(Some(t!("account-passkeys-old-browser").to_owned()));
        }
    });
    obstacle
}

/// Answers with the recovery codes.
pub async fn sign_up(name: String) -> Result<Vec<String>, Problem> {
    let proof = bot_check().await?.and_then(|challenge| solve(&challenge));
    register(Enrolment::SignUp { name, proof }).await
}

fn solve(challenge: &str) -> Option<String> {
    let challenge = serde_json::from_str(challenge).ok()?;
    let solution = altcha::solve_challenge(altcha::SolveChallengeOptions::new(&challenge)).ok()??;
    Some(to_json(&altcha::Payload { challenge, solution }).to_string())
}

pub async fn register(enrolment: Enrolment) -> Result<Vec<String>, Problem> {
    let ceremony = begin_registration(enrolment).await?;
    let prompt = async { create(&object([("publicKey", options_from(&ceremony.options)?)])).await };
    let credential = as_json(prompt.await)?;
    finish_registration(ceremony.ticket, credential).await
}

pub async fn sign_in() -> Result<(), Problem> {
    let ceremony = begin_sign_in().await?;
    let prompt = async { get(&object([("publicKey", options_from(&ceremony.options)?)])).await };
    let credential = as_json(prompt.await)?;
    finish_sign_in(ceremony.ticket, credential).await
}

/// Offers the passkeys in the name field's autofill, until `abort`. None if it cannot, or no longer does.
pub async fn sign_in_by_autofill(abort: AbortSignal) -> Option<Result<(), Problem>> {
    JsFuture::from(can_autofill().ok()?).await.ok().filter(JsValue::is_truthy)?;
    let ceremony = begin_sign_in().await.ok()?;
    let options = options_from(&ceremony.options).ok()?;
    let request = object([("publicKey", options), ("mediation", "conditional".into()), ("signal", abort.into())]);
    let credential = as_json(get(&request).await).ok()?;
    Some(finish_sign_in(ceremony.ticket, credential).await)
}

fn object<const N: usize>(fields: [(&str, JsValue); N]) -> Object {
    let object = Object::new();
    for (name, value) in fields {
        let _ = Reflect::set(&object, &name.into(), &value);
    }
    object
}

fn as_json(credential: Result<JsValue, JsValue>) -> Result<String, Problem> {
    credential.and_then(|credential| to_text(&credential)).map_err(|error| {
        let reason = match error.dyn_into::<Error>().map(|error| String::from(error.name())).as_deref() {
            Ok("InvalidStateError") => phrase!("account-prompt-duplicate"),
            Ok("NotAllowedError") => phrase!("account-prompt-cancelled"),
            _ => phrase!("account-prompt-failed"),
        };
        Problem::new(400, "prompt_failed", say(&reason)).worded(reason)
    })
}
