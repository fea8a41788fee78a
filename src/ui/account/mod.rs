//! Signing up and in, and the account's own page.

mod credential_json;
mod link;
mod overview;
mod passkeys;
mod profile;
mod prompt;
mod recovery;
mod sessions;
mod sign_in;
mod tokens;

pub use link::LinkPage;
pub use overview::AccountPage;
pub use sign_in::SignInPage;

/// The sign-in page, set to lead back to a page of this site.
pub fn sign_in_path(next: &str) -> String {
    format!("/sign-in?next={next}")
}
