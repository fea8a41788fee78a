//! Making a passkey, and signing in with one. Each takes two calls, joined by a ticket.

use parlor_games::{phrase, room::PlayerId, sha256_hex};
use parlor_protocol::{
    Problem,
    account::{Ceremony, Enrolment},
    to_json,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use webauthn_rs::prelude::{
    Credential, CredentialID, DiscoverableAuthentication, Passkey, PasskeyRegistration, PublicKeyCredential,
    RegisterPublicKeyCredential, Uuid, Webauthn, WebauthnBuilder, WebauthnError,
};
use webauthn_rs_proto::ResidentKeyRequirement;

use super::{Limit, Visitor, bot_tokens::not_for_bots, passkey_label};
use crate::{
    name::Name,
    random::token,
    store::{PasskeyRow, Purpose, Ticket, User},
};

const MOST_PASSKEYS: usize = 20;

#[derive(Serialize, Deserialize)]
struct Registration {
    enrolment: Enrolment,
    /// Who began it, and so the only one who may finish it.
    begun_by: Option<PlayerId>,
    handle: Uuid,
    state: PasskeyRegistration,
}

impl Visitor {
    /// # Errors
    /// If passkeys are off here, or the visitor has no right to this enrolment.
    pub async fn begin_registration(&self, enrolment: Enrolment) -> Result<Ceremony, Problem> {
        let site = self.relying_party()?;
        self.spend(Limit::SignUps)?;
        let (name, handle, earlier) = match &enrolment {
            Enrolment::SignUp { name, proof } => {
                let name = Name::parse(name)?;
                self.expect_no_account().await?;
                self.pass_bot_check(proof.as_deref()).await?;
                (name.as_str().to_owned(), Uuid::new_v4(), Vec::new())
            }
            Enrolment::AnotherPasskey => self.enrolled(self.account().await?).await?,
            Enrolment::LinkedDevice { token } => self.enrolled(self.linked_account(token).await?).await?,
        };
        let (mut challenge, state) =
            site.start_passkey_registration(handle, &name, &name, Some(earlier)).map_err(rejected)?;
        // Without a resident key, signing in would need a name.
        if let Some(selection) = &mut challenge.public_key.authenticator_selection {
            (selection.resident_key, selection.require_resident_key) = (Some(ResidentKeyRequirement::Required), true);
        }
        let registration = Registration { enrolment, begun_by: self.caller().map(|caller| caller.user), handle, state };
        self.begin_ceremony(Purpose::Registration, &registration, &challenge.public_key).await
    }

    /// Signs the visitor in, and answers with the recovery codes of a new account.
    ///
    /// # Errors
    /// If the ticket is used or out of date, or the credential does not answer its challenge.
    pub async fn finish_registration(&mut self, ticket: &str, credential: &str) -> Result<Vec<String>, Problem> {
        let Registration { enrolment, begun_by, handle, state } =
            self.resume_ceremony(Purpose::Registration, ticket).await?;
        if begun_by != self.caller().map(|caller| caller.user) {
            return Err(out_of_date());
        }
        let credential: RegisterPublicKeyCredential = serde_json::from_str(credential).map_err(Problem::malformed)?;
        let passkey = self.relying_party()?.finish_passkey_registration(&credential, &state).map_err(rejected)?;
        let user = match &enrolment {
            Enrolment::SignUp { name, .. } => self.introduce(&Name::parse(name)?).await?,
            Enrolment::AnotherPasskey => self.account().await?.0,
            Enrolment::LinkedDevice { token } => self.use_device_link(token).await?,
        };
        let now = self.app.clock.now();
        let taken: Vec<_> = self.app.store.passkeys_of(user).await?.into_iter().map(|row| row.label).collect();
        let row = PasskeyRow {
            id: row_id(passkey.cred_id()),
            user_id: user.0,
            label: passkey_label::label(&credential.response.attestation_object, self.device(), &taken),
            credential: to_json(&passkey).to_string(),
            created_at: now,
            used_at: now,
        };
        match self.app.store.add_passkey(&row, &handle.to_string()).await {
            Err(error) if error.is_duplicate() => {
                return Err(Problem::new(409, "passkey_exists", "That passkey is already in use here."));
            }
            added => added?.then_some(()).ok_or_else(out_of_date)?,
        }
        let codes = match enrolment {
            Enrolment::AnotherPasskey => return Ok(Vec::new()),
            Enrolment::SignUp { .. } => self.renew_recovery_codes().await?,
            Enrolment::LinkedDevice { .. } => Vec::new(),
        };
        self.sign_in_as(user).await.map(|()| codes)
    }

    /// # Errors
    /// If passkeys are off here.
    pub async fn begin_sign_in(&self) -> Result<Ceremony, Problem> {
        let (challenge, state) = self.relying_party()?.start_discoverable_authentication().map_err(rejected)?;
        self.spend(Limit::SignIns)?;
        self.begin_ceremony(Purpose::SignIn, &state, &challenge.public_key).await
    }

    /// # Errors
    /// If the ticket is used or out of date, the passkey is unknown, or its answer is wrong.
    pub async fn finish_sign_in(&mut self, ticket: &str, credential: &str) -> Result<(), Problem> {
        let state: DiscoverableAuthentication = self.resume_ceremony(Purpose::SignIn, ticket).await?;
        let answer: PublicKeyCredential = serde_json::from_str(credential).map_err(Problem::malformed)?;
        let unknown = || {
            Problem::new(401, "unknown_passkey", "No account here has that passkey. Try another, or a recovery code.")
        };
        let row = self.app.store.passkey(&row_id(&answer.raw_id)).await?.ok_or_else(unknown)?;
        let mut passkey = as_backed_up_now(serde_json::from_str(&row.credential).map_err(|_| unknown())?, &answer);
        let proof =
            self.relying_party()?.finish_discoverable_authentication_v2(&answer, state, &passkey).map_err(rejected)?;
        passkey.update_credential(&proof);
        if !self.app.store.note_passkey_use(&row, to_json(&passkey).get(), self.app.clock.now()).await? {
            return Err(out_of_date());
        }
        self.sign_in_as(PlayerId(row.user_id)).await
    }

    fn relying_party(&self) -> Result<Webauthn, Problem> {
        let origin = self.app.address.for_passkeys(&self.headers).ok_or_else(Problem::passkeys_off)?;
        let builder = WebauthnBuilder::new(origin.domain().unwrap_or_default(), &origin);
        builder.and_then(|builder| builder.rp_name("Parlor").build()).map_err(|_| Problem::passkeys_off())
    }

    async fn expect_no_account(&self) -> Result<(), Problem> {
        match self.user().await? {
            Some(User { handle: Some(_), .. }) => {
                Err(Problem::new(409, "signed_in", "You are signed in to an account already."))
            }
            Some(User { is_bot: true, .. }) => Err(not_for_bots()),
            _ => Ok(()),
        }
    }

    /// An account's name, handle and passkeys.
    async fn enrolled(&self, (id, user): (PlayerId, User)) -> Result<(String, Uuid, Vec<CredentialID>), Problem> {
        let rows = self.app.store.passkeys_of(id).await?;
        if rows.len() >= MOST_PASSKEYS {
            return Err(Problem::new(
                409,
                "too_many_passkeys",
                format!("An account has {MOST_PASSKEYS} passkeys at most. Remove one."),
            )
            .worded(phrase!("refusal-too-many-passkeys", most = MOST_PASSKEYS)));
        }
        let passkeys = rows.iter().filter_map(|row| serde_json::from_str::<Passkey>(&row.credential).ok());
        let handle = user.handle.and_then(|handle| handle.parse().ok()).ok_or_else(Problem::no_account)?;
        Ok((user.name, handle, passkeys.map(|passkey| passkey.cred_id().clone()).collect()))
    }

    async fn begin_ceremony(
        &self,
        purpose: Purpose,
        state: &impl Serialize,
        options: &impl Serialize,
    ) -> Result<Ceremony, Problem> {
        let (ticket, data) = (token(), to_json(state).to_string());
        self.app.store.issue(purpose, &[&ticket], &Ticket { user_id: None, data }, self.app.clock.now()).await?;
        Ok(Ceremony { ticket, options: to_json(options).to_string() })
    }

    async fn resume_ceremony<State: DeserializeOwned>(&self, purpose: Purpose, ticket: &str) -> Result<State, Problem> {
        self.spend(Limit::SignIns)?;
        let ticket = self.app.store.redeem(purpose, ticket, self.app.clock.now()).await?;
        ticket.and_then(|ticket| serde_json::from_str(&ticket.data).ok()).ok_or_else(out_of_date)
    }
}

/// Providers do change whether a passkey may be backed up, which webauthn-rs would refuse. The flag is signed with the
/// rest of the answer.
fn as_backed_up_now(passkey: Passkey, answer: &PublicKeyCredential) -> Passkey {
    const BACKUP_ELIGIBLE: u8 = 1 << 3;
    let mut credential = Credential::from(passkey);
    credential.backup_eligible =
        answer.response.authenticator_data.get(32).is_some_and(|flags| flags & BACKUP_ELIGIBLE != 0);
    credential.into()
}

fn row_id(credential_id: &[u8]) -> String {
    sha256_hex(credential_id)
}

fn out_of_date() -> Problem {
    Problem::new(401, "challenge_expired", "That prompt is out of date. Try again.")
}

fn rejected(error: WebauthnError) -> Problem {
    let (message, phrase) = match error {
        WebauthnError::CredentialPossibleCompromise => {
            ("That passkey may have been copied. Use another, or a recovery code.", phrase!("refusal-passkey-copied"))
        }
        WebauthnError::InvalidRPOrigin => {
            ("That passkey was used at another address than this site's.", phrase!("refusal-passkey-elsewhere"))
        }
        _ => ("That passkey could not be verified. Try again.", phrase!("refusal-passkey-rejected")),
    };
    Problem::new(401, "passkey_rejected", message).worded(phrase)
}
