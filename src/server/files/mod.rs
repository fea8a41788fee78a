//! Avatars, in a folder or a bucket.

mod thumbnail;

use std::{sync::Arc, time::Duration};

use anyhow::{bail, ensure};
use axum::body::Bytes;
use object_store::{
    ObjectStore, ObjectStoreExt, ObjectStoreScheme, RetryConfig,
    aws::{AmazonS3Builder, AmazonS3ConfigKey},
    local::LocalFileSystem,
    path::Path,
    prefix::PrefixStore,
};
use parlor_protocol::Problem;
use tokio::sync::Semaphore;
use url::Url;

use super::Config;
use crate::random::token;

pub use parlor_protocol::account::avatar_path;

pub struct Files {
    store: Box<dyn ObjectStore>,
    /// One photo at a time, since the largest takes 150 MB to decode.
    decoding: Arc<Semaphore>,
}

impl Files {
    /// # Errors
    /// If the folder cannot be made, or the URL is not that of a folder or of a bucket with keys.
    pub fn open(config: &Config) -> anyhow::Result<Files> {
        Files::at(&config.data_dir, config.storage_url.as_ref())
    }

    pub(crate) fn at(data_dir: &std::path::Path, storage_url: Option<&Url>) -> anyhow::Result<Files> {
        let in_folder = |folder: std::path::PathBuf| -> anyhow::Result<Box<dyn ObjectStore>> {
            std::fs::create_dir_all(&folder)?;
            Ok(Box::new(LocalFileSystem::new_with_prefix(folder)?.with_fsync(true)))
        };
        let store = match storage_url {
            None => in_folder(data_dir.join("files"))?,
            Some(url)
                if url.scheme() == "file"
                    && let Ok(folder) = url.to_file_path() =>
            {
                in_folder(folder)?
            }
            Some(url) => {
                let Ok((ObjectStoreScheme::AmazonS3, prefix)) = ObjectStoreScheme::parse(url) else {
                    bail!("--storage-url takes file:///folder, s3://bucket/prefix or an R2 bucket's https address");
                };
                let retry =
                    RetryConfig { max_retries: 2, retry_timeout: Duration::from_secs(10), ..RetryConfig::default() };
                let bucket = bucket_from_env().with_url(url.as_str()).with_retry(retry);
                // Without keys, the client would go looking for some at a cloud's metadata address.
                let keys = [AmazonS3ConfigKey::AccessKeyId, AmazonS3ConfigKey::SecretAccessKey];
                let has_keys = keys.iter().all(|key| bucket.get_config_value(key).is_some());
                ensure!(has_keys, "a bucket needs AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY");
                Box::new(PrefixStore::new(bucket.build()?, prefix))
            }
        };
        Ok(Files { store, decoding: Arc::new(Semaphore::new(1)) })
    }

    /// Answers with its key.
    ///
    /// # Errors
    /// If the photo is not one that can be used, or cannot be stored.
    pub async fn add_avatar(&self, photo: Bytes) -> Result<String, Problem> {
        let turn = self.decoding.clone().acquire_owned().await;
        let decoded = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            thumbnail::from_photo(&photo)
        });
        let jpeg = decoded.await.unwrap_or_else(|_| Err(thumbnail::damaged()))?;
        let key = format!("{}.jpg", token());
        self.put_avatar(&key, jpeg).await.map(|()| key)
    }

    pub(crate) async fn put_avatar(&self, key: &str, jpeg: Vec<u8>) -> Result<(), Problem> {
        self.store.put(&location(key), jpeg.into()).await.map(drop).map_err(unavailable)
    }

    /// # Errors
    /// If the storage does not answer.
    pub async fn avatar(&self, key: &str) -> Result<Option<Bytes>, Problem> {
        let is_key = key
            .strip_suffix(".jpg")
            .is_some_and(|stem| stem.len() == 32 && stem.bytes().all(|digit| digit.is_ascii_hexdigit()));
        if !is_key {
            return Ok(None);
        }
        match self.store.get(&location(key)).await {
            Err(object_store::Error::NotFound { .. }) => Ok(None),
            found => found.map_err(unavailable)?.bytes().await.map(Some).map_err(unavailable),
        }
    }

    /// # Errors
    /// If the storage does not answer.
    pub async fn remove_avatar(&self, key: &str) -> Result<(), Problem> {
        match self.store.delete(&location(key)).await {
            Err(object_store::Error::NotFound { .. }) => Ok(()),
            outcome => outcome.map_err(unavailable),
        }
    }
}

/// `AmazonS3Builder::from_env`, except that an empty variable is unset.
fn bucket_from_env() -> AmazonS3Builder {
    let settings = std::env::vars_os().filter_map(|(name, value)| {
        let key = name.to_str().filter(|name| name.starts_with("AWS_"))?.to_ascii_lowercase().parse().ok()?;
        Some((key, value.to_str()?.trim().to_owned())).filter(|(_, value)| !value.is_empty())
    });
    settings.fold(AmazonS3Builder::new(), |bucket, (key, value)| bucket.with_config(key, value))
}

fn location(key: &str) -> Path {
    Path::from_iter(["avatars", key])
}

fn unavailable(error: object_store::Error) -> Problem {
    tracing::error!(%error, "the file storage failed");
    Problem::try_again()
}
