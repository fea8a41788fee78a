//! HTTPS, with a certificate from an ACME authority or from files.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use anyhow::Context;
use futures_util::{FutureExt, StreamExt, future::BoxFuture};
use rustls_acme::{AcmeConfig, is_tls_alpn_challenge};
use rustls_platform_verifier::BuilderVerifierExt;
use tokio::{
    io::AsyncWriteExt,
    net::TcpStream,
    sync::watch,
    time::{sleep, timeout},
};
use tokio_rustls::{
    LazyConfigAcceptor,
    rustls::{
        ClientConfig, ServerConfig,
        crypto::{CryptoProvider, aws_lc_rs},
        pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
    },
    server::TlsStream,
};

use crate::{Config, store::Store};

const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);
const REREAD_EVERY: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct Tls {
    for_players: watch::Receiver<Arc<ServerConfig>>,
    for_the_authority: Option<Arc<ServerConfig>>,
}

/// Keeps the certificate up to date, for as long as it is polled.
pub type Renewal = BoxFuture<'static, ()>;

impl Tls {
    /// None unless the options ask for HTTPS.
    pub fn of(config: &Config, store: &Store) -> anyhow::Result<Option<(Tls, Renewal)>> {
        match config.tls_cert.clone().zip(config.tls_key.clone()) {
            Some((certificate, key)) => Tls::from_files(certificate, key).map(Some),
            None => config.https.map(|_| Tls::by_acme(config, store)).transpose(),
        }
    }

    fn by_acme(config: &Config, store: &Store) -> anyhow::Result<(Tls, Renewal)> {
        let domain = config.public_url.as_ref().and_then(|url| url.domain());
        let domain = domain.context("--https auto needs a --public-url with a name, and not a bare address")?;
        let client = ClientConfig::builder_with_provider(provider()).with_safe_default_protocol_versions()?;
        let client = client.with_platform_verifier().context("cannot read the system's certificates")?;
        let mut state = AcmeConfig::new_with_client_config([domain], Arc::new(client.with_no_client_auth()))
            .contact(config.acme_email.iter().map(|address| format!("mailto:{}", address.trim())))
            .directory(&config.acme_directory)
            .cache(store.clone())
            .state();
        let tls = Tls {
            for_players: watch::channel(state.default_rustls_config_with_provider(provider())).1,
            for_the_authority: Some(state.challenge_rustls_config_with_provider(provider())),
        };
        let renewal = async move {
            while let Some(step) = state.next().await {
                match step {
                    Ok(step) => tracing::info!(?step, "certificate"),
                    Err(error) => tracing::error!(%error, "cannot get a certificate, and will try again"),
                }
            }
        };
        Ok((tls, renewal.boxed()))
    }

    fn from_files(certificate: PathBuf, key: PathBuf) -> anyhow::Result<(Tls, Renewal)> {
        let changed_at = |file: &Path| file.metadata().and_then(|file| file.modified()).ok();
        let mut read_at = [changed_at(&certificate), changed_at(&key)];
        let (latest, for_players) = watch::channel(read_pair(&certificate, &key)?);
        let renewal = async move {
            loop {
                sleep(REREAD_EVERY).await;
                let now = [changed_at(&certificate), changed_at(&key)];
                if std::mem::replace(&mut read_at, now) != now {
                    match read_pair(&certificate, &key) {
                        Ok(fresh) => _ = latest.send_replace(fresh),
                        Err(error) => tracing::error!(error = format!("{error:#}"), "keeping the earlier certificate"),
                    }
                }
            }
        };
        Ok((Tls { for_players, for_the_authority: None }, renewal.boxed()))
    }

    /// None if the handshake fails, or was only the authority's check.
    pub async fn accept(&self, stream: TcpStream) -> Option<TlsStream<TcpStream>> {
        let handshake = async {
            let hello = LazyConfigAcceptor::new(Default::default(), stream).await.ok()?;
            if let Some(answer) =
                self.for_the_authority.clone().filter(|_| is_tls_alpn_challenge(&hello.client_hello()))
            {
                hello.into_stream(answer).await.ok()?.shutdown().await.ok()?;
                return None;
            }
            let config = self.for_players.borrow().clone();
            hello.into_stream(config).await.ok()
        };
        timeout(HANDSHAKE_TIMEOUT, handshake).await.ok()?
    }
}

fn provider() -> Arc<CryptoProvider> {
    Arc::new(aws_lc_rs::default_provider())
}

fn read_pair(certificate: &Path, key: &Path) -> anyhow::Result<Arc<ServerConfig>> {
    let unreadable = |file: &Path| format!("cannot read {} as PEM", file.display());
    let chain = CertificateDer::pem_file_iter(certificate).and_then(Iterator::collect);
    let chain = chain.with_context(|| unreadable(certificate))?;
    let key = PrivateKeyDer::from_pem_file(key).with_context(|| unreadable(key))?;
    let config = ServerConfig::builder_with_provider(provider()).with_safe_default_protocol_versions()?;
    Ok(Arc::new(
        config.with_no_client_auth().with_single_cert(chain, key).context("that key is not that certificate's")?,
    ))
}
