//! Compiles the bridge, the C++ shims and the QML module into the binary.

use std::fs;
use std::path::{Path, PathBuf};

use cxx_qt_build::{CxxQtBuilder, QmlFile, QmlModule};

const BRIDGES: [&str; 7] = ["art", "list_model", "page", "play", "scenes", "shell", "startup"];

fn main() {
    // Clippy links nothing, and would compile all the C++ a second time.
    if cfg!(clippy) {
        return;
    }
    let on_linux = std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux");
    // cxx-qt takes QML only from under the current folder, which a checkout with no links has at its top.
    let (cpp, qml_folder) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("cpp"), gambade_build::linked_folder("qml"));
    std::env::set_current_dir(qml_folder.parent().expect("it is not the root"))
        .expect("the QML is in the checkout");
    let qml = files_under(Path::new("qml"))
        .into_iter()
        .filter(|path| path.extension().is_some_and(|end| end == "qml"));
    let qml = qml.map(|path| QmlFile::from(&path).singleton(is_singleton(&path)));
    let builder = CxxQtBuilder::new_qml_module(QmlModule::new("Gambade").depend("QtQuick").qml_files(qml))
        .crate_include_root(Some("cpp".into()))
        .qt_module("Quick")
        .files(BRIDGES.map(|name| format!("src/bridge/{name}.rs")))
        .cpp_files(files_under(&cpp).into_iter().filter(|path| needs_building(path)));
    if on_linux { builder.qt_module("DBus") } else { builder }.build();
    println!("cargo::rerun-if-changed={}", qml_folder.display());
    println!("cargo::rerun-if-changed=cpp");
    if on_linux {
        for library in ["xcb", "xcb-xkb", "xkbcommon", "xkbcommon-x11", "wayland-client"] {
            println!("cargo::rustc-link-lib={library}");
        }
        // The default linker cannot order Qt's static initializers.
        println!("cargo::rustc-link-arg=-fuse-ld=lld");
    }
}

fn is_singleton(qml: &Path) -> bool {
    fs::read_to_string(qml).is_ok_and(|text| text.starts_with("pragma Singleton"))
}

/// A source, or a header that moc must read.
fn needs_building(cpp: &Path) -> bool {
    cpp.extension().is_some_and(|end| end == "cpp")
        || fs::read_to_string(cpp).is_ok_and(|text| text.contains("Q_OBJECT"))
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = path.read_dir() else { return vec![path.to_owned()] };
    let mut files: Vec<PathBuf> = entries.flatten().flat_map(|entry| files_under(&entry.path())).collect();
    files.sort();
    files
}
