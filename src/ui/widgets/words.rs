//! Times, lists and names, as the reader's language has them.

use parlor_games::{Millis, room::FORMER_PLAYER};
use parlor_words::isolate;

use crate::words::is_right_to_left;

/// "4:05", "3 hours", "2 days".
pub fn duration(time: Millis) -> String {
    match u32::try_from((time + 999) / 1000).unwrap_or_default() {
        seconds @ ..3600 => figures(format!("{}:{:02}", seconds / 60, seconds % 60)),
        seconds @ ..172_800 => t!("time-hours", hours = seconds / 3600),
        seconds => t!("time-days", days = seconds / 86_400),
    }
}

/// Sessions are renewed every 10 minutes, so nothing finer would be true of them.
pub fn ago(time: Millis, now: Millis) -> String {
    match u32::try_from((now - time) / 60_000).unwrap_or_default() {
        0..15 => t!("time-just-now").to_owned(),
        minutes @ ..60 => t!("time-minutes-ago", minutes = minutes),
        minutes @ ..1440 => t!("time-hours-ago", hours = minutes / 60),
        minutes => t!("time-days-ago", days = minutes / 1440),
    }
}

/// Whole sentences, one after another. An empty one is left out.
pub fn paragraph(sentences: &[impl AsRef<str>]) -> String {
    let said = sentences.iter().map(AsRef::as_ref).filter(|sentence| !sentence.is_empty());
    Vec::from_iter(said).join(t!("sentence-separator"))
}

/// "A, B, C".
pub fn separated(items: &[String]) -> String {
    items.join(t!("list-separator"))
}

/// "A, B and C".
pub fn listed(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => t!("list-and", most = separated(most), last = last.as_str()),
        _ => items.concat(),
    }
}

/// Keeps a user's text from reordering its neighbours, or being reordered by them.
pub fn isolated(name: &str) -> String {
    let name = called(name);
    if name.is_ascii() && !is_right_to_left() { name } else { isolate(&name) }
}

/// A player's name or, for one who has deleted their account, what stands for it.
pub fn called(name: &str) -> String {
    if name == FORMER_PLAYER { t!("former-player") } else { name }.to_owned()
}

/// For a clock, a score, a code or a signed number, which reads from left to right in any language.
pub fn figures(text: String) -> String {
    if is_right_to_left() { format!("\u{2066}{text}\u{2069}") } else { text }
}
