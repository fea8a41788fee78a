//! Everything that only the server runs. It knows no game by name, and no page.

mod address;
mod app;
pub mod auth;
mod clock;
mod config;
pub mod files;
pub mod http;
mod metrics;
mod name;
mod node;
mod qr;
mod random;
mod ratings;
pub mod rooms;
pub mod store;

pub use address::Address;
pub use app::{App, Services};
pub use clock::Clock;
pub use config::{Config, LogFormat};
pub use node::Node;
pub use random::entropy;
