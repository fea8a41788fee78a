//! Builds what the browser loads (styles, and with `bundle` the wasm) for the server to embed.

#[cfg(feature = "bundle")]
#[path = "build/browser.rs"]
mod browser;
#[cfg(feature = "bundle")]
#[path = "build/prune.rs"]
mod prune;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "ssr")]
    assets::build()?;
    Ok(())
}

#[cfg(feature = "ssr")]
mod assets {
    use std::{
        env, fs,
        hash::{DefaultHasher, Hash, Hasher},
        io::Write,
        path::{Path, PathBuf},
    };

    use zopfli::{BlockType, GzipEncoder};

    pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

    pub fn build() -> Result<()> {
        for input in ["src", "style", "public", "migrations", "Cargo.toml"] {
            println!("cargo::rerun-if-changed={input}");
        }
        let out = PathBuf::from(env::var("OUT_DIR")?);
        let release = env::var("PROFILE")? == "release";
        let mut assets = vec![("parlor.css".to_owned(), stylesheet()?.into_bytes())];
        for path in files_under(Path::new("public"))? {
            assets.push((path.strip_prefix("public")?.display().to_string(), fs::read(&path)?));
        }
        #[cfg(feature = "bundle")]
        for path in crate::browser::bundle(&out, release)? {
            assets.push((path.file_name().unwrap_or_default().display().to_string(), fs::read(&path)?));
        }

        let mut hasher = DefaultHasher::new();
        assets.hash(&mut hasher);
        println!("cargo::rustc-env=PARLOR_BUILD={:016x}", hasher.finish());

        let mut table = String::new();
        for (name, bytes) in &assets {
            compress(&out.join(name), bytes, release)?;
            table += &format!("asset!({name:?}),");
        }
        Ok(fs::write(out.join("assets.rs"), format!("&[{table}]"))?)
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

    fn compress(path: &Path, bytes: &[u8], release: bool) -> Result<()> {
        let (brotli_level, gzip_blocks) = if release { (11, BlockType::Dynamic) } else { (0, BlockType::Uncompressed) };
        let mut brotli = brotli::CompressorWriter::new(Vec::new(), 4096, brotli_level, 22);
        // Browsers take only gzip over plain HTTP, which is how a phone reaches a server at home.
        let mut gzip = GzipEncoder::new(zopfli::Options::default(), gzip_blocks, Vec::new())?;
        brotli.write_all(bytes)?;
        gzip.write_all(bytes)?;
        fs::write(path, bytes)?;
        fs::write(path.with_added_extension("br"), brotli.into_inner())?;
        Ok(fs::write(path.with_added_extension("gz"), gzip.finish()?)?)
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
}
