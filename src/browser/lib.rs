//! The wasm. It is a crate of its own because Cargo compiles a `cdylib` that is also an `rlib` twice over.

#[cfg(feature = "hydrate")]
pub use parlor_ui::hydrate;
