use parlor_games::{Entropy, Seed};

/// Fresh bytes from the system's secure generator.
pub fn entropy() -> Entropy {
    rand::random()
}

/// Text that nobody can guess.
pub fn token() -> String {
    Seed::secret(&entropy()).as_str()[..32].to_owned()
}
