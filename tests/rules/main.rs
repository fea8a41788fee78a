//! The rules alone: `cargo test --no-default-features --profile rules`.

mod chance;
mod conquest;
mod evening;
mod fuzzing;
mod harness;
mod refereeing;
mod rpsls;
mod seating;
mod tournaments;
