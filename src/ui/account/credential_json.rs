//! WebAuthn's objects to and from JSON. The browser's own helpers came only with iOS 18.4, and throw on a credential
//! that a password manager has made.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use js_sys::{Array, JSON, Reflect, Uint8Array};
use serde_json::{Map, json};
use wasm_bindgen::prelude::*;

const RESPONSE_FIELDS: [&str; 5] =
    ["clientDataJSON", "attestationObject", "authenticatorData", "signature", "userHandle"];

/// The options of either prompt.
pub fn options_from(json: &str) -> Result<JsValue, JsValue> {
    let options = JSON::parse(json)?;
    decode(&options, "challenge")?;
    let lists = [field(&options, "allowCredentials"), field(&options, "excludeCredentials")];
    let credentials = lists.into_iter().flatten().flat_map(|list| Array::from(&list));
    credentials.chain(field(&options, "user")).try_for_each(|holder| decode(&holder, "id"))?;
    Ok(options)
}

/// The answer to either prompt.
pub fn to_text(credential: &JsValue) -> Result<String, JsValue> {
    let encoded =
        |holder: &JsValue, name| Some(BASE64_URL_SAFE_NO_PAD.encode(Uint8Array::new(&field(holder, name)?).to_vec()));
    let (id, response) = encoded(credential, "rawId").zip(field(credential, "response")).ok_or(JsValue::NULL)?;
    let fields =
        RESPONSE_FIELDS.into_iter().filter_map(|name| Some((name.to_owned(), encoded(&response, name)?.into())));
    Ok(json!({"id": id, "rawId": id, "type": "public-key", "response": Map::from_iter(fields)}).to_string())
}

fn field(holder: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(holder, &name.into()).ok().filter(JsValue::is_truthy)
}

fn decode(holder: &JsValue, name: &str) -> Result<(), JsValue> {
    let bytes = field(holder, name).and_then(|text| BASE64_URL_SAFE_NO_PAD.decode(text.as_string()?).ok());
    Reflect::set(holder, &name.into(), &Uint8Array::from(&bytes.ok_or(JsValue::NULL)?[..]).buffer()).map(drop)
}
