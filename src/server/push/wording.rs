//! What a notice says. It is made only from what "my games" shows, so it can hold no secret.

use parlor_games::Millis;
use parlor_protocol::{RoomListing, people::Invitation};

use crate::store::NoticeKind;

pub enum Occasion {
    InRoom(RoomListing),
    Invited(Invitation),
}

/// A title and a body.
pub fn word(kind: NoticeKind, occasion: &Occasion, game: &str) -> (String, String) {
    let room = match occasion {
        Occasion::InRoom(room) => room,
        Occasion::Invited(Invitation { from, .. }) => {
            return (format!("You are invited to {game}"), format!("{from} has a seat for you."));
        }
    };
    let title = match kind {
        NoticeKind::Turn | NoticeKind::Invitation => format!("Your turn in {game}"),
        NoticeKind::Bid => format!("Your bid in {game}"),
        NoticeKind::Proposal => format!("A proposal in {game} needs your answer"),
        NoticeKind::Rematch => format!("You are invited to a rematch of {game}"),
        NoticeKind::Return => format!("A bot has your seat in {game}"),
        NoticeKind::ClockLow => format!("Your time is running out in {game}"),
        NoticeKind::Ended if room.you_won => format!("You won at {game}"),
        NoticeKind::Ended if room.winners.is_empty() => format!("Your game of {game} is over"),
        NoticeKind::Ended => format!("{} won at {game}", room.winners.join(", ")),
    };
    let company = (!room.others.is_empty()).then(|| format!("With {}", room.others.join(", ")));
    let left = room.time_left_ms.filter(|_| room.waiting_on_you && !room.bot_has_seat).map(time_left);
    (title, Vec::from_iter(company.into_iter().chain(left)).join(" · "))
}

fn time_left(time: Millis) -> String {
    let rounded = |unit: Millis| (time + unit / 2) / unit;
    match time / 1000 {
        ..100 => format!("{} s left", rounded(1000)),
        100..6000 => format!("{} minutes left", rounded(60_000)),
        6000..172_800 => format!("{} hours left", rounded(3_600_000)),
        _ => format!("{} days left", rounded(86_400_000)),
    }
}
