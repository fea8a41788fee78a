//! The importer, on small files of our own making: `cargo test --test maps`.

mod editing;
mod files;
mod fuzzing;
mod importing;
mod refusing;
mod soundness;
