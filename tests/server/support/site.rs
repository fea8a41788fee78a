//! The real binary, on a free port of loopback, with a database of its own.

use std::{
    process::{ExitStatus, Stdio},
    sync::{Arc, Mutex},
};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;
use sqlx::{SqlitePool, sqlite::SqliteConnectOptions};
use tempfile::TempDir;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
};

use super::Client;

pub fn parlor() -> Command {
    launched_by(&[])
}

fn launched_by(launcher: &[&str]) -> Command {
    let words = [launcher, &[env!("CARGO_BIN_EXE_parlor")]].concat();
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).env_clear().kill_on_drop(true);
    command
}

pub(super) fn pid_of(process: &Child) -> Pid {
    Pid::from_raw(process.id().unwrap().try_into().unwrap()).unwrap()
}

pub struct Site {
    /// Shared with the clients, since a restart changes it.
    address: Arc<Mutex<String>>,
    process: Option<Child>,
    pub data: TempDir,
    pub options: Vec<String>,
    pub environment: Vec<(&'static str, String)>,
    /// A program that becomes the server, and its first arguments.
    pub launcher: &'static [&'static str],
}

impl Site {
    pub async fn start() -> Site {
        Site::with(&[]).await
    }

    pub async fn with(options: &[&str]) -> Site {
        let mut site = Site::stopped(options);
        site.restart().await;
        site
    }

    pub fn stopped(options: &[&str]) -> Site {
        let options = options.iter().map(ToString::to_string).collect();
        Site {
            address: Arc::default(),
            process: None,
            data: TempDir::new().unwrap(),
            options,
            environment: Vec::new(),
            launcher: &[],
        }
    }

    /// With SIGKILL.
    pub async fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            self.address.lock().unwrap().clear();
            process.kill().await.unwrap();
        }
    }

    /// With SIGTERM.
    pub async fn shut_down(&mut self) -> ExitStatus {
        self.signal(Signal::TERM);
        let status = self.process.take().unwrap().wait().await.unwrap();
        self.address.lock().unwrap().clear();
        status
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).unwrap();
    }

    pub fn pid(&self) -> Pid {
        pid_of(self.process.as_ref().unwrap())
    }

    pub async fn restart(&mut self) {
        self.kill().await;
        let mut command = launched_by(self.launcher);
        command.args(["--addr", "127.0.0.1:0", "--data-dir"]).arg(self.data.path()).args(&self.options);
        let log = std::fs::File::options().create(true).append(true).open(self.data.path().join("log")).unwrap();
        let mut process = command.envs(self.environment.clone()).stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let greeting = BufReader::new(process.stdout.as_mut().unwrap()).lines().next_line().await.unwrap();
        let greeting = greeting.unwrap_or_else(|| panic!("the server did not start: {}", self.log()));
        *self.address.lock().unwrap() = greeting.rsplit("http://").next().unwrap().to_owned();
        self.process = Some(process);
    }

    /// Why the server does not start.
    pub async fn refusal_to_start(&self) -> String {
        let mut command = parlor();
        let output =
            command.args(["--addr", "127.0.0.1:0", "--data-dir"]).arg(self.data.path()).args(&self.options).output();
        let output = tokio::time::timeout(super::LONGEST_WAIT, output).await.expect("it started").unwrap();
        String::from_utf8(output.stderr).unwrap()
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.data.path().join("log")).unwrap()
    }

    pub fn stranger(&self) -> Client {
        Client::new(self.address.clone())
    }

    pub async fn guest(&self, name: &str) -> Client {
        let guest = self.stranger();
        guest.post("/api/guests", json!({"name": name})).await.ok();
        guest
    }

    /// A figure from `/metrics`, for a server whose admin key is "sesame".
    pub async fn metric(&self, name: &str) -> f64 {
        let metrics = self.stranger().with("authorization", "Bearer sesame").get("/metrics").await.text();
        let figure = metrics.lines().find_map(|line| line.strip_prefix(&format!("parlor_{name} ")));
        figure.unwrap_or_else(|| panic!("no {name} in {metrics}")).parse().unwrap()
    }

    /// A connection of the test's own, to look at the database or damage it.
    pub async fn database(&self) -> SqlitePool {
        let options = SqliteConnectOptions::new().filename(self.data.path().join("parlor.db")).create_if_missing(true);
        SqlitePool::connect_with(options).await.unwrap()
    }
}
