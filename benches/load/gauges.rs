use std::{fmt, fs, time::Duration};

use rustix::process::Pid;

use crate::support::Site;

const TICKS_PER_SECOND: f64 = 100.0;

/// All the load comes from one address, so the rate limits are off.
pub async fn pinned_server() -> Site {
    pinned_server_with(&["--rate-limit", "off", "--admin-key", "sesame"]).await
}

pub async fn pinned_server_with(options: &[&str]) -> Site {
    let mut site = Site::stopped(options);
    site.launcher = &["/usr/bin/taskset", "-c", "0"];
    site.restart().await;
    site
}

/// In user and system mode, on all its threads, with its children's.
pub fn cpu_seconds(process: Pid) -> f64 {
    let stats =
        fs::read_dir("/proc").unwrap().filter_map(|entry| fs::read_to_string(entry.ok()?.path().join("stat")).ok());
    let ticks = stats.filter_map(|stat| {
        let (own, fields) = (stat.split_once(' ')?.0, stat.rsplit_once(") ")?.1.split(' ').collect::<Vec<_>>());
        let is_counted = [own, fields[1]].contains(&process.to_string().as_str());
        is_counted.then(|| fields[11..15].iter().map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>())
    });
    ticks.sum::<f64>() / TICKS_PER_SECOND
}

pub fn resident_kib(site: &Site) -> f64 {
    memory_kib(site, "VmRSS:")
}

pub fn peak_kib(site: &Site) -> f64 {
    memory_kib(site, "VmHWM:")
}

fn memory_kib(site: &Site, field: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", site.pid())).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
    line.trim_end_matches("kB").trim().parse().unwrap()
}

pub struct Spread(Vec<Duration>);

impl Spread {
    pub fn of(mut times: Vec<Duration>) -> Spread {
        times.sort();
        Spread(times)
    }
}

impl fmt::Display for Spread {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let count = self.0.len();
        write!(f, "median {:.1?}", self.0[count / 2])?;
        if count >= 100 {
            write!(f, ", p99 {:.1?}", self.0[count * 99 / 100])?;
        }
        write!(f, ", slowest {:.1?} of {count}", self.0[count - 1])
    }
}
