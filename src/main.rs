mod cli;

use std::{env, ffi::OsStr, path::PathBuf};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use parlor::server::Config;
use url::Url;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
#[command(version, about, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    config: Config,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the games (the default)
    Serve(Box<Config>),
    /// Have bots play Conquest against each other
    Arena(cli::arena::Options),
    /// Replay an exported game from its seed, and check every die and the result
    Verify {
        /// The export, or - for standard input
        file: PathBuf,
    },
    /// Copy the SQLite database and the avatars to a new file, whether or not the server is running
    Backup {
        file: PathBuf,
        #[command(flatten)]
        databases: cli::copies::Databases,
        /// Where the avatars are, if not in the data folder
        #[arg(long, env = "PARLOR_STORAGE_URL")]
        storage_url: Option<Url>,
    },
    /// Check a backup and put it in place of a stopped server's database, which is set aside
    Restore {
        file: PathBuf,
        #[command(flatten)]
        databases: cli::copies::Databases,
    },
    /// Copy the SQLite database of a stopped server into an empty PostgreSQL one
    CopyToPostgres(cli::copies::Databases),
}

fn main() -> anyhow::Result<()> {
    let Arguments { command, config } =
        Arguments::from_arg_matches(&without_empty_variables(Arguments::command()).get_matches())?;
    match command {
        None => cli::serve::run(config),
        Some(Command::Serve(config)) => cli::serve::run(*config),
        Some(Command::Arena(options)) => cli::arena::run(&options),
        Some(Command::Verify { file }) => cli::verify::run(&file),
        Some(Command::Backup { file, databases, storage_url }) => cli::copies::back_up(databases, storage_url, file),
        Some(Command::Restore { file, databases }) => cli::copies::restore(databases, file),
        Some(Command::CopyToPostgres(databases)) => cli::copies::to_postgres(databases),
    }
}

/// Compose passes a variable that has no value as an empty one.
fn without_empty_variables(command: clap::Command) -> clap::Command {
    let is_empty = |name| env::var_os(name).is_some_and(|value| value.to_string_lossy().trim().is_empty());
    command
        .mut_args(
            |option| {
                if option.get_env().map(OsStr::to_owned).is_some_and(is_empty) { option.env(None) } else { option }
            },
        )
        .mut_subcommands(without_empty_variables)
}
