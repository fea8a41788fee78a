//! A passkey in software, which a test can make misbehave.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use p256::ecdsa::{DerSignature, SigningKey, signature::Signer};
use serde_cbor_2::Value as Cbor;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{Client, Reply, Site};

/// The options of a site at which passkeys work.
pub const PUBLIC: [&str; 2] = ["--public-url", "https://parlor.test"];

const PRESENT_AND_VERIFIED: u8 = 0x05;
const BACKED_UP: u8 = 0x18;
const HAS_CREDENTIAL: u8 = 0x40;

#[derive(Clone)]
pub struct Authenticator {
    key: SigningKey,
    id: [u8; 16],
    pub counter: u32,
    pub origin: &'static str,
    pub aaguid: u128,
    pub backup_eligible: bool,
}

/// A new account's browser, its passkey and its recovery codes.
pub async fn sign_up(site: &Site, name: &str) -> (Client, Authenticator, Vec<String>) {
    let (client, passkey) = (site.stranger(), Authenticator::new());
    let codes = passkey.register(&client, json!({"sign_up": {"name": name}})).await.ok();
    (client, passkey, serde_json::from_value(codes).unwrap())
}

fn encode(bytes: impl AsRef<[u8]>) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(bytes)
}

impl Authenticator {
    pub fn new() -> Authenticator {
        let key = SigningKey::from_slice(&rand::random::<[u8; 32]>()).unwrap();
        Authenticator { key, id: rand::random(), counter: 0, origin: PUBLIC[1], aaguid: 0, backup_eligible: false }
    }

    /// The first refusal, or the last answer.
    pub async fn register(&self, client: &Client, enrolment: Value) -> Reply {
        let begun = client.post("/fn/begin_registration", json!({"enrolment": enrolment})).await;
        if begun.status != 200 {
            return begun;
        }
        client.post("/fn/finish_registration", self.create(&begun.json())).await
    }

    pub async fn sign_in(&mut self, client: &Client) -> Reply {
        let ceremony = client.post("/fn/begin_sign_in", json!({})).await.ok();
        client.post("/fn/finish_sign_in", self.assert(&ceremony)).await
    }

    /// The request that finishes a registration.
    pub fn create(&self, ceremony: &Value) -> Value {
        let point = self.key.verifying_key().to_sec1_bytes();
        let (x, y) = point[1..].split_at(32);
        let numbers = [(1, 2), (3, -7), (-1, 1)].map(|(label, value)| (label, Cbor::Integer(value)));
        let fields = numbers.into_iter().chain([(-2, Cbor::Bytes(x.into())), (-3, Cbor::Bytes(y.into()))]);
        let key = Cbor::Map(fields.map(|(label, value)| (Cbor::Integer(label), value)).collect());
        let key = serde_cbor_2::to_vec(&key).unwrap();
        let data = [&self.data(HAS_CREDENTIAL), &self.aaguid.to_be_bytes()[..], &[0, 16], &self.id, &key].concat();
        let attestation =
            [("fmt", Cbor::Text("none".into())), ("attStmt", Cbor::Map([].into())), ("authData", Cbor::Bytes(data))];
        let attestation = Cbor::Map(attestation.map(|(name, value)| (Cbor::Text(name.into()), value)).into());
        let response = json!({
            "clientDataJSON": encode(self.client_data("webauthn.create", ceremony)),
            "attestationObject": encode(serde_cbor_2::to_vec(&attestation).unwrap()),
        });
        self.answer(ceremony, response)
    }

    /// The request that finishes a sign-in.
    pub fn assert(&mut self, ceremony: &Value) -> Value {
        self.counter += 1;
        let (data, client_data) = (self.data(0), self.client_data("webauthn.get", ceremony));
        let signature: DerSignature = self.key.sign(&[&data[..], &Sha256::digest(&client_data)].concat());
        let response = json!({
            "clientDataJSON": encode(client_data),
            "authenticatorData": encode(data),
            "signature": encode(signature.as_bytes()),
            "userHandle": null,
        });
        self.answer(ceremony, response)
    }

    fn data(&self, flags: u8) -> Vec<u8> {
        let flags = flags | if self.backup_eligible { BACKED_UP } else { 0 };
        [&Sha256::digest("parlor.test")[..], &[PRESENT_AND_VERIFIED | flags], &self.counter.to_be_bytes()].concat()
    }

    fn client_data(&self, kind: &str, ceremony: &Value) -> String {
        let options: Value = serde_json::from_str(ceremony["options"].as_str().unwrap()).unwrap();
        json!({"type": kind, "challenge": options["challenge"], "origin": self.origin}).to_string()
    }

    fn answer(&self, ceremony: &Value, response: Value) -> Value {
        let credential =
            json!({"id": encode(self.id), "rawId": encode(self.id), "type": "public-key", "response": response});
        json!({"ticket": ceremony["ticket"], "credential": credential.to_string()})
    }
}
