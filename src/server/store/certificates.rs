//! rustls-acme's cache, so that a certificate is in every backup and known to every node.

use async_trait::async_trait;
use rustls_acme::{AccountCache, CertCache};

use super::{Result, Store, StoreError, sql};

impl Store {
    async fn certificate(&self, name: String) -> Result<Option<Vec<u8>>> {
        Ok(sql("SELECT value FROM certificates WHERE name = $1").bind(&name).column(&self.readers).await?.pop())
    }

    async fn keep_certificate(&self, name: String, value: &[u8]) -> Result<()> {
        let keep = sql("INSERT INTO certificates VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2");
        keep.bind(&name).bind(Some(value)).run(&self.writer).await.map(drop)
    }
}

fn name(kind: &str, owners: &[String], directory: &str) -> String {
    format!("{kind} {} {directory}", owners.join(","))
}

#[async_trait]
impl CertCache for Store {
    type EC = StoreError;

    async fn load_cert(&self, domains: &[String], directory: &str) -> Result<Option<Vec<u8>>> {
        self.certificate(name("certificate", domains, directory)).await
    }

    async fn store_cert(&self, domains: &[String], directory: &str, certificate: &[u8]) -> Result<()> {
        self.keep_certificate(name("certificate", domains, directory), certificate).await
    }
}

#[async_trait]
impl AccountCache for Store {
    type EA = StoreError;

    async fn load_account(&self, contact: &[String], directory: &str) -> Result<Option<Vec<u8>>> {
        self.certificate(name("account", contact, directory)).await
    }

    async fn store_account(&self, contact: &[String], directory: &str, account: &[u8]) -> Result<()> {
        self.keep_certificate(name("account", contact, directory), account).await
    }
}
