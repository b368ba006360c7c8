//! A new language file must be built in too, and cargo does not see those by itself.

fn main() {
    println!("cargo::rerun-if-changed=locales");
}
