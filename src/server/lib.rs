//! Everything that only the server runs. It knows no game by name, and no page.

mod address;
mod app;
pub mod auth;
pub mod backup;
mod clock;
mod club_history;
mod config;
mod courier;
mod director;
pub mod files;
pub mod http;
mod listener;
pub mod matchmaking;
mod metrics;
mod name;
mod node;
mod occasionally;
pub mod pasted;
pub mod push;
mod qr;
mod random;
mod ratings;
pub mod rooms;
pub mod store;
mod tls;
mod upkeep;

pub use address::Address;
pub use app::{App, Functions, Services};
pub use clock::Clock;
pub use config::{Config, Https, LogFormat};
pub use node::Node;
pub use random::entropy;
