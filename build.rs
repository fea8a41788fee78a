//! Builds what the browser loads (styles, and with `bundle` the wasm) for the server to embed.

#[cfg(feature = "ssr")]
mod build {
    pub mod assets;
    #[cfg(feature = "bundle")]
    mod browser;
    mod compress;
    mod effort;
    #[cfg(feature = "bundle")]
    mod prune;
    mod words;
}

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "ssr")]
    build::assets::build()?;
    Ok(())
}
