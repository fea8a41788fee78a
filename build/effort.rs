use std::env;

/// How hard this build works at making the assets small.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
pub enum Effort {
    Debug,
    Quick,
    Tuned,
}

impl Effort {
    /// Cargo tells a build script only which built-in profile the chosen one inherits from, and its settings.
    pub fn of_this_build() -> Result<Effort, env::VarError> {
        Ok(match (env::var("PROFILE")?.as_str(), env::var("OPT_LEVEL")?.as_str()) {
            ("release", "3") => Effort::Tuned,
            ("release", _) => Effort::Quick,
            _ => Effort::Debug,
        })
    }
}
