use parlor_games::{
    phrase,
    room::{Names, PlayerId, Roster, person},
    sha256_hex,
};
use parlor_protocol::{ChatMessage, Problem, RoomId};
use unicode_segmentation::UnicodeSegmentation;

use crate::store::ChatRow;

/// A message on one line.
///
/// # Errors
/// If it is empty or too long.
pub fn chat_text(typed: &str) -> Result<String, Problem> {
    let words = typed.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    let text = words.collect::<Vec<_>>().join(" ");
    let refuse = |message: &str, phrase| Err(Problem::new(400, "bad_message", message).worded(phrase));
    let most = ChatMessage::MOST_CHARACTERS;
    if !(1..=most).contains(&text.graphemes(true).count()) {
        return refuse(
            &format!("A message has 1 to {most} characters."),
            phrase!("refusal-message-length", most = most),
        );
    }
    if text.len() > ChatMessage::MOST_BYTES {
        let phrase = phrase!("refusal-message-too-large", kibibytes = ChatMessage::MOST_BYTES >> 10);
        return refuse("That message has too many accents or emoji: it can have 2 KiB.", phrase);
    }
    Ok(text)
}

pub fn chat_message(
    room: &RoomId,
    ChatRow { number, player_id, at, text, hearers, ping }: ChatRow,
    roster: &Roster<PlayerId>,
    names: &Names,
) -> ChatMessage {
    let player = PlayerId(player_id);
    let sender = sha256_hex(&format!("{room}/{player_id}"))[..12].to_owned();
    ChatMessage {
        sender,
        number,
        at,
        seat: roster.seat_kept_for(player),
        name: person(player, None, names).name,
        text,
        team: hearers.is_some(),
        ping,
    }
}
