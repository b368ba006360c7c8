//! Finds the shared files that the crate builds in.

fn main() {
    gambade_build::export_folder("Settings", "SETTINGS");
    gambade_build::export_folder("locales", "LOCALES");
}
