//! The clocks that the pages offer.

pub const DAY: u32 = 24 * 60 * 60;

pub fn clocks() -> [(Option<u32>, &'static str); 8] {
    [
        (None, t!("dock-clock-any")),
        (Some(120), t!("dock-clock-2m")),
        (Some(300), t!("dock-clock-5m")),
        (Some(900), t!("dock-clock-15m")),
        (Some(3600), t!("dock-clock-1h")),
        (Some(8 * 3600), t!("dock-clock-8h")),
        (Some(DAY), t!("dock-clock-1d")),
        (Some(3 * DAY), t!("dock-clock-3d")),
    ]
}

/// "15 min a turn"
pub fn clock_in_words(turn_seconds: Option<u32>) -> String {
    match (turn_seconds, clocks().into_iter().find(|(offered, _)| *offered == turn_seconds)) {
        (None, _) => t!("dock-no-clock").to_owned(),
        (_, Some((_, name))) => t!("dock-clock", time = name),
        (Some(seconds), None) => t!("dock-clock", time = crate::widgets::duration(i64::from(seconds) * 1000)),
    }
}
