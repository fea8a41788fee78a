//! Compiles the browser's half of the app, and splits it into the parts that `screens!` names.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use super::{effort::Effort, prune::prune};
use crate::Result;

const TARGET: &str = "wasm32-unknown-unknown";
const LOADER: &str = "./parts.js";

/// Answers with the files that it has written in `out`. The outer cargo holds the lock on its own target directory.
pub fn bundle(target_dir: &Path, out: &Path, effort: Effort) -> Result<Vec<PathBuf>> {
    let (whole, main) = (fs::read(compile(target_dir, effort)?)?, out.join("parlor.wasm"));
    let mut options = wasm_split_cli_support::Options::new(&whole);
    (options.output_dir, options.main_out_path) = (out, &main);
    (options.link_name, options.main_module) = (LOADER, "./parlor.js");
    let mut files = wasm_split_cli_support::transform(options)?.split_modules;
    for file in &files {
        let mut part = walrus::ModuleConfig::new().generate_name_section(false).parse_file(file)?;
        prune(&mut part);
        part.emit_wasm_file(file)?;
    }
    let mut bound = wasm_bindgen_cli_support::Bindgen::new()
        .input_path(&main)
        .web(true)?
        .demangle(false)
        .keep_lld_exports(true)
        .remove_name_section(true)
        .generate_output()?;
    if prune(bound.wasm_mut()) == 0 {
        return Err(
            "Leptos's asynchronous hydration is not in the wasm under the name that build/prune.rs knows".into()
        );
    }
    bound.emit(out)?;
    files.extend([LOADER, "parlor.js", "parlor_bg.wasm"].map(|name| out.join(name)));
    Ok(files)
}

fn compile(target_dir: &Path, effort: Effort) -> Result<PathBuf> {
    let (profile, folder) = match effort {
        Effort::Debug => ("dev", "debug"),
        Effort::Quick => ("wasm-quick", "wasm-quick"),
        Effort::Tuned => ("wasm-release", "wasm-release"),
    };
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo.args(["rustc", "--locked", "--package", "parlor-browser", "--features", "split"]);
    cargo.args(["--target", TARGET, "--profile", profile, "--target-dir"]).arg(target_dir);
    cargo.args(["--", "-Clink-arg=--emit-relocs"]);
    let inherited = ["CARGO_FEATURE_", "CARGO_CFG_", "RUSTC_WORKSPACE_WRAPPER"];
    for (name, _) in env::vars_os() {
        if inherited.iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
            cargo.env_remove(name);
        }
    }
    // The server's flags, such as its processor's features, are not for the wasm.
    cargo.env("CARGO_ENCODED_RUSTFLAGS", "");
    if !cargo.status()?.success() {
        return Err(format!("the browser build failed; it needs `rustup target add {TARGET}`").into());
    }
    Ok(target_dir.join(TARGET).join(folder).join("parlor_browser.wasm"))
}
