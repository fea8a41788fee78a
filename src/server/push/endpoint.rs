//! An endpoint is a user's input, and the server will send requests to it.

use parlor_protocol::Problem;
use url::Url;

const LONGEST: usize = 2048;
/// Chrome's and Chromium's.
const HOSTS: [&str; 2] = ["fcm.googleapis.com", "jmt17.google.com"];
/// Safari's, Firefox's and Edge's.
const DOMAINS: [&str; 3] = [".push.apple.com", ".push.services.mozilla.com", ".notify.windows.com"];

/// `more_hosts` are written as in an address: a name, with its port unless that is 443.
///
/// # Errors
/// Unless it is HTTPS to a browser's push service, or to one of those hosts.
pub fn check_endpoint(endpoint: &str, more_hosts: &[String]) -> Result<Url, Problem> {
    let is_allowed = |url: &Url| {
        let host = url.authority();
        let is_known =
            HOSTS.contains(&host) || DOMAINS.iter().any(|domain| host.ends_with(domain) && !host.contains('@'));
        url.scheme() == "https" && (is_known || more_hosts.iter().any(|more| more.trim().eq_ignore_ascii_case(host)))
    };
    let reason = "This server does not know your browser's push service. Its operator can allow it with --push-hosts.";
    let url = Url::parse(endpoint).ok().filter(|url| endpoint.len() <= LONGEST && is_allowed(url));
    url.ok_or_else(|| Problem::new(400, "unknown_push_service", reason))
}
