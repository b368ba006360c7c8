//! Compiles the bridge, the C++ shims and the QML module into the binary.

use std::path::{Path, PathBuf};

use cxx_qt_build::{CxxQtBuilder, QmlFile, QmlModule};

fn main() {
    let on_linux = std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux");
    let qml = files_under(Path::new("qml"))
        .into_iter()
        .filter(|path| path.extension().is_some_and(|end| end == "qml"));
    let qml = qml.map(|path| QmlFile::from(&path).singleton(path.ends_with("Theme.qml")));
    CxxQtBuilder::new_qml_module(QmlModule::new("Gambade").depend("QtQuick").qml_files(qml))
        .crate_include_root(Some("cpp".into()))
        .qt_module("Quick")
        .file("src/shell.rs")
        .cpp_files(
            files_under(Path::new("cpp"))
                .into_iter()
                .filter(|path| !path.ends_with("keyboard.h") && !path.ends_with("startup.h")),
        )
        .build();
    println!("cargo::rerun-if-changed=qml");
    println!("cargo::rerun-if-changed=cpp");
    if on_linux {
        for library in ["xcb", "xcb-xkb", "xkbcommon", "xkbcommon-x11"] {
            println!("cargo::rustc-link-lib={library}");
        }
        // The default linker cannot order Qt's static initializers.
        println!("cargo::rustc-link-arg=-fuse-ld=lld");
    }
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = path.read_dir() else { return vec![path.to_owned()] };
    let mut files: Vec<PathBuf> = entries.flatten().flat_map(|entry| files_under(&entry.path())).collect();
    files.sort();
    files
}
