//! What a notice says. It is made only from what "my games" shows, so it can hold no secret.

use parlor_games::{Millis, Phrase, phrase, room::FORMER_PLAYER};
use parlor_protocol::{RoomListing, people::Invitation};
use parlor_words::{fluent, isolate};

use crate::store::NoticeKind;

pub enum Occasion {
    InRoom(RoomListing),
    Invited(Invitation),
}

/// A title and a body.
pub fn word(kind: NoticeKind, occasion: &Occasion, game: &str, language: &str) -> (String, String) {
    let say = |phrase: Phrase| fluent::say(language, &phrase);
    let shown = |name: &String| match name.as_str() {
        FORMER_PLAYER => say(phrase!("former-player")),
        name if name.is_ascii() => name.to_owned(),
        name => isolate(name),
    };
    let separator = say(phrase!("list-separator"));
    let list = |names: &[String]| Vec::from_iter(names.iter().map(shown)).join(separator.as_str());
    let room = match occasion {
        Occasion::InRoom(room) => room,
        Occasion::Invited(Invitation { from, .. }) => {
            return (say(phrase!("notice-invited", game = game)), say(phrase!("notice-seat", player = shown(from))));
        }
    };
    let title = match kind {
        NoticeKind::Turn | NoticeKind::Invitation => phrase!("notice-turn", game = game),
        NoticeKind::Bid => phrase!("notice-bid", game = game),
        NoticeKind::Proposal => phrase!("notice-proposal", game = game),
        NoticeKind::Rematch => phrase!("notice-rematch", game = game),
        NoticeKind::Return => phrase!("notice-return", game = game),
        NoticeKind::ClockLow => phrase!("notice-clock-low", game = game),
        NoticeKind::Ended if room.you_won => phrase!("notice-you-won", game = game),
        NoticeKind::Ended if room.winners.is_empty() => phrase!("notice-over", game = game),
        NoticeKind::Ended => {
            phrase!("notice-won", players = list(&room.winners), count = room.winners.len(), game = game)
        }
    };
    let company = (!room.others.is_empty()).then(|| phrase!("notice-company", players = list(&room.others)));
    let left = room.time_left_ms.filter(|_| room.waiting_on_you && !room.bot_has_seat).map(time_left);
    (say(title), Vec::from_iter(company.into_iter().chain(left).map(say)).join(" · "))
}

fn time_left(time: Millis) -> Phrase {
    let rounded = |unit: Millis| (time + unit / 2) / unit;
    match time / 1000 {
        ..100 => phrase!("notice-seconds-left", seconds = rounded(1000)),
        100..6000 => phrase!("notice-minutes-left", minutes = rounded(60_000)),
        6000..172_800 => phrase!("notice-hours-left", hours = rounded(3_600_000)),
        _ => phrase!("notice-days-left", days = rounded(86_400_000)),
    }
}
