use parlor_games::{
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
    let most = ChatMessage::MOST_CHARACTERS;
    if !(1..=most).contains(&text.graphemes(true).count()) {
        return Err(Problem::new(400, "bad_message", format!("A message has 1 to {most} characters.")));
    }
    if text.len() > ChatMessage::MOST_BYTES {
        return Err(Problem::new(400, "bad_message", "That message has too many accents or emoji: it can have 2 KiB."));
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
