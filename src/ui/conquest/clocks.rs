//! The clocks that the pages offer.

pub const DAY: u32 = 24 * 60 * 60;

pub const CLOCKS: [(Option<u32>, &str); 8] = [
    (None, "Any"),
    (Some(120), "2 min"),
    (Some(300), "5 min"),
    (Some(900), "15 min"),
    (Some(3600), "1 hour"),
    (Some(8 * 3600), "8 hours"),
    (Some(DAY), "1 day"),
    (Some(3 * DAY), "3 days"),
];

/// "15 min a turn"
pub fn clock_in_words(turn_seconds: Option<u32>) -> String {
    match (turn_seconds, CLOCKS.iter().find(|(offered, _)| *offered == turn_seconds)) {
        (None, _) => "no clock".to_owned(),
        (_, Some((_, name))) => format!("{name} a turn"),
        (Some(seconds), None) => format!("{} a turn", crate::widgets::duration(i64::from(seconds) * 1000)),
    }
}
