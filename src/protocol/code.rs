//! Codes that people read out and type.

use parlor_games::Chance;

/// Leaves out whatever could be read as another character: 0 and O, 1 and I, 5 and S, and so on.
pub const ALPHABET: &str = "234679ACDEFGHJKMNPQRTVWXY";

pub fn random(length: usize, chance: &mut Chance) -> String {
    (0..length).filter_map(|_| chance.pick(ALPHABET.chars())).collect()
}

/// In upper case, without spaces or hyphens.
pub fn as_meant(typed: &str) -> String {
    plain(typed).filter(|&c| !c.is_whitespace() && c != '-').map(|c| c.to_ascii_uppercase()).collect()
}

/// With ASCII for other digits and for full-width letters, and without the marks of direction that are copied along
/// with a code from right-to-left text.
pub fn plain(typed: &str) -> impl Iterator<Item = char> {
    typed.chars().filter_map(|c| match c {
        '\u{061C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => None,
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(c) - 0xFF01 + u32::from('!')),
        _ => Some(plain_digit(c)),
    })
}

/// With ASCII for Arabic-Indic, Eastern Arabic-Indic and full-width digits.
fn plain_digit(c: char) -> char {
    match c {
        // Each of these zeros is at a multiple of 16.
        '\u{0660}'..='\u{0669}' | '\u{06F0}'..='\u{06F9}' | '\u{FF10}'..='\u{FF19}' => char::from(b'0' + c as u8 % 16),
        _ => c,
    }
}
