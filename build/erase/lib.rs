//! Leptos erases its views' types only under `--cfg erase_components`. Without that the pages take several times as
//! long to compile and weigh more, but a manifest cannot set a flag, and `cargo install --git` reads nothing else.
//!
//! The crates that look at the flag each call `rustc_version` from their build script, and a build script can set
//! it. So the workspace patches that crate with this one. Should Leptos stop calling it, `parlor-ui` stops compiling.

use std::env;

pub use upstream::*;

const READERS_OF_THE_FLAG: [&str; 3] = ["leptos", "leptos_router", "tachys"];

pub fn version_meta() -> Result<VersionMeta> {
    if env::var("CARGO_PKG_NAME").is_ok_and(|package| READERS_OF_THE_FLAG.contains(&package.as_str())) {
        println!("cargo:rustc-cfg=erase_components");
    }
    upstream::version_meta()
}
