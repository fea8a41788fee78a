//! A certificate that is its own authority.

use std::{fs, path::PathBuf, sync::Arc};

use tempfile::TempDir;
use tokio_rustls::rustls::{ServerConfig, crypto::aws_lc_rs, pki_types::PrivateKeyDer};

pub struct Certificate {
    pub chain: PathBuf,
    pub key: PathBuf,
    made: rcgen::CertifiedKey,
    _folder: TempDir,
}

impl Certificate {
    pub fn of(name: &str) -> Certificate {
        let (made, folder) = (rcgen::generate_simple_self_signed([name.to_owned()]).unwrap(), TempDir::new().unwrap());
        let (chain, key) = (folder.path().join("chain.pem"), folder.path().join("key.pem"));
        fs::write(&chain, made.cert.pem()).unwrap();
        fs::write(&key, made.key_pair.serialize_pem()).unwrap();
        Certificate { chain, key, made, _folder: folder }
    }

    pub fn pem(&self) -> String {
        self.made.cert.pem()
    }

    /// For a server's environment. It then trusts nothing else.
    pub fn trust(&self) -> (&'static str, String) {
        ("SSL_CERT_FILE", self.chain.to_str().unwrap().to_owned())
    }

    pub fn for_serving(&self) -> Arc<ServerConfig> {
        let key = PrivateKeyDer::Pkcs8(self.made.key_pair.serialize_der().into());
        let config = ServerConfig::builder_with_provider(aws_lc_rs::default_provider().into());
        let config = config.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
        Arc::new(config.with_single_cert(vec![self.made.cert.der().clone()], key).unwrap())
    }
}
