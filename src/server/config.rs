use std::{
    net::{IpAddr, SocketAddr, ToSocketAddrs},
    path::PathBuf,
    time::Duration,
};

use anyhow::Context;
use clap::builder::ArgPredicate::IsPresent;
use ipnet::IpNet;
use rustls_acme::acme::LETS_ENCRYPT_PRODUCTION_DIRECTORY;
use url::Url;

// Not `Debug`, since it holds secrets.
#[derive(Clone, clap::Args)]
pub struct Config {
    /// The address and port to listen on; with HTTPS it only redirects, and its default port is 80
    #[arg(long, env = "PARLOR_ADDR", default_value = "0.0.0.0:3000", value_parser = socket_address)]
    #[arg(default_value_ifs = [("https", IsPresent, "0.0.0.0:80"), ("tls_cert", IsPresent, "0.0.0.0:80")])]
    pub addr: SocketAddr,
    /// The folder for the database, created if missing
    #[arg(long, env = "PARLOR_DATA_DIR", default_value = "data")]
    pub data_dir: PathBuf,
    /// Where players reach this server, such as https://parlor.example.org
    #[arg(long, env = "PARLOR_PUBLIC_URL", value_parser = web_address)]
    pub public_url: Option<Url>,
    /// With auto, gets and renews a certificate for the public URL, and so accepts the authority's terms
    #[arg(long, env = "PARLOR_HTTPS", ignore_case = true, conflicts_with = "tls_cert")]
    pub https: Option<Https>,
    /// Serves HTTPS with this certificate chain, in PEM
    #[arg(long, env = "PARLOR_TLS_CERT", requires = "tls_key")]
    pub tls_cert: Option<PathBuf>,
    /// That certificate's private key, in PEM
    #[arg(long, env = "PARLOR_TLS_KEY", requires = "tls_cert")]
    pub tls_key: Option<PathBuf>,
    /// The address and port for HTTPS [default: that of --addr, with the public URL's port]
    #[arg(long, env = "PARLOR_HTTPS_ADDR", value_parser = socket_address)]
    pub https_addr: Option<SocketAddr>,
    /// The ACME authority for --https auto
    #[arg(long, env = "PARLOR_ACME_DIRECTORY", default_value = LETS_ENCRYPT_PRODUCTION_DIRECTORY)]
    pub acme_directory: Url,
    /// An address at which that authority can reach you
    #[arg(long, env = "PARLOR_ACME_EMAIL")]
    pub acme_email: Option<String>,
    /// Push services besides the browsers' own, such as push.example.org or push.example.org:8443
    #[arg(long, env = "PARLOR_PUSH_HOSTS", value_delimiter = ',')]
    pub push_hosts: Vec<String>,
    /// How often to back up into the data folder, such as 6h or 1day
    #[arg(long, env = "PARLOR_BACKUP_EVERY", value_parser = interval)]
    pub backup_every: Option<Duration>,
    /// For how many days a finished game is kept [default: for ever]
    #[arg(long, env = "PARLOR_KEEP_GAMES", value_name = "DAYS", value_parser = clap::value_parser!(u32).range(1..))]
    pub keep_games: Option<u32>,
    /// The key that /admin, /reset and /metrics ask for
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
    /// Where to serve HTTPS, if this server does so itself.
    pub(crate) fn secure_address(&self) -> anyhow::Result<Option<SocketAddr>> {
        if self.https.is_none() && self.tls_cert.is_none() {
            return Ok(None);
        }
        let public = self.public_url.as_ref().filter(|url| url.scheme() == "https");
        let port = public
            .and_then(Url::port_or_known_default)
            .context("HTTPS needs a --public-url that begins with https://")?;
        Ok(Some(self.https_addr.unwrap_or(SocketAddr::new(self.addr.ip(), port))))
    }

    pub(crate) fn trusts_proxy(&self, address: IpAddr) -> bool {
        self.trusted_proxy.iter().any(|network| network.contains(&address.to_canonical()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Https {
    Auto,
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

fn interval(text: &str) -> Result<Duration, &'static str> {
    let bounds = Duration::from_secs(1)..=Duration::from_hours(24 * 366);
    let every = humantime::parse_duration(&text.trim().to_lowercase()).ok().filter(|every| bounds.contains(every));
    every.ok_or("give a time from a second to a year, with its unit, such as 30min, 6h or 1day")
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
