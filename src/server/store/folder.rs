//! The files in the data folder, and who may use them.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Read},
    path::{Path, PathBuf},
    time::{SystemTime, UNIX_EPOCH},
};

use anyhow::{Context, bail};

pub const DATABASE: &str = "parlor.db";
pub const DATABASE_FILES: [&str; 3] = [DATABASE, "parlor.db-wal", "parlor.db-shm"];
const LOCK: &str = "parlor.lock";
/// SQLite needs a little room even to read a database.
const RESERVE: &str = "parlor.reserve";
const RESERVE_SIZE: usize = 256 * 1024;

/// The sole use of a data folder, until this is dropped or the process ends.
#[derive(Debug)]
pub struct FolderLock(#[expect(dead_code, reason = "closing it is what unlocks it")] File);

impl FolderLock {
    /// # Errors
    /// If another process has it, or the folder cannot be written.
    pub fn take(folder: &Path) -> anyhow::Result<FolderLock> {
        let file = create(folder).and_then(|()| open_private(&folder.join(LOCK)));
        let file = file.with_context(|| format!("cannot write to {}", folder.display()))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => {
                bail!("another Parlor is running on the data folder {}; stop it first", folder.display())
            }
            outcome => outcome?,
        }
        if let Some(aside) = set_aside_foreign_log(folder)? {
            tracing::warn!(folder = %aside.display(), "set aside the log of the database that this replaced");
        }
        Ok(FolderLock(file))
    }
}

/// Makes sure of a database file that only its owner can read.
pub fn prepare(folder: &Path) -> io::Result<()> {
    create(folder)?;
    // Opening and closing a file would give up the locks of any connection that this process has to it.
    if !folder.join(DATABASE).exists() {
        open_private(&folder.join(DATABASE))?;
    }
    #[cfg(unix)]
    for name in DATABASE_FILES {
        // It may be missing, or on a volume that has no such thing as an owner.
        let _ = fs::set_permissions(folder.join(name), std::os::unix::fs::PermissionsExt::from_mode(0o600));
    }
    Ok(())
}

/// A backup that was copied over a killed server's database would get that one's write-ahead log applied to it.
fn set_aside_foreign_log(folder: &Path) -> io::Result<Option<PathBuf>> {
    const WRITE_VERSION: usize = 18;
    const HAS_NO_LOG: u8 = 1;
    let mut header = [0; WRITE_VERSION + 1];
    let read = File::open(folder.join(DATABASE)).and_then(|mut database| database.read_exact(&mut header));
    if read.is_ok() && header[WRITE_VERSION] == HAS_NO_LOG { set_aside(folder, &DATABASE_FILES[1..]) } else { Ok(None) }
}

/// Answers with the new folder that holds them, if any of them existed.
pub fn set_aside(folder: &Path, names: &[&str]) -> io::Result<Option<PathBuf>> {
    let present: Vec<_> = names.iter().filter(|name| folder.join(name).exists()).collect();
    if present.is_empty() {
        return Ok(None);
    }
    let aside = folder
        .join(format!("replaced-{}", SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis()));
    create(&aside)?;
    present.into_iter().try_for_each(|name| fs::rename(folder.join(name), aside.join(name)))?;
    Ok(Some(aside))
}

/// As much of it as the disk has room for.
pub fn keep_reserve(folder: &Path) {
    if !fs::metadata(folder.join(RESERVE)).is_ok_and(|reserve| reserve.len() == RESERVE_SIZE as u64) {
        let _ = fs::write(folder.join(RESERVE), vec![0xff; RESERVE_SIZE]);
    }
}

/// Answers whether there was one.
pub fn give_up_reserve(folder: &Path) -> bool {
    fs::remove_file(folder.join(RESERVE)).is_ok()
}

pub fn open_private(file: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).write(true).truncate(false).open(file)
}

fn create(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}
