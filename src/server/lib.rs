//! Everything that only the server runs. It knows no game by name, and no page.

mod address;
mod app;
pub mod auth;
pub mod backup;
mod clock;
mod config;
pub mod files;
pub mod http;
mod listener;
mod metrics;
mod name;
mod node;
mod occasionally;
pub mod pasted;
mod qr;
mod random;
mod ratings;
pub mod rooms;
pub mod store;

pub use address::Address;
pub use app::{App, Functions, Services};
pub use clock::Clock;
pub use config::{Config, LogFormat};
pub use node::Node;
pub use random::entropy;
