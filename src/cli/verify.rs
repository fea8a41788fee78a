use std::{
    fs,
    io::{self, Read},
    path::Path,
};

use anyhow::Context;
use parlor::games::conquest::verify::{Verified, verify};

pub fn run(file: &Path) -> anyhow::Result<()> {
    let bytes = if file == "-" { io::stdin().lock().bytes().collect() } else { fs::read(file) };
    let bytes = bytes.with_context(|| format!("cannot read {}", file.display()))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let export = serde_json::from_str(&text).context("that is not an exported game of Conquest")?;
    let Verified { actions, rolls } = verify(&export).context("the game does not verify")?;
    println!("Verified: {actions} actions, {rolls} rolls and the result all follow from the seed.");
    Ok(())
}
