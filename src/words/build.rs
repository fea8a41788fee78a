fn main() {
    // The macro that embeds the languages cannot say that it would notice a new one.
    println!("cargo::rerun-if-changed=../../locales");
}
