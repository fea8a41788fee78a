//! Joins each language's Fluent files into the catalogues that pages fetch.

use std::{collections::BTreeMap, fs, path::Path};

use super::assets::{Asset, files_under};
use crate::Result;

/// A file goes into the catalogue that its name begins with, less its comments. No page needs the one called `server`.
pub fn catalogues(locales: &Path) -> Result<Vec<Asset>> {
    let mut catalogues = BTreeMap::<String, Vec<u8>>::new();
    for file in files_under(locales)? {
        let path = file.strip_prefix(locales)?.display().to_string();
        let (language, name) = path.split_once(std::path::MAIN_SEPARATOR).ok_or("a language is a folder")?;
        let Some(part) = name.split(['-', '.']).next().filter(|&part| part != "server") else { continue };
        let catalogue = catalogues.entry(format!("words-{language}-{part}.ftl")).or_default();
        for line in fs::read_to_string(&file)?.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            catalogue.extend(line.bytes().chain([b'\n']));
        }
    }
    Ok(catalogues.into_iter().collect())
}
