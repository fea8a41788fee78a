//! Three nodes on real PostgreSQL and NATS. A room belongs to the node that is first asked for it.

mod connections;
mod copying;
mod failures;
mod sharing;
