use std::path::PathBuf;

use anyhow::{Context, ensure};
use parlor::server::{backup, store};
use url::Url;

#[derive(clap::Args)]
pub struct Databases {
    /// The folder of the SQLite database
    #[arg(long, env = "PARLOR_DATA_DIR", default_value = "data")]
    data_dir: PathBuf,
    /// The PostgreSQL database to copy to, such as postgres://parlor@db/parlor. `backup` and `restore` refuse one
    #[arg(long, env = "PARLOR_DATABASE_URL", hide_env_values = true)]
    database_url: Option<String>,
}

#[tokio::main]
pub async fn back_up(databases: Databases, storage_url: Option<Url>, file: PathBuf) -> anyhow::Result<()> {
    ensure!(databases.database_url.is_none(), "this installation uses PostgreSQL, which pg_dump backs up");
    let avatars = backup::make(&databases.data_dir, storage_url.as_ref(), &file).await?;
    println!("Backed up to {}. Avatars in it: {avatars}", file.display());
    Ok(())
}

#[tokio::main]
pub async fn restore(databases: Databases, file: PathBuf) -> anyhow::Result<()> {
    ensure!(databases.database_url.is_none(), "this installation uses PostgreSQL, which pg_restore restores");
    if let Some(aside) = store::restore(&databases.data_dir, &file).await? {
        println!("The database that was there is now in {}", aside.display());
    }
    println!("Restored {}. Start the server.", file.display());
    Ok(())
}

#[tokio::main]
pub async fn to_postgres(databases: Databases) -> anyhow::Result<()> {
    let url = databases.database_url.context("name the PostgreSQL database with --database-url")?;
    for (table, rows) in store::copy_to_postgres(&databases.data_dir, &url).await? {
        println!("{rows:>10} {table}");
    }
    Ok(())
}
