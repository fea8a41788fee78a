//! Codes, out of whatever people paste with them.

use std::collections::HashSet;

use parlor_protocol::{Problem, RoomId, code::plain};
use unicode_normalization::UnicodeNormalization;

/// From a code however it is written, a room's link, or a sentence that holds either.
///
/// # Errors
/// If the text names no room, or several.
pub fn room(text: &str) -> Result<RoomId, Problem> {
    let text: String = plain(text).nfkc().collect();
    let code = |text: &str| letters_and_digits(text).parse::<RoomId>().ok();
    let lower = text.to_lowercase();
    let linked = lower.split("/game/").skip(1).filter_map(|rest| code(rest.split(ends_a_word).next()?));
    let words = || text.split(ends_a_word).filter(|word| !word.eq_ignore_ascii_case("global"));
    // Plain words such as "charge" are spelt with the codes' letters too.
    let looks_like_one = |word: &&str| word.contains(|c: char| c.is_ascii_digit()) || *word == word.to_uppercase();
    let readings: [HashSet<RoomId>; 4] = [
        linked.collect(),
        code(&text).into_iter().collect(),
        words().filter(looks_like_one).filter_map(code).collect(),
        words().filter_map(code).collect(),
    ];
    let likeliest = readings.into_iter().find(|rooms| !rooms.is_empty()).unwrap_or_default();
    if likeliest.len() > 1 {
        return Err(Problem::new(400, "several_codes", "That has more than one room code in it. Type just one."));
    }
    likeliest.into_iter().next().ok_or_else(Problem::no_such_room)
}

/// Its letters and digits, however they are written.
pub fn code(text: &str) -> String {
    letters_and_digits(&plain(text).nfkc().collect::<String>())
}

/// The last `length` letters and digits, which leaves out a list's number as well as its bullet.
pub fn code_of_length(text: &str, length: usize) -> String {
    let code = code(text);
    code[code.len().saturating_sub(length)..].to_owned()
}

fn letters_and_digits(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_uppercase()).collect()
}

/// A dash of any length may stand inside a code.
fn ends_a_word(c: char) -> bool {
    !c.is_ascii_alphanumeric() && !matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}
