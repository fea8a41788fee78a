#![no_main]

#[path = "../tests/maps/soundness.rs"]
#[allow(dead_code)]
mod soundness;

use parlor::maps::{Options, import};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if let Ok(imported) = import(input, Options { name: None, merge: Some("") }) {
        soundness::assert_playable(&imported.file);
    }
});
