//! `--https auto` against Pebble, an ACME authority for tests, and `--tls-cert`.

use std::{fs, net::SocketAddr, process::Stdio};

use serde_json::json;
use tempfile::TempDir;
use tokio::process::{Child, Command};

use crate::support::{Certificate, Site, eventually, free_port};

const NAME: &str = "parlor.test";

/// Trusts that authority alone, and finds every name on loopback.
fn browser(authority: &str) -> reqwest::Client {
    let builder = reqwest::Client::builder().no_proxy().pool_max_idle_per_host(0).tls_info(true);
    let builder = builder.tls_certs_only([reqwest::Certificate::from_pem(authority.as_bytes()).unwrap()]);
    builder.resolve(NAME, SocketAddr::from(([127, 0, 0, 1], 0))).build().unwrap()
}

async fn fetch(authority: &str, url: &str) -> reqwest::Response {
    let browser = browser(authority);
    eventually(async || browser.get(url).send().await.ok()).await
}

fn certificate_of(response: &reqwest::Response) -> Vec<u8> {
    response.extensions().get::<reqwest::tls::TlsInfo>().unwrap().peer_certificate().unwrap().to_vec()
}

struct Pebble {
    directory: String,
    root: String,
    own: Certificate,
    running: (TempDir, [Child; 2]),
}

impl Pebble {
    async fn start(port_to_check: u16, seconds_valid: u32) -> Pebble {
        let (folder, own) = (TempDir::new().unwrap(), Certificate::of("127.0.0.1"));
        let [acme, management, names, names_management] = [(); 4].map(|()| format!("127.0.0.1:{}", free_port()));
        let settings = json!({"pebble": {
            "listenAddress": acme, "managementListenAddress": management, "certificate": own.chain, "privateKey": own.key,
            "httpPort": port_to_check, "tlsPort": port_to_check, "certificateValidityPeriod": seconds_valid,
        }});
        fs::write(folder.path().join("pebble.json"), settings.to_string()).unwrap();
        let run = |program, arguments: &[&str]| {
            let mut command = Command::new(program);
            command
                .args(arguments)
                .current_dir(&folder)
                .envs([("PEBBLE_VA_NOSLEEP", "1"), ("PEBBLE_WFE_NONCEREJECT", "0")]);
            command.stdout(Stdio::null()).stderr(Stdio::null()).kill_on_drop(true).spawn().expect("pebble is installed")
        };
        let only_names = [
            "-defaultIPv6=",
            "-http01=",
            "-https01=",
            "-tlsalpn01=",
            "-dns01",
            &names,
            "-management",
            &names_management,
        ];
        let processes =
            [run("pebble-challtestsrv", &only_names), run("pebble", &["-config", "pebble.json", "-dnsserver", &names])];
        let (root, directory) =
            (fetch(&own.pem(), &format!("https://{management}/roots/0")).await, format!("https://{acme}/dir"));
        fetch(&own.pem(), &directory).await;
        Pebble { directory, root: root.text().await.unwrap(), own, running: (folder, processes) }
    }

    async fn client(&self, public_url: &str) -> Site {
        let mut site =
            Site::stopped(&["--https", "auto", "--public-url", public_url, "--acme-directory", &self.directory]);
        site.environment.push(self.own.trust());
        site.restart().await;
        site
    }
}

#[tokio::test]
async fn one_flag_gets_a_certificate_keeps_it_and_redirects_plain_http() {
    let port = free_port();
    let (pebble, url) = (Pebble::start(port, 86_400).await, format!("https://{NAME}:{port}"));
    let (mut site, root) = (pebble.client(&url).await, pebble.root.clone());
    let home = fetch(&root, &url).await;
    assert!(home.status() == 200 && home.headers().contains_key("strict-transport-security"));
    let guest = browser(&root).post(format!("{url}/api/guests")).json(&json!({"name": "Otter"})).send().await.unwrap();
    assert!(guest.headers()["set-cookie"].to_str().unwrap().contains("Secure"));

    let plain = site.stranger().with("host", "elsewhere.test").get("/game/K7QM2X?at=3").await;
    assert_eq!((plain.status, plain.header("location")), (308, &*format!("{url}/game/K7QM2X?at=3")));
    assert_eq!(site.stranger().get("/healthz").await.status, 200);

    eventually(async || site.log().contains("CertCacheStore").then_some(())).await;
    drop(pebble.running);
    site.restart().await;
    assert_eq!(certificate_of(&fetch(&root, &url).await), certificate_of(&home));
}

#[tokio::test]
async fn a_certificate_is_renewed_while_the_server_runs() {
    let port = free_port();
    let (pebble, url) = (Pebble::start(port, 12).await, format!("https://{NAME}:{port}"));
    let _site = pebble.client(&url).await;
    let first = certificate_of(&fetch(&pebble.root, &url).await);
    eventually(async || (certificate_of(&fetch(&pebble.root, &url).await) != first).then_some(())).await;
}

#[tokio::test]
async fn a_certificate_of_ones_own_is_served_and_read_again_when_it_changes() {
    let (own, renewed, url) = (Certificate::of(NAME), Certificate::of(NAME), format!("https://{NAME}:{}", free_port()));
    let [chain, key] = [&own.chain, &own.key].map(|file| file.to_str().unwrap());
    let _site = Site::with(&["--public-url", &url, "--tls-cert", chain, "--tls-key", key]).await;
    assert_eq!(fetch(&own.pem(), &url).await.status(), 200);
    for (from, to) in [(&renewed.chain, chain), (&renewed.key, key)] {
        fs::copy(from, to).unwrap();
    }
    assert_eq!(fetch(&renewed.pem(), &url).await.status(), 200);
}

#[tokio::test]
async fn options_that_cannot_give_https_say_why() {
    let (own, other, url) = (Certificate::of(NAME), Certificate::of(NAME), format!("https://{NAME}:{}", free_port()));
    let [chain, wrong_key] = [&own.chain, &other.key].map(|file| file.to_str().unwrap());
    for (options, cause) in [
        (&["--tls-cert", chain, "--tls-key", wrong_key][..], "needs a --public-url"),
        (&["--public-url", &url, "--tls-cert", chain, "--tls-key", wrong_key], "not that certificate's"),
        (&["--public-url", &url, "--tls-cert", chain, "--tls-key", chain], "as PEM"),
    ] {
        let refusal = Site::stopped(options).refusal_to_start().await;
        assert!(refusal.contains(cause), "{refusal}");
    }
}
