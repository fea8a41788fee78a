//! Gathers the assets, and writes the table of them that `src/app/assets.rs` includes.

use std::{
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

use super::{compress::compress_all, effort::Effort};
use crate::Result;

pub type Asset = (String, Vec<u8>);

pub fn build() -> Result<()> {
    let wasm_sources =
        ["src/actions", "src/browser", "src/games", "src/protocol", "src/words", "Cargo.toml", "Cargo.lock"];
    for input in
        ["src/ui", "style", "public", "locales"].iter().chain(wasm_sources.iter().filter(|_| cfg!(feature = "bundle")))
    {
        println!("cargo::rerun-if-changed={input}");
    }
    let (out, effort) = (PathBuf::from(env::var("OUT_DIR")?), Effort::of_this_build()?);
    // Above OUT_DIR, whose name changes with any dependency.
    let lasting = out.ancestors().nth(3).ok_or("OUT_DIR is too shallow")?;

    let mut assets = vec![("parlor.css".to_owned(), stylesheet()?.into_bytes())];
    for path in files_under(Path::new("public"))? {
        assets.push((path.strip_prefix("public")?.display().to_string(), fs::read(&path)?));
    }
    assets.extend(super::words::catalogues(Path::new("locales"))?);
    #[cfg(feature = "bundle")]
    for path in super::browser::bundle(&lasting.join("browser"), &out, effort)? {
        assets.push((path.file_name().unwrap_or_default().display().to_string(), fs::read(&path)?));
    }
    println!("cargo::rustc-env=PARLOR_BUILD={}", fingerprint(&assets));

    compress_all(&assets, effort, &lasting.join("compressed"), &out)?;
    let table: String = assets.iter().map(|(name, _)| format!("asset!({name:?}),")).collect();
    Ok(fs::write(out.join("assets.rs"), format!("&[{table}]"))?)
}

pub fn fingerprint(value: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

fn stylesheet() -> Result<String> {
    let theme = encre_css::Config::from_file("style/theme.toml")?;
    let sources =
        files_under(Path::new("src/ui"))?.iter().map(fs::read_to_string).collect::<std::io::Result<Vec<_>>>()?;
    let mut css = encre_css::generate([], &theme);
    for path in files_under(Path::new("style"))?.iter().filter(|path| path.extension() == Some("css".as_ref())) {
        css += &fs::read_to_string(path)?;
    }
    // Utilities come last, so that they override the hand-written rules.
    let mut utilities = theme;
    utilities.preflight = encre_css::Preflight::None;
    Ok(css + &encre_css::generate(sources.iter().map(String::as_str), &utilities))
}

fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() { files.extend(files_under(&path)?) } else { files.push(path) }
    }
    files.sort();
    Ok(files)
}
