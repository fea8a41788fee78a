//! Real PostgreSQL and NATS servers on loopback, which `make test` installs.

use std::{
    fs,
    net::TcpListener,
    os::unix::fs::chown,
    path::{Path, PathBuf},
    process::Stdio,
};

use rustix::process::{Pid, Signal, geteuid, kill_process};
use sqlx::{Connection, PgConnection};
use tempfile::TempDir;
use tokio::process::{Child, Command};

use super::{eventually, site::pid_of};

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65534;

pub struct Engine {
    pub url: String,
    command: Command,
    process: Option<Child>,
    _data: TempDir,
}

impl Engine {
    pub async fn postgres() -> Engine {
        let (data, port) = (TempDir::new().unwrap(), free_port());
        let mut initdb = postgres_program("initdb", data.path());
        let made = initdb.args(["-U", "parlor", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]).output();
        let made = made.await.expect("PostgreSQL is installed");
        assert!(made.status.success(), "{}", String::from_utf8_lossy(&made.stderr));
        let mut command = postgres_program("postgres", data.path());
        command.args(["-h", "127.0.0.1", "-k", "", "-p", &port.to_string()]);
        Engine::started(format!("postgres://parlor@127.0.0.1:{port}/postgres"), command, data).await
    }

    pub async fn nats(largest_message: usize) -> Engine {
        let (data, port) = (TempDir::new().unwrap(), free_port());
        let settings = format!(
            "listen: 127.0.0.1:{port}\nmax_payload: {largest_message}\nauthorization {{ user: parlor, password: \"hunter@2/x\" }}"
        );
        fs::write(data.path().join("nats.conf"), settings).unwrap();
        let mut command = Command::new("nats-server");
        command.args(["-c", "nats.conf"]).current_dir(data.path());
        Engine::started(format!("nats://parlor:hunter%402%2Fx@127.0.0.1:{port}"), command, data).await
    }

    pub async fn start(&mut self) {
        self.process = Some(self.command.spawn().expect("PostgreSQL and nats-server are installed"));
        eventually(async || match self.url.starts_with("postgres") {
            true => PgConnection::connect(&self.url).await.ok().map(drop),
            false => parlor::server::rooms::connect_to_nats(std::slice::from_ref(&self.url)).await.ok().map(drop),
        })
        .await;
    }

    #[allow(dead_code, reason = "only the benchmarks use it")]
    pub fn pid(&self) -> Pid {
        pid_of(self.process.as_ref().unwrap())
    }

    /// As in a crash.
    pub async fn kill(&mut self) {
        self.quit();
        self.process.take().unwrap().wait().await.unwrap();
    }

    async fn started(url: String, mut command: Command, data: TempDir) -> Engine {
        command.stdout(Stdio::null()).stderr(Stdio::null());
        let mut engine = Engine { url, command, process: None, _data: data };
        engine.start().await;
        engine
    }

    /// SIGKILL would leave PostgreSQL's other processes behind.
    fn quit(&self) {
        self.process.iter().for_each(|process| _ = kill_process(pid_of(process), Signal::QUIT));
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.quit();
    }
}

/// Debian keeps these off the PATH.
fn postgres_program(name: &str, data: &Path) -> Command {
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let debian = versions.map(|version| version.path().join("bin").join(name)).filter(|path| path.exists()).max();
    let mut command = Command::new(debian.unwrap_or(PathBuf::from(name)));
    command.arg("-D").arg(data).current_dir(data);
    if geteuid().is_root() {
        chown(data, Some(NOBODY), Some(NOBODY)).unwrap();
        command.uid(NOBODY).gid(NOBODY);
    }
    command
}

/// Below those that the system hands out, so that it is still free after a restart.
pub fn free_port() -> u16 {
    let mut ports = std::iter::repeat_with(|| rand::random_range(12_000..32_000));
    ports.find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok()).unwrap()
}
