//! Web Push (RFC 8030, 8291 and 8292).

mod attention;
mod endpoint;
mod wording;

use std::time::{Duration, SystemTime};

use anyhow::Context;
pub(crate) use attention::Attention;
use axum::http::{HeaderMap, StatusCode, header};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
pub use endpoint::check_endpoint;
use parlor_games::Millis;
use parlor_protocol::{Problem, push::PushSubscription};
use reqwest::{Client, redirect::Policy};
use serde_json::json;
use tokio::{sync::OnceCell, task::spawn_blocking};
use web_push_native::{
    Auth, WebPushBuilder,
    p256::{
        PublicKey,
        ecdsa::{Signature, SigningKey, signature::Signer},
        elliptic_curve::ops::Reduce,
        {FieldBytes, NonZeroScalar, U256},
    },
};
pub(crate) use wording::{Occasion, word};

const ANSWER_WITHIN: Duration = Duration::from_secs(15);
/// Push services refuse more than a day.
const SIGNATURE_LASTS: Millis = 12 * 60 * 60 * 1000;
const USUAL_REST: Duration = Duration::from_mins(1);

pub(crate) struct Push {
    key: SigningKey,
    more_hosts: Vec<String>,
    /// Made for the first notice, since it reads the system's certificates.
    client: OnceCell<Client>,
}

pub(crate) struct Letter {
    pub to: PushSubscription,
    /// Where the push service can learn who we are.
    pub site: String,
    pub text: String,
    /// An undelivered letter on the same topic is replaced.
    pub topic: String,
    pub is_urgent: bool,
    pub lasts: Duration,
}

pub(crate) enum Answer {
    Taken,
    /// The subscription has ended.
    Gone,
    RestFor(Duration),
    /// It would be refused again.
    Refused(String),
    Failed(String),
}

impl Push {
    /// The key follows from a secret, so that every node has it for as long as the database lasts.
    pub fn new(secret: &[u8; 32], more_hosts: Vec<String>) -> Push {
        let key = <NonZeroScalar as Reduce<U256>>::reduce_bytes(&FieldBytes::from(*secret));
        Push { key: key.into(), more_hosts, client: OnceCell::new() }
    }

    pub fn public_key(&self) -> String {
        BASE64.encode(self.key.verifying_key().to_encoded_point(false))
    }

    /// # Errors
    /// If we would not send to it, or its keys are not keys.
    pub fn check(&self, PushSubscription { endpoint, keys }: &PushSubscription) -> Result<WebPushBuilder, Problem> {
        let endpoint = check_endpoint(endpoint, &self.more_hosts)?.as_str().parse().map_err(Problem::malformed)?;
        let decoded = |text: &str| BASE64.decode(text.trim_end_matches('=')).ok();
        let public = decoded(&keys.p256dh).and_then(|bytes| PublicKey::from_sec1_bytes(&bytes).ok());
        let auth = decoded(&keys.auth).and_then(|bytes| <[u8; 16]>::try_from(bytes).ok()).map(Auth::from);
        let (public, auth) =
            public.zip(auth).ok_or_else(|| Problem::malformed("those are not a subscription's keys"))?;
        Ok(WebPushBuilder::new(endpoint, public, auth))
    }

    pub async fn send(&self, letter: Letter, now: Millis) -> Answer {
        let builder = match self.check(&letter.to) {
            Ok(builder) => builder,
            Err(problem) => return Answer::Refused(problem.message),
        };
        match self.post(builder, letter, now).await {
            Ok(answer) => read(answer.status(), answer.headers()),
            Err(error) => Answer::Failed(format!("{error:#}")),
        }
    }

    async fn post(&self, builder: WebPushBuilder, letter: Letter, now: Millis) -> anyhow::Result<reqwest::Response> {
        let client =
            async || Client::builder().https_only(true).redirect(Policy::none()).timeout(ANSWER_WITHIN).build();
        let (client, key, public) = (self.client.get_or_try_init(client).await?, self.key.clone(), self.public_key());
        let seal = move || {
            let audience = url::Url::parse(&letter.to.endpoint)?.origin().ascii_serialization();
            let claims = json!({"aud": audience, "exp": (now + SIGNATURE_LASTS) / 1000, "sub": letter.site});
            let signed =
                [r#"{"typ":"JWT","alg":"ES256"}"#, &claims.to_string()].map(|part| BASE64.encode(part)).join(".");
            let signature: Signature = key.sign(signed.as_bytes());
            let mut request = builder.with_valid_duration(letter.lasts).build(letter.text).context("cannot encrypt")?;
            for (name, value) in [
                ("authorization", format!("vapid t={signed}.{}, k={public}", BASE64.encode(signature.to_bytes()))),
                ("urgency", if letter.is_urgent { "high" } else { "normal" }.to_owned()),
                ("topic", letter.topic),
            ] {
                request.headers_mut().insert(name, value.try_into()?);
            }
            anyhow::Ok(reqwest::Request::try_from(request)?)
        };
        // An endpoint names one browser, so it is kept out of the log.
        Ok(client.execute(spawn_blocking(seal).await??).await.map_err(reqwest::Error::without_url)?)
    }
}

fn read(status: StatusCode, headers: &HeaderMap) -> Answer {
    match status {
        _ if status.is_success() => Answer::Taken,
        StatusCode::NOT_FOUND | StatusCode::GONE => Answer::Gone,
        StatusCode::TOO_MANY_REQUESTS => {
            let asked = headers.get(header::RETRY_AFTER).and_then(|value| value.to_str().ok()).unwrap_or_default();
            let until_date = || httpdate::parse_http_date(asked).ok()?.duration_since(SystemTime::now()).ok();
            Answer::RestFor(asked.parse().ok().map(Duration::from_secs).or_else(until_date).unwrap_or(USUAL_REST))
        }
        _ if status.is_server_error() => Answer::Failed(status.to_string()),
        _ => Answer::Refused(status.to_string()),
    }
}
