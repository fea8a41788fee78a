use std::{
    net::{IpAddr, SocketAddr, ToSocketAddrs},
    path::PathBuf,
};

use ipnet::IpNet;
use url::Url;

// Not `Debug`, since it holds secrets.
#[derive(Clone, clap::Args)]
pub struct Config {
    /// The address and port to listen on
    #[arg(long, env = "PARLOR_ADDR", default_value = "0.0.0.0:3000", value_parser = socket_address)]
    pub addr: SocketAddr,
    /// The folder for the database, created if missing
    #[arg(long, env = "PARLOR_DATA_DIR", default_value = "data")]
    pub data_dir: PathBuf,
    /// Where players reach this server, such as https://parlor.example.org
    #[arg(long, env = "PARLOR_PUBLIC_URL", value_parser = web_address)]
    pub public_url: Option<Url>,
    /// The key that /reset and /metrics ask for
    #[arg(long, env = "PARLOR_ADMIN_KEY", hide_env_values = true, value_parser = key)]
    pub admin_key: Option<String>,
    /// Whether to limit how fast one player or one address may act
    #[arg(long, env = "PARLOR_RATE_LIMIT", default_value = "on", ignore_case = true)]
    pub rate_limit: Switch,
    /// The addresses or networks of proxies whose X-Forwarded-For is believed
    #[arg(long, env = "PARLOR_TRUSTED_PROXY", value_delimiter = ',', value_parser = network)]
    pub trusted_proxy: Vec<IpNet>,
    /// Whether signing up takes a proof of work
    #[arg(long, env = "PARLOR_BOT_CHECK", default_value = "off", ignore_case = true)]
    pub bot_check: Switch,
    /// Where avatars are kept, such as s3://bucket/prefix [default: a folder in the data folder]
    #[arg(long, env = "PARLOR_STORAGE_URL")]
    pub storage_url: Option<Url>,
    /// A PostgreSQL database to use instead of SQLite, such as postgres://parlor@db/parlor
    #[arg(long, env = "PARLOR_DATABASE_URL", hide_env_values = true)]
    pub database_url: Option<String>,
    /// The NATS servers through which several nodes share their rooms, such as nats://bus:4222
    #[arg(long, env = "PARLOR_NATS_URL", hide_env_values = true, value_delimiter = ',', requires = "database_url")]
    pub nats_url: Vec<String>,
    /// How logs are written to standard error
    #[arg(long, env = "PARLOR_LOG_FORMAT", default_value = "text", ignore_case = true)]
    pub log_format: LogFormat,
}

impl Config {
    pub(crate) fn trusts_proxy(&self, address: IpAddr) -> bool {
        self.trusted_proxy.iter().any(|network| network.contains(&address.to_canonical()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Switch {
    On,
    Off,
}

impl Switch {
    pub fn is_on(self) -> bool {
        self == Switch::On
    }
}

/// Of a name's addresses, the IPv4 one, which is what most clients try.
fn socket_address(text: &str) -> Result<SocketAddr, &'static str> {
    let found = text.trim().to_socket_addrs().ok().and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    found.ok_or("give a host and a port, such as 0.0.0.0:3000 or localhost:3000")
}

/// One that was read from a file often ends in a newline.
fn key(text: &str) -> Result<String, &'static str> {
    Some(text.trim().to_owned()).filter(|key| !key.is_empty()).ok_or("a key cannot be empty")
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    text.parse()
        .or(text.parse::<IpAddr>().map(IpNet::from))
        .map_err(|_| "give an address or a network, such as 10.0.0.0/8")
}

fn web_address(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text.trim()).ok().filter(|url| matches!(url.scheme(), "http" | "https") && url.path() == "/");
    url.ok_or("give http:// or https:// and a host, with no path")
}
