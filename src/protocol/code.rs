//! Codes that people read out and type.

use parlor_games::Chance;

/// Leaves out whatever could be read as another character: 0 and O, 1 and I, 5 and S, and so on.
pub const ALPHABET: &str = "234679ACDEFGHJKMNPQRTVWXY";

pub fn random(length: usize, chance: &mut Chance) -> String {
    (0..length).filter_map(|_| chance.pick(ALPHABET.chars())).collect()
}

/// In upper case, without spaces or hyphens.
pub fn as_meant(typed: &str) -> String {
    typed.chars().filter(|&c| !c.is_whitespace() && c != '-').map(|c| c.to_ascii_uppercase()).collect()
}
