//! A proof of work that makes signing up in bulk expensive.

use altcha::{CreateChallengeOptions, Payload, VerifySolutionOptions};
use parlor_protocol::{Problem, to_json};

use super::{Limit, Visitor};
use crate::store::{Purpose, Ticket};

/// Rounds of PBKDF2 in one try.
const COST: u32 = 1000;
const TRIES: std::ops::Range<u32> = 200..600;

impl Visitor {
    /// A challenge as JSON, if this server asks for one.
    ///
    /// # Errors
    /// If there have been too many, or the store fails.
    pub async fn bot_check(&self) -> Result<Option<String>, Problem> {
        if !self.app.config.bot_check.is_on() {
            return Ok(None);
        }
        self.spend(Limit::SignIns)?;
        let options = CreateChallengeOptions {
            cost: COST,
            counter: Some(rand::random_range(TRIES)),
            hmac_signature_secret: Some(self.app.secret.clone()),
            ..CreateChallengeOptions::default()
        };
        let challenge = altcha::create_challenge(options).map_err(|_| Problem::try_again())?;
        self.app
            .store
            .issue(Purpose::BotCheck, &[&challenge.parameters.nonce], &Ticket::default(), self.app.clock.now())
            .await?;
        Ok(Some(to_json(&challenge).to_string()))
    }

    pub(super) async fn pass_bot_check(&self, proof: Option<&str>) -> Result<(), Problem> {
        if !self.app.config.bot_check.is_on() {
            return Ok(());
        }
        let failed =
            || Problem::new(403, "bot_check_failed", "The bot check was missing, wrong or already used. Try again.");
        let Payload { challenge, solution } =
            proof.and_then(|proof| serde_json::from_str(proof).ok()).ok_or_else(failed)?;
        self.app
            .store
            .redeem(Purpose::BotCheck, &challenge.parameters.nonce, self.app.clock.now())
            .await?
            .ok_or_else(failed)?;
        // The signature is checked first, so nobody can choose what checking the solution costs.
        let outcome = altcha::verify_solution(VerifySolutionOptions::new(&challenge, &solution, &self.app.secret));
        outcome.is_ok_and(|outcome| outcome.verified).then_some(()).ok_or_else(failed)
    }
}
