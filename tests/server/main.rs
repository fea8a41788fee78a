//! The server, with real SQLite, PostgreSQL, NATS and sockets: `cargo test --test server`.

mod accounts;
mod api;
mod avatars;
mod backups;
mod bots;
mod classic;
mod cluster;
mod command_line;
mod connections;
mod cookies;
mod evening;
mod faults;
#[cfg(target_os = "linux")]
mod full_disk;
mod guards;
mod hosts;
mod limits;
mod long_games;
mod names;
mod openapi;
mod operating;
mod outside_bot;
mod passkeys;
mod pasting;
mod proxies;
mod ratings;
mod rematches;
mod restarts;
mod rpsls;
mod secrets;
mod settings;
mod sockets;
mod store;
mod support;
mod talk;
mod upgrades;
