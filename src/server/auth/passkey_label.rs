//! What a new passkey is called, so that its owner can tell it from the rest.

use serde::Deserialize;
use webauthn_rs::prelude::Uuid;

/// By the AAGUID that each puts in the passkeys that it makes.
const PROVIDERS: [(&str, &str); 14] = [
    ("bada5566-a7aa-401f-bd96-45619a55120d", "1Password"),
    ("fbfc3007-154e-4ecc-8c0b-6e020557d7bd", "Apple Passwords"),
    ("dd4ec289-e01d-41c9-bb89-70fa845d4bf2", "Apple Passwords"),
    ("d548826e-79b4-db40-a3d8-11116f7e8349", "Bitwarden"),
    ("531126d6-e717-415c-9320-3d9aa6981239", "Dashlane"),
    ("ea9b8d66-4d01-1d21-3ce4-b6b48cb575d4", "Google Passwords"),
    ("0ea242b4-43c4-4a1b-8b17-dd6d0b6baec6", "Keeper"),
    ("b78a0a55-6ef8-d246-a042-ba0f6d55050c", "LastPass"),
    ("b84e4048-15dc-4dd0-8640-f4f60813c8af", "NordPass"),
    ("50726f74-6f6e-5061-7373-50726f746f6e", "Proton Pass"),
    ("53414d53-554e-4700-0000-000000000000", "Samsung Pass"),
    ("08987058-cadc-4b81-b6e1-30de50dcbe96", "Windows Hello"),
    ("6028b017-b1d4-4c02-b4b3-afcdafc96bb2", "Windows Hello"),
    ("9ddd1817-af5a-4672-a2b9-3e3dd95000a9", "Windows Hello"),
];

/// Its provider or else its device, numbered if another passkey has that label.
pub fn label(attestation: &[u8], device: String, taken: &[String]) -> String {
    let name = provider(attestation).map_or(device, str::to_owned);
    let numbered = (2..).map(|number| format!("{name} {number}"));
    [name.clone()].into_iter().chain(numbered).find(|label| !taken.contains(label)).unwrap_or_default()
}

/// webauthn-rs keeps the AAGUID only of an attested key, which a passkey is not.
fn provider(attestation: &[u8]) -> Option<&'static str> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Attestation<'a> {
        auth_data: &'a [u8],
    }
    let Attestation { auth_data } = serde_cbor_2::from_slice(attestation).ok()?;
    let aaguid = Uuid::from_slice(auth_data.get(37..53)?).ok()?.to_string();
    PROVIDERS.iter().find(|(known, _)| *known == aaguid).map(|&(_, name)| name)
}
