//! The real binary under load: `cargo bench --bench load [-- NAME…]`. `docs/performance.md` gives each method.
//!
//! Linux only. The server runs on core 0, and this load on core 1.

mod festival;
mod gauges;
mod nodes;
mod reveal;
mod shelf;
#[allow(dead_code, unused_imports, reason = "the server's tests use all of it")]
#[path = "../../tests/server/support/mod.rs"]
mod support;
mod surge;
mod table;
mod throughput;
mod visitor;

fn main() -> anyhow::Result<()> {
    let names: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let wanted = |name: &str| names.is_empty() || names.iter().any(|wanted| wanted == name);
    rlimit::increase_nofile_limit(u64::MAX)?;
    let pin = std::process::Command::new("taskset").args(["-pc", "1", &std::process::id().to_string()]).output()?;
    anyhow::ensure!(pin.status.success(), "the benchmarks need two cores");
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        if wanted("socket") {
            throughput::ours(table::Path::Socket).await;
        }
        if wanted("pages") {
            throughput::ours(table::Path::Pages).await;
        }
        if wanted("api") {
            throughput::ours(table::Path::Api).await;
        }
        if wanted("functions") {
            throughput::ours(table::Path::ServerFunctions).await;
        }
        if wanted("peers") {
            throughput::peers().await;
        }
        if wanted("festival") {
            festival::run().await;
        }
        if wanted("surge") {
            surge::run().await;
        }
        if wanted("reveal") {
            reveal::run().await;
        }
        if wanted("visitor") {
            visitor::run().await;
        }
        if wanted("shelf") {
            shelf::run().await;
        }
        if wanted("nodes") {
            nodes::run().await;
        }
    });
    Ok(())
}
