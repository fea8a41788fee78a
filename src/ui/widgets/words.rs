use parlor_games::Millis;

/// "1 unit", "3 units".
pub fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "4:05", "3 hours", "2 days".
pub fn duration(time: Millis) -> String {
    match u32::try_from((time + 999) / 1000).unwrap_or_default() {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds @ ..172_800 => counted(seconds / 3600, "hour"),
        seconds => counted(seconds / 86_400, "day"),
    }
}

/// Sessions are renewed every 10 minutes, so nothing finer would be true of them.
pub fn ago(time: Millis, now: Millis) -> String {
    match u32::try_from((now - time) / 60_000).unwrap_or_default() {
        0..15 => "just now".to_owned(),
        minutes @ ..60 => format!("{minutes} minutes ago"),
        minutes @ ..1440 => format!("{} ago", counted(minutes / 60, "hour")),
        minutes => format!("{} ago", counted(minutes / 1440, "day")),
    }
}

/// Keeps a name written right to left from reordering its neighbours.
pub fn isolated(name: &str) -> String {
    if name.is_ascii() { name.to_owned() } else { format!("\u{2068}{name}\u{2069}") }
}
