//! A backup is one file: the database, with the avatars packed into a table of it.

use std::path::Path;

use anyhow::Context;
use url::Url;

use crate::{
    files::Files,
    store::{Backup, Store},
};

/// Answers with the number of avatars in it.
///
/// # Errors
/// If the folder has no database, the file exists already or cannot be written, or the avatars cannot be read.
pub async fn make(data_dir: &Path, storage_url: Option<&Url>, file: &Path) -> anyhow::Result<usize> {
    let mut backup = Backup::begin(data_dir, file).await?;
    let (files, mut packed) = (Files::at(data_dir, storage_url)?, 0);
    for key in backup.avatar_keys().await? {
        if let Some(jpeg) = files.avatar(&key).await.context("cannot read an avatar")? {
            backup.pack_avatar(&key, &jpeg).await?;
            packed += 1;
        }
    }
    backup.finish().await.map(|()| packed)
}

/// For a database that has just been restored.
pub(crate) async fn unpack_avatars(store: &Store, files: &Files) -> anyhow::Result<()> {
    while let Some((key, jpeg)) = store.next_packed_avatar().await? {
        files.put_avatar(&key, jpeg).await?;
        store.forget_packed_avatar(&key).await?;
    }
    Ok(())
}
