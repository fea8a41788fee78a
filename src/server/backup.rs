//! A backup is one file: the database, with the avatars packed into a table of it.

use std::{
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

use anyhow::Context;
use url::Url;

use crate::{
    Config,
    files::Files,
    store::{Backup, Store},
};

const PREFIX: &str = "parlor-";
const KEPT: usize = 5;

/// Answers with the number of avatars in it.
///
/// # Errors
/// If the folder has no database, the file exists already or cannot be written, or the avatars cannot be read.
pub async fn make(data_dir: &Path, storage_url: Option<&Url>, file: &Path) -> anyhow::Result<usize> {
    let backup = Backup::begin(data_dir, file).await?;
    finish(backup, &Files::at(data_dir, storage_url)?).await
}

/// Adds one to the folder of backups, and only then deletes the oldest.
pub(crate) async fn make_in_rotation(config: &Config, files: &Files) -> anyhow::Result<PathBuf> {
    let folder = config.data_dir.join("backups");
    let time = humantime::format_rfc3339_seconds(SystemTime::now()).to_string().replace(':', "");
    let (partial, file) = (folder.join("unfinished"), folder.join(format!("{PREFIX}{time}.db")));
    fs::create_dir_all(&folder)?;
    let _ = fs::remove_file(&partial);
    let backup = match &config.database_url {
        Some(url) => Backup::of_postgres(url, &partial).await?,
        None => Backup::begin(&config.data_dir, &partial).await?,
    };
    finish(backup, files).await?;
    fs::rename(partial, &file)?;
    let mut names = Vec::from_iter(fs::read_dir(&folder)?.flatten().flat_map(|entry| entry.file_name().into_string()));
    names.retain(|name| name.starts_with(PREFIX) && name.ends_with("Z.db"));
    names.sort();
    names.iter().rev().skip(KEPT).try_for_each(|name| fs::remove_file(folder.join(name)))?;
    Ok(file)
}

async fn finish(mut backup: Backup, files: &Files) -> anyhow::Result<usize> {
    let mut packed = 0;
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
