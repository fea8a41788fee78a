//! The gestures and what they do to each other, in the reader's language.

use parlor_games::rpsls::Gesture::{self, Lizard, Paper, Rock, Scissors, Spock};

use crate::words::SLOTS;

pub fn gesture_name(gesture: Gesture) -> &'static str {
    match gesture {
        Rock => t!("gesture-rock"),
        Paper => t!("gesture-paper"),
        Scissors => t!("gesture-scissors"),
        Lizard => t!("gesture-lizard"),
        Spock => t!("gesture-spock"),
    }
}

/// "Rock crushes Lizard.", for a pair in `RELATIONS`.
pub fn why_it_beats(winner: Gesture, loser: Gesture) -> &'static str {
    match (winner, loser) {
        (Rock, Lizard) => t!("gesture-why-rock-lizard"),
        (Rock, _) => t!("gesture-why-rock-scissors"),
        (Paper, Rock) => t!("gesture-why-paper-rock"),
        (Paper, _) => t!("gesture-why-paper-spock"),
        (Scissors, Paper) => t!("gesture-why-scissors-paper"),
        (Scissors, _) => t!("gesture-why-scissors-lizard"),
        (Lizard, Spock) => t!("gesture-why-lizard-spock"),
        (Lizard, _) => t!("gesture-why-lizard-paper"),
        (Spock, Scissors) => t!("gesture-why-spock-scissors"),
        (Spock, _) => t!("gesture-why-spock-rock"),
    }
}

/// "`subject` crushes `object`", for a pair in `RELATIONS`.
pub fn beating(winner: Gesture, loser: Gesture, subject: &str, object: &str) -> String {
    match (winner, loser) {
        (Rock, Lizard) => t!("gesture-rock-lizard", winner = subject, loser = object),
        (Rock, _) => t!("gesture-rock-scissors", winner = subject, loser = object),
        (Paper, Rock) => t!("gesture-paper-rock", winner = subject, loser = object),
        (Paper, _) => t!("gesture-paper-spock", winner = subject, loser = object),
        (Scissors, Paper) => t!("gesture-scissors-paper", winner = subject, loser = object),
        (Scissors, _) => t!("gesture-scissors-lizard", winner = subject, loser = object),
        (Lizard, Spock) => t!("gesture-lizard-spock", winner = subject, loser = object),
        (Lizard, _) => t!("gesture-lizard-paper", winner = subject, loser = object),
        (Spock, Scissors) => t!("gesture-spock-scissors", winner = subject, loser = object),
        (Spock, _) => t!("gesture-spock-rock", winner = subject, loser = object),
    }
}

/// The words before and after a message's only slot, for where they need elements of their own.
pub fn flanks(message: &str) -> (Option<String>, Option<String>) {
    let (before, after) = message.rsplit_once(SLOTS[0]).unwrap_or((message, ""));
    let words = |text: &str| (!text.is_empty()).then(|| text.to_owned());
    (words(before), words(after))
}
