//! Compresses each asset with brotli, and with gzip, which is all that browsers take over plain HTTP.

use std::{
    fs,
    io::{Read, Write},
    path::Path,
    thread,
};

use flate2::{Compression, read::GzEncoder};

use super::{
    assets::{Asset, fingerprint},
    effort::Effort,
};
use crate::Result;

type Codec = fn(&[u8], Effort) -> Result<Vec<u8>>;

/// Writes each asset to `out`, plain and compressed. One that has not changed since the last build comes from `cache`.
pub fn compress_all(assets: &[Asset], effort: Effort, cache: &Path, out: &Path) -> Result<()> {
    for (name, bytes) in assets {
        fs::write(out.join(name), bytes)?;
    }
    let encode_all = |(extension, codec): (&str, Codec)| -> Result<()> {
        for (name, bytes) in assets {
            let file = format!("{name}.{extension}");
            let (folder, key) = (cache.join(&file), fingerprint(&(bytes, effort)));
            if !folder.join(&key).exists() {
                let _ = fs::remove_dir_all(&folder);
                fs::create_dir_all(&folder)?;
                fs::write(folder.join("partial"), codec(bytes, effort)?)?;
                fs::rename(folder.join("partial"), folder.join(&key))?;
            }
            fs::copy(folder.join(key), out.join(file))?;
        }
        Ok(())
    };
    thread::scope(|scope| {
        let beside = scope.spawn(|| encode_all(("br", with_brotli)));
        encode_all(("gz", with_gzip)).and(beside.join().map_err(|_| "brotli panicked")?)
    })
}

fn with_brotli(bytes: &[u8], effort: Effort) -> Result<Vec<u8>> {
    let level = match effort {
        Effort::Debug => 0,
        Effort::Quick => 9,
        Effort::Tuned => 11,
    };
    let mut encoder = brotli::CompressorWriter::new(Vec::new(), 4096, level, 22);
    encoder.write_all(bytes)?;
    Ok(encoder.into_inner())
}

fn with_gzip(bytes: &[u8], effort: Effort) -> Result<Vec<u8>> {
    let mut gzip = Vec::new();
    match effort {
        Effort::Debug => _ = GzEncoder::new(bytes, Compression::none()).read_to_end(&mut gzip)?,
        Effort::Quick => _ = GzEncoder::new(bytes, Compression::best()).read_to_end(&mut gzip)?,
        Effort::Tuned => zopfli::compress(zopfli::Options::default(), zopfli::Format::Gzip, bytes, &mut gzip)?,
    }
    Ok(gzip)
}
